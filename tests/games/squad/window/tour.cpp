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
    app.advance(300);
    visit("squad-coach");
    player.tap(player.model().board()->aim());
    app.advance(820);
    visit("squad-duel");
    app.press("pause");
    visit("squad-pause");
    app.giveUp();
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
    app.press("coach-switch");
    visit("squad-options");
    app.press("closeOptions");
    tourClassic(app, player, visit);
    tourTwoPlayers(app, player, visit);
}

} // namespace numberyard::test
