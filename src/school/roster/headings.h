#pragma once

#include "school/roster/table.h"

namespace numberyard::roster {

enum class Heading : quint8 {
    Unknown,
    // The whole name, or whichever half has no column of its own.
    Name,
    FullName,
    Given,
    Family,
    SecondFamily,
    LegalGiven,
    LegalFamily,
    PreferredGiven,
    PreferredFamily,
    PupilId,
    // An id of some kind, which yields to a PupilId.
    Id,
    Class,
    // A year or a set, which yields to a Class.
    Group,
    // It names no class by itself, but tells one "A" from another.
    Year,
    Role,
    // These two may hold roles, or anything else.
    Category,
    Status,
    LeavingDate,
    JoinOrLeave,
    AboutStaff,
    // Understood, and not kept.
    Other,
};

[[nodiscard]] Heading headingOf(const QString& cell);
[[nodiscard]] bool namesPupil(Heading heading);
// "Nom", which in its language is the family name as often as the whole.
[[nodiscard]] bool mayBeFamilyName(const QString& heading);
// "Mother's surname" or "Deuxième prénom": names, but not the ones that a pupil goes by.
[[nodiscard]] bool isAboutAnother(const QString& heading);
// "Child's name", beside which a plain "First name" may be a parent's.
[[nodiscard]] bool isAboutPupil(const QString& heading);

struct Header {
    int row = -1;
    QList<Heading> headings{};
    // How many of them are not Unknown.
    int known = 0;
    // In its language, each year has a class 1 of its own.
    bool classesRestart = false;

    // The column, or -1.
    [[nodiscard]] int first(Heading heading) const { return static_cast<int>(headings.indexOf(heading)); }
};

[[nodiscard]] Header findHeader(const Table& table);

} // namespace numberyard::roster
