#pragma once

#include "games/race/rules/quiz.h"
#include "kit/model/question_view.h"

namespace numberyard::race {

// Whole class: the one question, and whether its answer is showing.
class QuizModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(numberyard::kit::QuestionView question READ question NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(bool revealed READ revealed NOTIFY changed)

public:
    [[nodiscard]] kit::QuestionView question() const { return {m_quiz.question}; }
    [[nodiscard]] int number() const { return m_quiz.number; }
    [[nodiscard]] bool revealed() const { return m_quiz.revealed; }
    [[nodiscard]] const Quiz& quiz() const { return m_quiz; }

    void show(Quiz quiz) {
        m_quiz = std::move(quiz);
        emit changed();
    }

signals:
    void changed();

private:
    Quiz m_quiz;
};

} // namespace numberyard::race
