#include "games/race/window/race_player.h"
#include "generated/game_tours.h"

namespace numberyard::test {
namespace {

void tourSetUp(AppFixture& app, const Visit& visit) {
    app.press("game-race");
    app.advance(2200);
    visit("race-intro");
    app.press("closeHelp");
    visit("race-set-up");
    app.press("options");
    app.press("pace-normal");
    app.press("display-mix");
    visit("race-options");
    app.press("closeOptions");
}

void playUntilARivalSpeaks(AppFixture& app, RacePlayer& player) {
    while (player.playing() && !player.model().field()->speaking())
        player.answer(true, 1500);
    app.advance(400);
}

void tourEndurance(AppFixture& app, const Visit& visit) {
    RacePlayer player(app);
    app.press("set-ten");
    app.press("start");
    visit("race-countdown");
    player.awaitQuestion();
    for (int question = 0; question < 6; ++question) {
        if (question == 2)
            visit("race-beads");
        player.answer(true, 2400);
    }
    playUntilARivalSpeaks(app, player);
    visit("race-endurance");
    while (!app.shows("shownFrame"))
        player.answer(true);
    app.advance(900);
    visit("race-counters");

    player.give(player.rightAnswer() < 8 ? player.rightAnswer() + 3 : 4);
    app.advance(600);
    visit("race-correction");
    app.advance(600);
    visit("race-corrected");
    app.press("pause");
    visit("race-pause");
    app.press("resume");
    player.playToResults(7, 900);
    visit("race-results");
    app.press("resultsMenu");
}

void tourSurvival(AppFixture& app, const Visit& visit) {
    RacePlayer player(app);
    app.press("options");
    app.press("display-numeral");
    app.press("closeOptions");
    player.start("survival", "five");
    for (int question = 0; question < 16; ++question)
        player.answer(true, 1800);
    playUntilARivalSpeaks(app, player);
    visit("race-survival");
    app.press("finish");
    player.awaitResults();
    visit("race-survival-results");
    app.press("resultsMenu");
}

void tourSprint(AppFixture& app, const Visit& visit) {
    RacePlayer player(app);
    player.start("sprint");
    const race::TrainModel& train = *player.model().train();
    for (const auto& [day, name] :
         {std::pair{0.06, "dawn"}, {0.45, "midday"}, {0.85, "dusk"}, {0.945, "night"}}) {
        while (train.day() < day - 0.04)
            player.answer(true, 2100);
        // Then on, until a station is just coming into view.
        const auto toStation = [&train] {
            return (train.nextStation() * race::Train::stationSpacing) - train.distance();
        };
        while (train.day() < day || (toStation() > 190 && train.day() < day + 0.03))
            app.advance(100);
        player.answer(true, 0);
        app.advance(200);
        visit(QStringLiteral("race-sprint-") + name);
    }
    player.playToResults();
    visit("race-sprint-results");
    app.press("resultsHome");
}

} // namespace

void raceTour(AppFixture& app, const Visit& visit) {
    tourSetUp(app, visit);
    tourEndurance(app, visit);
    tourSurvival(app, visit);
    tourSprint(app, visit);
}

} // namespace numberyard::test
