#include "gamekit/ticker.h"

#include <QDateTime>

namespace numberyard {
namespace {

constexpr qint64 sleepGap = 5000;

} // namespace

void Ticker::ringAlarms() {
    while (!m_alarms.empty() && m_alarms.begin()->first <= now()) {
        Alarm& alarm = *m_alarms.begin()->second;
        alarm.stop();
        alarm.m_ring();
    }
    if (!m_alarms.empty())
        expectAlarmAt(m_alarms.begin()->first);
}

void Alarm::start(Millis wait) {
    stop();
    m_set = true;
    m_ticker.m_alarms.emplace(m_ticker.now() + wait, this);
    m_ticker.expectAlarmAt(m_ticker.m_alarms.begin()->first);
}

void Alarm::stop() {
    if (std::exchange(m_set, false))
        std::erase_if(m_ticker.m_alarms, [this](const auto& each) { return each.second == this; });
}

TimerTicker::TimerTicker() {
    m_clock.start();
    m_alarmTimer.setSingleShot(true);
    m_alarmTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_alarmTimer, &QTimer::timeout, this, &TimerTicker::ringAlarms);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(stepMs);
    connect(&m_timer, &QTimer::timeout, this, &TimerTicker::tick);
}

void TimerTicker::setRunning(bool running) {
    if (!running) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastTick = now();
        m_lastWallTick = QDateTime::currentMSecsSinceEpoch();
        m_timer.start();
    }
}

void TimerTicker::expectAlarmAt(qint64 time) {
    m_alarmTimer.start(static_cast<int>(std::max<qint64>(1, time - now())));
}

void TimerTicker::tick() {
    // The monotonic clock may stand still during sleep, so only the date shows the gap. A corrected
    // date costs a pause and nothing else.
    const qint64 wall = QDateTime::currentMSecsSinceEpoch();
    if (wall - std::exchange(m_lastWallTick, wall) > sleepGap)
        emit woke();
    const qint64 time = now();
    for (int steps = m_steps.take(time - std::exchange(m_lastTick, time)); steps > 0 && m_timer.isActive();
         --steps)
        emit stepped();
}

} // namespace numberyard
