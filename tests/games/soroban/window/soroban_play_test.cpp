#include "devices/folders.h"
#include "games/soroban/window/soroban_player.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

namespace {

QString working(const AppFixture& app) {
    return accessibleName(app.item("working"));
}

} // namespace

class SorobanPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAQuestionInThreeTaps() {
        AppFixture app;
        app.press("game-soroban");
        QVERIFY(app.shows("ghostHand"));
        QSet<QString> demonstrated;
        for (int look = 0; look < 12; ++look) {
            app.advance(860);
            demonstrated << app.item("abacus")->property("value").toString();
        }
        QCOMPARE(demonstrated, (QSet<QString>{"0", "1", "3", "8", "18", "68"}));
        app.press("closeHelp");
        app.press("nextLesson");
        QCOMPARE(app.text("headline"), "Make 1");
        QCOMPARE(arrows(app), QStringList{"0-up"});
    }

    void everyLessonIsFinishedByItsArrows_data() {
        QTest::addColumn<int>("rods");
        QTest::addColumn<bool>("slips");
        QTest::newRow("5 rods") << 5 << false;
        QTest::newRow("13 rods") << 13 << false;
        QTest::newRow("5 rods, a wrong bead in every task") << 5 << true;
        QTest::newRow("13 rods, a wrong bead in every task") << 13 << true;
    }

    void everyLessonIsFinishedByItsArrows() {
        const QFETCH(int, rods);
        const QFETCH(bool, slips);
        AppFixture app({.supports = {.calm = true}});
        SorobanPlayer player(app);
        player.openMenu();
        player.chooseRods(rods);
        app.press("nextLesson");
        qsizetype tasks = 0;
        // kyu_play_test has the later ones.
        for (const soroban::Lesson& lesson : lessons().first(18)) {
            QCOMPARE(player.round().plan().lesson, lesson.id);
            const int shown = app.item("abacus")->property("rods").toInt();
            QCOMPARE(shown,
                     lesson.guarded ? (lesson.id == "hundreds" ? 4 : 1 + (lesson.id == "tens")) : rods);
            if (app.shows("next"))
                app.press("next");
            for (const std::string_view task : lesson.tasks) {
                if (slips && app.shows("digit-1"))
                    player.answer(999);
                else if (slips)
                    player.tapBead(++tasks % 2 == 0 ? shown - 1 : 0, "earth4");
                if (slips && !lesson.guarded && tasks % 2 == 0)
                    QVERIFY(app.text("reason").startsWith("Not quite"));
                player.finishTask();
                QCOMPARE(player.beads().toULongLong(), Task::fromId(task).value_or(Task{}).sum.result());
                app.press("next");
            }
            app.advance(500);
            QVERIFY(slips || player.model().summary().medal == "gold");
            app.press("resultsMain");
        }
        const QStringList answers = answersOf(app);
        QCOMPARE(answers.size(), 83);
        QVERIFY(slips || answers.contains("add.ten|99+8|107|1|1"));
    }

    void arrowsLeadBackFromAWrongBead() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        app.press("mode-lessons");
        app.press("lesson-add-both");
        QVERIFY(app.text("headline") == "Both friends" && working(app).contains("3 + 7 = 10") &&
                arrows(app).isEmpty());
        app.press("next");
        QCOMPARE(working(app), "6 + 7 = 6 + ( 10 − 3 )");
        QCOMPARE(arrows(app), QStringList{"1-up"});
        player.tapBead(3, "heaven");
        QCOMPARE(arrows(app), QStringList{"3-up"});
        QCOMPARE(app.text("reason"), "Not quite. Look at the thousands rod.");
        player.tapBead(3, "heaven");
        player.tapBead(1, "earth1");
        QCOMPARE(arrows(app), (QStringList{"0-up", "0-up"}));
        QVERIFY(app.text("instruction").endsWith("heaven bead away, two earth beads up."));

        player.tapBead(0, "earth2");
        QCOMPARE(app.text("instruction"), "Keep going: heaven bead away, one earth bead up.");
        app.advance(7000);
        QVERIFY(!app.shows("pointingHand"));
        app.advance(1200);
        QVERIFY(boundsOf(player.bead(0, "heaven")).contains(boundsOf(app.item("pointingHand")).topLeft()));
        player.finishTask();
        QCOMPARE(answersOf(app), QStringList{"add.ten|6+7|5006|0|1"});
    }

    void aLessonResumesWhereItWasLeft() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.openLesson("add-ripple");
        player.finishTask();
        app.press("next");
        player.followGuide();
        app.relaunch();
        app.press("game-soroban");
        app.press("resume");
        QCOMPARE(app.text("headline"), "99 + 8 = ?");
        QCOMPARE(player.beads(), "199");
        QCOMPARE(arrows(app), (QStringList{"1-up", "1-down"}));

        app.press("menu");
        app.press("mode-explore");
        app.press("menu");
        app.relaunch();
        player.openMenu();
        QCOMPARE(app.text("nextLesson"), "Lesson 12: Past the nines");
        app.press("nextLesson");
        QCOMPARE(app.text("headline"), "99 + 8 = ?");
        player.finishLesson();
        QCOMPARE(app.item("score")->property("value").toString(), "4 of 4");
        app.press("resultsMenu");
        app.press("mode-lessons");
        QCOMPARE(findAll(app.item("lesson-add-ripple"), "medal-gold").size(), 1);
    }

    void showMeStepsThroughASumByAnyInput_data() {
        QTest::addColumn<Input>("input");
        QTest::newRow("touch") << Input::Touch;
        QTest::newRow("mouse") << Input::Mouse;
        QTest::newRow("keyboard") << Input::Keyboard;
    }

    void showMeStepsThroughASumByAnyInput() {
        const QFETCH(Input, input);
        AppFixture app({.input = input});
        SorobanPlayer player(app);
        player.openMenu();
        player.showSum("99+8");
        QCOMPARE(working(app), "99 + 8 = 99 + ( 100 − 90 − 2 )");
        for (const auto& [key, value] : {std::pair{"stepForward", "199"},
                                         {"stepForward", "109"},
                                         {"stepBack", "199"},
                                         {"stepForward", "109"},
                                         {"stepForward", "107"},
                                         {"stepBack", "109"}}) {
            app.press(key);
            QCOMPARE(player.beads(), value);
            QCOMPARE(app.text("headline"), value == QString("107") ? "99 + 8 = 107" : "99 + 8 = ?");
        }
        app.hands().key(Qt::Key_PageUp);
        QCOMPARE(player.beads(), "199");
        QCOMPARE(answersOf(app), QStringList());
    }

    void aBadSumChangesNothingAndCanBeMended() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.showSum("4+3");
        app.press("stepForward");
        const State before = player.round().state();
        app.press("newSum");
        for (const auto& [text, cause] : {std::pair{"", "Type a sum first"},
                                          {"5++", "missing"},
                                          {"-5+8", "below zero"},
                                          {"8-99", "below zero"},
                                          {"1234567890123456789+1", "18 digits"}}) {
            app.press("clearEntry");
            player.typeOnKeys(text);
            app.press("accept");
            QVERIFY2(app.text("refusal").contains(cause), text);
            QVERIFY(player.round().state() == before);
        }
        app.hands().key(Qt::Key_Escape);
        QCOMPARE(player.beads(), "9");

        app.press("newSum");
        app.hands().type("1 000 000 – ٢x");
        app.hands().key(Qt::Key_Return);
        QVERIFY(app.text("refusal").contains("just two numbers"));
        app.hands().key(Qt::Key_Backspace);
        QGuiApplication::clipboard()->setText("５ =\n");
        QTest::keySequence(app.window(), QKeySequence::Paste);
        app.hands().key(Qt::Key_Return);
        QCOMPARE(player.beads(), "1000000");
        QCOMPARE(app.text("headline"), "1\u202f000\u202f000 − 25 = ?");
    }

    void theComplementCanComeFirst() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"options", "complementFirst", "closeLooks"})
            app.press(key);
        player.showSum("4+3");
        QCOMPARE(working(app), "4 + 3 = 4 − 2 + 5");
        player.followGuide();
        QCOMPARE(player.beads(), "2");
    }

    void exploreShowsTheExpandedFormAndTakesANumber() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        app.press("mode-explore");
        app.press("setNumber");
        player.typeOnKeys("347000");
        app.press("accept");
        QCOMPARE(app.text("refusal"), "That needs 6 rods, and this soroban has 5.");
        for (const char* key : {"eraseEntry", "eraseEntry", "eraseEntry", "accept"})
            app.press(key);
        QCOMPARE(player.beads(), "347");
        QCOMPARE(working(app), "300 + 40 + 7");

        // A teacher may talk over it for as long as they like, and it costs nothing.
        app.advance(70000);
        QVERIFY(!app.shows("pauseSheet") && !app.ticker().isRunning());
        player.chooseRods(1);
        QCOMPARE(player.beads(), "347");
        app.press("clear");
        QCOMPARE(player.beads(), "0");
    }

    void aDialogOverADragLeavesNothingStuck() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.openLesson("add-earth");
        const QPointF bead = player.centreOf(0, "earth1");
        app.hands().land(1, bead);
        app.hands().slide(1, bead - QPointF(0, 40));
        app.render();
        app.press("pause");
        app.hands().lift(1);
        app.press("resume");
        app.advance(Round::heldTime);
        QCOMPARE(player.beads(), "1");
        QVERIFY(app.shows("verdict"));
    }

    void aScreenLeftAloneComesToRest() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.showSum("99+8");
        app.press("stepForward");
        app.advance(15000);
        const QImage before = app.screenshot();
        for (const Millis time : {140, 260, 500}) {
            app.advance(time);
            QVERIFY(app.screenshot() == before);
        }
    }

    void recordsOfFormat2OpenWhole() {
        const QTemporaryDir folder;
        installFixture("soroban-v2.sqlite", folder.path());
        AppFixture app({.dataFolder = folder.path()});
        SorobanPlayer player(app);
        app.press("game-soroban");
        app.press("resume");
        QCOMPARE(app.text("headline"), "Make 6");
        QCOMPARE(player.beads(), "5");
        QCOMPARE(player.model().setUp()->settings(), (Settings{.rods = {7}, .shape = Shape::Round}));
        QCOMPARE(player.model().lessons()->cards().first().medal, "gold");
        QCOMPARE(answersOf(app).size(), 6);
        player.finishLesson();
    }
};

NUMBERYARD_SUITE(SorobanPlayTest)
#include "soroban_play_test.moc"
