#pragma once

#include "shell/shell_model.h"

#include <QQmlEngine>
#include <QTimer>

namespace numberyard::web {

// With no threads, a game's QML types would all be loaded within the tap that opens it. This loads them one
// at a time, while nobody is playing.
class Preloader : public QObject {
public:
    Preloader(QQmlEngine& engine, const ShellModel& shell);

private:
    void loadNext();

    QQmlEngine& m_engine;
    // The next is last.
    QStringList m_files;
    QTimer m_timer;
};

} // namespace numberyard::web
