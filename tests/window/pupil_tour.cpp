#include "games/race/window/race_player.h"
#include "window/assigned_class.h"
#include "window/tour.h"

namespace numberyard::test {
namespace {

void tourPassword(AppFixture& app, AssignedClass& elm, const Visit& visit) {
    app.press("signIn");
    visit("picker-first");
    app.press("pupil-Ada");
    app.press(elm.keysOf("Ada").first());
    visit("password");
    app.press(elm.keysOf("Ada", false).last());
    visit("password-missed");
    elm.givePassword("Ada", false);
    elm.givePassword("Ada", false);
    visit("password-rest");
    app.advance(10000);
    elm.givePassword("Ada");
}

void tourAssignments(AppFixture& app, AssignedClass& elm, const Visit& visit) {
    elm.assign(tensLesson(), {.id = {}, .target = 4});
    elm.assign({"race", {{"style", {"check"}}}}, {.id = {}, .target = 25});
    visit("assignments");
    elm.go();
    RacePlayer player(app);
    player.awaitQuestion();
    player.answer(true);
    visit("assignment-play");
    app.press("pause");
    visit("assignment-pause");
    app.press("resume");
    for (int answers = 0; answers < 3; ++answers)
        player.answer(true);
    app.advance(300);
    visit("assignment-cheer");
    player.playToResults();
    visit("assignment-results");
    app.press("resultsMain");
    app.advance(6500);
    visit("assignments-ticked");
    for (const char* game : {"soroban", "photon", "algebra", "squad"})
        elm.assign({game}, {.id = {}, .unit = Assignment::Unit::Minutes, .target = 5});
    visit("assignments-many");
}

} // namespace

void tourPupil(AppFixture& app, const Visit& visit) {
    if (app.shows("pupilBand"))
        return;
    AssignedClass elm(app, "Elm");
    app.school().setPasswords(elm.id(), true);
    tourPassword(app, elm, visit);
    tourAssignments(app, elm, visit);
    app.school().eraseClass(elm.id());
    app.advance(500);
    app.press("closePicker");
}

} // namespace numberyard::test
