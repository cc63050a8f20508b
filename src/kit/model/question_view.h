#pragma once

#include "learning/question.h"

#include <QQmlEngine>

namespace numberyard::kit {

// A question as QML sees it. Its sums are in the notation, for a Formula.
struct QuestionView {
    Q_GADGET
    QML_VALUE_TYPE(kitQuestion)
    Q_PROPERTY(QString text READ text CONSTANT)
    Q_PROPERTY(QString answer READ answer CONSTANT)
    Q_PROPERTY(QStringList choices READ choices CONSTANT)
    // These three are sentences.
    Q_PROPERTY(QString prompt READ prompt CONSTANT)
    Q_PROPERTY(QString tip READ tip CONSTANT)
    Q_PROPERTY(QString spoken READ spoken CONSTANT)
    // It is all in its prompt.
    Q_PROPERTY(bool story READ isStory CONSTANT)
    // It is a picture of counters, with no sum.
    Q_PROPERTY(bool pictureAlone READ isPictureAlone CONSTANT)
    // Its number is to be seen at a glance, and not counted.
    Q_PROPERTY(bool glimpsed READ isGlimpsed CONSTANT)

public:
    [[nodiscard]] QString text() const { return QString::fromStdString(question.parts().text); }
    [[nodiscard]] QString answer() const { return QString::fromStdString(question.answer()); }
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] QString tip() const;
    [[nodiscard]] QString spoken() const;
    [[nodiscard]] bool isStory() const;
    [[nodiscard]] bool isPictureAlone() const;
    [[nodiscard]] bool isGlimpsed() const { return question.parts().tip == Tip::SmallGroups; }

    // Where the given answer leads, such as "65 + 45 = 110". It may be empty.
    Q_INVOKABLE [[nodiscard]] QString tried(const QString& given) const;
    // The tip and the steps, for a voice.
    Q_INVOKABLE [[nodiscard]] QString explanation() const;

    bool operator==(const QuestionView&) const = default;

    Question question;
};

} // namespace numberyard::kit
