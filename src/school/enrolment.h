#pragma once

#include "school/register.h"

namespace numberyard {

// A row of a class list. Of the pupil, only the names and the school's id are read.
struct Listed {
    Pupil pupil;
    QString className;
};

// Who imports a list, and when.
struct Importer {
    // It tells this device's lists from those of others.
    QString token;
    int day = 0;
};

// The events that put a list of pupils into their classes, adding nobody twice.
struct Enrolment {
    // A pupil who is known by their school id and their name, and is taken from another class.
    struct Move {
        QString name;
        QString from;
        QString to;
    };

    QList<Draft> drafts;
    // In the list's order.
    QStringList classIds;
    int added = 0;
    QList<Move> moves;

    // A class is made if it is new.
    static Enrolment of(const Register& book, const Importer& importer, const QList<Listed>& list);
    // It makes the class even for an empty list.
    static Enrolment of(const Register& book, const Importer& importer, const QString& className,
                        const QList<Pupil>& list);
    // One pupil, even if the class has someone of that name.
    static Enrolment ofNewcomer(const Register& book, const Importer& importer,
                                const SchoolClass& schoolClass, const Pupil& pupil);
};

// One edit for each id, so that they stay alike whichever of them is later parted or erased.
QList<Draft> editsOf(const QStringList& ids, const QString& field, const QJsonValue& value);
// For a pupil who is about to have these names in a class: what stops them being joined to a namesake there.
QList<Draft> partingsFor(const Register& book, const QString& pupil, const QSet<QString>& names,
                         const QString& classId);

} // namespace numberyard
