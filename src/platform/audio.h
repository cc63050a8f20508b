#pragma once

#include <QStringList>

namespace numberyard {

// A sound is named by its path under resources/, without ".wav".
class Audio {
public:
    Audio() = default;
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    virtual ~Audio() = default;

    // Loads every sound in these folders and lets go of the rest.
    virtual void prepare(const QStringList& folders) = 0;

    void play(const QString& sound, double volume = 1) {
        if (!m_muted)
            start(sound, volume);
    }

    void setMuted(bool muted) {
        m_muted = muted;
        if (muted)
            stopAll();
    }

protected:
    virtual void start(const QString& sound, double volume) = 0;
    virtual void stopAll() = 0;

private:
    bool m_muted = false;
};

} // namespace numberyard
