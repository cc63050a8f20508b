#include "games/race/model/show_me_model.h"

#include "base/snapshot.h"
#include "games/race/model/room_talk.h"
#include "games/race/model/set_up_model.h"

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

QJsonObject ShowMeModel::asked() const {
    return snapshot::save(Part{.chosen = true, .settings = m_quiz.settings, .question = m_quiz.question});
}

} // namespace numberyard::race
