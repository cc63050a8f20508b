#include "support/files.h"
#include "support/soroban_player.h"
#include "support/suite.h"

#include <QClipboard>

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

namespace {

QStringList answersOf(Rig& rig) {
    return rig.recorded("SELECT skill, item, given, correct, helped FROM answers ORDER BY position");
}

QString working(const Rig& rig) {
    return accessibleName(rig.item("working"));
}

// Each arrow's rod and direction.
QStringList arrows(const Rig& rig) {
    QStringList found;
    for (const QQuickItem* item : visibleItems(rig.item("abacus"))) {
        if (item->objectName().startsWith("arrow-"))
            found << item->parentItem()->parentItem()->objectName().mid(4) + item->objectName().mid(5);
    }
    return found;
}

} // namespace

class SorobanPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAQuestionInThreeTaps() {
        Rig rig;
        rig.press("game-soroban");
        QVERIFY(rig.shows("ghostHand"));
        QSet<QString> demonstrated;
        for (int look = 0; look < 12; ++look) {
            rig.advance(860);
            demonstrated << rig.item("abacus")->property("value").toString();
        }
        QCOMPARE(demonstrated, (QSet<QString>{"0", "1", "3", "8", "18", "68"}));
        rig.press("closeHelp");
        rig.press("nextLesson");
        QCOMPARE(rig.text("headline"), "Make 1");
        QCOMPARE(arrows(rig), QStringList{"0-up"});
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
        Rig rig({.supports = {.calm = true}});
        SorobanPlayer player(rig);
        player.openMenu();
        player.chooseRods(rods);
        rig.press("nextLesson");
        qsizetype tasks = 0;
        for (const soroban::Lesson& lesson : lessons()) {
            QCOMPARE(player.round().plan().lesson, lesson.id);
            QCOMPARE(rig.item("abacus")->property("rods").toInt(), rods);
            if (rig.shows("next"))
                rig.press("next");
            for (const std::string_view task : lesson.tasks) {
                if (slips && rig.shows("digit-1"))
                    player.answer(999);
                else if (slips)
                    player.tapBead(++tasks % 2 == 0 ? rods - 1 : 0, "earth4");
                if (slips && !lesson.guarded && tasks % 2 == 0)
                    QVERIFY(rig.text("reason").startsWith("Not quite"));
                player.finishTask();
                QCOMPARE(player.beads().toULongLong(), Task::fromId(task).value_or(Task{}).sum.result());
                rig.press("next");
            }
            rig.advance(500);
            QVERIFY(slips || player.model().summary().medal == "gold");
            rig.press("resultsMain");
        }
        const QStringList answers = answersOf(rig);
        QCOMPARE(answers.size(), 83);
        QVERIFY(slips || answers.contains("add.ten|99+8|107|1|1"));
    }

    void arrowsLeadBackFromAWrongBead() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        rig.press("mode-lessons");
        rig.press("lesson-add-both");
        QVERIFY(rig.text("headline") == "Both friends" && working(rig).contains("3 + 7 = 10") &&
                arrows(rig).isEmpty());
        rig.press("next");
        QCOMPARE(working(rig), "6 + 7 = 6 + ( 10 − 3 )");
        QCOMPARE(arrows(rig), QStringList{"1-up"});
        player.tapBead(3, "heaven");
        QCOMPARE(arrows(rig), QStringList{"3-up"});
        QCOMPARE(rig.text("reason"), "Not quite. Look at the thousands rod.");
        player.tapBead(3, "heaven");
        player.tapBead(1, "earth1");
        QCOMPARE(arrows(rig), (QStringList{"0-up", "0-up"}));
        QVERIFY(rig.text("instruction").endsWith("heaven bead away, two earth beads up."));

        player.tapBead(0, "earth2");
        QCOMPARE(rig.text("instruction"), "Keep going: heaven bead away, one earth bead up.");
        rig.advance(7000);
        QVERIFY(!rig.shows("pointingHand"));
        rig.advance(1200);
        QVERIFY(boundsOf(player.bead(0, "heaven")).contains(boundsOf(rig.item("pointingHand")).topLeft()));
        player.finishTask();
        QCOMPARE(answersOf(rig), QStringList{"add.ten|6+7|5006|0|1"});
    }

    void aLessonResumesWhereItWasLeft() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        player.openLesson("add-ripple");
        player.finishTask();
        rig.press("next");
        player.followGuide();
        rig.relaunch();
        rig.press("game-soroban");
        rig.press("resume");
        QCOMPARE(rig.text("headline"), "99 + 8 = ?");
        QCOMPARE(player.beads(), "199");
        QCOMPARE(arrows(rig), (QStringList{"1-up", "1-down"}));

        rig.press("menu");
        rig.press("mode-explore");
        rig.press("menu");
        rig.relaunch();
        player.openMenu();
        QCOMPARE(rig.text("nextLesson"), "Lesson 12: Past the nines");
        rig.press("nextLesson");
        QCOMPARE(rig.text("headline"), "99 + 8 = ?");
        player.finishLesson();
        QCOMPARE(rig.item("score")->property("value").toString(), "4 of 4");
        rig.press("resultsMenu");
        rig.press("mode-lessons");
        QCOMPARE(findAll(rig.item("lesson-add-ripple"), "medal-gold").size(), 1);
    }

    void showMeStepsThroughASumByAnyInput_data() {
        QTest::addColumn<Input>("input");
        QTest::newRow("touch") << Input::Touch;
        QTest::newRow("mouse") << Input::Mouse;
        QTest::newRow("keyboard") << Input::Keyboard;
    }

    void showMeStepsThroughASumByAnyInput() {
        const QFETCH(Input, input);
        Rig rig({.input = input});
        SorobanPlayer player(rig);
        player.openMenu();
        player.showSum("99+8");
        QCOMPARE(working(rig), "99 + 8 = 99 + ( 100 − 90 − 2 )");
        for (const auto& [key, value] : {std::pair{"stepForward", "199"},
                                         {"stepForward", "109"},
                                         {"stepBack", "199"},
                                         {"stepForward", "109"},
                                         {"stepForward", "107"},
                                         {"stepBack", "109"}}) {
            rig.press(key);
            QCOMPARE(player.beads(), value);
            QCOMPARE(rig.text("headline"), value == QString("107") ? "99 + 8 = 107" : "99 + 8 = ?");
        }
        rig.hands().key(Qt::Key_PageUp);
        QCOMPARE(player.beads(), "199");
        QCOMPARE(answersOf(rig), QStringList());
    }

    void aBadSumChangesNothingAndCanBeMended() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        player.showSum("4+3");
        rig.press("stepForward");
        const State before = player.round().state();
        rig.press("newSum");
        for (const auto& [text, cause] : {std::pair{"", "Type a sum first"},
                                          {"5++", "missing"},
                                          {"-5+8", "below zero"},
                                          {"8-99", "below zero"},
                                          {"1234567890123456789+1", "18 digits"}}) {
            rig.press("clearEntry");
            player.typeOnKeys(text);
            rig.press("accept");
            QVERIFY2(rig.text("refusal").contains(cause), text);
            QVERIFY(player.round().state() == before);
        }
        rig.hands().key(Qt::Key_Escape);
        QCOMPARE(player.beads(), "9");

        rig.press("newSum");
        rig.hands().type("1 000 000 – ٢x");
        rig.hands().key(Qt::Key_Return);
        QVERIFY(rig.text("refusal").contains("only adds"));
        rig.hands().key(Qt::Key_Backspace);
        QGuiApplication::clipboard()->setText("５ =\n");
        QTest::keySequence(rig.window(), QKeySequence::Paste);
        rig.hands().key(Qt::Key_Return);
        QCOMPARE(player.beads(), "1000000");
        QCOMPARE(rig.text("headline"), "1\u202f000\u202f000 − 25 = ?");
    }

    void theComplementCanComeFirst() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        for (const char* key : {"options", "complementFirst", "closeLooks"})
            rig.press(key);
        player.showSum("4+3");
        QCOMPARE(working(rig), "4 + 3 = 4 − 2 + 5");
        player.followGuide();
        QCOMPARE(player.beads(), "2");
    }

    void exploreShowsTheExpandedFormAndTakesANumber() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        rig.press("mode-explore");
        rig.press("setNumber");
        player.typeOnKeys("347000");
        rig.press("accept");
        QCOMPARE(rig.text("refusal"), "That needs 6 rods, and this soroban has 5.");
        for (const char* key : {"eraseEntry", "eraseEntry", "eraseEntry", "accept"})
            rig.press(key);
        QCOMPARE(player.beads(), "347");
        QCOMPARE(working(rig), "300 + 40 + 7");

        // A teacher may talk over it for as long as they like, and it costs nothing.
        rig.advance(70000);
        QVERIFY(!rig.shows("pauseSheet") && !rig.ticker().isRunning());
        player.chooseRods(1);
        QCOMPARE(player.beads(), "347");
        rig.press("clear");
        QCOMPARE(player.beads(), "0");
    }

    void practiceHidesTheAnswerAndRecordsIt() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        for (const char* key : {"mode-practice", "digits-3", "accept"})
            rig.press(key);
        QStringList expected;
        for (int task = 0; task < 10; ++task) {
            QCOMPARE(rig.text("numeral"), "?");
            const QString shown = player.beads();
            const QString given = task == 4 ? "7" : shown;
            expected << QString("places.read|read %1|%2|%3|0").arg(shown, given, task == 4 ? "0" : "1");
            rig.hands().type(given);
            rig.hands().key(Qt::Key_Return);
            player.finishTask();
            if (task == 4)
                rig.press("next");
            else
                rig.advance(Round::praiseTime + 100);
        }
        rig.advance(1000);
        QCOMPARE(rig.item("score")->property("value").toString(), "9 of 10");
        QCOMPARE(answersOf(rig), expected);
    }

    void practiceLeansOnWhatTheRaceRecorded() {
        Rig rig;
        SorobanPlayer player(rig);
        for (int miss = 0; miss < 4; ++miss)
            rig.recordsOf(guestPupil)->record("race", {Skill::BondsOfTen, "7+?=10", "2", false});
        player.openMenu();
        qsizetype sevens = 0;
        for (int round = 0; round < 5; ++round) {
            for (const char* key : {"mode-practice", "drill-ten", "accept"})
                rig.press(key);
            QVERIFY(arrows(rig).isEmpty());
            sevens += std::ranges::count_if(player.round().plan().tasks,
                                            [](const std::string& task) { return task.ends_with("+7"); });
            rig.press("hint");
            QVERIFY(!arrows(rig).isEmpty());
            rig.press("menu");
        }
        QVERIFY(sevens > 20);
    }

    void aPracticeThatIsUnderWayTakesTwoTapsToLeave() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        for (const char* key : {"mode-practice", "accept"})
            rig.press(key);
        player.answer(player.round().task().sum.result());
        rig.advance(Round::praiseTime);
        rig.press("menu");
        QCOMPARE(rig.item("menu")->property("name").toString(), "Sure?");
        rig.advance(4000);
        rig.press("menu");
        QCOMPARE(player.model().stage(), GameModel::Stage::Playing);
        rig.press("menu");
        QCOMPARE(player.model().stage(), GameModel::Stage::SetUp);
    }

    void flashIsAddedFromTheScreen_data() {
        QTest::addColumn<bool>("asBeads");
        QTest::newRow("numerals") << false;
        QTest::newRow("beads") << true;
    }

    void flashIsAddedFromTheScreen() {
        const QFETCH(bool, asBeads);
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        for (const char* key : {"mode-flash", "flashCount-more", "flashDigits-more", "flashSpeed-more",
                                asBeads ? "flashBeads" : "flashSpeed-more", "accept"})
            rig.press(key);
        const auto shown = [&] {
            return (asBeads ? readBeads(rig.item("abacus")) : rig.text("flashed")).toInt();
        };
        for (int sum = 0; sum < 5; ++sum) {
            QList<int> numbers;
            for (int last = 0; !rig.item("digit-1")->isEnabled(); rig.advance(60)) {
                if (std::exchange(last, shown()) == 0 && last > 0)
                    numbers << last;
            }
            QVERIFY(numbers.size() == 4 && std::ranges::min(numbers) > 9);
            player.answer(std::accumulate(numbers.begin(), numbers.end(), 0));
            // It may have been missed, so its dot has no tick.
            QCOMPARE(rig.item("taskDot-0")->property("glyph").toString(), "");
            rig.advance(Round::praiseTime);
        }
        QCOMPARE(player.model().summary().clean, 5);
        rig.press("resultsMain");
        rig.advance(1300);
        QVERIFY(shown() > 0);
        rig.press("pause");
        QVERIFY(asBeads ? shown() == 0 : !rig.shows("flashed"));
    }

    void aDialogOverADragLeavesNothingStuck() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        player.openLesson("add-earth");
        const QPointF bead = player.centreOf(0, "earth1");
        rig.hands().land(1, bead);
        rig.hands().slide(1, bead - QPointF(0, 40));
        rig.render();
        rig.press("pause");
        rig.hands().lift(1);
        rig.press("resume");
        rig.advance(Round::heldTime);
        QCOMPARE(player.beads(), "1");
        QVERIFY(rig.shows("verdict"));
    }

    void aScreenLeftAloneComesToRest() {
        Rig rig;
        SorobanPlayer player(rig);
        player.openMenu();
        player.showSum("99+8");
        rig.press("stepForward");
        rig.advance(15000);
        const QImage before = rig.screenshot();
        for (const Millis time : {140, 260, 500}) {
            rig.advance(time);
            QVERIFY(rig.screenshot() == before);
        }
    }

    void recordsOfFormat2OpenWhole() {
        const QTemporaryDir folder;
        installFixture("soroban-v2.sqlite", folder.path());
        Rig rig({.dataFolder = folder.path()});
        SorobanPlayer player(rig);
        rig.press("game-soroban");
        rig.press("resume");
        QCOMPARE(rig.text("headline"), "Make 6");
        QCOMPARE(player.beads(), "5");
        QCOMPARE(player.model().setUp()->settings(), (Settings{.rods = {7}, .shape = Shape::Round}));
        QCOMPARE(player.model().lessons()->cards().first().medal, "gold");
        QCOMPARE(answersOf(rig).size(), 6);
        player.finishLesson();
    }
};

NUMBERYARD_SUITE(SorobanPlayTest)
#include "soroban_play_test.moc"
