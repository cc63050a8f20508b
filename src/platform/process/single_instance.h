#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace numberyard {

// One running app for each data folder on a machine: a second launch calls to the first and leaves.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& dataFolder);

    // False if another instance has the folder; it has then been asked to come to the front.
    bool claim();

signals:
    void called();

private:
    QString m_name;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace numberyard
