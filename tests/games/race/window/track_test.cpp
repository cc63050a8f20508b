#include "games/race/window/traveller.h"
#include "kit/model/marker_line.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class TrackTest : public Suite {
    Q_OBJECT

    static void raceAt(AppFixture& app, TopicId station, const QString& stage) {
        app.press("railway");
        Traveller child(app);
        child.driveTo(station);
        child.startStage(stage);
    }

private slots:
    void theArrowsMoveTheMarkerAndEnterGivesIt() {
        AppFixture app;
        const auto lines = [](TopicId station) {
            return std::ranges::count(itemsOf(station), AnswerInput::Line, &Question::input) * 100 /
                   std::ssize(itemsOf(station));
        };
        raceAt(app, *std::ranges::max_element(allStations(), {}, lines), "prove");
        while (!app.shows("markerLine")) {
            Traveller(app).answer(true);
            RacePlayer(app).awaitQuestion();
        }
        const int before = RacePlayer(app).tally().count();
        const auto* line = qobject_cast<kit::MarkerLine*>(app.item("markerLine"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            app.hands().key(key);
        QCOMPARE(line->property("place").toInt(), (line->places() / 2) + 1);
        const QString value = line->value();
        app.hands().key(Qt::Key_Return);
        QCOMPARE(RacePlayer(app).tally().count(), before + 1);
        QCOMPARE(RacePlayer(app).model().lane()->given(), value);
    }

    void racersNeverHideEachOther_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(1024, 600);
        QTest::newRow("portrait") << QSize(800, 1280);
    }

    // Each has a strip of the screen to itself, so that holds wherever they are along the track.
    void racersNeverHideEachOther() {
        const QFETCH(QSize, size);
        AppFixture app({.size = size});
        RacePlayer player(app);
        player.openSetUp();
        app.press("start");
        const auto boxOf = [&app](const QString& who) { return boundsOf(app.item(who + "Runner")); };
        QVERIFY(boxOf("bot").bottom() <= boxOf("swift").top() + 1);
        QVERIFY(boxOf("swift").bottom() <= boxOf("pupil").top() + 1);
        // And there is still a sky.
        QVERIFY(app.item("trackLandscape")->property("horizon").toReal() > 0.2 * size.height());
    }

    void aStationsRaceIsRunInItsOwnCountry() {
        const TopicId station = *std::ranges::find_if(
            allStations(), [](TopicId each) { return nameOf(legOf(each).country) == "snow"; });
        AppFixture app;
        raceAt(app, station, "station");
        QCOMPARE(app.item("trackCountry")->property("name").toString(), "snow");
    }
};

NUMBERYARD_SUITE(TrackTest)
#include "track_test.moc"
