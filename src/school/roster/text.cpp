#include "school/roster/text.h"

#include "school/roster/cells.h"
#include "school/roster/headings.h"
#include "school/roster/people.h"
#include "school/roster/sample.h"
#include "school/roster/table_builder.h"

#include <QRegularExpression>

#include <optional>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// The likelier a character is to stand inside a cell, the later it comes.
constexpr QStringView separators = u"\t;|؛；,，،、";
constexpr QChar noSeparator = u'\n';

class Splitter {
public:
    Splitter(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    Sheet read() {
        TableBuilder builder;
        while (!isDone() && !builder.sheet().tooLong) {
            for (qsizetype column = 0; const QString& cell : nextRow())
                builder.put(column++, cell);
            builder.endRow();
        }
        return builder.sheet();
    }

    [[nodiscard]] bool isDone() const { return m_at > m_text.size(); }

    QStringList nextRow() {
        QStringList cells;
        for (bool lineEnds = false; !lineEnds; ++m_at) {
            const std::optional<QString> inQuotes = quoted();
            if (const QString cell = inQuotes ? *inQuotes : plain(); cells.size() < TableBuilder::mostColumns)
                cells << cell;
            lineEnds = m_at == m_text.size() || m_text[m_at] == u'\n';
        }
        return cells;
    }

    // Where the first quote that is never closed stands, or -1.
    [[nodiscard]] qsizetype openQuote() const { return m_openQuote; }

private:
    [[nodiscard]] bool endsCell(qsizetype at) const {
        return at == m_text.size() || m_text[at] == m_separator || m_text[at] == u'\n';
    }

    [[nodiscard]] qsizetype pastSpaces(qsizetype at) const {
        while (!endsCell(at) && m_text[at].isSpace())
            ++at;
        return at;
    }

    // Nothing unless quotes enclose the whole cell: "Bobby" Dale is plain text.
    std::optional<QString> quoted() {
        const qsizetype open = pastSpaces(m_at);
        if (open == m_text.size() || m_text[open] != u'"')
            return {};
        qsizetype close = m_text.indexOf(u'"', open + 1);
        while (close >= 0 && m_text.sliced(close + 1).startsWith(u'"'))
            close = m_text.indexOf(u'"', close + 2);
        const QStringView inside = m_text.mid(open + 1, close < 0 ? -1 : close - open - 1);
        if (close < 0 || !endsCell(pastSpaces(close + 1))) {
            if (m_openQuote < 0 && (close < 0 || inside.contains(u'\n')))
                m_openQuote = open;
            return {};
        }
        m_at = pastSpaces(close + 1);
        return inside.trimmed().toString().replace(u"\"\""_s, u"\""_s);
    }

    QString plain() {
        const qsizetype start = m_at;
        while (!endsCell(m_at))
            ++m_at;
        const QStringView cell = m_text.sliced(start, m_at - start);
        const bool afterComma = start > 1 && m_text[start - 1] == u',' && !m_text[start - 2].isSpace() &&
                                !cell.isEmpty() && cell.front().isSpace();
        return afterComma ? u' ' + cell.trimmed().toString() : cell.trimmed().toString();
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_openQuote = -1;
};

// The opening of the text, in whole lines: enough to judge a separator by.
QString sampleOf(const QString& text) {
    constexpr qsizetype longest = 60000;
    qsizetype end = 0;
    for (int line = 0; line < 200 && end >= 0 && end < longest; ++line)
        end = text.indexOf(u'\n', end + 1);
    return text.left(end < 0 ? longest : std::min(end, longest));
}

// How many headings are understood, if there are several.
int headingsWith(const QString& sample, QChar separator) {
    if (!sample.contains(separator))
        return 0;
    const int known = findHeader(Splitter(sample, separator).read().table).known;
    return known > 1 ? known : 0;
}

qsizetype rowsSplitBy(const QString& sample, QChar separator) {
    if (!sample.contains(separator))
        return 0;
    const Table table = Splitter(sample, separator).read().table;
    const auto split = std::ranges::count_if(table, [](const QStringList& row) { return row.size() > 1; });
    // A separator that only ever ends a line still is one.
    return split > 0 ? split : static_cast<int>(sample.contains(separator + u"\n"_s));
}

std::optional<QChar> separatorByHeader(const QString& sample) {
    std::optional<QChar> best;
    int most = 0;
    for (const QChar separator : separators.toString() + u':') {
        const int known = headingsWith(sample, separator);
        if (known > most)
            best = separator;
        most = std::max(most, known);
    }
    return best;
}

QChar separatorByRows(const QString& sample) {
    QChar best = noSeparator;
    qsizetype most = 0;
    for (const QChar separator : separators) {
        // Titles and decimal commas can add a few rows, so a later one must win clearly.
        if (const qsizetype rows = rowsSplitBy(sample, separator); 2 * rows > 3 * most) {
            best = separator;
            most = rows;
        }
    }
    return best;
}

// It may rewrite the text.
QChar chooseSeparator(QString& text) {
    // Excel's way of naming it.
    static const QRegularExpression declared(uR"re(^"?sep=(.)"?[,;\t]*\n)re"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(u" {2,}"_s);
    const QString sample = sampleOf(text);
    if (const auto match = declared.match(sample); match.hasMatch()) {
        text.remove(0, match.capturedLength() - 1);
        return match.captured(1).front();
    }
    if (const auto separator = separatorByHeader(sample))
        return *separator;
    if (headingsWith(QString(sample).replace(gap, u"\t"_s), u'\t') > 0) {
        text = text.split(gap).join(u'\t');
        return u'\t';
    }
    return separatorByRows(sample);
}

// Under one heading for the whole name, "Ashgrove, Poppy" typed with no quotes is one cell too many.
void rejoinNames(Table& table) {
    const Header header = findHeader(table);
    const qsizetype column = std::max(header.first(Heading::Name), header.first(Heading::FullName));
    if (column < 0)
        return;
    const QStringList titles = table[header.row];
    if (titles.value(column + 1).startsWith(u' '))
        return;
    for (qsizetype index = header.row + 1; index < table.size(); ++index) {
        QStringList& row = table[index];
        const QString next = row.value(column + 1);
        const bool spills = row.size() > titles.size() && (next.startsWith(u' ') || titles.size() == 1);
        if (spills && looksLikeName(cleaned(next))) {
            row[column] += u',' + next;
            row.removeAt(column + 1);
        }
    }
}

// Splits the "Ava Dale and Zed Fox" that ends a running list. Returns whether there was one.
bool splitLastPair(Table& table) {
    static const QRegularExpression joint(uR"((?:^ ?| )(?:and|&|et|und|y) (?=\p{Lu}))"_s);
    const auto backwards = std::ranges::subrange(table.rbegin(), table.rend());
    const auto last = std::ranges::find_if(backwards, [](const auto& row) { return !row.isEmpty(); });
    // "Ortega y Gasset" is one surname, unless whole names run before it.
    if (last == backwards.end() || !last->constLast().contains(joint) ||
        (last->constLast().contains(u" y "_s) && last->size() < 2))
        return false;
    *last << last->takeLast().split(joint, Qt::SkipEmptyParts);
    return true;
}

// Whether the cells of a line are several children, rather than the parts of one child's name.
bool areRunning(const Table& table, const QStringList& names, bool joined) {
    const int width = widthOf(table);
    const auto hasComma = [](const QString& name) { return name.contains(u','); };
    const auto isWhole = [](const QString& name) { return name.trimmed().contains(u' '); };
    const auto isAddressed = [](const QString& name) { return name.endsWith(u'>'); };
    if (std::ranges::all_of(names, isAddressed))
        return true;
    if (filledRows(table) == 1)
        return width > 2 || (width == 2 && (joined || std::ranges::all_of(names, hasComma)));
    return width > 3 || (width == 3 && (joined || std::ranges::all_of(names, isWhole))) ||
           (width == 2 && filledRows(table) > 3 && std::ranges::all_of(names, isWhole));
}

// "Ava, Leo and Mia" is three pupils.
Sheet withRunningNamesTurned(const Sheet& sheet) {
    Table table = sheet.table;
    QStringList names;
    for (const QStringList& row : sheet.table) {
        if (row.size() > 1 && !row[1].startsWith(u' ') && filledRows(table) > 1)
            return sheet;
    }
    const bool joined = splitLastPair(table);
    for (const QStringList& row : std::as_const(table))
        names << row;
    const auto isName = [](const QString& cell) {
        // A mail program puts each address after its name.
        const QString name = cleaned(cell.section(u'<', 0, 0));
        return name.size() > 1 && looksLikeName(name) && !isCategory(cell);
    };
    if (!areRunning(table, names, joined) || !std::ranges::all_of(names, isName) ||
        findHeader(table).row >= 0)
        return sheet;
    // Its far end would have been cut off.
    if (widthOf(table) >= TableBuilder::mostColumns)
        refuse(Cause::NoNames);
    Sheet turned;
    for (qsizetype index = 0; index < table.size(); ++index) {
        for (const QString& name : std::as_const(table[index])) {
            turned.table << QStringList{name.trimmed()};
            turned.origins << sheet.origins[index];
        }
    }
    return turned;
}

void tidy(QString& text) {
    text.remove(QChar::ByteOrderMark).replace(u"\r\n"_s, u"\n"_s);
    for (const QChar lineEnd : QStringView(u"\r\v\f\u0085\u2028\u2029"))
        text.replace(lineEnd, u'\n');
    // Regular expressions match nothing in a string with half a surrogate pair.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
}

} // namespace

void forEachRow(QString text, const std::function<void(const QStringList&, qint64)>& take) {
    tidy(text);
    const QChar separator = chooseSeparator(text);
    qint64 number = 0;
    for (Splitter splitter(text, separator); !splitter.isDone();) {
        const QStringList cells = splitter.nextRow();
        ++number;
        if (splitter.openQuote() >= 0)
            refuseOpenQuote(number);
        if (std::ranges::any_of(cells, [](const QString& cell) { return !cell.trimmed().isEmpty(); }))
            take(cells, number);
    }
}

Sheet splitText(QString text) {
    tidy(text);
    const QChar separator = chooseSeparator(text);
    Splitter splitter(text, separator);
    Sheet sheet = splitter.read();
    if (splitter.openQuote() >= 0)
        refuseOpenQuote(QStringView(text).first(splitter.openQuote()).count(u'\n') + 1);
    if (separator == u',')
        rejoinNames(sheet.table);
    return sheet.tooLong ? sheet : withRunningNamesTurned(sheet);
}

} // namespace numberyard::roster
