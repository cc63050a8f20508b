#include "platform/speech/voice.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QTextToSpeech>
#include <QTimer>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// In milliseconds. Engines differ in which changes of state they report, so the state is polled.
constexpr int pollTime = 100;
constexpr qint64 startTime = 700;
constexpr qint64 wakeTime = 5000;
constexpr qint64 longestSpeech = 30000;

// In the system's own accent, if the engine has that.
bool tune(QTextToSpeech& engine, QLocale::Language language) {
    QList<QLocale> locales = engine.availableLocales();
    locales.removeIf([language](const QLocale& locale) { return locale.language() != language; });
    if (locales.isEmpty())
        return false;
    const auto local = std::ranges::find(locales, QLocale::system().territory(), &QLocale::territory);
    if (local != locales.end())
        engine.setLocale(*local);
    else if (engine.locale().language() != language)
        engine.setLocale(locales.first());
    return true;
}

class SystemVoice : public Voice {
public:
    SystemVoice() {
        m_poll.setInterval(pollTime);
        connect(&m_poll, &QTimer::timeout, this, &SystemVoice::poll);
    }

    void prepare(const QString& language) override {
        stop();
        m_engine.reset();
        m_tuned = false;
        m_prepared.start();
        if (language.isEmpty())
            return;
        m_language = QLocale(language).language();
        // Failing all, the last is kept: Android's has no languages until it has started.
        for (const QString& name : speechEngines()) {
            m_engine = std::make_unique<QTextToSpeech>(name);
            m_tuned = tune(*m_engine, m_language);
            if (m_tuned)
                break;
        }
    }

    void say(const QString& words) override {
        m_tuned = m_tuned || (m_engine && tune(*m_engine, m_language));
        // Another language's voice would be worse than none.
        if (!m_tuned) {
            // Android's engine has no languages for its first few seconds.
            if (!m_engine || m_engine->state() == QTextToSpeech::Ready || m_prepared.elapsed() > wakeTime)
                emit lacking();
            emit finished();
            return;
        }
        stop();
        m_engine->say(words);
        m_since.start();
        m_poll.start();
    }

    void stop() override {
        m_poll.stop();
        if (isSpeaking())
            m_engine->stop();
    }

private:
    [[nodiscard]] bool isSpeaking() const { return m_engine && m_engine->state() == QTextToSpeech::Speaking; }

    void poll() {
        if (m_since.elapsed() < (isSpeaking() ? longestSpeech : startTime))
            return;
        stop();
        emit finished();
    }

    std::unique_ptr<QTextToSpeech> m_engine;
    QLocale::Language m_language = QLocale::English;
    bool m_tuned = false;
    QTimer m_poll;
    QElapsedTimer m_prepared;
    QElapsedTimer m_since;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice() {
    return std::make_unique<SystemVoice>();
}

QStringList speechEngines() {
    QStringList engines = QTextToSpeech::availableEngines();
    // Qt's own test double, which makes no sound.
    engines.removeAll(u"mock"_s);
    // Backwards, the better of each system's two comes first: winrt before sapi, speechd before flite.
    std::ranges::sort(engines, std::greater());
    return engines;
}

} // namespace numberyard
