#include "app/games.h"

#include "games/race/model/race_model.h"

namespace numberyard {

std::vector<GameDescriptor> allGames() {
    return {race::RaceModel::descriptor()};
}

} // namespace numberyard
