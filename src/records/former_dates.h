#pragma once

#include "records/event.h"
#include "records/former_rows.h"

#include <QHash>

namespace numberyard::former {

// When each row was written. Only rounds and answers have a date, from a clock that may have been wrong;
// the other rows are placed by those that their device wrote around them.
class Dates {
public:
    Dates(const Rows& rows, Time now);

    // The best guess, which never falls as one device's counter rises.
    [[nodiscard]] Time of(const Place& place) const;
    // Whether the dates show it, whatever the counters say.
    [[nodiscard]] bool isSurelyBefore(const Place& one, const Place& other) const;

private:
    struct Mark {
        qint64 counter = 0;
        qint64 second = 0;
    };
    using Marks = std::vector<Mark>;

    // The last at or before the counter, and the first after it. Each is 0 if there is none.
    static qint64 before(const Marks& marks, qint64 counter);
    static qint64 after(const Marks& marks, qint64 counter);
    [[nodiscard]] const Marks& marksOf(const Place& place) const;
    [[nodiscard]] bool isBelievable(qint64 second) const;
    void repair(Marks& marks) const;

    qint64 m_lastBelievable;
    QHash<QString, Marks> m_devices;
    // Of every device.
    Marks m_believable;
};

} // namespace numberyard::former
