// How a journal takes events in. It asks about a whole batch at once, since a server's database is a round
// trip away.
#include "records/binding.h"
#include "records/journal.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QVariantList rowOf(const JournalEvent& event) {
    return {event.stamp.run,
            event.stamp.sequence,
            event.stamp.time,
            event.lead,
            notNull(event.type),
            event.version,
            notNull(event.subject),
            event.formerRow.isEmpty() ? QVariant() : event.formerRow,
            types::isPlay(event.type) ? event.body : QVariant(),
            event.checksum()};
}

// `added` is given the run and the sequence number of each that was not there already.
void insertEvents(Connection& file, const QList<QVariantList>& rows, const Connection::RowReader& added) {
    file.runFor(
        u"INSERT INTO events (run, sequence, time, lead, type, version, subject, former_row, body, checksum) "
        "VALUES %1 ON CONFLICT DO NOTHING RETURNING run, sequence"_s,
        rows, added, u"(?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT), ?)"_s);
}

// Two files of format 2 can tell one row differently. Every device keeps the same one of the tellings: the
// one that guesses least about whose it is, and then the earliest.
auto rankOf(const JournalEvent& event) {
    return std::tuple(event.json()["guess"_L1].toInteger(), event.stamp.time, event.subject, event.body);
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

void save(Connection& file, const std::map<qint64, Run>& runs) {
    QList<QVariantList> rows;
    for (const auto& [id, run] : runs)
        rows << QVariantList{id,
                             notNull(run.school),
                             notNull(run.device),
                             run.begins,
                             run.through,
                             run.highest,
                             run.time,
                             run.clock};
    file.runFor(u"INSERT INTO runs VALUES %1 ON CONFLICT (id) DO UPDATE SET school = excluded.school, "
                "device = excluded.device, begins = excluded.begins, through = excluded.through, "
                "highest = excluded.highest, time = excluded.time, clock = excluded.clock"_s,
                rows);
}

} // namespace

QList<bool> Journal::take(const Batch& batch) {
    std::map<qint64, Run> touched = runsOf(batch);
    const auto runOf = [&](qint64 id) -> Run& { return touched.try_emplace(id, Run{id}).first->second; };
    for (const Run& told : batch.runs) {
        Run& own = runOf(told.id);
        // Or it was salvaged without its particulars.
        if (own.device.isEmpty())
            std::tie(own.school, own.device, own.begins) = std::tie(told.school, told.device, told.begins);
        own.through = std::max(own.through, told.through);
        own.highest = std::max(own.highest, own.through);
    }

    readErased(batch);
    if (m_firstAdded == 0 && !batch.events.isEmpty())
        m_firstAdded = lastPosition() + 1;
    QList<bool> added(batch.events.size(), false);
    QList<qsizetype> play;
    for (qsizetype place = 0; place < batch.events.size(); ++place) {
        const JournalEvent& event = batch.events[place];
        advance(runOf(event.stamp.run), event);
        if (isErased(event))
            continue;
        if (types::isPlay(event.type) && event.formerRow.isEmpty()) {
            play << place;
            continue;
        }
        addPlay(batch, std::exchange(play, {}), added);
        added[place] = add(event);
        if (added[place])
            actOn(event);
    }
    addPlay(batch, play, added);

    QList<QVariantList> kinds;
    for (qsizetype place = 0; const JournalEvent& event : batch.events) {
        if (!added[place++])
            continue;
        if (const QVariantList kind{notNull(event.type), event.version}; !kinds.contains(kind))
            kinds << kind;
        if (event.formerRow.isEmpty())
            m_intake.devices << runOf(event.stamp.run).device;
    }
    m_file.runFor(u"INSERT INTO kinds VALUES %1 ON CONFLICT DO NOTHING"_s, kinds);
    save(m_file, touched);
    return added;
}

void Journal::readErased(const Batch& batch) {
    m_erased.clear();
    for (const JournalEvent& event : batch.events)
        m_erased[notNull(event.subject)];
    m_file.runFor(
        u"SELECT subject, round FROM erased WHERE subject IN (%1)"_s, rowsOf(m_erased.keys()),
        [this](const Connection::Row& row) { m_erased[row.value(0).toString()] << row.value(1).toString(); });
}

void Journal::addPlay(const Batch& batch, const QList<qsizetype>& places, QList<bool>& added) {
    QList<QVariantList> rows;
    // Of two with one id, the first is the one that is added.
    std::map<std::pair<qint64, qint64>, qsizetype> byId;
    for (const qsizetype place : places) {
        const JournalEvent& event = batch.events[place];
        rows << rowOf(event);
        byId.try_emplace({event.stamp.run, event.stamp.sequence}, place);
    }
    insertEvents(m_file, rows, [&](const Connection::Row& row) {
        const qsizetype place = byId.at({row.value(0).toLongLong(), row.value(1).toLongLong()});
        added[place] = true;
        ++m_intake.events;
        m_intake.answers += batch.events[place].type == types::answer ? 1 : 0;
    });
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
    const auto insert = [&] {
        bool inserted = false;
        insertEvents(m_file, {rowOf(event)}, [&](const Connection::Row&) { inserted = true; });
        return inserted;
    };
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
    if (!types::isPlay(event.type))
        m_file.run(
            u"INSERT INTO register VALUES ((SELECT position FROM events WHERE run = ? AND sequence = ?), CAST(? AS TEXT))"_s,
            {event.stamp.run, event.stamp.sequence, event.body});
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

} // namespace numberyard
