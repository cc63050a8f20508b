#pragma once

#include "school/register.h"

namespace numberyard {

// The events that put a list of pupils into a class, adding nobody twice.
struct Enrolment {
    QList<Draft> drafts;
    QString classId;
    int added = 0;
    // Known by their school id and their name, and taken from another class.
    int moved = 0;

    // Of each pupil, only the names and the school's id are read. The class is made if it is new.
    // `importer` tells this device's lists from those of others.
    static Enrolment of(const Register& book, const QString& importer, const QString& className,
                        const QList<Pupil>& list);
    // One pupil, even if the class has someone of that name.
    static Enrolment ofNewcomer(const Register& book, const QString& importer, const SchoolClass& schoolClass,
                                const Pupil& pupil);
};

// One edit for each id, so that they stay alike whichever of them is later parted or erased.
QList<Draft> editsOf(const QStringList& ids, const QString& field, const QJsonValue& value);
// For a pupil who is about to have these names in a class: what stops them being joined to a namesake there.
QList<Draft> partingsFor(const Register& book, const QString& pupil, const QSet<QString>& names,
                         const QString& classId);

} // namespace numberyard
