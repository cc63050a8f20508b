#include "records/database.h"
#include "records/records.h"

// What Records reads for the teacher's reports.
namespace numberyard {

int Records::schoolDay() const {
    const Time time = now();
    return localDayOf(time, utcOffsetAt(time));
}

void Records::histories(const QList<QStringList>& ids, QObject* asker,
                        const std::function<void(const std::optional<QList<History>>&)>& done) {
    const auto found = std::make_shared<QList<History>>();
    repeat(
        [this, ids, found, reassignments = m_facts.reassignments] {
            return found->size() == ids.size() || !m_database->project([&](const Projections& projections) {
                *found << projections.history({ids[found->size()], reassignments});
            });
        },
        [this, count = ids.size(), found, asker = QPointer(asker), done] {
            if (std::ranges::any_of(*found, &History::incomplete))
                noteUnreadable();
            if (asker)
                done(found->size() == count ? std::optional(*found) : std::nullopt);
        });
}

void Records::ledgers(const QList<QStringList>& ids, QObject* asker,
                      const std::function<void(const std::optional<QList<Ledger>>&)>& done) {
    // A step ends after so many pupils, or with the first whose events had to be folded.
    constexpr qsizetype pupilsInAStep = 100;
    struct Reading {
        Selection selection;
        QList<Ledger> ledgers = {};
        bool incomplete = false;
    };
    const auto found = std::make_shared<Reading>(Reading{selectionOf({})});
    const bool saving = m_timer.isActive();
    const auto step = [ids, found, saving](Projections& projections) {
        const qsizetype end = std::min(ids.size(), found->ledgers.size() + pupilsInAStep);
        while (found->ledgers.size() < end && projections.folded() == 0) {
            found->selection.ids = ids[found->ledgers.size()];
            PlayLedger read = projections.ledger(found->selection);
            found->ledgers << std::move(read.ledger);
            found->incomplete |= read.incomplete;
        }
        // A whole school's would only fill the memory.
        if (!saving)
            projections.dropCheckpoints();
    };
    repeat([this, count = ids.size(), found,
            step] { return !m_database->project(step) || found->ledgers.size() == count; },
           [this, count = ids.size(), found, saving, asker = QPointer(asker), done] {
               if (saving)
                   post(&Database::saveCheckpoints);
               if (found->incomplete)
                   noteUnreadable();
               if (asker)
                   done(found->ledgers.size() == count ? std::optional(found->ledgers) : std::nullopt);
           });
}

} // namespace numberyard
