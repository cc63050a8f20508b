#include "devices/folders.h"
#include "games/squad/window/squad_player.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;

namespace {

std::vector<Duel> duelsOf(const Match& match) {
    std::vector<Duel> duels;
    for (const Frame& frame : match.replay()) {
        for (const Event& event : frame.events) {
            if (const Duel* duel = std::get_if<Duel>(&event))
                duels.push_back(*duel);
        }
    }
    return duels;
}

} // namespace

class SquadPlayTest : public Suite {
    Q_OBJECT

private slots:
    void wholeMatchesArePlayed_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("rival");
        QTest::addColumn<Input>("input");
        QTest::addColumn<int>("special");
        QTest::newRow("memory") << "memory" << "easy" << Input::Touch << static_cast<int>(Outcome::Absorbed);
        QTest::newRow("classic") << "classic" << "medium" << Input::Touch
                                 << static_cast<int>(Outcome::Trapped);
        QTest::newRow("keyboard") << "memory" << "hard" << Input::Keyboard << static_cast<int>(Outcome::Tie);
        QTest::newRow("mouse") << "memory" << "friend" << Input::Mouse << static_cast<int>(Outcome::Tie);
    }

    // Rematches go on until there has been a tie, the special duel, and a flag's fall.
    void wholeMatchesArePlayed() {
        const QFETCH(QString, rules);
        const QFETCH(QString, rival);
        const QFETCH(Input, input);
        const QFETCH(int, special);
        AppFixture app({.input = input, .supports = {.calm = input != Input::Touch}});
        SquadPlayer player(app);
        player.openMenu();
        player.start(rules, rival);
        QSet<int> wanted{special, static_cast<int>(Outcome::Tie), -1};
        for (int matches = 0; !wanted.isEmpty(); ++matches) {
            QCOMPARE_LT(matches, 8);
            player.finish(Level::Easy);
            QCOMPARE(hiddenFighters(app), 0);
            app.advance(2500);
            const Progress end = player.progress();
            const std::vector<Duel> duels = duelsOf(player.model().match());
            for (const Duel& duel : duels)
                wanted.remove(static_cast<int>(duel.outcome));
            if (app.text("reason").endsWith("flag has fallen."))
                wanted.remove(-1);
            QCOMPARE(app.item("ties")->property("value").toInt(),
                     std::ranges::count(duels, Outcome::Tie, &Duel::outcome));
            QCOMPARE(app.item("won")->property("value").toInt(), end.tally.duelsWon[Side::Red]);
            const std::optional<Side> winner = end.result.value_or(Result{}).winner;
            const bool cheered = rival == "friend" ? winner.has_value() : winner == Side::Red;
            QCOMPARE(takeSounds(app).last(), cheered ? "win 0.9" : "lose 0.9");
            app.press("resultsMain");
            while (app.shows("ready"))
                app.press("ready");
        }
    }

    void theCountdownShowsBesideTheCoach() {
        for (const QSize size : {QSize(800, 1280), QSize(1024, 600)}) {
            AppFixture app({.size = size});
            SquadPlayer player(app);
            player.openMenu();
            player.model().setUp()->choose("asks", false);
            player.start("memory", "easy");
            player.tap(player.reachAttack().from);
            app.render();
            app.item("matchScreen")->setProperty("countdown", "3 moves left.");
            app.render();
            QVERIFY(app.shows("coach") && app.text("countdown") == "3 moves left.");
            QVERIFY(!boundsOf(app.item("coach")).intersects(boundsOf(app.item("countdown"))));
        }
    }

    void footprintsMarkTheEnemiesThatCannotBeClassicsFlag() {
        for (const QString rules : {"classic", "memory"}) {
            AppFixture app;
            SquadPlayer player(app);
            player.openMenu();
            player.start(rules, "easy");
            QVERIFY(!app.shows("footprints"));
            player.perform(player.advice(Level::Easy));
            player.awaitTurn();
            QCOMPARE(findAll(app.item("board"), "footprints").size(), rules == "classic" ? 1 : 0);
        }
    }

    void theRevealTicksEndsAndCannotBeStretchedByAPause() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        app.hit("start");
        takeSounds(app);
        app.advance(6980);
        QVERIFY(hiddenFighters(app) == 0 && takeSounds(app).isEmpty() && app.text("clock") == "4");
        QCOMPARE(app.audio().music, "squad/sounds/theme 0.2");
        app.hit("pause");
        app.advance(5000);
        QVERIFY(hiddenFighters(app) == 20 && app.audio().music.isEmpty());
        app.hit("resume");
        app.advance(3020);
        QCOMPARE(takeSounds(app), QStringList(3, "tick 1"));
        QCOMPARE(hiddenFighters(app), 10);
        player.tap(27);
        player.tap(21);
        QVERIFY(boundsOf(app.item("badge-flag")).center().y() > player.centreOf(27).y());
        QVERIFY(player.model().board()->view().at(27)->role == Role::Flag &&
                player.model().board()->view().at(21)->role == Role::Decoy);
    }

    void withoutClocksTheRevealWaits() {
        AppFixture app({.supports = {.noClocks = true, .calm = true}});
        SquadPlayer player(app);
        player.openMenu();
        app.press("start");
        app.advance(20000);
        QVERIFY(hiddenFighters(app) == 0 && !app.shows("clock"));
    }

    void theTurnClockPassesAndTheLastTenMovesAreCounted() {
        AppFixture app({.supports = {.calm = true}});
        SquadPlayer player(app);
        player.openMenu();
        for (const char* key : {"options", "turnClock-10", "closeOptions"})
            app.press(key);
        player.start("memory", "friend");
        app.advance(9600);
        QCOMPARE(app.text("prompt"), "Red ran out of time. Blue to move.");
        for (int move = 1; move < 40; ++move) {
            QCOMPARE(app.shows("countdown"), move >= 30);
            if (move == 37)
                QCOMPARE(app.text("countdown"), "3 moves left. With no attack it is a draw.");
            const int home = move % 2 == 0 ? 20 : 9;
            const int out = move % 2 == 0 ? 15 : 14;
            player.perform(player.model().board()->view().at(home) ? Action::move(home, out)
                                                                   : Action::move(out, home));
        }
        app.advance(2500);
        QCOMPARE(app.text("reason"), "Nobody attacked in 40 moves.");

        app.press("resultsSide");
        QCOMPARE(app.text("prompt"), "0 of 40\nThis is how it began.");
        app.press("stepOn");
        QCOMPARE(app.text("prompt"), "1 of 40\nRed ran out of time.");
        app.press("roll");
        app.advance(1000);
        QVERIFY(app.text("prompt") == "2 of 40\nBlue moves." && player.model().board()->view().at(14));
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QVERIFY(app.shows("resultsSheet"));
    }

    void theComputerThinksForMostOfASecondAndADragMoves() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.start("memory", "easy");
        takeSounds(app);
        app.hands().land(0, player.centreOf(22));
        for (const QPointF point : {player.centreOf(22) - QPointF(0, 20), player.centreOf(17)}) {
            app.hands().slide(0, point);
            app.render();
        }
        app.hands().lift(0);
        QCOMPARE(takeSounds(app), (QStringList{"jump 0.6", "turn-blue 0.5"}));
        app.advance(880);
        player.tap(21);
        QVERIFY(app.shows("thinking") && player.progress().moves == 1 && !app.shows("step"));
        app.advance(20);
        QCOMPARE(takeSounds(app), (QStringList{"jump 0.6", "turn-red 0.5"}));
    }

    void theCoachShowsTheFractionAndTheAttackIsRecorded() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        for (const char* key : {"options", "coach-switch", "asks-switch", "closeOptions"})
            app.press(key);
        player.start("memory", "easy");
        const Action attack = player.reachAttack();
        player.tap(attack.from);
        QVERIFY(!app.shows("coach"));
        for (const char* key : {"pause", "coach-switch", "resume"})
            app.press(key);
        const int aim = player.model().board()->aim();
        const Odds odds =
            oddsOf(player.model().match().viewFrom(Seat::Red), attack.from, aim).value_or(Odds{});
        QCOMPARE(accessibleName(app.item("fraction")),
                 QString("%1/%2").arg(odds.chance().numerator()).arg(odds.chance().denominator()));
        QCOMPARE(player.model().board()->cards().size(), 20);
        for (const FighterCard& card : player.model().board()->cards())
            QCOMPARE(card.pose == "flag", card.alive && card.role == "flag");
        player.tap(aim);
        const std::vector<Attempt> answers = app.recordsOf(guestPupil)->recentAnswers();
        QVERIFY(answers.size() == 1 && answers.front().helped &&
                answers.front().topic == TopicId::WeighingChances);
    }

    void aMatchResumesInADuelAndGoesOnAsItWouldHave() {
        std::vector<Record> records;
        for (const bool cut : {false, true}) {
            AppFixture app({.supports = {.calm = true}});
            SquadPlayer player(app);
            player.openMenu();
            player.start("classic", "medium");
            player.perform(player.reachAttack());
            for (int turn = 0; turn < 6; ++turn) {
                app.advance(400);
                if (cut) {
                    app.relaunch();
                    app.press("game-squad");
                    QVERIFY(turn > 0 || (app.shows("duel") && takeSounds(app).last() != "turn-blue 0.5"));
                    app.press("resume");
                }
                player.awaitTurn();
                player.perform(player.advice(Level::Easy));
            }
            records.push_back(player.model().match().record());
        }
        QVERIFY(records.front() == records.back());
    }

    void aSaveOfFormat2Opens() {
        const QTemporaryDir folder;
        installFixture("squad-v2.sqlite", folder.path());
        AppFixture app({.dataFolder = folder.path()});
        SquadPlayer player(app);
        app.press("game-squad");
        app.press("resume");
        QVERIFY(player.progress().rules == Rules::Classic && player.progress().moves == 4);
        QVERIFY(player.model().board()->view().at(18)->side == Side::Red &&
                !player.model().board()->trail().isEmpty());
        player.perform(player.advice(Level::Easy));
    }

    // The other squad is dealt again behind the scenes, which must change nothing that Red is shown.
    void matchesThatLookAlikeGiveTheViewTheSameData() {
        const Match one({Rules::Classic, false, 5});
        Match other = one;
        other.apply(Action::reshuffle(Side::Blue));
        other.apply(Action::placeFlag(Side::Blue, 3));
        const auto cardsOf = [](const Match& match, Seat seat) {
            BoardModel board;
            board.show(match.viewFrom(seat), true);
            return board.cards();
        };
        QVERIFY(cardsOf(one, Seat::Red) == cardsOf(other, Seat::Red));
        QVERIFY(cardsOf(one, Seat::Blue) != cardsOf(other, Seat::Blue));
    }
};

NUMBERYARD_SUITE(SquadPlayTest)
#include "squad_play_test.moc"
