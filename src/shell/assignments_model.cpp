#include "shell/assignments_model.h"

#include "records/kept.h"
#include "shell/lesson_heading.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct Assignments {
    Q_DECLARE_TR_FUNCTIONS(Assignments)
};

DocumentKey visitsKey() {
    return {Shelf::Preferences, QStringLiteral("assignments-opened")};
}

// A mix can be played for as long as any of it is left.
bool isSeen(const Lesson& lesson, const GameDescriptor& game, const SchoolClass& schoolClass) {
    const auto hidden = [&](const QString& value) { return !schoolClass.sees(game.id + u'/' + value); };
    return schoolClass.sees(game.id) &&
           std::ranges::none_of(game.lessonSettings(), [&](const LessonSetting& setting) {
               const QStringList values = lesson.choices.value(setting.key);
               return setting.applies(lesson.choices) && !values.isEmpty() &&
                      std::ranges::all_of(values, hidden);
           });
}

QString amountText(const Assignment& assignment, int amount) {
    if (amount >= assignment.target)
        return Assignments::tr("Done!");
    const QString words = assignment.unit == Assignment::Unit::Minutes ? Assignments::tr("%1 of %2 min")
                                                                       : Assignments::tr("%1 of %2");
    return words.arg(amount).arg(assignment.target);
}

} // namespace

AssignmentsModel::AssignmentsModel(const School& school, SubjectRecords& shared,
                                   std::span<const GameDescriptor> games)
    : m_school(school), m_shared(shared), m_games(games) {
    connect(&school.records(), &Records::answered, this, &AssignmentsModel::noteAnswer);
    // An assignment may arrive before the equations or puzzles that it names.
    connect(&shared, &SubjectRecords::loaded, this, &AssignmentsModel::refresh);
}

void AssignmentsModel::follow(const Pupil& pupil, SharedRecords records) {
    m_pupil = pupil;
    m_records = std::move(records);
    refresh();
}

void AssignmentsModel::refresh() {
    m_due.clear();
    const SchoolClass schoolClass = m_school.classWithId(m_pupil.classId);
    const int today = m_school.records().schoolDay();
    for (const Assignment& assignment : assignmentsOf(m_pupil, schoolClass)) {
        const std::optional<Lesson> lesson =
            assignment.days.contains(today) ? playable(assignment.lesson, schoolClass) : std::nullopt;
        if (!lesson)
            continue;
        const GameDescriptor& game = *gameCalled(lesson->game, m_games);
        m_due << Due{assignment,
                     *lesson,
                     {assignment.id, detailedHeadingOf(*lesson, game, m_records.get()), game.picture}};
    }
    measure();
}

std::optional<Lesson> AssignmentsModel::playable(const QString& code, const SchoolClass& schoolClass) const {
    const auto read = lessonOf(code, m_games);
    const Lesson* lesson = std::get_if<Lesson>(&read);
    if (!lesson)
        return std::nullopt;
    const GameDescriptor& game = *gameCalled(lesson->game, m_games);
    if (!isSeen(*lesson, game, schoolClass) ||
        !game.lessonObstacle(m_shared, schoolClass, lesson->choices).isEmpty())
        return std::nullopt;
    return asHeldHere(*lesson, game, m_shared, schoolClass);
}

bool AssignmentsModel::recordsAnswers(const Lesson& lesson) const {
    return gameCalled(lesson.game, m_games)->recordsAnswers(lesson.choices);
}

AssignmentsModel::Visits AssignmentsModel::visits() const {
    const Kept<Visits> kept(*m_records, visitsKey());
    const int today = m_school.records().schoolDay();
    return kept->day == today ? *kept : Visits{today};
}

void AssignmentsModel::measure() {
    const Ledger ledger = m_due.isEmpty() ? Ledger() : m_records->ledger();
    for (Due& due : m_due) {
        const Assignment& assignment = due.assignment;
        const bool counted = recordsAnswers(due.lesson);
        const bool visited = !counted && std::ranges::count(visits().ids, assignment.id.toStdString()) > 0;
        const int amount =
            visited ? assignment.target : assignment.amountDone(ledger, m_school.records().schoolDay());
        due.card.on = amount >= assignment.target;
        due.card.share = due.card.on ? 1 : static_cast<double>(amount) / assignment.target;
        due.card.detail = counted || visited ? amountText(assignment, amount) : QString();
    }
    emit changed();
}

void AssignmentsModel::noteAnswer(const QString& subject) {
    if (m_inPlay.isEmpty() || !m_pupil.ids.contains(subject))
        return;
    const bool wasDone = inPlay().on;
    measure();
    if (!wasDone && inPlay().on)
        emit finished();
}

QList<Card> AssignmentsModel::cards() const {
    QList<Card> cards;
    for (const Due& due : m_due)
        cards << due.card;
    return cards;
}

Card AssignmentsModel::inPlay() const {
    const auto found =
        std::ranges::find_if(m_due, [this](const Due& due) { return due.card.key == m_inPlay; });
    return found == m_due.end() ? Card() : found->card;
}

Card AssignmentsModel::firstToDo() const {
    const auto found = std::ranges::find_if(m_due, [](const Due& due) { return !due.card.on; });
    return found == m_due.end() ? Card() : found->card;
}

void AssignmentsModel::start(const QString& id) {
    refresh();
    // A copy, since opening a game reads them again.
    for (const Due& due : QList(m_due)) {
        if (due.assignment.id == id)
            emit wanted(due.lesson, {id, due.lesson.choices, due.assignment.lesson});
    }
}

void AssignmentsModel::setInPlay(const QString& id) {
    const QString left = std::exchange(m_inPlay, id);
    for (const Due& due : std::as_const(m_due)) {
        if (due.assignment.id != left || due.card.on || recordsAnswers(due.lesson))
            continue;
        Visits opened = visits();
        opened.ids.push_back(left.toStdString());
        Kept<Visits>(*m_records, visitsKey()).set(opened);
    }
    measure();
}

} // namespace numberyard
