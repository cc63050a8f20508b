#pragma once

#include "records/play.h"

namespace numberyard {

// What a hub has folded of one pupil's play, for a device that does not hold all their answers. The device
// folds its own later events on to it. It is kept among the checkpoints, so no backup carries it.
struct Baseline {
    PlaySummary summary;
    // How far each run has been folded. The key is a hash, so that no device learns another's runs.
    std::map<QString, std::uint64_t> runs;

    static Baseline of(const Journal& journal, const Selection& selection, PlaySummary summary);
    static std::optional<Baseline> unpacked(const QByteArray& text);
    [[nodiscard]] QByteArray packed() const;
    [[nodiscard]] bool covers(const JournalEvent& event) const;

    static void fields(auto& self, auto&& field) {
        field("summary", self.summary);
        field("runs", self.runs);
    }
};

namespace baselines {

// Packed, for the newest of a pupil's ids that has one. Empty if none has.
QByteArray find(const Journal& journal, const QStringList& ids);
// What the hub called the one that is held.
QString tokenFor(const Journal& journal, const QString& id);
void put(Journal& journal, const QString& id, const QString& token, const QByteArray& packed);
void drop(Journal& journal, const QString& id);
void dropAll(Journal& journal);

} // namespace baselines
} // namespace numberyard
