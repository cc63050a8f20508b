#pragma once

#include "gamekit/show_me_board.h"
#include "games/race/model/choice_model.h"
#include "games/race/rules/quiz.h"
#include "kit/model/question_view.h"

namespace numberyard::race {

// Show me on the board, with the race's facts.
class ShowMeModel : public ShowMeBoard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(numberyard::race::ChoiceModel* choice READ choice CONSTANT)
    Q_PROPERTY(numberyard::kit::QuestionView question READ question NOTIFY posed)

public:
    ShowMeModel(const GameContext& context, const LessonChoices& lesson);

    ChoiceModel* choice() { return &m_choice; }
    [[nodiscard]] kit::QuestionView question() const { return {m_quiz.question}; }

signals:
    void posed();

protected:
    void ask() override;
    [[nodiscard]] QJsonObject asked() const override;
    [[nodiscard]] std::optional<Showing> weigh(const std::string& given) const override;

private:
    ChoiceModel m_choice;
    Quiz m_quiz;
};

} // namespace numberyard::race
