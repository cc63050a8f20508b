#include "records/journal.h"

#include "records/baseline.h"
#include "records/binding.h"
#include "records/names.h"

#include <QJsonArray>

#include <tuple>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr auto eventColumns =
    "SELECT position, run, sequence, time, lead, type, version, subject, former_row, "
    "CAST(coalesce(events.body, register.body) AS BLOB), checksum "_L1;
constexpr auto allEvents = "FROM events LEFT JOIN register USING (position) WHERE "_L1;

bool isInRange(const JournalEvent& event) {
    return event.stamp.sequence > 0 && event.stamp.sequence < latestTime && event.stamp.time >= 0 &&
           event.stamp.time <= latestTime && std::abs(event.lead) <= latestTime;
}

Run runIn(const Connection::Row& row) {
    const auto number = [&row](int column) {
        return std::clamp<qint64>(row.value(column).toLongLong(), 0, latestTime);
    };
    return {row.value(0).toLongLong(),
            row.value(1).toString(),
            row.value(2).toString(),
            number(3),
            number(4),
            number(5),
            number(6),
            number(7)};
}

} // namespace

bool Journal::erase(const QList<Erased>& erased) {
    QStringList subjects;
    for (const auto& [subject, round] : erased) {
        const bool shared = subject == schoolSubject || subject == deviceSubject;
        if (shared || subject.isEmpty() ||
            m_file.run(u"INSERT INTO erased VALUES (?, ?) ON CONFLICT DO NOTHING"_s,
                       {subject, notNull(round)}) == 0)
            continue;
        subjects << subject;
        if (round.isEmpty()) {
            noteName(subject);
            removeAllOf(subject);
        } else {
            remove(u"subject = ? AND type IN ('round', 'answer') AND instr(body, ?) > 0"_s,
                   {subject, quoted(round)});
            removeSavesNaming(round);
        }
    }
    if (subjects.isEmpty())
        return false;
    m_erased.clear();
    rewriteRegister();
    revise(subjects);
    return true;
}

void Journal::forget(const QStringList& subjects) {
    for (const QString& subject : subjects) {
        // Or this file would tell others that it has no gap there.
        m_file.run(u"UPDATE runs SET through = min(through, (SELECT min(sequence) - 1 FROM events "
                   "INDEXED BY events_by_subject WHERE subject = ? AND run = runs.id)) "
                   "WHERE id IN (SELECT run FROM events WHERE subject = ?)"_s,
                   {subject, subject});
        removeAllOf(subject);
    }
    rewriteRegister();
    revise();
}

void Journal::removeAllOf(const QString& subject) {
    remove(u"subject = ?"_s, {subject});
    m_file.run(u"DELETE FROM shelves WHERE subject = ?"_s, {subject});
    baselines::drop(*this, subject);
    removeSavesNaming(subject);
}

// A team race that another child left paused holds every lane's answers.
void Journal::removeSavesNaming(const QString& id) {
    m_file.run(u"DELETE FROM shelves WHERE shelf = 'saves' AND instr(body, ?) > 0"_s, {quoted(id)});
}

void Journal::remove(const QString& condition, const QVariantList& values) {
    if (m_firstAdded > 0)
        m_intake.answers -=
            m_file
                .value(u"SELECT count(*) FROM events WHERE type = 'answer' AND +position >= ? AND "_s +
                           condition,
                       QVariantList{m_firstAdded} + values)
                .toInt();
    m_file.run(
        u"DELETE FROM register WHERE position IN (SELECT position FROM events WHERE %1)"_s.arg(condition),
        values);
    m_file.run(u"DELETE FROM events WHERE "_s + condition, values);
}

void Journal::noteName(const QString& subject) {
    QList<HeldEvent> found = events(u"subject = ? AND type IN ('enrolment', 'edit')"_s, {subject});
    std::ranges::sort(found, {}, [](const HeldEvent& event) {
        return std::pair(event.type != types::enrolment, event.stamp.time);
    });
    if (found.isEmpty() || found.first().type != types::enrolment)
        return;
    QJsonObject naming = found.first().json();
    for (const HeldEvent& event : std::as_const(found)) {
        if (const QJsonObject body = event.json(); body["field"_L1] == "name"_L1)
            naming = body["value"_L1].toObject();
    }
    m_intake.erasedNames << fullNameIn(naming);
    setSetting(u"erasedSince"_s, true);
}

// When SQLite moves rows between pages it can leave stale copies in the gaps, which secure_delete does not
// reach. Emptying a table wipes all its pages, and this small one holds every name.
void Journal::rewriteRegister() {
    if (!m_file.isFile())
        return;
    QList<QVariantList> rows;
    m_file.run(u"SELECT position, CAST(body AS BLOB) FROM register"_s, {},
               [&](const Connection::Row& row) { rows << QVariantList{row.value(0), row.value(1)}; });
    m_file.run(u"DELETE FROM register"_s);
    for (const QVariantList& row : std::as_const(rows))
        m_file.run(u"INSERT INTO register VALUES (?, CAST(? AS TEXT))"_s, row);
}

void Journal::revise() {
    // A baseline cannot be folded again here.
    m_file.run(u"DELETE FROM checkpoints WHERE name NOT LIKE 'baseline/%'"_s);
    setSetting(u"revision"_s, revision() + 1);
}

void Journal::revise(const QStringList& subjects) {
    const QSet<QString> gone(subjects.cbegin(), subjects.cend());
    for (const QString& name :
         m_file.column(u"SELECT name FROM checkpoints WHERE name NOT LIKE 'baseline/%'"_s)) {
        const QStringList named = name.section(u'/', 1).split(u' ', Qt::SkipEmptyParts);
        if (named.isEmpty() ||
            std::ranges::any_of(named, [&](const QString& id) { return gone.contains(id); }))
            m_file.run(u"DELETE FROM checkpoints WHERE name = ?"_s, {name});
    }
    setSetting(u"revision"_s, revision() + 1);
}

void Journal::read(const QString& sql, const QVariantList& values, QList<HeldEvent>& found,
                   bool strict) const {
    m_file.run(eventColumns + sql, values, [&](const Connection::Row& row) {
        const auto number = [&row](int column) { return row.value(column).toLongLong(); };
        const auto text = [&row](int column) { return row.value(column).toString(); };
        HeldEvent event{{{number(1), number(2), number(3)},
                         number(4),
                         text(5),
                         row.value(6).toInt(),
                         text(7),
                         text(8),
                         row.value(9).toByteArray()},
                        number(0)};
        if (event.checksum() == number(10) && isInRange(event))
            found << std::move(event);
        else if (strict)
            throw FileError(FileError::Kind::Damaged, m_file.path(), u"an event has been changed"_s);
    });
}

QList<HeldEvent> Journal::events(const QString& condition, const QVariantList& values) const {
    QList<HeldEvent> found;
    read(allEvents + condition, values, found, true);
    return found;
}

QList<HeldEvent> Journal::registerEvents(qint64 after) const {
    QList<HeldEvent> found;
    read(u"FROM register LEFT JOIN events USING (position) WHERE position > ? ORDER BY position"_s, {after},
         found, true);
    return found;
}

void Journal::salvage(const QString& condition, const QVariantList& values, QList<HeldEvent>& found) const {
    read(allEvents + condition, values, found, false);
}

QList<Run> Journal::runs(const QString& condition, const QVariantList& values) const {
    QList<Run> found;
    m_file.run(u"SELECT * FROM runs "_s + condition, values,
               [&](const Connection::Row& row) { found << runIn(row); });
    return found;
}

std::map<qint64, Run> Journal::runsOf(const Batch& batch) const {
    QSet<qint64> ids;
    for (const Run& each : batch.runs)
        ids << each.id;
    for (const JournalEvent& event : batch.events)
        ids << event.stamp.run;
    std::map<qint64, Run> found;
    m_file.runFor(u"SELECT * FROM runs WHERE id IN (%1)"_s, rowsOf(ids), [&](const Connection::Row& row) {
        const Run known = runIn(row);
        found[known.id] = known;
    });
    return found;
}

std::optional<Run> Journal::run(qint64 id) const {
    const QList<Run> found = runs(u"WHERE id = ?"_s, {id});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

qint64 Journal::lastPosition() const {
    return m_file
        .value(m_file.isFile() ? u"SELECT seq FROM sqlite_sequence"_s : u"SELECT max(position) FROM events"_s)
        .toLongLong();
}

QList<Erased> Journal::erased() const {
    QList<Erased> found;
    m_file.run(u"SELECT subject, round FROM erased"_s, {}, [&](const Connection::Row& row) {
        found << Erased{row.value(0).toString(), row.value(1).toString()};
    });
    return found;
}

bool Journal::hasErased(const QString& subject) const {
    return m_file.value(u"SELECT 1 FROM erased WHERE subject = ? AND round = ''"_s, {subject}).isValid();
}

Timeline Journal::timeline() const {
    Timeline timeline;
    m_file.run(u"SELECT run, begins, through, time FROM doubts"_s, {}, [&](const Connection::Row& row) {
        const auto number = [&row](int column) { return row.value(column).toLongLong(); };
        timeline.doubt(number(0), {number(1), number(2), number(3)});
    });
    return timeline;
}

bool Journal::hasUnknownEvents() const {
    bool unknown = false;
    m_file.run(u"SELECT type, version FROM kinds"_s, {}, [&](const Connection::Row& row) {
        unknown = unknown || !types::isKnown(row.value(0).toString(), row.value(1).toInt());
    });
    return unknown;
}

qint64 Journal::revision() const {
    return setting(u"revision"_s).toLongLong();
}

QString Journal::fileToken() const {
    return setting(u"file"_s).toString();
}

QVariant Journal::setting(const QString& name) const {
    return m_file.value(u"SELECT value FROM settings WHERE name = ?"_s, {name});
}

void Journal::setSetting(const QString& name, const QVariant& value) {
    if (value.isValid())
        m_file.run(
            u"INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"_s,
            {name, value});
    else
        m_file.run(u"DELETE FROM settings WHERE name = ?"_s, {name});
}

} // namespace numberyard
