#include "app/games.h"

#include "games/race/model/race_model.h"
#include "games/soroban/model/soroban_model.h"

namespace numberyard {

std::vector<GameDescriptor> allGames() {
    return {race::RaceModel::descriptor(), soroban::SorobanModel::descriptor()};
}

} // namespace numberyard
