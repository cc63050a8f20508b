#include "school/roster/layout.h"

#include "school/roster/cells.h"
#include "school/roster/classes.h"
#include "school/roster/headings.h"
#include "school/roster/people.h"
#include "school/roster/refusals.h"
#include "school/roster/sample.h"

#include <QRegularExpression>

#include <span>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

QStringList keysIn(QStringList row) {
    std::ranges::transform(row, row.begin(), keyOf);
    return row;
}

QStringList withoutEmptyEnd(QStringList row) {
    while (!row.isEmpty() && row.constLast().isEmpty())
        row.removeLast();
    return row;
}

// The columns that have the first heading of a name.
QList<qsizetype> twinsOfName(const QStringList& keys, const Header& header) {
    const QString name =
        keys.value(std::ranges::find_if(header.headings, namesPupil) - header.headings.begin());
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < keys.size(); ++column) {
        if (!name.isEmpty() && keys[column] == name)
            columns << column;
    }
    return columns;
}

// "Parent" and "Student", each above a "First name" and a "Last name".
void joinBands(Table& table, const Header& header) {
    const QStringList bands = table.value(header.row - 1);
    QString band;
    for (qsizetype column = 0; column < table[header.row].size() && filledCells(bands) > 1; ++column) {
        band = bands.value(column).isEmpty() ? band : cellAt(bands, column);
        if (isAboutAnother(band) && namesPupil(header.headings[column]))
            table[header.row][column].prepend(band + u' ');
    }
}

// A later part of the list may have the same headings in another order.
void alignParts(Table& table, const Header& header) {
    const QStringList keys = keysIn(table[header.row]);
    QStringList order;
    for (QStringList& row : std::span(table).subspan(static_cast<std::size_t>(header.row) + 1)) {
        if (row.size() == keys.size() && keys.contains(keyOf(row.first())) &&
            std::ranges::is_permutation(keysIn(row), keys))
            order = keysIn(row);
        if (order.isEmpty() || order == keys || filledCells(row) < 2)
            continue;
        QStringList aligned;
        for (const QString& key : keys)
            aligned << row.value(order.indexOf(key));
        row = withoutEmptyEnd(aligned + row.mid(keys.size()));
    }
}

// Each run of `width` columns goes under the one before. `top` is the row of headings, or of class names.
Sheet stacked(const Sheet& sheet, qsizetype top, qsizetype width, bool topNamesClasses) {
    Sheet result = sheet;
    result.table.resize(top + 1);
    result.origins.resize(top + 1);
    result.table[top] = topNamesClasses ? QStringList{u"Name"_s, u"Class"_s} : sheet.table[top].mid(0, width);
    const qsizetype end = widthOf(sheet.table);
    // Each block may have its class above it.
    const bool titled =
        !topNamesClasses && !classAnnouncedBy(sheet.table.value(top - 1).mid(0, width)).isEmpty();
    if (titled)
        result.table[top - 1] = withoutEmptyEnd(sheet.table[top - 1].mid(0, width));
    for (qsizetype start = 0; start < end; start += width) {
        if (titled && start > 0) {
            result.table << withoutEmptyEnd(sheet.table[top - 1].mid(start, width));
            result.origins << sheet.origins[top - 1];
        }
        for (qsizetype index = top + 1; index < sheet.table.size() && !result.tooLong; ++index) {
            QStringList part = withoutEmptyEnd(sheet.table[index].mid(start, width));
            if (part.isEmpty())
                continue;
            // "Boys" and "Girls" are one class.
            if (topNamesClasses && !isCategory(sheet.table[top].value(start)))
                part << sheet.table[top].value(start);
            result.table << part;
            result.origins << sheet.origins[index];
            result.tooLong = result.table.size() > top + 1 + mostRows;
        }
    }
    return result;
}

// "4A", "4B" and "4C", each over a column of names.
qsizetype rowOfClasses(const Table& table) {
    static const QRegularExpression numbered(uR"(^\p{L}{0,2}\d{1,2}\W?\p{L}+\d?$)"_s);
    const auto top = std::ranges::find_if(table, [](const QStringList& row) { return filledCells(row) > 1; });
    if (top == table.end() || widthOf(table) > top->size())
        return -1;
    const qsizetype row = top - table.begin();
    const Sample sample(table, static_cast<int>(row));
    for (int column = 0; column < top->size(); ++column) {
        const QString title = cellAt(*top, column);
        const bool namesClass = title.contains(numbered) || isTitle(title) || isCategory(title);
        if (title.isEmpty() ? !sample.values(column).isEmpty()
                            : !namesClass || !sample.holdsNames(column, false))
            return -1;
    }
    return row;
}

} // namespace

Sheet straightened(Sheet sheet) {
    const Header header = findHeader(sheet.table);
    if (header.row < 0) {
        const qsizetype top = rowOfClasses(sheet.table);
        return top < 0 ? sheet : stacked(sheet, top, 1, true);
    }
    if (twinsOfName(keysIn(sheet.table[header.row]), header).size() > 1)
        joinBands(sheet.table, header);
    const QStringList keys = keysIn(sheet.table[header.row]);
    const QList<qsizetype> twins = twinsOfName(keys, header);
    if (twins.size() < 2) {
        if (QSet<QString>(keys.begin(), keys.end()).size() == keys.size())
            alignParts(sheet.table, header);
        return sheet;
    }
    const qsizetype width = twins[1] - twins[0];
    const bool repeats =
        twins[0] < width && std::ranges::equal(keys.mid(width), keys.first(keys.size() - width));
    // A parent's name after the child's has none of the child's other columns.
    const qsizetype last = ((keys.size() - 1) % width) + 1;
    return repeats && last >= withoutEmptyEnd(keys.first(width)).size()
               ? stacked(sheet, header.row, width, false)
               : sheet;
}

} // namespace numberyard::roster
