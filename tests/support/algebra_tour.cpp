#include "support/algebra_player.h"
#include "support/tour.h"

namespace numberyard::test {
namespace {

void tourReveal(Rig& rig, AlgebraPlayer& player, const Visit& visit) {
    rig.press("level-medium-too");
    visit("algebra-first-line");
    player.finishLine();
    rig.press("hint");
    player.take(player.missing().left(2));
    rig.advance(300);
    visit("algebra-reveal");
    player.take(player.unwanted().left(3));
    visit("algebra-frozen");
    rig.advance(2000);
    rig.press("pause");
    visit("algebra-pause");
    rig.press("resume");
    player.solve();
    rig.advance(2400);
    visit("algebra-unlocked");
    rig.advance(4500);
    visit("algebra-quasar");
    rig.advance(4000);
    visit("algebra-results");
    rig.press("resultsMenu");
}

void tourOwnEquations(Rig& rig, AlgebraPlayer& player, const Visit& visit) {
    rig.press("ownEquations");
    visit("algebra-no-sets");
    rig.press("addEquation");
    for (const char* equation : {"2(x+3)=14", "0,5y - 1 = y/3", "x*x = 9"}) {
        rig.hands().type(equation);
        rig.hit("accept");
    }
    rig.advance(100);
    visit("algebra-refused");
    rig.press("closeSheet");
    rig.press("nameSet");
    rig.hands().type("7 B");
    visit("algebra-naming");
    rig.press("accept");
    visit("algebra-set");
    rig.press("menu");
    rig.press("mode-write");
    visit("algebra-levels");
    rig.press("set-0");
    player.finishLine();
    player.take("2X=20");
    rig.press("check");
    rig.advance(1000);
    visit("algebra-write");
    rig.application().shell().preferences()->setCalm(true);
    rig.press("hint");
    visit("algebra-calm");
    rig.application().shell().preferences()->setCalm(false);
    rig.press("menu");
    visit("algebra-leaving");
    rig.press("menu");
}

} // namespace

void tourAlgebra(Rig& rig, const Visit& visit) {
    AlgebraPlayer player(rig);
    rig.press("game-algebra");
    rig.advance(2500);
    visit("algebra-intro");
    rig.press("closeHelp");
    visit("algebra-welcome");
    rig.press("continue");
    rig.press("options");
    rig.press("problems-less");
    visit("algebra-options");
    rig.press("closeOptions");
    tourReveal(rig, player, visit);
    tourOwnEquations(rig, player, visit);
    rig.press("home");
}

} // namespace numberyard::test
