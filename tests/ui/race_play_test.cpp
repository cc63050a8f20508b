#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class RacePlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAQuestionInThreeTaps() {
        Rig rig;
        rig.press("game-race");
        QVERIFY(rig.shows("ghostHand"));
        rig.press("closeHelp");
        rig.press("start");
        rig.advance(3500);
        QCOMPARE(rig.text("blank"), "?");
    }

    void eachStyleIsPlayedToItsResults_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<Input>("input");
        for (const char* style : {"endurance", "survival", "sprint"}) {
            for (const auto& [input, name] :
                 {std::pair{Input::Touch, "touch"}, {Input::Mouse, "mouse"}, {Input::Keyboard, "keyboard"}})
                QTest::addRow("%s by %s", style, name) << QString(style) << input;
        }
    }

    void eachStyleIsPlayedToItsResults() {
        const QFETCH(QString, style);
        const QFETCH(Input, input);
        Rig rig({.input = input});
        RacePlayer player(rig);
        player.openSetUp();
        player.start(style, "mixed");
        if (style == "survival") {
            for (int question = 1; question <= 30; ++question)
                player.answer(question % 7 != 0);
            rig.press("finish");
        }
        player.playToResults(7);

        const Tally tally = player.tally();
        QCOMPARE(tally.count() - tally.right, tally.count() / 7);
        QCOMPARE(rig.text("finalScore").toInt(), tally.score());
        QCOMPARE(rig.item("medal")->property("name"),
                 style == "survival" ? "common/medals/bronze" : "common/medals/gold");
        QCOMPARE(rig.item("accuracy")->property("value"),
                 QStringLiteral("%1%").arg(qRound(100 * tally.overall().success())));
        QCOMPARE(rig.text("best"), "New best!");
        QCOMPARE(rig.recorded("SELECT position FROM answers").size(), tally.count());

        rig.press("resultsMain");
        QVERIFY(rig.shows("countdown") && !rig.shows("resultsSheet"));
        QCOMPARE(player.model().style(), style);
        QCOMPARE(rig.text("score"), "0");
    }

    void theIntroShowsOnceAndTheSetUpIsRemembered() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.choosePace("fast");
        rig.press("style-sprint");
        rig.press("set-mixed");
        rig.relaunch();
        rig.press("game-race");
        QVERIFY(!rig.shows("helpSheet"));
        QVERIFY(rig.item("style-sprint")->property("checked").toBool() &&
                rig.item("set-mixed")->property("checked").toBool());
        QCOMPARE(rig.text("options"), "Pace: Fast");
        rig.press("help");
        QVERIFY(rig.shows("demonstration"));
    }

    void theResultsWaitBehindHelp() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        while (player.playing())
            player.answer(true);
        rig.press("help");
        player.awaitResults();
        QVERIFY(!rig.shows("resultsMain"));
        rig.press("closeHelp");
        player.awaitResults();
        QVERIFY(rig.shows("resultsMain"));
    }

    void theMissedFactsCanBePractised() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.playToResults(9);
        QSet<QString> missed;
        for (const Answer& answer : player.tally().answers) {
            if (!answer.right())
                missed << QString::fromStdString(answer.fact.id());
        }
        const int best = player.model().summary().best;
        rig.press("resultsSide");
        player.awaitQuestion();
        player.playToResults();
        QCOMPARE(player.tally().count(), 2 * missed.size());
        for (const Answer& answer : player.tally().answers)
            QVERIFY(missed.contains(QString::fromStdString(answer.fact.id())));
        QVERIFY(!rig.shows("resultsSide"));
        QCOMPARE(player.model().summary().best, best);
    }

    void aQuitRaceResumesPausedExactlyWhereItWas() {
        for (const QString style : {"endurance", "survival", "sprint"}) {
            Rig rig;
            RacePlayer player(rig);
            player.openSetUp();
            player.start(style);
            for (int question = 1; question <= 5; ++question)
                player.answer(question != 3);
            rig.advance(740);
            const State before = player.state();
            const int answer = player.rightAnswer();

            rig.relaunch();
            rig.press("game-race");
            QVERIFY(rig.shows("pauseSheet") && !rig.shows("question"));
            QVERIFY(player.state() == before);
            rig.press("resume");
            QCOMPARE(player.rightAnswer(), answer);
            player.answer(true);
            QCOMPARE(player.tally().right, 5);
            QCOMPARE(rig.recorded("SELECT count(DISTINCT round), count(*) FROM answers"), QStringList{"1|6"});
        }
    }

    // The files are copied from under the running app, as a pulled plug would leave them.
    void aKilledRaceResumesWithinASecond() {
        const QTemporaryDir wreck;
        State before;
        {
            Rig rig;
            RacePlayer player(rig);
            player.openSetUp();
            player.start("sprint");
            player.answer(true);
            rig.advance(2700);
            before = player.state();
            const QString records = recordsIn(rig.dataFolder());
            QTRY_VERIFY(
                query(records,
                      "SELECT json_extract(body, '$.game.state.elapsed') FROM shelves WHERE shelf = 'saves'")
                    .value(0)
                    .toInt() > before.elapsed - 1000);
            rig.settle();
            writeFile(wreck.filePath("device-1/records.sqlite"), readFile(records));
        }
        Rig rig({.dataFolder = wreck.path()});
        const RacePlayer player(rig);
        rig.press("game-race");
        QVERIFY(rig.shows("pauseSheet"));
        QCOMPARE(player.tally(), before.lanes[0].tally);
        NUMBERYARD_NEAR(before.elapsed - player.state().elapsed, 500, 500);
    }

    void aRaceCanBeLeftOrGivenUp() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        for (const QString key : {"pause", "pauseHome", "game-race"})
            rig.press(key);
        QCOMPARE(rig.text("progress"), "1/20");
        rig.giveUp();
        rig.relaunch();
        rig.press("game-race");
        QVERIFY(rig.shows("start") && !rig.shows("pauseSheet"));
    }

    void digitsAreReadFromTheKeysText() {
        Rig rig({.input = Input::Keyboard});
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance", "five");
        // Western, Arabic-Indic, Persian and full-width, on a key that says it is something else, as AZERTY's
        // do.
        for (const int zero : {0x30, 0x660, 0x6f0, 0xff10}) {
            rig.hands().key(Qt::Key_Ampersand, QChar(zero + player.rightAnswer()));
            player.awaitQuestion();
        }
        QCOMPARE(player.tally().streak, 4);
        rig.hands().key(Qt::Key_2, "2", true);
        rig.hands().key(Qt::Key_2, "é");
        rig.hands().key(Qt::Key_twosuperior, "²");
        QCOMPARE(player.tally().count(), 4);
    }

    void aHeldKeyAnswersOnceThoughX11sRepeatsAreUnmarked() {
        Rig rig({.input = Input::Keyboard});
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        while (player.rightAnswer() == 1 || player.rightAnswer() == 10)
            player.answer(true);
        const int answers = player.tally().count();
        const QString digit = QString::number(player.rightAnswer());
        rig.hands().moveKey(true, digit[0].unicode(), digit);
        for (int repeat = 0; repeat < 10; ++repeat) {
            rig.advance(300);
            for (const bool down : {false, true})
                rig.hands().moveKey(down, digit[0].unicode(), digit);
        }
        rig.hands().moveKey(false, digit[0].unicode(), digit);
        QCOMPARE(player.tally().count(), answers + 1);
        rig.advance(60);
        rig.hands().type(digit);
        QCOMPARE(player.tally().count(), answers + 2);
    }

    void aOneOnTheWayToTenIsNotJudgedEarly() {
        Rig rig({.input = Input::Keyboard});
        RacePlayer player(rig);
        player.openSetUp();
        player.start("survival");
        while (player.rightAnswer() != 10)
            player.answer(true);
        const int answers = player.tally().count();
        rig.hands().type("1");
        rig.advance(3000);
        QCOMPARE(rig.text("blank"), "1");
        rig.hands().key(Qt::Key_Backspace);
        QCOMPARE(rig.text("blank"), "?");
        rig.hands().type("10");
        QCOMPARE(player.tally().right, answers + 1);

        player.awaitQuestion();
        while (player.rightAnswer() == 1)
            player.answer(true);
        rig.hands().type("1");
        rig.hands().key(Qt::Key_Return);
        QCOMPARE(player.tally().answers.back().given, 1);
        QCOMPARE(player.tally().streak, 0);
    }

    void theNumberShowsAsANumeralAFrameBeadsOrAMix() {
        for (const auto& [display, frames, rods] :
             {std::tuple{"numeral", 0, 0}, {"frame", 6, 0}, {"beads", 0, 6}, {"mix", 2, 2}}) {
            Rig rig;
            RacePlayer player(rig);
            player.openSetUp();
            for (const QString& key : QStringList{"options", QString("display-") + display, "closeOptions"})
                rig.press(key);
            player.start("endurance", "mixed");
            int seen = 0;
            int seenRods = 0;
            for (int question = 0; question < 6; ++question) {
                seenRods += rig.shows("shownBeads") ? 1 : 0;
                seen += rig.shows("shownFrame") ? 1 : 0;
                player.answer(true);
            }
            QCOMPARE(seen, frames);
            QCOMPARE(seenRods, rods);
            QCOMPARE(player.tally().streak, 6);
        }
    }

    void theClockAndTheChatterCanBeSwitchedOff() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        for (const QString key : {"options", "questionClock", "chatter", "closeOptions"})
            rig.press(key);
        player.start("endurance");
        rig.advance(30000);
        QVERIFY(!rig.shows("timerFill"));
        QCOMPARE(player.tally().count(), 0);
        for (int question = 0; question < 12; ++question) {
            player.answer(true);
            QVERIFY(!rig.shows("speechBubble"));
        }
    }
};

NUMBERYARD_SUITE(RacePlayTest)
#include "race_play_test.moc"
