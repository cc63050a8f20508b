#include "games/algebra/model/rain_model.h"

#include "games/algebra/rules/tokens.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/route_words.h"

#include <QLineF>

namespace numberyard::algebra {
namespace {

// In cells. A glyph's own radius is about 0.35.
constexpr double catchReach = 0.75;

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
    if (const qsizetype index = m_symbols.indexOf(symbol); index >= 0)
        take({.symbol = {static_cast<int>(index)}}, place);
}

bool RainModel::type(const QString& key) {
    // Pasted text is so many keys.
    if (key.size() != 1)
        return std::ranges::count_if(key.left(mostCharacters), [this](QChar each) { return type(each); }) > 0;
    if (key.front().isSpace())
        return false;
    const char32_t symbol = symbolFor(key.normalized(QString::NormalizationForm_KC).front().toLower());
    const std::size_t index = m_round.symbols().find(symbol);
    const std::vector<Drop> drops = rain().drops();
    const auto oldest =
        std::ranges::find(drops, Drop{.symbol = {static_cast<int>(index)}}.symbol, &Drop::symbol);
    if (oldest != drops.end()) {
        take(*oldest, centreOf(*oldest));
    } else {
        m_lastPlace = QPointF(columns(), rows()) / 2;
        emit acted({Action::Kind::Catch, symbol});
    }
    return true;
}

char32_t RainModel::symbolFor(QChar key) const {
    // A keyboard may not have the problem's own letter.
    if (key == u'x' || key == letterOf(m_round))
        return U'X';
    const char32_t plain = plainFor(key.unicode()).value_or(key.unicode());
    constexpr std::u32string_view typed = U"*/:,<>";
    const std::u32string_view meant = m_symbols.contains(u"≤") ? U"×÷÷.≤≥" : U"×÷÷.<>";
    return typed.find(plain) == std::u32string_view::npos ? plain : meant[typed.find(plain)];
}

QString RainModel::shown(char32_t symbol) const {
    if (symbol == otherEquation)
        return noteOf(std::string{'+', otherEquation}, m_round.state().course.chosen.value, {}).right(1);
    return printed(std::u32string_view(&symbol, 1), letterOf(m_round));
}

void RainModel::restock() {
    m_symbols.clear();
    for (const char32_t symbol : m_round.symbols())
        m_symbols << shown(symbol);
    const Action cue =
        m_round.isChoosing() && m_round.isGuided() ? m_round.cue() : Action{Action::Kind::Help};
    m_cued = cue.kind == Action::Kind::Catch ? shown(cue.symbol) : QString();
    emit stocked();
    refresh();
}

void RainModel::refresh() {
    StableList::Entries entries;
    for (const Drop& drop : rain().drops()) {
        const bool held = std::ranges::count(m_held, drop.id, &Drop::id) > 0;
        entries[drop.id] = QVariant::fromValue(
            RainDrop{m_symbols.value(drop.symbol.value), drop.column, drop.born, drop.span, drop.ripe, held});
    }
    m_drops.assign(entries);
    emit changed();
}

void RainModel::announce(const Event& event) {
    if (event.kind == Event::Kind::Caught)
        emit caught(shown(event.symbol), m_lastPlace, event.row, event.index);
    else if (event.kind == Event::Kind::Missed)
        emit missed(m_lastPlace, m_round.state().slips.running);
}

void RainModel::take(const Drop& drop, QPointF place) {
    m_lastPlace = place;
    // A finger may have been on it since the last problem, which had more symbols.
    if (drop.symbol.value < m_symbols.size())
        emit acted({Action::Kind::Catch, m_round.symbols().at(static_cast<std::size_t>(drop.symbol.value)),
                    drop.id});
}

} // namespace numberyard::algebra
