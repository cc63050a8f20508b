#include "games/soroban/window/soroban_player.h"
#include "generated/game_tours.h"

namespace numberyard::test {
namespace {

void tourLessons(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("nextLesson");
    visit("soroban-first-lesson");
    for (int task = 0; task < 3; ++task) {
        player.finishTask();
        app.press("next");
    }
    player.answer(2);
    visit("soroban-reading-help");
    player.finishLesson();
    visit("soroban-lesson-results");
    app.press("resultsMenu");
    app.press("mode-lessons");
    visit("soroban-lessons");

    app.press("lesson-add-both");
    visit("soroban-lesson-opening");
    app.press("next");
    player.followGuide();
    app.advance(8500);
    visit("soroban-lesson-help");
    player.tapBead(2, "earth2");
    visit("soroban-wrong-bead");
    player.finishTask();
    visit("soroban-task-done");
    app.press("menu");
    app.press("menu");
}

void tourShowMe(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    player.showSum("8-99");
    visit("soroban-sum-refused");
    app.press("clearEntry");
    player.typeOnKeys("99+8");
    app.press("accept");
    for (int step = 1; step <= 3; ++step) {
        visit(QStringLiteral("soroban-show-step-%1").arg(step));
        app.press("stepForward");
    }
    app.advance(1500);
    visit("soroban-show-done");
    player.showSum("123999999999999996+7");
    visit("soroban-show-18-rods");
    app.press("menu");
}

void tourPractice(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-practice");
    app.press("drill-ten");
    app.press("digits-2");
    visit("soroban-practice-set-up");
    app.press("accept");
    visit("soroban-practice");
    player.answer(player.round().task().sum.result() + 1);
    visit("soroban-practice-missed");
    player.finishTask();
    app.press("next");
    while (player.model().stage() == GameModel::Stage::Playing) {
        player.answer(player.round().task().sum.result());
        app.advance(soroban::Round::praiseTime);
    }
    app.advance(1500);
    visit("soroban-practice-results");
    app.press("resultsMenu");
}

void tourFlash(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-flash");
    app.press("flashDigits-more");
    visit("soroban-flash-set-up");
    app.press("accept");
    visit("soroban-flash-ready");
    app.advance(3500);
    visit("soroban-flash");
    app.advance(4000);
    player.typeOnKeys("12");
    visit("soroban-flash-answer");
    app.press("check");
    visit("soroban-flash-missed");
    app.press("menu");
}

void tourExplore(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-explore");
    player.setBeads(347);
    visit("soroban-explore");
    app.press("looks");
    for (int rods = 5; rods < 13; ++rods)
        app.hit("rods-more");
    app.press("shape-round");
    app.press("colouring-plain");
    visit("soroban-looks");
    app.press("closeLooks");
    app.press("setNumber");
    player.typeOnKeys("9876543210123");
    visit("soroban-number");
    app.press("accept");
    visit("soroban-explore-13-rods");
    app.press("pause");
    visit("soroban-pause");
    app.press("pauseHome");
}

} // namespace

void sorobanTour(AppFixture& app, const Visit& visit) {
    SorobanPlayer player(app);
    app.press("game-soroban");
    app.advance(4200);
    visit("soroban-intro");
    app.press("closeHelp");
    visit("soroban-menu");
    tourLessons(app, player, visit);
    tourShowMe(app, player, visit);
    tourPractice(app, player, visit);
    tourFlash(app, player, visit);
    tourExplore(app, player, visit);
}

} // namespace numberyard::test
