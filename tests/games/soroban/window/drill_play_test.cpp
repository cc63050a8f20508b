#include "games/soroban/window/soroban_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

// Practice and Flash.
class DrillPlayTest : public Suite {
    Q_OBJECT

private slots:
    void practiceHidesTheAnswerAndRecordsIt() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-practice", "digits-3", "accept"})
            app.press(key);
        QStringList expected;
        for (int task = 0; task < 10; ++task) {
            QCOMPARE(app.text("numeral"), "?");
            const QString shown = player.beads();
            const QString given = task == 4 ? "7" : shown;
            expected << QString("places.read|read %1|%2|%3|0").arg(shown, given, task == 4 ? "0" : "1");
            app.hands().type(given);
            app.hands().key(Qt::Key_Return);
            player.finishTask();
            if (task == 4)
                app.press("next");
            else
                app.advance(Round::praiseTime + 100);
        }
        app.advance(1000);
        QCOMPARE(app.item("score")->property("value").toString(), "9 of 10");
        QCOMPARE(answersOf(app), expected);
    }

    void practiceLeansOnWhatTheRaceRecorded() {
        AppFixture app;
        SorobanPlayer player(app);
        for (int miss = 0; miss < 4; ++miss)
            app.recordsOf(guestPupil)->record("race", {TopicId::BondsOfTen, "7+?=10", "2", false});
        player.openMenu();
        qsizetype sevens = 0;
        for (int round = 0; round < 5; ++round) {
            for (const char* key : {"mode-practice", "drill-ten", "accept"})
                app.press(key);
            QVERIFY(arrows(app).isEmpty());
            sevens += std::ranges::count_if(player.round().plan().tasks,
                                            [](const std::string& task) { return task.ends_with("+7"); });
            app.press("hint");
            QVERIFY(!arrows(app).isEmpty());
            app.press("menu");
        }
        QVERIFY(sevens > 20);
    }

    void aPracticeThatIsUnderWayTakesTwoTapsToLeave() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-practice", "accept"})
            app.press(key);
        player.answer(player.round().task().sum.result());
        app.advance(Round::praiseTime);
        app.press("menu");
        QCOMPARE(app.item("menu")->property("name").toString(), "Sure?");
        app.advance(4000);
        app.press("menu");
        QCOMPARE(player.model().stage(), GameModel::Stage::Playing);
        app.press("menu");
        QCOMPARE(player.model().stage(), GameModel::Stage::SetUp);
    }

    void flashIsAddedFromTheScreen_data() {
        QTest::addColumn<bool>("asBeads");
        QTest::newRow("numerals") << false;
        QTest::newRow("beads") << true;
    }

    void flashIsAddedFromTheScreen() {
        const QFETCH(bool, asBeads);
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-flash", "flashCount-more", "flashDigits-more", "flashSpeed-more",
                                asBeads ? "flashBeads" : "flashSpeed-more", "accept"})
            app.press(key);
        const auto shown = [&] {
            return (asBeads ? readBeads(app.item("abacus")) : app.text("flashed")).toInt();
        };
        for (int sum = 0; sum < 5; ++sum) {
            QList<int> numbers;
            for (int last = 0; !app.item("digit-1")->isEnabled(); app.advance(60)) {
                if (std::exchange(last, shown()) == 0 && last > 0)
                    numbers << last;
            }
            QVERIFY(numbers.size() == 4 && std::ranges::min(numbers) > 9);
            player.answer(std::accumulate(numbers.begin(), numbers.end(), 0));
            // It may have been missed, so its dot has no tick.
            QCOMPARE(app.item("taskDot-0")->property("glyph").toString(), "");
            app.advance(Round::praiseTime);
        }
        QCOMPARE(player.model().summary().clean, 5);
        app.press("resultsMain");
        app.advance(1300);
        QVERIFY(shown() > 0);
        app.press("pause");
        QVERIFY(asBeads ? shown() == 0 : !app.shows("flashed"));
    }
};

NUMBERYARD_SUITE(DrillPlayTest)
#include "drill_play_test.moc"
