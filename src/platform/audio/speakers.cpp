#include "platform/audio/speakers.h"

#include "base/assets.h"
#include "platform/host/host.h"

#include <QDir>
#include <QMediaDevices>
#include <QSoundEffect>

using namespace Qt::StringLiterals;

namespace numberyard {

Speakers::Speakers() = default;
Speakers::~Speakers() = default;

void Speakers::prepare(const QStringList& folders) {
    m_folders = folders;
    load(findOutput());
}

QAudioDevice Speakers::findOutput() {
    const QAudioDevice named = QMediaDevices::defaultAudioOutput();
    const QList<QAudioDevice> devices = QMediaDevices::audioOutputs();
    Outputs outputs{{}, named.id(), named.isDefault(), host::routedOutput()};
    for (const QAudioDevice& device : devices)
        outputs.all << device.id();
    return devices.value(outputs.all.indexOf(m_choice.next(outputs)), named);
}

void Speakers::load(const QAudioDevice& output) {
    // Kept until the end, so that Qt's cache does not drop the samples and load them again.
    std::map<QString, Voices> loaded = std::exchange(m_sounds, {});
    const bool sameOutput = std::exchange(m_output, output).id() == output.id();
    if (output.isNull())
        return;

    for (const QString& folder : std::as_const(m_folders)) {
        for (const QFileInfo& file : QDir(assets::pathOf(folder)).entryInfoList({u"*.wav"_s})) {
            const QString sound = folder + u'/' + file.baseName();
            if (sameOutput && loaded.contains(sound)) {
                m_sounds.insert(loaded.extract(sound));
                continue;
            }
            for (auto& voice : m_sounds[sound]) {
                voice = std::make_unique<QSoundEffect>(output);
                voice->setSource(QUrl(u"qrc"_s + file.filePath()));
            }
        }
    }
    restartMusic();
}

void Speakers::start(const QString& sound, double volume) {
    if (m_folders.isEmpty())
        return;
    if (const QAudioDevice output = findOutput(); output.id() != m_output.id())
        load(output);
    const auto found = m_sounds.find(sound);
    if (found == m_sounds.end())
        return;
    Voices& voices = found->second;
    if (voices.back()->isPlaying())
        std::swap(voices.front(), voices.back());
    voices.back()->setVolume(static_cast<float>(volume));
    voices.back()->play();
}

void Speakers::loop(const QString& sound, double volume) {
    for (const auto& [name, voices] : m_sounds) {
        QSoundEffect& voice = *voices.front();
        if (voice.loopCount() == QSoundEffect::Infinite) {
            voice.stop();
            voice.setLoopCount(1);
        }
        if (name == sound) {
            voice.setLoopCount(QSoundEffect::Infinite);
            voice.setVolume(static_cast<float>(volume));
            voice.play();
        }
    }
}

void Speakers::stopAll() {
    for (const auto& [sound, voices] : m_sounds) {
        for (const auto& voice : voices)
            voice->stop();
    }
}

} // namespace numberyard
