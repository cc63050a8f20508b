#include "school/roster/columns.h"

#include "school/roster/cells.h"
#include "school/roster/classes.h"
#include "school/roster/headings.h"
#include "school/roster/listing.h"
#include "school/roster/people.h"
#include "school/roster/refusals.h"
#include "school/roster/sample.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// Whether one column has whole names of which the other has a part.
bool includes(const Sample& sample, int whole, int part) {
    return mostly(sample.rows(), [&](const QStringList& row) {
        const QStringList words = wordsOf(row.value(whole));
        return words.size() > 1 && words.contains(wordsOf(row.value(part)).value(0));
    });
}

// The filled columns of these kinds, in that order.
QList<int> columnsOf(const Header& header, const Sample& sample, std::initializer_list<Heading> kinds) {
    QList<int> found;
    for (const Heading kind : kinds) {
        if (const int column = header.first(kind); !sample.values(column).isEmpty())
            found << column;
    }
    return found;
}

// The "van der" that Dutch lists keep apart from the surname.
bool holdsParticles(const Sample& sample, int column) {
    static const QRegularExpression form(uR"(^(?:van|de[nr]?|te[nr]?|von|het|in|op)\b[a-z' ]*$)"_s);
    return mostly(sample.values(column), [](const QString& value) { return value.contains(form); });
}

// Where only half of the name has a known heading: the nearest column of names under an unknown one that is
// not somebody else's. Or -1.
int otherHalf(const QStringList& titles, const Header& header, const Sample& sample, int half) {
    for (const int column : {half + 1, half - 1, half + 2, half - 2}) {
        if (column >= 0 && header.headings.value(column, Heading::Other) == Heading::Unknown &&
            !isAboutAnother(titles.value(column)) && sample.holdsNames(column, false) &&
            !holdsParticles(sample, column) &&
            (sample.values(column).size() < 2 || distinct(sample.values(column)) > 1))
            return column;
    }
    return -1;
}

// A form that a parent fills in has a plain "First name" for them, and a "Child's name".
bool isParentsName(const QStringList& titles, const Sample& sample, int given, int whole) {
    return given >= 0 && isAboutPupil(titles.value(whole)) && !isAboutPupil(titles.value(given)) &&
           sample.holdsNames(whole, false) && !includes(sample, whole, given);
}

// "Apelido" is a surname in Portugal. In Brazil it is a nickname, which few have, beside a whole name.
bool holdsNicknames(const QStringList& titles, const Sample& sample, int column, int name) {
    return name >= 0 && keyOf(titles.value(column)) == u"apelido" &&
           std::ranges::any_of(sample.rows(),
                               [&](const QStringList& row) { return row.value(column).isEmpty(); }) &&
           mostly(sample.rows(), [&](const QStringList& row) {
               return row.value(column).isEmpty() || wordsOf(row.value(name)).size() > 2;
           });
}

void namesByHeading(const QStringList& titles, const Header& header, const Sample& sample, Columns& columns) {
    using enum Heading;
    QList<int> given = columnsOf(header, sample, {Given, LegalGiven});
    QList<int> family = columnsOf(header, sample, {Family, LegalFamily});
    const int name = columnsOf(header, sample, {Name}).value(0, -1);
    family.removeIf([&](int column) { return holdsNicknames(titles, sample, column, name); });
    const QList<int> whole = columnsOf(header, sample, {Name, FullName}).mid(0, 1);
    columns.guessed =
        isParentsName(titles, sample, given.value(0, -1), whole.value(0, -1)) && !family.isEmpty();
    if (name >= 0 && given.isEmpty() != family.isEmpty() &&
        !includes(sample, name, (given + family).constFirst())) {
        (given.isEmpty() ? given : family) << name;
    } else if (!whole.isEmpty() && (given.isEmpty() || family.isEmpty() || columns.guessed)) {
        given = whole;
        family.clear();
    }

    // The most formal column is the one sure to be filled, and the least formal wins where it is.
    const auto settle = [&](const QList<int>& choices) {
        if (choices.size() > 1)
            columns.preferred.insert(choices.constLast(), choices.constFirst());
        return choices.value(choices.size() - 1, -1);
    };
    columns.given = settle(columnsOf(header, sample, {PreferredGiven}) + given);
    if (!family.isEmpty() || whole.isEmpty())
        columns.family = settle(columnsOf(header, sample, {PreferredFamily}) + family);
    if (const int second = header.first(SecondFamily); second >= 0 && columns.family >= 0)
        columns.continued.insert(columns.family, second);
    // A lone "Nom" of single words may be the family name too.
    const int half = std::max(columns.given, columns.family);
    const bool single = !mostly(sample.values(half), [](const QString& each) { return each.contains(u' '); });
    const bool surnames = columns.given < 0 || (name >= 0 && mayBeFamilyName(titles.value(name)) && single);
    if (std::min(columns.given, columns.family) < 0 && half >= 0 && (whole.isEmpty() || surnames)) {
        const int other = otherHalf(titles, header, sample, half);
        columns.given = surnames ? other : half;
        columns.family = surnames ? half : other;
        columns.guessed = other >= 0 || header.headings[half] == Family;
    }
    if (columns.given < 0)
        std::swap(columns.given, columns.family);
}

bool familyComesFirst(const Sample& sample, int first) {
    const auto capitals = [](const QString& name) { return name.isUpper() && !name.isLower(); };
    const auto oneHanCharacter = [](const QString& name) {
        return name.size() == 1 && name.front().script() == QChar::Script_Han;
    };
    const auto typedWithComma = [&](const QStringList& row) {
        return row.size() == first + 2 && row.constLast().startsWith(u' ');
    };
    Table split = sample.rows();
    split.removeIf([&](const QStringList& row) { return row.size() < first + 2; });
    const QStringList names = sample.values(first);
    return mostly(split, typedWithComma) || mostly(names, oneHanCharacter) ||
           (mostly(names, capitals) && !mostly(sample.values(first + 1), capitals));
}

// What the headings leave open: "Name" over two columns, a heading that stands twice, or a surname's
// particle.
void lookBesideNames(const QStringList& titles, const Header& header, const Sample& sample,
                     Columns& columns) {
    const int next = columns.given + 1;
    const auto isWord = [](const QString& name) { return !name.contains(u' '); };
    if (columns.given >= 0 && columns.family < 0 && titles.value(next).isEmpty() &&
        sample.holdsNames(next, false) && mostly(sample.values(columns.given), isWord)) {
        columns.family = next;
        columns.guessed = true;
        if (familyComesFirst(sample, columns.given))
            std::swap(columns.given, columns.family);
    }
    columns.guessed = columns.guessed || titles.count(titles.value(columns.given)) > 1;
    if (columns.family > 0 && header.headings.value(columns.family - 1) == Heading::Unknown &&
        holdsParticles(sample, columns.family - 1))
        columns.preceded.insert(columns.family, columns.family - 1);
}

void namesByContent(const Header& header, const Sample& sample, bool loosely, Columns& columns) {
    const auto candidate = [&](int column) {
        return header.headings.value(column, Heading::Unknown) == Heading::Unknown &&
               sample.holdsNames(column, loosely);
    };
    int first = 0;
    while (first < sample.width() && !candidate(first))
        ++first;
    // "Dear parents" looks like a name until the rest of its sentence is seen.
    const auto runsOn = [&](const QStringList& row) {
        return row.value(first + 1).startsWith(u' ') && row.constLast().endsWith(u'.') &&
               !looksLikeName(cellAt(row, first + 1));
    };
    if (first == sample.width() || mostly(sample.rows(), runsOn))
        return;
    columns.given = first;
    columns.guessed = sample.width() > 1;
    const bool whole = mostly(sample.values(first), [](const QString& name) { return name.contains(u','); });
    const auto spaced = [&](const QStringList& row) { return row.value(first + 1).startsWith(u' '); };
    // A few of a typed list's names may be "Family, Given".
    const bool someSplit = sample.width() == first + 2 && std::ranges::any_of(sample.rows(), spaced) &&
                           mostly(sample.values(first + 1), looksLikeName);
    if (whole || !(candidate(first + 1) || someSplit))
        return;
    columns.family = first + 1;
    if (familyComesFirst(sample, first))
        std::swap(columns.given, columns.family);
}

// Headings in an unknown language still stand as words over a column of numbers, dates or addresses.
int unknownHeaderRow(const Table& table) {
    const Sample sample(table, -1);
    if (sample.rows().size() < 3)
        return -1;
    const QStringList top = sample.rows().constFirst();
    static const QRegularExpression coded(uR"(@|^\p{L}{0,2}\d|^\p{Latin}$)"_s);
    const auto isData = [](const QString& value) { return value.contains(coded) || !hasLetter(value); };
    const auto isWord = [](const QString& cell) {
        return cell.isEmpty() || cell == u"№" || cell == u"#" || looksLikeName(cleaned(cell));
    };
    for (int column = 0; column < top.size() && std::ranges::all_of(top, isWord); ++column) {
        const QStringList below = sample.values(column).mid(1);
        if (!top[column].isEmpty() && !top[column].contains(coded) && !isCategory(top[column]) &&
            below.size() > 1 && std::ranges::all_of(below, isData))
            return static_cast<int>(table.indexOf(top));
    }
    return -1;
}

int firstFilled(const Header& header, const Sample& sample, std::initializer_list<Heading> kinds) {
    int best = -1;
    qsizetype most = 0;
    for (const Heading kind : kinds) {
        for (int column = 0; column < header.headings.size(); ++column) {
            QStringList values = header.headings[column] == kind ? sample.values(column) : QStringList();
            values.removeIf(
                [](const QString& value) { return isPlaceholder(value) || value.contains(u'@'); });
            // A lesser kind wins only if the better one is mostly empty, or is just a count.
            const auto isCount = [](const QString& value) { return value.size() < 3 && !hasLetter(value); };
            const qsizetype worth = (3 * values.size()) - (2 * std::ranges::count_if(values, isCount));
            if (worth > 2 * most) {
                best = column;
                most = worth;
            }
        }
    }
    return best;
}

int roleColumn(const Table& table, const Header& header, const Sample& sample) {
    const auto isRole = [](const QString& value) { return roleOf(value) != Role::Unknown; };
    for (const Heading kind : {Heading::Role, Heading::Category, Heading::Status}) {
        for (int column = 0; column < header.headings.size(); ++column) {
            const auto hasRole = [&](const QStringList& row) { return isRole(row.value(column)); };
            if (header.headings[column] == kind && std::ranges::any_of(table.mid(header.row + 1), hasRole))
                return column;
        }
    }
    // Under an unknown heading it must name pupils too, or it may be each child's teacher or contact.
    const auto isPupil = [](const QString& value) {
        return !value.contains(u' ') && !value.contains(u'@') && roleOf(value) == Role::Pupil;
    };
    for (int column = 1; column < sample.width(); ++column) {
        const QStringList values = sample.values(column);
        if (distinct(values) <= 5 && mostly(values, isRole) && std::ranges::any_of(values, isPupil))
            return column;
    }
    return -1;
}

bool isLog(const QStringList& titles, const Header& header, const Sample& sample) {
    const auto isTime = [](const QString& value) { return value.contains(u':'); };
    for (int column = 0; column < sample.width(); ++column) {
        const QStringList values = sample.values(column);
        if (2 * values.size() > sample.rows().size() && mostly(values, isJoinOrLeave))
            return true;
        // Over dates alone, "Joined" is when each came to the school.
        if (isJoinOrLeave(titles.value(column)) && mostly(values, isTime))
            return true;
    }
    return header.first(Heading::JoinOrLeave) >= 0;
}

// In a list of pupils, many rows share a teacher.
bool listsStaff(const Header& header, const Sample& sample) {
    const QStringList numbers = sample.values(header.first(Heading::AboutStaff));
    return !numbers.isEmpty() && distinct(numbers) == sample.rows().size() &&
           header.first(Heading::PupilId) < 0;
}

// Saving in an encoding that lacks a letter leaves a question mark for it, and reading in the wrong one
// leaves a sign inside a word.
void refuseIfLettersAreLost(const Table& table, const Columns& columns) {
    static const QRegularExpression lost(
        uR"(\x{fffd}|^\?[? ]*\?$|\p{L}\?+\p{L}|[a-z][‚ƒ†‡ˆ‰˜Ž\x{80}-\x{84}\x{86}-\x{9f}]|[a-z]§|[A-Za-z][•Ÿ„³¹±¿¼¾¶][a-z])"_s);
    for (const QStringList& row : table.mid(columns.headerRow + 1)) {
        for (const int column : {columns.given, columns.family}) {
            if (row.value(column).contains(lost) && !isRemark(row.value(column)))
                refuseLostLetters(cellAt(row, column));
        }
    }
}

} // namespace

Columns guessColumns(const Table& table) {
    const Header header = findHeader(table);
    Columns columns;
    columns.headerRow = header.row >= 0 ? header.row : unknownHeaderRow(table);
    if (filledRows(table.mid(columns.headerRow + 1)) > mostRows)
        refuse(Cause::TooManyRows);

    const Sample sample(table, columns.headerRow);
    if (std::ranges::any_of(header.headings, namesPupil)) {
        namesByHeading(table[header.row], header, sample, columns);
        lookBesideNames(table[header.row], header, sample, columns);
    } else {
        namesByContent(header, sample, false, columns);
        if (columns.given < 0)
            namesByContent(header, sample, true, columns);
    }
    columns.id = firstFilled(header, sample, {Heading::PupilId, Heading::Id});
    columns.className = firstFilled(header, sample, {Heading::Class, Heading::Group});
    addYearToClass(header, Sample(table, columns.headerRow, mostRows), columns);
    columns.looseClass = header.headings.value(columns.className) == Heading::Group;
    columns.log = isLog(table.value(header.row), header, sample);

    refuseIfLettersAreLost(table, columns.given < 0 ? Columns{.given = 0} : columns);
    const QList<Row> rows = listingOf({{{table, QList<Origin>(table.size())}}}, columns).rows;
    if (std::ranges::none_of(rows, &Row::namesSomeone))
        refuse(Cause::NoNames);
    columns.staff = listsStaff(header, sample);
    columns.role = roleColumn(table, header, sample);
    const Heading role = header.headings.value(columns.role);
    columns.looseRole = role == Heading::Category || role == Heading::Status;
    return columns;
}

QStringList columnTitles(const Table& table, const Columns& columns) {
    const Sample sample(table, columns.headerRow);
    const QStringList headings = table.value(columns.headerRow);
    QStringList titles;
    const int width = widthOf(table);
    for (int column = 0; column < width; ++column) {
        const QString heading = cellAt(headings, column);
        titles << (heading.isEmpty() ? sample.values(column).value(0) : heading);
    }
    return titles;
}

} // namespace numberyard::roster
