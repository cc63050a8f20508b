#pragma once

#include "school/pupil.h"

#include <optional>

namespace numberyard {

// What becomes of each class when a school year begins. The teacher may alter it first.
struct NewYear {
    enum class Fate : std::uint8_t {
        // With its pupils, under `nextName`, which may be the name that it has.
        GoesOn,
        // It keeps its name. Its pupils go to the class that will be called `nextName`, which is made if need
        // be.
        PupilsMoveOn,
        // Its pupils become leavers. It goes out of sight, unless others move on into it.
        Leaves,
    };

    struct Class {
        QString id;
        QString name = {};
        Fate fate = Fate::GoesOn;
        QString nextName = {};

        bool operator==(const Class&) const = default;
    };

    // A class that is not here keeps its name and its pupils.
    QList<Class> classes;

    // The top year leaves, unless it is the only year. A class with no number keeps its name, and
    // Reception's pupils move on to Year 1.
    static NewYear proposedFor(const QList<SchoolClass>& classes);

    // The ids of those that would have another's name, or none.
    [[nodiscard]] QStringList clashes() const;
};

// The first number in it that is not a calendar year.
std::optional<int> yearOf(const QString& className);
// What a class that comes before Year 1 calls its year, such as "Reception". Empty for any other.
QString entryYearOf(const QString& className);
// "Year 3" becomes "Year 4", and "4 Oak" "5 Oak". A name with no number is left as it is.
QString nameNextYear(const QString& className);

} // namespace numberyard
