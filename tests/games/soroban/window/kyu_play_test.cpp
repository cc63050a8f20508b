#include "games/soroban/window/soroban_player.h"
#include "shell/announcer.h"
#include "support/suite.h"
#include "window/assigned_class.h"
#include "window/switch_player.h"
#include "window/table_player.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// Columns, products and quotients; the kyu ladder; and the road to anzan.
class KyuPlayTest : public Suite {
    Q_OBJECT

    class Dictating : public Voice {
    public:
        explicit Dictating(const AppFixture& app) { Announcer::equip(*app.window(), this); }

        void prepare(const QString& /*unused*/) override {}
        void stop() override {}
        void say(const QString& words) override {
            if (voiceless)
                emit lacking();
            else if (words.toInt() > 0)
                numbers << words.toInt();
            emit finished();
        }

        bool voiceless = false;
        QList<int> numbers;
    };

    static QString figure(const AppFixture& app, const char* name) {
        return app.item(name)->property("value").toString();
    }

private slots:
    void theScreenAloneTeaches37Times6() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-lessons", "lessonPage-1", "lesson-times-one", "next"})
            app.press(key);
        QCOMPARE(app.text("headline"), "37 × 6 = ?");
        QStringList told;
        QStringList bands;
        QStringList beads;
        for (; !app.shows("verdict"); player.followGuide()) {
            told << app.text("reason").simplified();
            bands << app.text("bandText");
            beads << player.beads();
        }
        bands.removeDuplicates();
        QCOMPARE(bands, (QStringList{"37 × 6", "30 × 6"}));
        for (const char* part :
             {"Set 37 on the left, and keep 2 rods free", "7 × 6 = 42", "The 7 has been multiplied",
              "30 × 6 = 180", "big friend", "The 3 has been multiplied"})
            QVERIFY2(!told.filter(part).isEmpty(), part);
        for (const char* value : {"3700", "3742", "3042", "3222"})
            QVERIFY2(beads.contains(value), value);
        QVERIFY(player.beads() == "222" && app.text("headline") == "37 × 6 = 222");
        QCOMPARE(app.recorded("SELECT skill, item, given, correct FROM answers"),
                 QStringList{"beads.multiply|37×6|222|1"});
    }

    void everyLaterLessonIsFinishedByItsArrows() {
        AppFixture app({.supports = {.calm = true}});
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-lessons", "lessonPage-1", "lesson-thumb"})
            app.press(key);
        for (const soroban::Lesson& lesson : soroban::lessons().subspan(18)) {
            QCOMPARE(player.round().plan().lesson, lesson.id);
            app.press("next");
            player.finishLesson();
            QCOMPARE(player.model().summary().medal, "gold");
            app.press("resultsMain");
        }
        QCOMPARE(app.recorded("SELECT DISTINCT skill FROM answers ORDER BY skill").join(' '),
                 "beads.columns beads.decimals beads.divide beads.fingers beads.multiply");
    }

    void aHandShowsWhichFingerAndAPinchIsOneMove() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-lessons", "lessonPage-1", "lesson-pinch", "next"})
            app.press(key);
        QVERIFY(app.shows("hand-pinch") && app.text("instruction").startsWith("Pinch"));
        const QPointF heaven = player.centreOf(0, "heaven");
        const QPointF earth = player.centreOf(0, "earth1");
        const QPointF reach(0, player.beadHeight());
        app.hands().land(1, heaven);
        app.hands().land(2, earth);
        app.hands().slide(1, heaven + reach);
        app.hands().slide(2, earth - reach);
        app.render();
        app.hands().lift(1);
        app.hands().lift(2);
        QVERIFY(player.beads() == "6" && app.shows("verdict"));
        app.press("next");
        player.tapBead(0, "heaven");
        QVERIFY(app.shows("hand-thumb") && app.text("reason").contains("thumb"));
    }

    void showMeRevisesAQuotientDigit() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        player.showSum("85÷28");
        QStringList beads;
        for (; !app.shows("verdict"); app.press("stepForward"))
            beads << player.beads();
        QVERIFY(beads.indexOf("4005") > 0 && beads.indexOf("3025") == beads.indexOf("4005") + 2);
        QVERIFY(player.beads() == "3001" && app.text("headline") == "85 ÷ 28 = 3 r 1");
        player.showSum("12+34-5+67");
        QCOMPARE(accessibleName(app.item("slip")), "12 + 34 − 5 + 67");
    }

    void aPaperOfKyu10IsSatByTouchAndWinsItsBelt() {
        AppFixture app;
        AssignedClass oak(app);
        oak.signIn("Ada");
        SorobanPlayer player(app);
        player.openMenu();
        app.press("mode-kyu");
        app.press("step-10");
        QCOMPARE(app.text("terms"), "You have 20 minutes. Pass with 60 of 200 marks.");
        app.press("sit");
        for (int question = 0; question < 30; ++question) {
            const QString answer = player.reckoned();
            player.setBeads(answer.toULongLong());
            player.typeOnKeys(question == 12 ? "1" : player.beads());
            app.press("check");
            if (question != 20)
                continue;
            const int left = player.model().paper()->secondsLeft();
            QVERIFY(left < 1200 && app.recorded("SELECT item FROM answers").isEmpty());
            app.press("pause");
            app.advance(30000);
            app.press("resume");
            QVERIFY(player.model().paper()->secondsLeft() >= left - 2);
        }
        QVERIFY(app.shows("handInSheet"));
        app.press("accept");
        app.advance(1500);
        QCOMPARE(figure(app, "score"), "195");
        QVERIFY(app.text("holder").startsWith("Ada") && app.text("caveat").contains("not an official one"));
        QCOMPARE(app.recorded("SELECT skill, count(*), sum(correct) FROM answers GROUP BY skill"),
                 QStringList{"beads.kyu|30|29"});

        app.press("resultsSide");
        QVERIFY(player.round().tasks().size() == 1 && app.shows("hint"));
        app.press("menu");
        QCOMPARE(findAll(app.item("step-10"), "won").size(), 1);
        QVERIFY(app.item("step-9")->property("next").toBool());
        app.press("step-10");
        QVERIFY(app.shows("certificate"));

        for (const char* key : {"closeSheet", "menu", "home"})
            app.press(key);
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-pupils", "table|Ada Ash"});
        QVERIFY(app.text("pageDetail").contains("Soroban: Kyu 10, White belt"));
        app.press("part-2");
        QCOMPARE(TablePlayer(app).texts("topic"), QStringList{"Kyu 10: 195 of 200 marks, passed"});
    }

    void aPaperIsWorkedInAnyOrderAndOutlastsARelaunch() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-kyu", "step-8", "sit", "nextPart", "nextPart"})
            app.press(key);
        const QString asked = app.text("headline");
        QVERIFY(asked.contains("÷"));
        const QString answer = player.reckoned();
        app.hands().type(answer);
        app.press("nextQuestion");
        app.advance(61000);
        app.relaunch();
        for (const char* key : {"game-soroban", "resume", "previousQuestion"})
            app.press(key);
        QVERIFY(app.text("headline") == asked && app.text("typed") == answer &&
                app.text("clock").startsWith("18:5"));
        app.press("handIn");
        app.press("accept");
        app.advance(1500);
        QVERIFY(figure(app, "score") == "5" && !app.shows("certificate"));
    }

    void anAssignedPaperIsDoneOnceItIsSat() {
        AppFixture app;
        AssignedClass oak(app);
        const QString id = oak.assign({"soroban", {{"mode", {"paper"}}, {"kyu", {"7"}}}},
                                      {.id = {}, .unit = Assignment::Unit::Paper, .target = 1});
        oak.signIn("Ada");
        oak.go();
        SorobanPlayer player(app);
        QCOMPARE(findAll(app.item("slip"), "row").size(), 10);
        player.write(player.reckoned());
        QVERIFY(!player.model().property("assignmentDone").toBool());
        app.press("handIn");
        app.press("accept");
        app.advance(1500);
        QVERIFY(player.model().property("assignmentDone").toBool() && oak.workOf("Ada", id).right == 1);
        QCOMPARE(oak.workOf("Ada", id).answers, 1);
    }

    void oneSwitchSitsAPaperWithNoClock() {
        AppFixture app({.supports = {.noClocks = true, .calm = true, .oneSwitch = true}});
        SwitchPlayer pupil(app);
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-kyu", "step-10", "sit"})
            pupil.choose(key);
        QVERIFY(!app.shows("clock"));
        for (const QChar digit : player.reckoned())
            pupil.choose(QStringLiteral("digit-") + digit);
        for (const char* key : {"check", "handIn", "accept"})
            pupil.choose(key);
        app.advance(1500);
        QCOMPARE(figure(app, "score"), "10");
    }

    void theKeyboardTypesTheAnswerUnlessItIsOnTheBeads() {
        AppFixture app({.input = Input::Keyboard});
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-practice", "drill-decimals", "accept"})
            app.press(key);
        app.hands().type(QString::fromStdString(player.round().task().answer()).replace('.', ','));
        app.hands().key(Qt::Key_Return);
        QVERIFY(app.shows("verdict"));
        app.advance(soroban::Round::praiseTime);
        app.press("beads");
        app.hands().type("7");
        QVERIFY(player.beads().startsWith('7') && app.text("typed").isEmpty());
    }

    void practiceTellsOfADetour() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        for (const char* key : {"mode-practice", "drill-five", "accept"})
            app.press(key);
        for (int task = 0; task < 10; ++task) {
            if (task < 4)
                player.tapBead(2, "heaven");
            player.answer(player.round().task().sum.result());
            QCOMPARE(app.text("instruction").startsWith("The short way is"), task < 4);
            app.press("next");
        }
        app.advance(1000);
        QVERIFY(figure(app, "score") == "10 of 10" && figure(app, "tidy") == "6 of 10");
        QCOMPARE(player.model().summary().medal, "silver");
    }

    void beadsThatHaveFadedCanStillBeMoved() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        app.press("mode-anzan");
        app.press("step-beads");
        for (int task = 0; task < 8; ++task) {
            player.setBeads(player.reckoned().toULongLong());
            QVERIFY(!app.shows("numeral") && (player.bead(0, "heaven")->opacity() == 0) == (task >= 6));
            player.write(player.beads());
            app.advance(soroban::Round::praiseTime);
        }
        app.advance(1000);
        app.press("resultsMain");
        QCOMPARE(player.round().plan().fade, soroban::Fade::Frame);
        app.press("menu");
        QCOMPARE(findAll(app.item("step-beads"), "won").size(), 1);
    }

    void numbersAreDictatedOrElseShown() {
        AppFixture app;
        SorobanPlayer player(app);
        player.openMenu();
        Dictating voice(app);
        app.press("mode-anzan");
        app.press("step-heard");
        const auto shown = [&app] {
            bool seen = false;
            for (; !app.item("digit-1")->isEnabled(); app.advance(100))
                seen = seen || (app.shows("flashed") && app.text("flashed").toInt() > 0);
            return seen;
        };
        QVERIFY(!shown() && voice.numbers.size() == 3);
        player.answer(std::accumulate(voice.numbers.begin(), voice.numbers.end(), 0));
        QCOMPARE(app.recorded("SELECT skill, correct FROM answers"), QStringList{"beads.dictation|1"});
        app.press("mute");
        app.advance(soroban::Round::praiseTime);
        QVERIFY(shown());
        app.press("mute");
        voice.voiceless = true;
        app.press("hint");
        QVERIFY(shown());

        voice.voiceless = false;
        app.press("pause");
        app.press("pauseHome");
        QVERIFY(app.window()->findChild<Announcer*>()->language().isEmpty());
    }
};

NUMBERYARD_SUITE(KyuPlayTest)
#include "kyu_play_test.moc"
