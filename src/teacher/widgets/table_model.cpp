#include "teacher/widgets/table_model.h"

#include "platform/host/alphabet/alphabet.h"
#include "school/print/csv_table.h"
#include "ui/fonts/fonts.h"

#include <QCoreApplication>
#include <QDate>

#include <cmath>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

// So that "zoe" finds Zoë.
QString withoutAccents(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar each) { return each.isMark(); });
    return plain;
}

bool hasWords(const Row& row, const QString& wanted) {
    return wanted.isEmpty() || std::ranges::any_of(row.cells, [&](const Cell& cell) {
               return withoutAccents(cell.text + u' ' + cell.note).contains(wanted);
           });
}

QString exported(const Cell& cell, const paper::CsvTable& file) {
    if (cell.words.isEmpty() && cell.number)
        return *cell.number == std::round(*cell.number) ? QString::number(std::llround(*cell.number))
                                                        : file.decimal(*cell.number);
    // A date is the one text that a spreadsheet should read as something else.
    if (QDate::fromString(cell.words.left(10), Qt::ISODate).isValid() && cell.number)
        return cell.words;
    QStringList parts{cell.text, cell.note};
    parts.removeAll(QString());
    QString text = cell.words.isEmpty() ? parts.join(u": "_s) : cell.words;
    text.removeIf([](QChar each) { return each >= u'\u2066' && each <= u'\u2069'; });
    return file.guarded(text);
}

} // namespace

void TableModel::show(Table table) {
    if (table == m_table)
        return;
    m_table = std::move(table);
    for (const Column& column : std::as_const(m_table.columns))
        fonts::cover(column.title);
    for (const Row& row : std::as_const(m_table.rows)) {
        for (const Cell& cell : row.cells) {
            fonts::cover(cell.text);
            fonts::cover(cell.note);
        }
    }
    arrange();
}

void TableModel::forget() {
    m_place = {};
    m_filter.clear();
    m_sortedBy.clear();
    arrange();
}

int TableModel::placeOfRow(const QString& key) const {
    const auto found = std::ranges::find(m_shown.rows, key, &Row::key);
    return key.isEmpty() || found == m_shown.rows.end() ? -1 : static_cast<int>(found - m_shown.rows.begin());
}

int TableModel::placeOfColumn(const QString& key) const {
    const auto found = std::ranges::find(m_shown.columns, key, &Column::key);
    return found == m_shown.columns.end() ? -1 : static_cast<int>(found - m_shown.columns.begin());
}

void TableModel::setFilter(const QString& filter) {
    if (std::exchange(m_filter, filter) == filter)
        return;
    fonts::cover(filter);
    m_place.scrolled.setY(0);
    arrange();
}

void TableModel::sortBy(const QString& column) {
    m_descending = std::exchange(m_sortedBy, column) == column && !m_descending;
    m_place.scrolled.setY(0);
    arrange();
}

void TableModel::arrange() {
    m_shown = m_table;
    m_shown.rows.clear();
    const QString wanted = withoutAccents(m_filter.trimmed());
    const Row* heading = nullptr;
    QList<Row> section;
    const auto endSection = [&] {
        if (heading && (wanted.isEmpty() || !section.isEmpty()))
            m_shown.rows << *heading;
        m_shown.rows += sorted(std::exchange(section, {}));
    };
    for (const Row& row : std::as_const(m_table.rows)) {
        if (row.isHeading()) {
            endSection();
            heading = &row;
        } else if (hasWords(row, wanted)) {
            section << row;
        }
    }
    endSection();
    // They are of all the rows.
    if (!wanted.isEmpty())
        m_shown.totals.clear();
    emit changed();
}

// A cell with no figure comes last, whichever way the rest go.
QList<Row> TableModel::sorted(QList<Row> rows) const {
    const int column = placeOfColumn(m_sortedBy);
    if (column < 0)
        return rows;
    const auto numberIn = [column](const Row& row) { return row.cells.value(column).number; };
    if (std::ranges::any_of(rows, [&](const Row& row) { return numberIn(row).has_value(); })) {
        std::ranges::stable_sort(rows, {}, [&](const Row& row) {
            return std::pair(!numberIn(row), numberIn(row).value_or(0) * (m_descending ? -1 : 1));
        });
        return rows;
    }
    QStringList texts;
    for (const Row& row : std::as_const(rows))
        texts << row.cells.value(column).text;
    QList<Row> ordered;
    for (const qsizetype place : host::alphabeticalOrder(texts))
        m_descending ? ordered.prepend(rows[place]) : ordered.append(rows[place]);
    return ordered;
}

QByteArray TableModel::csv(const QList<std::pair<QString, QString>>& about, const QLocale& locale) const {
    paper::CsvTable file(locale);
    const auto add = [&](QStringList line, const QList<Cell>& cells) {
        for (qsizetype place = 0; place < m_shown.columns.size(); ++place) {
            const Cell cell = cells.value(place);
            if (m_shown.columns[place].paired)
                line << exported({.number = cell.before}, file);
            if (m_shown.columns[place].kind != Column::Kind::Action)
                line << exported(cell, file);
        }
        file.add(line);
    };
    QStringList names;
    QStringList values;
    for (const auto& [name, value] : about) {
        names << name;
        values << (QDate::fromString(value, Qt::ISODate).isValid() && value.size() == 10
                       ? value
                       : file.guarded(value));
    }
    for (const Column& column : m_shown.columns) {
        const QString more = column.unit.isEmpty() ? column.note : column.unit;
        const QString title = more.isEmpty() ? column.title : u"%1 (%2)"_s.arg(column.title, more);
        if (column.paired)
            names << exported({QCoreApplication::translate("Teacher", "%1, baseline").arg(title)}, file);
        if (column.kind != Column::Kind::Action)
            names << exported({title}, file);
    }
    file.add(names);
    for (const Row& row : m_shown.rows) {
        if (!row.isHeading())
            add(values, row.cells);
    }
    if (!m_shown.totals.isEmpty())
        add(values, m_shown.totals);
    return file.bytes();
}

} // namespace numberyard::teacher
