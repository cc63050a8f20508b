#include "window/table_player.h"

namespace numberyard::test {

teacher::TableView& TablePlayer::view() const {
    return dynamic_cast<teacher::TableView&>(*m_app.item(m_name));
}

bool TablePlayer::has(const QString& row) const {
    return std::ranges::any_of(shown().rows, [&](const teacher::Row& each) {
        return each.key == row || each.cells.value(0).text == row;
    });
}

teacher::Cell TablePlayer::cell(const QString& row, const QString& column) const {
    return rowCalled(row).cells.value(columnCalled(column));
}

QStringList TablePlayer::texts(const QString& column) const {
    QStringList found;
    for (const teacher::Row& row : shown().rows) {
        if (!row.isHeading())
            found << row.cells.value(columnCalled(column)).text;
    }
    return found;
}

void TablePlayer::tap(const QString& row, const QString& column) {
    m_app.render();
    const QString key = row.isEmpty() ? QString() : rowCalled(row).key;
    m_app.tapAt(view().mapToScene(view().reveal(key, shown().columns[columnCalled(column)].key)));
    m_app.advance(500);
}

void TablePlayer::tapRow(qsizetype place, const QString& column) {
    QList<teacher::Row> rows = shown().rows;
    rows.removeIf([](const teacher::Row& row) { return row.isHeading(); });
    if (place >= rows.size() || -place > rows.size())
        throw std::runtime_error("the table has too few rows");
    tap(rows[place < 0 ? rows.size() + place : place].key, column);
}

teacher::Row TablePlayer::rowCalled(const QString& row) const {
    for (const teacher::Row& each : shown().rows) {
        if (!each.isHeading() && (each.key == row || each.cells.value(0).text == row))
            return each;
    }
    throw std::runtime_error(("no row " + row + " among " + texts().join(", ")).toStdString());
}

qsizetype TablePlayer::columnCalled(const QString& column) const {
    for (qsizetype place = 0; const teacher::Column& each : shown().columns) {
        if (column.isEmpty() || each.key == column || each.title == column)
            return place;
        ++place;
    }
    throw std::runtime_error("no column " + column.toStdString());
}

} // namespace numberyard::test
