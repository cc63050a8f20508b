#include "teacher/figures/follow_ups.h"

#include "gamekit/journeys.h"
#include "gamekit/lessons.h"
#include "room/live_model.h"
#include "school/words/learning_words.h"
#include "teacher/widgets/calendar.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

QList<Column> FollowUps::columns() {
    return {{.key = u"assign"_s, .kind = Column::Kind::Action},
            {.key = u"worksheet"_s, .kind = Column::Kind::Action},
            {.key = u"showMe"_s, .kind = Column::Kind::Action}};
}

QList<Cell> FollowUps::cellsFor(const Need& need) const {
    if (!gameOf(need.topic) || need.pupils.isEmpty())
        return {};
    return {unassigned(need).isEmpty() ? Cell{.text = Words::tr("Assigned"), .icon = u"check"_s}
                                       : Cell{Words::tr("Assign")},
            {paper::worksheetFor(m_worksheets, need.topic) ? Words::tr("Worksheet") : QString()},
            {showMeOf(need.topic).isEmpty() ? QString() : Words::tr("Show me")}};
}

bool FollowUps::act(const QString& column, const Need& need) const {
    if (column == "assign"_L1)
        assign(need);
    else if (column == "worksheet"_L1)
        print(need);
    else if (column == "showMe"_L1)
        showMe(need.topic);
    else
        return false;
    return true;
}

const GameDescriptor* FollowUps::gameOf(TopicId topic) const {
    return gameCalled(QString::fromLatin1(QByteArrayView(topicOf(topic).game)), m_context.games);
}

// A few minutes' work, to be done within a week.
Assignment FollowUps::assignmentFor(const Need& need) const {
    constexpr int factsInARace = 20;
    constexpr int fewest = 5;
    const GameDescriptor& game = *gameOf(need.topic);
    const bool station = strandOf(need.topic) != Strand::Branches;
    const bool learning = station && need.fromTheStart;
    Lesson lesson{game.id, game.lessonFor(need.topic)};
    if (learning)
        lesson.choices.insert(lessonFor({Trip::Kind::Learn, need.topic}).choices);
    Assignment assignment{
        .id = {},
        .lesson = codeOf(lesson, m_context.games),
        .unit = learning ? Assignment::Unit::Answers : Assignment::Unit::RightAnswers,
        .target = station && !learning ? std::max(fewest, qRound(factsInARace / topicOf(need.topic).effort()))
                                       : fewest};
    for (int day = m_context.today(); day < m_context.today() + 7; ++day) {
        if (day == m_context.today() || isWorkingDay(day))
            assignment.days << day;
    }
    return assignment;
}

QList<Pupil> FollowUps::unassigned(const Need& need) const {
    const QString lesson = assignmentFor(need).lesson;
    QList<Pupil> pupils = need.pupils;
    pupils.removeIf([&](const Pupil& pupil) {
        return std::ranges::any_of(
            m_context.school().pupil(pupil.id).assignments, [&](const Assignment& each) {
                return each.lesson == lesson && !each.days.isEmpty() && each.days.last() >= m_context.today();
            });
    });
    return pupils;
}

QString FollowUps::showMeOf(TopicId topic) const {
    const GameDescriptor& game = *gameOf(topic);
    const QString id = game.id + u"/show-me"_s;
    return m_room.isAllowed() && std::ranges::count(game.classGames, id, &ClassGame::id) > 0 ? id : QString();
}

void FollowUps::assign(const Need& need) const {
    const QList<Pupil> pupils = unassigned(need);
    if (pupils.isEmpty()) {
        m_context.navigation.go(Navigation::Page::Plan);
        return;
    }
    Assignment assignment = assignmentFor(need);
    m_context.school().together(Words::tr("Assign %1").arg(topicName(need.topic)), [&] {
        for (const Pupil& pupil : pupils) {
            assignment.pupil = pupil.id;
            m_context.school().setAssignment(m_context.classId(), assignment);
        }
    });
}

void FollowUps::print(const Need& need) const {
    const auto found = paper::worksheetFor(m_worksheets, need.topic);
    if (!found)
        return;
    m_context.save(
        Words::tr("Worksheet"), m_context.classroom.current().name + u' ' + topicName(need.topic), u"pdf"_s,
        need.pupils, [found = *found, size = m_context.paperSize()](const ClassRecords& records) {
            return paper::pdfOf(found.worksheet, {records, size, found.level,
                                                  QRandomGenerator::global()->bounded(1000U, 10000U)});
        });
}

void FollowUps::showMe(TopicId topic) const {
    if (!m_room.directs()) {
        m_context.dialog.tell(
            Words::tr("Show me"),
            Words::tr(
                "Show me asks everyone at once, on their own devices. Open the room first, under Room."));
        return;
    }
    const QString id = showMeOf(topic);
    const LessonChoices choices = gameOf(topic)->lessonFor(topic);
    m_room.showLive();
    if (room::LiveModel* live = m_room.live())
        live->startGameOn(id, choices);
}

} // namespace numberyard::teacher
