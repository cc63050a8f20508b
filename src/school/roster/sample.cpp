#include "school/roster/sample.h"

#include "school/roster/cells.h"
#include "school/roster/people.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::roster {

qsizetype distinct(const QStringList& values) {
    return QSet<QString>(values.begin(), values.end()).size();
}

int widthOf(const Table& table) {
    qsizetype width = 0;
    for (const QStringList& row : table)
        width = std::max(width, row.size());
    return static_cast<int>(width);
}

Sample::Sample(const Table& table, int headerRow, qsizetype most) {
    for (qsizetype index = headerRow + 1; index < table.size() && m_rows.size() < most; ++index) {
        const QStringList& row = table[index];
        const QString opening = unnumbered(cellAt(row, 0));
        // In a full row, "Year 4" or "Mon 9:00" is a value.
        const bool sparse = filledCells(row) == 1 || !hasLetter(row.value(1));
        const bool title = m_rows.isEmpty() && filledCells(row) == 1 && isTitle(opening);
        const bool remark = sparse && (hasLetter(opening) || row.size() == 1) && isRemark(opening);
        if (!row.isEmpty() && !title && !remark)
            m_rows << row;
    }
}

QStringList Sample::values(int column) const {
    QStringList all;
    for (const QStringList& row : m_rows) {
        if (const QString value = unnumbered(cellAt(row, column)); !value.isEmpty())
            all << value;
    }
    return all;
}

bool Sample::holdsNames(int column, bool loosely) const {
    static const QRegularExpression numbering(uR"(^\d{1,3} | <[^<>]+>$)"_s);
    static const QRegularExpression tags(uR"(^\d{1,3} |(?<=\p{L}{3})[ _]?\d+\p{L}?| \(.*\)$)"_s);
    const QStringList all = values(column);
    const auto isName = [&](QString value) {
        return looksLikeName(value.remove(loosely ? tags : numbering));
    };
    const auto isLabel = [](const QString& value) {
        return isCategory(value) || isJoinOrLeave(value) || isRemark(value) ||
               (roleOf(value) != Role::Unknown && wordsOf(value).size() == 1);
    };
    const bool repetitive = width() > 1 && all.size() > 3 && distinct(all) <= 1 + (all.size() / 8);
    return 3 * all.size() >= m_rows.size() && mostly(all, isName) && !mostly(all, isLabel) && !repetitive;
}

} // namespace numberyard::roster
