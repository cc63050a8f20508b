#pragma once

#include "core/bounded.h"
#include "games/squad/rules/events.h"
#include "games/squad/rules/prediction.h"
#include "games/squad/rules/rivals.h"
#include "learning/attempt.h"

namespace numberyard::squad {

// A rung of the ladder. Two queues of fighters throw, and each loser leaves. The pupil has fewer, so luck is
// seldom enough, and marks each of the rival's picks on a tally chart. A warm-up fills the chart first.
class Bout {
public:
    static constexpr PerSide<int> squads{{6, 10}};

    struct State {
        Bounded<0, rungs - 1> rung = {};
        // The rival's chance.
        std::uint64_t whim = 0;
        // Every throw, with those of earlier bouts whose chart has been kept.
        std::vector<Throw> throws = {};
        // The first of them that counts.
        int first = 0;
        // The last has yet to be marked.
        bool unmarked = false;

        bool operator==(const State&) const = default;

        static void fields(auto& self, auto&& field) {
            field("rung", self.rung);
            field("whim", self.whim);
            field("throws", self.throws);
            field("first", self.first);
            field("unmarked", self.unmarked);
        }
    };

    Bout() = default;
    static Bout start(int rung, std::uint64_t whim);
    // Empty if the state is unsound.
    static std::optional<Bout> from(const State& state);
    // With the same chart and no warm-up, unless the chart is nearly full.
    [[nodiscard]] Bout rematch(std::uint64_t whim) const;

    // Both return whether they were taken. Only the rival's real pick can be marked.
    bool pick(Weapon weapon);
    bool mark(Weapon weapon);

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Captain& captain() const { return captainAt(m_state.rung.value); }
    // The row that is to be marked, or else that of the next throw.
    [[nodiscard]] std::optional<int> row() const;
    [[nodiscard]] PerWeapon<int> marksIn(int row) const;
    [[nodiscard]] int warmUpLeft() const {
        return std::max(0, m_state.first - static_cast<int>(m_state.throws.size()));
    }
    [[nodiscard]] int left(Side side) const;
    // Once the last throw has been marked.
    [[nodiscard]] std::optional<Side> winner() const;
    [[nodiscard]] int stars() const;
    // There must have been one.
    [[nodiscard]] Duel lastDuel() const;
    // What picking that would be recorded as. Empty while the chart has too little to go by.
    [[nodiscard]] std::optional<Attempt> attemptWith(Weapon weapon) const;

private:
    [[nodiscard]] std::span<const Throw> marked() const;

    State m_state;
};

} // namespace numberyard::squad
