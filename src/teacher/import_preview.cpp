#include "teacher/import_preview.h"

#include "records/register_facts.h"
#include "school/roster/listing_words.h"
#include "teacher/teacher_context.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

using roster::Omission;

Row previewRow(const QString& key, const roster::Entry& entry, const QString& className, const Cell& outcome,
               bool taken) {
    const Tone tone = taken ? Tone::Plain : Tone::Quiet;
    return {key,
            {{.text = entry.given, .tone = tone},
             {.text = entry.family, .tone = tone},
             {.text = className, .tone = tone},
             outcome,
             {taken ? Words::tr("Leave out") : Words::tr("Bring back")}}};
}

QString guessText(const QString& takenFor, const QString& formerClass) {
    return takenFor.isEmpty() ? Words::tr("Tap if it is the child who was in %1").arg(formerClass)
                              : Words::tr("Going by the name. Tap if it is another child");
}

} // namespace

QString ImportPreview::keyOf(const roster::Row& row, qsizetype index) {
    return row.omission == Omission::OtherSheet ? row.sheet + u'!' : QString::number(index);
}

QString ImportPreview::summaryOf(const Reading& reading) {
    const Enrolment& enrolment = reading.enrolment;
    const qsizetype leaving = reading.leavers.size();
    QStringList parts;
    const auto add = [&](const QString& words, qsizetype count) {
        if (count > 0)
            parts << words.arg(count);
    };
    add(Words::tr("Classes: %1"), enrolment.classIds.size() > 1 ? enrolment.classIds.size() : 0);
    add(Words::tr("Joining: %1"), enrolment.added);
    add(Words::tr("Moving: %1"), enrolment.moves.size());
    add(Words::tr("Leaving: %1"), leaving);
    add(Words::tr("Not on the list: %1"), reading.missing.size() - leaving);
    add(Words::tr("Rows left out: %1"),
        std::ranges::count_if(reading.listing.rows, [](const roster::Row& row) {
            return !row.isPupil() && row.omission != Omission::Heading;
        }));
    add(Words::tr("Already here: %1"), reading.pupils.size() - enrolment.added - enrolment.moves.size());
    return parts.join(u" · "_s);
}

QString ImportPreview::headingOf(Section section) {
    switch (section) {
    case Section::Joining: return Words::tr("Joining");
    case Section::Moving: return Words::tr("Moving");
    case Section::Unlisted: return Words::tr("Not on the list");
    case Section::LeftOut: return Words::tr("Left out");
    case Section::Known: break;
    }
    return Words::tr("Already here");
}

Table ImportPreview::tableOf(const Reading& reading) {
    Sections sections{{Section::Unlisted, unlistedRows(reading)},
                      {Section::LeftOut, omittedRows(reading.listing)}};
    addPupils(reading, sections);
    Table table{.columns = {{u"given"_s, Words::tr("Given name")},
                            {u"family"_s, Words::tr("Family name")},
                            {u"class"_s, Words::tr("Class")},
                            {u"outcome"_s, Words::tr("What happens")},
                            {toggleColumn, {}, Column::Kind::Action}}};
    for (const auto& [section, rows] : sections) {
        if (!rows.isEmpty())
            table.rows << Row::heading(headingOf(section)) << rows;
    }
    return table;
}

void ImportPreview::addPupils(const Reading& reading, Sections& sections) {
    // By name and class: those who join, with no text, and where those who move come from.
    QHash<std::pair<QString, QString>, QStringList> changes;
    for (const auto& [name, from, to] : reading.enrolment.moves)
        changes[{name, classKey(to)}] << Words::tr("Comes from %1").arg(from);
    for (const auto& [name, className] : reading.enrolment.joiners)
        changes[{name, classKey(className)}] << QString();
    qsizetype taken = 0;
    for (qsizetype index = 0; index < reading.listing.rows.size(); ++index) {
        const roster::Row& row = reading.listing.rows[index];
        if ((!reading.part.isEmpty() && row.entry.className != reading.part) ||
            (row.omission && !row.isPupil()))
            continue;
        const QString key = QString::number(index);
        if (!row.isPupil()) {
            sections[m_places.value(index, Section::LeftOut)] << previewRow(
                key, row.entry, {},
                {.text = Words::tr("Left out by you"), .tone = Tone::Fair, .icon = u"cross"_s}, false);
            continue;
        }
        const bool byName = reading.likely.contains(taken);
        const auto& [pupil, className, takenFor] = reading.pupils[taken++];
        QStringList& waiting = changes[{pupil.fullName(), classKey(className)}];
        Section section = Section::Known;
        Cell outcome{.text = Words::tr("No change"), .tone = Tone::Quiet};
        if (!waiting.isEmpty()) {
            const QString move = waiting.takeFirst();
            section = move.isEmpty() ? Section::Joining : Section::Moving;
            outcome = move.isEmpty() ? Cell{.text = Words::tr("New"), .tone = Tone::Good, .icon = u"plus"_s}
                                     : Cell{.text = move, .tone = Tone::Fair, .icon = u"swap"_s};
        }
        if (byName) {
            section = Section::Moving;
            outcome.note = guessText(takenFor, reading.likely[taken - 1].className);
        }
        // One row that has been brought back stays where it was, too.
        if (row.omission && row.omission != Omission::OtherSheet)
            continue;
        m_places[index] = section;
        sections[section] << previewRow(key, row.entry, className, outcome, true);
    }
}

QList<Row> ImportPreview::unlistedRows(const Reading& reading) {
    QSet<QString> leaving;
    for (const Enrolment::Leaver& each : reading.leavers)
        leaving << each.id;
    QList<Row> rows;
    for (const Enrolment::Leaver& each : reading.missing) {
        const bool leaves = leaving.contains(each.id);
        rows << Row{
            unlistedPrefix + each.id,
            {{each.name},
             {},
             {each.className},
             leaves ? Cell{.text = Words::tr("Leaves the school"), .tone = Tone::Poor, .icon = u"minus"_s}
                    : Cell{.text = Words::tr("Stays in the class"), .tone = Tone::Quiet},
             {leaves ? Words::tr("Keep") : Words::tr("Has left")}}};
    }
    return rows;
}

// Those that are likeliest to be a child come first.
QList<Row> ImportPreview::omittedRows(const roster::Listing& listing) {
    // A row that names nobody may be a whole paragraph.
    constexpr qsizetype longest = 60;
    QHash<QString, int> sheets;
    for (const roster::Row& row : listing.rows)
        sheets[row.sheet] += static_cast<int>(row.omission == Omission::OtherSheet);
    std::multimap<Omission, Row> rows;
    for (qsizetype index = 0; index < listing.rows.size(); ++index) {
        const roster::Row& row = listing.rows[index];
        if (!row.omission || (row.omission == Omission::OtherSheet && !sheets.contains(row.sheet)))
            continue;
        roster::Entry entry = row.entry;
        if (row.omission == Omission::OtherSheet) {
            entry = {};
            entry.given = row.sheet + u": "_s + Words::tr("%n pupil(s)", nullptr, sheets.take(row.sheet));
        } else if (!row.namesSomeone() && !row.isPupil()) {
            entry = {};
            entry.given = row.text.size() > longest ? row.text.left(longest - 1) + u'…' : row.text;
        }
        const Cell outcome =
            row.isPupil() ? Cell{.text = Words::tr("Brought back"), .tone = Tone::Good, .icon = u"check"_s}
                          : Cell{.text = roster::reasonFor(*row.omission), .tone = Tone::Quiet};
        rows.emplace(*row.omission,
                     previewRow(keyOf(row, index), entry, entry.className, outcome, row.isPupil()));
    }
    QList<Row> sorted;
    for (const auto& [omission, row] : rows)
        sorted << row;
    return sorted;
}

} // namespace numberyard::teacher
