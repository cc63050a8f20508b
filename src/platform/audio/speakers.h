#pragma once

#include "platform/audio/audio.h"
#include "platform/audio/output_choice.h"

#include <QAudioDevice>

#include <array>
#include <map>
#include <memory>

class QSoundEffect;

namespace numberyard {

// Plays through the default output, whichever that is just now. With none it is silent. The sound
// system is not touched until the first prepare(), which keeps it out of the launch.
class Speakers : public Audio {
public:
    Speakers();
    ~Speakers() override;

    void prepare(const QStringList& folders) override;

protected:
    void start(const QString& sound, double volume) override;
    void stopAll() override;
    void loop(const QString& sound, double volume) override;

private:
    QAudioDevice findOutput();
    void load(const QAudioDevice& output);

    // Two for each sound, so that it can overlap itself; the one used last is at the back.
    using Voices = std::array<std::unique_ptr<QSoundEffect>, 2>;

    QStringList m_folders;
    QAudioDevice m_output;
    OutputChoice m_choice;
    std::map<QString, Voices> m_sounds;
};

} // namespace numberyard
