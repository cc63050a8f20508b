#include "records/journal.h"

#include "records/baseline.h"
#include "records/names.h"

#include <QJsonArray>

#include <tuple>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr auto eventColumns =
    "SELECT position, run, sequence, time, lead, type, version, subject, former_row, "
    "CAST(ifnull(events.body, register.body) AS BLOB), checksum "_L1;
constexpr auto allEvents = "FROM events LEFT JOIN register USING (position) WHERE "_L1;

// A null QString would be bound as NULL.
QString notNull(const QString& text) {
    return text.isNull() ? u""_s : text;
}

QString quoted(const QString& id) {
    return u'"' + id + u'"';
}

// Two files of format 2 can tell one row differently. Every device keeps the same one of the tellings: the
// one that guesses least about whose it is, and then the earliest.
auto rankOf(const JournalEvent& event) {
    return std::tuple(event.json()["guess"_L1].toInteger(), event.stamp.time, event.subject, event.body);
}

bool isInRange(const JournalEvent& event) {
    return event.stamp.sequence > 0 && event.stamp.sequence < latestTime && event.stamp.time >= 0 &&
           event.stamp.time <= latestTime && std::abs(event.lead) <= latestTime;
}

void advance(Run& run, const JournalEvent& event) {
    const Stamp& stamp = event.stamp;
    if (stamp.sequence == std::max(run.through + 1, run.begins))
        run.through = stamp.sequence;
    if (stamp.sequence >= run.highest && event.formerRow.isEmpty())
        run.clock = stamp.time - event.lead;
    run.highest = std::max(run.highest, stamp.sequence);
    run.time = std::max(run.time, stamp.time);
}

} // namespace

void Journal::take(const Batch& batch) {
    m_erased.clear();
    std::map<qint64, Run> touched;
    const auto runOf = [&](qint64 id) -> Run& {
        const auto known = touched.find(id);
        return known != touched.end() ? known->second : touched[id] = run(id).value_or(Run{id});
    };
    for (const Run& told : batch.runs) {
        Run& own = runOf(told.id);
        // Or it was salvaged without its particulars.
        if (own.device.isEmpty())
            std::tie(own.school, own.device, own.begins) = std::tie(told.school, told.device, told.begins);
        own.through = std::max(own.through, told.through);
        own.highest = std::max(own.highest, own.through);
    }
    QSet<std::pair<QString, int>> kinds;
    for (const JournalEvent& event : batch.events) {
        Run& own = runOf(event.stamp.run);
        advance(own, event);
        if (isErased(event) || !add(event))
            continue;
        kinds << std::pair(event.type, event.version);
        if (event.formerRow.isEmpty())
            m_intake.devices << own.device;
        actOn(event);
    }
    for (const auto& [type, version] : std::as_const(kinds))
        m_file.run(u"INSERT OR IGNORE INTO kinds VALUES (?, ?)"_s, {type, version});
    for (const auto& [id, own] : touched)
        m_file.run(u"REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?)"_s,
                   {id, notNull(own.school), notNull(own.device), own.begins, own.through, own.highest,
                    own.time, own.clock});
}

bool Journal::isErased(const JournalEvent& event) {
    auto rounds = m_erased.find(event.subject);
    if (rounds == m_erased.end())
        rounds = m_erased.insert(
            event.subject, m_file.column(u"SELECT round FROM erased WHERE subject = ?"_s, {event.subject}));
    return std::ranges::any_of(*rounds, [&](const QString& round) {
        return round.isEmpty() || ((event.type == types::answer || event.type == types::round) &&
                                   event.body.contains(quoted(round).toUtf8()));
    });
}

bool Journal::wants(const JournalEvent& event) const {
    const QList<HeldEvent> held = events(u"former_row = ?"_s, {event.formerRow});
    return held.isEmpty() ? !hasErased(event.subject) : rankOf(event) < rankOf(held.first());
}

bool Journal::add(const JournalEvent& event) {
    const bool play = types::isPlay(event.type);
    const auto insert = [&] {
        return m_file.run(u"INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, "
                          "CAST(? AS TEXT), ?)"_s,
                          {event.stamp.run, event.stamp.sequence, event.stamp.time, event.lead,
                           notNull(event.type), event.version, notNull(event.subject),
                           event.formerRow.isEmpty() ? QVariant() : event.formerRow,
                           play ? event.body : QVariant(), event.checksum()}) > 0;
    };
    if (m_firstAdded == 0)
        m_firstAdded = lastPosition() + 1;
    const int answers = m_intake.answers;
    if (insert()) {
        m_intake.answers += event.type == types::answer ? 1 : 0;
    } else {
        const QList<HeldEvent> held =
            event.formerRow.isEmpty() ? QList<HeldEvent>() : events(u"former_row = ?"_s, {event.formerRow});
        if (held.isEmpty() || std::tuple(rankOf(event), event.stamp.run) >=
                                  std::tuple(rankOf(held.first()), held.first().stamp.run))
            return false;
        remove(u"position = ?"_s, {held.first().position});
        m_intake.answers = answers;
        revise();
        if (!insert())
            return false;
    }
    ++m_intake.events;
    if (!play)
        m_file.run(u"INSERT INTO register VALUES (last_insert_rowid(), CAST(? AS TEXT))"_s, {event.body});
    return true;
}

void Journal::actOn(const JournalEvent& event) {
    if (event.version != types::version)
        return;
    if (event.type == types::erasure) {
        // An old erasure that returns with a restored backup is no reason to delete a damaged file.
        if (const QJsonObject body = event.json(); erase(erasedBy(body)) && !body["repeated"_L1].toBool() &&
                                                   event.stamp.time > setting(u"built"_s).toLongLong())
            setSetting(u"erasedSince"_s, true);
    } else if (event.type == types::doubt) {
        const QJsonObject doubted = event.json()["runs"_L1].toObject();
        for (const QString& run : doubted.keys())
            m_file.run(u"INSERT INTO doubts VALUES (?, ?, ?, ?)"_s,
                       {run.toLongLong(), doubted[run][0].toInteger(), doubted[run][1].toInteger(),
                        event.stamp.time});
        revise();
    }
}

bool Journal::erase(const QList<Erased>& erased) {
    QStringList subjects;
    for (const auto& [subject, round] : erased) {
        const bool shared = subject == schoolSubject || subject == deviceSubject;
        if (shared || subject.isEmpty() ||
            m_file.run(u"INSERT OR IGNORE INTO erased VALUES (?, ?)"_s, {subject, notNull(round)}) == 0)
            continue;
        subjects << subject;
        if (round.isEmpty()) {
            noteName(subject);
            removeAllOf(subject);
        } else {
            remove(u"subject = ? AND type IN ('round', 'answer') AND instr(body, ?)"_s,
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
    m_file.run(u"DELETE FROM shelves WHERE shelf = 'saves' AND instr(body, ?)"_s, {quoted(id)});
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
    read(u"FROM register LEFT JOIN events USING (position) WHERE position > ?"_s, {after}, found, true);
    return found;
}

void Journal::salvage(const QString& condition, const QVariantList& values, QList<HeldEvent>& found) const {
    read(allEvents + condition, values, found, false);
}

QList<Run> Journal::runs(const QString& condition, const QVariantList& values) const {
    QList<Run> found;
    m_file.run(u"SELECT * FROM runs "_s + condition, values, [&](const Connection::Row& row) {
        const auto number = [&row](int column) {
            return std::clamp<qint64>(row.value(column).toLongLong(), 0, latestTime);
        };
        found << Run{row.value(0).toLongLong(),
                     row.value(1).toString(),
                     row.value(2).toString(),
                     number(3),
                     number(4),
                     number(5),
                     number(6),
                     number(7)};
    });
    return found;
}

std::optional<Run> Journal::run(qint64 id) const {
    const QList<Run> found = runs(u"WHERE id = ?"_s, {id});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

qint64 Journal::lastPosition() const {
    return m_file.value(u"SELECT seq FROM sqlite_sequence"_s).toLongLong();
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
        m_file.run(u"REPLACE INTO settings VALUES (?, ?)"_s, {name, value});
    else
        m_file.run(u"DELETE FROM settings WHERE name = ?"_s, {name});
}

} // namespace numberyard
