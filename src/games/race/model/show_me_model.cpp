#include "games/race/model/show_me_model.h"

#include "base/snapshot.h"
#include "games/race/model/room_talk.h"
#include "games/race/model/set_up_model.h"
#include "school/words/question_words.h"

namespace numberyard::race {

ShowMeModel::ShowMeModel(const GameContext& context, const LessonChoices& lesson)
    : ShowMeBoard(context, 7), m_choice(context.schoolClass) {
    m_choice.choose(withLesson({}, lesson));
}

void ShowMeModel::ask() {
    if (stage() == Stage::Choosing || m_quiz.settings != m_choice.settings()) {
        m_quiz = Quiz::start(m_choice.settings(), context().random.fork());
    } else {
        // To its answer, and on to the next.
        m_quiz.advance();
        m_quiz.advance();
    }
    pose();
    emit posed();
}

std::optional<Showing> ShowMeModel::weigh(const std::string& given) const {
    const Question& question = m_quiz.question;
    const std::vector<Term>& choices = question.parts().choices;
    if (!choices.empty()) {
        const auto place = std::ranges::find(choices, given) - choices.begin();
        return place < std::ssize(choices)
                   ? std::optional(Showing{notationText(given), question.accepts(given), place})
                   : std::nullopt;
    }
    const std::optional<Fraction> value = numberIn(given);
    if (!value)
        return std::nullopt;
    // A decimal is one bar however it was typed. A fraction stays as it was, since its form may be the point.
    const Term written = given.find('/') == std::string::npos ? Term(*value) : Term(given);
    constexpr qint64 million = 1000000;
    return Showing{notationText(written), question.accepts(given),
                   million * value->numerator() / value->denominator()};
}

QJsonObject ShowMeModel::asked() const {
    return snapshot::save(Part{.chosen = true, .settings = m_quiz.settings, .question = m_quiz.question});
}

} // namespace numberyard::race
