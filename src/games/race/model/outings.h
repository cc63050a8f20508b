#pragma once

#include "gamekit/descriptor.h"
#include "games/race/model/line_up.h"
#include "games/race/model/round.h"
#include "games/race/model/summary.h"

// What a round takes from the records as it starts, and leaves in them as it ends.
namespace numberyard::race {

struct TripEnd {
    bool won = false;
    std::optional<Trip> next;
};

// The settings give its pace.
Round tripRound(GameContext& context, Settings settings, const Trip& trip);
// Of a trip that has finished.
TripEnd keepTrip(const GameContext& context, const Round& round);
Round soloRound(GameContext& context, const Seat& seat, const std::vector<Question>& drill);
Round sharedRound(GameContext& context, const Settings& settings, const std::vector<Place>& places,
                  bool turns);
Round roomRound(GameContext& context, const Settings& settings, const std::vector<Question>& drill);
// The right answers that the pupil can be expected to give in a minute of such a round.
double strengthOf(const GameContext& context, const Settings& settings);

// The class's record for this kind of Class train; 0 if there is none yet.
int recordToBeat(const GameContext& context, const Round& round);

// Of each lane's pupil. In a shared race they may not be ready yet.
QList<SharedRecords> laneRecords(const GameContext& context, const Round& round);
// Each pupil's pairs and pace, from a round that was finished or given up.
void keepLearning(const GameContext& context, const Round& round);
// Of a finished round. A new best score or class record is kept.
Summary summarise(const GameContext& context, const Round& round);

} // namespace numberyard::race
