#include "support/photon_player.h"
#include "support/tour.h"

namespace numberyard::test {
namespace {

void tourCampaign(Rig& rig, PhotonPlayer& player, const Visit& visit) {
    rig.press("nextLevel");
    visit("photon-first-level");
    for (int level = 1; level <= 3; ++level) {
        player.win();
        rig.press("resultsMain");
    }
    rig.press("menu");
    visit("photon-levels");
    rig.press("back-to-modes");

    player.openLevel(20);
    photon::Mirrors solution = player.puzzle().solution;
    const photon::Mirror last = solution.back();
    solution.pop_back();
    player.place(solution);
    rig.press("hint");
    rig.advance(2000);
    visit("photon-hint");
    rig.press("pause");
    visit("photon-pause");
    rig.press("resume");
    player.place({last});
    rig.advance(800);
    visit("photon-won");
    player.awaitResults();
    visit("photon-results");
    rig.press("resultsPeek");
    visit("photon-looking");
    rig.press("showResults");
    rig.press("resultsMenu");
    rig.press("back-to-modes");
}

void tourEndless(Rig& rig, PhotonPlayer& player, const Visit& visit) {
    rig.press("endless-mode");
    for (int wave = 1; wave <= 6; ++wave) {
        player.win();
        if (wave == 6)
            visit("photon-wave-cleared");
        rig.press("resultsMain");
    }
    player.place({player.puzzle().solution.front()});
    rig.advance(500);
    visit("photon-endless");
    rig.press("showCode");
    visit("photon-code");
    rig.press("closeSheet");
    rig.press("endless-quit");
    visit("photon-quitting");
    rig.press("endless-quit");
    rig.advance(3000);
    visit("photon-game-over");
    rig.press("endless-back-to-menu");
    rig.press("options");
    rig.press("clearHighScore");
    visit("photon-options");
    rig.press("closeOptions");
}

void tourWorkshop(Rig& rig, PhotonPlayer& player, const Visit& visit) {
    rig.press("workshop-mode");
    for (const auto& [key, row, column] : {std::tuple{"tool-source", 2, 0},
                                           {"tool-splitter", 2, 3},
                                           {"tool-block", 2, 6},
                                           {"tool-fixed", 6, 1},
                                           {"tool-target", 6, 6},
                                           {"tool-filter", 1, 3},
                                           {"tool-target", 0, 6}}) {
        rig.press(key);
        player.tap(player.cellAt(row, column));
    }
    rig.advance(500);
    visit("photon-workshop");
    rig.press("keepForClass");
    rig.press("back-to-modes");
    visit("photon-menu-with-class");
    rig.press("classPuzzles");
    visit("photon-class-puzzles");
    rig.press("editClassPuzzle");
    rig.press("classPuzzle-1");
    rig.advance(500);
    rig.press("enterCode");
    player.typeCode("G4TQ9ZD0KM");
    rig.press("accept");
    visit("photon-code-mistyped");
    rig.press("closeSheet");
    rig.press("home");
}

} // namespace

void tourPhoton(Rig& rig, const Visit& visit) {
    PhotonPlayer player(rig);
    rig.press("game-photon");
    rig.advance(4700);
    visit("photon-intro");
    rig.press("closeHelp");
    visit("photon-menu");
    tourCampaign(rig, player, visit);
    tourEndless(rig, player, visit);
    tourWorkshop(rig, player, visit);
}

} // namespace numberyard::test
