#include "games/algebra/window/algebra_player.h"
#include "generated/game_tours.h"

namespace numberyard::test {
namespace {

void tourReveal(AppFixture& app, AlgebraPlayer& player, const Visit& visit) {
    app.press("level-medium-too");
    visit("algebra-first-line");
    player.finishLine();
    app.press("hint");
    player.take(player.missing().left(2));
    app.advance(300);
    visit("algebra-reveal");
    player.take(player.unwanted().left(3));
    visit("algebra-frozen");
    app.advance(2000);
    app.press("pause");
    visit("algebra-pause");
    app.press("resume");
    player.solve();
    app.advance(2400);
    visit("algebra-unlocked");
    app.advance(4500);
    visit("algebra-quasar");
    app.advance(4000);
    visit("algebra-results");
    app.press("resultsMenu");
}

void leave(AppFixture& app) {
    while (app.shows("playScreen"))
        app.press("menu");
}

void tourChapters(AppFixture& app, AlgebraPlayer& player, const Visit& visit) {
    using enum algebra::Chapter;
    using Stage = algebra::Course::Stage;
    const auto look = [&](const char* name) {
        app.advance(1400);
        visit(name);
    };
    app.press("chapters");
    visit("algebra-chapters");
    player.openChapter(BothSides);
    visit("algebra-brackets");
    for (int touch = 0; touch < 6; ++touch)
        player.followCue();
    look("algebra-choosing");
    player.reach(Stage::Turning);
    look("algebra-key");
    player.followCue();
    look("algebra-proof");
    player.awaitResults();
    visit("algebra-review");
    app.press("resultsMenu");
    player.openChapter(Stories);
    player.take("2x+3=14");
    app.press("check");
    look("algebra-story");
    leave(app);
    player.openChapter(Inequalities);
    player.reach(Stage::Signing);
    look("algebra-inequality");
    leave(app);
    player.openChapter(NoneOrEndless);
    player.reach(Stage::Concluding);
    look("algebra-ending");
    leave(app);
    player.openChapter(Formulae);
    player.reach(Stage::Turning);
    look("algebra-formula");
    leave(app);
    player.openChapter(Pairs);
    player.take("−②");
    look("algebra-pair");
    leave(app);
    player.openChapter(WormsMistake);
    visit("algebra-mistake");
    leave(app);
    app.press("menu");
}

void tourOwnEquations(AppFixture& app, AlgebraPlayer& player, const Visit& visit) {
    app.press("ownEquations");
    visit("algebra-no-sets");
    app.press("addEquation");
    for (const char* equation : {"2(x+3)=14", "0,5y - 1 = y/3", "x*x = 9"}) {
        app.hands().type(equation);
        app.hit("accept");
    }
    app.advance(100);
    visit("algebra-refused");
    app.press("closeSheet");
    app.press("nameSet");
    app.hands().type("7 B");
    visit("algebra-naming");
    app.press("accept");
    visit("algebra-set");
    app.press("menu");
    app.press("mode-write");
    visit("algebra-levels");
    app.press("set-0");
    player.finishLine();
    player.take("2x=20");
    app.press("check");
    app.advance(1000);
    visit("algebra-write");
    app.application().shell().preferences()->setCalm(true);
    app.press("hint");
    visit("algebra-calm");
    app.application().shell().preferences()->setCalm(false);
    app.press("menu");
    visit("algebra-leaving");
    app.press("menu");
}

} // namespace

void algebraTour(AppFixture& app, const Visit& visit) {
    AlgebraPlayer player(app);
    app.press("game-algebra");
    app.advance(2500);
    visit("algebra-intro");
    app.press("closeHelp");
    visit("algebra-welcome");
    app.press("continue");
    app.press("options");
    app.press("problems-less");
    visit("algebra-options");
    app.press("closeOptions");
    tourReveal(app, player, visit);
    tourChapters(app, player, visit);
    tourOwnEquations(app, player, visit);
    app.press("home");
}

} // namespace numberyard::test
