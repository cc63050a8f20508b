#pragma once

#include "games/race/rules/race.h"
#include "records/shelves.h"

#include <functional>

namespace numberyard::race {

// What one lane was started with.
struct Seat {
    Settings settings;
    // Whether the pupil's ratings pick the questions.
    bool guided = false;
    // The topics of a trip, in place of the settings' own.
    std::vector<Share> shares = {};
    // In a shared race, the round that the lane's answers go under. Empty until the first.
    std::string round = {};

    static void fields(auto& self, auto&& field) {
        field("settings", self.settings);
        field("guided", self.guided);
        field("shares", self.shares);
        field("round", self.round);
    }
};

// A race together with the choices that it was started with: all that a save holds.
struct Round {
    // An entrant needs no picker: it is made from the seat.
    using Entry = std::pair<Entrant, Seat>;
    using Presence = std::function<bool(const std::string& pupil)>;

    Settings settings;
    // The facts of a retry; empty in an ordinary race.
    std::vector<Question> drill;
    std::vector<Seat> seats;
    Race race;

    // For one pupil.
    static Round start(const Entry& entry, const std::vector<Question>& drill, Drive drive, Random random);
    static Round travel(const Entry& entry, const Trip& trip, Drive drive, Random random);
    // For one pupil of a class game, which has no finish of its own and is never saved.
    static Round endless(const Entry& entry, const std::vector<Question>& drill, Random random);
    // Teams, or the Class train.
    static Round share(const Settings& settings, const std::vector<Entry>& entries, Drive drive, bool turns,
                       Random random);
    // In a shared race, a lane whose pupil is not present plays on as a guest.
    static std::optional<Round> load(const Document& document, const Presence& isPresent = {});
    [[nodiscard]] Document save() const;

    [[nodiscard]] const State& state() const { return race.state(); }
    [[nodiscard]] int lanes() const { return static_cast<int>(seats.size()); }
    // In a retry too these are the whole set's, or the pad would give the answers away.
    [[nodiscard]] std::vector<Question> items(int lane) const;
};

// The round that a model shows; empty before the first.
using CurrentRound = std::optional<Round>;

} // namespace numberyard::race
