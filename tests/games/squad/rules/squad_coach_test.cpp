#include "games/squad/rules/arrangements.h"
#include "games/squad/rules/coach.h"
#include "games/squad/rules/hindsight.h"
#include "games/squad/rules/prediction.h"
#include "games/squad/rules/sample_matches.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;
using enum Odds::Method;

namespace {

// What Red may use about Blue, gathered from the events and not from the view that the coach reads.
class Notebook {
public:
    explicit Notebook(Rules rules)
        : m_classic(rules == Rules::Classic), m_clues(m_classic ? "???????fffffff" : "??????????") {}

    void note(const Event& event) {
        if (const Moved* moved = std::get_if<Moved>(&event);
            moved && isBlue(moved->fighter) && !isupper(m_clues[moved->fighter]))
            m_clues[moved->fighter] = 'w';
        const Duel* duel = std::get_if<Duel>(&event);
        if (!duel)
            return;
        const int blue = std::min(duel->attacker, duel->defender);
        const std::optional<Weapon> weapon =
            blue == duel->attacker ? duel->attackerWeapon : duel->defenderWeapon;
        const char letter = weapon ? "RPS"[static_cast<int>(*weapon)] : 'T';
        m_firstThrown.emplace(blue, letter);
        m_lastThrown[blue] = letter;
        m_tied[blue] = m_tied[blue] || duel->outcome == Outcome::Tie;
        if (m_classic || duel->fallen() == blue)
            m_clues[blue] = m_firstThrown[blue];
    }

    [[nodiscard]] bool isQuickToCount() const {
        return std::ranges::count_if(m_clues, isupper) >= (m_classic ? 4 : 0);
    }

    std::map<char, long> count(int target) {
        if (m_classic && m_lastThrown.contains(target))
            return {{m_lastThrown[target], 1}};
        if (m_tied[target])
            return {{'R', 1}, {'P', 1}, {'S', 1}};
        return countArrangements(m_classic ? "FTRRRRPPPPSSSS" : "RRRRPPPSSS", m_clues, target);
    }

private:
    [[nodiscard]] bool isBlue(int id) const { return id < std::ssize(m_clues); }

    bool m_classic;
    std::string m_clues;
    std::map<int, char> m_firstThrown;
    std::map<int, char> m_lastThrown;
    std::map<int, bool> m_tied;
};

bool agree(const Kinds& cases, std::map<char, long> counts) {
    const long all = counts['R'] + counts['P'] + counts['S'] + counts['T'] + counts['F'];
    const auto same = [&](int share, char letter) { return share * all == counts[letter] * cases.total(); };
    return all > 0 && cases.total() > 0 && same(cases.armed[Weapon::Rock], 'R') &&
           same(cases.armed[Weapon::Paper], 'P') && same(cases.armed[Weapon::Scissors], 'S') &&
           same(cases.traps, 'T') && same(cases.flags, 'F');
}

// Plays out every arrangement. A tie is followed by each pair of picks that settles it.
Fraction wholeDuelsWon(Weapon weapon, const std::map<char, long>& counts) {
    long won = 0;
    long all = 0;
    for (const auto& [letter, count] : counts) {
        const std::size_t held = std::string_view("RPS").find(letter);
        const bool tie = held == static_cast<std::size_t>(weapon);
        for (const Weapon mine : weapons) {
            for (const Weapon theirs : {winnerAgainst(mine), loserTo(mine)}) {
                all += count;
                const bool wins = tie ? beats(mine, theirs)
                                      : letter == 'F' || (held < 3 && beats(weapon, weapons.at(held)));
                won += wins ? count : 0;
            }
        }
    }
    return {won, all};
}

Fraction firstThrowsWith(Happening happening, Weapon weapon, const std::map<char, long>& counts) {
    long found = 0;
    long all = 0;
    for (const auto& [letter, count] : counts) {
        const std::size_t held = std::string_view("RPS").find(letter);
        const bool tie = held == static_cast<std::size_t>(weapon);
        const bool win = letter == 'F' || (held < 3 && beats(weapon, weapons.at(held)));
        all += count;
        found += std::array{win, tie, !win && !tie, win || tie}.at(static_cast<std::size_t>(happening))
                     ? count
                     : 0;
    }
    return {found, all};
}

// Just one of its options is right, and that by the count.
bool isSoundQuestion(const Prediction& asked, const std::map<char, long>& counts) {
    const Weapon weapon = asked.odds.weapon;
    const Fraction chance = asked.depth == Depth::Trees ? wholeDuelsWon(weapon, counts)
                                                        : firstThrowsWith(asked.happening, weapon, counts);
    const Fraction half(1, 2);
    if (asked.depth == Depth::Words)
        return chance == asked.chance.value() &&
               asked.right == (chance > 0) + (chance >= half) + (chance > half) + (chance == 1);
    return asked.options.size() >= 2 && std::ranges::count(asked.options, chance, &Share::value) == 1 &&
           asked.options.at(asked.right).value() == chance && asked.chance.value() == chance;
}

// Red's rock stands on square 14, below Blue's fighter 7, and nothing has been shown.
State classicOpening() {
    return squadPosition({"ftrrrrp", "pppssss", "R......", ".......", ".......", "FT....."});
}

Odds rocksOdds(const State& state) {
    return oddsOf(state.viewFrom(Seat::Red), 14, 7).value_or(Odds{});
}

} // namespace

class SquadCoachTest : public Suite {
    Q_OBJECT

private slots:
    void memoryStartsFromTheMix() {
        const State state = squadPosition({"rrrrp", "ppsss", "P....", ".....", ".....", "....."});
        const Odds odds = oddsOf(state.viewFrom(Seat::Red), 10, 5).value_or(Odds{});
        QVERIFY(odds.method == Counted && odds.mayBeAbsorbed);
        QVERIFY(odds.wins() == 4 && odds.ties() == 3 && odds.losses() == 3 && odds.cases.total() == 10);
        QCOMPARE(odds.chance().text(), "11/20");
    }

    void aDecoyThatIsKnownCanAbsorbNothing() {
        State state = squadPosition({"rrrrp", "ppsss", "P....", ".....", ".....", "....."});
        state.fighters[0].role = Role::Decoy;
        state.fighters[0].exposed = true;
        QVERIFY(
            !oddsOf(state.viewFrom(Seat::Red), 10, 5).value_or(Odds{.mayBeAbsorbed = true}).mayBeAbsorbed);
    }

    void aFighterInTheFrontRowMayBeTheTrapButNotTheFlag() {
        const Odds odds = rocksOdds(classicOpening());
        QVERIFY(odds.method == FrontRow && (odds.cases == Kinds{{{4, 4, 4}}, 1, 0}) && !odds.mayBeAbsorbed);
        QCOMPARE(odds.chance().text(), "6/13");
    }

    void aPersonsFlagIsDealtAtTheBack() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const bool two = seed % 2 == 0;
            Match match(withFlagsAtBack({Rules::Memory, two, seed}));
            match.apply(Action::ready(Side::Red));
            for (const Side side : {Side::Red, two ? Side::Blue : Side::Red}) {
                const View view = match.viewFrom(seatOf(side));
                const auto flag = std::ranges::find(view.fighters, Role::Flag, &View::Fighter::role);
                QCOMPARE(view.board.advanceOf(side, flag->square), 0);
            }
        }
    }

    void aFighterThatHasMovedIsNeitherFlagNorTrap() {
        State state = classicOpening();
        state.fighters[7].moved = true;
        QVERIFY((rocksOdds(state).cases == Kinds{{{4, 4, 4}}}));
    }

    void eachFighterThatMovesMakesTheOthersLikelierFlags() {
        State state = squadPosition({"ftrrrrp", "Rppssss", ".......", ".......", ".......", "FT....."});
        const auto atBack = [&] { return oddsOf(state.viewFrom(Seat::Red), 7, 0).value_or(Odds{}); };
        for (const int id : {4, 5, 6})
            state.fighters[id].moved = true;
        QVERIFY(atBack().method == BackRow && atBack().unmoved == 4);
        QCOMPARE(4 * atBack().cases.flags, atBack().cases.total());

        for (State::Fighter& fighter : state.fighters)
            fighter.moved = fighter.square > 1;
        QVERIFY((atBack().cases == Kinds{{}, 1, 1}));
    }

    void thereAreOddsOnlyForOnesOwnLegalAttack() {
        const State state = classicOpening();
        const View view = state.viewFrom(Seat::Red);
        QVERIFY(!oddsOf(view, 14, 15) && !oddsOf(view, 14, 8) && !oddsOf(view, 7, 14) &&
                !oddsOf(view, -1, 99));
        QVERIFY(!oddsOf(state.viewFrom(Seat::Onlooker), 14, 7) && !oddsOf(state.viewFrom(Seat::Blue), 14, 7));
    }

    void theFractionsMatchACountOfEveryArrangement() {
        std::map<Odds::Method, int> checked;
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            Match match = startedMatch({seed % 2 ? Rules::Memory : Rules::Classic, false, seed});
            Notebook notebook(match.progress().rules);
            Random random(seed);
            while (!match.progress().result) {
                const View view = match.viewFrom(Seat::Red);
                for (const Action& move : legalMoves(view)) {
                    const std::optional<Odds> odds = oddsOf(view, move.from, move.to);
                    if (!odds || !notebook.isQuickToCount())
                        continue;
                    const std::map<char, long> counts = notebook.count(view.at(move.to)->id);
                    for (const Depth depth : {Depth::Words, Depth::Fractions, Depth::Trees})
                        QVERIFY(isSoundQuestion(predictionFor(*odds, depth, Random(seed, view.moves).fork()),
                                                counts));
                    QVERIFY(agree(odds->cases, counts));
                    QVERIFY(odds->chance() == wholeDuelsWon(odds->weapon, counts));
                    QCOMPARE(odds->wins() + odds->ties() + odds->losses(), odds->cases.total());
                    ++checked[odds->method];
                }
                for (const Event& event : match.apply(nextAction(match, Level::Easy, random)))
                    notebook.note(event);
            }
        }
        for (const Odds::Method method : {Seen, Counted, BackRow, FrontRow, FreePick})
            QVERIFY2(checked[method] >= 20, qPrintable(QString::number(checked[method])));
    }

    void hindsightCountsEachDuelAsItStoodThen() {
        int defences = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Match match = startedMatch({seed % 2 ? Rules::Memory : Rules::Classic, false, seed});
            Notebook notebook(match.progress().rules);
            std::map<int, std::map<char, long>> counts;
            for (Random random(seed); !match.progress().result;) {
                const View view = match.viewFrom(Seat::Red);
                const Action action = nextAction(match, Level::Easy, random);
                if (action.kind == Action::Kind::Move && view.at(action.to) && notebook.isQuickToCount()) {
                    notebook.note(Moved{view.at(action.from)->id});
                    counts[view.moves + 1] =
                        notebook.count(std::min(view.at(action.from)->id, view.at(action.to)->id));
                }
                for (const Event& event : match.apply(action))
                    notebook.note(event);
            }
            const std::vector<Encounter> encounters = encountersIn(match.record());
            for (const Encounter& each : encounters) {
                QVERIFY(!counts.contains(each.move) ||
                        each.odds.chance() == wholeDuelsWon(each.odds.weapon, counts[each.move]));
                defences += counts.contains(each.move) && !each.attacking ? 1 : 0;
            }
            const auto attacks = std::ranges::count(encounters, true, &Encounter::attacking);
            QCOMPARE(std::ssize(choicesThatMattered(encounters)), std::min<std::ptrdiff_t>(3, attacks));
            const Tally& tally = match.progress().tally;
            QVERIFY(match.progress().rules == Rules::Classic || tally.absorbs > 0 ||
                    std::ranges::count(encounters, true, &Encounter::won) == tally.duelsWon[Side::Red]);
        }
        QVERIFY(defences > 50);
    }

    void rerunsComeToTheChance() {
        const Odds odds = rocksOdds(classicOpening());
        Random random(1);
        int won = 0;
        for (int run = 0; run < 130000; ++run)
            won += rerun(odds, random) ? 1 : 0;
        QVERIFY(std::abs(won - 60000) < 600);
        for (const Odds& each : {odds, Odds{.cases = {.flags = 1}}, Odds{.cases = {.traps = 1}}}) {
            const Expectation asked = expectationFor(each, random);
            QVERIFY(asked.guesses.front() >= 0 && asked.guesses.back() <= 100);
            QCOMPARE(asked.guesses.at(asked.right), each == odds ? 46 : 100 * each.wins());
        }
    }

    void theQuestionsDeepenAndEase() {
        Insight insight;
        for (int answers = 0; answers < 8; ++answers) {
            insight.note(Depth::Trees, false);
            insight.note(Depth::Words, true);
        }
        QCOMPARE(insight.depth, Depth::Fractions);
        for (int answers = 0; answers < 3; ++answers)
            insight.note(Depth::Fractions, false);
        QCOMPARE(insight.depth, Depth::Words);
    }
};

NUMBERYARD_SUITE(SquadCoachTest)
#include "squad_coach_test.moc"
