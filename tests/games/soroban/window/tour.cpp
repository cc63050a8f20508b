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
    player.tapBead(4, "heaven");
    player.answer(player.round().task().sum.result());
    visit("soroban-practice-detour");
    app.press("next");
    while (player.model().stage() == GameModel::Stage::Playing) {
        player.answer(player.round().task().sum.result());
        app.press("next");
    }
    app.advance(1500);
    visit("soroban-practice-results");
    app.press("resultsMenu");
}

void stepOn(AppFixture& app, int steps) {
    for (; steps > 0 && app.shows("stepForward"); --steps)
        app.hit("stepForward");
    app.advance(1500);
}

void tourWritten(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-lessons");
    app.press("lessonPage-1");
    visit("soroban-later-lessons");
    app.press("lesson-pinch");
    app.press("next");
    visit("soroban-pinch");
    app.press("menu");
    app.press("lesson-times-one");
    app.press("next");
    visit("soroban-product-set");
    while (player.round().work().beads != 3042)
        player.followGuide();
    visit("soroban-product");
    app.press("menu");
    app.press("menu");

    player.showSum("85÷28");
    stepOn(app, 6);
    visit("soroban-quotient-revised");
    stepOn(app, 20);
    visit("soroban-quotient-done");
    player.showSum("0.5÷1.2");
    stepOn(app, 99);
    visit("soroban-quotient-rounded");
    player.showSum("26+48-17+30+55");
    stepOn(app, 4);
    visit("soroban-column");
    app.press("menu");
}

void tourKyu(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-kyu");
    app.press("step-10");
    visit("soroban-kyu");
    app.press("sit");
    for (int question = 0; question < 7; ++question)
        player.write(question == 3 ? "7" : player.reckoned());
    player.setBeads(132);
    player.typeOnKeys("13");
    visit("soroban-paper");
    app.press("handIn");
    visit("soroban-hand-in");
    app.press("accept");
    app.advance(4000);
    visit("soroban-certificate");
    app.press("resultsMain");
    visit("soroban-ladder");
    app.press("step-10");
    visit("soroban-kyu-won");
    app.press("closeSheet");

    app.press("step-1");
    visit("soroban-kyu-1");
    app.press("sit");
    player.write(player.reckoned());
    for (int turns = 0; turns < 8; ++turns)
        app.hit("nextQuestion");
    player.typeOnKeys("-12345678901");
    visit("soroban-paper-long-column");
    app.press("nextPart");
    app.press("nextQuestion");
    visit("soroban-paper-decimals");
    app.press("handIn");
    app.press("accept");
    app.advance(1500);
    visit("soroban-paper-not-yet");
    app.press("resultsSide");
    app.press("hint");
    visit("soroban-long-column-led");
    app.press("menu");
    app.press("menu");
}

void tourAnzan(AppFixture& app, SorobanPlayer& player, const Visit& visit) {
    app.press("mode-anzan");
    visit("soroban-road");
    for (const QString step : {"arrows", "beads", "frame"}) {
        app.press("step-" + step);
        for (int task = 0; task < 4; ++task) {
            if (step == "arrows")
                player.finishTask();
            else
                player.write(player.reckoned());
            app.press("next");
        }
        visit("soroban-fading-" + step);
        app.press("menu");
        app.press("menu");
    }
    app.press("step-head");
    visit("soroban-in-the-head");
    app.press("menu");
    app.press("step-heard");
    app.advance(2000);
    visit("soroban-dictation");
    app.press("menu");
    app.press("menu");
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
    tourWritten(app, player, visit);
    tourKyu(app, player, visit);
    tourAnzan(app, player, visit);
    tourExplore(app, player, visit);
}

} // namespace numberyard::test
