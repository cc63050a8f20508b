#pragma once

#include "platform/host/page/page.h"
#include "platform/speech/voice.h"

namespace numberyard::web {

// The browser's speech.
class PageVoice : public Voice {
public:
    PageVoice() {
        page::listen("spoken", this, [this](const QJsonArray& news) {
            if (!news[0].toBool())
                emit lacking();
            emit finished();
        });
    }

    void prepare(const QString& language) override { page::call("prepareVoice", {language}); }
    void say(const QString& words) override { page::call("say", {words}); }
    void stop() override { page::call("hush"); }
};

} // namespace numberyard::web
