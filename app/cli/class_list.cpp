#include "app/cli/class_list.h"

#include "base/snapshot.h"
#include "school/roster/encoding.h"
#include "school/roster/listing_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

// By its heading or its number; "none" is -1.
void chooseColumn(const Arguments& arguments, const QString& option, const QStringList& titles, int& column) {
    if (!arguments.has(option))
        return;
    const QString wanted = arguments.text(option).simplified();
    const auto named = std::ranges::find_if(
        titles, [&](const QString& title) { return title.compare(wanted, Qt::CaseInsensitive) == 0; });
    column = named == titles.end() ? wanted.toInt() - 1 : static_cast<int>(named - titles.begin());
    if ((column < 0 || column >= titles.size()) && wanted != u"none")
        throw BadInput(u"--%1 must be a column's number, or one of: %2."_s.arg(option, titles.join(u", "_s)));
}

QString encodingIn(const Arguments& arguments) {
    const QString name = arguments.text(u"encoding"_s);
    if (arguments.has(u"encoding"_s) && !roster::encodings().contains(name, Qt::CaseInsensitive))
        throw BadInput(u"--encoding must be one of %1."_s.arg(roster::encodings().join(u", "_s)));
    return name;
}

void bringBack(roster::Listing& listing, const QString& wanted) {
    bool found = fromName<roster::Omission>(wanted.toStdString()).has_value();
    for (roster::Row& row : listing.rows) {
        if (row.label != wanted && !(row.omission && snapshot::textOf(*row.omission) == wanted))
            continue;
        found = true;
        row.overruled = row.omission.has_value();
    }
    if (!found)
        throw BadInput(u"--keep takes the list's row numbers, or %1; not \"%2\"."_s.arg(
            Arguments::choices<roster::Omission>(), wanted));
}

QString lineFor(const roster::Row& row) {
    constexpr qsizetype longest = 80;
    return u"Row %1 is left out (%2): %3"_s.arg(
        row.label, roster::reasonFor(row.omission.value_or(roster::Omission::NoName)).toLower(),
        row.namesSomeone() ? row.entry.fullName() : row.text.left(longest));
}

} // namespace

QList<QCommandLineOption> listOptions() {
    return {
        {u"keep"_s, u"Bring back rows that are left out, by number or by reason: 7,12,hidden"_s, u"ROWS"_s},
        {u"given"_s, u"The column of given or whole names, by heading or number"_s, u"COLUMN"_s},
        {u"family"_s, u"The column of family names, or none"_s, u"COLUMN"_s},
        {u"classes"_s, u"The column of classes, or none"_s, u"COLUMN"_s},
        {u"encoding"_s, u"For a text that is not Unicode, such as windows-1250"_s, u"NAME"_s}};
}

ClassList::ClassList(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name the class list: a CSV, text, .xlsx or .ods file."_s);
    try {
        roster::Source source =
            roster::readBytes(roster::bytesOf(arguments.subject()), encodingIn(arguments));
        roster::Columns columns = roster::guessColumns(source.table());
        const QStringList titles = roster::columnTitles(source.table(), columns);
        chooseColumn(arguments, u"given"_s, titles, columns.given);
        chooseColumn(arguments, u"family"_s, titles, columns.family);
        chooseColumn(arguments, u"classes"_s, titles, columns.className);
        listing = roster::listingOf(source, columns);
        // What the user has chosen is no longer a guess.
        columns.guessed = columns.guessed && !arguments.has(u"given"_s);
        if (arguments.has(u"encoding"_s))
            source.encoding.clear();
        doubts = roster::doubtsAbout(source, columns);
    } catch (const roster::Refusal& refusal) {
        throw BadInput(refusal.text());
    }
    for (const QString& wanted : arguments.text(u"keep"_s).split(u',', Qt::SkipEmptyParts))
        bringBack(listing, wanted.trimmed());
}

QList<roster::Entry> ClassList::pupils() const {
    if (listing.pupils().isEmpty())
        throw BadInput(roster::whyNobody(listing) + u" roster preview --left-out lists its rows."_s);
    return listing.pupils();
}

QStringList ClassList::notes() const {
    return doubts + leftOut().text.split(u'\n', Qt::SkipEmptyParts);
}

Output ClassList::leftOut() const {
    QStringList lines;
    QJsonArray json;
    for (const roster::Row& row : listing.rows) {
        if (row.isPupil() || !row.omission)
            continue;
        lines << lineFor(row);
        json << QJsonObject{
            {u"row"_s, row.label}, {u"reason"_s, snapshot::textOf(*row.omission)}, {u"text"_s, row.text}};
    }
    return {lines.join(u'\n'), json};
}

} // namespace numberyard::cli
