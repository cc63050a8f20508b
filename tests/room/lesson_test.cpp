#include "devices/room.h"
#include "support/cli.h"
#include "support/suite.h"
#include "window/puppet.h"

using namespace numberyard;
using namespace numberyard::test;

// One lesson, lived by a board and three tablets that are each the whole app in a process of its own.
class LessonTest : public Suite {
    Q_OBJECT

    QTemporaryDir m_folder{quickFolderTemplate()};
    QString m_policy;
    const QStringList m_names{"Ada", "Bo", "Cy"};
    std::optional<Puppet> m_board;
    std::array<std::unique_ptr<Puppet>, 3> m_tablets;
    int m_answers = 0;

    Puppet& board() { return m_board ? *m_board : m_board.emplace(m_folder.filePath("board"), m_policy); }
    Puppet& tablet(int place) { return *m_tablets.at(place); }

    void startTablet(int place) {
        m_tablets.at(place) = std::make_unique<Puppet>(m_folder.filePath(QString("tablet-%1").arg(place)),
                                                       m_policy + QString("device-name = T%1").arg(place));
    }

    int answer(int place, bool rightly) {
        ++m_answers;
        return tablet(place).answer(rightly);
    }

    // In steps that are short enough for the board's word to keep each device in its game.
    void passTogether(int millis) {
        for (int passed = 0; passed < millis; passed += 25000) {
            board().advance(25000);
            for (const auto& each : m_tablets)
                each->advance(25000);
        }
    }

    void join() {
        board().press("teacher");
        board().givePin();
        board().givePin();
        for (const char* key : {"tab-room", "openRoom", "addDevices"})
            board().press(key);
        for (int place = 0; place < 3; ++place) {
            tablet(place).press("room");
            QCOMPARE(tablet(place).picturesIn("offer"), board().picturesIn(QString("knock-T%1").arg(place)));
            tablet(place).press("offer");
        }
        board().press("admitAll");
        for (const auto& each : m_tablets) {
            each->awaitWords("room", "In the room");
            QVERIFY(!each->shows("teacher"));
        }
        board().press("stopAdmitting");
        board().awaitWords("pageDetail", "All collected");
    }

    void workAlone() {
        for (const char* key : {"tab-plan", "newLesson", "sendNow"})
            board().press(key);
        for (int place = 0; place < 3; ++place) {
            for (const QString& key : QStringList{"pupil-" + m_names[place], "closeHelp", "start"})
                tablet(place).press(key);
            for (int count = 0; count < 3; ++count)
                answer(place, place != 1);
        }
        board().awaitWords("liveSummary", "Here: 3 of 4");
        board().awaitWords("live-Di", "Not here");
        board().awaitWords("live-Bo", "Complement Race");
        QVERIFY(!board().shows("missedDot"));
        board().press("live-Bo");
        board().givePin();
        board().press("closeSheet");
        board().awaitGone("missedDot");
        board().press("tellNames");
        board().givePin();
        board().awaitWords("live-Bo", "Stuck");
        QVERIFY(board().shows("missedDot"));

        board().press("eyesOnMe");
        for (const auto& each : m_tablets) {
            each->await("holdScreen");
            QVERIFY(!each->shows("tile-1"));
        }
        board().press("eyesOnMe");
        tablet(0).awaitGone("holdScreen");
        answer(0, true);
    }

    void endTheGame() {
        board().press("endClassGame");
        QVERIFY(board().shows("endClassGame"));
        board().press("endClassGame");
    }

    void driveTheTrain() {
        for (const char* key : {"playTogether", "classGame-Class train"})
            board().press(key);
        for (const auto& each : m_tablets)
            each->awaitWords("seatAdvice", "aboard");
        board().await("wagon-Cy");
        board().press("start");
        for (int place = 0; place < 3; ++place) {
            tablet(place).await("countdown");
            answer(place, true);
            answer(place, place != 2);
        }
        board().awaitWords("crewRight", "5");

        // Bo's tablet dies in mid-run. He signs in again, and his wagon still has what he gave.
        board().awaitWords("crewRight", "5");
        NUMBERYARD_UNTIL(board().recorded("SELECT count(*) FROM events WHERE type = 'answer'").toInt() ==
                         m_answers);
        tablet(1).process.kill();
        startTablet(1);
        tablet(1).press("pupil-Bo");
        tablet(1).awaitGone("pupil-Bo");
        tablet(1).awaitGone("game-race");
        answer(1, true);
        tablet(1).awaitWords("seatRight", "3");
        passTogether(125000);
        board().advance(2000);
        board().awaitWords("crewTotal", "6");
        tablet(2).awaitWords("seatAdvice", "Look at the board");
        // Ada has no clocks, so her question in hand still counts.
        answer(0, true);
        board().awaitWords("crewTotal", "7");
        endTheGame();
    }

    void raceInTeams() {
        for (const char* key : {"playTogether", "classGame-Team race"})
            board().press(key);
        for (const auto& each : m_tablets)
            each->awaitWords("seatAdvice", "aboard");
        board().press("start");
        tablet(2).await("countdown");
        answer(2, true);
        board().awaitWords("crewRight", "1");
        passTogether(125000);
        board().advance(2000);
        board().awaitWords("sheetCard", "first home");
        endTheGame();
    }

    void showMe() {
        for (const char* key : {"playTogether", "classGame-Show me: facts", "advance"})
            board().press(key);
        for (const auto& each : m_tablets)
            each->await("tile-1");
        const int right = answer(0, true);
        answer(1, true);
        const int wrong = answer(2, false);
        board().awaitWords("showMeCount", "3 of 3");
        QVERIFY(!tablet(2).shows("correctedSum"));
        board().press("advance");
        QCOMPARE(board().text(QString("barCount-%1").arg(right)), "2");
        QCOMPARE(board().text(QString("barCount-%1").arg(wrong)), "1");
        board().press("advance");
        board().await("correctedSum");
        tablet(2).await("correctedSum");
        endTheGame();
        tablet(2).await("game-race");
    }

    // Ada and Bo answer. Cy is too slow, and is then not let copy from the board.
    void showMeWith(const QString& kind, const QString& input, const std::function<void()>& answering) {
        for (const QString& key : QStringList{"playTogether", "classGame-Show me: " + kind, "advance"})
            board().press(key);
        for (const auto& each : m_tablets)
            each->await(input);
        answering();
        m_answers += 2;
        board().awaitWords("showMeCount", "2 of 3");
        tablet(0).awaitWords("seatAdvice", "Look at the board");
        board().press("advance");
        tablet(2).awaitWords("seatAdvice", "Look at the board");
        QVERIFY(!board().shows("trueBar"));
        board().press("advance");
        board().await("trueBar");
        tablet(0).awaitWords("seatAdvice", "Yes");
    }

    void showMeInTheOtherGames() {
        QStringList given;
        for (const auto& [kind, show] :
             {std::pair{"beads", &Puppet::showNumber}, {"algebra", &Puppet::showLine}}) {
            showMeWith(kind, "submit",
                       [&, show = show] { given = {(tablet(0).*show)(true), (tablet(1).*show)(false)}; });
            for (const QString& each : std::as_const(given))
                QCOMPARE(board().text("barCount-" + each), "1");
            tablet(1).awaitWords("seatAdvice", "Not this time");
            endTheGame();
            for (const auto& each : m_tablets)
                each->await("game-race");
        }
        showMeWith("mirrors", "piece-source", [this] {
            tablet(0).showMirrors();
            tablet(1).showMirrors();
        });
        QCOMPARE(board().text("wayCount-0"), "Found by 2");
        endTheGame();
    }

    // Two are paired, and the third has the computer.
    void playInPairs() {
        for (const char* key : {"playTogether", "classGame-Squad RPS"})
            board().press(key);
        for (const auto& each : m_tablets)
            each->await("seatAdvice");
        board().press("start");
        QList<int> paired;
        for (int place = 0; place < 3; ++place) {
            tablet(place).await("ready");
            if (tablet(place).text("campName-blue") != "Computer")
                paired << place;
        }
        QCOMPARE(paired.size(), 2);
        QCOMPARE(tablet(paired[0]).text("campName-blue"), m_names[paired[1]]);
        for (int turns = 0, over = 0; over < 2; ++turns) {
            QVERIFY(turns < 2000);
            over = static_cast<int>(
                std::ranges::count_if(paired, [this](int place) { return tablet(place).takeTurn(); }));
        }
        QVERIFY(tablet(paired[0]).text("prompt").contains("You win") !=
                tablet(paired[1]).text("prompt").contains("You win"));
        endTheGame();
        tablet(0).await("game-race");
    }

    // The tablets let go, work on, and bring it all when the board is back.
    void loseTheBoard() {
        board().press("eyesOnMe");
        tablet(0).await("holdScreen");
        board().process.kill();
        m_board.reset();
        tablet(0).awaitGone("holdScreen");
        for (const char* key : {"game-race", "resume"})
            tablet(0).press(key);
        answer(0, true);
        NUMBERYARD_UNTIL(board().recorded("SELECT count(*) FROM events WHERE type = 'answer'").toInt() >=
                         m_answers);
        board().awaitWords("room", "All collected");
    }

private slots:
    void aLessonNeedsNoTapToCollectAnything() {
        {
            QTcpServer free;
            QVERIFY(free.listen(QHostAddress::LocalHost));
            m_policy = QString("room-at = 127.0.0.1:%1\n").arg(free.serverPort());
            Tablet records(m_folder.filePath("board"));
            records.school.enrol("Oak", {listed("Ada"), listed("Bo"), listed("Cy"), listed("Di")});
            // No clock, so that nothing is recorded but what the test taps.
            for (const Pupil& pupil : records.pupils())
                records.school.setSupport(pupil.id, "noClocks", pupil.given != "Cy");
            records.settle();
        }
        board();
        for (int place = 0; place < 3; ++place)
            startTablet(place);
        for (const auto part :
             {&LessonTest::join, &LessonTest::workAlone, &LessonTest::driveTheTrain, &LessonTest::raceInTeams,
              &LessonTest::showMe, &LessonTest::showMeInTheOtherGames, &LessonTest::playInPairs,
              &LessonTest::loseTheBoard}) {
            (this->*part)();
            QVERIFY(!QTest::currentTestFailed());
        }
        QCOMPARE(Cli(m_folder.path(), "export --class Oak --out all.csv --json --data-dir board")
                     .json()["answers"],
                 m_answers);
        board().press("teacher");
        board().givePin();
        for (const char* step : {"tab-pupils", "table|Bo", "part-2"})
            board().work(step);
        QCOMPARE(board().recorded("SELECT count(*) FROM events WHERE type = 'progress' AND instr(body, "
                                  "'room/two-minutes\":7')"),
                 "1");
    }

    void cleanupTestCase() {
        m_tablets = {};
        m_board.reset();
    }
};

NUMBERYARD_SUITE(LessonTest)
#include "lesson_test.moc"
