#pragma once

#include "school/roster/table.h"

#include <algorithm>

namespace numberyard::roster {

template <typename List, typename Test>
[[nodiscard]] bool mostly(const List& items, Test test) {
    return 2 * std::ranges::count_if(items, test) > items.size();
}

[[nodiscard]] qsizetype distinct(const QStringList& values);
[[nodiscard]] int widthOf(const Table& table);

// The first rows under the header, less titles and totals: what the columns are judged by.
class Sample {
public:
    Sample(const Table& table, int headerRow, qsizetype most = 100);

    [[nodiscard]] const Table& rows() const { return m_rows; }
    // As far as it is worth searching by content.
    [[nodiscard]] int width() const { return std::min(widthOf(m_rows), 30); }
    // Those that are filled.
    [[nodiscard]] QStringList values(int column) const;
    // Loosely, "Pupil7" and "Leo (4B)" pass as well.
    [[nodiscard]] bool holdsNames(int column, bool loosely) const;

private:
    Table m_rows;
};

} // namespace numberyard::roster
