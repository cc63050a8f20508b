#include "shell/announcer.h"

#include "shell/spoken_words.h"

#include <utility>

namespace numberyard {

void Announcer::equip(const QObject& window, Voice* voice) {
    auto* announcer = window.findChild<Announcer*>();
    if (!announcer || !voice)
        return;
    announcer->m_voice = voice;
    connect(voice, &Voice::finished, announcer, &Announcer::sayNext);
    connect(voice, &Voice::lacking, announcer, &Announcer::voiceLacking);
    announcer->prepare();
}

void Announcer::setLanguage(const QString& language) {
    if (std::exchange(m_language, language) == language)
        return;
    emit languageChanged();
    prepare();
}

void Announcer::setMuted(bool muted) {
    if (std::exchange(m_muted, muted) == muted)
        return;
    emit mutedChanged();
    hush();
    if (!muted)
        emit readied();
}

void Announcer::read(const QString& words, int rank) {
    m_waiting.remove(rank);
    if (!m_voice || m_muted || m_language.isEmpty() || words.trimmed().isEmpty())
        return;
    m_waiting[rank] = words;
    if (!isSpeaking() || rank <= m_rank)
        sayNext();
}

void Announcer::hush() {
    m_waiting.clear();
    if (m_voice && isSpeaking())
        m_voice->stop();
    setRank(silent);
}

void Announcer::prepare() {
    hush();
    if (!m_voice)
        return;
    m_voice->prepare(m_language);
    emit readied();
}

void Announcer::sayNext() {
    setRank(m_waiting.isEmpty() ? silent : m_waiting.firstKey());
    if (isSpeaking())
        m_voice->say(spokenForm(m_waiting.take(m_rank)));
}

void Announcer::setRank(int rank) {
    if ((std::exchange(m_rank, rank) == silent) != (rank == silent))
        emit speakingChanged();
}

} // namespace numberyard
