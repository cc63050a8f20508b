#include "games/race/window/race_player.h"
#include "kit/model/faces.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

namespace {

struct Stand {
    explicit Stand(const QString& style, Launch launch = {.size = {1920, 1080}}) : app(std::move(launch)) {
        player.openSetUp();
        player.choosePace("normal");
        player.start(style);
        app.advance(1000);
    }

    struct Trace {
        double least = 0;
        double most = 0;
        // When the value was last away from where it began.
        Millis lasted = 0;
    };

    Trace trace(const QString& name, const char* property, Millis time = 600) {
        const QQuickItem* item = app.item(name);
        const double rest = item->property(property).toDouble();
        Trace trace{rest, rest};
        for (Millis passed = stepMs; passed <= time; passed += stepMs) {
            app.advance(stepMs);
            const double value = item->property(property).toDouble();
            trace = {std::min(trace.least, value), std::max(trace.most, value),
                     qAbs(value - rest) > 1e-6 ? passed : trace.lasted};
        }
        return trace;
    }

    [[nodiscard]] QString cardColours() const {
        const QQuickItem* card = app.item("questionPanel");
        return card->property("color").toString() + card->property("edgeColor").toString();
    }

    AppFixture app;
    RacePlayer player{app};
};

} // namespace

// The figures that are seen rather than computed.
class RaceLooksTest : public Suite {
    Q_OBJECT

private slots:
    void countdownNumeralsSwellAndChangeColour() {
        AppFixture app;
        RacePlayer(app).openSetUp();
        app.hit("start");
        QSet<QString> colours;
        for (const QString text : {"3", "2", "1", "GO!"}) {
            app.advance(80);
            QVERIFY(app.item("countdown")->scale() < 1);
            app.advance(600);
            QCOMPARE(app.item("countdown")->scale(), 1);
            QCOMPARE(app.text("countdownText"), text);
            colours << app.item("countdown")->property("color").toString();
            app.advance(320);
        }
        QCOMPARE(colours.size(), 4);
    }

    void aRightAnswerPulsesAndTheRunnerHops() {
        Stand stand("endurance");
        const auto rightAnswerMoves = [&stand](const QString& name, const char* property, double peak,
                                               double tolerance) {
            stand.player.give(stand.player.rightAnswer());
            QCOMPARE(stand.cardColours(), "#d4edda#28a745");
            QCOMPARE(stand.app.item("verdict")->property("glyph"), "check");
            const auto trace = stand.trace(name, property);
            NUMBERYARD_NEAR(trace.most, peak, tolerance);
            NUMBERYARD_NEAR(trace.lasted, 300, stepMs);
        };
        rightAnswerMoves("questionPanel", "scale", 1.05, 0.002);
        rightAnswerMoves("pupilRunner", "lift", 12, 0.1);
        rightAnswerMoves("pupilRunner", "scale", 1.15, 0.002);
        QCOMPARE(stand.app.text("streak"), "3");
        QCOMPARE(stand.app.text("progress"), "3/20");
    }

    void aMissShakes() {
        Stand stand("endurance");
        stand.player.give(stand.player.wrongAnswer());
        QCOMPARE(stand.cardColours(), "#f8d7da#dc3545");
        QCOMPARE(stand.app.item("verdict")->property("glyph"), "cross");
        const auto trace = stand.trace("questionPanel", "x");
        NUMBERYARD_NEAR(trace.least, -10, 0.7);
        NUMBERYARD_NEAR(trace.most, 10, 0.7);
        NUMBERYARD_NEAR(trace.lasted, 300, stepMs);
    }

    void calmModeRemovesTheShake() {
        Stand stand("endurance", {.supports = {.calm = true}});
        stand.player.give(stand.player.wrongAnswer());
        QCOMPARE(stand.trace("questionPanel", "x").lasted, 0);
        QVERIFY(stand.app.shows("verdict"));
    }

    void aCorrectionStartsFromTheChildsAnswerAndStaysUntilTheyGoOn() {
        Stand stand("survival");
        for (const int error : {-2, 2}) {
            while (stand.player.rightAnswer() < 3 || stand.player.rightAnswer() > 8)
                stand.player.answer(true);
            const int answer = stand.player.rightAnswer();
            stand.app.advance(1000);
            stand.player.give(answer + error);
            stand.app.advance(600);
            QCOMPARE(stand.player.inBlank().toInt(), answer + error);
            QVERIFY(stand.app.item("correctedSum")->property("struck").toBool() && !stand.app.shows("goOn"));
            const Correction shown =
                qobject_cast<kit::StrategyItem*>(stand.app.item("strategy"))->correction();
            QCOMPARE(shown.tried, say("# + # = #", 10 - answer, answer + error, 10 + error));
            QCOMPARE(shown.figure.amounts.front().count, 10 - answer);
            QCOMPARE(shown.figure.amounts.back().count, answer);
            const QList<qreal> places = stand.player.model().field()->places();
            stand.app.advance(20000);
            QCOMPARE(stand.player.inBlank().toInt(), answer);
            QVERIFY(stand.app.shows("tried") && stand.app.shows("tip"));
            QCOMPARE(stand.player.model().field()->places(), places);
            stand.app.press("goOn");
            QVERIFY(stand.app.shows("sum"));
        }
    }

    void theLargestOverflowStaysOnItsCard() {
        for (const QSize size : {QSize(1920, 1080), QSize(1024, 768), QSize(800, 1280)}) {
            Stand stand("survival", {.size = size, .input = Input::Keyboard});
            stand.app.press("pause");
            stand.app.giveUp();
            stand.player.start("survival", "five");
            for (const int given : {5, 6, 9}) {
                while (stand.player.rightAnswer() != 1)
                    stand.player.answer(true);
                stand.app.advance(1000);
                stand.player.give(given);
                stand.app.advance(600);
                const auto* strategy = qobject_cast<kit::StrategyItem*>(stand.app.item("strategy"));
                QVERIFY(boundsOf(stand.app.item("questionPanel"))
                            .contains(strategy->mapRectToScene(strategy->scene().bounds())));
                stand.player.awaitQuestion();
            }
        }
    }

    void aKindWordNeverGivesTheNextAnswerAway() {
        Stand stand("survival", {});
        for (int question = 0; question < 80; ++question) {
            stand.player.answer(true, 400);
            const int answer = stand.player.rightAnswer();
            const QString twin = QStringLiteral("%1 + %2").arg(answer).arg(10 - answer);
            QVERIFY(!stand.app.shows("note") || !stand.app.text("note").contains(twin));
        }
    }

    void theTimerBarGoesGreenOrangeRed() {
        Stand stand("endurance");
        for (const QString colour : {"#28a745", "#ff8a3d", "#dc3545"}) {
            QCOMPARE(stand.app.item("timerFill")->property("color").toString(), colour);
            stand.app.advance(1400);
        }
    }

    void aBubbleFadesInAndOutOver300Ms() {
        Stand stand("endurance");
        stand.app.advance(1000);
        stand.player.give(stand.player.rightAnswer());
        stand.app.advance(160);
        NUMBERYARD_NEAR(stand.app.item("speechBubble")->opacity(), 0.5, 0.1);
        stand.app.advance(3340);
        QCOMPARE(stand.app.item("speechBubble")->opacity(), 1);
        stand.app.press("pause");
        stand.app.press("chatter");
        QVERIFY(!stand.app.shows("speechBubble"));
    }

    void aBubbleStaysOnScreenByItsSpeakerAndOffTheQuestion_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<QSize>("size");
        for (const char* style : {"endurance", "survival"}) {
            for (const QSize size : {QSize(800, 600), QSize(600, 960)})
                QTest::addRow("%s %dx%d", style, size.width(), size.height()) << QString(style) << size;
        }
    }

    void aBubbleStaysOnScreenByItsSpeakerAndOffTheQuestion() {
        const QFETCH(QString, style);
        const QFETCH(QSize, size);
        Stand stand(style, {.size = size});
        int seen = 0;
        for (int question = 1; question < 90 && stand.player.playing(); ++question) {
            stand.app.advance(2200);
            stand.player.give(question % 9 == 0 ? stand.player.wrongAnswer() : stand.player.rightAnswer());
            stand.app.advance(340);
            if (stand.player.playing() && stand.app.shows("speechBubble")) {
                ++seen;
                const QQuickItem* item = stand.app.item("speechBubble");
                const QRectF bubble = boundsOf(item);
                const QPointF speaker = item->property("speaker").toPointF();
                QVERIFY(QRectF(QPointF(), size).contains(bubble));
                QVERIFY(!bubble.intersects(boundsOf(stand.app.item("question"))));
                QVERIFY(!bubble.contains(speaker));
                QVERIFY(QLineF(stand.app.centre("bubbleTail"), speaker).length() < 110);
                QCOMPARE(item->rotation(), 0);
            }
            stand.player.awaitQuestion();
        }
        QVERIFY(seen > 3);
    }

    void kartsStartAtTheTopTurnAlongTheCircuitAndCountLaps() {
        Stand stand("survival", {});
        const QSignalSpy laps(stand.player.model().field(), &FieldModel::lapped);
        const QPointF start = stand.app.centre("kart0");
        NUMBERYARD_NEAR(start.x(), 512, 80);
        QCOMPARE(stand.app.item("kart0")->rotation(), 0);
        for (int answer = 1; answer <= 52; ++answer) {
            stand.player.answer(true, 700);
            if (answer == 27) {
                QCOMPARE(stand.app.item("kart0")->rotation(), 180);
                QVERIFY(stand.app.centre("kart0").y() > start.y() + 100);
            }
        }
        QCOMPARE(laps.size(), 1);
        QCOMPARE(findAll(stand.app.window()->contentItem(), "lapCounter").first()->property("laps"), 1);
    }

    void theTrainsPartsFollowItsSpeed() {
        Stand stand("sprint", {});
        const QPointF rod = stand.app.centre("couplingRod");
        const auto turning = [&stand] {
            const double before = stand.app.item("driveWheel")->rotation();
            stand.app.advance(40);
            return std::fmod(stand.app.item("driveWheel")->rotation() - before + 360, 360);
        };
        const double slowly = turning();
        QVERIFY(slowly > 0 && stand.app.centre("couplingRod") != rod);

        QVERIFY(!stand.app.item("fireman")->property("shovelling").toBool());
        stand.player.answer(true, 0);
        QVERIFY(stand.app.item("fireman")->property("shovelling").toBool());
        for (int answer = 0; answer < 9; ++answer)
            stand.player.answer(true, 400);
        stand.app.advance(600);
        QVERIFY(turning() > 2 * slowly);
        QVERIFY(stand.app.audio().sounds.contains("race/sounds/chuff"));

        const GaugeReading reading = gaugeAt(stand.player.state().train.momentum);
        QCOMPARE(stand.app.item("gauge")->property("psi"), reading.psi);
        QCOMPARE(stand.app.item("gauge")->property("tone").toString(), "#4ecdc4");
        NUMBERYARD_NEAR(stand.app.item("needle")->rotation(), reading.needleDegrees, 5);
        QCOMPARE(stand.app.text("distance").toInt(), static_cast<int>(stand.player.state().train.distance));
        QVERIFY(!stand.app.shows("lowSteam"));
        stand.app.advance(4000);
        QVERIFY(stand.app.shows("lowSteam"));
    }

    void steamFollowsThePressureAndThinsWhenFramesAreLate() {
        Stand stand("sprint", {.thinsEffects = true});
        const auto puffsIn3Seconds = [&stand](Millis frameTime) {
            const int before = stand.app.item("steam")->property("launched").toInt();
            for (Millis passed = 0; passed < 3000; passed += frameTime)
                stand.app.advance(frameTime);
            return stand.app.item("steam")->property("launched").toInt() - before;
        };
        const auto stoke = [&stand] {
            for (int answer = 0; answer < 12; ++answer) {
                stand.player.awaitQuestion();
                stand.player.give(stand.player.rightAnswer());
                stand.app.advance(600);
            }
        };
        const int gently = puffsIn3Seconds(20);
        stoke();
        const int fully = puffsIn3Seconds(20);
        QVERIFY(fully > 2 * gently);
        puffsIn3Seconds(40);
        stoke();
        QVERIFY(puffsIn3Seconds(40) < fully / 2);
    }

    void theSkyGoesFromDawnToNight() {
        Stand stand("sprint", {});
        QCOMPARE(stand.app.screenshot().pixelColor(0, 0).name(), "#ffb347");
        // The day stands still while a correction waits.
        while (stand.player.model().train()->remaining() > 2) {
            stand.app.advance(250);
            if (stand.app.shows("goOn"))
                stand.app.hit("goOn");
        }
        QCOMPARE(stand.app.screenshot().pixelColor(0, 0).name(), "#2c3e50");
    }

    void aKindWordMarksAMasteredFact() {
        Stand stand("survival", {});
        for (int question = 0; question < 30 && !stand.app.shows("note"); ++question)
            stand.player.answer(true, 800);
        QVERIFY(stand.app.text("note").endsWith("= 10 by heart!"));
    }

    void theResultsCardAnimatesInAndOut() {
        Stand stand("survival", {});
        stand.app.hit("finish");
        stand.app.advance(1160);
        const double arriving = stand.app.item("sheetCard")->y();
        stand.app.advance(600);
        const double resting = stand.app.item("sheetCard")->y();
        stand.app.hit("resultsMenu");
        stand.app.advance(100);
        QVERIFY(arriving > resting && stand.app.item("sheetCard")->y() > resting);
        stand.app.advance(400);
        QVERIFY(!stand.app.shows("resultsSheet"));
    }
};

NUMBERYARD_SUITE(RaceLooksTest)
#include "race_looks_test.moc"
