#pragma once

#include "core/ticks.h"

#include <QElapsedTimer>
#include <QTimer>

namespace numberyard {

// The only source of time for the games. Tests put a manual one in its place.
class Ticker : public QObject {
    Q_OBJECT

public:
    virtual void setRunning(bool running) = 0;
    // Monotonic milliseconds, running or not.
    [[nodiscard]] virtual qint64 now() const = 0;

signals:
    // Once for each stepMs.
    void stepped();
    // The machine has been asleep.
    void woke();
};

class TimerTicker : public Ticker {
public:
    TimerTicker();

    void setRunning(bool running) override;
    [[nodiscard]] qint64 now() const override { return m_clock.elapsed(); }

private:
    void tick();

    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_lastTick = 0;
    qint64 m_lastWallTick = 0;
    StepCounter m_steps;
};

} // namespace numberyard
