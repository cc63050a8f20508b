#include "core/names.h"
#include "games/race/rules/simulation.h"
#include "games/race/rules/trips.h"
#include "learning/topics.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class FairnessTest : public Suite {
    Q_OBJECT

    static double wins(PaceName pace, FactSet set, SimulatedPupil pupil, int runs) {
        return simulate({{.set = set, .pace = pace}, pupil, runs, 1}).winRate();
    }

private slots:
    void randomTappingLosesAmongChoicesToo() {
        int topics = 0;
        for (const TopicId topic : allStations()) {
            if (std::ranges::all_of(itemsOf(topic),
                                    [](const Question& item) { return item.parts().choices.empty(); }))
                continue;
            ++topics;
            const std::string key(topicOf(topic).key);
            double won = 0;
            for (const double seconds : {0.2, 0.9, 1.6, 4.0})
                won += wins(PaceName::Relaxed, setOf(topic), {0, seconds, true}, 100) / 4;
            QVERIFY2(won < 0.05, qPrintable(QString("%1 in %2").arg(won).arg(key.c_str())));
            QVERIFY2(wins(PaceName::Relaxed, setOf(topic), {0.9, 4.5}, 100) > 0.45, key.c_str());
        }
        QVERIFY(topics >= 7);
    }

    void randomTappingLosesASprintAmongChoices() {
        for (const char* key : {"compare.close", "compare.unlike", "odd.even"}) {
            const Settings settings{.style = Style::Sprint,
                                    .set = setOf(fromName<TopicId>(key).value_or(TopicId{})),
                                    .pace = PaceName::Preschool};
            QVERIFY2(simulate({settings, {0, 0.2, true}, 200, 1}).winRate() < 0.05, key);
        }
    }

    void luckGainsNoSteamHoweverSlowlyItTaps() {
        for (const char* key : {"compare.close", "odd.even"}) {
            const Pace pace = Pace::named(PaceName::Preschool);
            const Settings settings{.style = Style::Sprint,
                                    .set = setOf(fromName<TopicId>(key).value_or(TopicId{}))};
            Race race(courseFor(settings, Drive::Ticks),
                      {{"", pace, difficultyPicker(itemsOf(settings)), {}, false}}, Random(1));
            while (race.lane(0).phaseTime < 7000)
                race.step();
            const Question asked = race.lane(0).question;
            const std::vector<Term>& choices = asked.parts().choices;
            double change = 0;
            for (const Term& choice : choices) {
                Race tried = race;
                tried.apply(Give{0, choice});
                change += tried.state().train.momentum - race.state().train.momentum;
            }
            QVERIFY2(!choices.empty() && change < 0.001, key);
        }
    }

    void aPerfectPupilWinsASprintHoweverLongItsQuestions() {
        for (const char* key : {"bonds.10", "count.10", "add.100", "divide.long"}) {
            const Settings settings{.style = Style::Sprint,
                                    .set = setOf(fromName<TopicId>(key).value_or(TopicId{})),
                                    .pace = PaceName::Relaxed};
            QVERIFY2(simulate({settings, {1, 4.5}, 50, 1}).winRate() > 0.7, key);
        }
    }

    void namedPaces_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < 7; ++index)
            QTest::newRow(std::string(nameOf(static_cast<PaceName>(index))).c_str()) << index;
    }

    void namedPaces() {
        const QFETCH(int, index);
        const auto pace = static_cast<PaceName>(index);
        const double typical = Pace::named(pace).typicalAnswer;
        for (const FactSet set : {setOf(TopicId::BondsOfFive), setOf(TopicId::BondsOfTen), FactSet::Mixed}) {
            NUMBERYARD_NEAR(wins(pace, set, {0.9, typical}, 500), 0.65, 0.15);
            QVERIFY(wins(pace, set, {1, 0.8 * typical}, 100) > 0.95);
            for (const double speed : {0.2, 0.35, 0.7, 1.3})
                NUMBERYARD_NEAR(wins(pace, set, {0, speed * typical, true},
                                     set == setOf(TopicId::BondsOfFive) ? 100 : 25),
                                0, 0.0499);
        }
        // The closest case, which takes many races to measure: five tiles, hammered.
        NUMBERYARD_NEAR(wins(pace, setOf(TopicId::BondsOfFive), {0, 0.05, true}, 1000), 0, 0.0499);
    }

    void onAuto_data() {
        QTest::addColumn<double>("seconds");
        for (const double seconds : {1.0, 1.5, 2.5, 4.0, 8.0, 15.0})
            QTest::addRow("%g s", seconds) << seconds;
    }

    void onAuto() {
        const QFETCH(double, seconds);
        const double weaker = wins(PaceName::Auto, setOf(TopicId::BondsOfTen), {0.7, seconds}, 2000);
        const double stronger = wins(PaceName::Auto, setOf(TopicId::BondsOfTen), {0.9, seconds}, 2000);
        NUMBERYARD_NEAR(weaker, 0.6, 0.25);
        NUMBERYARD_NEAR(stronger, 0.6, 0.25);
        QVERIFY2(stronger >= weaker, qPrintable(QStringLiteral("%1 against %2").arg(stronger).arg(weaker)));
    }

    void randomTappingLosesOnAutoToo() {
        for (const double seconds : {0.2, 0.8, 1.2, 1.6, 3.0, 6.0})
            NUMBERYARD_NEAR(wins(PaceName::Auto, setOf(TopicId::BondsOfFive), {0, seconds, true}, 300), 0,
                            0.0499);
    }

    // One counted race for each new pupil is the third on its own.
    void autoIsAlreadyFairInTheThirdRace() {
        for (const SimulatedPupil& pupil :
             {SimulatedPupil{0.7, 1}, {0.9, 1}, {0.9, 2.5}, {0.7, 15}, {0.9, 15}}) {
            int gold = 0;
            for (std::uint64_t seed = 0; seed < 200; ++seed)
                gold += simulate({{}, pupil, 1, seed}).gold;
            NUMBERYARD_NEAR(gold / 200.0, 0.6, 0.25);
        }
    }
};

NUMBERYARD_SUITE(FairnessTest)
#include "fairness_test.moc"
