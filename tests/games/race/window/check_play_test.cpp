#include "games/race/window/race_player.h"
#include "support/suite.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

class CheckPlayTest : public Suite {
    Q_OBJECT

    static void open(AppFixture& app) {
        RacePlayer(app).openSetUp();
        app.press("tablesCheck");
    }

    static int productOn(AppFixture& app) {
        const QStringList sum = app.item("checkSum")->property("notation").toString().split(' ');
        return sum[0].toInt() * sum[2].toInt();
    }

    static void type(AppFixture& app, int number) {
        for (const QChar digit : QString::number(number))
            app.hit(QString("digit-") + digit);
    }

    // In tenths of a second.
    static int waitWhile(AppFixture& app, bool asking) {
        int tenths = 0;
        for (; app.shows("checkSum") == asking && tenths < 200; ++tenths)
            app.advance(100);
        return tenths;
    }

private slots:
    void thePadIsLaidOutAgainForLowReach() {
        AppFixture app;
        signInWith(app, {});
        open(app);
        app.press("startCheck");
        app.hit("checkNext");
        waitWhile(app, false);
        for (const bool low : {true, false}) {
            app.application().shell().preferences()->setProperty("lowReach", low);
            app.advance(100);
            QCOMPARE(app.centre("digit-1").y() == app.centre("digit-5").y(), low);
        }
    }

    void aPupilSitsItAndTheScoreIsKept() {
        AppFixture app;
        signInWith(app, {});
        open(app);
        app.press("startCheck");
        app.hit("checkNext");
        for (int practice = 0; practice < 3; ++practice) {
            QVERIFY(waitWhile(app, false) <= 30);
            QCOMPARE(app.text("checkCount"), QString("Practice %1 of 3").arg(practice + 1));
            type(app, 1);
            app.hit("enter");
        }
        app.advance(10000);
        app.hit("checkNext");
        app.advance(500);
        const qsizetype sounds = app.audio().sounds.size();
        for (int number = 1; number <= 25; ++number) {
            QCOMPARE(app.text("checkCount"), QString("Question %1 of 25").arg(number));
            // One is wrong, one is left empty, and one is typed but never entered, which counts.
            if (number != 7)
                type(app, productOn(app) + (number == 3 ? 1 : 0));
            if (number == 7 || number == 9)
                QCOMPARE(waitWhile(app, true), 60);
            else
                app.hit("enter");
            if (number < 25)
                QCOMPARE(waitWhile(app, false), 30);
            QVERIFY(number == 25 || app.audio().sounds.size() == sounds);
        }
        app.advance(1500);
        QCOMPARE(accessibleName(app.item("sheetCard")), "23 out of 25");
        QCOMPARE(app.text("checkMissed").count('='), 2);
        QCOMPARE(app.recorded("SELECT count(*) FROM answers"), QStringList{"25"});

        app.comeBackIn(3);
        app.press("pupil-Ada");
        open(app);
        QVERIFY(app.shows("checkHistory"));
        QCOMPARE(RacePlayer(app).model().check()->history().size(), 1);
        QCOMPARE(RacePlayer(app).model().check()->history().first().text, "23");
    }

    void theAccessArrangementsChangeTheScreen() {
        AppFixture app({.input = Input::Keyboard});
        open(app);
        for (const char* key :
             {"colours-yellow-on-black", "nextKey-switch", "pad-switch", "startCheck", "checkNext"})
            app.press(key);
        waitWhile(app, false);
        QCOMPARE(app.item("checkScreen")->property("color").value<QColor>(), QColor(Qt::black));
        QVERIFY(!app.shows("digit-1"));
        app.hands().type(QString::number(productOn(app)));
        app.hands().key(Qt::Key_Return);
        app.advance(20000);
        QVERIFY(!app.shows("checkSum"));
        app.hands().key(Qt::Key_Return);
        app.advance(100);
        QCOMPARE(app.text("checkCount"), "Practice 2 of 3");
        QVERIFY(app.shows("checkSum"));
    }
};

NUMBERYARD_SUITE(CheckPlayTest)
#include "check_play_test.moc"
