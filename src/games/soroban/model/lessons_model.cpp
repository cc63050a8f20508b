#include "games/soroban/model/lessons_model.h"

#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/written_words.h"

namespace numberyard::soroban {
namespace {

QString sampleOf(const Task& task) {
    if (task.kind == TaskKind::Read || task.kind == TaskKind::Set)
        return QString::number(task.sum.result());
    return task.kind == TaskKind::Column ? questionText(task).remove(u' ') : questionText(task);
}

} // namespace

QList<LessonCard> LessonsModel::cards() const {
    QList<LessonCard> cards;
    for (const Lesson& lesson : lessons())
        cards << cardOf(lesson);
    return cards;
}

LessonCard LessonsModel::next() const {
    const Lesson* lesson = lessonCalled(m_profile->next);
    return cardOf(lesson ? *lesson : lessons().front());
}

std::optional<Round> LessonsModel::open(const QString& id, Plan plan) const {
    const Lesson* lesson = lessonCalled(id.toStdString());
    if (!lesson)
        return std::nullopt;
    plan.lesson = lesson->id;
    plan.guarded = lesson->guarded;
    plan.fingers = lesson->chapter == Chapter::Fingers;
    // A step that needs no friend has no reason of its own, so the tutor gives the idea there instead.
    plan.introduced = lesson->chapter > Chapter::Subtracting ||
                      std::ranges::any_of(lesson->tasks, [](std::string_view task) {
                          return hardestOf(movesOf(Task::fromId(task).value_or(Task{}).sum)) != Rule::Direct;
                      });
    plan.tasks = {lesson->tasks.begin(), lesson->tasks.end()};
    const std::optional<Round> resumed = Round::start(plan, recordOf(*lesson).at);
    return resumed ? resumed : Round::start(plan);
}

void LessonsModel::close(const Round& round) {
    const Lesson* lesson = lessonCalled(round.plan().lesson);
    if (!lesson)
        return;
    Profile profile = *m_profile;
    LessonRecord& record = profile.lessons[round.plan().lesson];
    record.at = round.state().at;
    if (round.isSolved())
        ++record.at.task;
    profile.next = lesson->id;
    if (record.at.task == std::ssize(round.plan().tasks)) {
        record = {{}, std::max(record.medal, round.medal())};
        profile.next = lesson == &lessons().back() ? lessons().front().id : std::next(lesson)->id;
    }
    m_profile.set(profile);
    emit changed();
}

LessonRecord LessonsModel::recordOf(const Lesson& lesson) const {
    const auto found = m_profile->lessons.find(std::string(lesson.id));
    return found == m_profile->lessons.end() ? LessonRecord{} : found->second;
}

LessonCard LessonsModel::cardOf(const Lesson& lesson) const {
    const Task task = Task::fromId(lesson.tasks.front()).value_or(Task{});
    return {.lessonId = QString::fromStdString(std::string(lesson.id)),
            .number = static_cast<int>(&lesson - lessons().data()) + 1,
            .title = lessonTitle(lesson.id),
            .chapter = snapshot::textOf(lesson.chapter),
            .sample = sampleOf(task),
            .medal = snapshot::textOf(recordOf(lesson).medal)};
}

} // namespace numberyard::soroban
