#include "games/squad/rules/position.h"
#include "games/squad/rules/sample_matches.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;

namespace {

// Red's, having seen every weapon at the reveal.
Observations afterReveal(const State& state) {
    Observations observations{state.viewFrom(Seat::Red)};
    for (const View::Fighter& fighter : state.openView().fighters)
        observations.sightings.push_back({fighter.id, fighter.weapon.value_or(Weapon::Rock), 0});
    return observations;
}

// Out of twenty.
int timesChosen(const Action& action, Level level, const Observations& observations) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        times += choose(level, observations, Random(seed)) == action ? 1 : 0;
    return times;
}

// Every Blue fighter on the board is unknown, and the rest of its squad has fallen.
State lateGame(const std::vector<std::string>& rows) {
    State state = squadPosition(rows);
    PerWeapon<int> fallen = startingMix(state.rules);
    for (const State::Fighter& fighter : state.fighters) {
        if (fighter.side == Side::Blue && fighter.weapon)
            --fallen[*fighter.weapon];
    }
    for (const Weapon weapon : weapons)
        state.fighters.insert(state.fighters.end(), fallen[weapon],
                              {Side::Blue, 0, weapon, weapon, Role::Plain, false});
    if (state.rules == Rules::Memory)
        state.fighters.back().role = Role::Decoy;
    return state;
}

} // namespace

class SquadOpponentTest : public Suite {
    Q_OBJECT

private slots:
    void hardRemembersTheBackRowAndMediumDoesNot() {
        // Red's rock stands between two fighters from Blue's back row: paper, and scissors.
        State state = lateGame({".....", ".....", ".pRs.", ".....", ".....", "....S"});
        state.fighters[0].role = state.fighters[3].role = Role::Flag;
        const Observations seen = afterReveal(state);
        QCOMPARE(timesChosen(Action::move(12, 13), Level::Hard, seen), 20);
        std::swap(state.fighters[0].weapon, state.fighters[2].weapon);
        const Observations swapped = afterReveal(state);
        QCOMPARE(timesChosen(Action::move(12, 11), Level::Hard, swapped), 20);
        QVERIFY(choose(Level::Medium, seen, Random()) == choose(Level::Medium, swapped, Random()));
    }

    void mediumTakesAWinThatItHasJustSeenAndEasyMostlyDoes() {
        State state = lateGame({".....", ".....", ".pRs.", ".....", ".....", "....S"});
        state.fighters[0].role = state.fighters[3].role = Role::Flag;
        state.moves = 10;
        Observations seen{state.viewFrom(Seat::Red), {{0, Weapon::Paper, 9}, {2, Weapon::Scissors, 10}}};
        QCOMPARE(timesChosen(Action::move(12, 13), Level::Medium, seen), 20);
        QVERIFY(timesChosen(Action::move(12, 13), Level::Easy, seen) >= 15);
        seen.view.moves = 14;
        QVERIFY(timesChosen(Action::move(12, 11), Level::Easy, seen) >= 5);
    }

    void mediumAndHardDefendTheFlag() {
        State state = lateGame({"ft....r", "......P", ".......", ".......", "TR.....", "Fs....."});
        state.fighters.at(state.idAt(36)).moved = state.fighters.at(state.idAt(6)).moved = true;
        for (const Level level : {Level::Medium, Level::Hard})
            QCOMPARE(timesChosen(Action::move(29, 36), level, {state.viewFrom(Seat::Red)}), 20);
    }

    void hardTakesAChanceRatherThanLoseByWaiting() {
        State state = lateGame({"p....", ".....", "..r..", "..R..", ".....", "....."});
        state.fighters[0].role = state.fighters[2].role = Role::Flag;
        state.lastAttacker = Side::Blue;
        state.quietMovesLeft = 2;
        QCOMPARE(timesChosen(Action::move(17, 12), Level::Hard, afterReveal(state)), 20);
        state.lastAttacker = Side::Red;
        QCOMPARE(timesChosen(Action::move(17, 12), Level::Hard, afterReveal(state)), 0);
    }

    void theEndsOfAnAttackHaveChancesThatMakeOne() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Match match = startedMatch({seed % 2 ? Rules::Memory : Rules::Classic, false, seed});
            for (Random random(seed); !match.progress().result;
                 match.apply(nextAction(match, Level::Easy, random))) {
                const Observations seen = match.observationsOf(match.progress().turn);
                const Board& board = seen.view.board;
                for (const Action& move : legalMoves(seen.view)) {
                    if (!seen.view.at(move.to))
                        continue;
                    const Branches ends = branchesOf(Position::from(seen), squareAt(board, move.from),
                                                     squareAt(board, move.to));
                    double sum = ends.won + ends.lost;
                    for (const Branches::Branch& branch : ends.branches)
                        sum += branch.chance;
                    NUMBERYARD_NEAR(sum, 1, 1e-9);
                }
            }
        }
    }

    void everySetUpIsLegalAndSoonOver() {
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            Match match({seed % 2 ? Rules::Memory : Rules::Classic, false, seed});
            Random random(seed);
            while (match.progress().phase != Phase::Moving) {
                QVERIFY(!match.apply(nextAction(match, seed % 4 < 2 ? Level::Hard : Level::Medium, random))
                             .empty());
                QVERIFY(match.record().actions.size() < 200);
            }
            const View view = match.viewFrom(Seat::Blue);
            for (const View::Fighter& fighter : view.fighters)
                QVERIFY(fighter.role != Role::Flag || view.board.rowOf(fighter.square) == 0);
        }
    }

    void easyComesForwardAndFights() {
        for (const Rules rules : {Rules::Memory, Rules::Classic}) {
            int stalled = 0;
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                Match match = startedMatch({rules, false, seed});
                Random random(seed);
                while (!match.progress().lastAttacker && match.progress().moves < 30)
                    match.apply(match.progress().turn == Side::Red ? Action::pass()
                                                                   : nextAction(match, Level::Easy, random));
                stalled += match.progress().lastAttacker ? 0 : 1;
            }
            QVERIFY2(stalled <= 5, qPrintable(QString::number(stalled)));
        }
    }

    // Hard's games are few, so they show only that it wins more than it loses. The manual has the full
    // ladder.
    void eachLevelBeatsTheOneBelow() {
        for (const Rules rules : {Rules::Memory, Rules::Classic}) {
            QVERIFY(play({rules, Level::Easy, Level::Random, 400}).score() >= 0.5);
            QVERIFY(play({rules, Level::Medium, Level::Easy, 400}).score() >= 0.7);
            QVERIFY(play({rules, Level::Hard, Level::Medium, 10}).score() > 0.5);
            QCOMPARE(play({rules, Level::Hard, Level::Random, 4}).first, 4);
        }
    }
};

NUMBERYARD_SUITE(SquadOpponentTest)
#include "squad_opponent_test.moc"
