#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// One thing among several to choose from: a pupil, a class, a file, a setting.
struct Card {
    Q_GADGET
    QML_VALUE_TYPE(listCard)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(bool on MEMBER on CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(qreal share MEMBER share CONSTANT)

public:
    QString key = {};
    QString text = {};
    // An Art name.
    QString picture = {};
    bool on = false;
    QString detail = {};
    // How far along it is, 0 to 1, if that is shown.
    qreal share = -1;
};

} // namespace numberyard
