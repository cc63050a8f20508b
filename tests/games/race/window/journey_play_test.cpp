#include "app/games.h"
#include "gamekit/journeys.h"
#include "gamekit/lessons.h"
#include "games/race/window/traveller.h"
#include "support/suite.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

class JourneyPlayTest : public Suite {
    Q_OBJECT

    static Trip tripOf(AppFixture& app) { return RacePlayer(app).model().trip()->trip(); }

    static MapStop stopOf(AppFixture& app) {
        const MapModel& map = *app.application().shell().map();
        return map.stops().at(map.at());
    }

    static bool knowsReception(const Question& question) { return topicOf(question.topic()).year == 0; }

private slots:
    void quickDotsAreCoveredForAWhileUnlessAllIsCalm() {
        for (const bool calm : {false, true}) {
            AppFixture app({.supports = {.calm = calm}});
            RacePlayer player(app);
            player.openSetUp();
            static_cast<race::RaceModel*>(app.application().shell().game())->setUp()->setFactSet("subitise");
            app.press("start");
            player.awaitQuestion();
            QVERIFY(!app.shows("cover"));
            app.advance(2000);
            QCOMPARE(app.shows("cover"), !calm);
            app.advance(2700);
            QVERIFY(!app.shows("cover"));
        }
    }

    void aNewChildIsPlacedWinsAStationSeesTheRewardAndIsCalledToReview() {
        AppFixture app;
        signInWith(app, {});
        Traveller child(app);
        RacePlayer player(app);
        app.press("playNext");
        app.press("closeHelp");
        player.awaitQuestion();
        QCOMPARE(child.question().parts().shown.kind, Figure::Kind::Dots);
        QVERIFY(!player.model().lane()->timed() && app.shows("tile-1"));
        QVERIFY(child.travel(knowsReception).size() <= 20);

        app.press("resultsMain");
        const TopicId station = tripOf(app).topic;
        QVERIFY(levelOf(station) > 0.5 && levelOf(station) < 1.5);
        for (const Trip::Kind stage : {Trip::Kind::Learn, Trip::Kind::Race, Trip::Kind::Prove}) {
            QCOMPARE(tripOf(app), (Trip{stage, station}));
            QCOMPARE(app.shows("learnScreen"), stage == Trip::Kind::Learn);
            child.travel();
            if (stage != Trip::Kind::Prove)
                app.press("resultsMain");
        }
        QCOMPARE(accessibleName(app.item("sheetCard")), "The station is yours!");
        QVERIFY(app.shows("rewardBanner"));

        app.press("resultsMenu");
        child.driveTo(station);
        QVERIFY(stopOf(app).won && stopOf(app).learnt && stopOf(app).medal == "gold");
        QCOMPARE(findAll(app.item("stop-" + stopOf(app).key), "prize").size(), 3);
        child.startStage("station");
        QVERIFY(app.shows("ownCarriage"));
        QCOMPARE(app.item("ownAnimal")->property("name").toString(),
                 app.application().shell().signIn()->picture());
        child.travel();

        app.comeBackIn(12);
        for (const char* key : {"pupil-Ada", "playNext"})
            app.press(key);
        QCOMPARE(tripOf(app).kind, Trip::Kind::Review);
        QVERIFY(std::ranges::count(child.travel(), station, &Question::topic) > 0);
        app.press("resultsMain");
        QVERIFY(tripOf(app).kind != Trip::Kind::Review);
    }

    void aGlanceAtAnotherGameLeavesGoAsItWas() {
        AppFixture app;
        signInWith(app, {});
        const QString before = app.text("playNext");
        for (const char* key : {"game-soroban", "closeHelp", "home"})
            app.press(key);
        QCOMPARE(app.text("playNext"), before);
    }

    void aProofThatFailsWinsNothingAndLeadsBackToARace() {
        AppFixture app;
        Traveller child(app);
        app.press("playNext");
        app.press("closeHelp");
        child.travel([](const Question&) { return false; });
        app.press("resultsMenu");
        const TopicId station = allStations().front();
        QCOMPARE(stopOf(app).key.toStdString(), topicOf(station).key);
        child.startStage("prove");
        QCOMPARE(child.travel([](const Question&) { return false; }).size(), 2);
        QVERIFY(!journeyOf(*app.recordsOf(guestPupil))->hasWon(station));
        app.press("resultsMain");
        QCOMPARE(tripOf(app).topic, station);
        QVERIFY(tripOf(app).kind != Trip::Kind::Prove);
    }

    void aTripResumesAfterAQuit() {
        AppFixture app;
        Traveller child(app);
        app.press("railway");
        child.driveTo(allStations().back());
        child.startStage("learn");
        child.answer(true);
        RacePlayer(app).awaitQuestion();
        const Question waiting = child.question();
        app.relaunch();
        app.press("game-race");
        app.press("resume");
        QVERIFY(app.shows("learnScreen"));
        QCOMPARE(child.question(), waiting);
    }

    void theMapStartsWhatWasChosenWhateverWasLeftUnfinished() {
        AppFixture app;
        Traveller child(app);
        app.press("railway");
        child.startStage("station");
        child.answer(true);
        for (const char* key : {"pause", "pauseHome", "stage-station", "resume"})
            app.press(key);
        QCOMPARE(RacePlayer(app).tally().count(), 1);
        for (const char* key : {"pause", "pauseHome", "driveOn", "stage-prove"})
            app.press(key);
        QVERIFY(!app.shows("resume"));
        QCOMPARE(tripOf(app), (Trip{Trip::Kind::Prove, stationsOf(Strand::Counting).at(1)}));
    }

    void aLessonOnTwoTopicsTeachesOneAndThenTheOther() {
        AppFixture app;
        signInWith(app, {});
        const Lesson lesson{"race",
                            {{"sets", {"bonds.5", "doubles"}}, {"style", {"learn"}}, {"pace", {"auto"}}}};
        app.school().setLesson(app.school().classNamed("Oak").id, codeOf(lesson, allGames()));
        app.press("handOver");
        app.press("pupil-Ada");
        for (const QString name : {"Friends of 5", "Doubles"}) {
            app.advance(300);
            QCOMPARE(app.text("playNext"), "Lesson: " + name);
            app.press("playNext");
            if (app.shows("closeHelp"))
                app.press("closeHelp");
            QCOMPARE(RacePlayer(app).model().trip()->topic(), name);
            Traveller(app).travel();
            app.press("resultsHome");
        }
    }

    void theTrainIsDrivenByADragATouchOrAKey() {
        AppFixture app;
        app.press("railway");
        const MapModel& map = *app.application().shell().map();
        const QPointF start = app.centre("mapWorld");
        app.hands().land(0, start);
        for (int step = 1; step <= 10; ++step) {
            app.hands().slide(0, start - QPointF(30 * step, 0));
            app.advance(30);
        }
        app.hands().lift(0);
        app.advance(1500);
        QCOMPARE(map.at(), 1);
        app.press("stop-" + map.stops().at(0).key);
        QCOMPARE(map.at(), 0);
        app.advance(1500);
        for (const char* toy : {"mapTrain", "prop"}) {
            const QQuickItem* touched = findAll(app.item("mapWorld"), toy).first();
            const QRectF bounds = boundsOf(touched);
            app.tapAt({bounds.center().x(), bounds.top() + (0.2 * bounds.height())});
            app.advance(20);
            QVERIFY2(touched->scale() < 1, toy);
        }
        const QString country = map.country();
        for (qsizetype stops = map.stops().size(); stops > 0; --stops)
            app.press("driveOn");
        QVERIFY(map.at() == 0 && map.country() != country);
        app.hands().key(Qt::Key_Escape);
        app.advance(300);
        QVERIFY(app.shows("game-race"));
    }

    void aBranchLineLeadsToItsGame() {
        AppFixture app;
        for (const char* key : {"railway", "line-branches", "driveOn", "visit", "closeHelp"})
            app.press(key);
        QVERIFY(app.shows("nextLesson"));
        app.press("home");
        QVERIFY(app.shows("mapScreen"));
    }

    void aMedalsTargetAndTheRivalsNamesComeBeforeTheRace() {
        AppFixture app;
        RacePlayer(app).openSetUp();
        app.press("style-survival");
        app.press("start");
        QCOMPARE(app.text("aim-0") + ", " + app.text("aim-2"), "100 right, 25 right");
        QStringList names;
        for (const QQuickItem* name : findAll(app.item("aims"), "rivalName"))
            names << name->property("text").toString();
        QCOMPARE(names, (QStringList{"Swift AI", "Math Bot"}));
    }
};

NUMBERYARD_SUITE(JourneyPlayTest)
#include "journey_play_test.moc"
