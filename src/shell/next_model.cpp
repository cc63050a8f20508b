#include "shell/next_model.h"

#include "school/words/learning_words.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

QString refusalOf(CodeFault fault) {
    switch (fault) {
    case CodeFault::Empty: return Lessons::tr("Type the code from the board.");
    case CodeFault::ForeignCharacter:
        return Lessons::tr("A code has only digits and letters, and never a U.");
    case CodeFault::Mistyped: return Lessons::tr("That is not quite the code. Check each letter.");
    case CodeFault::FromALaterVersion: return Lessons::tr("This lesson needs a newer Numberyard.");
    }
    return {};
}

} // namespace

void NextModel::refresh(const std::optional<Mastery>& mastery) {
    const auto set = lessonOf(m_classroom.lesson(), m_games);
    m_code.clear();
    m_text.clear();
    if (const Lesson* lesson = std::get_if<Lesson>(&set); lesson && m_classroom.chosen().sees(lesson->game)) {
        // The teacher may have added to the lesson's equations since it was set.
        m_lesson = asHeldHere(*lesson, *gameCalled(lesson->game, m_games), m_school, m_classroom.current())
                       .value_or(*lesson);
        m_code = codeOf(m_lesson, m_games);
        m_text = Lessons::tr("Lesson: %1").arg(gameCalled(m_lesson.game, m_games)->name());
    } else if (mastery) {
        suggestFrom(*mastery);
    }
    emit changed();
}

void NextModel::suggestFrom(const Mastery& mastery) {
    const SchoolClass schoolClass = m_classroom.chosen();
    std::vector<TopicId> ladder;
    std::map<TopicId, const GameDescriptor*> teachers;
    for (const GameDescriptor& game : m_games) {
        for (const TopicId topic : game.topics) {
            if (schoolClass.sees(game.id) && schoolClass.sees(game.id + u'/' + snapshot::textOf(topic))) {
                ladder.push_back(topic);
                teachers.emplace(topic, &game);
            }
        }
    }
    if (const std::optional<TopicId> topic = suggest(mastery, ladder)) {
        m_lesson = {teachers[*topic]->id, teachers[*topic]->lessonFor(*topic)};
        m_text = Lessons::tr("Next: %1").arg(topicName(*topic));
    }
}

QString NextModel::obstacleTo(const QString& code) const {
    const auto read = lessonOf(code, m_games);
    if (const auto* fault = std::get_if<CodeFault>(&read))
        return refusalOf(*fault);
    const auto& lesson = std::get<Lesson>(read);
    const GameDescriptor* game = gameCalled(lesson.game, m_games);
    if (!game->lessonObstacle(m_school, m_classroom.current(), lesson.choices).isEmpty() ||
        asHeldHere(lesson, *game, m_school, m_classroom.current()) != lesson)
        return Lessons::tr("This lesson is not here yet. Ask your teacher to merge the board's backup.");
    return {};
}

QString NextModel::enter(const QString& code) {
    QString obstacle = obstacleTo(code);
    if (obstacle.isEmpty()) {
        m_classroom.setTypedLesson(code);
        emit wanted(std::get<Lesson>(lessonOf(code, m_games)));
    }
    return obstacle;
}

} // namespace numberyard
