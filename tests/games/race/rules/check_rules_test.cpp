#include "games/race/rules/tables_check.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class CheckRulesTest : public Suite {
    Q_OBJECT

    using Phase = TablesCheck::Phase;

    // Until the phase changes, or for a minute.
    static Millis waitOut(TablesCheck& check, std::vector<Attempt>* marked = nullptr) {
        Millis time = 0;
        for (const Phase phase = check.phase; check.phase == phase && time < 60000; time += stepMs) {
            if (const std::optional<Attempt> attempt = check.step(); attempt && marked)
                marked->push_back(*attempt);
        }
        return time;
    }

    static void typeAnswer(TablesCheck& check, int error = 0) {
        const auto [first, second] = check.asked.at(check.given.size());
        for (const char digit : std::to_string((first * second) + error))
            check.type(digit - '0');
    }

private slots:
    void everyPaperKeepsEveryRule() {
        // For the tables from 2 to 12.
        constexpr std::array least{0, 1, 1, 1, 2, 2, 2, 2, 0, 1, 2};
        constexpr std::array most{2, 3, 3, 3, 4, 4, 4, 4, 2, 3, 4};
        std::set<std::pair<int, int>> everAsked;
        std::set<int> openers;
        Paper last;
        for (std::uint64_t seed = 0; seed < 3000; ++seed) {
            Random random(seed);
            const Paper paper = checkPaper(random, last);
            QCOMPARE(paper.size(), 25U);
            std::set<std::pair<int, int>> facts;
            std::array<int, 11> firsts{};
            std::array<int, 11> seconds{};
            std::ptrdiff_t shared = 0;
            for (const auto& [first, second] : paper) {
                QVERIFY(std::min(first, second) >= 2 && std::max(first, second) <= 12);
                QVERIFY(facts.insert(std::minmax(first, second)).second);
                everAsked.emplace(first, second);
                ++firsts.at(first - 2);
                ++seconds.at(second - 2);
                shared += std::ranges::count(last, Product{first, second});
            }
            for (std::size_t table = 0; table < least.size(); ++table) {
                QVERIFY(firsts.at(table) >= least.at(table) && firsts.at(table) <= most.at(table));
                QVERIFY(seconds.at(table) >= least.at(table) - 1 && seconds.at(table) <= most.at(table) + 1);
            }
            NUMBERYARD_NEAR(firsts[2 - 2] + firsts[5 - 2] + firsts[10 - 2], 5, 2);
            QVERIFY(100 * shared <= 30 * std::ssize(paper));
            openers.insert(paper.front().first);
            last = paper;
        }
        QCOMPARE(everAsked.size(), 121U);
        QCOMPARE(openers.size(), 11U);
    }

    void thePracticeIsOfTheOneTimesTableAndEveryQuestionCanBeMarked() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const TablesCheck check = TablesCheck::start(Random(seed), {}, false, false);
            QVERIFY(check.isSound() && check.asked.size() == 28);
            for (int place = 0; const Product& product : check.asked) {
                QCOMPARE(product.first == 1, place++ < 3);
                QVERIFY(product.question().accepts(std::to_string(product.first * product.second)));
            }
        }
    }

    void eachQuestionHasSixSecondsWithThreeBetweenAndWhatIsInTheBoxIsMarked() {
        TablesCheck check = TablesCheck::start(Random(1), {}, false, false);
        std::vector<Attempt> marked;
        for (int place = 0; place < 28; ++place) {
            if (place == 0 || place == 3) {
                QCOMPARE(waitOut(check), 60000);
                check.enter();
            } else {
                // A key in the pause is no part of the next answer.
                check.type(1);
                check.enter();
                QCOMPARE(waitOut(check), 3000);
            }
            QCOMPARE(check.isPractice(), place < 3);
            if (place != 10)
                typeAnswer(check, place == 1 || place == 20 ? 1 : 0);
            QCOMPARE(waitOut(check, &marked), 6000);
        }
        QCOMPARE(check.phase, Phase::Done);
        QCOMPARE(marked.size(), 25U);
        QCOMPARE(std::ranges::count(marked, true, &Attempt::right), 23);
        QCOMPARE(check.score(), 23);
        QVERIFY(check.missed() == (Paper{check.asked[10], check.asked[20]}));
    }

    void enterSubmitsEarlyButNotAnEmptyBox() {
        TablesCheck check = TablesCheck::start(Random(1), {}, false, false);
        check.enter();
        check.enter();
        QVERIFY(check.phase == Phase::Asking && check.given.empty());
        for (const int digit : {1, 2, 3, 4})
            check.type(digit);
        check.erase();
        check.enter();
        QCOMPARE(check.given, std::vector<std::string>{"12"});
        QCOMPARE(waitOut(check), 3000);
    }

    void aNextKeyReplacesThePauseAndGivesNoExtraTime() {
        TablesCheck check = TablesCheck::start(Random(1), {}, true, false);
        for (int place = 0; place < 28; ++place) {
            QCOMPARE(waitOut(check), 60000);
            check.enter();
            QCOMPARE(waitOut(check), 6000);
        }
        QVERIFY(check.phase == Phase::Done && check.score() == 0);
    }

    void aPupilWithNoClocksIsWaitedFor() {
        TablesCheck check = TablesCheck::start(Random(1), {}, false, true);
        check.enter();
        typeAnswer(check);
        QCOMPARE(waitOut(check), 60000);
        check.enter();
        QCOMPARE(waitOut(check), 3000);
    }
};

NUMBERYARD_SUITE(CheckRulesTest)
#include "check_rules_test.moc"
