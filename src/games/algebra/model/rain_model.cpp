#include "games/algebra/model/rain_model.h"

#include "games/algebra/rules/tokens.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"

#include <QLineF>

namespace numberyard::algebra {
namespace {

// In cells. A glyph's own radius is about 0.35.
constexpr double catchReach = 0.75;

std::u32string_view symbolOf(const Drop& drop) {
    return rainSymbols.substr(static_cast<std::size_t>(drop.symbol.value), 1);
}

} // namespace

double RainModel::pace() const {
    return isFrozen() ? 0 : static_cast<double>(Rain::paceOf(m_round.conditions.speed)) / stepMs;
}

QPointF RainModel::centreOf(const Drop& drop) const {
    return {drop.column + 0.5, rain().depthOf(drop) + 0.5};
}

void RainModel::reshape(int columns, int rows) {
    m_round.reshapeRain(columns, rows);
    refresh();
}

void RainModel::land(int contact, QPointF place) {
    const auto distance = [&](const Drop& drop) { return QLineF(place, centreOf(drop)).length(); };
    const std::vector<Drop> drops = rain().drops();
    const auto nearest = std::ranges::min_element(drops, {}, distance);
    if (nearest == drops.end() || distance(*nearest) > catchReach)
        return;
    m_held[contact] = *nearest;
    refresh();
}

void RainModel::tap(int contact, QPointF place) {
    if (!m_held.contains(contact))
        return;
    const Drop drop = m_held[contact];
    // Whatever else is on the drop, a knuckle say, was part of the same tap.
    m_held.removeIf([&](const auto& other) { return other.value().id == drop.id; });
    take(drop, place);
    refresh();
}

void RainModel::abandon(int contact) {
    m_held.remove(contact);
    refresh();
}

void RainModel::choose(const QString& symbol, QPointF place) {
    const std::size_t index = rainSymbols.find(QString(symbol).replace(u'−', u'-').toStdU32String());
    if (index < rainSymbols.size())
        take({.symbol = {static_cast<int>(index)}}, place);
}

bool RainModel::type(const QString& key) {
    // Pasted text is so many keys.
    if (key.size() != 1)
        return std::ranges::count_if(key.left(mostCharacters), [this](QChar each) { return type(each); }) > 0;
    const std::optional<char32_t> plain =
        plainFor(key.normalized(QString::NormalizationForm_KC).front().unicode());
    if (key.front().isSpace())
        return false;
    const QString symbol = QString::fromStdU32String({plain.value_or(U'?')})
                               .toUpper()
                               .replace(u'*', u'×')
                               .replace(u'/', u'÷')
                               .replace(u':', u'÷')
                               .replace(u',', u'.');
    if (rainSymbols.find(symbol.front().unicode()) == std::u32string_view::npos) {
        m_lastPlace = QPointF(columns(), rows()) / 2;
        emit acted({Action::Kind::Catch, symbol.front().unicode()});
        return true;
    }
    const std::vector<Drop> drops = rain().drops();
    const auto oldest = std::ranges::find(drops, symbol.toStdU32String(), symbolOf);
    if (oldest == drops.end())
        choose(symbol, QPointF(columns(), rows()) / 2);
    else
        take(*oldest, centreOf(*oldest));
    return true;
}

void RainModel::refresh() {
    StableList::Entries entries;
    for (const Drop& drop : rain().drops()) {
        const bool held = std::ranges::count(m_held, drop.id, &Drop::id) > 0;
        entries[drop.id] = QVariant::fromValue(
            RainDrop{printed(symbolOf(drop)), drop.column, drop.born, drop.span, drop.ripe, held});
    }
    m_drops.assign(entries);
    emit changed();
}

void RainModel::announce(const Event& event) {
    if (event.kind == Event::Kind::Caught)
        emit caught(printed({&event.symbol, 1}), m_lastPlace, event.row, event.index);
    else if (event.kind == Event::Kind::Missed)
        emit missed(m_lastPlace, m_round.state().slips.running);
}

void RainModel::take(const Drop& drop, QPointF place) {
    m_lastPlace = place;
    emit acted({Action::Kind::Catch, symbolOf(drop).front(), drop.id});
}

} // namespace numberyard::algebra
