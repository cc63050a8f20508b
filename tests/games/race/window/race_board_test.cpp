#include "games/race/window/race_player.h"
#include "kit/model/faces.h"
#include "support/facts.h"
#include "support/files.h"
#include "support/suite.h"

#include <QMetaEnum>

using namespace numberyard;
using namespace numberyard::test;

namespace {

bool always(int /*unused*/, const QString& /*unused*/) {
    return true;
}

void lineUp(AppFixture& app, RacePlayer& player, const QString& players, const QStringList& names,
            bool turns = false) {
    School& school = app.school();
    school.enrol("Oak", {{"", "Ada"}, {"", "Bo"}, {"", "Cy"}, {"", "Di"}});
    player.openSetUp();
    player.choosePlayers(players, turns);
    player.seat(names);
}

QList<int> progressOf(const RacePlayer& player) {
    QList<int> progress;
    for (const race::Lane& lane : player.state().lanes)
        progress << lane.tally.right;
    return progress;
}

} // namespace

class RaceBoardTest : public Suite {
    Q_OBJECT

private slots:
    void fourLanesAreTouchedAtOnceEachWithItsOwnFactsAndPace() {
        AppFixture app;
        RacePlayer player(app);
        lineUp(app, player, "teams", {"Ada", "Bo", "Cy", "Di"});
        app.press("laneFacts-1");
        player.toggleSet("hundred");
        player.toggleSet("five");
        for (const char* key : {"pace-preschool", "closeFacts", "start"})
            app.press(key);
        player.awaitQuestion();
        // A sleeve rests on the glass throughout.
        app.hands().land(9, app.centre("lane-0"));
        for (int question = 0; question < 3; ++question)
            player.answerTogether(always);
        app.hands().lift(9);
        QCOMPARE(progressOf(player), QList({3, 3, 3, 3}));
        QVERIFY(player.state().lanes[0].pace != player.state().lanes[1].pace);
        QCOMPARE(
            app.recorded(
                "SELECT count(DISTINCT pupil), count(DISTINCT round), sum(skill LIKE '%100') FROM answers"),
            QStringList{"4|4|3"});

        app.relaunch();
        app.press("asGuest");
        app.press("game-race");
        app.press("resume");
        QCOMPARE(app.text("progress"), "12/80");
    }

    void nobodyIsLeftToFinishAlone() {
        AppFixture app;
        RacePlayer player(app);
        lineUp(app, player, "teams", {"Ada", "Bo"});
        for (app.press("start"); player.playing();)
            player.answerTogether([](int lane, const QString&) { return lane == 0; });
        QCOMPARE(progressOf(player), QList({40, 0}));
        const QList<qreal> places = player.model().team()->places();
        QCOMPARE(places[0], places[1]);
        player.awaitResults();
        QVERIFY(app.shows("resultsMain"));
    }

    void onAOneTouchBoardTheyTakeTurns() {
        AppFixture app;
        RacePlayer player(app);
        lineUp(app, player, "teams", {"Ada", "Bo", "Cy"}, true);
        app.press("start");
        player.awaitQuestion();
        for (const QList<int>& expected : {QList{1, 0, 0}, {1, 1, 0}, {1, 1, 1}, {2, 1, 1}}) {
            app.advance(500);
            QCOMPARE(findAll(app.window()->contentItem(), "tile-1").size(), 1);
            player.answerTogether(always);
            QCOMPARE(progressOf(player), expected);
        }
    }

    void theClassTrainChasesTheClassesOwnRecord() {
        AppFixture app;
        RacePlayer player(app);
        lineUp(app, player, "class-train", {"Ada", "Bo"});
        QList<int> rights;
        for (const Millis thinking : {4000, 5500, 2500}) {
            app.press(rights.isEmpty() ? "start" : "resultsMain");
            QCOMPARE(app.shows("record") ? app.text("record").toInt() : 0, rights.value(0));
            while (player.playing())
                player.answerTogether(always, thinking);
            rights << player.model().team()->right();
            player.awaitResults();
            QCOMPARE(app.item("classRecord")->property("value").toInt(), std::ranges::max(rights));
        }
        QVERIFY(rights[1] < rights[0] && rights[0] < rights[2]);
    }

    void wholeClassWaitsAndRecordsNothing() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.choosePlayers("whole-class");
        app.press("start");
        QSet<QString> asked;
        for (int question = 0; question < 5; ++question) {
            asked << accessibleName(app.item("question"));
            app.advance(question == 0 ? 70000 : 0);
            app.press("reveal");
            app.press("next");
        }
        QCOMPARE(asked.size(), 5);
        const QString waiting = accessibleName(app.item("question"));
        app.relaunch();
        app.press("game-race");
        app.press("resume");
        QCOMPARE(accessibleName(app.item("question")), waiting);
        app.press("help");
        QVERIFY(app.shows("revealPicture"));
        app.press("closeHelp");
        app.press("resume");
        app.press("finish");
        QCOMPARE(app.recorded("SELECT count(*) FROM answers"), QStringList{"0"});
    }

    void everySetIsAnsweredAndCorrectedWithItsOwnPicture() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        using enum Figure::Kind;
        for (const auto& [set, picture] : {std::pair{"doubles", Frames},
                                           {"halves", Frames},
                                           {"divisions", Line},
                                           {"twenty", Frames},
                                           {"hundred", Line},
                                           {"tables", Array}}) {
            player.start("endurance", set);
            QVERIFY(app.shows("enter"));
            for (int question = 0; question < 4; ++question)
                player.answerTogether(always);
            player.answerTogether([](int, const QString&) { return false; });
            app.advance(2000);
            QCOMPARE(app.text("progress"), "4/20");
            QCOMPARE(qobject_cast<kit::StrategyItem*>(app.item("strategy"))->correction().figure.kind,
                     picture);
            app.press("pause");
            app.giveUp();
        }
    }

    void theKeypadWaitsForEnterAndCanErase() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance", "hundred");
        app.advance(500);
        app.hit("enter");
        app.hands().type(QString::number(wholeAnswer(player.model().lane()->fact())).left(1) + "7");
        app.hit("erase");
        app.hands().type(QString::number(wholeAnswer(player.model().lane()->fact())).mid(1));
        QCOMPARE(player.tally().count(), 0);
        app.hands().key(Qt::Key_Return);
        QCOMPARE(player.tally().right, 1);
        app.press("help");
        QVERIFY(app.shows("keypadPicture"));
    }
};

NUMBERYARD_SUITE(RaceBoardTest)
#include "race_board_test.moc"
