#include "bench/scenes.h"

#include "abacus/rules/field.h"
#include "games/race/model/race_model.h"
#include "games/soroban/model/soroban_model.h"
#include "support/items.h"

#include <QQuickWindow>

#include <numbers>

namespace numberyard::test {
namespace {

template <typename Model>
Model& gameOf(const Stage& stage) {
    return *static_cast<Model*>(stage.application.shell().game());
}

QList<QQuickItem*> itemsCalled(const Stage& stage, const QString& name) {
    return findAll(stage.application.window()->contentItem(), name);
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
        const race::LaneModel& lane = *gameOf<race::RaceModel>(stage).lane();
        const int right = lane.whole() - lane.shown();
        for (const QQuickItem* tile :
             itemsCalled(stage, QStringLiteral("tile-%1").arg(turn % 8 == 7 ? (right % 10) + 1 : right))) {
            stage.hands.land(0, boundsOf(tile).center());
            stage.hands.lift(0);
        }
    };
    return {style, "race", seconds, start, 1300, answer};
}

// Five fingers, spread over 13 rods, each drag four beads up and down twice a second.
Scene sorobanScene() {
    const auto start = [](const Stage& stage) {
        auto& soroban = gameOf<soroban::SorobanModel>(stage);
        soroban.setUp()->choose("rods", 13);
        soroban.explore();
    };
    const auto drag = [rods = QList<QRectF>()](const Stage& stage, int turn) mutable {
        for (int finger = 0; finger < 5; ++finger) {
            if (turn == 0)
                rods << boundsOf(itemsCalled(stage, QStringLiteral("rod-%1").arg(3 * finger)).constFirst());
            const QRectF& rod = rods[finger];
            const double bead = rod.height() / abacus::field::height;
            const QPointF lowest(rod.center().x(), rod.bottom() - (bead / 2));
            const double lift = 0.5 - (0.5 * std::cos(2 * std::numbers::pi * turn / (56 + (3 * finger))));
            if (turn == 0)
                stage.hands.land(finger, lowest);
            else
                stage.hands.slide(finger, lowest - QPointF(0, lift * bead));
        }
    };
    return {"beads", "soroban", 20, start, 8, drag};
}

} // namespace

std::vector<Scene> benchScenes() {
    return {raceScene("sprint", 60), raceScene("endurance", 20), raceScene("survival", 20), sorobanScene()};
}

} // namespace numberyard::test
