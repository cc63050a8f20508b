#include "platform/speech/voice.h"

namespace numberyard {
namespace {

class NoVoice : public Voice {
public:
    void prepare(const QString& /*unused*/) override {}
    void stop() override {}

    void say(const QString& /*unused*/) override {
        emit lacking();
        emit finished();
    }
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice() {
    return std::make_unique<NoVoice>();
}

QStringList speechEngines() {
    return {};
}

} // namespace numberyard
