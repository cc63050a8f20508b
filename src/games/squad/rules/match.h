#pragma once

#include "games/squad/rules/observations.h"
#include "games/squad/rules/state.h"

#include <limits>

namespace numberyard::squad {

struct Setup {
    Rules rules = Rules::Memory;
    // At one board. They play Memory, whatever `rules` says.
    bool twoPlayers = false;
    std::uint64_t seed = 0;
    // The first match, which is always dealt the same.
    bool guided = false;

    bool operator==(const Setup&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rules", self.rules);
        field("twoPlayers", self.twoPlayers);
        field("seed", self.seed);
        field("guided", self.guided);
    }
};

// The first from this seed on that deals both flags in the back row, where neither falls by accident. The
// deal itself cannot change, since saved matches are replayed from their seeds.
Setup withFlagsAtBack(Setup setup);

// Enough to play a match again. It holds both sides' secrets, so it is for saving and not for showing.
struct Record {
    Setup setup;
    std::vector<Action> actions = {};

    bool operator==(const Record&) const = default;

    static void fields(auto& self, auto&& field) {
        field("setup", self.setup);
        field("actions", self.actions);
    }
};

// One step of a replay: what happened, and the board after it with nothing hidden.
struct Frame {
    Events events;
    View view;
};

// A match, which gives out its state only as some seat sees it.
class Match {
public:
    explicit Match(const Setup& setup = {});
    // After the first `count` actions. Empty if any action of the record is illegal.
    static std::optional<Match> from(const Record& record,
                                     std::size_t count = std::numeric_limits<std::size_t>::max());

    // An illegal action gives no events and changes nothing.
    Events apply(const Action& action);

    [[nodiscard]] const Progress& progress() const { return m_state; }
    [[nodiscard]] View viewFrom(Seat seat) const { return m_state.viewFrom(seat); }
    [[nodiscard]] Observations observationsOf(Side side) const {
        return {viewFrom(seatOf(side)), m_sightings};
    }
    [[nodiscard]] const Record& record() const { return m_record; }
    // The board as play began, then a frame for each move, pass and throw. Empty until the match is over.
    [[nodiscard]] std::vector<Frame> replay() const;

    bool operator==(const Match&) const = default;

private:
    Record m_record;
    State m_state;
    std::vector<Sighting> m_sightings;
};

} // namespace numberyard::squad
