#pragma once

#include "school/roster/table.h"

#include <QMap>

namespace numberyard::roster {

// Columns and rows count from 0, and -1 is none.
struct Columns {
    int given = -1;
    // With none, "Family, Given" is split and any other name stays whole.
    int family = -1;
    int id = -1;
    int className = -1;
    int role = -1;
    int headerRow = -1;
    // No heading says that the names are where they were taken from.
    bool guessed = false;
    // An attendance log, in which one name is one pupil.
    bool log = false;
    // Every row has a staff number of its own.
    bool staff = false;
    // The role column is headed "Category" or the like, so a value that is no role says nothing.
    bool looseRole = false;
    // The class column is headed "Group" or the like, and may only divide one class.
    bool looseClass = false;
    // By name column, so that they follow it in a swap: the column that wins over it where filled, and
    // the one that continues it (a second surname).
    QMap<int, int> preferred{};
    QMap<int, int> continued{};
    // Likewise the column that goes before it: the "van der" of a surname, or the year of class "A".
    QMap<int, int> preceded{};
};

// Throws a Refusal if the table names nobody.
[[nodiscard]] Columns guessColumns(const Table& table);
// For each column its heading, or else its first value, which may be empty.
[[nodiscard]] QStringList columnTitles(const Table& table, const Columns& columns);

} // namespace numberyard::roster
