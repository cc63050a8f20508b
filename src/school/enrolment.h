#pragma once

#include "school/register.h"

namespace numberyard {

// A row of a class list. Of the pupil, only the names and the school's id are read.
struct Listed {
    Pupil pupil;
    QString className;
    // The id of a pupil in another class whom the teacher takes it to be.
    QString takenFor = {};
};

// Who imports a list, and when.
struct Importer {
    // It tells this device's lists from those of others.
    QString token;
    int day = 0;
};

// The events that put a list of pupils into their classes, adding nobody twice.
struct Enrolment {
    // Which of those who are not on the list have left.
    enum class Leaving : std::uint8_t { Nobody, FromListedClasses, FromWholeSchool };

    struct Newcomer {
        QString name;
        QString className;
    };

    // A pupil who is not on the list.
    struct Leaver {
        QString id;
        QString name;
        QString className;
        bool classIsListed = false;
    };

    // A pupil who is taken from another class, or a leaver who comes back.
    struct Move {
        QString name;
        QString from;
        QString to;
    };
    // A joiner who is most likely a mover: nobody else on the list has the name, and one pupil who has it is
    // missing from a class that the list has. No school id says that they are two.
    struct Likely {
        // In the list.
        qsizetype place = 0;
        Leaver pupil;
    };

    QList<Draft> drafts;
    // In the list's order.
    QStringList classIds;
    int added = 0;
    QList<Move> moves;
    // Those whom it adds.
    QList<Newcomer> joiners;
    // Of every class, by class and by name.
    QList<Leaver> unlisted;
    QList<Likely> likelyMovers;

    // A list of one class is never the whole school.
    [[nodiscard]] QList<Leaver> leavers(Leaving leaving) const;

    // A class is made if it is new.
    static Enrolment of(const Register& book, const Importer& importer, const QList<Listed>& list);
    // It makes the class even for an empty list.
    static Enrolment of(const Register& book, const Importer& importer, const QString& className,
                        const QList<Pupil>& list);
    // One pupil, even if the class has someone of that name.
    static Enrolment ofNewcomer(const Register& book, const Importer& importer,
                                const SchoolClass& schoolClass, const Pupil& pupil);
};

} // namespace numberyard
