#pragma once

#include "school/roster/refusals.h"

#include <algorithm>
#include <utility>

namespace numberyard::roster {

// Gathers cells into a table of bounded size, whatever a file claims to hold.
class TableBuilder {
public:
    // Names stand near the left and are short. What lies beyond is marks and comments.
    static constexpr qsizetype mostColumns = 256;
    static constexpr qsizetype longestCell = 200;

    void put(qsizetype column, const QString& text) {
        if (column < 0 || column >= mostColumns || QStringView(text).trimmed().isEmpty())
            return;
        m_row.resize(std::max(m_row.size(), column + 1));
        m_row[column] = text.left(longestCell);
    }

    // The next row has this number.
    void skipTo(qint64 number) {
        if (number > m_next)
            endRow(number - m_next);
        m_next = number;
    }

    void endRow(qint64 times = 1, bool hidden = false) {
        const QStringList row = std::exchange(m_row, {});
        const qint64 first = std::exchange(m_next, m_next + times);
        if (row.isEmpty()) {
            if (!m_sheet.table.isEmpty() && !m_sheet.table.constLast().isEmpty())
                add(row, {first});
            return;
        }
        m_filled += times;
        m_sheet.tooLong = m_filled > mostRows + roomForTitles;
        for (qint64 number = first; number < m_next && !m_sheet.tooLong; ++number)
            add(row, {number, hidden});
    }

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }

private:
    // guessColumns() counts exactly, once it knows where the header is.
    static constexpr qsizetype roomForTitles = 50;

    void add(const QStringList& row, Origin origin) {
        m_sheet.table << row;
        m_sheet.origins << origin;
    }

    Sheet m_sheet;
    QStringList m_row;
    qint64 m_next = 1;
    qint64 m_filled = 0;
};

} // namespace numberyard::roster
