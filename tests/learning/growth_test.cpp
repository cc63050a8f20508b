#include "learning/growth.h"
#include "learning/practice.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class GrowthTest : public Suite {
    Q_OBJECT

    static constexpr int pupils = 300;
    static constexpr TopicId tables = TopicId::TimesTables;
    using Change = std::function<void(Practice&)>;

    static std::vector<Ledger> after(int weeks, const Change& atFirst, const Change& eachWeek = {}) {
        std::vector<Ledger> ledgers;
        for (std::uint64_t seed = 0; seed < pupils; ++seed) {
            Practice child{Random(seed, 1)};
            child.ability += child.wobble(0.4);
            atFirst(child);
            for (int week = 0; week < weeks; ++week) {
                child.playWeeks(firstSchoolDay + (7 * week), 1);
                if (eachWeek)
                    eachWeek(child);
            }
            ledgers.push_back(child.seen.ledger);
        }
        return ledgers;
    }

    static double shareWith(const std::vector<Ledger>& ledgers, Trend trend) {
        const auto has = [trend](const Ledger& ledger) { return growthOf(ledger, {}).trend == trend; };
        return static_cast<double>(std::ranges::count_if(ledgers, has)) / pupils;
    }

    static std::vector<const Ledger*> listOf(std::span<const Ledger> ledgers) {
        std::vector<const Ledger*> list;
        for (const Ledger& ledger : ledgers)
            list.push_back(&ledger);
        return list;
    }

private slots:
    void pupilsWhoDoNotChangeSeldomHaveATrend_data() {
        QTest::addColumn<int>("weeks");
        QTest::addColumn<int>("answersADay");
        QTest::addColumn<bool>("drills");
        for (const int weeks : {2, 6, 38}) {
            QTest::addRow("%d weeks of one topic", weeks) << weeks << 40 << true;
            QTest::addRow("%d weeks of stations", weeks) << weeks << 40 << false;
            QTest::addRow("%d weeks of short days", weeks) << weeks << 15 << false;
        }
    }

    void pupilsWhoDoNotChangeSeldomHaveATrend() {
        const QFETCH(int, weeks);
        QFETCH(int, answersADay);
        QFETCH(bool, drills);
        const std::vector<Ledger> ledgers = after(weeks, [&](Practice& child) {
            child.answersADay = answersADay;
            child.drills = drills;
        });
        NUMBERYARD_NEAR(shareWith(ledgers, Trend::Up) + shareWith(ledgers, Trend::Down), 0, 0.03);
        QVERIFY(weeks < 38 || shareWith(ledgers, Trend::Unknown) == 0);
        // So many that a small bias would be beyond luck.
        const Trend ofAll = growthOf(listOf(ledgers), {}).trend;
        QVERIFY(ofAll != Trend::Up && ofAll != Trend::Down);
    }

    void pupilsWhoChangeOverATermHaveOne() {
        const Change drill = [](Practice& child) { child.drills = true; };
        const std::vector<Ledger> learners = after(12, [](Practice& child) {
            child.gain = 0.3;
            child.newness = 0.8;
        });
        NUMBERYARD_NEAR(shareWith(learners, Trend::Up), 1, 0.1);
        QCOMPARE(growthOf(listOf(learners), {}).trend, Trend::Up);
        NUMBERYARD_NEAR(
            shareWith(after(12, drill, [](Practice& child) { child.ability -= 0.1; }), Trend::Down), 1, 0.2);
        NUMBERYARD_NEAR(shareWith(after(12, drill, [](Practice& child) { child.pace *= 0.96; }), Trend::Up),
                        1, 0.2);
    }

    void oneWeekOrFewAnswersSayNothing() {
        Ledger week;
        Ledger sparse;
        Ledger twoDays;
        for (int day = 0; day < 7; ++day) {
            addAnswers(week, day, tables, 20 + (10 * day), 60 - (10 * day));
            addAnswers(sparse, 7 * day, tables, day / 2, 3 - (day / 2));
        }
        addAnswers(twoDays, 0, tables, 50, 150);
        addAnswers(twoDays, 30, tables, 190, 10);
        for (const Ledger& ledger : {week, sparse, twoDays, Ledger{}})
            QCOMPARE(growthOf(ledger, {}).trend, Trend::Unknown);
        QVERIFY(growthOf(week, {}).accuracy && !growthOf(sparse, {}).accuracy);
    }

    void easierTopicsAndHelpAreNoImprovement() {
        Ledger ledger;
        for (int day = 0; day < 24; ++day) {
            const int hard = day < 12 ? 4 : 1;
            addAnswers(ledger, day, tables, 5 * hard, 5 * hard, 4000);
            addAnswers(ledger, day, TopicId::BondsOfTen, 9 * (5 - hard), 5 - hard, 1500);
            for (int count = 0; count < day; ++count)
                ledger.add(day, {tables, "?", "1", true, true, 500});
        }
        QVERIFY(ledger.totalsOf({12, 23}).accuracy() > ledger.totalsOf({0, 11}).accuracy() + 0.2);
        const Growth growth = growthOf(ledger, {});
        QCOMPARE(growth.trend, Trend::Steady);
        const Comparison accuracy = growth.accuracy.value_or(Comparison{0, 1});
        const Comparison seconds = growth.seconds.value_or(Comparison{0, 1});
        NUMBERYARD_NEAR(accuracy.now, accuracy.before, 1e-9);
        NUMBERYARD_NEAR(seconds.now, seconds.before, 1e-9);
    }

    void speedThatIsBoughtWithMistakesIsNoGain() {
        Ledger careful;
        Ledger rushing;
        for (int day = 0; day < 12; ++day) {
            const bool later = day >= 6;
            addAnswers(careful, day, tables, 32, 8, later ? 2000 : 4000);
            addAnswers(rushing, day, tables, later ? 29 : 32, later ? 11 : 8, later ? 2000 : 4000);
        }
        QCOMPARE(growthOf(careful, {}).trend, Trend::Up);
        NUMBERYARD_NEAR(growthOf(careful, {}).seconds.value_or(Comparison{}).now, 2, 1e-9);
        QCOMPARE(growthOf(rushing, {}).trend, Trend::Steady);
    }

    void aFewDoNotSpeakForTheClass() {
        std::vector<Ledger> ledgers(5);
        for (Ledger& ledger : ledgers)
            addAnswers(ledger, 0, tables, 3, 1);
        for (int day = 0; day < 12; ++day)
            addAnswers(ledgers[0], day, tables, 15 + (2 * day), 25 - (2 * day));
        QCOMPARE(growthOf(ledgers[0], {}).trend, Trend::Up);
        QCOMPARE(growthOf(listOf(ledgers), {}).trend, Trend::Unknown);
    }

    void theBaselineIsTheEveOrElseTheFirstWeek() {
        std::vector<Ledger> ledgers(3);
        for (const int day : {90, 100, 120})
            addAnswers(ledgers[0], day, tables, 20, 0);
        ledgers[0].marks = {{90, 2, 10}, {100, 3, 20}, {120, 6, 50}};
        for (const int day : {104, 110, 111, 140})
            addAnswers(ledgers[1], day, tables, 20, 0);
        ledgers[1].marks = {{104, 0, 5}, {110, 4, 30}, {111, 8, 40}, {140, 9, 90}};
        const Growth growth = growthOf(listOf(ledgers), {100, 130});
        QCOMPARE(std::pair(growth.pupils, growth.players), std::pair(3, 2));
        QCOMPARE(growth.minutesEach, 2.5);
        QCOMPARE(std::pair(growth.topics.before, growth.topics.now), std::pair(3.0, 7.0));
        QCOMPARE(std::pair(growth.facts.before, growth.facts.now), std::pair(20.0, 45.0));
    }

    void onlyWholeTimedChecksCount() {
        std::vector<Ledger> ledgers(2);
        for (Ledger& ledger : ledgers)
            addAnswers(ledger, 10, tables, 1, 0);
        ledgers[0].scores = {{1, 5, 25, 25}, {10, 12, 25, 25},       {11, 15, 25, 25}, {12, 20, 25, 25},
                             {13, 3, 4, 25}, {14, 25, 25, 25, true}, {15, 9, 10, 10}};
        ledgers[1].scores = {{10, 10, 25, 25}};
        const Growth growth = growthOf(listOf(ledgers), {5, 20});
        const Comparison check = growth.check.value_or(Comparison{});
        QCOMPARE(std::tuple(growth.checked, check.before, check.now), std::tuple(1, 12.0, 20.0));
        QCOMPARE(growth.satCheck, 2);
        QCOMPARE(growth.lastCheck, 15.0);
    }

    void weeksRunFromMondayAndKeepTheirGaps() {
        const int monday = static_cast<int>(QDate(1970, 1, 1).daysTo(QDate(2026, 9, 7)));
        QCOMPARE(monday, firstSchoolDay);
        QCOMPARE(std::tuple(mondayOf(monday), mondayOf(monday + 6), mondayOf(0), mondayOf(-4)),
                 std::tuple(monday, monday, -3, -10));
        std::vector<Ledger> ledgers(3);
        addAnswers(ledgers[0], monday, tables, 9, 0);
        addAnswers(ledgers[0], monday + 3, tables, 3, 1);
        addAnswers(ledgers[1], monday + 14, TopicId::Simplifying, 2, 0);
        ledgers[0].marks = {{monday + 3, 2, 10}};
        ledgers[1].marks = {{monday + 14, 4, 0}};
        const std::vector<Week> weeks = weeksOf(listOf(ledgers), {monday + 1, monday + 22});
        QCOMPARE(weeks.size(), 4U);
        QCOMPARE(weeks[0].dates, (Dates{monday + 1, monday + 6}));
        QCOMPARE(weeks[3].dates, (Dates{monday + 21, monday + 22}));
        QCOMPARE(std::tuple(weeks[0].players, weeks[0].totals.answers, weeks[0].facts),
                 std::tuple(1, 4, 5.0));
        QCOMPARE(std::tuple(weeks[1].players, weeks[1].topics), std::tuple(0, 1.0));
        QCOMPARE(std::tuple(weeks[2].totals.answers, weeks[2].factTotals.answers, weeks[2].topics),
                 std::tuple(2, 0, 3.0));
        QCOMPARE(weeksOf(listOf(ledgers), {}).size(), 3U);
        QVERIFY(weeksOf(listOf(ledgers), {0, 100}).empty());
    }
};

NUMBERYARD_SUITE(GrowthTest)
#include "growth_test.moc"
