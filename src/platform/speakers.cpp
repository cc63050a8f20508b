#include "platform/speakers.h"

#include <QDir>
#include <QMediaDevices>
#include <QSoundEffect>

using namespace Qt::StringLiterals;

namespace numberyard {

Speakers::Speakers() = default;
Speakers::~Speakers() = default;

void Speakers::prepare(const QStringList& folders) {
    m_folders = folders;
    if (!m_devices) {
        m_devices = std::make_unique<QMediaDevices>();
        connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this, &Speakers::reload);
    }
    reload();
}

void Speakers::reload() {
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    std::map<QString, Voices> loaded = std::exchange(m_sounds, {});
    if (std::exchange(m_output, output) != output)
        loaded.clear();
    if (output.isNull())
        return;

    for (const QString& folder : std::as_const(m_folders)) {
        for (const QFileInfo& file : QDir(u":/resources/"_s + folder).entryInfoList({u"*.wav"_s})) {
            const QString sound = folder + u'/' + file.baseName();
            for (auto& voice : m_sounds[sound] = std::move(loaded[sound])) {
                if (voice)
                    continue;
                voice = std::make_unique<QSoundEffect>(output);
                voice->setSource(QUrl(u"qrc"_s + file.filePath()));
            }
        }
    }
}

void Speakers::start(const QString& sound, double volume) {
    const auto found = m_sounds.find(sound);
    if (found == m_sounds.end())
        return;
    Voices& voices = found->second;
    if (voices.back()->isPlaying())
        std::swap(voices.front(), voices.back());
    voices.back()->setVolume(static_cast<float>(volume));
    voices.back()->play();
}

void Speakers::stopAll() {
    for (const auto& [sound, voices] : m_sounds) {
        for (const auto& voice : voices)
            voice->stop();
    }
}

} // namespace numberyard
