#include "gamekit/show_me_seat.h"
#include "games/algebra/rules/judge.h"
#include "games/photon/rules/light.h"
#include "games/photon/rules/puzzle.h"
#include "games/photon/rules/solver.h"
#include "games/race/model/crew_model.h"
#include "games/race/model/seat_model.h"
#include "games/race/model/show_me_model.h"
#include "games/squad/model/pairs_model.h"
#include "learning/topics.h"
#include "support/facts.h"
#include "window/class_play.h"
#include "window/pretend_room.h"
#include "window/teacher_player.h"
#include "window/tour.h"

namespace numberyard::test {
namespace {

constexpr int tabletsInTour = 30;

void pressFirst(AppFixture& app, const QString& kind, qsizetype place = 0) {
    QList<QQuickItem*> items = visibleItems(app.window()->contentItem());
    items.removeIf([&](const QQuickItem* item) { return !item->objectName().startsWith(kind + '-'); });
    app.press(items.at(place)->objectName());
}

void givePin(AppFixture& app) {
    for (const char* digit : {"digit-2", "digit-4", "digit-6", "digit-8"})
        app.hit(digit);
    app.press("accept");
}

// Once the board has heard all that they have said.
void letSpeak(AppFixture& app, const PretendTablets& tablets) {
    for (const auto& tablet : tablets) {
        tablet->send(sync::Upload{QJsonObject(), true});
        tablet->await<sync::Stored>();
    }
    app.advance(500);
}

// From the tablet's place, and its part in the game.
using Telling = std::function<QJsonObject(int, const QJsonObject&)>;

void tellAll(AppFixture& app, const PretendTablets& tablets, const Telling& reportOf) {
    letSpeak(app, tablets);
    for (int place = 0; const auto& tablet : tablets) {
        const room::Play play = tablet->last<room::Play>().value_or(room::Play{});
        tablet->report.match = play.match;
        tablet->report.play = reportOf(place++, play.part);
        tablet->report.play["run"] = play.part["run"];
        tablet->tell();
    }
    letSpeak(app, tablets);
}

// A block in the usual way makes the solver find another.
QString solutionFor(int place, const QJsonObject& part) {
    using namespace photon;
    const Puzzle puzzle = snapshot::load<Puzzle>(part).value_or(Puzzle{});
    photon::Level level = std::get<photon::Level>(photon::Level::fromRows(puzzle.rows));
    const std::vector<int> path = trace(level, puzzle.solution).path;
    if (const int cell = path.at(place % path.size()); place % 3 > 0 && level.isEmpty(cell))
        level.put(cell, {Kind::Block});
    QString cells(level.cellCount(), '.');
    for (const Mirror& mirror : solve(level, {.most = 4}).mirrors)
        cells.replace(mirror.cell, 1, snapshot::textOf(mirror.tilt));
    return cells;
}

QString lineFor(int place, const QJsonObject& part) {
    using namespace algebra;
    const Problem problem = std::get<Problem>(problemFrom(part["equation"].toString().toStdU32String()));
    return place % 4 == 0 ? QString("X=%1").arg(place % 5)
                          : QString::fromStdString(notationOf(
                                (place % 4 == 1 ? problem.lines.back() : problem.lines.front()).text));
}

void tourEveryShowMe(AppFixture& app, const PretendTablets& tablets, const Visit& visit) {
    using Answering = std::function<QString(int, const QJsonObject&)>;
    const QList<std::pair<QString, Answering>> kinds{
        {"facts",
         [](int place, const QJsonObject&) { return QString::number(place % 4 == 0 ? 1 + (place % 3) : 4); }},
        {"beads",
         [](int place, const QJsonObject& part) {
             return QString::number(part["number"].toInt() + (place % 4 == 0 ? 5 * (place % 3) : 0));
         }},
        {"mirrors", solutionFor},
        {"algebra", lineFor}};
    for (int card = 2; const auto& kind : kinds) {
        const QString name = "live-show-me-" + kind.first;
        pressFirst(app, "classGame", card++);
        visit(name + "-choosing");
        app.press("advance");
        tellAll(app, tablets, [&](int place, const QJsonObject& part) {
            return QJsonObject{{"given", kind.second(place, part)}};
        });
        for (const char* stage : {"", "-spread", "-why"}) {
            visit(name + stage);
            app.press("advance");
        }
        app.press("endClassGame");
        app.press("endClassGame");
        app.press("playTogether");
    }
}

PretendTablets tourDevices(AppFixture& app, const Visit& visit) {
    app.press("tab-room");
    visit("teacher-room-closed");
    app.press("openRoom");
    visit("teacher-room-open");
    app.press("addDevices");
    visit("teacher-room-admitting");
    PretendTablets tablets = knockAt(app, tabletsInTour);
    app.advance(100);
    visit("teacher-room-knocks");
    app.press("knock-T-1");
    visit("teacher-room-knock");
    app.press("closeSheet");
    app.press("admitAll");
    signInAll(app, tablets);
    app.press("stopAdmitting");
    visit("teacher-room-devices");
    TablePlayer(app).tapRow(0);
    visit("teacher-room-device");
    app.press("closeSheet");
    app.press("invite");
    visit("teacher-room-invitations");
    app.press("closeSheet");
    return tablets;
}

void tourLive(AppFixture& app, const PretendTablets& tablets, const Visit& visit) {
    app.press("tab-plan");
    app.press("newLesson");
    visit("teacher-lesson-to-send");
    app.press("sendNow");
    Random random(7);
    const std::vector<Question>& facts = factsOf(TopicId::BondsOfTen);
    for (int place = 0; const auto& tablet : tablets) {
        const bool stuck = place % 11 == 0;
        const bool guessing = place % 13 == 5;
        tablet->report.stage = place % 9 == 7 ? room::Stage::Finished : room::Stage::Playing;
        tablet->report.quiet = place++ == 17 ? 90000 : 0;
        for (int count = random.between(5, 12); count > 0; --count) {
            const Question& fact = facts[random.between(0, static_cast<int>(facts.size()) - 1)];
            const bool right = !stuck && !guessing && random.chance(0.88);
            tablet->answer({fact.topic(), fact.id(), std::to_string(wholeAnswer(fact) + (right ? 0 : 1)),
                            right, false, guessing ? 600 : random.between(1500, 5000)});
        }
    }
    letSpeak(app, tablets);
    visit("live");
    app.press("chooseGroup");
    pressFirst(app, "live", 2);
    visit("live-group");
    app.press("chooseGroup");
    pressFirst(app, "live");
    givePin(app);
    visit("live-answers");
    app.press("closeSheet");
    app.press("tellNames");
    givePin(app);
    visit("live-telling");
    app.press("playTogether");
    visit("live-games");
}

void tourBoardGames(AppFixture& app, const PretendTablets& tablets, const Visit& visit) {
    const auto counts = [](int scale) {
        return [scale](int place, const QJsonObject&) {
            return snapshot::save(
                race::SeatReport{0, "s", scale * (3 + (place * 7 % 5)), 10.0 + (place % 7)});
        };
    };
    for (const auto& [place, name] : {std::pair{0, "live-train"}, {1, "live-teams"}}) {
        pressFirst(app, "classGame", place);
        tellAll(app, tablets, counts(0));
        for (int teams = 2; place == 1 && teams < 4; ++teams)
            app.press("teamCount");
        visit(name + QString("-gathering"));
        app.press("start");
        app.ticker().advance(50000);
        tellAll(app, tablets, counts(2));
        app.advance(1500);
        visit(name);
        app.ticker().advance(80000);
        tellAll(app, tablets, counts(5));
        app.advance(2000);
        visit(name + QString("-results"));
        app.press("endClassGame");
        app.press("endClassGame");
        app.press("playTogether");
    }
    tourEveryShowMe(app, tablets, visit);
    pressFirst(app, "classGame", 6);
    visit("live-pairs-gathering");
    app.press("start");
    visit("live-pairs");
    app.press("endClassGame");
    app.press("endClassGame");
    app.press("closeLive");
    visit("home-hosting");
}

void tourOtherSeats(AppFixture& app, PretendBoard& board, const Visit& visit) {
    const FollowerModel& follower = *app.application().shell().follower();
    const auto begin = [&](const QString& id) {
        board.live.endGame();
        NUMBERYARD_AWAIT(app, !follower.seat());
        board.live.startGame(id);
        NUMBERYARD_AWAIT(app, follower.seat());
    };
    const QList<std::pair<QString, std::function<void()>>> games{{"soroban", [&] { showNumber(app, true); }},
                                                                 {"algebra", [&] { showLine(app, false); }},
                                                                 {"photon", [&] { showMirrors(app); }}};
    for (const auto& [game, answer] : games) {
        begin(game + "/show-me");
        auto& showMe = *qobject_cast<ShowMeBoard*>(board.live.game());
        const auto& seat = *qobject_cast<ShowMeSeat*>(follower.seat());
        showMe.advance();
        NUMBERYARD_AWAIT(app, (board.settle(), seat.stage() == ShowMeSeat::Stage::Answering));
        app.advance(500);
        visit("seat-" + game);
        answer();
        showMe.advance();
        showMe.advance();
        NUMBERYARD_AWAIT(app, seat.stage() >= ShowMeSeat::Stage::Right);
        app.advance(1000);
        visit("seat-" + game + "-judged");
    }
    begin("squad/pairs");
    app.advance(500);
    visit("seat-squad-waiting");
    qobject_cast<squad::PairsModel*>(board.live.game())->start();
    NUMBERYARD_AWAIT(app, app.shows("ready"));
    app.advance(500);
    visit("seat-squad");
}

void tourTablet(AppFixture& app, const Visit& visit) {
    PretendBoard board;
    board.hub.setAdmitting(true);
    room::RoomModel& room = *app.application().shell().room();
    app.press("room");
    givePin(app);
    visit("join-looking");
    app.press("typeAddress");
    for (const QChar key : board.hub.address().text())
        app.hit(QString("digit-") + key);
    visit("join-address");
    app.press("accept");
    NUMBERYARD_AWAIT(app, app.shows("offer"));
    app.advance(500);
    visit("join-pictures");
    app.press("offer");
    board.hub.admit({board.hub.knocks().first().key}, {});
    NUMBERYARD_AWAIT(app, room.isConnected() && !app.school().classNamed("Oak").id.isEmpty());
    app.press("room");
    visit("room-member");
    app.press("closeSheet");

    const FollowerModel& follower = *app.application().shell().follower();
    board.live.startGame("race/teams");
    NUMBERYARD_AWAIT(app, app.shows("pupil-Ada"));
    app.press("pupil-Ada");
    NUMBERYARD_AWAIT(app, follower.seat());
    app.advance(500);
    visit("seat-gathering");
    const auto& seat = *qobject_cast<race::SeatModel*>(follower.seat());
    qobject_cast<race::CrewModel*>(board.live.game())->start();
    NUMBERYARD_AWAIT(app, seat.count() >= 0);
    app.advance(4500);
    visit("seat-answering");
    board.live.setHolding(true);
    NUMBERYARD_AWAIT(app, follower.isHeld());
    app.advance(100);
    visit("held");
    board.live.endGame();
    board.live.startGame("race/show-me");
    auto& showMe = *qobject_cast<race::ShowMeModel*>(board.live.game());
    showMe.advance();
    NUMBERYARD_AWAIT(app, app.shows("tile-1") && !follower.isHeld() &&
                              follower.seat()->property("showMe").toBool());
    app.press("tile-1");
    visit("seat-shown");
    tourOtherSeats(app, board, visit);
    board.live.endGame();
    NUMBERYARD_AWAIT(app, !follower.seat());
    room.leave();
    app.school().eraseClass(app.school().classNamed("Oak").id);
    app.advance(500);
    app.press("asGuest");
}

} // namespace

void tourRoom(AppFixture& app, const Visit& visit) {
    if (app.shows("pupilBand"))
        return;
    QList<Pupil> pupils;
    for (const QString& row : typedInTour().split('\n').mid(1, tabletsInTour - 2))
        pupils << listed(row.section('\t', 1), row.section('\t', 0, 0));
    app.school().enrol("2 Oak", pupils + QList{listed("Ada", "Ash"), listed("Bo", "Birch")});
    TeacherPlayer(app).unlock();
    {
        const PretendTablets tablets = tourDevices(app, visit);
        tourLive(app, tablets, visit);
        tourBoardGames(app, tablets, visit);
    }
    app.application().shell().room()->leave();
    app.advance(500);
    tourTablet(app, visit);
}

} // namespace numberyard::test
