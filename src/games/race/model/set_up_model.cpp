#include "games/race/model/set_up_model.h"

#include "session/snapshot.h"
#include "storage/store.h"

namespace numberyard::race {
namespace {

constexpr int formatVersion = 1;

} // namespace

SetUpModel::SetUpModel(Store& store, DocumentKey key)
    : m_store(store), m_key(std::move(key)),
      m_settings(snapshot::load<Settings>(store.read(m_key).body).value_or(Settings{})) {}

template <typename Value>
void SetUpModel::choose(Value& setting, const QJsonValue& value) {
    const Value before = setting;
    if (!snapshot::read(value, setting) || setting == before)
        return;
    m_store.put(m_key, {formatVersion, snapshot::save(m_settings)});
    emit changed();
}

double SetUpModel::secondsAt(const QString& pace) {
    return Pace::named(fromName<PaceName>(pace.toStdString()).value_or(PaceName::Auto)).secondsPerQuestion;
}

QString SetUpModel::style() const {
    return snapshot::textOf(m_settings.style);
}

void SetUpModel::setStyle(const QString& name) {
    choose(m_settings.style, name);
}

QString SetUpModel::factSet() const {
    return snapshot::textOf(m_settings.set);
}

void SetUpModel::setFactSet(const QString& name) {
    choose(m_settings.set, name);
}

QString SetUpModel::pace() const {
    return snapshot::textOf(m_settings.pace);
}

void SetUpModel::setPace(const QString& name) {
    choose(m_settings.pace, name);
}

QString SetUpModel::display() const {
    return snapshot::textOf(m_settings.display);
}

void SetUpModel::setDisplay(const QString& name) {
    choose(m_settings.display, name);
}

void SetUpModel::setQuestionClock(bool on) {
    choose(m_settings.questionClock, on);
}

void SetUpModel::setChatter(bool on) {
    choose(m_settings.chatter, on);
}

} // namespace numberyard::race
