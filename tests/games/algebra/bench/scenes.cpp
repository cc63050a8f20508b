#include "games/algebra/model/algebra_model.h"
#include "games/algebra/model/sparks.h"
#include "games/algebra/words/play_words.h"
#include "generated/game_scenes.h"

namespace numberyard::test {
namespace {

Scene welcomeScene() {
    const auto start = [](const Stage& stage) { stage.application.shell().game()->closeHelp(); };
    return {"welcome", "algebra", 15, start, 1000, [](const Stage&, int) {}};
}

// Four lines of a long problem are done, which brings four worms. The pool of particles is kept full,
// and a finger catches a symbol every second.
Scene rainScene() {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<algebra::AlgebraModel>(stage);
        game.closeHelp();
        game.editor()->askEquation();
        game.editor()->type("123456 + 2(3x + 1) = 9x + 102030 - 4\n");
        game.editor()->close();
        game.setUp()->choose("mode", "write");
        game.start(game.decks()->setCards().constFirst().deck);
        while (game.round().row() <= 4) {
            for (const QChar symbol : algebra::printed(game.round().wanted().text))
                game.rain()->choose(symbol, {});
            game.work()->check();
        }
    };
    const auto act = [](const Stage& stage, int turn) {
        auto* sparks = static_cast<algebra::Sparks*>(itemsCalled(stage, "sparks").constFirst());
        const QRectF room = boundsOf(itemsCalled(stage, turn % 2 == 0 ? "panel" : "lock").constFirst());
        sparks->launch(static_cast<algebra::Sparks::Pattern>(turn % 5), room.center(), room.width() / 3, 17,
                       room);
        if (turn % 4 != 0)
            return;
        if (turn % 32 == 0) {
            auto& game = gameOf<algebra::AlgebraModel>(stage);
            while (!game.round().state().draft.empty())
                game.work()->erase();
        }
        stage.hands.land(0, boundsOf(itemsCalled(stage, "drop").at(10)).center());
        stage.hands.lift(0);
    };
    return {"rain", "algebra", 20, start, 240, act};
}

// Pairs, which have two balances. A touch of the method comes five times a second, so the pans are never
// still.
Scene balanceScene() {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<algebra::AlgebraModel>(stage);
        game.closeHelp();
        game.start("pairs");
    };
    const auto act = [](const Stage& stage, int /*unused*/) {
        auto& game = gameOf<algebra::AlgebraModel>(stage);
        if (game.route()->isKeyReady())
            game.next();
        else
            emit game.route()->acted(game.round().cue());
    };
    return {"balance", "algebra", 20, start, 200, act};
}

} // namespace

std::vector<Scene> algebraScenes() {
    return {rainScene(), balanceScene(), welcomeScene()};
}

} // namespace numberyard::test
