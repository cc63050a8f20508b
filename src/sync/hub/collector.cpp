#include "sync/hub/collector.h"

#include "sync/wire/batches.h"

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

Stored store(Journal& journal, Collector::Delivery delivery, const QSet<QString>& guarded) {
    Stored stored{Collector::receiptOf(journal, delivery.key) + 1};
    Batch& batch = delivery.batch;
    std::optional<Scope>& scope = delivery.scope;
    if (scope && !scope->grant().mirrors()) {
        QSet<qint64> closed;
        for (const Run& run : std::as_const(batch.runs)) {
            if (scope->grant().role == Role::Pupil &&
                guarded.contains(journal.run(run.id).value_or(Run{}).device))
                closed << run.id;
        }
        QList<JournalEvent> allowed;
        for (const JournalEvent& event : std::as_const(batch.events)) {
            if (scope->letsAdd(event) && !oustsAnotherKind(journal, event)) {
                if (!closed.contains(event.stamp.run))
                    allowed << event;
            } else if (!journal.file()
                            .value(u"SELECT 1 FROM events WHERE run = ? AND sequence = ?"_s,
                                   {event.stamp.run, event.stamp.sequence})
                            .isValid()) {
                ++stored.refused;
            }
        }
        batch.events = allowed;
    }
    const int before = journal.intake().events;
    journal.take(scope && scope->grant().mirrors() ? batch : asAPart(batch));
    stored.taken = journal.intake().events - before;
    journal.setSetting(receiptSetting(delivery.key), static_cast<qint64>(stored.receipt));
    return stored;
}

} // namespace

std::uint64_t Collector::receiptOf(const Journal& journal, const QString& key) {
    return journal.setting(receiptSetting(key)).toULongLong();
}

void Collector::add(Delivery delivery, QObject* asker, Done done) {
    m_deliveries << std::move(delivery);
    m_askers.emplaceBack(asker, std::move(done));
    commit();
}

void Collector::commit() {
    if (m_committing || m_deliveries.isEmpty())
        return;
    m_committing = true;
    const auto results = std::make_shared<QList<Stored>>();
    const auto work = [deliveries = std::exchange(m_deliveries, {}), guarded = m_guarded,
                       results](Journal& journal) {
        results->clear();
        for (const Delivery& delivery : deliveries)
            *results << store(journal, delivery, guarded);
    };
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
