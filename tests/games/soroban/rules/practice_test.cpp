#include "games/soroban/rules/practice.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;

namespace {

Trouble after(const std::vector<Attempt>& attempts) {
    std::vector<Recorded> history;
    history.reserve(attempts.size());
    for (const Attempt& attempt : attempts)
        history.push_back({attempt});
    Trouble trouble(Mastery(history, 0));
    for (const Attempt& attempt : attempts)
        trouble.notice(attempt);
    return trouble;
}

// Over 300 rounds.
double shareOf(const Settings& settings, const Trouble& trouble,
               const std::function<bool(const Task&)>& counts) {
    Random random(1);
    double count = 0;
    for (int round = 0; round < 300; ++round)
        count += static_cast<double>(std::ranges::count_if(practiceTasks(settings, trouble, random), counts));
    return count / (300 * practiceLength);
}

bool addsSeven(const Task& task) {
    return task.sum.operands.front().size == 7;
}

} // namespace

class PracticeTest : public Suite {
    Q_OBJECT

private slots:
    void sumsNeedTheChosenRuleAndNoHarderOne() {
        Random random(1);
        for (int run = 0; run < 1440; ++run) {
            const auto rule = static_cast<Rule>(run % 3);
            const Settings settings{.drill = static_cast<Drill>(static_cast<int>(Drill::Direct) + (run % 3)),
                                    .signs = static_cast<Signs>(run / 3 % 3),
                                    .digits = {1 + (run / 9 % 4)}};
            const std::vector<Task> tasks = practiceTasks(settings, {}, random);
            QCOMPARE(std::ssize(tasks), practiceLength);
            QVERIFY(std::ranges::adjacent_find(tasks) == tasks.end());
            for (const Task& task : tasks) {
                QVERIFY(Task::fromId(task.id()) == task && task.sum.rodsNeeded() <= 5);
                QCOMPARE(hardestOf(movesOf(task.sum)), rule);
                const Operand operand = task.sum.operands.front();
                QCOMPARE(abacus::rodsFor(operand.size), settings.digits.value);
                QVERIFY(settings.signs == Signs::Both ||
                        operand.subtracts == (settings.signs == Signs::Subtract));
            }
        }
    }

    void numbersHaveTheChosenDigits() {
        for (const Drill drill : {Drill::Read, Drill::Set}) {
            QCOMPARE(shareOf({.drill = drill, .digits = {3}}, {},
                             [drill](const Task& task) {
                                 return abacus::rodsFor(task.sum.result()) == 3 &&
                                        task.usesBeads() == (drill == Drill::Set);
                             }),
                     1.0);
        }
    }

    void itLeansOnAComplementMissedHereOrInTheRace() {
        const Settings tens{.drill = Drill::Ten};
        const Attempt here{TopicId::AddingThroughTen, "6+7", "12", false};
        const Attempt inTheRace{TopicId::BondsOfTen, "7+?=10", "4", false};
        NUMBERYARD_NEAR(shareOf(tens, {}, addsSeven), 0.11, 0.03);
        for (const Attempt& miss : {here, inTheRace}) {
            NUMBERYARD_NEAR(shareOf(tens, after({miss}), addsSeven), 0.33, 0.04);
            // However often it was missed, there is still room for the rest.
            NUMBERYARD_NEAR(shareOf(tens, after(std::vector(30, miss)), addsSeven), 0.6, 0.06);
        }
    }

    void itLeansOnARuleThatIsMissed() {
        const auto needsFive = [](const Task& task) { return hardestOf(movesOf(task.sum)) == Rule::Five; };
        const Trouble trouble = after({{TopicId::BondsOfFive, "2+?=5", "", false},
                                       {TopicId::AddingThroughFive, "4+3", "9", false},
                                       {TopicId::AddingThroughFive, "31+44", "9", false}});
        NUMBERYARD_NEAR(shareOf({.drill = Drill::Mixed}, {}, needsFive), 0.33, 0.04);
        QVERIFY(shareOf({.drill = Drill::Mixed}, trouble, needsFive) > 0.48);
    }

    void unaidedSuccessWearsTroubleDown() {
        const Need need{false, Rule::Ten, 7};
        const Attempt miss{TopicId::AddingThroughTen, "6+7", "12", false};
        const Attempt aided{TopicId::AddingThroughTen, "6+7", "13", true, true};
        const Attempt unaided{TopicId::AddingThroughTen, "8+7", "15", true};
        QCOMPARE(after({miss, aided}).with(need), 1.0);
        QCOMPARE(after({miss, unaided, unaided}).with(need), 0.36);
        QCOMPARE(after({{TopicId::AddingInTheHead, "flash 6+7", "1", false},
                        {TopicId::BondsOfTen, "?", "", false}})
                     .with(need),
                 0.0);
    }

    void troubleWithABondFollowsTheMasteryEstimate() {
        const Need need{true, Rule::Ten, 7};
        const Attempt miss{TopicId::BondsOfTen, "7+?=10", "4", false};
        const Attempt hit{TopicId::BondsOfTen, "7+?=10", "3", true};
        QCOMPARE(after({miss}).with(need), 1.0);
        QCOMPARE(after({miss, miss, miss}).with(need), 3.0);
        NUMBERYARD_NEAR(after({miss, hit}).with(need), 0.72, 0.01);
        NUMBERYARD_NEAR(Trouble(Mastery(std::vector<Recorded>{{miss, 0}}, 45)).with(need), 0.46, 0.01);
    }

    void itLeansOnADigitThatIsMisread() {
        const Trouble trouble = after({{TopicId::ReadingPlaces, "read 28", "23", false}});
        QCOMPARE(trouble.withDigit(2), 0.0);
        QVERIFY(shareOf({}, trouble, [](const Task& task) { return task.sum.result() == 8; }) > 0.2);
    }

    void flashesHaveTheChosenCountAndDigits() {
        Random random(2);
        for (int run = 0; run < 200; ++run) {
            const Settings settings{.flashCount = {2 + (run % 14)}, .flashDigits = {1 + (run % 4)}};
            for (const Task& task : flashTasks(settings, random)) {
                QVERIFY(Task::fromId(task.id()) == task);
                QCOMPARE(std::ssize(task.sum.operands) + 1, settings.flashCount.value);
                Value last = task.sum.start;
                for (const Operand& operand : task.sum.operands) {
                    QCOMPARE(abacus::rodsFor(operand.size), settings.flashDigits.value);
                    QVERIFY(std::exchange(last, operand.size) != operand.size);
                }
            }
        }
        QVERIFY(flashInterval(decltype(Settings::flashSpeed)::most) > 1000 / 3);
    }
};

NUMBERYARD_SUITE(PracticeTest)
#include "practice_test.moc"
