#include "school/roster/bundle.h"

#include "school/roster/cells.h"
#include "school/roster/encoding.h"
#include "school/roster/headings.h"
#include "school/roster/people.h"
#include "school/roster/sample.h"
#include "school/roster/text.h"
#include "school/roster/zip.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace numberyard::roster {
namespace {

// In any folder. `names` has | between them.
QString memberNamed(const Zip& zip, const QString& names) {
    const QStringList members = zip.names();
    for (const QString& name : names.split(u'|')) {
        const auto found =
            std::ranges::find(members, name, [](const QString& path) { return path.section(u'/', -1); });
        if (found != members.end())
            return *found;
    }
    return {};
}

// Of the first of these headings that the table has, or -1.
qsizetype columnNamed(const Table& table, const QString& headings) {
    QStringList keys = table.value(0);
    std::ranges::transform(keys, keys.begin(), keyOf);
    for (const QString& heading : headings.split(u'|')) {
        if (keys.contains(heading))
            return keys.indexOf(heading);
    }
    return -1;
}

// Calls `take` with the cells under `headings`, for each row that is still in force. These tables have a
// row for each lesson of each pupil, so they are split in runs that keep within the limit on rows.
void forEachRow(Zip& zip, const QString& names, const QString& encoding, const QStringList& headings,
                const std::function<void(const QStringList&)>& take) {
    const QStringList lines = decoded(zip.unpack(memberNamed(zip, names)), encoding).text.split(u'\n');
    if (lines.size() > 40 * mostRows)
        refuse(Cause::TooManyRows);
    for (qsizetype start = 1; start < lines.size(); start += mostRows) {
        const Table table = splitText(lines.first() + u'\n' + lines.mid(start, mostRows).join(u'\n')).table;
        QList<qsizetype> columns;
        for (const QString& heading : headings)
            columns << columnNamed(table, heading);
        for (const QStringList& row : table.mid(1)) {
            QStringList cells;
            for (const qsizetype column : std::as_const(columns))
                cells << cellAt(row, column);
            if (!cells.first().isEmpty() && !row.contains(u"tobedeleted"_s))
                take(cells);
        }
    }
}

// By each person's id.
struct Links {
    QHash<QString, QString> roles;
    QHash<QString, QString> classes;
    // Every pupil has a role, so one who has none is a parent.
    bool rolesAreComplete = false;
};

Links linksIn(Zip& zip, const QString& encoding) {
    const QString person = u"usersourcedid|studentid|sisid"_s;
    Links links;
    const auto noteRole = [&](const QStringList& cells) {
        if (!cells[1].isEmpty() && roleOf(links.roles.value(cells[0])) != Role::Pupil)
            links.roles[cells[0]] = cells[1];
    };
    forEachRow(zip, u"roles.csv"_s, encoding, {person, u"role"_s}, noteRole);
    links.rolesAreComplete = !links.roles.isEmpty();

    QHash<QString, QString> titles;
    QHash<QString, QString> codes;
    QHash<QString, int> uses;
    QSet<QString> homerooms;
    forEachRow(zip, u"classes.csv|sections.csv|section.csv"_s, encoding,
               {u"sourcedid|sectionid|sisid"_s, u"title|name|sectionname"_s, u"classtype|subject"_s,
                u"classcode|sectionnumber"_s},
               [&](const QStringList& cells) {
                   titles[cells[0]] = cells[1];
                   codes[cells[0]] = cells[3].isEmpty() ? cells[0] : cells[3];
                   ++uses[cells[1]];
                   if (cells[2].contains(u"homeroom", Qt::CaseInsensitive))
                       homerooms << cells[0];
               });
    // Every class may be called "Homeroom".
    for (auto title = titles.begin(); title != titles.end(); ++title) {
        if (uses[*title] > 1)
            *title = (*title + u' ' + codes[title.key()]).trimmed();
    }
    forEachRow(
        zip, u"enrollments.csv|studentenrollment.csv"_s, encoding,
        {person, u"role"_s, u"classsourcedid|sectionid|sectionsisid"_s}, [&](const QStringList& cells) {
            if (!links.rolesAreComplete)
                noteRole(cells);
            if (!links.classes.contains(cells[0]) || homerooms.contains(cells[2]))
                links.classes[cells[0]] = titles.value(cells[2]).isEmpty() ? cells[2] : titles[cells[2]];
        });
    return links;
}

void addColumn(Table& table, const QString& heading, const QHash<QString, QString>& values,
               const QString& missing) {
    const qsizetype id = columnNamed(table, u"sourcedid|studentid|sisid"_s);
    if (values.isEmpty() || id < 0 || findHeader(table).first(headingOf(heading)) >= 0)
        return;
    const int width = widthOf(table);
    for (QStringList& row : table) {
        const QString value = &row == &table.first() ? heading : values.value(cellAt(row, id), missing);
        if (!row.isEmpty() && !value.isEmpty()) {
            row.resize(width);
            row << value;
        }
    }
}

} // namespace

std::optional<Source> readBundle(Zip& zip, const QString& encoding) {
    const QString people = memberNamed(zip, u"users.csv|students.csv|student.csv"_s);
    if (people.isEmpty())
        return std::nullopt;
    const Decoded read = decoded(zip.unpack(people), encoding);
    Source source = readPasted(read.text);
    source.encoding = read.encoding;
    const Links links = linksIn(zip, encoding);
    Table& table = source.sheets.first().table;
    addColumn(table, u"Role"_s, links.roles, links.rolesAreComplete ? u"relative"_s : QString());
    addColumn(table, u"Class"_s, links.classes, {});
    return source;
}

} // namespace numberyard::roster
