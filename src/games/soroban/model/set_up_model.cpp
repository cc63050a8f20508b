#include "games/soroban/model/set_up_model.h"

#include "games/soroban/rules/practice.h"

namespace numberyard::soroban {

QVariantMap SetUpModel::chosen() const {
    return snapshot::save(settings()).toVariantMap();
}

double SetUpModel::flashSeconds() const {
    return toSeconds(flashInterval(settings().flashSpeed.value));
}

QVariantList SetUpModel::choices(const QString& setting) {
    return snapshot::choicesOf<Settings>().value(setting).toArray().toVariantList();
}

void SetUpModel::choose(const QString& setting, const QVariant& value) {
    Settings changedTo = settings();
    if (!snapshot::read(QJsonObject{{setting, QJsonValue::fromVariant(value)}}, changedTo) ||
        changedTo == settings())
        return;
    m_settings.set(changedTo);
    emit changed();
}

} // namespace numberyard::soroban
