#include "games/soroban/model/soroban_model.h"
#include "generated/game_scenes.h"
#include "ui/abacus/rules/field.h"

#include <numbers>

namespace numberyard::test {
namespace {

// Five fingers, spread over 13 rods, each drag four beads up and down twice a second: in Explore, or
// beside a column of a kyu 1 paper, with its clock and its keys.
Scene sorobanScene(bool sitting) {
    const auto start = [sitting](const Stage& stage) {
        auto& soroban = gameOf<soroban::SorobanModel>(stage);
        soroban.setUp()->choose("rods", 13);
        if (sitting)
            soroban.sit(1);
        else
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
    return {sitting ? "kyu" : "beads", "soroban", 20, start, 8, drag};
}

} // namespace

std::vector<Scene> sorobanScenes() {
    return {sorobanScene(false), sorobanScene(true)};
}

} // namespace numberyard::test
