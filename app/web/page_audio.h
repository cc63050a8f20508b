#pragma once

#include "platform/audio/audio.h"
#include "platform/host/page/page.h"

namespace numberyard::web {

// The page fetches, decodes and plays the sounds. Qt's own player would keep an audio context running for
// each.
class PageAudio : public Audio {
public:
    void prepare(const QStringList& folders) override {
        page::call("prepareSounds", {QJsonValue(QJsonArray::fromStringList(folders))});
    }

protected:
    void start(const QString& sound, double volume) override { page::call("playSound", {sound, volume}); }
    void stopAll() override { page::call("stopSounds"); }
    void loop(const QString& sound, double volume) override { page::call("loopSound", {sound, volume}); }
};

} // namespace numberyard::web
