#include "bench/scenes.h"

#include "abacus/rules/field.h"
#include "games/algebra/model/algebra_model.h"
#include "games/algebra/model/sparks.h"
#include "games/algebra/words/play_words.h"
#include "games/photon/model/photon_model.h"
#include "games/race/model/race_model.h"
#include "games/soroban/model/soroban_model.h"
#include "games/squad/model/squad_model.h"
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
        const int right = lane.fact().answer();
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
        const int lane = turn % 4;
        const int right = gameOf<race::RaceModel>(stage).team()->lane(lane)->fact().answer();
        const QList<QQuickItem*> tiles =
            itemsCalled(stage, QStringLiteral("tile-%1").arg(turn % 9 == 8 ? (right % 10) + 1 : right));
        if (tiles.size() < 4)
            return;
        stage.hands.land(lane, boundsOf(tiles[lane]).center());
        stage.hands.lift(lane);
    };
    return {"lanes", "race", 20, start, 325, answer};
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

Scene welcomeScene() {
    const auto start = [](const Stage& stage) { stage.application.shell().game()->closeHelp(); };
    return {"welcome", "algebra", 15, start, 1000, [](const Stage&, int) {}};
}

// Four lines of a long problem are done, which brings four worms. The pool of particles is kept full,
// and a finger catches a symbol every second.
Scene rainScene() {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<algebra::AlgebraModel>(stage);
        game.closeHelp();
        game.editor()->askEquation();
        game.editor()->type("123456 + 2(3x + 1) = 9x + 102030 - 4\n");
        game.editor()->close();
        game.setUp()->choose("mode", "write");
        game.start(game.decks()->setCards().constFirst().deck);
        while (game.round().row() <= 4) {
            for (const QChar symbol : algebra::printed(game.round().wanted().text))
                game.rain()->choose(symbol, {});
            game.work()->check();
        }
    };
    const auto act = [](const Stage& stage, int turn) {
        auto* sparks = static_cast<algebra::Sparks*>(itemsCalled(stage, "sparks").constFirst());
        const QRectF room = boundsOf(itemsCalled(stage, turn % 2 == 0 ? "panel" : "lock").constFirst());
        sparks->launch(static_cast<algebra::Sparks::Pattern>(turn % 5), room.center(), room.width() / 3, 17,
                       room);
        if (turn % 4 != 0)
            return;
        if (turn % 32 == 0) {
            auto& game = gameOf<algebra::AlgebraModel>(stage);
            while (!game.round().state().draft.empty())
                game.work()->erase();
        }
        stage.hands.land(0, boundsOf(itemsCalled(stage, "drop").at(10)).center());
        stage.hands.lift(0);
    };
    return {"rain", "algebra", 20, start, 240, act};
}

// Red plays Classic as Easy would, at once. Only the frames that `counts` names are timed.
Scene squadScene(const QString& name, bool (*counts)(const squad::PlayModel&)) {
    const auto start = [](const Stage& stage) {
        auto& game = gameOf<squad::SquadModel>(stage);
        game.setUp()->choose("rules", "classic");
        game.setUp()->choose("rival", "hard");
        game.start();
    };
    const auto act = [](const Stage& stage, int turn) {
        auto& game = gameOf<squad::SquadModel>(stage);
        const squad::Progress& progress = game.match().progress();
        if (game.stage() != GameModel::Stage::Playing)
            game.start();
        else if (progress.awaited[squad::Side::Red])
            emit game.board()->acted(squad::choose(
                squad::Level::Easy, game.match().observationsOf(squad::Side::Red), Random(turn)));
    };
    return {name, "squad", 30, start, 100, act, [counts](const Stage& stage) {
                return counts(*gameOf<squad::SquadModel>(stage).playModel());
            }};
}

} // namespace

std::vector<Scene> benchScenes() {
    return {raceScene("sprint", 60),
            raceScene("endurance", 20),
            raceScene("survival", 20),
            classTrainScene(),
            sorobanScene(),
            photonScene(),
            rainScene(),
            welcomeScene(),
            squadScene("duel", [](const squad::PlayModel& play) { return play.scene() == "duel"; }),
            squadScene("thinking", [](const squad::PlayModel& play) { return play.isThinking(); })};
}

} // namespace numberyard::test
