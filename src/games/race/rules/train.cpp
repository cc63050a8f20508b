#include "games/race/rules/train.h"

namespace numberyard::race {
namespace {

void changeMomentum(Train& train, double change) {
    train.momentum = std::clamp(train.momentum + change, 0.0, 100.0);
}

void callAtStation(Train& train, Events& events) {
    const bool terminus = train.nextStation % Train::stationsPerRoute == 0;
    const int alighting = terminus ? train.aboard : train.random.between(1, std::clamp(train.aboard, 1, 3));
    const int boarding = train.waiting;
    events.push_back({Event::Kind::Station, train.nextStation, boarding, alighting});
    if (terminus)
        events.push_back({Event::Kind::RouteEnded});

    train.aboard += boarding - alighting;
    ++train.nextStation;
    // Someone always alights, so everyone who waits will find a seat.
    train.waiting = train.random.between(1, std::clamp(Train::seats - train.aboard, 1, Train::mostWaiting));
}

} // namespace

double steamDecay(const Pace& pace, double momentum, double secondsSinceRightAnswer) {
    double decay = momentum > 50 ? pace.middleDecay : pace.lowDecay;
    if (momentum > 75)
        decay = pace.highDecay;
    if (secondsSinceRightAnswer > pace.starvedAfter)
        decay += std::min(pace.mostExtraDecay, secondsSinceRightAnswer / pace.starvationDivisor);
    return decay;
}

void Train::stoke(const Pace& pace) {
    sinceRightAnswer = 0;
    changeMomentum(*this, pace.steamGained);
}

void Train::miss(double steamLost) {
    changeMomentum(*this, -steamLost);
}

void Train::advance(const Pace& pace, Events& events) {
    runningTime += strideTime;
    sinceRightAnswer += strideTime;
    distance += momentum * 0.4;
    if (distance >= static_cast<double>(nextStation) * stationSpacing)
        callAtStation(*this, events);
    if (runningTime % 1000 == 0)
        changeMomentum(*this, -steamDecay(pace, momentum, toSeconds(sinceRightAnswer)));
}

bool Train::lowOnSteam(const Pace& pace) const {
    return toSeconds(sinceRightAnswer) > pace.warningAfter;
}

} // namespace numberyard::race
