#include "gamekit/preferences.h"

#include "records/subject_records.h"

namespace numberyard {
namespace {

constexpr int formatVersion = 1;

DocumentKey key() {
    return {Shelf::Preferences, QStringLiteral("device")};
}

} // namespace

Preferences::Preferences(SubjectRecords& device, QVariantMap defaults, QVariantMap forced, QVariantMap fixed)
    : m_device(device), m_defaults(std::move(defaults)), m_chosen(device.read(key()).body.toVariantMap()),
      m_forced(std::move(forced)), m_fixed(std::move(fixed)) {
    m_forced.insert(m_fixed);
    connect(&device, &SubjectRecords::loaded, this, [this] {
        if (const QVariantMap stored = m_device.read(key()).body.toVariantMap();
            std::exchange(m_chosen, stored) != stored)
            emit changed();
    });
}

QVariant Preferences::value(const char* name) const {
    const QString text = QString::fromLatin1(name);
    return m_passing.value(text, m_forced.value(text, m_chosen.value(text, m_defaults.value(text))));
}

void Preferences::choose(const char* name, const QVariant& value) {
    if (this->value(name) == value || isFixed(QString::fromLatin1(name)))
        return;
    m_passing.remove(QString::fromLatin1(name));
    if (this->value(name) != value)
        m_passing[QString::fromLatin1(name)] = value;
    m_choicesPass ? emit changed() : keepPassing();
}

void Preferences::dropPassing() {
    if (!std::exchange(m_passing, {}).isEmpty())
        emit changed();
}

void Preferences::keepPassing() {
    for (const QString& name : m_passing.keys())
        m_forced.remove(name);
    m_chosen.insert(std::exchange(m_passing, {}));
    m_device.put(key(), {formatVersion, QJsonObject::fromVariantMap(m_chosen)});
    emit changed();
}

} // namespace numberyard
