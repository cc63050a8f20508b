#include "support/soroban_player.h"
#include "support/tour.h"

namespace numberyard::test {
namespace {

void tourLessons(Rig& rig, SorobanPlayer& player, const Visit& visit) {
    rig.press("nextLesson");
    visit("soroban-first-lesson");
    for (int task = 0; task < 3; ++task) {
        player.finishTask();
        rig.press("next");
    }
    player.answer(2);
    visit("soroban-reading-help");
    player.finishLesson();
    visit("soroban-lesson-results");
    rig.press("resultsMenu");
    rig.press("mode-lessons");
    visit("soroban-lessons");

    rig.press("lesson-add-both");
    visit("soroban-lesson-opening");
    rig.press("next");
    player.followGuide();
    rig.advance(8500);
    visit("soroban-lesson-help");
    player.tapBead(2, "earth2");
    visit("soroban-wrong-bead");
    player.finishTask();
    visit("soroban-task-done");
    rig.press("menu");
    rig.press("menu");
}

void tourShowMe(Rig& rig, SorobanPlayer& player, const Visit& visit) {
    player.showSum("8-99");
    visit("soroban-sum-refused");
    rig.press("clearEntry");
    player.typeOnKeys("99+8");
    rig.press("accept");
    for (int step = 1; step <= 3; ++step) {
        visit(QStringLiteral("soroban-show-step-%1").arg(step));
        rig.press("stepForward");
    }
    rig.advance(1500);
    visit("soroban-show-done");
    player.showSum("123999999999999996+7");
    visit("soroban-show-18-rods");
    rig.press("menu");
}

void tourPractice(Rig& rig, SorobanPlayer& player, const Visit& visit) {
    rig.press("mode-practice");
    rig.press("drill-ten");
    rig.press("digits-2");
    visit("soroban-practice-set-up");
    rig.press("accept");
    visit("soroban-practice");
    player.answer(player.round().task().sum.result() + 1);
    visit("soroban-practice-missed");
    player.finishTask();
    rig.press("next");
    while (player.model().stage() == GameModel::Stage::Playing) {
        player.answer(player.round().task().sum.result());
        rig.advance(soroban::Round::praiseTime);
    }
    rig.advance(1500);
    visit("soroban-practice-results");
    rig.press("resultsMenu");
}

void tourFlash(Rig& rig, SorobanPlayer& player, const Visit& visit) {
    rig.press("mode-flash");
    rig.press("flashDigits-more");
    visit("soroban-flash-set-up");
    rig.press("accept");
    visit("soroban-flash-ready");
    rig.advance(3500);
    visit("soroban-flash");
    rig.advance(4000);
    player.typeOnKeys("12");
    visit("soroban-flash-answer");
    rig.press("check");
    visit("soroban-flash-missed");
    rig.press("menu");
}

void tourExplore(Rig& rig, SorobanPlayer& player, const Visit& visit) {
    rig.press("mode-explore");
    player.setBeads(347);
    visit("soroban-explore");
    rig.press("looks");
    for (int rods = 5; rods < 13; ++rods)
        rig.hit("rods-more");
    rig.press("shape-round");
    rig.press("colouring-plain");
    visit("soroban-looks");
    rig.press("closeLooks");
    rig.press("setNumber");
    player.typeOnKeys("9876543210123");
    visit("soroban-number");
    rig.press("accept");
    visit("soroban-explore-13-rods");
    rig.press("pause");
    visit("soroban-pause");
    rig.press("pauseHome");
}

} // namespace

void tourSoroban(Rig& rig, const Visit& visit) {
    SorobanPlayer player(rig);
    rig.press("game-soroban");
    rig.advance(4200);
    visit("soroban-intro");
    rig.press("closeHelp");
    visit("soroban-menu");
    tourLessons(rig, player, visit);
    tourShowMe(rig, player, visit);
    tourPractice(rig, player, visit);
    tourFlash(rig, player, visit);
    tourExplore(rig, player, visit);
}

} // namespace numberyard::test
