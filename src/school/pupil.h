#pragma once

#include "learning/supports.h"
#include "school/assignment.h"

#include <QStringList>

namespace numberyard {

struct Pupil {
    QString id;
    QString given = {};
    QString family = {};
    // An Art name under pupils/.
    QString picture = {};
    QString classId = {};
    // The school's own, if a class list gave one.
    QString schoolId = {};
    Supports supports = {};
    // For the board: the given name, with as much of the family name as tells it from a classmate's.
    // Those who have the same whole name are numbered.
    QString shortName = {};
    // Of each device's enrolment of this child, oldest first. `id` is the first.
    QStringList ids = {};
    // The ids of their groups.
    QStringList groups = {};
    // Those set for them alone, oldest first.
    QList<Assignment> assignments = {};
    // Places in passwordPictures(), in the order that they are tapped. Empty unless their class has
    // passwords.
    QList<int> password = {};
    // As in school/homework.h. Empty if they have none.
    QString card = {};

    [[nodiscard]] QString fullName() const;
};

struct SchoolClass {
    QString id;
    QString name = {};
    // Games' ids, and the values of their offerings.
    QStringList hidden = {};
    // The race's, by its stored name. Empty leaves it to the pupil.
    QString pace = {};
    // A lesson code.
    QString lesson = {};
    // Of each device's making of this class, oldest first. `id` is the first.
    QStringList ids = {};
    // By name.
    QList<Group> groups = {};
    // For the class or one of its groups, oldest first.
    QList<Assignment> assignments = {};
    bool hasPasswords = false;

    [[nodiscard]] bool sees(const QString& offering) const { return !hidden.contains(offering); }
};

// The pictures that pupils sign in by.
QStringList pupilPictures();
// The nine that picture passwords are made of, as Art names under passwords/.
QStringList passwordPictures();
// The class's, their groups' and their own, on any day, in the order that Go offers them.
QList<Assignment> assignmentsOf(const Pupil& pupil, const SchoolClass& schoolClass);

} // namespace numberyard
