#pragma once

#include "gamekit/class_game.h"
#include "games/race/model/choice_model.h"
#include "games/race/model/question_view.h"
#include "games/race/rules/quiz.h"

namespace numberyard::race {

// One answer that was shown, and by how many.
struct Showing {
    Q_GADGET
    QML_VALUE_TYPE(raceShowing)
    // -1 stands for all the rarest ones together.
    Q_PROPERTY(int answer MEMBER answer CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)

public:
    int answer = 0;
    int count = 0;
};

// The board in Show me: a question, then the spread of answers with no names, and then why.
class ShowMeModel : public BoardGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(numberyard::race::ChoiceModel* choice READ choice CONSTANT)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(numberyard::race::QuestionView question READ question NOTIFY changed)
    // -1 until it is explained.
    Q_PROPERTY(int answer READ answer NOTIFY changed)
    Q_PROPERTY(int here READ here NOTIFY counted)
    Q_PROPERTY(int answered READ answered NOTIFY counted)
    // By answer. It is empty while they are answering.
    Q_PROPERTY(QList<numberyard::race::Showing> spread READ spread NOTIFY counted)

public:
    enum class Stage : quint8 { Choosing, Asking, Spread, Explaining };
    Q_ENUM(Stage)

    ShowMeModel(const GameContext& context, const LessonChoices& lesson);

    ChoiceModel* choice() { return &m_choice; }
    [[nodiscard]] QuestionView question() const { return QuestionView::of(m_quiz.question); }
    [[nodiscard]] int answer() const {
        return m_stage == Stage::Explaining ? m_quiz.question.wholeAnswer() : -1;
    }
    [[nodiscard]] int here() const { return static_cast<int>(m_here.size()); }
    [[nodiscard]] int answered() const { return static_cast<int>(m_given.size()); }
    [[nodiscard]] QList<Showing> spread() const;

    // To the next stage, and from the last to the next question.
    Q_INVOKABLE void advance();

    void hear(const QString& pupil, const QJsonObject& report) override;
    void miss(const QString& pupil) override;
    [[nodiscard]] QJsonObject partFor(const QString& pupil) const override;
    void setHeld(bool /*unused*/) override {}

signals:
    void changed();
    void counted();

private:
    GameContext m_context;
    ChoiceModel m_choice;
    Quiz m_quiz;
    Stage m_stage = Stage::Choosing;
    int m_number = 0;
    QSet<QString> m_here;
    QHash<QString, int> m_given;
};

} // namespace numberyard::race
