#include "games/squad/rules/bout.h"
#include "games/squad/rules/guide.h"
#include "games/squad/rules/match.h"
#include "games/squad/words/ladder_words.h"
#include "support/resuming.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;

namespace {

using Child = std::function<Weapon(const Bout&, Random&)>;

Weapon guessing(const Bout& /*unused*/, Random& random) {
    return weapons.at(random.between(0, 2));
}

// Knows only what the chart shows.
Weapon charting(const Bout& bout, Random& random) {
    const std::optional<int> row = bout.row();
    const PerWeapon<int> marks = row ? bout.marksIn(*row) : PerWeapon<int>{};
    return bout.warmUpLeft() > 0 || marks == PerWeapon<int>{} ? guessing(bout, random) : bestAgainst(marks);
}

Bout playedBy(const Child& child, int rung, Random& random) {
    Bout bout = Bout::start(rung, random.next());
    while (!bout.winner()) {
        bout.pick(child(bout, random));
        bout.mark(bout.state().throws.back().blue);
    }
    return bout;
}

int percentWonBy(const Child& child, int rung) {
    Random random(7, static_cast<std::uint64_t>(rung));
    int won = 0;
    for (int bout = 0; bout < 1000; ++bout)
        won += playedBy(child, rung, random).winner() == Side::Red ? 1 : 0;
    return qRound(won / 10.0);
}

} // namespace

class LadderTest : public Suite {
    Q_OBJECT

private slots:
    // docs/squad.md gives these figures.
    void aChildWhoUsesTheChartWinsClearlyMore() {
        for (int rung = 0; rung < rungs; ++rung) {
            const int with = percentWonBy(charting, rung);
            const int without = percentWonBy(guessing, rung);
            qInfo().noquote() << captainName(rung) << with << without;
            QVERIFY(with >= 60 && without <= 20);
        }
    }

    void eachRivalHasAHabitOfItsOwnAndOwnsUpToIt() {
        std::set<std::pair<Cue, std::array<int, 3>>> habits;
        for (int rung = 0; rung < rungs; ++rung) {
            const Captain& captain = captainAt(rung);
            habits.emplace(captain.cue, captain.tenths.front().values);
            Random random(8, static_cast<std::uint64_t>(rung));
            std::vector<Throw> throws;
            std::array<PerWeapon<int>, 3> seen;
            while (throws.size() < 30000) {
                const std::optional<int> row = captain.rowAfter(throws);
                throws.push_back(
                    {weapons.at(random.between(0, 2)), captain.pickAfter(throws, random.fork())});
                seen.at(row.value_or(0))[throws.back().blue] += row ? 1 : 0;
            }
            for (int row = 0; row < captain.rows(); ++row) {
                const auto [rock, paper, scissors] = seen.at(row).values;
                const int most = qRound(10.0 * std::max({rock, paper, scissors}) / (rock + paper + scissors));
                QVERIFY2(habitOf(rung).contains(QString(" %1 times in 10").arg(most)),
                         qPrintable(habitOf(rung)));
            }
        }
        QCOMPARE(std::ssize(habits), rungs);
    }

    void theHabitsAreThoseThatAreTold() {
        using enum Weapon;
        const auto favourite = [](int rung, const std::vector<Throw>& throws) {
            const Captain& captain = captainAt(rung);
            const PerWeapon<int>& tenths = captain.tenths.at(captain.rowAfter(throws).value_or(0));
            return std::ranges::max(weapons, {}, [&](Weapon weapon) { return tenths[weapon]; });
        };
        QVERIFY(favourite(0, {}) == Rock && favourite(1, {}) == Paper && favourite(3, {}) == Scissors);
        QVERIFY(captainAt(2).tenths[0][Scissors] == 0 && captainAt(3).tenths[0][Rock] == 0);
        QVERIFY(favourite(8, {}) == Rock && favourite(8, {{}}) == Scissors);
        QVERIFY(favourite(9, {{Rock, Paper}}) == Scissors && favourite(9, {{Paper, Rock}}) == Paper &&
                favourite(9, {{}}) == Rock);
        for (const Weapon last : weapons) {
            const auto row = static_cast<std::size_t>(last);
            QVERIFY(favourite(4, {{Rock, last}}) == last &&
                    favourite(5, {{Rock, last}}) == winnerAgainst(last));
            QVERIFY(favourite(6, {{last, Rock}}) == last &&
                    favourite(7, {{last, Rock}}) == winnerAgainst(last));
            QVERIFY(captainAt(10).tenths.at(row)[last] == 0 && favourite(11, {{last, Rock}}) == last);
            QCOMPARE(captainAt(11).tenths.at(row)[winnerAgainst(last)], 0);
        }
    }

    void noRivalSeesThePickThatItMeets() {
        Random random(9);
        for (int rung = 0; rung < rungs; ++rung) {
            for (Bout bout = Bout::start(rung, random.next()); !bout.winner();
                 bout.mark(bout.state().throws.back().blue)) {
                std::set<Weapon> replies;
                for (const Weapon weapon : weapons) {
                    Bout tried = bout;
                    tried.pick(weapon);
                    replies.insert(tried.state().throws.back().blue);
                }
                QCOMPARE(replies.size(), 1U);
                bout.pick(guessing(bout, random));
            }
        }
    }

    void theChartHoldsOnlyWhatThePupilHasMarked() {
        Bout bout = Bout::start(0, 1);
        QVERIFY(!bout.mark(Weapon::Rock) && bout.pick(Weapon::Paper) && !bout.pick(Weapon::Paper));
        const Weapon theirs = bout.state().throws.back().blue;
        QVERIFY(bout.marksIn(0) == PerWeapon<int>{} && !bout.mark(loserTo(theirs)) && bout.mark(theirs));
        QVERIFY(bout.marksIn(0)[theirs] == 1 && bout.left(Side::Blue) == 10 &&
                !bout.attemptWith(Weapon::Paper));

        Random random(10);
        const Bout won = playedBy(charting, 6, random);
        const Bout again = won.rematch(2);
        QVERIFY(again.marksIn(0) == won.marksIn(0) && again.warmUpLeft() == 0 && again.left(Side::Red) == 6 &&
                !again.winner());
    }

    void aBoutGoesOnAsIfUncut() {
        Random random(11);
        const auto choose = [&](const Bout& /*unused*/) {
            return [weapon = weapons.at(random.between(0, 2))](Bout& bout) {
                return bout.mark(weapon) || bout.pick(weapon);
            };
        };
        for (int rung = 0; rung < rungs; ++rung)
            QVERIFY(goesOnAsIfUncut(Bout::start(rung, 3), 200, choose, [](const Bout& bout) {
                return Bout::from(savedAndLoaded(bout.state()));
            }));
        QVERIFY(!Bout::from({.unmarked = true}) && !Bout::from({.first = -1}));
    }

    void theGuidedMatchShowsAWinThenATieThenTheFlag() {
        Match match({.guided = true});
        QCOMPARE(match.viewFrom(Seat::Red).fighters.size(), 6U);
        match.apply(Action::ready(Side::Red));
        std::vector<Outcome> outcomes;
        while (!match.progress().result && match.progress().moves < 20) {
            const std::optional<Suggestion> suggestion = suggestionFor(match.observationsOf(Side::Red));
            const Action own = suggestion ? suggestion->move : Action::pick(Side::Red, Weapon::Paper);
            for (const Event& event : match.apply(
                     match.progress().awaited[Side::Blue] ? gentleAction(match.viewFrom(Seat::Blue)) : own)) {
                if (const Duel* duel = std::get_if<Duel>(&event))
                    outcomes.push_back(duel->outcome);
            }
        }
        QCOMPARE(outcomes, (std::vector{Outcome::AttackerWon, Outcome::Tie, Outcome::AttackerWon,
                                        Outcome::AttackerWon}));
        QCOMPARE(match.progress().result, (Result{Side::Red, Ending::Flag}));
    }

    void theGuideAlwaysHasALegalMove() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Match match({.guided = true});
            for (match.apply(Action::ready(Side::Red)); !match.progress().result;) {
                const std::optional<Suggestion> suggestion = suggestionFor(match.observationsOf(Side::Red));
                Action action = Action::pick(Side::Red, weapons.at(random.between(0, 2)));
                if (match.progress().awaited[Side::Blue])
                    action = gentleAction(match.viewFrom(Seat::Blue));
                else if (suggestion)
                    action = random.chance(0.5) ? suggestion->move
                                                : random.anyOf(legalMoves(match.viewFrom(Seat::Red)));
                QVERIFY(!match.apply(action).empty());
            }
        }
    }
};

NUMBERYARD_SUITE(LadderTest)
#include "ladder_test.moc"
