#include "games/photon/model/photon_model.h"
#include "generated/game_scenes.h"

namespace numberyard::test {
namespace {

void tapCell(const Stage& stage, int cell) {
    const QQuickItem* bench = itemsCalled(stage, "bench").constLast();
    const int columns = bench->property("columns").toInt();
    const int row = cell / columns;
    const qreal rim = bench->property("rim").toReal();
    const QPointF middle = QPointF((cell % columns) + 0.5, row + 0.5) * bench->property("cellSize").toReal();
    stage.hands.land(0, boundsOf(bench).topLeft() + QPointF(rim, rim) + middle);
    stage.hands.lift(0);
}

// The last level has three beams on 12 x 12. All but one of its mirrors are in place, and a finger
// keeps turning the first of them, so that most of the light comes and goes.
Scene photonScene() {
    const auto start = [](const Stage& stage) {
        auto& photon = gameOf<photon::PhotonModel>(stage);
        photon.closeHelp();
        photon.setUp()->choose("allOpen", true);
        photon.playLevel(20);
        photon::Mirrors mirrors = photon.outing().round.state().puzzle.solution;
        mirrors.pop_back();
        for (const photon::Mirror& mirror : mirrors) {
            for (int taps = 0; taps <= static_cast<int>(mirror.tilt); ++taps)
                photon.bench()->tap(mirror.cell);
        }
    };
    const auto turn = [](const Stage& stage, int /*unused*/) {
        const int cell =
            gameOf<photon::PhotonModel>(stage).outing().round.state().puzzle.solution.front().cell;
        tapCell(stage, cell);
    };
    return {"beams", "photon", 20, start, 400, turn};
}

// The same on the last level of fractions, whose every beam has its number.
Scene numbersScene() {
    const auto start = [](const Stage& stage) {
        auto& photon = gameOf<photon::PhotonModel>(stage);
        photon::ForgeModel& forge = *photon.forgeModel();
        photon.closeHelp();
        forge.openLevel({photon::forge::World::Fractions, 9});
        photon::forge::Board board = forge.trial().state().puzzle.answer;
        board.pop_back();
        for (const photon::forge::Placed& placed : board) {
            forge.play()->hold(placed.stock);
            for (int taps = 0; taps <= placed.stance; ++taps)
                forge.bench()->tap(placed.cell);
        }
    };
    const auto turn = [](const Stage& stage, int /*unused*/) {
        tapCell(stage,
                gameOf<photon::PhotonModel>(stage).forgeModel()->trial().state().puzzle.answer.front().cell);
    };
    return {"numbers", "photon", 20, start, 400, turn};
}

} // namespace

std::vector<Scene> photonScenes() {
    return {photonScene(), numbersScene()};
}

} // namespace numberyard::test
