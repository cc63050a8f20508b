#pragma once

#include "games/squad/rules/match.h"

namespace numberyard::squad {

// All that one player of a match between two devices is told. Each sees themselves as Red, at the bottom.
struct Sight {
    View view;
    // Of the last move.
    std::optional<Duel> duel = {};
    std::vector<int> trail = {};

    // It rises with each throw and each finished turn, and so names the moment that an action is for.
    [[nodiscard]] int moment() const { return view.moves + view.tally.ties; }
    // Gives one that has been read its board and seat. Returns false if it could not be shown.
    bool complete();

    bool operator==(const Sight&) const = default;

    static void fields(auto& self, auto&& field) {
        field("view", self.view);
        field("duel", self.duel);
        field("trail", self.trail);
    }
};

// A match whose two players are each somewhere else. It takes their actions as they see the board.
class RemoteMatch {
public:
    RemoteMatch(Rules rules, std::uint64_t seed) : m_match({rules, false, seed}) {}

    // Returns whether it was that side's to make, and legal.
    bool act(Side side, Action action);
    // The same for one that is not turned round, as the computer chooses it.
    bool apply(Side side, Action action);

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] bool awaits(Side side) const;
    [[nodiscard]] Sight sightOf(Side side) const;
    // With no secret of either side.
    [[nodiscard]] Sight onlookersSight() const { return {m_match.viewFrom(Seat::Onlooker), m_duel, m_trail}; }

private:
    Match m_match;
    // The reveal lasts until both have seen enough.
    PerSide<bool> m_seenEnough;
    std::optional<Duel> m_duel;
    std::vector<int> m_trail;
};

} // namespace numberyard::squad
