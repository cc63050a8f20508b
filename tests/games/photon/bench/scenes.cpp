#include "games/photon/model/photon_model.h"
#include "generated/game_scenes.h"

namespace numberyard::test {
namespace {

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
        const QQuickItem* bench = itemsCalled(stage, "bench").constLast();
        const int row = cell / 12;
        const qreal rim = bench->property("rim").toReal();
        const QPointF middle = QPointF((cell % 12) + 0.5, row + 0.5) * bench->property("cellSize").toReal();
        stage.hands.land(0, boundsOf(bench).topLeft() + QPointF(rim, rim) + middle);
        stage.hands.lift(0);
    };
    return {"beams", "photon", 20, start, 400, turn};
}

} // namespace

std::vector<Scene> photonScenes() {
    return {photonScene()};
}

} // namespace numberyard::test
