#pragma once

#include "school/register.h"

namespace numberyard {

// The edits that put a list of pupils into a class, adding nobody twice.
struct Enrolment {
    QList<Edit> edits;
    QString classId;
    int added = 0;
    // Known by their school id, and taken from another class.
    int moved = 0;

    // Of each pupil, only the names and the school's id are read. The class is made if it is new.
    static Enrolment of(const Register& book, const QString& className, const QList<Pupil>& list);
};

// The first that nobody in the class has, or else the one that fewest have.
QString freePicture(const QList<Pupil>& classmates);

} // namespace numberyard
