#pragma once

#include "games/race/rules/pace.h"
#include "storage/records.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {
class Store;
}

namespace numberyard::race {

// The set-up screen's choices, by their stored names. Each change is remembered at once.
class SetUpModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(QString style READ style WRITE setStyle NOTIFY changed)
    Q_PROPERTY(QString factSet READ factSet WRITE setFactSet NOTIFY changed)
    Q_PROPERTY(QString pace READ pace WRITE setPace NOTIFY changed)
    Q_PROPERTY(QString display READ display WRITE setDisplay NOTIFY changed)
    Q_PROPERTY(bool questionClock READ questionClock WRITE setQuestionClock NOTIFY changed)
    Q_PROPERTY(bool chatter READ chatter WRITE setChatter NOTIFY changed)

public:
    SetUpModel(Store& store, DocumentKey key);

    [[nodiscard]] const Settings& settings() const { return m_settings; }

    [[nodiscard]] QString style() const;
    [[nodiscard]] QString factSet() const;
    [[nodiscard]] QString pace() const;
    [[nodiscard]] QString display() const;
    [[nodiscard]] bool questionClock() const { return m_settings.questionClock; }
    [[nodiscard]] bool chatter() const { return m_settings.chatter; }

    // For a question of middling difficulty.
    Q_INVOKABLE [[nodiscard]] static double secondsAt(const QString& pace);

    void setStyle(const QString& name);
    void setFactSet(const QString& name);
    void setPace(const QString& name);
    void setDisplay(const QString& name);
    void setQuestionClock(bool on);
    void setChatter(bool on);

signals:
    void changed();

private:
    template <typename Value>
    void choose(Value& setting, const QJsonValue& value);

    Store& m_store;
    DocumentKey m_key;
    Settings m_settings;
};

} // namespace numberyard::race
