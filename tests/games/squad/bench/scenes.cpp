#include "games/squad/model/squad_model.h"
#include "generated/game_scenes.h"

namespace numberyard::test {
namespace {

// Red plays Classic as Easy would, at once. Only the frames that `counts` names are timed.
Scene squadScene(const QString& name, bool (*counts)(const squad::PlayModel&)) {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<squad::SquadModel>(stage);
        game.setUp()->choose("rules", "classic");
        game.setUp()->choose("rival", "hard");
        game.start();
    };
    const auto act = [](const Stage& stage, int turn) {
        auto& game = gameOf<squad::SquadModel>(stage);
        const squad::Progress& progress = game.match().progress();
        if (game.stage() != GameModel::Stage::Playing)
            game.start();
        else if (progress.awaited[squad::Side::Red])
            emit game.board()->acted(squad::choose(
                squad::Level::Easy, game.match().observationsOf(squad::Side::Red), Random(turn)));
    };
    return {name, "squad", 30, start, 100, act, [counts](const Stage& stage) {
                return counts(*gameOf<squad::SquadModel>(stage).playModel());
            }};
}

} // namespace

std::vector<Scene> squadScenes() {
    return {squadScene(
                "duel",
                [](const squad::PlayModel& play) { return play.scene() == squad::PlayModel::Scene::Duel; }),
            squadScene("thinking", [](const squad::PlayModel& play) { return play.isThinking(); })};
}

} // namespace numberyard::test
