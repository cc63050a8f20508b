#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class RacePlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAQuestionInThreeTaps() {
        AppFixture app;
        app.press("game-race");
        QVERIFY(app.shows("ghostHand"));
        app.press("closeHelp");
        app.press("start");
        app.advance(3500);
        QCOMPARE(RacePlayer(app).inBlank(), "");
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
        AppFixture app({.input = input});
        RacePlayer player(app);
        player.openSetUp();
        player.start(style, "mixed");
        if (style == "survival") {
            for (int question = 1; question <= 30; ++question)
                player.answer(question % 7 != 0);
            app.press("finish");
        }
        player.playToResults(7);

        const Tally tally = player.tally();
        QCOMPARE(tally.count() - tally.right, tally.count() / 7);
        QCOMPARE(app.text("finalScore").toInt(), tally.score());
        QCOMPARE(app.item("medal")->property("name"),
                 style == "survival" ? "common/medals/bronze" : "common/medals/gold");
        QCOMPARE(app.item("accuracy")->property("value"),
                 QStringLiteral("%1%").arg(qRound(100 * tally.overall().success())));
        QCOMPARE(app.text("best"), "New best!");
        QCOMPARE(app.recorded("SELECT position FROM answers").size(), tally.count());

        app.press("resultsMain");
        QVERIFY(app.shows("countdown") && !app.shows("resultsSheet"));
        QCOMPARE(snapshot::textOf(static_cast<race::Style>(player.model().style())), style);
        QCOMPARE(app.text("score"), "0");
    }

    void theIntroShowsOnceAndTheSetUpIsRemembered() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.choosePace("fast");
        app.press("style-sprint");
        app.press("set-mixed");
        app.relaunch();
        app.press("game-race");
        QVERIFY(!app.shows("helpSheet"));
        QVERIFY(app.item("style-sprint")->property("checked").toBool() &&
                app.item("set-mixed")->property("checked").toBool());
        QCOMPARE(app.text("options"), "Pace: Fast");
        app.press("help");
        QVERIFY(app.shows("demonstration"));
    }

    void theResultsWaitBehindHelp() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        while (player.playing())
            player.answer(true);
        app.press("help");
        player.awaitResults();
        QVERIFY(!app.shows("resultsMain"));
        app.press("closeHelp");
        player.awaitResults();
        QVERIFY(app.shows("resultsMain"));
    }

    void theMissedFactsCanBePractised() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.playToResults(9);
        QSet<QString> missed;
        for (const Answer& answer : player.tally().answers) {
            if (!answer.right())
                missed << QString::fromStdString(answer.fact.id());
        }
        const int best = player.model().summary().best;
        app.press("resultsSide");
        player.awaitQuestion();
        player.playToResults();
        QCOMPARE(player.tally().count(), 2 * missed.size());
        for (const Answer& answer : player.tally().answers)
            QVERIFY(missed.contains(QString::fromStdString(answer.fact.id())));
        QVERIFY(!app.shows("resultsSide"));
        QCOMPARE(player.model().summary().best, best);
    }

    void aQuitRaceResumesPausedExactlyWhereItWas() {
        for (const QString style : {"endurance", "survival", "sprint"}) {
            AppFixture app;
            RacePlayer player(app);
            player.openSetUp();
            player.start(style);
            for (int question = 1; question <= 5; ++question)
                player.answer(question != 3);
            app.advance(740);
            const State before = player.state();
            const int answer = player.rightAnswer();

            app.relaunch();
            app.press("game-race");
            QVERIFY(app.shows("pauseSheet") && !app.shows("question"));
            QVERIFY(player.state() == before);
            app.press("resume");
            QCOMPARE(player.rightAnswer(), answer);
            player.answer(true);
            QCOMPARE(player.tally().right, 5);
            QCOMPARE(app.recorded("SELECT count(DISTINCT round), count(*) FROM answers"), QStringList{"1|6"});
        }
    }

    // The files are copied from under the running app, as a pulled plug would leave them.
    void aKilledRaceResumesWithinASecond() {
        const QTemporaryDir wreck;
        State before;
        {
            AppFixture app;
            RacePlayer player(app);
            player.openSetUp();
            player.start("sprint");
            player.answer(true);
            app.advance(2700);
            before = player.state();
            const QString records = recordsIn(app.dataFolder());
            QTRY_VERIFY(
                query(records,
                      "SELECT json_extract(body, '$.game.state.elapsed') FROM shelves WHERE shelf = 'saves'")
                    .value(0)
                    .toInt() > before.elapsed - 1000);
            app.settle();
            writeFile(wreck.filePath("device-1/records.sqlite"), readFile(records));
        }
        AppFixture app({.dataFolder = wreck.path()});
        const RacePlayer player(app);
        app.press("game-race");
        QVERIFY(app.shows("pauseSheet"));
        QCOMPARE(player.tally(), before.lanes[0].tally);
        NUMBERYARD_NEAR(before.elapsed - player.state().elapsed, 500, 500);
    }

    void aRaceCanBeLeftOrGivenUp() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        for (const QString key : {"pause", "pauseHome", "game-race"})
            app.press(key);
        QCOMPARE(app.text("progress"), "1/20");
        app.giveUp();
        app.relaunch();
        app.press("game-race");
        QVERIFY(app.shows("start") && !app.shows("pauseSheet"));
    }

    void digitsAreReadFromTheKeysText() {
        AppFixture app({.input = Input::Keyboard});
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance", "five");
        // Western, Arabic-Indic, Persian and full-width, on a key that says it is something else, as AZERTY's
        // do.
        for (const int zero : {0x30, 0x660, 0x6f0, 0xff10}) {
            app.hands().key(Qt::Key_Ampersand, QChar(zero + player.rightAnswer()));
            player.awaitQuestion();
        }
        QCOMPARE(player.tally().streak, 4);
        app.hands().key(Qt::Key_2, "2", true);
        app.hands().key(Qt::Key_2, "é");
        app.hands().key(Qt::Key_twosuperior, "²");
        QCOMPARE(player.tally().count(), 4);
    }

    void aHeldKeyAnswersOnceThoughX11sRepeatsAreUnmarked() {
        AppFixture app({.input = Input::Keyboard});
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        while (player.rightAnswer() == 1 || player.rightAnswer() == 10)
            player.answer(true);
        const int answers = player.tally().count();
        const QString digit = QString::number(player.rightAnswer());
        app.hands().moveKey(true, digit[0].unicode(), digit);
        for (int repeat = 0; repeat < 10; ++repeat) {
            app.advance(300);
            for (const bool down : {false, true})
                app.hands().moveKey(down, digit[0].unicode(), digit);
        }
        app.hands().moveKey(false, digit[0].unicode(), digit);
        QCOMPARE(player.tally().count(), answers + 1);
        app.advance(60);
        app.hands().type(digit);
        QCOMPARE(player.tally().count(), answers + 2);
    }

    void aOneOnTheWayToTenIsNotJudgedEarly() {
        AppFixture app({.input = Input::Keyboard});
        RacePlayer player(app);
        player.openSetUp();
        player.start("survival");
        while (player.rightAnswer() != 10)
            player.answer(true);
        const int answers = player.tally().count();
        app.hands().type("1");
        app.advance(3000);
        QCOMPARE(player.inBlank(), "1");
        app.hands().key(Qt::Key_Backspace);
        QCOMPARE(RacePlayer(app).inBlank(), "");
        app.hands().type("10");
        QCOMPARE(player.tally().right, answers + 1);

        player.awaitQuestion();
        while (player.rightAnswer() == 1)
            player.answer(true);
        app.hands().type("1");
        app.hands().key(Qt::Key_Return);
        QCOMPARE(player.tally().answers.back().given, "1");
        QCOMPARE(player.tally().streak, 0);
    }

    void theNumberShowsAsANumeralAFrameBeadsOrAMix() {
        for (const auto& [display, frames, rods] :
             {std::tuple{"numeral", 0, 0}, {"frame", 6, 0}, {"beads", 0, 6}, {"mix", 2, 2}}) {
            AppFixture app;
            RacePlayer player(app);
            player.openSetUp();
            for (const QString& key : QStringList{"options", QString("display-") + display, "closeOptions"})
                app.press(key);
            player.start("endurance", "mixed");
            int seen = 0;
            int seenRods = 0;
            for (int question = 0; question < 6; ++question) {
                seenRods += app.shows("shownBeads") ? 1 : 0;
                seen += app.shows("shownFrame") ? 1 : 0;
                player.answer(true);
            }
            QCOMPARE(seen, frames);
            QCOMPARE(seenRods, rods);
            QCOMPARE(player.tally().streak, 6);
        }
    }

    void theClockAndTheChatterCanBeSwitchedOff() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        for (const QString key : {"options", "questionClock", "chatter", "closeOptions"})
            app.press(key);
        player.start("endurance");
        app.advance(30000);
        QVERIFY(!app.shows("timerFill"));
        QCOMPARE(player.tally().count(), 0);
        for (int question = 0; question < 12; ++question) {
            player.answer(true);
            QVERIFY(!app.shows("speechBubble"));
        }
    }
};

NUMBERYARD_SUITE(RacePlayTest)
#include "race_play_test.moc"
