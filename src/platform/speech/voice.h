#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace numberyard {

// Speech. One that cannot speak finishes at once, and is no error.
class Voice : public QObject {
    Q_OBJECT

public:
    // Gets ready to speak a language, such as "es". An empty one lets go of the engine.
    virtual void prepare(const QString& language) = 0;
    // Cuts short whatever is being said.
    virtual void say(const QString& words) = 0;
    virtual void stop() = 0;

signals:
    // What was last given to say() is over. It is not sent after stop().
    void finished();
    // It had no voice for the language, and so said nothing.
    void lacking();
};

// These two are in speech/, one file for a Qt with TextToSpeech and one for a Qt without.
// It loads nothing until it is prepared.
std::unique_ptr<Voice> makeSystemVoice();
QStringList speechEngines();

} // namespace numberyard
