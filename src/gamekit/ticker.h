#pragma once

#include "core/ticks.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <map>

namespace numberyard {

class Alarm;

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

protected:
    // An alarm has been set, and ringAlarms() is wanted at that time.
    virtual void expectAlarmAt(qint64 time) = 0;
    void ringAlarms();

private:
    friend class Alarm;

    std::multimap<qint64, Alarm*> m_alarms;
};

// Calls back once, by a ticker's time, whether or not that is running.
class Alarm {
public:
    Alarm(Ticker& ticker, std::function<void()> ring) : m_ticker(ticker), m_ring(std::move(ring)) {}
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm() { stop(); }

    // In place of any earlier setting.
    void start(Millis wait);
    void stop();
    [[nodiscard]] bool isSet() const { return m_set; }

private:
    friend class Ticker;

    Ticker& m_ticker;
    std::function<void()> m_ring;
    bool m_set = false;
};

class TimerTicker : public Ticker {
public:
    TimerTicker();

    void setRunning(bool running) override;
    [[nodiscard]] qint64 now() const override { return m_clock.elapsed(); }

protected:
    void expectAlarmAt(qint64 time) override;

private:
    void tick();

    QTimer m_timer;
    QTimer m_alarmTimer;
    QElapsedTimer m_clock;
    qint64 m_lastTick = 0;
    qint64 m_lastWallTick = 0;
    StepCounter m_steps;
};

} // namespace numberyard
