#include "games/race/window/traveller.h"
#include "window/tour.h"

namespace numberyard::test {
namespace {

using Fits = std::function<bool(const Question& item)>;

// The station with the most questions like this, so that the tour need not name any.
TopicId stationWhere(const Fits& fits) {
    return *std::ranges::max_element(allStations(), {}, [&fits](TopicId station) {
        return static_cast<double>(std::ranges::count_if(itemsOf(station), fits)) /
               static_cast<double>(itemsOf(station).size());
    });
}

void leaveTrip(AppFixture& app) {
    app.press("pause");
    app.giveUp();
    app.press("home");
}

void tourFirstStation(AppFixture& app, const Visit& visit) {
    Traveller child(app);
    RacePlayer player(app);
    app.press("playNext");
    if (app.shows("closeHelp"))
        app.press("closeHelp");
    visit("placement-start");
    player.awaitQuestion();
    app.advance(400);
    visit("placement");
    child.travel([](const Question& question) { return topicOf(question.topic()).year < 2; });
    visit("placement-results");
    app.press("resultsMain");
    player.awaitQuestion();
    app.advance(800);
    visit("learn");
    child.build();
    app.advance(400);
    visit("learn-built");
    child.answer(true);
    app.advance(3200);
    visit("learn-explained");
    child.travel();
    visit("learn-results");
    app.press("resultsMain");
    visit("station-start");
    child.travel();
    visit("station-results");
    app.press("resultsMain");
    player.awaitQuestion();
    for (const bool rightly : {true, false, true}) {
        child.answer(rightly);
        player.awaitQuestion();
    }
    app.advance(400);
    visit("prove");
    child.travel();
    visit("prove-results");
    app.press("resultsMenu");
    app.advance(5000);
    visit("map");
}

void tourPads(AppFixture& app, const Visit& visit) {
    const auto by = [](AnswerInput input) {
        return [input](const Question& item) { return item.input() == input; };
    };
    const std::vector<std::pair<QString, Fits>> pads{
        {"choice", by(AnswerInput::Choice)},
        {"line", by(AnswerInput::Line)},
        {"fraction",
         [](const Question& item) {
             return item.input() == AnswerInput::Keypad && item.answer().find('/') != std::string::npos;
         }},
        {"story", [](const Question& item) { return kit::QuestionView{item}.isStory(); }}};
    Traveller child(app);
    for (const auto& [name, fits] : pads) {
        child.driveTo(stationWhere(fits));
        visit("map-" + name);
        child.startStage("prove");
        while (!fits(child.question())) {
            child.answer(true);
            RacePlayer(app).awaitQuestion();
            app.advance(400);
        }
        const QString key = child.prepare(child.wrongAnswer());
        app.advance(300);
        visit("asked-" + name);
        app.hit(key);
        app.advance(3300);
        visit("missed-" + name);
        leaveTrip(app);
    }
}

void tourSidings(AppFixture& app, const Visit& visit) {
    app.press("line-branches");
    visit("map-branches");
    app.press("closeMap");
    app.press("game-race");
    app.press("chooseFacts");
    app.press("line-fractions");
    visit("race-sets");
    app.press("closeFacts");
    app.press("kit");
    for (const char* tool : {"frames", "part-whole", "line", "array", "blocks", "strips", "bars"}) {
        app.press(QString("tool-") + tool);
        app.hit("more-0");
        app.press("more-1");
        visit(QString("kit-") + tool);
    }
    app.press("backToRaces");
    app.press("tablesCheck");
    visit("check-menu");
    app.press("startCheck");
    visit("check-ready");
    const race::CheckModel& check = *RacePlayer(app).model().check();
    for (int asked = 0; !app.shows("checkResults"); app.advance(1000)) {
        if (check.isWaiting())
            app.hit("checkNext");
        if (check.sum().isEmpty())
            continue;
        const int right = check.sum().section(' ', 0, 0).toInt() * check.sum().section(' ', 2, 2).toInt();
        app.hands().type(QString::number(right + (++asked % 6 == 0 ? 1 : 0)));
        if (asked == 5)
            visit("check");
        app.hit("enter");
    }
    app.advance(600);
    visit("check-results");
    app.press("resultsHome");
}

} // namespace

void tourJourney(AppFixture& app, const Visit& visit) {
    tourFirstStation(app, visit);
    tourPads(app, visit);
    tourSidings(app, visit);
}

} // namespace numberyard::test
