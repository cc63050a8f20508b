#include "devices/folders.h"
#include "gamekit/lessons.h"
#include "games/race/model/crew_model.h"
#include "games/race/model/seat_model.h"
#include "games/race/model/show_me_model.h"
#include "games/race/window/race_player.h"
#include "support/facts.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/pretend_room.h"
#include "window/teacher_player.h"
#include "window/tour.h"

#include <QDesktopServices>
#include <QDir>

using namespace numberyard;
using namespace numberyard::test;

// One real app in a room, as its board or as a tablet.
class RoomTest : public Suite {
    Q_OBJECT

    static Launch invitedBy(Board& board) {
        return {.policy = "invitation = " + board.invite().text().toUtf8()};
    }

    static void signIn(AppFixture& app, const QString& name) {
        NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
        app.press("signIn");
        app.press("pupil-" + name);
    }

    static PretendTablets openRoomOf(AppFixture& app, int count) {
        QList<Pupil> pupils;
        while (pupils.size() < count)
            pupils << listed(QString("Child%1").arg(pupils.size()));
        app.school().enrol("Oak", pupils);
        TeacherPlayer(app).unlock();
        for (const char* key : {"tab-room", "openRoom", "addDevices"})
            app.press(key);
        PretendTablets tablets = knockAt(app, count);
        app.press("admitAll");
        signInAll(app, tablets);
        app.press("stopAdmitting");
        return tablets;
    }

    // Of the internet's families, open in this process.
    static int networkSockets() {
        QByteArray tables;
        for (const char* table : {"tcp", "tcp6", "udp", "udp6"})
            tables += readFile(QString("/proc/self/net/") + table);
        int count = 0;
        for (const QFileInfo& file : QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files)) {
            const QString inode = file.symLinkTarget().section("socket:[", 1).section(']', 0, 0);
            count += !inode.isEmpty() && tables.contains(' ' + inode.toUtf8() + ' ') ? 1 : 0;
        }
        return count;
    }

private slots:
    void untilATeacherOpensARoomThereIsNoSocketAndNoKey() {
        if (!QFile::exists("/proc/self/fd"))
            QSKIP("It takes Linux to list a process's sockets.");
        AppFixture app;
        int screens = 0;
        int sockets = 0;
        tourClassroom(app, [&](const QString&) {
            ++screens;
            sockets += networkSockets();
        });
        app.relaunch();
        TeacherPlayer(app).unlock();
        app.press("tab-room");
        QVERIFY(screens > 20);
        QCOMPARE(sockets + networkSockets(), 0);
        QVERIFY(!QFile::exists(QFileInfo(recordsIn(app.dataFolder())).path() + "/room.sqlite"));

        app.press("openRoom");
        QCOMPARE(networkSockets(), 2);
        app.relaunch();
        QCOMPARE(networkSockets(), 2);
        TeacherPlayer(app).unlock();
        for (const char* key : {"tab-room", "leaveRoom", "accept"})
            app.press(key);
        app.relaunch();
        QCOMPARE(networkSockets(), 0);
    }

    void aPolicyCanForbidRooms() {
        Board board;
        AppFixture app({.policy = "rooms = no\ninvitation = " + board.invite().text().toUtf8()});
        QVERIFY(!app.shows("room") && !app.application().shell().room()->line());
        TeacherPlayer(app).unlock();
        app.press("tab-room");
        QVERIFY(!app.shows("openRoom") && !app.shows("joinAsTeacher"));
    }

    void anInvitedTabletJoinsWithNoTapAndNoChildCanClaimItsTeachersArea() {
        PretendBoard board;
        AppFixture app(invitedBy(board));
        QVERIFY(!app.shows("teacher"));
        signIn(app, "Ada");
        NUMBERYARD_AWAIT(app, board.director.reportOf(board.pupil("Ada").id));
        app.press("settings");
        QVERIFY(!app.shows("choosePin"));
        app.application().shell().classroom().setTypedLesson(codeOf({"soroban"}, board.games));
        QVERIFY(!app.application().shell().classroom().lesson().isEmpty());

        board.hub.remove(board.hub.devices().first().key);
        NUMBERYARD_AWAIT(app, app.application().shell().room()->part() == room::RoomModel::Part::Alone);
        QVERIFY(!app.shows("pupilBand"));
        app.relaunch();
        app.press("room");
        QVERIFY(app.text("roomStatus").contains("removed"));
        QCOMPARE(app.application().shell().classroom().lesson(), QString());
        QCOMPARE(filesHolding(app.dataFolder(), "Birch"), QStringList());
    }

    void aChildWhoChangesTabletsFindsTheirProgressAndSupports() {
        PretendBoard board;
        const QString ada = board.pupil("Ada").id;
        AppFixture app(invitedBy(board));
        NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
        board.play(ada, 7, 12);
        board.school.setSupport(ada, "largeText", true);
        signIn(app, "Ada");
        ShellModel& shell = app.application().shell();
        NUMBERYARD_AWAIT(app, shell.largeText() && shell.signIn()->records()->answerCount() == 12);
    }

    void aSupportThatIsSetWhileAGameIsOpenHoldsInItsNextRound() {
        PretendBoard board;
        AppFixture app(invitedBy(board));
        signIn(app, "Ada");
        RacePlayer player(app);
        player.openSetUp();
        board.school.setSupport(board.pupil("Ada").id, "noClocks", true);
        NUMBERYARD_AWAIT(app, app.application().shell().signIn()->pupil().supports.noClocks);
        player.start("endurance");
        QVERIFY(!player.model().lane()->timed());
    }

    void aTeachersDeviceCountsATabletThatWentInMidGame() {
        PretendBoard board;
        AppFixture app({.policy = "invitation = " + board.invite(sync::Role::Teacher).text().toUtf8()});
        const room::RoomModel& room = *app.application().shell().room();
        Device tablet;
        tablet.join(board.invite());
        NUMBERYARD_AWAIT(app, room.isConnected() && app.school().classes().size() == 1);
        room::Report report;
        report.pupil = board.pupil("Ada").id;
        report.stage = room::Stage::Playing;
        tablet.member->say({room::bodyOf(report)});
        tablet.hangUp();
        NUMBERYARD_AWAIT(app, room.mark() == "Devices to come: 1");
        tablet.sync();
        tablet.member->say({room::bodyOf(report)});
        NUMBERYARD_AWAIT(app, room.mark() == "In the room");
    }

    void aWagonIsTakenOffIfItsChildGoesBeforeTheStart() {
        AppFixture app;
        PretendTablets tablets = openRoomOf(app, 3);
        for (const char* key : {"showLive", "playTogether", "classGame-Class train"})
            app.press(key);
        NUMBERYARD_AWAIT(app, app.shows("wagon-Child0") && app.shows("wagon-Child2"));
        tablets.front().reset();
        NUMBERYARD_AWAIT(app, !app.shows("wagon-Child0"));
        QVERIFY(app.shows("wagon-Child2"));
    }

    void aClassGameSaysWhenItsServerHasGone() {
        auto board = std::make_unique<PretendBoard>();
        AppFixture app({.policy = "invitation = " + board->invite(sync::Role::Teacher).text().toUtf8()});
        room::RoomModel& room = *app.application().shell().room();
        NUMBERYARD_AWAIT(app, room.isConnected() && app.school().classes().size() == 1);
        room.showLive();
        room.live()->startGame("race/class-train");
        NUMBERYARD_AWAIT(app, app.shows("endClassGame"));
        QVERIFY(!app.shows("liveTrouble"));
        board.reset();
        NUMBERYARD_AWAIT(app, app.shows("liveTrouble"));
    }

    void aGameEndsSoonIfItsBoardCallsTheRollAndSaysNoMoreOfIt() {
        PretendBoard board;
        AppFixture app(invitedBy(board));
        signIn(app, "Ada");
        board.live.startGame("race/class-train");
        const FollowerModel& follower = *app.application().shell().follower();
        NUMBERYARD_AWAIT(app, follower.seat());
        // The second word shows that the first has come.
        board.hub.say({room::bodyOf(room::Roll{})});
        board.hub.say({room::bodyOf(room::Hold{true})});
        NUMBERYARD_AWAIT(app, follower.isHeld());
        app.advance(room::Hold::lease + 100);
        QVERIFY(!follower.seat());
    }

    void aLessonForAGroupOpensOnlyForThemEvenIfTheyComeLate() {
        PretendBoard board;
        AppFixture app(invitedBy(board));
        signIn(app, "Ada");
        NUMBERYARD_AWAIT(app, board.director.reportOf(board.pupil("Ada").id));
        board.classroom.setTypedLesson(codeOf({"soroban"}, board.games));
        board.live.sendLesson({board.pupil("Bo").id});
        board.live.setHolding(true);
        ShellModel& shell = app.application().shell();
        NUMBERYARD_AWAIT(app, shell.follower()->isHeld());
        QVERIFY(!shell.game());
        // The board has stopped speaking, though its link is up.
        app.advance(room::Hold::lease + 100);
        QVERIFY(!app.shows("holdScreen"));
        board.live.setHolding(false);
        app.press("handOver");
        app.press("pupil-Bo");
        NUMBERYARD_AWAIT(app, shell.game());
        QCOMPARE(shell.game()->id(), "soroban");
    }

    void aChildWhoseLinkDropsPlaysOnAndIsCounted() {
        PretendBoard board;
        Wiretap tap(board.hub.address());
        sync::Invitation invitation = board.invite();
        invitation.address = tap.address();
        AppFixture app({.policy = "invitation = " + invitation.text().toUtf8()});
        signIn(app, "Ada");
        board.live.startGame("race/class-train");
        const FollowerModel& follower = *app.application().shell().follower();
        NUMBERYARD_AWAIT(app, follower.seat());
        auto& crew = *qobject_cast<race::CrewModel*>(board.live.game());
        auto& seat = *qobject_cast<race::SeatModel*>(follower.seat());
        crew.start();
        NUMBERYARD_AWAIT(app, seat.count() >= 0);
        app.advance(5000);
        tap.cutAfter = 0;
        for (int count = 0; count < 3; ++count) {
            app.press(QString("tile-%1").arg(wholeAnswer(seat.lane()->fact())));
            app.advance(1000);
        }
        // The board's two minutes end before it hears.
        board.ticker.advance(race::Crew::countdownTime + race::Crew::runTime);
        NUMBERYARD_AWAIT(app,
                         tap.cuts == 1 && crew.right() == 3 && board.answers(board.pupil("Ada").id) == 3);
        crew.gather();
        QCOMPARE(crew.property("record"), 3);
    }

    void theBoardsQrCodeLeadsToItsPicturesButNoLinkLeadsOutOfTheBuilding() {
        PretendBoard board;
        board.hub.setAdmitting(true);
        AppFixture app;
        const room::RoomModel& room = *app.application().shell().room();
        // A name could stand for any address.
        QDesktopServices::openUrl(QUrl("numberyard://localhost:1"));
        app.advance(500);
        QVERIFY(!room.joining());
        QDesktopServices::openUrl(QUrl("numberyard://" + board.hub.address().text()));
        NUMBERYARD_AWAIT(app, app.shows("offer"));
        QCOMPARE(room.part(), room::RoomModel::Part::Alone);
    }

    void aLateAnswerAnswersNoOtherQuestion() {
        const PretendBoard board;
        race::ShowMeModel showMe(board.context, {});
        const auto show = [&](const char* pupil, int question, int given) {
            showMe.hear(pupil,
                        snapshot::save(race::SeatReport{.run = question, .given = std::to_string(given)}));
        };
        for (int step = 0; step < 4; ++step)
            showMe.advance();
        show("ada", 1, 3);
        show("bo", 2, 4);
        show("bo", 2, 1);
        QVERIFY(showMe.spread().isEmpty());
        showMe.advance();
        QCOMPARE(showMe.spread().size(), 1);
        QCOMPARE(showMe.spread().first().text, "4");
        QCOMPARE(showMe.spread().first().count, 1);
    }

    void theBoardTiesNoMistakeToANameWithoutThePin() {
        AppFixture app;
        const PretendTablets tablets = openRoomOf(app, 6);
        app.press("showLive");
        for (int count = 0; count < 4; ++count) {
            tablets[0]->answer({TopicId::BondsOfTen, "7+?=10", "4", false, false, 4000});
            tablets[1]->answer({TopicId::BondsOfFive, "1+?=5", "4", true, false, 4000});
        }
        const auto looks = [&](const char* name) {
            auto tile = app.item(name)->property("entry").value<room::Tile>();
            tile.pupil = tile.name = tile.picture = {};
            return tile;
        };
        NUMBERYARD_AWAIT(app, looks("live-Child0").answers == 4 && looks("live-Child1").answers == 4);
        QVERIFY(looks("live-Child0") == looks("live-Child1"));
        QVERIFY(app.text("liveSummary").contains("Could use help: 1"));
        app.press("live-Child0");
        QVERIFY(app.shows("pinSheet") && !app.shows("answer-\u20667 + ? = 10\u2069"));
        for (const char* key : {"digit-2", "digit-4", "digit-6", "digit-8", "accept"})
            app.press(key);
        QVERIFY(app.shows("answer-\u20667 + ? = 10\u2069"));
        app.press("closeSheet");
        QVERIFY(looks("live-Child0") == looks("live-Child1"));
        for (const char* key : {"tellNames", "digit-2", "digit-4", "digit-6", "digit-8", "accept"})
            app.press(key);
        QCOMPARE(looks("live-Child0").doing, "Stuck");
        app.ticker().advance(61000);
        app.render();
        QCOMPARE(looks("live-Child1").doing, "Idle");
    }

    void admitAllNeverMakesATeacherAndNobodyKnocksOnceThePageIsLeft() {
        AppFixture app;
        const PretendTablets tablets = openRoomOf(app, 1);
        const sync::Hub& hub = *app.application().shell().room()->hub();
        app.press("addDevices");
        Rogue laptop(hub.address(), sync::KeyPair::random(), {"Laptop", "1", sync::Role::Teacher, {}, true});
        laptop.await<sync::Waiting>();
        app.press("admitAll");
        QCOMPARE(hub.devices().size(), 1);
        app.press("knock-Teacher's: Laptop");
        QCOMPARE(findAll(app.item("choiceSheet"), "pictures").first()->property("names").toString(),
                 hub.knocks().last().pictures.join(' '));
        app.press("closeSheet");
        app.press("tab-pupils");
        QCOMPARE(laptop.await<sync::Refused>().reason, sync::Refusal::NotAdmitting);
    }

    void theMarkSaysWhoIsStillToCome() {
        AppFixture app;
        PretendTablets tablets = openRoomOf(app, 2);
        NUMBERYARD_AWAIT(app, app.text("pageDetail") == "All collected");
        tablets[0]->send(sync::Upload{QJsonObject(), false});
        tablets[0]->await<sync::Stored>();
        tablets.erase(tablets.begin());
        NUMBERYARD_AWAIT(app, app.text("pageDetail") == "Devices to come: 1");
        app.relaunch();
        QCOMPARE(accessibleName(app.item("room")), "Devices to come: 1");
    }

    void aTabletThatGoesInMidGameIsStillToCome() {
        AppFixture app;
        PretendTablets tablets = openRoomOf(app, 2);
        tablets[0]->send(sync::Live{.body = room::bodyOf(tablets[0]->report), .busy = true});
        tablets[0]->send(sync::Upload{QJsonObject(), true});
        tablets[0]->await<sync::Stored>();
        NUMBERYARD_AWAIT(app, app.text("pageDetail") == "All collected");
        tablets.clear();
        NUMBERYARD_AWAIT(app, app.text("pageDetail") == "Devices to come: 1");
    }

    void chooseALessonOpensItsPage() {
        AppFixture app;
        const PretendTablets tablets = openRoomOf(app, 1);
        for (const char* key :
             {"showLive", "sendLesson", "digit-2", "digit-4", "digit-6", "digit-8", "accept"})
            app.press(key);
        QVERIFY(app.shows("sendNow"));
    }

    void theSignsFollowTheLastFewAnswers() {
        using enum room::Sign;
        // r is right; w is wrong, and g wrong at once.
        const auto signOf = [](const QByteArray& marks, Millis quiet = 0, bool noClocks = false) {
            room::Report report{.stage = room::Stage::Playing};
            for (const char mark : marks)
                report.recent.push_back(
                    {TopicId::BondsOfTen, "7+?=10", "4", mark == 'r', false, mark == 'w' ? 3000 : 500});
            return room::signOf(report, quiet, noClocks);
        };
        QCOMPARE(signOf(""), Working);
        QCOMPARE(signOf("rrrrr"), Working);
        QCOMPARE(signOf("wwwrr"), Working);
        QCOMPARE(signOf("rwwrw"), Stuck);
        QCOMPARE(signOf("grgrg"), Guessing);
        QCOMPARE(signOf("r", 60000), Idle);
        QCOMPARE(signOf("r", 60000, true), Working);
        QCOMPARE(room::signOf({.stage = room::Stage::Finished}, 600000, false), Finished);
    }
};

NUMBERYARD_SUITE(RoomTest)
#include "room_test.moc"
