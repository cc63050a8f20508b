#pragma once

#include "records/play.h"

namespace numberyard {

// A projection as it stood at one position, so that only later events need folding.
struct Checkpoint {
    QString name;
    QByteArray body;
    qint64 revision = 0;

    // It does nothing if an erasure or a doubt has come since.
    void save(Journal& journal) const;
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
    // What gives one of the selection's rounds to another subject. Empty if they have no such round.
    [[nodiscard]] QList<Draft> reassignment(const Selection& selection, const QString& round,
                                            const QString& to) const;

    [[nodiscard]] const Journal& journal() const { return m_journal; }
    // Those that have become worth saving.
    [[nodiscard]] const QList<Checkpoint>& checkpoints() const { return m_checkpoints; }
    // How many events were folded, which tells whether a checkpoint served.
    [[nodiscard]] qsizetype folded() const { return m_folded; }

private:
    struct Item {
        JournalEvent event;
        QJsonObject body;
    };
    using Reader = std::function<std::vector<Item>(qint64 after)>;

    template <typename State, typename Apply>
    State fold(const QString& name, const QString& basis, const Reader& read, const Apply& apply);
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
