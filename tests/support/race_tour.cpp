#include "support/race_player.h"
#include "support/tour.h"

namespace numberyard::test {
namespace {

void tourSetUp(Rig& rig, const Visit& visit) {
    rig.press("game-race");
    rig.advance(2200);
    visit("race-intro");
    rig.press("closeHelp");
    visit("race-set-up");
    rig.press("options");
    rig.press("pace-normal");
    rig.press("display-mix");
    visit("race-options");
    rig.press("closeOptions");
}

void playUntilARivalSpeaks(Rig& rig, RacePlayer& player) {
    while (player.playing() && !player.model().field()->speaking())
        player.answer(true, 1500);
    rig.advance(400);
}

void tourEndurance(Rig& rig, const Visit& visit) {
    RacePlayer player(rig);
    rig.press("set-ten");
    rig.press("start");
    visit("race-countdown");
    player.awaitQuestion();
    for (int question = 0; question < 6; ++question) {
        if (question == 2)
            visit("race-beads");
        player.answer(true, 2400);
    }
    playUntilARivalSpeaks(rig, player);
    visit("race-endurance");
    while (!rig.shows("shownFrame"))
        player.answer(true);
    rig.advance(900);
    visit("race-counters");

    player.give(player.rightAnswer() < 8 ? player.rightAnswer() + 3 : 4);
    rig.advance(600);
    visit("race-correction");
    rig.advance(600);
    visit("race-corrected");
    rig.press("pause");
    visit("race-pause");
    rig.press("resume");
    player.playToResults(7, 900);
    visit("race-results");
    rig.press("resultsMenu");
}

void tourSurvival(Rig& rig, const Visit& visit) {
    RacePlayer player(rig);
    rig.press("options");
    rig.press("display-numeral");
    rig.press("closeOptions");
    player.start("survival", "five");
    for (int question = 0; question < 16; ++question)
        player.answer(true, 1800);
    playUntilARivalSpeaks(rig, player);
    visit("race-survival");
    rig.press("finish");
    player.awaitResults();
    visit("race-survival-results");
    rig.press("resultsMenu");
}

void tourSprint(Rig& rig, const Visit& visit) {
    RacePlayer player(rig);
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
            rig.advance(100);
        player.answer(true, 0);
        rig.advance(200);
        visit(QStringLiteral("race-sprint-") + name);
    }
    player.playToResults();
    visit("race-sprint-results");
    rig.press("resultsHome");
}

} // namespace

void tourRace(Rig& rig, const Visit& visit) {
    tourSetUp(rig, visit);
    tourEndurance(rig, visit);
    tourSurvival(rig, visit);
    tourSprint(rig, visit);
}

} // namespace numberyard::test
