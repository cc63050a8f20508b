#pragma once

#include "gamekit/ticker.h"
#include "platform/audio/audio.h"

namespace numberyard::test {

class ManualTicker : public Ticker {
public:
    void setRunning(bool running) override { m_running = running; }
    [[nodiscard]] qint64 now() const override { return m_now; }
    [[nodiscard]] bool isRunning() const { return m_running; }

    void advance(Millis time) {
        for (Millis passed = 0; passed < time; passed += stepMs) {
            m_now += stepMs;
            if (m_running)
                emit stepped();
            ringAlarms();
        }
    }

protected:
    // Every step looks for them.
    void expectAlarmAt(qint64 /*unused*/) override {}

private:
    bool m_running = false;
    qint64 m_now = 1000;
};

class RecordingAudio : public Audio {
public:
    void prepare(const QStringList& /*unused*/) override {}

    QStringList sounds;
    QList<double> volumes;
    // With its volume.
    QString music;

protected:
    void start(const QString& sound, double volume) override {
        sounds << sound;
        volumes << volume;
    }

    void stopAll() override {}

    void loop(const QString& sound, double volume) override {
        music = sound.isEmpty() ? sound : sound + ' ' + QString::number(volume);
    }
};

} // namespace numberyard::test
