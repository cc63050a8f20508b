#include "sync/hub/collector.h"

#include "records/binding.h"
#include "sync/wire/batches.h"
#include "sync/wire/limits.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

QString receiptSetting(const QString& key) {
    return "receipt/"_L1 + key;
}

// Of two tellings of one row of format 2, the journal keeps one. Play must not oust the register that way.
bool oustsAnotherKind(const Journal& journal, const JournalEvent& event) {
    return !event.formerRow.isEmpty() &&
           journal.file()
               .value(u"SELECT 1 FROM events WHERE former_row = ? AND (type != ? OR subject = 'school')"_s,
                      {event.formerRow, event.type})
               .isValid();
}

// Returns how many events were not the device's to add.
int sift(const Journal& journal, Collector::Delivery& delivery, const QSet<qint64>& guarded) {
    std::optional<Scope>& scope = delivery.scope;
    if (!scope || scope->grant().mirrors())
        return 0;
    int refused = 0;
    QList<JournalEvent> allowed;
    for (const JournalEvent& event : std::as_const(delivery.batch.events)) {
        if (scope->letsAdd(event) && !oustsAnotherKind(journal, event)) {
            if (scope->grant().role == Role::Teacher || !guarded.contains(event.stamp.run))
                allowed << event;
        } else if (!journal.file()
                        .value(u"SELECT 1 FROM events WHERE run = ? AND sequence = ?"_s,
                               {event.stamp.run, event.stamp.sequence})
                        .isValid()) {
            ++refused;
        }
    }
    delivery.batch.events = allowed;
    return refused;
}

// As one batch, so that a commit takes as many statements for a hundred devices as for one.
void storeTogether(Journal& journal, QList<Collector::Delivery>& deliveries, const QList<qsizetype>& places,
                   const QSet<QString>& authors, QList<Stored>& results) {
    if (places.isEmpty())
        return;
    Batch all;
    for (const qsizetype place : authors.isEmpty() ? QList<qsizetype>() : places)
        all.runs += deliveries[place].batch.runs;
    QSet<qint64> guarded;
    for (const auto& [id, run] : journal.runsOf(std::exchange(all, {}))) {
        if (authors.contains(run.device))
            guarded << id;
    }
    for (const qsizetype place : places) {
        Collector::Delivery& delivery = deliveries[place];
        results[place].refused = sift(journal, delivery, guarded);
        const Batch batch =
            delivery.scope && delivery.scope->grant().mirrors() ? delivery.batch : asAPart(delivery.batch);
        all.runs += batch.runs;
        all.events += batch.events;
    }
    const QList<bool> added = journal.take(all);
    for (qsizetype first = 0; const qsizetype place : places) {
        const qsizetype count = deliveries[place].batch.events.size();
        results[place].taken = static_cast<int>(added.sliced(first, count).count(true));
        first += count;
    }
}

void giveReceipts(Journal& journal, const QList<Collector::Delivery>& deliveries, QList<Stored>& results) {
    QMap<QString, std::uint64_t> receipts;
    for (const Collector::Delivery& delivery : deliveries)
        receipts[receiptSetting(delivery.key)] = 0;
    // Visitors share one, which nobody is welcomed with. It is written all the same: a commit with nothing in
    // it would not wait for the replica that may yet lack a repeated upload.
    journal.file().runFor(
        u"SELECT name, value FROM settings WHERE name IN (%1)"_s, rowsOf(receipts.keys()),
        [&](const Connection::Row& row) { receipts[row.value(0).toString()] = row.value(1).toULongLong(); });
    for (qsizetype place = 0; const Collector::Delivery& delivery : deliveries)
        results[place++].receipt = ++receipts[receiptSetting(delivery.key)];
    QList<QVariantList> rows;
    for (const auto& [name, receipt] : receipts.asKeyValueRange())
        rows << QVariantList{name, static_cast<qint64>(receipt)};
    journal.file().runFor(
        u"INSERT INTO settings VALUES %1 ON CONFLICT (name) DO UPDATE SET value = excluded.value"_s, rows);
}

// Teachers' go first, so that their new runs are guarded.
QList<Stored> store(Journal& journal, QList<Collector::Delivery> deliveries, const QSet<QString>& guarded) {
    QList<qsizetype> teachers;
    QList<qsizetype> pupils;
    for (qsizetype place = 0; const Collector::Delivery& each : std::as_const(deliveries))
        (each.scope && each.scope->grant().role == Role::Pupil ? pupils : teachers) << place++;
    QList<Stored> results(deliveries.size());
    storeTogether(journal, deliveries, teachers, {}, results);
    storeTogether(journal, deliveries, pupils, guarded, results);
    giveReceipts(journal, deliveries, results);
    return results;
}

} // namespace

Collector::Collector(School& school, int restMs) : m_school(school) {
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMs);
    connect(&m_rest, &QTimer::timeout, this, &Collector::commit);
}

std::uint64_t Collector::receiptOf(const Journal& journal, const QString& key) {
    return journal.setting(receiptSetting(key)).toULongLong();
}

void Collector::add(Delivery delivery, QObject* asker, Done done) {
    m_backlog |= delivery.batch.events.size() > limits::batchEvents / 10;
    m_deliveries << std::move(delivery);
    m_askers.emplaceBack(asker, std::move(done));
    commit();
}

void Collector::commit() {
    if (m_committing || m_deliveries.isEmpty() || (m_rest.isActive() && !m_backlog))
        return;
    m_committing = true;
    m_backlog = false;
    if (m_rest.interval() > 0)
        m_rest.start();
    const auto results = std::make_shared<QList<Stored>>();
    const auto work = [deliveries = std::exchange(m_deliveries, {}), guarded = m_guarded,
                       results](Journal& journal) { *results = store(journal, deliveries, guarded); };
    m_school.take(
        work, this, [this, askers = std::exchange(m_askers, {}), results](const Transfer& transfer) {
            for (qsizetype place = 0; const auto& [asker, done] : askers) {
                const Stored stored = results->value(place++);
                if (asker)
                    done(transfer.fault == Transfer::Fault::None ? std::optional(stored) : std::nullopt);
            }
            m_committing = false;
            commit();
        });
}

} // namespace numberyard::sync
