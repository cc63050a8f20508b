#pragma once

#include "school/pupil.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// A pupil or a guest, as a lane shows them.
struct Player {
    Q_GADGET
    QML_VALUE_TYPE(racePlayer)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    // An Art name.
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(bool calm MEMBER calm CONSTANT)
    Q_PROPERTY(bool noClocks MEMBER noClocks CONSTANT)

public:
    // A guest, if nobody in the class has that id.
    static Player among(const QList<Pupil>& classmates, const QString& id);

    QString pupil;
    QString name;
    QString picture;
    bool calm = false;
    bool noClocks = false;
};

} // namespace numberyard::race
