#pragma once

#include "records/journal.h"

namespace numberyard {

// Makes this device's events: it numbers them, and times each after everything that the device holds.
// Callers hold a transaction.
class Author {
public:
    explicit Author(Clock clock) : m_clock(std::move(clock)) {}

    [[nodiscard]] Time now() const { return m_clock(); }

    // Returns the last one's stamp.
    Stamp append(Journal& journal, const QList<Draft>& drafts);
    // Events made from rows of format 2 keep their times, and get their numbers here.
    void carry(Journal& journal, QList<JournalEvent> events);
    // After taking events in: doubts any from the future, and gives the device a new identity if they show
    // that a clone of its disk has the same one.
    void reconsider(Journal& journal);

private:
    // Returns the time that the next event must come after.
    Time checkClock(Journal& journal, Time from);
    // The run to go on with, which is a new one unless this object wrote the device's last event.
    Run nextRun(Journal& journal, qint64 candidate) const;
    Stamp write(Journal& journal, const QList<Draft>& drafts, Time after);

    Clock m_clock;
    Stamp m_last;
    qint64 m_carrier = 0;
};

} // namespace numberyard
