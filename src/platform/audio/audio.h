#pragma once

#include <QStringList>

#include <utility>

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

    // It goes round until another is set. Empty for none.
    void setMusic(const QString& sound, double volume) {
        m_musicVolume = volume;
        if (std::exchange(m_music, sound) != sound)
            restartMusic();
    }

    void setMuted(bool muted) {
        if (std::exchange(m_muted, muted) == muted)
            return;
        if (muted)
            stopAll();
        restartMusic();
    }

protected:
    virtual void start(const QString& sound, double volume) = 0;
    virtual void stopAll() = 0;
    virtual void loop(const QString& sound, double volume) = 0;

    void restartMusic() { loop(m_muted ? QString() : m_music, m_musicVolume); }

private:
    bool m_muted = false;
    QString m_music;
    double m_musicVolume = 1;
};

} // namespace numberyard
