#include "games/soroban/model/set_up_model.h"

#include "games/soroban/rules/practice.h"
#include "session/snapshot.h"
#include "storage/store.h"

namespace numberyard::soroban {
namespace {

constexpr int formatVersion = 1;

} // namespace

SetUpModel::SetUpModel(Store& store, DocumentKey key)
    : m_store(store), m_key(std::move(key)),
      m_settings(snapshot::load<Settings>(store.read(m_key).body).value_or(Settings{})) {}

QVariantMap SetUpModel::chosen() const {
    return snapshot::save(m_settings).toVariantMap();
}

double SetUpModel::flashSeconds() const {
    return toSeconds(flashInterval(m_settings.flashSpeed.value));
}

QVariantList SetUpModel::choices(const QString& setting) {
    return snapshot::choicesOf<Settings>().value(setting).toArray().toVariantList();
}

void SetUpModel::choose(const QString& setting, const QVariant& value) {
    Settings changedTo = m_settings;
    if (!snapshot::read(QJsonObject{{setting, QJsonValue::fromVariant(value)}}, changedTo) ||
        changedTo == m_settings)
        return;
    m_settings = changedTo;
    m_store.put(m_key, {formatVersion, snapshot::save(m_settings)});
    emit changed();
}

} // namespace numberyard::soroban
