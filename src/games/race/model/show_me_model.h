#pragma once

#include "gamekit/show_me_board.h"
#include "games/race/model/choice_model.h"
#include "games/race/model/question_view.h"
#include "games/race/rules/quiz.h"

namespace numberyard::race {

// Show me on the board, with the race's facts.
class ShowMeModel : public ShowMeBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(numberyard::race::ChoiceModel* choice READ choice CONSTANT)
    Q_PROPERTY(numberyard::race::QuestionView question READ question NOTIFY posed)
    Q_PROPERTY(int answer READ answer NOTIFY posed)

public:
    ShowMeModel(const GameContext& context, const LessonChoices& lesson);

    ChoiceModel* choice() { return &m_choice; }
    [[nodiscard]] QuestionView question() const { return QuestionView::of(m_quiz.question); }
    [[nodiscard]] int answer() const { return m_quiz.question.wholeAnswer(); }

signals:
    void posed();

protected:
    void ask() override;
    [[nodiscard]] QJsonObject asked() const override;
    [[nodiscard]] std::optional<Showing> weigh(const std::string& given) const override {
        return showingOfNumber(given, answer());
    }

private:
    ChoiceModel m_choice;
    Quiz m_quiz;
};

} // namespace numberyard::race
