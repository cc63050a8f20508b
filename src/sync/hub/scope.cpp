#include "sync/hub/scope.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

bool isGranted(const Grant& grant, const SchoolClass& schoolClass) {
    return std::ranges::any_of(schoolClass.ids,
                               [&](const QString& id) { return grant.classes.contains(id); });
}

} // namespace

Scope::Scope(const School& school, Grant grant) : m_grant(std::move(grant)) {
    if (m_grant.classes.isEmpty())
        return;
    if (!m_grant.pupil.isEmpty()) {
        m_own = school.pupil(m_grant.pupil).ids;
        for (const QString& id : m_own + school.classWithId(m_grant.classes.first()).ids)
            m_subjects << id;
        return;
    }
    for (const SchoolClass& each : school.classes()) {
        if (!isGranted(m_grant, each)) {
            m_otherNames << each.name;
            continue;
        }
        m_subjects.unite({each.ids.cbegin(), each.ids.cend()});
        for (const Pupil& pupil : school.pupilsOf(each.id))
            m_subjects.unite({pupil.ids.cbegin(), pupil.ids.cend()});
    }
    if (m_grant.role == Role::Pupil)
        return;
    coverTeachersOwn(school);
    for (const auto& [id, entry] : school.records().facts().entries) {
        if (!m_subjects.contains(id))
            m_others << id;
        else if (entry.order > 0)
            m_enrolledIn[id] = entry.listing[fields::schoolClass].toString();
    }
}

// A teacher also has their groups' names, and those who have left their classes.
void Scope::coverTeachersOwn(const School& school) {
    QStringList classIds = m_grant.classes;
    for (const SchoolClass& each : school.classes()) {
        if (isGranted(m_grant, each))
            classIds += each.ids;
    }
    for (const QString& id : classIds + labelsOf(classIds))
        m_subjects << id;
    for (const Pupil& leaver : school.pupilsOf({})) {
        if (classIds.contains(school.lastClassOf(leaver.id)))
            m_subjects.unite({leaver.ids.cbegin(), leaver.ids.cend()});
    }
}

bool Scope::covers(const QString& subject) const {
    if (m_grant.role == Role::Pupil && subject.endsWith(labelsSuffix))
        return false;
    return m_grant.classes.isEmpty() || subject == schoolSubject || m_subjects.contains(subject);
}

bool Scope::coversAll(const QStringList& subjects) const {
    return std::ranges::all_of(subjects, [this](const QString& id) { return m_subjects.contains(id); });
}

// To take another class's name would be to join that class.
bool Scope::letsEdit(const QString& subject, const QJsonObject& edit) const {
    const QString value = edit["value"_L1].toString();
    const bool takesName =
        subject.startsWith(classPrefix) && edit["field"_L1] == fields::name &&
        std::ranges::any_of(m_otherNames, [&](const QString& name) { return isSameClassName(name, value); });
    // A null value puts a pupil back where they were enrolled.
    const QString placedIn = edit["value"_L1].isNull() ? m_enrolledIn.value(subject) : value;
    const QString classId = placedIn.startsWith(leftPrefix) ? placedIn.mid(leftPrefix.size()) : placedIn;
    return coversAll({subject}) && !takesName &&
           (edit["field"_L1] != fields::schoolClass || coversAll({classId}));
}

bool Scope::letsAdd(const JournalEvent& event) {
    const bool teacher = m_grant.role == Role::Teacher;
    if (m_grant.isHeads())
        return true;
    if (!m_grant.pupil.isEmpty() && (!m_own.contains(event.subject) || !event.formerRow.isEmpty()))
        return false;
    // The school's progress is what teachers have made for lessons.
    if (types::isPlay(event.type) && event.type != types::roundCopy)
        return event.subject != deviceSubject && (teacher || event.subject != schoolSubject);
    if (!teacher || !types::isKnown(event.type, event.version))
        return false;

    const QJsonObject body = event.json();
    if (event.type == types::enrolment) {
        const bool ours = event.subject.startsWith(pupilPrefix) && !m_others.contains(event.subject) &&
                          coversAll({body[fields::schoolClass].toString()});
        if (ours) {
            m_subjects << event.subject;
            m_enrolledIn[event.subject] = body[fields::schoolClass].toString();
        }
        return ours;
    }
    if (event.type == types::edit)
        return letsEdit(event.subject, body);
    QStringList touched;
    if (event.type == types::roundCopy) {
        touched << event.subject;
    } else if (event.type == types::link) {
        touched = body["pair"_L1].toString().split(u' ');
    } else if (event.type == types::assignment) {
        touched = textsIn(body["from"_L1]) << body["to"_L1].toString();
        touched.removeAll(guestPupil);
    } else if (event.type == types::erasure) {
        for (const Erased& erased : erasedBy(body))
            touched << erased.subject;
    }
    return !touched.isEmpty() && coversAll(touched);
}

bool hasClass(const School& school, const Grant& grant, const QString& classId) {
    // A child at home is in no lesson.
    if (!grant.pupil.isEmpty())
        return false;
    return grant.classes.isEmpty() || std::ranges::any_of(school.classes(), [&](const SchoolClass& each) {
               return each.ids.contains(classId) && isGranted(grant, each);
           });
}

} // namespace numberyard::sync
