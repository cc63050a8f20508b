#pragma once

#include "core/random.h"
#include "games/race/rules/events.h"
#include "games/race/rules/pace.h"
#include "games/race/rules/rivals.h"

namespace numberyard::race {

// The Lightning Sprint's engine, its route and its passengers.
struct Train {
    static constexpr int routeLength = 3000;
    static constexpr int stationsPerRoute = 6;
    static constexpr int stationSpacing = routeLength / stationsPerRoute;
    static constexpr int seats = 8;
    static constexpr int mostWaiting = 4;

    Random random;
    double momentum = 30;
    double distance = 0;
    Millis runningTime = 0;
    Millis sinceRightAnswer = 0;
    // From 1, counted on across routes.
    int nextStation = 1;
    int waiting = 3;
    int aboard = 2;

    void stoke(const Pace& pace);
    void miss(double steamLost);
    // Runs for one stride.
    void advance(const Pace& pace, Events& events);

    [[nodiscard]] bool lowOnSteam(const Pace& pace) const;
    [[nodiscard]] int route() const { return (nextStation - 1) / stationsPerRoute; }
    [[nodiscard]] double alongRoute() const { return (distance / routeLength) - route(); }

    bool operator==(const Train&) const = default;

    static void fields(auto& self, auto&& field) {
        field("random", self.random);
        field("momentum", self.momentum);
        field("distance", self.distance);
        field("runningTime", self.runningTime);
        field("sinceRightAnswer", self.sinceRightAnswer);
        field("nextStation", self.nextStation);
        field("waiting", self.waiting);
        field("aboard", self.aboard);
    }
};

// The momentum lost in one second.
double steamDecay(const Pace& pace, double momentum, double secondsSinceRightAnswer);

} // namespace numberyard::race
