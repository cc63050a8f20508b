#include "learning/growth.h"
#include "learning/practice.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class FindingsTest : public Suite {
    Q_OBJECT

    using Kind = Finding::Kind;
    using Change = std::function<void(Practice&)>;
    static constexpr int today = firstSchoolDay + 100;
    static constexpr TopicId tables = TopicId::TimesTables;
    static constexpr TopicId bonds = TopicId::BondsOfTwenty;

    // Of seeded children who learn for ten weeks, and then play for two more. With no kind, any finding
    // counts.
    static double shareFound(const Change& always, const Change& lately, std::optional<Kind> kind = {}) {
        constexpr int pupils = 400;
        int found = 0;
        for (std::uint64_t seed = 0; seed < pupils; ++seed) {
            Practice child{.random = Random(seed, 1), .gain = 0.3, .newness = 0.8};
            child.ability += child.wobble(0.3);
            always(child);
            const int monday = child.playWeeks(firstSchoolDay, 10);
            lately(child);
            const int end = child.playWeeks(monday, 2);
            for (const Finding& finding : findingsIn({&child.seen, 1}, end))
                found += finding.kind == kind.value_or(finding.kind) ? 1 : 0;
        }
        return 1.0 * found / pupils;
    }

    // So many right of 20, on each of the days up to `last`.
    static void addDays(Observed& pupil, TopicId topic, const std::vector<int>& right, int last = today - 1,
                        Millis time = 3000) {
        for (int day = last - static_cast<int>(right.size()); const int each : right)
            addAnswers(pupil.ledger, ++day, topic, each, 20 - each, time);
    }

    static Observed with(TopicId topic, const std::vector<int>& right, int last = today - 1,
                         Millis time = 3000) {
        Observed pupil;
        addDays(pupil, topic, right, last, time);
        return pupil;
    }

    static std::optional<Kind> kindOf(const Observed& pupil) {
        const std::vector<Finding> found = findingsIn({&pupil, 1}, today);
        return found.empty() ? std::nullopt : std::optional(found.front().kind);
    }

    // R is right, S is the slip, and W is some other mistake.
    static Observed slipping(const Attempt& slip, std::string_view pattern, int day = today) {
        Observed pupil;
        for (const char mark : pattern) {
            Attempt attempt = slip;
            attempt.right = mark == 'R';
            if (!slip.slip.empty())
                attempt.item += std::to_string(pupil.recent.size());
            if (mark != 'S') {
                attempt.given = std::to_string(1000 + pupil.recent.size());
                attempt.slip.clear();
            }
            pupil.recent.push_back(attempt);
            pupil.ledger.add(day, attempt);
        }
        return pupil;
    }

private slots:
    void ordinarySlowAndCarelessChildrenAreLeftAlone() {
        const Change same = [](Practice&) {};
        const Change careless = [](Practice& child) {
            child.stabs = 0.15;
            child.pace = 0.5;
        };
        NUMBERYARD_NEAR(shareFound(same, same), 0, 0.01);
        NUMBERYARD_NEAR(shareFound([](Practice& child) { child.drills = true; }, same), 0, 0.01);
        NUMBERYARD_NEAR(shareFound(same, [](Practice& child) { child.pace = 2.5; }), 0, 0.01);
        NUMBERYARD_NEAR(shareFound(careless, same), 0, 0.05);
        NUMBERYARD_NEAR(shareFound(careless, same, Kind::Slipping), 0, 0.01);
    }

    void childrenInTroubleAreMostlyFound() {
        const Change same = [](Practice&) {};
        const Change wall = [](Practice& child) {
            ++child.station;
            child.daysThere = 0;
            child.gain = 0;
            child.newness = 2;
        };
        NUMBERYARD_NEAR(
            shareFound(same, [](Practice& child) { child.stabs = 0.5; }, Kind::Guessing), 1, 0.05);
        NUMBERYARD_NEAR(shareFound(same, wall, Kind::Stuck), 1, 0.25);
        NUMBERYARD_NEAR(
            shareFound(same, [](Practice& child) { child.ability -= 2; }, Kind::Slipping), 1, 0.1);
    }

    void stuckIsForDaysAndWithNoWayOut() {
        const Observed stuck = with(tables, {8, 7, 9});
        const std::vector<Finding> found = findingsIn({&stuck, 1}, today);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(
            std::tuple(found[0].kind, found[0].topic, found[0].dates, found[0].days, found[0].totals.right),
            std::tuple(Kind::Stuck, std::optional(tables), Dates{today - 3, today - 1}, 3, 24));
        QCOMPARE(kindOf(with(tables, {8, 7, 9}, today - 17)), Kind::Stuck);
        QVERIFY(!kindOf(with(tables, {8, 7, 9}, today - 60)));
        QVERIFY(!kindOf(with(tables, {4, 4})));
        QVERIFY(!kindOf(with(tables, {3, 5, 8, 15})));
        QVERIFY(!kindOf(with(TopicId::PlanningReflections, {8, 7, 9})));

        Observed movedOn = with(tables, {8, 7, 9}, today - 7);
        addDays(movedOn, bonds, {16, 17, 16, 17, 16, 17});
        QVERIFY(!kindOf(movedOn));
    }

    void aSlowClimbIsNotStuck() {
        QCOMPARE(kindOf(with(tables, {6, 6, 5, 6})), Kind::Stuck);
        QVERIFY(!kindOf(with(tables, {2, 4, 8, 9})));
        // So few answers may be bad luck, unless they are worse still.
        for (const int right : {1, 2}) {
            Observed pupil;
            for (const int day : {today - 3, today - 2, today - 1})
                addAnswers(pupil.ledger, day, tables, right, 7 - right);
            QCOMPARE(kindOf(pupil).has_value(), right == 1);
        }
    }

    void workFarAheadOfAChildIsGivenLonger() {
        const Observed young = with(bonds, {18, 18, 18}, today - 10);
        Observed ahead = young;
        addDays(ahead, tables, {5, 5, 5, 5, 5}, today - 2);
        QVERIFY(!kindOf(ahead));
        addDays(ahead, tables, {5});
        QCOMPARE(kindOf(ahead), Kind::Stuck);
        Observed atLevel = young;
        addDays(atLevel, TopicId::Halves, {5, 5, 5});
        QCOMPARE(kindOf(atLevel), Kind::Stuck);
    }

    void aDayOfLearningCountsAsADayOfTrying() {
        Observed pupil = with(tables, {4, 4});
        pupil.ledger.add(today - 3, {tables, "?", "1", true, true, 9000});
        QCOMPARE(kindOf(pupil), Kind::Stuck);
    }

    void learningWithHelpIsNeitherStuckNorAWayOut() {
        Observed learning;
        Observed stuck = with(tables, {8, 7, 9});
        for (int count = 0; count < 90; ++count) {
            learning.ledger.add(today - (count % 3), {tables, "?", "1", count % 2 == 0, true, 9000});
            stuck.ledger.add(today - (count % 3), {tables, "?", "1", true, true, 9000});
        }
        QVERIFY(!kindOf(learning));
        QCOMPARE(kindOf(stuck), Kind::Stuck);
    }

    void aFewMissesAreEnoughIfHelpMakesNoDifference() {
        for (const bool helps : {true, false}) {
            Observed pupil;
            for (const int day : {today - 5, today - 1})
                addAnswers(pupil.ledger, day, tables, 1, 3);
            for (int count = 0; count < 4; ++count)
                pupil.ledger.add(today - 3, {tables, "?", "1", helps, true, 9000});
            QCOMPARE(kindOf(pupil) == Kind::Stuck, !helps);
        }
    }

    void guessingIsQuickAndWrongAndGoingOn() {
        Observed guesser = with(tables, {6, 5}, today - 2, 700);
        QCOMPARE(kindOf(guesser), Kind::Guessing);
        addDays(guesser, tables, {17});
        QVERIFY(!kindOf(guesser));
        QVERIFY(!kindOf(with(tables, {16, 15, 16, 15}, today, 700)));
        QVERIFY(!kindOf(with(tables, {8}, today, 700)));
    }

    void slippingIsAFallInTheSameTopicsThatLasts() {
        const Observed known = with(tables, std::vector(12, 18), today - 10);
        Observed slid = known;
        addDays(slid, tables, {11, 10, 9, 10}, today - 2);
        const std::vector<Finding> found = findingsIn({&slid, 1}, today);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(std::tuple(found[0].kind, found[0].topic, found[0].dates, found[0].days),
                 std::tuple(Kind::Slipping, std::optional(tables), Dates{today - 5, today - 2}, 4));
        QCOMPARE(std::pair(found[0].before.accuracy(), found[0].totals.accuracy()), std::pair(0.9, 0.5));
        QVERIFY(isSlipping(slid.ledger, today) && !isSlipping(known.ledger, today));
        QCOMPARE(growthOf(slid.ledger, {today - 5, today}).trend, Trend::Down);
        addDays(slid, tables, {19});
        QVERIFY(!kindOf(slid));

        Observed badDay = known;
        addDays(badDay, tables, {18, 18, 0});
        QVERIFY(!kindOf(badDay));
        Observed harderWork = known;
        addDays(harderWork, bonds, {12, 12, 12, 12});
        QVERIFY(!kindOf(harderWork));
    }

    void aSlideShowsInEasierTopicsTooButNotInHarderOnes() {
        // The few answers to the old topic are not enough by themselves.
        const auto alongside = [](std::span<const TopicId> others) {
            Observed pupil = with(tables, std::vector(6, 18), today - 30);
            for (int day = today - 3; day < today; ++day) {
                addAnswers(pupil.ledger, day, tables, 2, 1);
                for (const TopicId topic : others)
                    addAnswers(pupil.ledger, day, topic, 1, 1);
            }
            return pupil;
        };
        const Observed slid = alongside(std::span(allStations()).first(4));
        const std::vector<Finding> found = findingsIn({&slid, 1}, today);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(std::tuple(found[0].kind, found[0].topic, found[0].totals.answers),
                 std::tuple(Kind::Slipping, std::optional(tables), 9));
        QVERIFY(!kindOf(alongside(std::span(allStations()).last(4))));
    }

    void absenceCountsOnlyTheDaysThatTheClassPlayed() {
        std::vector<Observed> pupils(10, with(tables, {17, 17, 17}, today - 30));
        // One plays all through the holiday.
        addDays(pupils[0], tables, std::vector(20, 17), today - 5);
        for (std::size_t place = 0; place < 8; ++place)
            addDays(pupils[place], tables, {17, 17, 17, 17}, today);
        // Today's lesson may not be over.
        QVERIFY(findingsIn(pupils, today).empty());
        pupils[9] = {};
        const std::vector<Finding> found = findingsIn(pupils, today + 1);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(std::tuple(found[0].pupil, found[0].kind, found[0].days), std::tuple(9, Kind::Absent, 7));
        QCOMPARE(std::tuple(found[1].pupil, found[1].days, found[1].dates.from), std::tuple(8, 4, today - 3));
        addDays(pupils[8], tables, {17}, today + 1);
        QCOMPARE(findingsIn(pupils, today + 1).size(), 1U);
    }

    void waitingForATurnIsNoAbsence() {
        std::vector<Observed> pupils(9);
        // A third of the class has the tablets for five days.
        for (int place = 0; Observed & pupil : pupils)
            addDays(pupil, tables, std::vector(5, 17), today - 1 - (5 * (place++ % 3)));
        QVERIFY(findingsIn(pupils, today).empty());
    }

    void eachPupilComesOnceAndTheMostPressingFirst() {
        Observed both = with(tables, {8, 7, 9});
        addDays(both, bonds, {3, 3, 3});
        const std::vector pupils{with(tables, {9, 9, 9}), both, with(tables, {17, 17, 17}),
                                 with(tables, {4, 4, 4}, today - 1, 600)};
        const std::vector<Finding> found = findingsIn(pupils, today);
        QCOMPARE(found.size(), 3U);
        QCOMPARE(std::tuple(found[0].pupil, found[1].pupil, found[2].pupil), std::tuple(3, 1, 0));
        QCOMPARE(found[1].topic, bonds);
        QVERIFY(findingsIn({}, today).empty());
    }

    void aSlipIsSharedByThoseWhoKeepMakingIt() {
        const Attempt fact{tables, "7*8=?", "54", false, false, 3000};
        const Attempt named{TopicId::SolvingWithWorking, "2x=", "x=1", false, false, 9000, "one-side"};
        Attempt elsewhere = named;
        elsewhere.topic = TopicId::Simplifying;
        const std::vector pupils{slipping(fact, "SS"),
                                 slipping(fact, "SRSS"),
                                 slipping(named, "SRSRS"),
                                 slipping(named, "SSSWR"),
                                 slipping(named, "RRSSSS"),
                                 slipping(fact, "SWW"),
                                 slipping(fact, "SSRRR"),
                                 slipping(fact, "SSS", today - 40),
                                 slipping(named, "SSSRRRRRRRRRR"),
                                 slipping(named, std::string(30, 'R') + "SSS"),
                                 slipping(elsewhere, "SSSSS")};
        const std::vector<SharedSlip> found = sharedSlipsIn(pupils, today, 5);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(std::tuple(found[0].pupils, found[0].times, found[0].example.slip),
                 std::tuple(std::vector{2, 3, 4}, 10, named.slip));
        QCOMPARE(std::tuple(found[1].pupils, found[1].times, found[1].example),
                 std::tuple(std::vector{0, 1}, 5, fact));
        QCOMPARE(sharedSlipsIn(pupils, today, 1).size(), 1U);
    }
};

NUMBERYARD_SUITE(FindingsTest)
#include "findings_test.moc"
