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
        game.setUp()->choose("asks", false);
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

// A rival with three rows, thrown against and marked as soon as may be.
Scene boutScene() {
    const auto start = [](const Stage& stage) { gameOf<squad::SquadModel>(stage).ladder()->open(7); };
    const auto act = [](const Stage& stage, int turn) {
        auto& game = gameOf<squad::SquadModel>(stage);
        game.stage() == GameModel::Stage::Playing ? game.ladder()->choose(turn % 3)
                                                  : game.ladder()->rematch();
    };
    return {"bout", "squad", 30, start, 100, act};
}

// The chart of a hundred runs, growing again and again.
Scene hundredScene() {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<squad::SquadModel>(stage);
        game.setUp()->choose("asks", false);
        game.start();
    };
    const auto act = [](const Stage& stage, int turn) {
        auto& game = gameOf<squad::SquadModel>(stage);
        squad::LuckModel& luck = *game.luck();
        if (game.stage() == GameModel::Stage::Playing) {
            if (game.match().progress().awaited[squad::Side::Red])
                emit game.board()->acted(squad::choose(
                    squad::Level::Hard, game.match().observationsOf(squad::Side::Red), Random(turn)));
        } else if (luck.chosen() < 0) {
            luck.setProperty("open", true);
            luck.choose(0);
            luck.guess(0);
        } else if (turn % 40 == 0) {
            luck.run();
        }
    };
    return {"hundred", "squad", 60, start, 100, act, [](const Stage& stage) {
                return gameOf<squad::SquadModel>(stage).luck()->chosen() >= 0;
            }};
}

} // namespace

std::vector<Scene> squadScenes() {
    return {squadScene(
                "duel",
                [](const squad::PlayModel& play) { return play.scene() == squad::PlayModel::Scene::Duel; }),
            squadScene("thinking", [](const squad::PlayModel& play) { return play.isThinking(); }),
            boutScene(), hundredScene()};
}

} // namespace numberyard::test
