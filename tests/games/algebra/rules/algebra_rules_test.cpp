#include "base/snapshot.h"
#include "games/algebra/rules/deck.h"
#include "games/algebra/rules/sample_rounds.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "support/resuming.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::algebra::samples;
using namespace numberyard::test;
using Kind = Event::Kind;
using Act = Action::Kind;

class AlgebraRulesTest : public Suite {
    Q_OBJECT

private slots:
    void aSymbolUncoversItsLeftmostMatch() {
        Round round = roundOf("2x + 3 = 25");
        QCOMPARE(printed(round.wanted().text), "2x = 22");
        for (const int index : {0, 5, 6})
            QCOMPARE(take(round, U"2").front().index, index);
        QCOMPARE(countOf(take(round, U"2"), Kind::Missed), 1);
        QCOMPARE(adviceFor(round), "This line needs no more of 2. Do the move to the line above.");
        QCOMPARE(round.percent(), 33);
        const Events events = take(round, U"=X");
        QVERIFY(countOf(events, Kind::LineDone) == 1 && countOf(events, Kind::WormCame) == 1);
        QVERIFY(attemptIn(events) == (Attempt{TopicId::UndoingSums, "2X+3=25", "2X=22", false, false, 6600}));
    }

    void twoChildrenAfterOneSymbolMakeNoMiss() {
        Round round = roundOf("2x + 3 = 11");
        take(round, U"8");
        QVERIFY(take(round, U"8", 100).empty());
        take(round, U"X=2");
        QVERIFY(take(round, U"8", 100).empty());
        QCOMPARE(countOf(take(round, U"7", 100), Kind::Missed), 1);
    }

    void theTimesThatATermLeavesOutIsNoMiss() {
        Round round = roundOf("12 × x - 11 = 25");
        QCOMPARE(printed(round.wanted().text), "12x = 36");
        QCOMPARE(countOf(take(round, U"12×"), Kind::Missed), 0);
        QCOMPARE(adviceFor(round), "Good thinking! But 12 × X is written 12X, with no ×.");
        QVERIFY(attemptIn(take(round, U"X=36")).right);
        QCOMPARE(printed(round.wanted().text), "x = 3");
        QCOMPARE(countOf(take(round, U"×"), Kind::Missed), 1);
    }

    void doingWhatThePromptSaysIsNeverAMiss() {
        Round round = roundOf("7 × x + 8 = 92");
        take(round, U"-");
        QVERIFY(adviceFor(round).startsWith("Yes, that is the move."));
        for (const Problem& problem : allProblems()) {
            for (round = roundOn(problem); !round.isSolved();
                 take(round, std::u32string(1, firstMissing(round)))) {
                const Line& line = round.wanted();
                const std::size_t sign =
                    QList{Move::Add, Move::Take, Move::Multiply, Move::Divide}.indexOf(line.move);
                for (const char32_t symbol : sign < 4 ? U"+-×÷"[sign] + textOf(line.by) : U"") {
                    Round tried = round;
                    QCOMPARE(countOf(take(tried, {&symbol, 1}), Kind::Missed), 0);
                }
            }
        }
    }

    void aNumbersDigitsGoInOrder() {
        Round round = roundOf("x + 5 = 17");
        QCOMPARE(countOf(take(round, U"2"), Kind::Missed), 1);
        QCOMPARE(adviceFor(round), "Not yet. Catch a number's digits from left to right.");
        QVERIFY(!attemptIn(take(round, U"=1X2")).right && round.isSolved());
    }

    void aSaveFromAnotherSolverGoesOnFromItsLastLine() {
        const Round round = roundOf("x ÷ 5 + 20 = 24");
        State halfway = round.state();
        // It was at X + 100 = 120.
        halfway.marks.assign(13, Mark::Hidden);
        QVERIFY(Round::from(round.problem(), halfway).value_or(Round()).state().marks == round.state().marks);
        State past = round.state();
        past.lines = {"X+100=120"};
        past.opened = 1;
        past.marks = {Mark::Uncovered, Mark::Space, Mark::Hidden, Mark::Space, Mark::Hidden, Mark::Hidden};
        Round resumed = Round::from(round.problem(), past).value_or(round);
        QVERIFY(resumed.state() == past && resumed.wanted().by == Term{100});
        take(resumed, U"=20");
        QVERIFY(resumed.isSolved());
    }

    void helpShowsTheBlanksAndThenGivesCharacters() {
        Round round = roundOf("x + 3 = 7");
        QCOMPARE(countOf(round.apply({Act::Help}), Kind::Given), 0);
        QVERIFY(round.state().prompted && adviceFor(round).contains("usual slip"));
        QVERIFY(round.apply({Act::Help}).back().symbol == U'X');
        QVERIFY(attemptIn(take(round, U"4=")).helped);
        QCOMPARE(round.state().tally.stars(Mode::Reveal), 1);
    }

    void helpIsOfferedAfterThreeMissesOrTwentySeconds() {
        Round round = roundOf("x + 3 = 17");
        take(round, U"99");
        QVERIFY(!round.offersHelp());
        QCOMPARE(countOf(take(round, U"9"), Kind::Cracked), 1);
        QVERIFY(round.offersHelp() && round.state().slips.frozenFor == 0);
        QCOMPARE(countOf(take(round, U"X"), Kind::Healed), 1);
        wait(round, 19980);
        QVERIFY(!round.offersHelp());
        wait(round, 20);
        QVERIFY(round.offersHelp());
        QCOMPARE(adviceFor(round), "Stuck? Try Help.");
    }

    void threeMissesInTwoSecondsFreezeTheRainForTwo() {
        Round round = roundOf("x + 3 = 7");
        QCOMPARE(countOf(take(round, U"999", 1000), Kind::Froze), 1);
        const Rain rain = round.state().rain;
        QVERIFY(take(round, U"X", 1980).empty() && round.state().rain == rain);
        QCOMPARE(countOf(take(round, U"X", 20), Kind::Caught), 1);
    }

    void starsAreForAccuracyAndIndependence() {
        const auto stars = [](Tally tally, Mode mode = Mode::Reveal) {
            tally.time = 9000;
            return tally.stars(mode);
        };
        QCOMPARE(stars({.right = 9, .misses = 1}), 3);
        QCOMPARE(stars({.right = 4, .misses = 1}), 2);
        QCOMPARE(stars({.right = 4, .misses = 2}), 1);
        QCOMPARE(stars({.right = 4, .misses = 3}), 0);
        QCOMPARE(stars({.right = 9, .helps = 1, .caught = 9}), 2);
        QCOMPARE(stars({.right = 1, .helps = 3, .given = 2, .caught = 1}), 0);
        QCOMPARE(stars({.right = 40, .misses = 3, .freezes = 1}), 1);
        QCOMPARE(stars({.right = 1, .misses = 1}, Mode::Write), 2);
    }

    void aBotThatTapsEverythingEarnsNoStar() {
        std::uint64_t seed = 0;
        for (const Problem& problem : allProblems()) {
            for (const Millis between : {20, 300}) {
                Round round = roundOn(problem, Mode::Reveal, ++seed);
                for (std::size_t taps = 0; !round.isSolved(); ++taps) {
                    const std::vector<Drop> drops = round.state().rain.drops();
                    const Drop& drop = drops.at(taps % drops.size());
                    round.apply(
                        {Act::Catch, rainSymbols[static_cast<std::size_t>(drop.symbol.value)], drop.id});
                    wait(round, between);
                }
                QCOMPARE(round.state().tally.stars(Mode::Reveal), 0);
            }
        }
    }

    // One symbol in 15 s, and never a tap on a worm.
    void aVerySlowPupilAlwaysFinishes() {
        int thefts = 0;
        std::uint64_t seed = 0;
        for (const Problem& problem : allProblems()) {
            Round round = roundOn(problem, Mode::Reveal, ++seed, 4);
            std::set<std::pair<int, int>> stolen;
            std::map<int, int> stolenFromRow;
            for (int catches = 0; !round.isSolved(); ++catches) {
                QCOMPARE_LT(catches, 80);
                for (const Event& event : wait(round, 15000)) {
                    if (event.kind != Kind::Stolen)
                        continue;
                    ++thefts;
                    QVERIFY(stolen.insert({round.row(), event.index}).second &&
                            ++stolenFromRow[round.row()] <= 2);
                }
                for (const Worm& worm : round.state().worms.all())
                    QVERIFY(QRectF(0, 0, Pen().size.x, Pen().size.y).contains(worm.head.x, worm.head.y));
                round.apply({Act::Catch, firstMissing(round)});
            }
            QVERIFY(round.state().tally.stars(Mode::Reveal) == 3 && round.state().worms.all().size() == 4);
        }
        QCOMPARE_GT(thefts, 300);
    }

    void aWormTakesASecondToReachItsPreyAndCanBeBurst() {
        Round round = roundOf("x + 3 = 17", Mode::Reveal, 1);
        take(round, U"X");
        while (countOf(round.step(), Kind::Marked) == 0)
            QCOMPARE_LT(round.state().tally.time, 300000);
        wait(round, 980);
        QVERIFY(round.state().worms.raider()->doing == Worm::Doing::Reaching);
        wait(round, 20);
        QVERIFY(round.state().worms.raider()->doing == Worm::Doing::Dragging);

        Round saved = round;
        QCOMPARE(countOf(saved.apply({.kind = Act::Burst, .id = 1}), Kind::Burst), 1);
        QVERIFY(wait(saved, 5000).empty() && saved.state().marks.front() == Mark::Uncovered);
        QCOMPARE(countOf(wait(round, Worms::dragTime), Kind::Stolen), 1);
        QVERIFY(round.state().marks.front() == Mark::Stolen && round.percent() == 0);
    }

    void wormsCanBeTurnedOffOrTamed() {
        Round round = roundOf("2x + 3 = 17", Mode::Reveal, 4);
        round.conditions.thefts = false;
        take(round, U"2X");
        QCOMPARE(countOf(wait(round, 120000), Kind::Marked), 0);
        round.conditions.worms = false;
        QCOMPARE(countOf(take(round, U"=14"), Kind::WormCame), 0);
        QVERIFY(round.state().worms.all().empty());
    }

    void helpAloneFinishesEveryProblemInBothModesForNoStar() {
        for (const Problem& problem : allProblems()) {
            for (const Mode mode : {Mode::Reveal, Mode::Write}) {
                Round round = roundOn(problem, mode);
                wait(round, 2000);
                for (int helps = 0; !round.isSolved(); ++helps) {
                    QCOMPARE_LT(helps, 80);
                    round.apply({Act::Help});
                }
                QCOMPARE(round.state().tally.stars(mode), 0);
                // In Write it, 4 = X is an answer.
                const bool unturned = mode == Mode::Write && problem.lines.back().move == Move::Swap;
                QVERIFY(lineOf(round.state().lines.back()) == problem.lines.rbegin()[unturned ? 1 : 0].text);
            }
            for (const Line& line : problem.lines)
                QVERIFY(lineOf(notationOf(line.text)) == line.text);
        }
    }

    void theLockOpensAndTheQuasarFollows() {
        Round round = roundOf("x + 3 = 7");
        take(round, U"X=4");
        QVERIFY(round.apply({Act::Skip}).empty());
        QCOMPARE(countOf(wait(round, 1000), Kind::Unlocked), 1);
        QVERIFY(wait(round, 2980).empty());
        QCOMPARE(countOf(wait(round, 20), Kind::Collapsed), 1);
        QVERIFY(wait(round, 4980).empty());
        QCOMPARE(countOf(wait(round, 20), Kind::Ended), 1);
    }

    void aRoundThatIsCutAnywhereGoesOnAsIfItHadNotBeen() {
        const std::vector<Problem> problems = allProblems();
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Round round = roundOn(problems.at(random.next() % 150),
                                        seed % 2 == 0 ? Mode::Reveal : Mode::Write, seed, 2);
            const auto choose = [&](const Round& now) {
                const Action action = randomAction(now, random);
                return [action, time = stepMs * random.between(0, 150)](Round& each) {
                    const std::size_t events = each.apply(action).size();
                    return events + wait(each, time).size();
                };
            };
            QVERIFY(goesOnAsIfUncut(round, 40, choose, [](const Round& now) {
                return Round::from(now.problem(), savedAndLoaded(now.state()));
            }));
        }
    }

    void aStateThatDoesNotFitIsRefused() {
        const Round round = roundOf("2x + 3 = 11");
        const std::vector<std::function<void(State&)>> damages{
            [](State& state) { state.opened = 3; },
            [](State& state) { state.marks.clear(); },
            [](State& state) { state.phase = Phase::Ended; },
            [](State& state) { state.draft += '?'; },
            [](State& state) { state.lines.resize(9); },
            [](State& state) { std::ranges::replace(state.marks, Mark::Hidden, Mark::Uncovered); }};
        for (const auto& damage : damages) {
            State state = round.state();
            damage(state);
            QVERIFY(!Round::from(round.problem(), state));
        }
    }

    void theLastThreeAreNotDrawnAndUnsolvedOnesComeFirst() {
        const std::vector<std::string> equations = equationsOf(Level::Easy);
        Deck deck;
        Random random(1);
        std::vector<std::string> drawn;
        for (int turn = 0; turn < 400; ++turn) {
            drawn.push_back(deck.draw(equations, random));
            deck.noteSolved(drawn.back(), turn % 4);
            QCOMPARE(std::count(drawn.end() - std::min(turn + 1, 4), drawn.end(), drawn.back()), 1);
        }
        QCOMPARE(std::set(drawn.begin(), drawn.begin() + 50).size(), 50U);
    }

    void aSetComesInOrder() {
        Deck deck;
        std::string order;
        for (int turn = 0; turn < 5; ++turn) {
            order += deck.drawInOrder({"a", "b", "c"});
            if (turn != 1)
                deck.noteSolved(order.substr(order.size() - 1), 1);
        }
        QCOMPARE(order, "abbca");
    }
};

NUMBERYARD_SUITE(AlgebraRulesTest)
#include "algebra_rules_test.moc"
