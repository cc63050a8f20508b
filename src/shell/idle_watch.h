#pragma once

#include "gamekit/ticker.h"

namespace numberyard {

// Goes off once when nobody has touched the window for a while.
class IdleWatch {
public:
    IdleWatch(Ticker& ticker, std::function<void()> ring) : m_alarm(ticker, std::move(ring)) {}

    // 0 for never.
    void setMinutes(int minutes) {
        if (std::exchange(m_minutes, minutes) != minutes)
            noteUse();
    }

    void noteUse() { m_minutes > 0 ? m_alarm.start(60000 * m_minutes) : m_alarm.stop(); }

private:
    Alarm m_alarm;
    int m_minutes = 0;
};

} // namespace numberyard
