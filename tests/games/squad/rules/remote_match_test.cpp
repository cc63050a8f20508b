#include "games/squad/rules/opponent.h"
#include "games/squad/rules/remote_match.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using enum Side;

class RemoteMatchTest : public test::Suite {
    Q_OBJECT

    // From nothing but what that device is told.
    static Action chosenFrom(const View& view, Random& random) {
        if (view.phase == Phase::Tie)
            return Action::pick(Red, weapons.at(random.between(0, 2)));
        if (view.phase == Phase::Moving) {
            const std::vector<Action> moves = legalMoves(view);
            const Action one = moves.at(random.between(0, static_cast<int>(moves.size()) - 1));
            const Action other = moves.at(random.between(0, static_cast<int>(moves.size()) - 1));
            return one.to - one.from < other.to - other.from ? one : other;
        }
        return view.phase == Phase::SetUp && random.chance(0.5)
                   ? Action::placeFlag(Red, view.board.squares() - random.between(1, view.board.columns))
                   : Action::ready(Red);
    }

    static bool keepsSecrets(const View& view) {
        return view.phase == Phase::Over ||
               std::ranges::all_of(view.fighters, [&](const View::Fighter& each) {
                   const bool weaponsOpen = view.phase == Phase::Reveal || view.rules == Rules::Classic;
                   return each.side == Red || !each.alive || each.exposed ||
                          (each.role.value_or(Role::Plain) == Role::Plain && (weaponsOpen || !each.weapon));
               });
    }

private slots:
    void eachPlaysAsRedFromTheBottomAndSeesNoSecretOfTheOther() {
        Random random(3);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            RemoteMatch match(seed % 2 == 0 ? Rules::Memory : Rules::Classic, seed);
            for (const Side side : sides) {
                const View view = match.sightOf(side).view;
                for (const View::Fighter& fighter : view.fighters)
                    QVERIFY(view.board.isHome(fighter.side, fighter.square));
            }
            while (!match.match().progress().result) {
                const Side side =
                    match.awaits(Red) && (!match.awaits(Blue) || random.chance(0.5)) ? Red : Blue;
                const View view = match.sightOf(side).view;
                QVERIFY(keepsSecrets(view) && view.awaited[Red]);
                const Action action = chosenFrom(view, random);
                if (!match.awaits(enemyOf(side)))
                    QVERIFY(!match.act(enemyOf(side), action));
                QVERIFY(match.act(side, action));
            }
            const auto winner = match.match().progress().result.value_or(Result{}).winner;
            for (const Side side : sides)
                QCOMPARE(match.sightOf(side).view.result.value_or(Result{}).winner == Red, winner == side);
        }
    }

    void theRevealLastsUntilBothAreReadyAndNobodyCanPass() {
        RemoteMatch match(Rules::Memory, 1);
        QVERIFY(match.act(Red, Action::ready(Red)));
        // Whichever side it names.
        QVERIFY(!match.act(Red, Action::ready(Blue)));
        QCOMPARE(match.sightOf(Blue).view.phase, Phase::Reveal);
        for (const Side side : {Blue, Red, Blue})
            QVERIFY(match.act(side, Action::ready(Red)));
        QCOMPARE(match.match().progress().phase, Phase::Moving);
        QVERIFY(!match.act(Red, Action::pass()));
    }
};

NUMBERYARD_SUITE(RemoteMatchTest)
#include "remote_match_test.moc"
