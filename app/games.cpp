#include "app/games.h"

#include "games/algebra/model/algebra_model.h"
#include "games/photon/model/photon_model.h"
#include "games/race/model/race_model.h"
#include "games/soroban/model/soroban_model.h"
#include "games/squad/model/squad_model.h"

namespace numberyard {

std::vector<GameDescriptor> allGames() {
    return {race::RaceModel::descriptor(), soroban::SorobanModel::descriptor(),
            photon::PhotonModel::descriptor(), algebra::AlgebraModel::descriptor(),
            squad::SquadModel::descriptor()};
}

} // namespace numberyard
