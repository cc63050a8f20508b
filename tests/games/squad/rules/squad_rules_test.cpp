#include "games/squad/rules/referee.h"
#include "games/squad/rules/sample_matches.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;
using enum Side;
using enum Weapon;

namespace {

// Red's rock, fighter 2 on square 17, faces fighter 1 on square 12. The flags are in the corners.
State facing(char enemy) {
    State state = squadPosition({"r....", ".....", {'.', '.', enemy, '.', '.'}, "..R..", ".....", "....P"});
    state.fighters[0].role = state.fighters[3].role = Role::Flag;
    return state;
}

constexpr Action attack = Action::move(17, 12);

Duel duelIn(const Events& events) {
    for (const Event& event : events) {
        if (const Duel* duel = std::get_if<Duel>(&event))
            return *duel;
    }
    throw std::runtime_error("there was no duel");
}

void pass(State& state, int times) {
    for (; times > 0; --times)
        referee(state, Action::pass());
}

} // namespace

class SquadRulesTest : public Suite {
    Q_OBJECT

private slots:
    void rockBluntsScissorsWhichCutPaperWhichWrapsRock() {
        QVERIFY(beats(Rock, Scissors) && beats(Scissors, Paper) && beats(Paper, Rock));
        QVERIFY(!beats(Scissors, Rock) && !beats(Paper, Scissors) && !beats(Rock, Paper) &&
                !beats(Rock, Rock));
    }

    void aTurnIsOneStepThatStaysOnTheBoardAndOffFriends() {
        State state = squadPosition({"r....", ".....", "....R", "....P", ".....", "....."});
        QVERIFY((legalMoves(state.viewFrom(Seat::Onlooker)) ==
                 std::vector{Action::move(14, 9), Action::move(14, 13), Action::move(19, 18),
                             Action::move(19, 24)}));
        for (const Action action : {Action::move(14, 15), Action::move(14, 19), Action::move(14, 8),
                                    Action::move(14, 4), Action::move(0, 1), Action::move(14, 14)})
            QVERIFY(referee(state, action).empty());
        QVERIFY((referee(state, Action::move(14, 9)) == Events{Moved{1, 14, 9}}));
        QVERIFY(state.turn == Blue && state.awaited[Blue] && !state.awaited[Red] && state.fighters[1].moved);
    }

    void aWinningAttackerTakesTheSquare() {
        State state = facing('s');
        QVERIFY((referee(state, attack) ==
                 Events{Duel{2, 1, 17, 12, Rock, Scissors, Outcome::AttackerWon, Role::Plain}}));
        QVERIFY(state.idAt(12) == 2 && state.idAt(17) == -1 && !state.fighters[1].alive);
        QVERIFY(state.tally.duelsWon[Red] == 1 && state.tally.duelsLost(Blue) == 1 && state.turn == Blue);
    }

    void aWinningDefenderStaysWhereItIs() {
        State state = facing('p');
        QCOMPARE(duelIn(referee(state, attack)).outcome, Outcome::DefenderWon);
        QVERIFY(state.idAt(12) == 1 && state.idAt(17) == -1 && state.tally.duelsWon[Blue] == 1);
    }

    void aTieIsPickedForInEitherOrderUntilItIsBroken() {
        State state = facing('r');
        const Duel tie = duelIn(referee(state, attack));
        QVERIFY(tie.outcome == Outcome::Tie && state.tie == tie && state.phase == Phase::Tie);
        QVERIFY(referee(state, Action::pass()).empty() && referee(state, Action::move(17, 16)).empty());

        QVERIFY((referee(state, Action::pick(Blue, Paper)) == Events{Acted{Acted::Kind::Picked, Blue}}));
        QVERIFY(state.hasPicked(Blue) && !state.hasPicked(Red));
        QVERIFY(referee(state, Action::pick(Blue, Rock)).empty());
        QCOMPARE(duelIn(referee(state, Action::pick(Red, Paper))).outcome, Outcome::Tie);
        QVERIFY(!state.hasPicked(Blue) && !state.hasPicked(Red));

        referee(state, Action::pick(Red, Scissors));
        QVERIFY((duelIn(referee(state, Action::pick(Blue, Paper))) ==
                 Duel{2, 1, 17, 12, Scissors, Paper, Outcome::AttackerWon, Role::Plain}));
        QVERIFY(state.fighters[2].weapon == Scissors && state.fighters[2].dealtWeapon == Rock);
        QVERIFY(state.tally.ties == 2 && state.moves == 1 && state.turn == Blue && !state.tie);
    }

    void aDecoyAbsorbsOneBlow() {
        State state = facing('s');
        state.fighters[1].role = Role::Decoy;
        const Duel duel = duelIn(referee(state, attack));
        QVERIFY(duel.outcome == Outcome::Absorbed && !duel.fallen() && !duel.fallenRole);
        QVERIFY(state.idAt(12) == 1 && state.idAt(17) == 2 && (state.tally == Tally{{}, 0, 1}));
        const View::Fighter decoy = state.viewFrom(Seat::Red).fighters[1];
        QVERIFY(decoy.exposed && decoy.role == Role::Decoy && !decoy.weapon);
        pass(state, 1);
        QVERIFY(duelIn(referee(state, attack)).fallenRole == Role::Decoy);
    }

    void aDecoyAbsorbsAfterATieButNotWhenItAttacksOrWins() {
        State state = facing('r');
        state.fighters[1].role = Role::Decoy;
        referee(state, attack);
        referee(state, Action::pick(Red, Paper));
        QCOMPARE(duelIn(referee(state, Action::pick(Blue, Rock))).outcome, Outcome::Absorbed);

        state = facing('p');
        state.fighters[1].role = state.fighters[2].role = Role::Decoy;
        QVERIFY(duelIn(referee(state, attack)).fallenRole == Role::Decoy);
        QVERIFY(!state.fighters[2].alive && !state.viewFrom(Seat::Red).fighters[1].role);
    }

    void memorysFlagFightsAndFallsOnlyByLosing() {
        for (const char enemy : {'s', 'p'}) {
            State state = facing(enemy);
            std::swap(state.fighters[0].role, state.fighters[1].role);
            std::swap(state.fighters[2].role, state.fighters[3].role);
            const Events events = referee(state, attack);
            QVERIFY(duelIn(events).fallenRole == Role::Flag);
            QVERIFY((events.back() == Event{Result{enemy == 's' ? Red : Blue, Ending::Flag}}));
            QVERIFY(state.phase == Phase::Over && referee(state, Action::pass()).empty());
        }
        State state = facing('p');
        std::swap(state.fighters[0].role, state.fighters[1].role);
        referee(state, attack);
        QVERIFY(!state.result && !state.viewFrom(Seat::Red).fighters[1].role);
    }

    void aSurvivorsWeaponIsHiddenAgainOnlyInMemory() {
        State state = facing('p');
        referee(state, attack);
        QVERIFY(!state.viewFrom(Seat::Red).fighters[1].weapon);
        const View::Fighter fallen = state.viewFrom(Seat::Onlooker).fighters[2];
        QVERIFY(fallen.weapon == Rock && fallen.role == Role::Plain);

        state = squadPosition({"f......", "p......", "R......", ".......", ".......", "FS....."});
        QVERIFY(!state.viewFrom(Seat::Red).fighters[1].weapon);
        referee(state, Action::move(14, 7));
        QVERIFY(state.viewFrom(Seat::Red).fighters[1].weapon == Paper);
    }

    void classicsTrapStopsEveryAttackerAndItsFlagFallsToAny() {
        State state = squadPosition({"ft....r", "RP.....", ".S.....", ".......", ".......", "F.T...."});
        QVERIFY(referee(state, Action::move(35, 28)).empty() && referee(state, Action::move(37, 30)).empty());
        QVERIFY((referee(state, Action::move(8, 1)) ==
                 Events{Duel{4, 1, 8, 1, Paper, {}, Outcome::Trapped, Role::Plain}}));
        QVERIFY(state.viewFrom(Seat::Red).fighters[1].role == Role::Trap);
        for (const Action action : {Action::pass(), Action::move(15, 8), Action::pass()})
            QVERIFY(!referee(state, action).empty());
        QCOMPARE(duelIn(referee(state, Action::move(8, 1))).outcome, Outcome::Trapped);
        pass(state, 1);
        QVERIFY(
            (referee(state, Action::move(7, 0)) ==
             Events{Duel{3, 0, 7, 0, Rock, {}, Outcome::FlagTaken, Role::Flag}, Result{Red, Ending::Flag}}));
    }

    void aSideThatCannotMoveLoses() {
        // Blue's rock is shut in by its own flag and trap.
        State state = squadPosition({"rf.....", "t......", "......s", "......R", ".......", "F......"});
        referee(state, Action::move(27, 20));
        QVERIFY((state.result == Result{Red, Ending::CannotMove}));

        state = squadPosition({"f......", ".......", "......p", "......R", ".......", "FT....."});
        referee(state, Action::move(27, 20));
        QVERIFY((state.result == Result{Blue, Ending::CannotMove}));
    }

    void fortyQuietMovesWithNoAttackAreADraw() {
        State state = facing('s');
        referee(state, Action::move(17, 16));
        pass(state, 38);
        QVERIFY(state.quietMovesLeft == 1 && !state.result);
        QVERIFY((referee(state, Action::pass()) ==
                 Events{Acted{Acted::Kind::Passed, Blue}, Result{{}, Ending::Quiet}}));
    }

    void theLastAttackerWinsFortyMovesAfterALossEvenItsOwn() {
        State state = facing('p');
        pass(state, 38);
        referee(state, attack);
        pass(state, 39);
        QVERIFY(!state.result);
        pass(state, 1);
        QVERIFY((state.result == Result{Red, Ending::Quiet}));
    }

    void anAbsorbedBlowIsAnAttackButAQuietMove() {
        State state = facing('s');
        state.fighters[1].role = Role::Decoy;
        state.lastAttacker = Blue;
        state.quietMovesLeft = 1;
        referee(state, attack);
        QVERIFY((state.result == Result{Red, Ending::Quiet}));
    }
};

NUMBERYARD_SUITE(SquadRulesTest)
#include "squad_rules_test.moc"
