#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// What the results card shows. It outlasts its problem, since a card is still leaving as the next begins.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(algebraSummary)
    Q_PROPERTY(QString answer MEMBER answer CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(int seconds MEMBER seconds CONSTANT)
    Q_PROPERTY(int accuracy MEMBER accuracy CONSTANT)
    Q_PROPERTY(int helps MEMBER helps CONSTANT)
    // In Choose the move, which has no accuracy. Otherwise 0.
    Q_PROPERTY(int moves MEMBER moves CONSTANT)
    // What went well, and why a star was missed.
    Q_PROPERTY(QString review MEMBER review CONSTANT)
    Q_PROPERTY(int solved MEMBER solved CONSTANT)
    Q_PROPERTY(int roundLength MEMBER roundLength CONSTANT)
    // The round is done, and there is a level or chapter after this one.
    Q_PROPERTY(bool promoted MEMBER promoted CONSTANT)

public:
    QString answer;
    int stars = 0;
    int seconds = 0;
    int accuracy = 0;
    int helps = 0;
    int moves = 0;
    QString review;
    int solved = 0;
    int roundLength = 0;
    bool promoted = false;
};

} // namespace numberyard::algebra
