#pragma once

#include "learning/question.h"

#include <QObject>
#include <QStringList>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// A question as the card shows it.
struct QuestionView {
    Q_GADGET
    QML_VALUE_TYPE(raceQuestion)
    // Numbers and signs, with "?" for the blank.
    Q_PROPERTY(QStringList tokens MEMBER tokens CONSTANT)
    // What corrects it, as a LaneModel.Picture, and that picture's two numbers.
    Q_PROPERTY(int picture MEMBER picture CONSTANT)
    Q_PROPERTY(int first MEMBER first CONSTANT)
    Q_PROPERTY(int second MEMBER second CONSTANT)
    // For a screen reader.
    Q_PROPERTY(QString spoken MEMBER spoken CONSTANT)

public:
    static QuestionView of(const Question& question);

    QStringList tokens;
    int picture = 0;
    int first = 0;
    int second = 0;
    QString spoken;
};

} // namespace numberyard::race
