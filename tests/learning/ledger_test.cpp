#include "learning/insight.h"
#include "learning/practice.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class LedgerTest : public Suite {
    Q_OBJECT

    static Totals totalled(const Attempt& attempt) {
        Totals totals;
        totals.add(attempt);
        return totals;
    }

    static void learn(Mastery& mastery, TopicId topic, Millis time) {
        for (const Question& fact : factsOf(topic)) {
            for (int count = 0; count < 4; ++count)
                mastery.notice({fact.attempt(fact.answer(), time), 100});
        }
    }

private slots:
    void helpCountsNeitherForAccuracyNorAgainstIt() {
        Totals totals;
        for (const bool right : {true, true, true, false})
            totals.add({TopicId::TimesTables, "?", "1", right, false, right ? 2000 : 5000});
        for (const bool right : {true, false, false})
            totals.add({TopicId::TimesTables, "?", "1", right, true, 9000});
        QCOMPARE(std::tuple(totals.answers, totals.right, totals.helped), std::tuple(7, 3, 1));
        QCOMPARE(totals.accuracy(), 0.75);
        QCOMPARE(totals.seconds(), 2.0);
        QCOMPARE(totals.millis, 38000);
        QCOMPARE(Totals{}.accuracy() + Totals{}.seconds(), 0.0);
    }

    void anAnswerIsHastyOnlyIfWrongAndTooQuickForItsTopic() {
        const TopicId longest =
            std::ranges::max(allStations(), {}, [](TopicId each) { return topicOf(each).slowSeconds; });
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", false, false, 900}).hasty, 1);
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", true, false, 900}).hasty, 0);
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", false, false, 3000}).hasty, 0);
        QCOMPARE(totalled({longest, "?", "1", false, false, 3000}).hasty, 1);
        // Not yet, and an answer that was never timed.
        QCOMPARE(totalled({TopicId::TimesTables, "?", "", false, false, 900}).hasty, 0);
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", false, false, 0}).hasty, 0);
    }

    void walkingAwayAddsLittle() {
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", true, false, 3600000}).seconds(), 30.0);
        QCOMPARE(totalled({TopicId::PlanningReflections, "?", "1", true, false, 3600000}).minutes(), 3.0);
        QCOMPARE(totalled({TopicId::TimesTables, "?", "1", true, false, -5}).millis, 0);
    }

    void aSchoolsMinutesDoNotOverflow() {
        Totals school;
        for (int pupil = 0; pupil < 1000; ++pupil)
            school += {.answers = 5000, .millis = 60000000};
        QCOMPARE(school.minutes(), 1e6);
    }

    void daysComeInAnyOrderAndDatesHoldBothEnds() {
        Ledger ledger;
        QVERIFY(!ledger.lastDay());
        addAnswers(ledger, 14, TopicId::TimesTables, 4, 0);
        addAnswers(ledger, 10, TopicId::TimesTables, 1, 0);
        addAnswers(ledger, 12, TopicId::Simplifying, 2, 0);
        addAnswers(ledger, 12, TopicId::TimesTables, 8, 0);
        addAnswers(ledger, 10, TopicId::TimesTables, 0, 16);
        QCOMPARE(ledger.entries.size(), 4U);
        QVERIFY(std::ranges::is_sorted(ledger.entries, {}, &Ledger::Entry::day));
        QCOMPARE(ledger.totalsOf({10, 12}).answers, 27);
        QCOMPARE(ledger.totalsOf({11, 14}, TopicId::TimesTables).answers, 12);
        QCOMPARE(ledger.factTotalsOf({12, 12}).answers, 8);
        QCOMPARE(ledger.totalsOf({14, 10}), Totals{});
        QCOMPARE(ledger.daysPlayed({}), 3);
        QCOMPARE(ledger.lastDay(), 14);
    }

    void workIsKeptByAssignmentAndDay() {
        Ledger ledger;
        const Attempt right{TopicId::TimesTables, "?", "1", true, false, 2000};
        for (const auto& [assignment, day] : {std::pair("a", 5), {"b", 5}, {"a", 5}, {"a", 9}})
            ledger.addWork(assignment, day, right);
        QCOMPARE(ledger.work.size(), 3U);
        QCOMPARE(ledger.workOn("a", {}).right, 3);
        QCOMPARE(ledger.workOn("a", {5, 8}).right, 2);
        QCOMPARE(ledger.workOn("c", {}).right, 0);
    }

    void aMarkHoldsUntilTheNext() {
        const int facts = static_cast<int>(factsOf(TopicId::BondsOfTen).size());
        Mastery slow;
        learn(slow, TopicId::BondsOfTen, 9000);
        Mastery quick;
        learn(quick, TopicId::BondsOfTen, 1500);
        Ledger ledger;
        ledger.mark(100, slow);
        ledger.mark(105, quick);
        QCOMPARE(ledger.markOn(99), Ledger::Mark{});
        QCOMPARE(ledger.markOn(104), (Ledger::Mark{100, 1, 0}));
        QCOMPARE(ledger.markOn(500), (Ledger::Mark{105, 1, facts}));
        // The calendar has been set back.
        ledger.mark(103, slow);
        QCOMPARE(ledger.markOn(500), (Ledger::Mark{105, 1, 0}));
    }

    void aFactOfSeveralTopicsCountsOnce() {
        Mastery mastery;
        QSet<QString> items;
        std::size_t listed = 0;
        for (const TopicId topic : factTopics()) {
            learn(mastery, topic, 1000);
            listed += factsOf(topic).size();
            for (const Question& fact : factsOf(topic))
                items << QString::fromStdString(fact.item());
        }
        Ledger ledger;
        ledger.mark(100, mastery);
        QVERIFY(std::cmp_less(items.size(), listed));
        QCOMPARE(ledger.markOn(100).facts, items.size());
        QCOMPARE(ledger.markOn(100).topics, std::ssize(factTopics()));
    }
};

NUMBERYARD_SUITE(LedgerTest)
#include "ledger_test.moc"
