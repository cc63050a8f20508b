#include "games/squad/window/squad_player.h"
#include "generated/game_tours.h"

namespace numberyard::test {
namespace {

using namespace squad;

void tourClassic(AppFixture& app, SquadPlayer& player, const Visit& visit) {
    app.press("rules-classic");
    app.press("start");
    player.tap(41);
    app.advance(500);
    visit("squad-set-up");
    app.press("ready");
    const Action attack = player.reachAttack();
    player.tap(attack.from);
    player.tap(player.model().board()->aim());
    app.advance(600);
    visit("squad-question");
    app.press("option-1");
    visit("squad-answer");
    app.press("closeSheet");
    visit("squad-coach");
    player.tap(player.model().board()->aim());
    app.advance(820);
    visit("squad-duel");
    app.press("pause");
    visit("squad-pause");
    app.giveUp();
}

void tourChances(AppFixture& app, SquadPlayer& player, const Visit& visit) {
    app.press("guided");
    visit("squad-guided-reveal");
    player.followGuide();
    visit("squad-guided");
    app.press("pause");
    app.giveUp();
    player.model().offerLesson({{"rival", {"easy"}}, {"rules", {"memory"}}, {"questions", {"trees"}}});
    app.advance(600);
    while (app.shows("ready"))
        app.press("ready");
    const Action attack = player.reachAttack();
    player.tap(attack.from);
    player.tap(attack.to);
    app.advance(600);
    app.press("option-0");
    visit("squad-tree");
    app.press("attack");
    player.finish(Level::Easy);
    app.advance(4000);
    visit("squad-ended");
    app.press("luck");
    visit("squad-luck");
    app.press("choice-0");
    app.press("guess-1");
    app.advance(4500);
    visit("squad-hundred");
    for (const char* key : {"closeSheet", "closeSheet", "resultsMenu"})
        app.press(key);
}

void tourLadder(AppFixture& app, SquadPlayer& player, const Visit& visit) {
    app.press("ladder");
    app.press("rung-rhino");
    visit("squad-bout");
    player.finishBout();
    visit("squad-habit");
    app.press("resultsPeek");
    app.advance(6000);
    visit("squad-peek");
    app.press("showResults");
    app.press("resultsMenu");
    visit("squad-ladder");
    app.press("help");
    visit("squad-ladder-help");
    app.press("closeHelp");
    player.model().ladder()->open(7);
    app.advance(600);
    for (int thrown = 0; thrown < 18; ++thrown)
        player.throwOnce(weapons.at(thrown % 3));
    app.hit("red-rock");
    app.advance(1200);
    visit("squad-chart");
    app.press("pause");
    app.giveUp();
    app.press("menu");
}

void tourTwoPlayers(AppFixture& app, SquadPlayer& player, const Visit& visit) {
    app.press("rival-friend");
    app.press("start");
    app.advance(7000);
    visit("squad-reveal");
    app.press("ready");
    app.advance(600);
    visit("squad-two-players");
    bool tied = false;
    while (player.progress().phase != Phase::Over) {
        player.perform(player.advice(player.progress().awaited[Side::Red] ? Level::Medium : Level::Easy));
        if (player.progress().phase == Phase::Over)
            break;
        player.awaitTurn();
        if (player.progress().hasPicked(Side::Red) && !std::exchange(tied, true))
            visit("squad-tie");
    }
    app.advance(1500);
    visit("squad-flag");
    app.advance(3500);
    visit("squad-results");
    app.press("resultsSide");
    for (int step = 0; step < 6; ++step)
        app.hit("stepOn");
    app.advance(1100);
    visit("squad-replay");
    app.press("home");
}

} // namespace

void squadTour(AppFixture& app, const Visit& visit) {
    SquadPlayer player(app);
    app.press("game-squad");
    app.advance(5300);
    visit("squad-intro");
    app.press("closeHelp");
    visit("squad-menu");
    app.press("options");
    visit("squad-options");
    app.press("closeOptions");
    tourClassic(app, player, visit);
    tourChances(app, player, visit);
    tourLadder(app, player, visit);
    tourTwoPlayers(app, player, visit);
}

} // namespace numberyard::test
