#pragma once

#include "records/kept.h"

#include <QObject>
#include <QVariantMap>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// A game's settings, by their stored names. Each change is remembered at once.
class SettingsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game's model makes it.")
    Q_PROPERTY(QVariantMap chosen READ chosen NOTIFY changed)

public:
    [[nodiscard]] virtual QVariantMap chosen() const = 0;
    // The values that a setting can take.
    Q_INVOKABLE [[nodiscard]] virtual QVariantList choices(const QString& setting) const = 0;
    // Any other value is ignored.
    Q_INVOKABLE virtual void choose(const QString& setting, const QVariant& value) = 0;

signals:
    void changed();
};

template <snapshot::Struct Settings>
class KeptSettings : public SettingsModel {
public:
    KeptSettings(SubjectRecords& records, DocumentKey key) : m_settings(records, std::move(key)) {}

    [[nodiscard]] const Settings& settings() const { return *m_settings; }
    [[nodiscard]] QVariantMap chosen() const override { return snapshot::save(settings()).toVariantMap(); }

    [[nodiscard]] QVariantList choices(const QString& setting) const override {
        return snapshot::choicesOf<Settings>().value(setting).toArray().toVariantList();
    }

    void choose(const QString& setting, const QVariant& value) override {
        Settings wanted = settings();
        if (!snapshot::read(QJsonObject{{setting, QJsonValue::fromVariant(value)}}, wanted) ||
            wanted == settings())
            return;
        m_settings.set(wanted);
        emit changed();
    }

private:
    Kept<Settings> m_settings;
};

} // namespace numberyard
