#include "games/photon/window/forge_player.h"
#include "generated/game_tours.h"

namespace numberyard::test {
namespace {

void tourCampaign(AppFixture& app, PhotonPlayer& player, const Visit& visit) {
    app.press("nextLevel");
    visit("photon-first-level");
    for (int level = 1; level <= 3; ++level) {
        player.win();
        app.press("resultsMain");
    }
    app.press("menu");
    visit("photon-levels");
    app.press("back-to-modes");

    player.openLevel(20);
    photon::Mirrors solution = player.puzzle().solution;
    const photon::Mirror last = solution.back();
    solution.pop_back();
    player.place(solution);
    app.press("hint");
    app.advance(2000);
    visit("photon-hint");
    app.press("pause");
    visit("photon-pause");
    app.press("resume");
    player.place({last});
    app.advance(800);
    visit("photon-won");
    player.awaitResults();
    visit("photon-results");
    app.press("resultsPeek");
    visit("photon-looking");
    app.press("showResults");
    app.press("resultsMenu");
    app.press("back-to-modes");
}

void tourEndless(AppFixture& app, PhotonPlayer& player, const Visit& visit) {
    app.press("endless-mode");
    for (int wave = 1; wave <= 6; ++wave) {
        player.win();
        if (wave == 6)
            visit("photon-wave-cleared");
        app.press("resultsMain");
    }
    player.place({player.puzzle().solution.front()});
    app.advance(500);
    visit("photon-endless");
    app.press("showCode");
    visit("photon-code");
    app.press("closeSheet");
    app.press("endless-quit");
    visit("photon-quitting");
    app.press("endless-quit");
    app.advance(3000);
    visit("photon-game-over");
    app.press("endless-back-to-menu");
    app.press("options");
    app.press("clearHighScore");
    visit("photon-options");
    app.press("closeOptions");
}

void tourWorkshop(AppFixture& app, PhotonPlayer& player, const Visit& visit) {
    app.press("workshop-mode");
    for (const auto& [key, row, column] : {std::tuple{"tool-source", 2, 0},
                                           {"tool-splitter", 2, 3},
                                           {"tool-block", 2, 6},
                                           {"tool-fixed", 6, 1},
                                           {"tool-target", 6, 6},
                                           {"tool-filter", 1, 3},
                                           {"tool-target", 0, 6}}) {
        app.press(key);
        player.tap(player.cellAt(row, column));
    }
    app.advance(500);
    visit("photon-workshop");
    app.press("keepForClass");
    app.press("back-to-modes");
    visit("photon-menu-with-class");
    app.press("classPuzzles");
    visit("photon-class-puzzles");
    app.press("editClassPuzzle");
    app.press("classPuzzle-1");
    app.advance(500);
    app.press("enterCode");
    player.typeCode("G4TQ9ZD0KM");
    app.press("accept");
    visit("photon-code-mistyped");
    app.press("closeSheet");
    app.press("back-to-modes");
}

void tourWorlds(AppFixture& app, const Visit& visit) {
    using enum photon::forge::World;
    ForgePlayer player(app);
    app.press("worlds-mode");
    player.openLevel(Lenses, 1);
    visit("photon-lenses");
    player.leaveLevel();
    player.openLevel(Fractions, 5);
    player.solve();
    visit("photon-sums");
    // The carriage that this earns is announced first.
    app.advance(6000);
    app.press("resultsPeek");
    visit("photon-fractions");
    app.press("showResults");
    app.press("resultsMenu");
    visit("photon-world");
    app.press("back-to-modes");
    visit("photon-worlds");
    app.press("game-help-button");
    app.advance(6500);
    visit("photon-tray-help");
    app.press("closeHelp");
    for (const photon::forge::World world : {Order, Angles, Colours, Coordinates, Predict, Symmetry}) {
        player.openLevel(world, world == Predict ? 4 : 8);
        const photon::forge::Board answer = player.trial().state().puzzle.answer;
        for (std::size_t placed = 0; placed + 1 < answer.size(); ++placed)
            player.put(answer[placed]);
        app.press("hint");
        app.advance(2000);
        visit("photon-" + snapshot::textOf(world));
        if (world == Coordinates || world == Predict) {
            app.press("game-help-button");
            app.advance(5500);
            visit("photon-help-" + snapshot::textOf(world));
            app.press("closeHelp");
            app.press("resume");
        }
        player.leaveLevel();
    }
    app.press("sketch-mode");
    player.tap(6);
    app.press("palette");
    visit("photon-palette");
    for (const auto& [key, cell] : {std::pair("choose-third", 8), std::pair("choose-lens", 20),
                                    std::pair("choose-shy", 23), std::pair("choose-crystal", 32)}) {
        app.press(key);
        player.tap(cell);
        app.press("palette");
    }
    app.press("choose-mirror");
    app.press("tool-tray");
    player.tap(20);
    app.advance(500);
    visit("photon-sketch");
    app.press("home");
}

} // namespace

void photonTour(AppFixture& app, const Visit& visit) {
    PhotonPlayer player(app);
    app.press("game-photon");
    app.advance(4700);
    visit("photon-intro");
    app.press("closeHelp");
    visit("photon-menu");
    tourCampaign(app, player, visit);
    tourEndless(app, player, visit);
    tourWorkshop(app, player, visit);
    tourWorlds(app, visit);
}

} // namespace numberyard::test
