#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// What the results card shows.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(sorobanSummary)
    // As the TaskModel gives it.
    Q_PROPERTY(int mode MEMBER mode CONSTANT)
    Q_PROPERTY(QString medal MEMBER medal CONSTANT)
    // Right the first time, of how many.
    Q_PROPERTY(int clean MEMBER clean CONSTANT)
    Q_PROPERTY(int tasks MEMBER tasks CONSTANT)
    // A lesson's.
    Q_PROPERTY(QString idea MEMBER idea CONSTANT)

public:
    int mode = 0;
    QString medal;
    int clean = 0;
    int tasks = 0;
    QString idea;
};

} // namespace numberyard::soroban
