#include "session/ticker.h"

#include <QDateTime>

namespace numberyard {
namespace {

constexpr qint64 sleepGap = 5000;

} // namespace

TimerTicker::TimerTicker() {
    m_clock.start();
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
