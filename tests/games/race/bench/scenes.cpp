#include "games/race/model/race_model.h"
#include "generated/game_scenes.h"
#include "support/facts.h"

namespace numberyard::test {
namespace {

void goOnFromCorrections(const Stage& stage) {
    for (const QQuickItem* key : itemsCalled(stage, "goOn")) {
        stage.hands.land(9, boundsOf(key).center());
        stage.hands.lift(9);
    }
}

// A quick pupil, who misses one question in eight.
Scene raceScene(const QString& style, int seconds) {
    const auto start = [style](const Stage& stage) {
        auto& race = gameOf<race::RaceModel>(stage);
        race.setUp()->setStyle(style);
        race.setUp()->setFactSet("ten");
        race.start();
    };
    const auto answer = [](const Stage& stage, int turn) {
        goOnFromCorrections(stage);
        const race::LaneModel& lane = *gameOf<race::RaceModel>(stage).lane();
        const int right = wholeAnswer(lane.fact());
        for (const QQuickItem* tile :
             itemsCalled(stage, QStringLiteral("tile-%1").arg(turn % 8 == 7 ? (right % 10) + 1 : right))) {
            stage.hands.land(0, boundsOf(tile).center());
            stage.hands.lift(0);
        }
    };
    return {style, "race", seconds, start, 1300, answer};
}

// Four lanes stoke the Class train, and each answers every 1.3 s.
Scene classTrainScene() {
    const auto start = [](const Stage& stage) {
        auto& race = gameOf<race::RaceModel>(stage);
        race.setUp()->setPlayers("class-train");
        race.setUp()->setFactSet("ten");
        race.lineUp()->setTurns(false);
        while (race.lineUp()->count() < 4)
            race.lineUp()->addLane();
        race.start();
    };
    const auto answer = [](const Stage& stage, int turn) {
        goOnFromCorrections(stage);
        const int lane = turn % 4;
        const int right = wholeAnswer(gameOf<race::RaceModel>(stage).team()->lane(lane)->fact());
        const QList<QQuickItem*> tiles =
            itemsCalled(stage, QStringLiteral("tile-%1").arg(turn % 9 == 8 ? (right % 10) + 1 : right));
        if (tiles.size() < 4)
            return;
        stage.hands.land(lane, boundsOf(tiles[lane]).center());
        stage.hands.lift(lane);
    };
    return {"lanes", "race", 20, start, 325, answer};
}

} // namespace

std::vector<Scene> raceScenes() {
    return {raceScene("sprint", 60), raceScene("endurance", 20), raceScene("survival", 20),
            classTrainScene()};
}

} // namespace numberyard::test
