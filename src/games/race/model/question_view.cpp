#include "games/race/model/question_view.h"

#include "games/race/words/race_words.h"

namespace numberyard::race {

QuestionView QuestionView::of(const Question& question) {
    const auto& [kind, first, second] = question.picture();
    return {tokenTexts(question), static_cast<int>(kind), first, second, spokenQuestion(question)};
}

} // namespace numberyard::race
