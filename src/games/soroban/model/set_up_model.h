#pragma once

#include "games/soroban/rules/settings.h"
#include "session/kept.h"

#include <QObject>
#include <QVariantMap>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// The choices of the menu's sheets, by their stored names. Each change is remembered at once.
class SetUpModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(SorobanSetUp)
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(QVariantMap chosen READ chosen NOTIFY changed)
    Q_PROPERTY(double flashSeconds READ flashSeconds NOTIFY changed)

public:
    explicit SetUpModel(Kept<Settings> settings) : m_settings(std::move(settings)) {}

    [[nodiscard]] const Settings& settings() const { return *m_settings; }
    [[nodiscard]] QVariantMap chosen() const;
    [[nodiscard]] double flashSeconds() const;

    // The values that a setting can take.
    Q_INVOKABLE [[nodiscard]] static QVariantList choices(const QString& setting);
    // Any other value is ignored.
    Q_INVOKABLE void choose(const QString& setting, const QVariant& value);

signals:
    void changed();

private:
    Kept<Settings> m_settings;
};

} // namespace numberyard::soroban
