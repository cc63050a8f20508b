#include "school/classroom.h"

namespace numberyard {
namespace {

// What is kept for the leavers' class, whose own id is empty, as is that of no choice.
constexpr QLatin1StringView leaversChosen("leavers");

} // namespace

Classroom::Classroom(Records& records) : m_school(records) {
    connect(&m_school, &School::changed, this, &Classroom::changed);
}

Kept<Classroom::Choices> Classroom::choices() const {
    return {m_school.records().device(), {Shelf::Preferences, QStringLiteral("class")}};
}

SchoolClass Classroom::current() const {
    const QList<SchoolClass>& classes = m_school.classes();
    const bool leavers = !classes.isEmpty() && classes.last().id.isEmpty() &&
                         (classes.size() == 1 || QString::fromStdString(choices()->id) == leaversChosen);
    return leavers ? classes.last() : playing();
}

SchoolClass Classroom::playing() const {
    const QString id = QString::fromStdString(choices()->id);
    const QList<SchoolClass> classes = m_school.taughtClasses();
    auto found =
        std::ranges::find_if(classes, [&](const SchoolClass& each) { return each.ids.contains(id); });
    // Next year's lists leave last year's classes empty.
    if (found == classes.end())
        found = std::ranges::find_if(
            classes, [this](const SchoolClass& each) { return !m_school.pupilsOf(each.id).isEmpty(); });
    return found == classes.end() ? classes.value(0) : *found;
}

SchoolClass Classroom::chosen() const {
    return m_school.classWithId(QString::fromStdString(choices()->id));
}

void Classroom::choose(const QString& classId) {
    Kept<Choices> kept = choices();
    const std::string id = (classId.isEmpty() ? QString(leaversChosen) : classId).toStdString();
    if (kept->id == id)
        return;
    kept.set({id, kept->lesson, kept->lessonDay});
    emit changed();
}

QString Classroom::lesson() const {
    const Kept<Choices> kept = choices();
    const bool typed = !kept->lesson.empty() && kept->lessonDay == m_school.records().today();
    return typed ? QString::fromStdString(kept->lesson) : chosen().lesson;
}

void Classroom::setTypedLesson(const QString& code) {
    Kept<Choices> kept = choices();
    kept.set({kept->id, code.toStdString(), m_school.records().today()});
    emit changed();
}

} // namespace numberyard
