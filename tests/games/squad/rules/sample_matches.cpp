#include "games/squad/rules/sample_matches.h"

#include <cctype>

namespace numberyard::test {

using namespace squad;

State squadPosition(const std::vector<std::string>& rows) {
    State state;
    state.rules = rows.front().size() == 5 ? Rules::Memory : Rules::Classic;
    state.board = Board::of(state.rules);
    state.phase = Phase::Moving;
    state.awaited[Side::Red] = true;
    for (int square = 0; square < state.board.squares(); ++square) {
        const char letter = rows.at(state.board.rowOf(square)).at(state.board.columnOf(square));
        if (letter == '.')
            continue;
        State::Fighter fighter{std::isupper(letter) ? Side::Red : Side::Blue, square};
        const std::size_t kind = std::string_view("rpsft").find(static_cast<char>(std::tolower(letter)));
        if (kind < weapons.size())
            fighter.weapon = fighter.dealtWeapon = weapons[kind];
        else
            fighter.role = kind == weapons.size() ? Role::Flag : Role::Trap;
        state.fighters.push_back(fighter);
    }
    return state;
}

Match startedMatch(const Setup& setup) {
    Match match(setup);
    Random random;
    while (match.progress().phase != Phase::Moving)
        match.apply(nextAction(match, Level::Random, random));
    return match;
}

Action nextAction(const Match& match, Level level, Random& random) {
    const Side side = match.progress().awaited[Side::Red] ? Side::Red : Side::Blue;
    return choose(level, match.observationsOf(side), random.fork());
}

} // namespace numberyard::test
