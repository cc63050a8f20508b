#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

namespace {

bool always(int /*unused*/, const QString& /*unused*/) {
    return true;
}

void lineUp(Rig& rig, RacePlayer& player, const QString& players, const QStringList& names,
            bool turns = false) {
    School& school = rig.school();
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
        Rig rig;
        RacePlayer player(rig);
        lineUp(rig, player, "teams", {"Ada", "Bo", "Cy", "Di"});
        for (const char* key :
             {"laneFacts-1", "mix-hundred", "mix-five", "pace-preschool", "closeFacts", "start"})
            rig.press(key);
        player.awaitQuestion();
        // A sleeve rests on the glass throughout.
        rig.hands().land(9, rig.centre("lane-0"));
        for (int question = 0; question < 3; ++question)
            player.answerTogether(always);
        rig.hands().lift(9);
        QCOMPARE(progressOf(player), QList({3, 3, 3, 3}));
        QVERIFY(player.state().lanes[0].pace != player.state().lanes[1].pace);
        QCOMPARE(
            rig.recorded(
                "SELECT count(DISTINCT pupil), count(DISTINCT round), sum(skill LIKE '%100') FROM answers"),
            QStringList{"4|4|3"});

        rig.relaunch();
        rig.press("game-race");
        rig.press("resume");
        QCOMPARE(rig.text("progress"), "12/80");
    }

    void nobodyIsLeftToFinishAlone() {
        Rig rig;
        RacePlayer player(rig);
        lineUp(rig, player, "teams", {"Ada", "Bo"});
        for (rig.press("start"); player.playing();)
            player.answerTogether([](int lane, const QString&) { return lane == 0; });
        QCOMPARE(progressOf(player), QList({40, 0}));
        const QList<qreal> places = player.model().team()->places();
        QCOMPARE(places[0], places[1]);
        player.awaitResults();
        QVERIFY(rig.shows("resultsMain"));
    }

    void onAOneTouchBoardTheyTakeTurns() {
        Rig rig;
        RacePlayer player(rig);
        lineUp(rig, player, "teams", {"Ada", "Bo", "Cy"}, true);
        rig.press("start");
        player.awaitQuestion();
        for (const QList<int>& expected : {QList{1, 0, 0}, {1, 1, 0}, {1, 1, 1}, {2, 1, 1}}) {
            rig.advance(500);
            QCOMPARE(findAll(rig.window()->contentItem(), "tile-1").size(), 1);
            player.answerTogether(always);
            QCOMPARE(progressOf(player), expected);
        }
    }

    void theClassTrainChasesTheClassesOwnRecord() {
        Rig rig;
        RacePlayer player(rig);
        lineUp(rig, player, "class-train", {"Ada", "Bo"});
        QList<int> rights;
        for (const Millis thinking : {4000, 5500, 2500}) {
            rig.press(rights.isEmpty() ? "start" : "resultsMain");
            QCOMPARE(rig.shows("record") ? rig.text("record").toInt() : 0, rights.value(0));
            while (player.playing())
                player.answerTogether(always, thinking);
            rights << player.model().team()->right();
            player.awaitResults();
            QCOMPARE(rig.item("classRecord")->property("value").toInt(), std::ranges::max(rights));
        }
        QVERIFY(rights[1] < rights[0] && rights[0] < rights[2]);
    }

    void wholeClassWaitsAndRecordsNothing() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.choosePlayers("whole-class");
        rig.press("start");
        QSet<QString> asked;
        for (int question = 0; question < 5; ++question) {
            asked << accessibleName(rig.item("question"));
            rig.advance(question == 0 ? 70000 : 0);
            rig.press("reveal");
            rig.press("next");
        }
        QCOMPARE(asked.size(), 5);
        const QString waiting = accessibleName(rig.item("question"));
        rig.relaunch();
        rig.press("game-race");
        rig.press("resume");
        QCOMPARE(accessibleName(rig.item("question")), waiting);
        rig.press("help");
        QVERIFY(rig.shows("revealPicture"));
        rig.press("closeHelp");
        rig.press("resume");
        rig.press("finish");
        QCOMPARE(rig.recorded("SELECT count(*) FROM answers"), QStringList{"0"});
    }

    void everySetIsAnsweredAndCorrectedWithItsOwnPicture() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        for (const auto& [set, picture] : {std::pair{"doubles", "double"},
                                           {"halves", "half"},
                                           {"twenty", "frames"},
                                           {"hundred", "line"},
                                           {"tables", "array"},
                                           {"divisions", "hops"}}) {
            player.start("endurance", set);
            QVERIFY(rig.shows("enter"));
            for (int question = 0; question < 4; ++question)
                player.answerTogether(always);
            player.answerTogether([](int, const QString&) { return false; });
            rig.advance(2000);
            QCOMPARE(rig.text("progress"), "4/20");
            QCOMPARE(rig.item("question")->property("picture").toString(), picture);
            rig.press("pause");
            rig.giveUp();
        }
    }

    void theKeypadWaitsForEnterAndCanErase() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance", "hundred");
        rig.advance(500);
        rig.hit("enter");
        rig.hands().type(QString::number(player.model().lane()->fact().answer()).left(1) + "7");
        rig.hit("erase");
        rig.hands().type(QString::number(player.model().lane()->fact().answer()).mid(1));
        QCOMPARE(player.tally().count(), 0);
        rig.hands().key(Qt::Key_Return);
        QCOMPARE(player.tally().right, 1);
        rig.press("help");
        QVERIFY(rig.shows("keypadPicture"));
    }
};

NUMBERYARD_SUITE(RaceBoardTest)
#include "race_board_test.moc"
