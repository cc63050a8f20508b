#pragma once

#include "platform/speech/voice.h"

#include <QMap>
#include <QPointer>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// Decides what is read aloud when. Words wait for those of a lower rank, and cut short any others,
// so a question is heard out before its prompt, and both before the name of a key.
class Announcer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    // Empty while nothing is to be read, and then no engine is loaded.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    Q_PROPERTY(bool muted READ isMuted WRITE setMuted NOTIFY mutedChanged)
    Q_PROPERTY(bool speaking READ isSpeaking NOTIFY speakingChanged)

public:
    using QObject::QObject;

    // Gives a voice to the announcer of a window. Without one it is silent.
    static void equip(const QObject& window, Voice* voice);

    [[nodiscard]] QString language() const { return m_language; }
    [[nodiscard]] bool isMuted() const { return m_muted; }
    [[nodiscard]] bool isSpeaking() const { return m_rank != silent; }

    void setLanguage(const QString& language);
    void setMuted(bool muted);

    // Empty words withdraw those that wait at that rank.
    Q_INVOKABLE void read(const QString& words, int rank);
    Q_INVOKABLE void hush();

signals:
    // It can speak where it could not, so what is on the screen is worth reading.
    void readied();
    // There is no voice for the language.
    void voiceLacking();
    void languageChanged();
    void mutedChanged();
    void speakingChanged();

private:
    static constexpr int silent = -1;

    void prepare();
    void sayNext();
    void setRank(int rank);

    QPointer<Voice> m_voice;
    QString m_language;
    bool m_muted = false;
    // Of what is being said.
    int m_rank = silent;
    QMap<int, QString> m_waiting;
};

} // namespace numberyard
