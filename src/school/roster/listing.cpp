#include "school/roster/listing.h"

#include "school/roster/cells.h"
#include "school/roster/classes.h"
#include "school/roster/headings.h"
#include "school/roster/identity.h"
#include "school/roster/people.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// Decides, for each row of one sheet, whether it is a pupil.
class Sorter {
public:
    Sorter(const Sheet& sheet, Columns columns)
        : m_sheet(sheet), m_table(sheet.table), m_columns(std::move(columns)),
          m_header(m_table.value(m_columns.headerRow)),
          m_amongStaff(m_columns.staff || headsStaff(sheet.name)) {
        if (m_columns.given < 0 || m_columns.given == m_columns.family)
            m_columns.given = std::exchange(m_columns.family, -1);
        for (const QString& title : std::as_const(m_header)) {
            m_headings << headingOf(title);
            m_flags << flagOf(title);
        }
    }

    QList<Row> run() {
        for (qsizetype index = 0; index < m_table.size(); ++index) {
            if (!m_table[index].isEmpty())
                add(index);
        }
        dropBareNumbers();
        nameAnnouncedClasses();
        markAdults();
        markRepeats(m_rows, m_columns.log);
        return m_rows;
    }

private:
    void add(qsizetype index) {
        QStringList cells = m_table[index];
        std::ranges::transform(cells, cells.begin(), cleaned);
        cells.removeAll(QString());
        Row row{QString::number(m_sheet.origins[index].number), cells.join(u", "_s),
                entryOf(m_table[index], m_columns)};
        row.omission = omissionOf(index, row.entry);
        if (!row.omission)
            row.omission = absenceOf(index, row.entry);
        m_begun = m_begun || row.namesSomeone();
        m_rows << row;
        m_roles << cellAt(m_table[index], m_columns.role);
        m_announced << (row.omission ? classAnnouncedBy(m_table[index]) : QString());
    }

    // For a row that names nobody.
    std::optional<Omission> omissionOf(qsizetype index, const Entry& entry) {
        const QStringList& row = m_table[index];
        const bool lone = filledCells(row) == 1;
        if (index <= m_columns.headerRow)
            return index == m_columns.headerRow ? Omission::Heading : Omission::Remark;
        // The later sections of a meeting's report repeat its names, or hold other things.
        m_ended =
            m_ended || (m_columns.log && lone && m_begun && cellAt(row, 0) != unnumbered(cellAt(row, 0)));
        if (m_ended)
            return Omission::Remark;
        const bool headsPupils =
            (m_amongStaff || !m_begun) && headingOf(row.constLast()) == Heading::FullName;
        if (lone && (headsStaff(row.constLast()) || headsPupils)) {
            m_amongStaff = !headsPupils;
            return Omission::Heading;
        }
        if (isHeader(row))
            return Omission::Heading;
        const bool atTop = !m_begun && m_columns.headerRow < 0;
        const bool setApart =
            lone && m_columns.family >= 0 && index + 1 < m_table.size() && m_table[index + 1].isEmpty();
        if (!hasLetter(entry.fullName()) && !entry.given.startsWith(u'='))
            return Omission::NoName;
        if ((atTop && setApart) || isNote(row, entry, atTop) || isTotal(index, entry) || leadsToHeader(index))
            return Omission::Remark;
        return std::nullopt;
    }

    // For someone who is named, but is not in the class.
    [[nodiscard]] std::optional<Omission> absenceOf(qsizetype index, const Entry& entry) const {
        if (m_amongStaff || isMarkedAsStaff(entry.given) || isMarkedAsStaff(entry.family) ||
            saysYes(m_table[index].value(m_flags.indexOf(Flag::Staff))))
            return Omission::Adult;
        if (isTestPupil(entry.fullName()))
            return Omission::TestPupil;
        if (hasLeft(m_table[index]) || isMarkedAsLeft(entry.given) || isMarkedAsLeft(entry.family))
            return Omission::Leaver;
        return m_sheet.origins[index].hidden ? std::optional(Omission::Hidden) : std::nullopt;
    }

    [[nodiscard]] bool hasLeft(const QStringList& row) const {
        for (qsizetype column = 0; column < m_headings.size() && !m_columns.log; ++column) {
            const QString cell = row.value(column);
            const bool leaving = m_headings[column] == Heading::LeavingDate || m_flags[column] == Flag::Left;
            if ((m_headings[column] == Heading::Status && saysLeft(cell)) ||
                (leaving && isPastDate(cleaned(cell), m_today)) ||
                (m_flags[column] == Flag::Left && saysYes(cell)) ||
                (m_flags[column] == Flag::OnRoll && saysNo(cell)))
                return true;
        }
        return false;
    }

    // A header again, as on each page of a report, or a second one in other words.
    [[nodiscard]] bool isHeader(const QStringList& row) const {
        const auto heads = [&](int column) {
            const QString cell = row.value(column);
            return column < 0 || cell == m_header.value(column) ||
                   (filledCells(row) > 1 && namesPupil(headingOf(cell)) &&
                    (wordsOf(cell).size() > 1 ||
                     std::ranges::count(row, Heading::Unknown, headingOf) + 1 < row.size()));
        };
        return m_columns.headerRow >= 0 && m_columns.given >= 0 && heads(m_columns.given) &&
               heads(m_columns.family);
    }

    // A title, a count or a sentence.
    static bool isNote(const QStringList& row, const Entry& entry, bool atTop) {
        const QString name = entry.given + entry.family;
        if (looksLikeName(entry.given) && looksLikeName(entry.family))
            return (atTop && isTitle(entry.given) && isTitle(entry.family)) ||
                   keyOf(row.value(0)) == u"total" || keyOf(row.value(0)) == u"printedby";
        const QString opening = unnumbered(cellAt(row, 0));
        const bool labelled =
            hasLetter(opening) && (opening.endsWith(u':') || (isRemark(opening) && name[0].isDigit()));
        if (labelled || isRemark(entry.given) || isRemark(entry.family))
            return true;
        return filledCells(row) == 1 && ((atTop && isTitle(name)) || name.count(u' ') > 8);
    }

    // "Suma" is a child, except before figures at the foot of the list.
    [[nodiscard]] bool isTotal(qsizetype index, const Entry& entry) const {
        const QStringList& row = m_table[index];
        if (filledCells(row) < 2 || std::ranges::count_if(row, hasLetter) > 1 || !mayBeTotal(entry.given))
            return false;
        const QString next = entryOf(m_table.value(index + 1), m_columns).given;
        return next.isEmpty() || mayBeTotal(next) || isRemark(next);
    }

    // Whether this is one of the lone cells between a gap and the next page's or class's header.
    [[nodiscard]] bool leadsToHeader(qsizetype index) const {
        constexpr int mostTitles = 4;
        const auto lone = [&](qsizetype at) { return filledCells(m_table[at]) == 1; };
        if (!lone(index) || filledCells(m_header) < 2)
            return false;
        qsizetype start = index;
        while (start > 0 && index - start < mostTitles && lone(start - 1))
            --start;
        qsizetype end = index;
        while (end < m_table.size() && end - index < mostTitles && filledCells(m_table[end]) < 2)
            ++end;
        return m_table.value(start - 1).isEmpty() && end < m_table.size() && isHeader(m_table[end]);
    }

    // "1 Ava" is a numbered name only among others like it. Alone at the top, "4 Oak" is the class.
    void dropBareNumbers() {
        static const QRegularExpression number(uR"(^\d{1,3} (?=\p{L}))"_s);
        static const QRegularExpression classLike(uR"(^(\d|\p{Lu}{1,2}\d))"_s);
        QList<Row*> people;
        for (Row& row : m_rows) {
            if (row.namesSomeone())
                people << &row;
        }
        const auto numbered = [](const Row* row) { return row->entry.given.contains(number); };
        if (2 * std::ranges::count_if(people, numbered) > people.size()) {
            for (Row* row : std::as_const(people))
                row->entry.given.remove(number);
        }
        if (m_columns.headerRow < 0 && people.size() > 1 && people[0]->entry.family.isEmpty() &&
            people[0]->entry.given.contains(classLike) && looksLikeName(people[1]->entry.given))
            people[0]->omission = Omission::Remark;
    }

    // A report with a page for each class, and no column for it.
    void nameAnnouncedClasses() {
        QString current;
        for (qsizetype index = 0; index < m_rows.size() && m_columns.className < 0; ++index) {
            current = m_announced[index].isEmpty() ? current : m_announced[index];
            m_rows[index].entry.className = current;
        }
    }

    // Where pupils are called pupils, any other role is an adult's. Where all are Miss or Mr, none is.
    void markAdults() {
        qsizetype pupilsOverOthers = 0;
        qsizetype plainOverTitled = 0;
        QList<Role> roles;
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            // In a column of categories, "Parent pays" is about a child.
            const QString& cell = m_roles[index];
            roles << roleOf(m_columns.looseRole ? wordsOf(cell).value(wordsOf(cell).size() - 1) : cell);
            if (!m_rows[index].namesSomeone())
                continue;
            pupilsOverOthers +=
                int{roles[index] == Role::Pupil} - int{roles[index] == Role::Unknown && !isPlaceholder(cell)};
            plainOverTitled += hasHonorific(m_rows[index].entry.fullName()) ? -1 : 1;
        }
        QSet<QString> adults;
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            Row& row = m_rows[index];
            const bool otherRole =
                !m_columns.looseRole && pupilsOverOthers >= 0 && !isPlaceholder(m_roles[index]);
            const bool titled = plainOverTitled >= 0 && hasHonorific(row.entry.fullName());
            if (row.namesSomeone() &&
                (roles[index] == Role::Adult || (roles[index] == Role::Unknown && (otherRole || titled))))
                row.omission = Omission::Adult;
            if (row.omission == Omission::Adult && m_columns.log)
                adults << nameKey(row.entry);
        }
        // A log gives a role on only some of a person's rows.
        for (Row& row : m_rows) {
            if (!row.omission && adults.contains(nameKey(row.entry)))
                row.omission = Omission::Adult;
        }
    }

    const Sheet& m_sheet;
    const Table& m_table;
    Columns m_columns;
    QStringList m_header;
    QList<Heading> m_headings;
    QList<Flag> m_flags;
    QDate m_today = QDate::currentDate();
    bool m_amongStaff;
    bool m_begun = false;
    bool m_ended = false;
    QList<Row> m_rows;
    // For each of those, its role cell and the class that it announces.
    QStringList m_roles;
    QStringList m_announced;
};

QList<Row> rowsOfOther(const Sheet& sheet) {
    Columns columns;
    try {
        columns = guessColumns(sheet.table);
    } catch (const Refusal&) {
        columns = {};
    }
    QList<Row> rows = Sorter(sheet, columns).run();
    for (Row& row : rows) {
        row.sheet = sheet.name;
        row.label.prepend(sheet.name + u'!');
        row.omission = row.omission.value_or(Omission::OtherSheet);
        if (row.entry.className.isEmpty())
            row.entry.className = sheet.name;
    }
    return rows;
}

} // namespace

QList<Entry> Listing::pupils() const {
    QList<Entry> entries;
    for (const Row& row : rows) {
        if (row.isPupil())
            entries << row.entry;
    }
    return entries;
}

QStringList Listing::classes() const {
    QStringList names;
    for (const Row& row : rows) {
        if (row.isPupil() || !row.omission)
            names << row.entry.className;
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Listing listingOf(const Source& source, const Columns& columns) {
    QList<Row> first = Sorter(source.sheets.first(), columns).run();
    QList<Row> others;
    for (const Sheet& sheet : source.sheets.mid(1))
        others += rowsOfOther(sheet);
    // A sheet for each class.
    if (columns.className < 0 && std::ranges::count(others, Omission::OtherSheet, &Row::omission) > 0) {
        for (Row& row : first) {
            if (row.entry.className.isEmpty())
                row.entry.className = source.sheets.first().name;
        }
    }
    return {first + others};
}

} // namespace numberyard::roster
