#pragma once

#include "records/play.h"

namespace numberyard {

// Raise it whenever a projection comes to fold or save anything differently, and the room's protocol with it.
// A new field anywhere in a PlaySummary is such a change, since packed fields go by their order.
inline constexpr int foldVersion = 3;

// A projection as it stood at one position, so that only later events need folding.
struct Checkpoint {
    QString name;
    QByteArray body;
    qint64 revision = 0;

    // It does nothing if an erasure or a doubt has come since.
    void save(Journal& journal) const;
};

struct PlayLedger {
    Ledger ledger;
    // As in PlaySummary.
    bool incomplete = false;

    static void fields(auto& self, auto&& field) {
        field("ledger", self.ledger);
        field("incomplete", self.incomplete);
    }
};

// A token of all that decides which events are the selection's.
QString basisOf(const Selection& selection);

// Folds a journal's events, in the timeline's order, into what the rest of the product reads.
// Callers hold a transaction.
class Projections {
public:
    // `unwritten` counts as the newest events.
    Projections(const Journal& journal, Time now, QList<Draft> unwritten = {});

    RegisterFacts registerFacts();
    // Only what is said of the classes, which takes no longer in a large school.
    [[nodiscard]] RegisterFacts classFacts() const;
    PlaySummary summary(const Selection& selection);
    [[nodiscard]] History history(const Selection& selection) const;
    // From a small checkpoint of its own, for as long as they have no newer event.
    PlayLedger ledger(const Selection& selection);
    // What gives one of the selection's rounds to another subject. Empty if they have no such round.
    [[nodiscard]] QList<Draft> reassignment(const Selection& selection, const QString& round,
                                            const QString& to) const;

    [[nodiscard]] const Journal& journal() const { return m_journal; }
    // Those that have become worth saving.
    [[nodiscard]] const QList<Checkpoint>& checkpoints() const { return m_checkpoints; }
    void dropCheckpoints() { m_checkpoints.clear(); }
    // How many events were folded, which tells whether a checkpoint served.
    [[nodiscard]] qsizetype folded() const { return m_folded; }

private:
    struct Item {
        JournalEvent event;
        QJsonObject body;
    };
    using Reader = std::function<std::vector<Item>(qint64 after)>;

    // What a checkpoint says of itself.
    struct Label;

    template <typename State, typename Apply>
    std::pair<State, Label> fold(const QString& name, const QString& basis, const Reader& read,
                                 const Apply& apply);
    [[nodiscard]] std::pair<PlaySummary, Label> foldPlay(const Selection& selection);
    [[nodiscard]] bool hasEventsAfter(const Selection& selection, qint64 position) const;
    // Its label and its state, if there is one that can be trusted.
    [[nodiscard]] std::optional<std::pair<Label, QByteArray>> checkpoint(const QString& name,
                                                                         const QString& basis) const;
    void keep(const QString& name, const Label& label, const QByteArray& state);
    [[nodiscard]] std::vector<Item> play(const Selection& selection, qint64 after) const;
    [[nodiscard]] std::vector<Item> inOrder(std::vector<Item> items) const;
    template <typename State>
    void addUnwritten(State& state, const Selection& selection) const;

    const Journal& m_journal;
    Time m_now;
    QList<Draft> m_unwritten;
    Timeline m_timeline;
    QList<Checkpoint> m_checkpoints;
    qsizetype m_folded = 0;
};

} // namespace numberyard
