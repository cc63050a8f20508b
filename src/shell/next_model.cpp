#include "shell/next_model.h"

#include "gamekit/journeys.h"
#include "school/words/learning_words.h"
#include "shell/lesson_heading.h"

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

NextModel::NextModel(SubjectRecords& school, Classroom& classroom, AssignmentsModel& assignments,
                     std::span<const GameDescriptor> games)
    : m_school(school), m_classroom(classroom), m_assignments(assignments), m_games(games) {
    connect(&assignments, &AssignmentsModel::changed, this, &NextModel::changed);
}

Card NextModel::assignment() const {
    return m_typed ? Card() : m_assignments.firstToDo();
}

void NextModel::play() {
    // Home may have been showing since yesterday.
    m_assignments.refresh();
    if (isAssignment())
        m_assignments.start(assignment().key);
    else
        emit wanted(m_lesson);
}

void NextModel::refresh(SubjectRecords* pupil) {
    const auto set = lessonOf(m_classroom.lesson(), m_games);
    m_code.clear();
    m_text.clear();
    m_lesson = {};
    if (const Lesson* lesson = std::get_if<Lesson>(&set); lesson && m_classroom.chosen().sees(lesson->game)) {
        // The teacher may have added to the lesson's equations since it was set.
        m_lesson = asHeldHere(*lesson, *gameCalled(lesson->game, m_games), m_school, m_classroom.playing())
                       .value_or(*lesson);
        m_code = codeOf(m_lesson, m_games);
        m_text =
            Lessons::tr("Lesson: %1").arg(headingOf(m_lesson, *gameCalled(m_lesson.game, m_games), pupil));
    } else if (pupil) {
        followJourney(*pupil);
    }
    m_typed = !m_code.isEmpty() && !m_classroom.typedLesson().isEmpty();
    emit changed();
}

void NextModel::followJourney(SubjectRecords& pupil) {
    const Guide::Offered offered = offeredTo(m_classroom.chosen());
    const Kept<Journey> journey = journeyOf(pupil);
    const Mastery mastery = pupil.mastery();
    if (const std::optional<Trip> trip = Guide(*journey, mastery, offered).next()) {
        m_lesson = lessonFor(*trip);
        m_text = titleOf(*trip);
        return;
    }
    // The main lines are done, or hidden, and the branches remain.
    for (const TopicId topic : stationsOf(Strand::Branches)) {
        const GameDescriptor* game =
            gameCalled(QString::fromLatin1(QByteArrayView(topicOf(topic).game)), m_games);
        if (game && offered(topic) && !mastery.hasMastered(topic)) {
            m_lesson = {game->id, game->lessonFor(topic)};
            m_text = topicName(topic);
            return;
        }
    }
}

QString NextModel::obstacleTo(const QString& code) const {
    const auto read = lessonOf(code, m_games);
    if (const auto* fault = std::get_if<CodeFault>(&read))
        return refusalOf(*fault);
    const auto& lesson = std::get<Lesson>(read);
    const GameDescriptor* game = gameCalled(lesson.game, m_games);
    if (!game->lessonObstacle(m_school, m_classroom.playing(), lesson.choices).isEmpty() ||
        asHeldHere(lesson, *game, m_school, m_classroom.playing()) != lesson)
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
