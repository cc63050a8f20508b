#include "games/race/model/choice_model.h"

#include "base/snapshot.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/rules/pace.h"
#include "games/race/words/race_words.h"
#include "school/words/learning_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

QStringList setNamesOf(const std::vector<TopicId>& topics) {
    QStringList names;
    for (const TopicId topic : topics)
        names << snapshot::textOf(setOf(topic));
    return names;
}

template <typename Value>
std::vector<Value> toggled(std::vector<Value> values, Value value) {
    if (std::ranges::count(values, value) == 0)
        values.push_back(value);
    else if (values.size() > 1)
        std::erase(values, value);
    return values;
}

PaceName paceNamed(const QString& name) {
    return fromName<PaceName>(name.toStdString()).value_or(PaceName::Auto);
}

} // namespace

ChoiceModel::ChoiceModel(const SchoolClass& schoolClass)
    : m_offered(allStations()), m_fixedPace(fromName<PaceName>(schoolClass.pace.toStdString())) {
    const auto hidden = [&schoolClass](TopicId topic) { return !schoolClass.sees(offeringOf(topic)); };
    if (!std::ranges::all_of(m_offered, hidden))
        std::erase_if(m_offered, hidden);
    // The sets with pictures of their own come first, on the menu and in place of a hidden one. They are the
    // facts that most need practice.
    std::ranges::stable_partition(
        m_offered, [](TopicId topic) { return !pictureOfSet(setNamesOf({topic}).constFirst()).isEmpty(); });
    choose({});
}

QString ChoiceModel::offeringOf(TopicId topic) {
    return u"race/"_s + snapshot::textOf(topic);
}

void ChoiceModel::choose(const Settings& wanted) {
    Settings allowed = keptTo(wanted, m_offered);
    allowed.tables = tablesOf(allowed);
    allowed.pace = m_fixedPace.value_or(allowed.pace);
    if (std::exchange(m_settings, allowed) != allowed)
        emit changed();
}

void ChoiceModel::chooseOne(const QString& setting, const QJsonValue& value) {
    if (Settings wanted = m_settings; snapshot::read(QJsonObject{{setting, value}}, wanted))
        choose(wanted);
}

QString ChoiceModel::factSet() const {
    return snapshot::textOf(m_settings.set);
}

QStringList ChoiceModel::sets() const {
    return setNamesOf(topicsOf(m_settings));
}

bool ChoiceModel::usesTables() const {
    return std::ranges::any_of(topicsOf(m_settings), hasTables);
}

bool ChoiceModel::keypad() const {
    return tilesFor(itemsOf(m_settings)) == 0;
}

QList<int> ChoiceModel::tables() const {
    return {m_settings.tables.begin(), m_settings.tables.end()};
}

QString ChoiceModel::pace() const {
    return snapshot::textOf(m_settings.pace);
}

QStringList ChoiceModel::offeredSets() const {
    return setNamesOf(m_offered);
}

QStringList ChoiceModel::menuSets() const {
    constexpr qsizetype room = 8;
    QStringList shown = offeredSets();
    if (shown.indexOf(factSet()) >= room)
        shown[room - 1] = factSet();
    return shown.mid(0, room);
}

QStringList ChoiceModel::lines() const {
    QStringList names;
    for (const Strand line : mainLines) {
        if (std::ranges::count(m_offered, line, strandOf) > 0)
            names << snapshot::textOf(line);
    }
    return names;
}

QStringList ChoiceModel::setsOn(const QString& line) const {
    std::vector<TopicId> topics = stationsOf(fromName<Strand>(line.toStdString()).value_or(Strand::Branches));
    std::erase_if(topics, [this](TopicId topic) { return std::ranges::count(m_offered, topic) == 0; });
    return setNamesOf(topics);
}

QString ChoiceModel::firstLine() const {
    return snapshot::textOf(strandOf(topicsOf(m_settings).front()));
}

void ChoiceModel::setFactSet(const QString& name) {
    Settings wanted = m_settings;
    wanted.set = fromName<FactSet>(name.toStdString()).value_or(wanted.set);
    // If the last mix was of sets that are now hidden, the two easiest stand in.
    if (wanted.set == FactSet::Mixed && keptTo(wanted, m_offered).set != FactSet::Mixed)
        wanted.mix.assign(m_offered.begin(), m_offered.begin() + (m_offered.size() > 1 ? 2 : 1));
    choose(wanted);
}

void ChoiceModel::setPace(const QString& name) {
    chooseOne(u"pace"_s, name);
}

void ChoiceModel::toggleSet(const QString& name) {
    const qsizetype place = offeredSets().indexOf(name);
    if (place < 0)
        return;
    Settings wanted = m_settings;
    chooseTopics(wanted, toggled(topicsOf(wanted), m_offered.at(static_cast<std::size_t>(place))));
    choose(wanted);
}

void ChoiceModel::toggleTable(int table) {
    Settings wanted = m_settings;
    wanted.tables = toggled(wanted.tables, table);
    choose(wanted);
}

QString ChoiceModel::nameOfSet(const QString& set) {
    return setName(fromName<FactSet>(set.toStdString()).value_or(FactSet::Mixed));
}

QString ChoiceModel::pictureOfSet(const QString& set) {
    static const QStringList drawn =
        u"mixed five ten doubles halves twenty hundred tables divisions"_s.split(u' ');
    return drawn.contains(set) ? u"race/icons/set-"_s + set : QString();
}

QString ChoiceModel::emblemOfSet(const QString& set) {
    return emblemOf(topicsOf({.set = fromName<FactSet>(set.toStdString()).value_or(FactSet::Mixed)}).front());
}

QString ChoiceModel::nameOfLine(const QString& line) {
    return strandName(fromName<Strand>(line.toStdString()).value_or(Strand::Branches));
}

QString ChoiceModel::nameOfPace(const QString& pace) {
    return paceName(paceNamed(pace));
}

double ChoiceModel::secondsAt(const QString& pace) {
    return Pace::named(paceNamed(pace)).secondsPerQuestion;
}

} // namespace numberyard::race
