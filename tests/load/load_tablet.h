#pragma once

#include "load/district.h"
#include "sync/wire/link.h"

#include <QJsonArray>

namespace numberyard::test {

// It says what a tablet does and calls again as one does, but keeps no records, so that thousands fit in one
// process.
class LoadTablet : public QObject {
public:
    // Each answer's wait, in milliseconds, from being given to being acknowledged.
    using Acknowledged = std::function<void(qint64 given, qint64 now)>;

    LoadTablet(Seat seat, const QElapsedTimer& clock, Acknowledged acknowledged);

    void call();
    // With `reporting`, it also tells the live view, as a tablet does whether or not anyone is watching.
    void answer(bool reporting);
    // For its classmates' baselines.
    void refresh();

    [[nodiscard]] bool isUp() const { return m_up; }
    [[nodiscard]] const Seat& seat() const { return m_seat; }
    [[nodiscard]] qint64 run() const { return m_run.id; }
    [[nodiscard]] qint64 given() const { return m_run.highest; }
    [[nodiscard]] qint64 acknowledged() const { return m_run.highest - m_unsent.size(); }

private:
    void hear(const sync::Message& message);
    void upload();

    Seat m_seat;
    const QElapsedTimer& m_clock;
    Acknowledged m_acknowledged;
    sync::KeyPair m_keys;
    Run m_run;
    Random m_random;
    sync::Link* m_link = nullptr;
    bool m_up = false;
    int m_failures = 0;
    QString m_lent;
    // With when each was given. The first so many are on their way.
    QList<std::pair<JournalEvent, qint64>> m_unsent;
    qsizetype m_sending = 0;
    QJsonArray m_recent;
    QList<sync::Loan> m_wanted;
};

} // namespace numberyard::test
