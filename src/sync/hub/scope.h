#pragma once

#include "school/school.h"
#include "sync/wire/messages.h"

namespace numberyard::sync {

// What one device may hold and add, as the register now stands. It is a value, so any thread may use it.
class Scope {
public:
    Scope(const School& school, Grant grant);

    [[nodiscard]] const Grant& grant() const { return m_grant; }
    // Of a pupil's or a class's id. The school's own events name nobody, so every device has them.
    // No pupil's device has the names of groups.
    [[nodiscard]] bool covers(const QString& subject) const;
    // A pupil whom it enrols is covered from then on.
    bool letsAdd(const JournalEvent& event);

private:
    void coverTeachersOwn(const School& school);
    [[nodiscard]] bool coversAll(const QStringList& subjects) const;
    [[nodiscard]] bool letsEdit(const QString& subject, const QJsonObject& edit) const;

    Grant m_grant;
    QSet<QString> m_subjects;
    // The ids of the child whose homework card it came by.
    QStringList m_own;
    // Of the other classes, and their pupils.
    QSet<QString> m_others;
    QStringList m_otherNames;
    QHash<QString, QString> m_enrolledIn;
};

// Whether it has a part in that class's live lesson.
bool hasClass(const School& school, const Grant& grant, const QString& classId);

} // namespace numberyard::sync
