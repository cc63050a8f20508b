#include "core/names.h"
#include "core/random.h"
#include "core/ticks.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::test;

class CoreTest : public Suite {
    Q_OBJECT

private slots:
    // The first outputs of the reference implementation's demonstration.
    void randomMatchesThePublishedSequence() {
        Random random(42, 54);
        for (const std::uint32_t expected :
             {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU})
            QCOMPARE(random.next(), expected);
    }

    void derivedDrawsArePinned() {
        Random random(42, 54);
        QCOMPARE(random.between(1, 10), 1 + static_cast<int>(0xa15c02b7U % 10));
        QCOMPARE(random.uniform(), 0x7b47f409U / 4294967296.0);
    }

    void betweenIsEvenAndIncludesBothEnds() {
        Random random(7);
        std::map<int, int> counts;
        for (int draw = 0; draw < 70000; ++draw)
            ++counts[random.between(-3, 3)];
        QCOMPARE(counts.size(), 7U);
        QCOMPARE(counts.begin()->first, -3);
        for (const auto& [value, count] : counts)
            NUMBERYARD_NEAR(count, 10000, 400);
        QCOMPARE(random.between(5, 5), 5);
    }

    void weightedFollowsItsWeights() {
        Random random(3);
        const std::array weights{1.0, 0.0, 3.0, 0.0};
        std::array<int, 4> counts{};
        for (int draw = 0; draw < 40000; ++draw)
            ++counts.at(random.weighted(weights));
        QCOMPARE(counts[1] + counts[3], 0);
        NUMBERYARD_NEAR(counts[2], 30000, 400);
    }

    void forksDiffer() {
        Random random(1);
        std::set<std::uint32_t> firsts;
        for (int fork = 0; fork < 100; ++fork)
            firsts.insert(random.fork().next());
        QCOMPARE(firsts.size(), 100U);
    }

    void stepsKeepTheRemainderAndCapCatchUp() {
        StepCounter counter;
        QCOMPARE(counter.take(19), 0);
        QCOMPARE(counter.take(2), 1);
        QCOMPARE(counter.take(39), 2);
        QCOMPARE(counter.take(3600000), 10);
        QCOMPARE(counter.take(-500), 0);
    }
};

NUMBERYARD_SUITE(CoreTest)
#include "core_test.moc"
