#include "core/names.h"
#include "games/race/rules/sample_races.h"
#include "games/race/rules/trips.h"
#include "learning/placement.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class GuideTest : public Suite {
    Q_OBJECT

    using Kind = Trip::Kind;

    struct Child {
        Journey journey;
        Mastery mastery = Mastery().on(1);

        // Placement has passed every station of the years before that one.
        explicit Child(int year) {
            std::vector<int> frontiers;
            frontiers.reserve(mainLines.size());
            for (const Strand line : mainLines)
                frontiers.push_back(static_cast<int>(std::ranges::count_if(
                    stationsOf(line), [year](TopicId each) { return levelOf(each) < year; })));
            journey.place(frontiers);
        }

        [[nodiscard]] Guide guide() const {
            return {journey, mastery, [](TopicId /*topic*/) { return true; }};
        }
        [[nodiscard]] Trip go() const { return guide().next().value_or(Trip{}); }

        void answer(TopicId topic, bool rightly, int count = 12) {
            for (int index = 0; index < count; ++index) {
                const Question& item = itemsOf(topic)[index % itemsOf(topic).size()];
                mastery.notice({item.attempt(answerTo(item, rightly), 2000), mastery.today()});
            }
        }

        void finish(const Trip& trip, int medal = 3) { journey.finish(trip, medal, mastery.today()); }

        void win(TopicId station) {
            answer(station, true);
            for (const Kind kind : {Kind::Learn, Kind::Race, Kind::Prove})
                finish({kind, station});
        }
    };

    static TopicId first() { return allStations().front(); }

    // The race of a child who misses every question of its station, and no other.
    static race::Tally raceOfOneWhoCannotDo(TopicId station, int seed) {
        Child child(topicOf(station).year);
        for (const TopicId each : allStations()) {
            if (each != station && child.guide().knows(each))
                child.answer(each, true, 4);
        }
        child.answer(station, false);
        const auto picker = race::pickerFor(Kind::Race, child.guide().topicsOf({Kind::Race, station}), true);
        Random random(seed);
        race::QuestionQueue queue;
        race::Tally tally;
        while (tally.right < race::goalFor(station) && tally.count() < 100) {
            const Question question = queue.next(*picker, {{}, child.mastery, tally}, random);
            const bool missed = question.topic() == station;
            tally.add({question, missed ? race::Outcome::Wrong : race::Outcome::Right});
            child.mastery.notice(
                {question.attempt(answerTo(question, !missed), 2000), child.mastery.today()});
            if (missed)
                queue.bringBack(tally, random);
        }
        return tally;
    }

private slots:
    void aNewChildIsPlacedUnlessTheClassHasOnlyAFewStations() {
        const Journey journey;
        const Mastery mastery;
        const auto next = [&](const Guide::Offered& offered) {
            return Guide(journey, mastery, offered).next();
        };
        QVERIFY(next([](TopicId) { return true; }) == Trip(Kind::Placement, first()));
        QVERIFY(next([](TopicId topic) { return topic == TopicId::Doubles; }) ==
                Trip(Kind::Learn, TopicId::Doubles));
        QVERIFY(!next([](TopicId) { return false; }));
    }

    void placementKeepsToWhatTheClassIsOffered() {
        const Journey journey;
        const Mastery mastery;
        const auto older = [](TopicId topic) { return topicOf(topic).year >= 3; };
        const Guide guide(journey, mastery, older);
        const Trip trip = guide.next().value_or(Trip());
        QVERIFY(trip.kind == Kind::Placement);
        std::vector<TopicId> offered;
        for (const Share& share : guide.topicsOf(trip))
            offered.push_back(share.topic);
        Placement placement;
        while (const std::optional<TopicId> topic = placement.next(offered)) {
            QVERIFY(older(*topic));
            placement.notice(*topic, topicOf(*topic).year < 5);
        }
        const std::vector<TopicId>& line = stationsOf(Strand::Multiplying);
        const auto known = std::ranges::count_if(line, [](TopicId topic) { return topicOf(topic).year < 5; });
        QVERIFY(std::abs(placement.frontierOf(Strand::Multiplying) - known) <= 2);
    }

    void aStationIsLearntRacedAndProved() {
        Child child(0);
        QVERIFY(child.go() == Trip(Kind::Learn, first()));
        child.finish(child.go());
        QVERIFY(child.go() == Trip(Kind::Race, first()));
        child.answer(first(), false);
        child.finish(child.go(), 1);
        QVERIFY(child.go() == Trip(Kind::Race, first()));
        child.answer(first(), true, 30);
        QVERIFY(child.go() == Trip(Kind::Prove, first()));
        // A proof that is failed is followed by a race.
        child.finish(child.go(), 0);
        QVERIFY(child.go() == Trip(Kind::Race, first()));
        child.finish(child.go(), 0);
        QCOMPARE(child.journey.medals.at(first()), 1);
        child.finish(child.go());
        QVERIFY(child.journey.hasWon(first()) && child.journey.points() == 2);
        QVERIFY(child.go().kind == Kind::Learn && child.go().topic != first());
    }

    void aRunOfRightAnswersLeadsToTheProofWhateverWentBefore() {
        Child child(0);
        child.finish({Kind::Learn, first()});
        child.finish({Kind::Race, first()});
        child.answer(first(), false, 30);
        child.answer(first(), true, 5);
        QCOMPARE(child.go().kind, Kind::Race);
        child.answer(first(), true, 1);
        QVERIFY(child.mastery.chanceOf(first()) < 0.8);
        QCOMPARE(child.go().kind, Kind::Prove);
    }

    void aChildWhoIsFlyingMayProveAStationFirstAndIsTaughtItIfThatFails() {
        Child child(3);
        child.win(child.go().topic);
        QCOMPARE(child.guide().stageAt(child.guide().nextStation().value_or(first())), Kind::Learn);
        child.win(child.guide().nextStation().value_or(first()));
        const TopicId station = child.guide().nextStation().value_or(first());
        QCOMPARE(child.guide().stageAt(station), Kind::Prove);
        QCOMPARE(child.guide().stageAt(allStations().back()), Kind::Learn);

        Child taught = child;
        taught.finish({Kind::Learn, station});
        QCOMPARE(taught.guide().stageAt(station), Kind::Prove);
        taught.answer(taught.journey.won.back(), false, 6);
        QCOMPARE(taught.guide().stageAt(station), Kind::Race);

        child.finish({Kind::Prove, station}, 0);
        QVERIFY(child.go() == Trip(Kind::Learn, station));
    }

    void aFlyingChildWhoseLastStationEndedFlawlesslyMayProveTheNextWhateverTheirChance() {
        Child child(3);
        child.win(child.go().topic);
        child.win(child.guide().nextStation().value_or(first()));
        const TopicId station = child.guide().nextStation().value_or(first());
        child.answer(station, false, 6);
        QVERIFY(child.mastery.chanceOf(station) < 0.5);
        QCOMPARE(child.guide().stageAt(station), Kind::Prove);
        Child failed = child;
        failed.finish({Kind::Prove, station}, 0);
        failed.finish({Kind::Learn, station});
        QCOMPARE(failed.guide().stageAt(station), Kind::Race);
        child.answer(child.journey.won.back(), false, 1);
        QCOMPARE(child.guide().stageAt(station), Kind::Learn);
    }

    void aRaceAsksALaterStationOnlyIfItIsLearntOrWithinReach() {
        for (int year = 1; year <= 6; ++year) {
            Child child(year);
            const Trip race{Kind::Race, child.go().topic};
            const auto unmet = [&] {
                return std::ranges::count_if(child.guide().topicsOf(race), [&](const Share& share) {
                    return share.topic != race.topic && !child.guide().knows(share.topic);
                });
            };
            const Child strong = child;
            child.answer(race.topic, false, 4);
            QCOMPARE(unmet(), 0);
            const std::vector<TopicId>& line = stationsOf(strandOf(race.topic));
            child.finish({Kind::Learn, *(std::ranges::find(line, race.topic) + 1)});
            const TopicId learnt = child.journey.learnt.front();
            QCOMPARE(unmet(), topicOf(learnt).effort() <= 5 ? 1 : 0);
            child = strong;
            child.answer(race.topic, true);
            QVERIFY(unmet() > 0);
            for (const Share& share : child.guide().topicsOf(race)) {
                for (const TopicId need : needsOf(share.topic))
                    QVERIFY(need == race.topic || child.guide().knows(need));
            }
        }
    }

    void aFewRightAnswersTickNoStation() {
        for (const TopicId station : allStations()) {
            Child child(0);
            child.answer(station, true, 6);
            QVERIFY(
                std::ranges::none_of(allStations(), [&](TopicId each) { return child.guide().knows(each); }));
        }
    }

    void placementOpensGentlyAndPassesNoLineThatAChildHasNotBegun() {
        Placement placement;
        placement.notice(first(), true);
        QVERIFY(levelOf(placement.next().value_or(allStations().back())) <= levelOf(first()) + 1);
        while (const std::optional<TopicId> topic = placement.next()) {
            QVERIFY(topicOf(*topic).year <= 2);
            placement.notice(*topic, topicOf(*topic).year == 0);
        }
        QVERIFY(placement.frontierOf(Strand::Counting) >= 3);
        QCOMPARE(placement.frontierOf(Strand::Multiplying), 0);
        QCOMPARE(placement.frontierOf(Strand::Places), 0);
    }

    void followingGoWinsEveryStationAfterItsPrerequisitesAndMeetsEveryRival() {
        Child child(0);
        int challenges = 0;
        for (int trips = 0; child.guide().next() && trips < 500; ++trips) {
            const Trip trip = child.go();
            if (trip.kind == Kind::Challenge) {
                ++challenges;
                child.finish(trip);
                continue;
            }
            QVERIFY(std::ranges::all_of(needsOf(trip.topic),
                                        [&](TopicId need) { return child.guide().knows(need); }));
            child.win(trip.topic);
        }
        QCOMPARE(child.journey.won.size(), allStations().size());
        for (const Strand line : mainLines) {
            for (const Leg& leg : legsOf(line)) {
                QVERIFY(child.journey.hasBeaten(leg));
                --challenges;
            }
        }
        QCOMPARE(challenges, 0);
    }

    void aGlanceAtAnotherGameChangesNothing() {
        Child child(3);
        child.finish(child.go());
        const Trip before = child.go();
        child.answer(TopicId::BondsOfFive, true, 3);
        child.finish({Kind::Free, TopicId::BondsOfFive});
        child.mastery.notice({{TopicId::Simplifying, "2X+X", "3X", true}, 1});
        QVERIFY(child.go() == before);
    }

    void aChildWhoIsStuckGetsATurnOnAnotherLine() {
        Child child(3);
        const TopicId station = child.go().topic;
        for (int trip = 0; trip < 6; ++trip) {
            QCOMPARE(child.go().topic, station);
            child.answer(station, false, 3);
            child.finish(child.go(), 0);
        }
        QVERIFY(strandOf(child.go().topic) != strandOf(station));
    }

    void aChildWhoCatchesOnAtTheLastMomentStaysForTheProof() {
        Child child(3);
        const TopicId station = child.go().topic;
        for (int trip = 0; trip < 6; ++trip) {
            child.answer(station, trip == 5, trip == 5 ? 6 : 3);
            child.finish({trip == 0 ? Kind::Learn : Kind::Race, station}, 0);
        }
        QVERIFY(child.go() == Trip(Kind::Prove, station));
    }

    void aGoodRaceLeadsToTheProofEvenWithoutLearn() {
        Child child(0);
        child.answer(first(), true);
        child.finish({Kind::Race, first()});
        QVERIFY(child.go() == Trip(Kind::Prove, first()));
    }

    void threeWrittenMethodsRunningLeadToTheProof() {
        const TopicId station = fromName<TopicId>("divide.long").value_or(first());
        Child child(6);
        child.answer(station, false, 4);
        child.finish({Kind::Learn, station});
        child.finish({Kind::Race, station});
        child.answer(station, true, 2);
        QVERIFY(child.guide().stageAt(station) != Kind::Prove);
        child.answer(station, true, 1);
        QCOMPARE(child.guide().stageAt(station), Kind::Prove);
    }

    void aChildWhoKeepsMissingAStationIsTaughtItAgain() {
        Child child(3);
        const TopicId station = child.go().topic;
        Child halfWay = child;
        for (const Kind kind : {Kind::Learn, Kind::Race, Kind::Race, Kind::Learn, Kind::Race, Kind::Race}) {
            QVERIFY(child.go() == Trip(kind, station));
            child.answer(station, false, 3);
            child.finish(child.go(), 0);
        }
        // It also comes first after a turn on another line, unless they have caught on meanwhile.
        child.finish(child.go());
        QCOMPARE(child.guide().stageAt(station), Kind::Learn);
        child.answer(station, true, 4);
        QCOMPARE(child.guide().stageAt(station), Kind::Race);

        for (const Kind kind : {Kind::Learn, Kind::Race, Kind::Race, Kind::Race}) {
            QVERIFY(halfWay.go() == Trip(kind, station));
            halfWay.answer(station, true, 3);
            halfWay.answer(station, false, 2);
            halfWay.finish(halfWay.go(), 0);
        }
    }

    void aStationThatIsBeyondAChildDoesNotSinkItsRace() {
        for (const auto* name : {"divide.long", "multiply.long", "unlike.add", "decimal.multiply", "order"}) {
            const TopicId station = fromName<TopicId>(name).value_or(first());
            int answers = 0;
            int right = 0;
            for (int seed = 0; seed < 10; ++seed) {
                const race::Tally tally = raceOfOneWhoCannotDo(station, seed);
                QCOMPARE(tally.answers.front().fact.topic(), station);
                answers += tally.count();
                right += tally.right;
            }
            QVERIFY2(right >= 0.75 * answers, name);
        }
    }

    void aStationThatWasPassedIsGoneBackToIfItIsFailed() {
        Child child(3);
        QVERIFY(child.guide().knows(TopicId::BondsOfTen) && levelOf(child.go().topic) >= 3);
        child.answer(TopicId::BondsOfTen, false, 2);
        QVERIFY(child.guide().knows(TopicId::BondsOfTen));
        child.answer(TopicId::BondsOfTen, false, 3);
        QVERIFY(child.go() == Trip(Kind::Learn, TopicId::BondsOfTen));
    }

    void aReviewJoinsRacesWhenDueAndHasItsOwnWhenOverdue() {
        Child child(0);
        child.win(first());
        QVERIFY(child.guide().dueReviews().empty());
        const Trip race{Kind::Race, TopicId::TimesTables};
        QCOMPARE(std::ranges::count(child.guide().topicsOf(race), first(), &Share::topic), 0);

        child.mastery = child.mastery.on(4);
        QCOMPARE(child.guide().dueReviews(), std::vector{first()});
        QCOMPARE(child.go().kind, Kind::Learn);
        QCOMPARE(child.guide().topicsOf(race).at(1).topic, first());
        QCOMPARE(child.guide().topicsOf({Kind::Prove, race.topic}), std::vector<Share>{{race.topic}});

        child.mastery = child.mastery.on(7);
        QVERIFY(child.go() == Trip(Kind::Review, first()));
        // There is one a day at most.
        child.finish(child.go());
        QCOMPARE(child.go().kind, Kind::Learn);
    }

    void aTripAsksOnlyWhatTheClassIsOffered() {
        const Child child(4);
        const Guide guide(child.journey, child.mastery,
                          [](TopicId topic) { return strandOf(topic) == Strand::Fractions; });
        const std::vector<Share> shares =
            guide.topicsOf({Kind::Race, guide.nextStation().value_or(TopicId{})});
        QVERIFY(shares.size() > 1);
        for (const Share& share : shares)
            QCOMPARE(strandOf(share.topic), Strand::Fractions);
    }

    void twoJourneysJoinWithNothingLost() {
        Child here(0);
        Child there(0);
        here.win(first());
        there.win(TopicId::Doubles);
        there.finish({Kind::Race, first()}, 1);
        there.finish({Kind::Challenge, legOf(first()).stations.back()});
        here.journey.absorb(there.journey);
        QVERIFY(here.journey.hasWon(first()) && here.journey.hasWon(TopicId::Doubles));
        QCOMPARE(here.journey.medals.at(first()), 3);
        here.finish({Kind::Challenge, legOf(first()).stations.back()}, 0);
        QCOMPARE(here.journey.points(), 6);
    }
};

NUMBERYARD_SUITE(GuideTest)
#include "guide_test.moc"
