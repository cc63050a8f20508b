#include "games/squad/model/board_model.h"

#include "base/snapshot.h"
#include "games/squad/rules/coach.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

FighterCard cardOf(const View::Fighter& fighter, Rules rules) {
    FighterCard card{.side = snapshot::textOf(fighter.side),
                     .square = fighter.square,
                     .alive = fighter.alive,
                     .weapon = fighter.weapon ? snapshot::textOf(*fighter.weapon) : QString(),
                     .role = fighter.role && fighter.role != Role::Plain ? snapshot::textOf(*fighter.role)
                                                                         : QString(),
                     .exposed = fighter.exposed,
                     .walked = rules == Rules::Classic && fighter.moved && !fighter.weapon,
                     .pose = u"hidden"_s};
    if (!fighter.alive)
        card.pose = u"fallen"_s;
    else if (fighter.weapon && fighter.role != Role::Flag)
        card.pose = card.weapon;
    else if (fighter.role == Role::Flag || fighter.role == Role::Trap)
        card.pose = card.role;
    return card;
}

} // namespace

QList<FighterCard> BoardModel::cards() const {
    QList<FighterCard> all;
    for (const View::Fighter& fighter : m_view.fighters)
        all << cardOf(fighter, m_view.rules);
    return all;
}

QList<FighterCard> BoardModel::fallen() const {
    QList<FighterCard> all;
    for (View::Fighter fighter : m_view.fighters) {
        // As they were dealt, which is what the coach crosses off.
        fighter.weapon = fighter.dealtWeapon;
        if (!fighter.alive)
            all << cardOf(fighter, m_view.rules);
    }
    std::ranges::stable_sort(all, {}, &FighterCard::weapon);
    return all;
}

QList<int> BoardModel::usable() const {
    if (m_selected >= 0)
        return attacks() << steps() << m_selected;
    QList<int> squares;
    for (int square = 0; square < m_view.board.squares(); ++square) {
        if (m_view.phase == Phase::SetUp ? m_view.board.isHome(Side::Red, square) : canMoveFrom(square))
            squares << square;
    }
    return squares;
}

FighterCard BoardModel::cardAt(int square) const {
    const View::Fighter* fighter = m_view.at(square);
    return fighter ? cardOf(*fighter, m_view.rules) : FighterCard{};
}

void BoardModel::tap(int square) {
    if (!m_open || square < 0 || square >= m_view.board.squares())
        return;
    if (m_view.phase == Phase::SetUp) {
        place(square);
    } else if (attacks().contains(square) && m_coached &&
               oddsOf(m_view, m_selected, square) != oddsOf(m_view, m_selected, m_aim)) {
        // Other odds than those on show: the first tap asks for them.
        m_aim = square;
        emit chosen();
        emit picked();
    } else if (attacks().contains(square) || steps().contains(square)) {
        emit acted(Action::move(m_selected, square));
    } else if (canMoveFrom(square) && square != m_selected) {
        select(square);
        emit picked();
    } else {
        if (square != m_selected)
            emit refused(square);
        select(-1);
    }
}

void BoardModel::drag(int from, int to) {
    if (!m_open)
        return;
    if (m_view.phase == Phase::SetUp) {
        const View::Fighter* fighter = m_view.at(from);
        if (fighter && fighter->side == Side::Red && fighter->role != Role::Plain) {
            m_placingFlag = fighter->role == Role::Flag;
            place(to);
        }
    } else if (canMoveFrom(from)) {
        select(from);
        if (attacks().contains(to) || steps().contains(to))
            emit acted(Action::move(from, to));
    }
}

void BoardModel::wipe() {
    m_fighters.assign({});
    m_trail.clear();
    m_placingFlag = true;
    m_selected = -1;
}

void BoardModel::show(View view, bool open) {
    m_view = std::move(view);
    m_open = open;
    StableList::Entries entries;
    for (const View::Fighter& fighter : m_view.fighters)
        entries[fighter.id] = QVariant::fromValue(cardOf(fighter, m_view.rules));
    emit changed();
    m_fighters.assign(entries);
    select(open && canMoveFrom(m_selected) ? m_selected : -1);
}

void BoardModel::mark(const Events& events) {
    m_trail.clear();
    for (const Event& event : events) {
        if (const Moved* moved = std::get_if<Moved>(&event))
            m_trail = {moved->from, moved->to};
        else if (const Duel* duel = std::get_if<Duel>(&event))
            m_trail = {duel->from, duel->to};
    }
}

QList<int> BoardModel::targets(bool occupied) const {
    QList<int> squares;
    for (const Action& move : legalMoves(m_view)) {
        if (move.from == m_selected && (m_view.at(move.to) != nullptr) == occupied)
            squares << move.to;
    }
    return squares;
}

bool BoardModel::canMoveFrom(int square) const {
    return std::ranges::count(legalMoves(m_view), square, &Action::from) > 0;
}

void BoardModel::select(int square) {
    m_selected = square;
    m_aim = attacks().value(0, -1);
    emit chosen();
}

void BoardModel::place(int square) {
    if (!m_view.board.isHome(Side::Red, square)) {
        emit refused(square);
        return;
    }
    const Action other = m_view.rules == Rules::Classic ? Action::placeTrap(Side::Red, square)
                                                        : Action::placeDecoy(Side::Red, square);
    const bool flag = std::exchange(m_placingFlag, !m_placingFlag);
    emit acted(flag ? Action::placeFlag(Side::Red, square) : other);
    emit picked();
    emit chosen();
}

} // namespace numberyard::squad
