#include "support/files.h"
#include "support/squad_player.h"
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
        Rig rig({.input = input, .supports = {.calm = input != Input::Touch}});
        SquadPlayer player(rig);
        player.openMenu();
        player.start(rules, rival);
        QSet<int> wanted{special, static_cast<int>(Outcome::Tie), -1};
        for (int matches = 0; !wanted.isEmpty(); ++matches) {
            QCOMPARE_LT(matches, 8);
            player.finish(Level::Easy);
            QCOMPARE(hiddenFighters(rig), 0);
            rig.advance(2500);
            const Progress end = player.progress();
            const std::vector<Duel> duels = duelsOf(player.model().match());
            for (const Duel& duel : duels)
                wanted.remove(static_cast<int>(duel.outcome));
            if (rig.text("reason").endsWith("flag has fallen."))
                wanted.remove(-1);
            QCOMPARE(rig.item("ties")->property("value").toInt(),
                     std::ranges::count(duels, Outcome::Tie, &Duel::outcome));
            QCOMPARE(rig.item("won")->property("value").toInt(), end.tally.duelsWon[Side::Red]);
            const std::optional<Side> winner = end.result.value_or(Result{}).winner;
            const bool cheered = rival == "friend" ? winner.has_value() : winner == Side::Red;
            QCOMPARE(takeSounds(rig).last(), cheered ? "win 0.9" : "lose 0.9");
            rig.press("resultsMain");
            while (rig.shows("ready"))
                rig.press("ready");
        }
    }

    void theCountdownShowsBesideTheCoach() {
        for (const QSize size : {QSize(800, 1280), QSize(1024, 600)}) {
            Rig rig({.size = size});
            SquadPlayer player(rig);
            player.openMenu();
            player.model().setUp()->choose("coach", true);
            player.start("memory", "easy");
            player.tap(player.reachAttack().from);
            rig.render();
            rig.item("matchScreen")->setProperty("countdown", "3 moves left.");
            rig.render();
            QVERIFY(rig.shows("coach") && rig.text("countdown") == "3 moves left.");
            QVERIFY(!boundsOf(rig.item("coach")).intersects(boundsOf(rig.item("countdown"))));
        }
    }

    void footprintsMarkTheEnemiesThatCannotBeClassicsFlag() {
        for (const QString rules : {"classic", "memory"}) {
            Rig rig;
            SquadPlayer player(rig);
            player.openMenu();
            player.start(rules, "easy");
            QVERIFY(!rig.shows("footprints"));
            player.perform(player.advice(Level::Easy));
            player.awaitTurn();
            QCOMPARE(findAll(rig.item("board"), "footprints").size(), rules == "classic" ? 1 : 0);
        }
    }

    void theRevealTicksEndsAndCannotBeStretchedByAPause() {
        Rig rig;
        SquadPlayer player(rig);
        player.openMenu();
        rig.hit("start");
        takeSounds(rig);
        rig.advance(6980);
        QVERIFY(hiddenFighters(rig) == 0 && takeSounds(rig).isEmpty() && rig.text("clock") == "4");
        QCOMPARE(rig.audio().music, "squad/sounds/theme 0.2");
        rig.hit("pause");
        rig.advance(5000);
        QVERIFY(hiddenFighters(rig) == 20 && rig.audio().music.isEmpty());
        rig.hit("resume");
        rig.advance(3020);
        QCOMPARE(takeSounds(rig), QStringList(3, "tick 1"));
        QCOMPARE(hiddenFighters(rig), 10);
        player.tap(27);
        player.tap(21);
        QVERIFY(boundsOf(rig.item("badge-flag")).center().y() > player.centreOf(27).y());
        QVERIFY(player.model().board()->view().at(27)->role == Role::Flag &&
                player.model().board()->view().at(21)->role == Role::Decoy);
    }

    void withoutClocksTheRevealWaits() {
        Rig rig({.supports = {.noClocks = true, .calm = true}});
        SquadPlayer player(rig);
        player.openMenu();
        rig.press("start");
        rig.advance(20000);
        QVERIFY(hiddenFighters(rig) == 0 && !rig.shows("clock"));
    }

    void theTurnClockPassesAndTheLastTenMovesAreCounted() {
        Rig rig({.supports = {.calm = true}});
        SquadPlayer player(rig);
        player.openMenu();
        for (const char* key : {"options", "turnClock-10", "closeOptions"})
            rig.press(key);
        player.start("memory", "friend");
        rig.advance(9600);
        QCOMPARE(rig.text("prompt"), "Red ran out of time. Blue to move.");
        for (int move = 1; move < 40; ++move) {
            QCOMPARE(rig.shows("countdown"), move >= 30);
            if (move == 37)
                QCOMPARE(rig.text("countdown"), "3 moves left. With no attack it is a draw.");
            const int home = move % 2 == 0 ? 20 : 9;
            const int out = move % 2 == 0 ? 15 : 14;
            player.perform(player.model().board()->view().at(home) ? Action::move(home, out)
                                                                   : Action::move(out, home));
        }
        rig.advance(2500);
        QCOMPARE(rig.text("reason"), "Nobody attacked in 40 moves.");

        rig.press("resultsSide");
        QCOMPARE(rig.text("prompt"), "0 of 40\nThis is how it began.");
        rig.press("stepOn");
        QCOMPARE(rig.text("prompt"), "1 of 40\nRed ran out of time.");
        rig.press("roll");
        rig.advance(1000);
        QVERIFY(rig.text("prompt") == "2 of 40\nBlue moves." && player.model().board()->view().at(14));
        rig.hands().key(Qt::Key_Escape);
        rig.advance(500);
        QVERIFY(rig.shows("resultsSheet"));
    }

    void theComputerThinksForMostOfASecondAndADragMoves() {
        Rig rig;
        SquadPlayer player(rig);
        player.openMenu();
        player.start("memory", "easy");
        takeSounds(rig);
        rig.hands().land(0, player.centreOf(22));
        for (const QPointF point : {player.centreOf(22) - QPointF(0, 20), player.centreOf(17)}) {
            rig.hands().slide(0, point);
            rig.render();
        }
        rig.hands().lift(0);
        QCOMPARE(takeSounds(rig), (QStringList{"jump 0.6", "turn-blue 0.5"}));
        rig.advance(880);
        player.tap(21);
        QVERIFY(rig.shows("thinking") && player.progress().moves == 1 && !rig.shows("step"));
        rig.advance(20);
        QCOMPARE(takeSounds(rig), (QStringList{"jump 0.6", "turn-red 0.5"}));
    }

    void theCoachShowsTheFractionAndTheAttackIsRecorded() {
        Rig rig;
        SquadPlayer player(rig);
        player.openMenu();
        player.start("memory", "easy");
        const Action attack = player.reachAttack();
        player.tap(attack.from);
        QVERIFY(!rig.shows("coach"));
        for (const char* key : {"pause", "coach-switch", "resume"})
            rig.press(key);
        const int aim = player.model().board()->aim();
        const Odds odds =
            oddsOf(player.model().match().viewFrom(Seat::Red), attack.from, aim).value_or(Odds{});
        QCOMPARE(accessibleName(rig.item("fraction")),
                 QString("%1/%2").arg(odds.chance().numerator()).arg(odds.chance().denominator()));
        QCOMPARE(player.model().board()->cards().size(), 20);
        for (const FighterCard& card : player.model().board()->cards())
            QCOMPARE(card.pose == "flag", card.alive && card.role == "flag");
        player.tap(aim);
        const std::vector<Attempt> answers = rig.recordsOf(guestPupil)->recentAnswers();
        QVERIFY(answers.size() == 1 && answers.front().helped &&
                answers.front().skill == Skill::WeighingChances);
    }

    void aMatchResumesInADuelAndGoesOnAsItWouldHave() {
        std::vector<Record> records;
        for (const bool cut : {false, true}) {
            Rig rig({.supports = {.calm = true}});
            SquadPlayer player(rig);
            player.openMenu();
            player.start("classic", "medium");
            player.perform(player.reachAttack());
            for (int turn = 0; turn < 6; ++turn) {
                rig.advance(400);
                if (cut) {
                    rig.relaunch();
                    rig.press("game-squad");
                    QVERIFY(turn > 0 || (rig.shows("duel") && takeSounds(rig).last() != "turn-blue 0.5"));
                    rig.press("resume");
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
        Rig rig({.dataFolder = folder.path()});
        SquadPlayer player(rig);
        rig.press("game-squad");
        rig.press("resume");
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
