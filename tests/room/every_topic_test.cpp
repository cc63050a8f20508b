#include "gamekit/journeys.h"
#include "games/race/model/crew_model.h"
#include "games/race/model/seat_model.h"
#include "games/race/model/show_me_model.h"
#include "games/race/window/traveller.h"
#include "support/suite.h"
#include "window/layout_faults.h"
#include "window/pretend_room.h"

using namespace numberyard;
using namespace numberyard::test;

// A real tablet in the class games, with each station of the railway.
class EveryTopicTest : public Suite {
    Q_OBJECT

    struct Room {
        explicit Room(const QString& game) {
            NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
            app.press("signIn");
            app.press("pupil-Ada");
            board.live.startGame(game);
            NUMBERYARD_AWAIT(app, app.application().shell().follower()->seat());
        }

        [[nodiscard]] race::SeatModel& seat() {
            return *qobject_cast<race::SeatModel*>(app.application().shell().follower()->seat());
        }

        PretendBoard board;
        AppFixture app{{.policy = "invitation = " + board.invite().text().toUtf8()}};
        Traveller child{app};
    };

private slots:
    void showMeAsksCountsAndExplains() {
        Room room("race/show-me");
        AppFixture& app = room.app;
        auto& showMe = *qobject_cast<race::ShowMeModel*>(room.board.live.game());
        for (bool rightly = true; const TopicId station : allStations()) {
            race::Settings settings;
            race::chooseTopics(settings, {station});
            showMe.choice()->choose(settings);
            showMe.advance();
            NUMBERYARD_AWAIT(app,
                             app.shows("question") && room.child.question() == showMe.question().question);
            QCOMPARE(room.child.question().topic(), station);
            app.advance(400);
            QCOMPARE(keyFaults(app, QRectF({}, app.window()->size()), false), QStringList());
            room.child.answer(rightly, 0);
            NUMBERYARD_AWAIT(app, showMe.answered() == 1);
            showMe.advance();
            showMe.advance();
            QVERIFY2(showMe.spread().size() == 1 && showMe.spread().first().correct == rightly,
                     room.child.question().id().c_str());
            NUMBERYARD_AWAIT(app, app.shows(rightly ? "verdict" : "strategy"));
            rightly = !rightly;
        }
        NUMBERYARD_AWAIT(app, room.board.answers(room.board.pupil("Ada").id) == std::ssize(allStations()));
    }

    void theClassTrainAsksEachChildAtTheirOwnStation() {
        Room room("race/class-train");
        AppFixture& app = room.app;
        const SharedRecords records = app.recordsOf(room.board.pupil("Ada").id);
        Journey journey;
        journey.place(std::array{8, 8, 8, 8, 8, 8, 8});
        journeyOf(*records).set(journey);
        auto& crew = *qobject_cast<race::CrewModel*>(room.board.live.game());
        crew.start();
        NUMBERYARD_AWAIT(app, room.seat().count() >= 0);
        app.advance(5000);
        QVERIFY(topicOf(room.child.question().topic()).year >= 2);
        room.child.answer(false);
        app.advance(6000);
        app.press("goOn");
        room.child.answer(true);
        NUMBERYARD_AWAIT(app, crew.right() == 1);
    }
};

NUMBERYARD_SUITE(EveryTopicTest)
#include "every_topic_test.moc"
