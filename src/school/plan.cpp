#include "school/plan.h"

#include "base/tokens.h"
#include "school/school.h"

#include <QJsonArray>

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// In the order of the enum.
QStringList unitNames() {
    return {u"right"_s, u"answers"_s, u"minutes"_s, u"paper"_s};
}

QJsonObject jsonOfAssignment(const Assignment& assignment, Time made) {
    QJsonArray days;
    for (const int day : std::set(assignment.days.cbegin(), assignment.days.cend()))
        days << day;
    return {{u"lesson"_s, assignment.lesson},
            {u"days"_s, days},
            {u"unit"_s, unitNames().at(static_cast<int>(assignment.unit))},
            {u"target"_s, assignment.target},
            {u"daily"_s, assignment.daily},
            {u"group"_s, assignment.group},
            {u"made"_s, made}};
}

Assignment assignmentFrom(const QJsonValue& json, const QString& id, const QString& pupil) {
    const qsizetype unit = unitNames().indexOf(json["unit"_L1].toString());
    Assignment assignment{.id = id,
                          .lesson = json["lesson"_L1].toString(),
                          .unit = static_cast<Assignment::Unit>(std::max<qsizetype>(0, unit)),
                          .target = json["target"_L1].toInt(Assignment{}.target),
                          .daily = json["daily"_L1].toBool(),
                          .group = json["group"_L1].toString(),
                          .pupil = pupil};
    const QJsonArray days = json["days"_L1].toArray();
    for (const auto day : days)
        assignment.days << day.toInt();
    return assignment;
}

Time whenMade(const Edits& edits, const QString& id) {
    return edits.value(fields::assignment + id)["made"_L1].toInteger();
}

// The ids of the class and of each of its pupils, if they have that assignment.
QList<QStringList> holdersOf(const QString& id, const SchoolClass& schoolClass, const QList<Pupil>& pupils) {
    QList<QStringList> holders;
    if (std::ranges::count(schoolClass.assignments, id, &Assignment::id) > 0)
        holders << schoolClass.ids;
    for (const Pupil& pupil : pupils) {
        if (std::ranges::count(pupil.assignments, id, &Assignment::id) > 0)
            holders << pupil.ids;
    }
    return holders;
}

std::optional<Group> groupOf(const SchoolClass& schoolClass, const QString& id) {
    const auto found = std::ranges::find(schoolClass.groups, id, &Group::id);
    return found == schoolClass.groups.end() ? std::nullopt : std::optional(*found);
}

} // namespace

QList<Assignment> assignmentsIn(const Edits& edits, const QString& pupil) {
    QList<Assignment> found;
    for (const QString& id : edits.switchedOn(fields::assignment))
        found << assignmentFrom(edits.value(fields::assignment + id), id, pupil);
    std::ranges::stable_sort(found, {}, [&](const Assignment& each) { return whenMade(edits, each.id); });
    return found;
}

QList<Draft> removalOf(const QList<Assignment>& assignments, const QStringList& ids) {
    QList<Draft> drafts;
    for (const Assignment& each : assignments)
        drafts += editsOf(ids, fields::assignment + each.id, false);
    return drafts;
}

QString School::setAssignment(const QString& classId, Assignment assignment) {
    const SchoolClass schoolClass = book().schoolClass(classId);
    if (!assignment.pupil.isEmpty())
        assignment.group.clear();
    const QStringList ids = assignment.pupil.isEmpty() ? schoolClass.ids : pupil(assignment.pupil).ids;
    if (ids.isEmpty() || (!assignment.group.isEmpty() && !groupOf(schoolClass, assignment.group)))
        return {};
    if (assignment.id.isEmpty())
        assignment.id = randomToken();

    // After the others, whatever the clock says.
    const Edits own(m_records.facts(), ids);
    Time made = m_records.now();
    for (const QString& other : own.switchedOn(fields::assignment))
        made = std::max(made, whenMade(own, other) + 1);
    const QString field = fields::assignment + assignment.id;
    QList<Draft> drafts;
    const QList<QStringList> holders = holdersOf(assignment.id, schoolClass, book().pupils);
    for (const QStringList& holder : holders) {
        made = whenMade(Edits(m_records.facts(), holder), assignment.id);
        if (holder != ids)
            drafts += editsOf(holder, field, false);
    }
    change(holders.isEmpty() ? tr("Set an assignment") : tr("Change an assignment"),
           drafts + editsOf(ids, field, jsonOfAssignment(assignment, made)));
    return assignment.id;
}

void School::removeAssignment(const QString& classId, const QString& id) {
    QList<Draft> drafts;
    for (const QStringList& holder : holdersOf(id, book().schoolClass(classId), book().pupils))
        drafts += editsOf(holder, fields::assignment + id, false);
    change(tr("Remove an assignment"), drafts);
}

QString School::addGroup(const QString& classId, const QString& name, const QStringList& pupils) {
    const SchoolClass schoolClass = classWithId(classId);
    if (schoolClass.id.isEmpty())
        return {};
    QString id = randomToken();
    QList<Draft> drafts = editsOf(labelsOf(schoolClass.ids), fields::label + id, name) +
                          editsOf(schoolClass.ids, fields::group + id, true);
    for (const QString& each : pupils) {
        if (const Pupil member = pupil(each); member.classId == schoolClass.id)
            drafts += editsOf(member.ids, fields::member + id, true);
    }
    change(tr("Add the group %1").arg(name), drafts);
    return id;
}

void School::renameGroup(const QString& classId, const QString& id, const QString& name) {
    const SchoolClass schoolClass = classWithId(classId);
    if (const std::optional<Group> group = groupOf(schoolClass, id))
        change(tr("Rename the group %1").arg(group->name),
               editsOf(labelsOf(schoolClass.ids), fields::label + id, name));
}

void School::removeGroup(const QString& classId, const QString& id) {
    const SchoolClass schoolClass = classWithId(classId);
    if (const std::optional<Group> group = groupOf(schoolClass, id))
        change(tr("Remove the group %1").arg(group->name),
               editsOf(schoolClass.ids, fields::group + id, false));
}

void School::setInGroup(const QString& pupilId, const QString& groupId, bool in) {
    const Pupil member = pupil(pupilId);
    if (const std::optional<Group> group = groupOf(classWithId(member.classId), groupId))
        change((in ? tr("Put %1 in %2") : tr("Take %1 out of %2")).arg(member.fullName(), group->name),
               editsOf(member.ids, fields::member + groupId, in));
}

} // namespace numberyard
