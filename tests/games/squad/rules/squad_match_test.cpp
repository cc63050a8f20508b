#include "base/snapshot.h"
#include "games/squad/rules/sample_matches.h"
#include "support/resuming.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;
using enum Side;

namespace {

// A letter for each fighter's weapon, and after it any role's capital.
QString squadOf(const Match& match, Side side) {
    QString text;
    for (const View::Fighter& fighter : match.viewFrom(seatOf(side)).fighters) {
        const Role role = fighter.role.value_or(Role::Plain);
        if (fighter.side == side && fighter.weapon)
            text += QChar(nameOf(*fighter.weapon).front());
        if (fighter.side == side && role != Role::Plain)
            text += QChar(nameOf(role).front()).toUpper();
    }
    return text;
}

QString sorted(QString text) {
    std::ranges::sort(text);
    return text;
}

int count(const View& view, auto&& matches) {
    return static_cast<int>(std::ranges::count_if(view.fighters, matches));
}

Action anyAction(Random& random) {
    return {static_cast<Action::Kind>(random.between(0, 7)), sides[random.between(0, 1)],
            random.between(-8, 50), random.between(-8, 50), weapons[random.between(0, 2)]};
}

QString faultInFighters(const View& before, const View& after, int fallen) {
    std::uint64_t taken = 0;
    int steps = 0;
    for (const View::Fighter& now : after.fighters) {
        const View::Fighter& was = before.fighters[now.id];
        const int distance = after.board.distance(was.square, now.square);
        steps += distance;
        if (now.alive != (was.alive && now.id != fallen))
            return "a fighter fell or rose with no duel";
        if (now.square < 0 || now.square >= after.board.squares() || (now.alive && (taken >> now.square & 1)))
            return "a fighter has no square of its own";
        taken |= now.alive ? std::uint64_t{1} << now.square : 0;
        if (distance > 0 && (!now.weapon || !now.moved || now.side != before.turn))
            return "the wrong fighter moved";
        if (now.role != was.role || now.dealtWeapon != was.dealtWeapon ||
            (now.weapon != was.weapon && before.phase != Phase::Tie))
            return "a fighter changed";
    }
    return steps > 1 ? "there was more than one step" : "";
}

// Empty if one frame can follow the other.
QString faultBetween(const View& before, const Frame& frame) {
    const View& after = frame.view;
    const Duel* duel = std::get_if<Duel>(&frame.events.front());
    const int fallen = duel ? duel->fallen().value_or(-1) : -1;
    const bool tied = after.phase == Phase::Tie;
    const int quiet = fallen >= 0 ? quietLimit : before.quietMovesLeft - (tied ? 0 : 1);
    if (after.quietMovesLeft != quiet || (!after.result && (after.turn == before.turn) != tied))
        return "the turn was miscounted";
    if (!after.result && (quiet == 0 || movesOf(after, Red).empty() || movesOf(after, Blue).empty()))
        return "the match should have ended";
    return faultInFighters(before, after, fallen);
}

bool isEarned(const Result& result, const View& end) {
    const int fallenFlags =
        count(end, [](const auto& each) { return each.role == Role::Flag && !each.alive; });
    if (result.ending == Ending::Quiet || !result.winner)
        return end.quietMovesLeft == 0 && result.winner == end.lastAttacker && fallenFlags == 0;
    const Side loser = enemyOf(*result.winner);
    if (result.ending == Ending::CannotMove)
        return movesOf(end, loser).empty() && fallenFlags == 0;
    return count(end, [&](const auto& each) {
               return each.role == Role::Flag && each.alive == (each.side != loser);
           }) == 2;
}

} // namespace

class SquadMatchTest : public Suite {
    Q_OBJECT

private slots:
    // Saved matches are replayed from their seeds.
    void aSeedAlwaysDealsTheSame() {
        const Match memory = startedMatch({Rules::Memory, false, 1});
        Match classic({Rules::Classic, false, 1});
        QStringList deals{squadOf(memory, Red), squadOf(memory, Blue), squadOf(classic, Red),
                          squadOf(classic, Blue)};
        classic.apply(Action::reshuffle(Red));
        deals << squadOf(classic, Red);
        QCOMPARE(deals.join(' '), "ppDrsrssrFrp prrFprssspDr sTpssrppsrrrpF sssTprFprpsrrp rTspprppsrrssF");
    }

    void eachSquadHasItsMixOnItsHomeRows() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Match memory = startedMatch({Rules::Memory, seed % 2 == 0, seed});
            const Match classic({Rules::Classic, false, seed});
            for (const Side side : sides) {
                QCOMPARE(sorted(squadOf(memory, side)), "DFppprrrrsss");
                QCOMPARE(sorted(squadOf(classic, side)), "FTpppprrrrssss");
            }
            QVERIFY(squadOf(classic, Red).indexOf('F') >= 7 && squadOf(classic, Blue).indexOf('F') < 7);
            for (const View::Fighter& fighter : classic.viewFrom(Seat::Red).fighters)
                QCOMPARE(fighter.square, fighter.side == Blue ? fighter.id : fighter.id + 14);
            for (const View::Fighter& fighter : memory.viewFrom(Seat::Red).fighters)
                QCOMPARE(fighter.square, fighter.side == Blue ? fighter.id : fighter.id + 10);
        }
    }

    void memoryShowsWeaponsAndThenLetsRolesBeChosen() {
        Match match({Rules::Memory, false, 3});
        const QString weaponsShown = squadOf(match, Red);
        QCOMPARE(count(match.viewFrom(Seat::Red), [](const auto& each) { return each.weapon && !each.role; }),
                 20);
        QVERIFY(match.apply(Action::placeFlag(Red, 20)).empty() && match.apply(Action::ready(Blue)).empty());
        match.apply(Action::ready(Red));
        QCOMPARE(count(match.viewFrom(Seat::Red), [](const auto& each) { return each.weapon || each.role; }),
                 10);

        for (const Action action :
             {Action::reshuffle(Red), Action::placeTrap(Red, 20), Action::placeFlag(Red, 0),
              Action::placeDecoy(Red, 19), Action::move(20, 15), Action::pass()})
            QVERIFY(match.apply(action).empty());
        for (const Action action :
             {Action::placeFlag(Red, 20), Action::placeDecoy(Red, 29), Action::placeFlag(Red, 29)})
            QVERIFY((match.apply(action) == Events{Acted{Acted::Kind::Arranged, Red}}));
        QCOMPARE(squadOf(match, Red), weaponsShown.left(1) + 'D' + weaponsShown.mid(1) + 'F');

        match.apply(Action::ready(Red));
        QVERIFY(match.apply(Action::placeFlag(Red, 21)).empty() && match.progress().phase == Phase::SetUp);
        match.apply(Action::ready(Blue));
        QVERIFY(match.progress().phase == Phase::Moving && match.progress().turn == Red);
    }

    void twoPlayersPlayMemoryAndChooseNoRoles() {
        Match match({Rules::Classic, true, 3});
        match.apply(Action::ready(Red));
        QVERIFY(match.progress().rules == Rules::Memory && match.progress().phase == Phase::Moving);
        QCOMPARE(
            count(match.viewFrom(Seat::Onlooker), [](const auto& each) { return each.weapon || each.role; }),
            0);
    }

    void classicKeepsItsFlagAndTrapThroughAReshuffle() {
        Match match({Rules::Classic, false, 3});
        QVERIFY(match.apply(Action::placeDecoy(Red, 28)).empty() &&
                match.apply(Action::placeTrap(Red, 42)).empty());
        match.apply(Action::placeFlag(Red, 28));
        match.apply(Action::placeTrap(Red, 41));
        const QString placed = squadOf(match, Red);
        match.apply(Action::reshuffle(Red));
        const QString shuffled = squadOf(match, Red);
        QVERIFY(placed.startsWith('F') && placed.endsWith('T') && shuffled != placed);
        QVERIFY(shuffled.startsWith('F') && shuffled.endsWith('T') && sorted(shuffled) == sorted(placed));
    }

    void thousandsOfGamesEndWithEveryInvariantHolding() {
        std::set<Ending> endings;
        std::set<Outcome> outcomes;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            Match match({seed % 2 ? Rules::Memory : Rules::Classic, seed % 10 == 1, seed});
            Random random(seed);
            // Easy reaches the endings that random moves seldom do.
            const Result result =
                playOut(match, {{Level::Random, seed % 4 < 2 ? Level::Random : Level::Easy}}, random);
            const std::vector<Frame> frames = match.replay();
            for (std::size_t index = 1; index < frames.size(); ++index) {
                QCOMPARE(faultBetween(frames[index - 1].view, frames[index]), QString());
                if (const Duel* duel = std::get_if<Duel>(&frames[index].events.front()))
                    outcomes.insert(duel->outcome);
            }
            const View end = match.viewFrom(Seat::Onlooker);
            QVERIFY(end == frames.back().view && frames.back().events.back() == Event(result));
            QVERIFY(isEarned(result, end) && end.tally.absorbs <= 2);
            for (const Side side : sides)
                QCOMPARE(end.tally.duelsLost(side),
                         count(end, [side](const auto& each) { return each.side == side && !each.alive; }));
            endings.insert(result.ending);
        }
        QVERIFY(endings.size() == 3 && outcomes.size() == 6);
    }

    void anIllegalActionChangesNothing() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Match match({seed % 2 ? Rules::Memory : Rules::Classic, seed % 10 == 1, seed});
            Random random(seed);
            while (!match.progress().result) {
                const Action action = anyAction(random);
                const Match before = match;
                const Events events = match.apply(action);
                QCOMPARE(events.empty(), match == before);
                if (!match.progress().result)
                    QVERIFY(!match.apply(nextAction(match, Level::Easy, random)).empty());
            }
            QVERIFY(match.apply(anyAction(random)).empty());
        }
    }

    void aMatchCutAnywhereGoesOnAsIfUncut() {
        Random random(3);
        const auto choose = [&](const Match& now) {
            const Action action =
                now.progress().result ? anyAction(random) : nextAction(now, Level::Easy, random);
            return [action](Match& each) { return each.apply(action).size(); };
        };
        const auto reload = [](const Match& now) { return Match::from(savedAndLoaded(now.record())); };
        for (std::uint64_t seed = 0; seed < 6; ++seed)
            QVERIFY(goesOnAsIfUncut(Match({seed % 2 ? Rules::Memory : Rules::Classic, seed == 1, seed}), 120,
                                    choose, reload));
    }

    void aRecordReplaysToEveryStageOfItsMatch() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Match match({seed % 2 ? Rules::Memory : Rules::Classic, seed % 10 == 1, ~seed});
            Random random(seed);
            match.apply(Action::reshuffle(Red));
            std::vector<Match> stages{Match(match.record().setup)};
            if (match != stages.back())
                stages.push_back(match);
            while (!match.progress().result) {
                QVERIFY(match.replay().empty());
                match.apply(nextAction(match, seed % 4 < 2 ? Level::Easy : Level::Medium, random));
                stages.push_back(match);
            }
            const Record& record = match.record();
            const std::size_t cut = random.between(0, static_cast<int>(record.actions.size()));
            QVERIFY(Match::from(record, cut) == stages[cut] && Match::from(record) == match);

            const Record saved =
                snapshot::load<Record>(snapshot::save(stages[cut].record())).value_or(Record{});
            Match resumed = Match::from(saved).value_or(Match());
            for (std::size_t index = cut; index < record.actions.size(); ++index)
                resumed.apply(record.actions[index]);
            QVERIFY(resumed == match);
        }
    }

    void aRecordWithAnIllegalActionIsRefused() {
        Record record = startedMatch({}).record();
        record.actions.push_back(Action::move(-1000000000, 1000000000));
        QVERIFY(!Match::from(record) && !Match::from(record, 1));
    }

    void theReplayHasAFrameForEachPass() {
        Match match = startedMatch({});
        while (!match.progress().result)
            match.apply(Action::pass());
        const std::vector<Frame> frames = match.replay();
        QCOMPARE(frames.size(), 41U);
        QVERIFY(frames.front().events.empty() && frames.front().view.phase == Phase::Moving);
        QCOMPARE(count(frames.front().view, [](const auto& each) { return each.weapon && each.role; }), 20);
    }
};

NUMBERYARD_SUITE(SquadMatchTest)
#include "squad_match_test.moc"
