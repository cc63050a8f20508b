#include "window/class_play.h"

#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "games/photon/model/show_mirrors.h"
#include "games/photon/rules/solver.h"
#include "games/photon/window/photon_player.h"
#include "games/soroban/window/soroban_player.h"
#include "games/squad/model/seat_model.h"

#include <QRegularExpression>

namespace numberyard::test {
namespace {

template <typename Seat>
Seat& seatIn(AppFixture& app) {
    auto* seat = qobject_cast<Seat*>(app.application().shell().follower()->seat());
    if (!seat)
        throw std::runtime_error("the device is not in that game");
    return *seat;
}

void tapSquare(AppFixture& app, int square) {
    const QQuickItem* board = app.item("board");
    const int columns = board->property("columns").toInt();
    const int row = square / columns;
    const qreal rim = board->property("rim").toReal();
    app.tapAt(board->mapToScene(QPointF(rim, rim) + (QPointF((square % columns) + 0.5, row + 0.5) *
                                                     board->property("cell").toReal())));
}

} // namespace

QString showNumber(AppFixture& app, bool rightly) {
    static const QRegularExpression notDigit("[^0-9]");
    app.advance(1000);
    const int given = app.text("seatAdvice").remove(notDigit).toInt() + (rightly ? 0 : 10);
    SorobanPlayer(app).setBeads(given);
    app.press("submit");
    return QString::number(given);
}

QString showLine(AppFixture& app, bool rightly) {
    using namespace algebra;
    app.advance(1000);
    const Problem problem = std::get<Problem>(readEquation(app.text("askedEquation")));
    const QString line = printed(problem.lines.front().text) + (rightly ? "" : " + 1");
    for (const QChar symbol : line.split(' ').join(QString()))
        app.hit(QString("symbol-") + symbol);
    app.press("submit");
    return line;
}

void showMirrors(AppFixture& app) {
    app.advance(1000);
    PhotonPlayer(app).place(photon::solve(seatIn<photon::MirrorSeat>(app).round().level()).mirrors);
}

bool takeTurn(AppFixture& app) {
    using namespace squad;
    app.advance(500);
    auto& seat = seatIn<squad::SeatModel>(app);
    const View view = seat.board()->view();
    if (!view.awaited[Side::Red] || seat.playModel()->scene() != squad::PlayModel::Scene::None)
        return app.shows("playAgain");
    if (view.phase == Phase::Tie) {
        // The attacker's habit differs from the defender's, so that a tie ends.
        app.hit(view.turn == Side::Red ? "red-rock" : "red-scissors");
    } else if (view.phase == Phase::Moving) {
        // Straight at the nearest of the other side.
        const Action move = std::ranges::min(legalMoves(view), {}, [&](const Action& each) {
            int nearest = view.board.squares();
            for (const View::Fighter& fighter : view.fighters) {
                if (fighter.alive && fighter.side == Side::Blue)
                    nearest = std::min(nearest, view.board.distance(each.to, fighter.square));
            }
            return nearest;
        });
        if (seat.board()->selected() != move.from)
            tapSquare(app, move.from);
        tapSquare(app, move.to);
    } else {
        app.hit("ready");
    }
    return false;
}

} // namespace numberyard::test
