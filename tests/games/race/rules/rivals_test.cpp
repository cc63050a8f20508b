#include "games/race/rules/sample_races.h"
#include "games/race/rules/simulation.h"
#include "games/race/words/rival_lines.h"
#include "support/files.h"
#include "support/suite.h"

#include <QFile>

#include <set>

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class RivalsTest : public Suite {
    Q_OBJECT

    static constexpr Form steady{10, 7, 30000};

    static Millis stepUntil(Chatter& chatter, bool speaking) {
        Events events;
        Millis waited = 0;
        for (; chatter.speech().has_value() != speaking && waited < 60000; waited += stepMs)
            chatter.step(events);
        return waited;
    }

    struct Heard {
        std::set<Situation> situations;
        bool lappedARival = false;
    };

    static void listen(Heard& heard, PaceName pace, double accuracy, double slowness) {
        Race race = newRace({.course = {.style = Style::Survival}, .pace = pace});
        Random random(2);
        playOut(race, {accuracy, slowness * Pace::named(pace).typicalAnswer},
                possibleAnswers(itemsOf(setOf(TopicId::BondsOfTen))), random,
                [&](const Race& now, const Event& event) {
                    if (const auto line = now.state().chatter.speech();
                        line && event.kind == Event::Kind::Spoke)
                        heard.situations.insert(line->situation);
                    heard.lappedARival |= now.lane(0).tally.right - now.state().rivals[1].progress >= 50;
                });
        QVERIFY2(race.lane(0).tally.count() < 1000, "a rival should have ended the race");
    }

private slots:
    void theyStrideEvery200MsWithinTheirRange() {
        Race race = startedRace({.questionClock = false});
        std::array<std::vector<double>, rivalCount> strides;
        for (int stride = 0; stride < 300; ++stride) {
            const auto before = race.state().rivals;
            run(race, 180);
            QVERIFY(race.state().rivals == before);
            race.step();
            for (size_t rival = 0; rival < rivalCount; ++rival)
                strides.at(rival).push_back(race.state().rivals.at(rival).progress -
                                            before.at(rival).progress);
        }
        for (const auto& [rival, base] : {std::pair{0U, 0.25}, {1U, 0.15}}) {
            const auto [least, most] = std::ranges::minmax(strides.at(rival));
            NUMBERYARD_NEAR(least / (base * 0.2), 0.61, 0.01);
            NUMBERYARD_NEAR(most / (base * 0.2), 1.39, 0.01);
        }
    }

    void theAdaptiveFactor_data() {
        QTest::addColumn<QByteArray>("answers");
        QTest::addColumn<int>("time");
        QTest::addColumn<double>("factor");
        const auto row = [](const char* answers, int time, double factor) {
            QTest::addRow("%s at %d ms", answers, time) << QByteArray(answers) << time << factor;
        };
        row("RRRRRRRRRRR", 1000, 1);
        row("WWRRRRRRRRRW", 3000, 1.6);
        row("RRRRRRRRRRWW", 3000, 1.3);
        row("RRRRRRRRRWWW", 3000, 1);
        row("RRRRRRRRWWWW", 3000, 0.75);
        row("RRRRRRRWWWWW", 3000, 0.75);
        row("RRRRRRWWWWWW", 3000, 0.5);
        row("RRRRRRRRRWWW", 1499, 1.2);
        row("RRRRRRRRRWWW", 1500, 1.1);
        row("RRRRRRRRRWWW", 2499, 1.1);
        row("RRRRRRRRRWWW", 2500, 1);
        row("RRRRRRRRRWWW", 4000, 1);
        row("RRRRRRRRRWWW", 4001, 0.9);
        row("RRRRRWWWRRRR", 3000, 1);
        row("RRRRWWWRRRRR", 3000, 1.15);
        row("WWWWWRRRRRRR", 3000, 1.15);
        row("WWWWRRRRRRRR", 3000, 1.3 * 1.3);
        row("RRRRRRRRRRRR", 1000, 2);
        row("WWWWWWWWWWWW", 9000, 0.45);
    }

    void theAdaptiveFactor() {
        const QFETCH(QByteArray, answers);
        const QFETCH(int, time);
        QTEST(adaptiveFactor(tallyOf(answers.constData(), time)), "factor");
    }

    void catchingUp() {
        QCOMPARE(catchUpFactor(1, Style::Endurance, 10), 1);
        QCOMPARE(catchUpFactor(1, Style::Endurance, 10.1), 2);
        QCOMPARE(catchUpFactor(0, Style::Survival, 11), 2);
        QCOMPARE(catchUpFactor(1, Style::Survival, 11), 1);

        Race race = startedRace({.questionClock = false});
        for (int answer = 0; answer < 11; ++answer)
            play(race, true, 0);
        run(race, 1000);
        NUMBERYARD_NEAR(race.state().rivals[0].progress, 5 * 0.25 * 0.2 * 2, 0.15);
    }

    void survivalStartsAtHalfSpeedAndRises() {
        QCOMPARE(survivalFactor(0, 2.5), 0.5);
        QCOMPARE(survivalFactor(30000, 2.5), 0.5 * 1.15);
        QCOMPARE(survivalFactor(96000, 8), 0.5 * 1.15);
    }

    void overtakingHasATolerance() {
        Rival rival{.progress = 3};
        QCOMPARE(rival.compareWith(2), 0);
        QCOMPARE(rival.compareWith(3.09), 0);
        QCOMPARE(rival.compareWith(3.11), -1);
        QCOMPARE(rival.compareWith(4), 0);
        QCOMPARE(rival.compareWith(2.91), 0);
        QCOMPARE(rival.compareWith(2.89), 1);
    }

    void situations() {
        using Situations = std::vector<Situation>;
        QCOMPARE(situationsFor(5, steady), Situations{});
        QCOMPARE(situationsFor(5.1, steady), Situations{Situation::Ahead});
        QCOMPARE(situationsFor(-5.1, steady), Situations{Situation::Behind});
        QCOMPARE(situationsFor(-30, steady), Situations{Situation::Behind});
        QCOMPARE(situationsFor(-30.1, steady), Situations{Situation::Desperate});
        QCOMPARE(situationsFor(-50, steady), Situations{Situation::Lapped});
        QCOMPARE(situationsFor(0, {10, 6}), Situations{});
        QCOMPARE(situationsFor(9, {100, 59}), Situations{Situation::PupilStruggling});
        QCOMPARE(situationsFor(0, {100, 85}), Situations{});
        QCOMPARE(situationsFor(0, {100, 86}), Situations{Situation::PupilExcelling});
    }

    void remarksComeEveryFourthQuestion() {
        Race race = startedRace({.pace = PaceName::Preschool});
        play(race, true, 200);
        for (int question = 2; question <= 4; ++question)
            QCOMPARE(countOf(play(race, true, 1000), Event::Kind::Spoke), question == 4 ? 1 : 0);
    }

    void anOvertakeIsRemarkedOnAsItHappens() {
        Race race = startedRace();
        run(race, 2000);
        QCOMPARE(countOf(give(race, true), Event::Kind::Overtaken), 2);
        QCOMPARE(countOf(race.step(), Event::Kind::Spoke), 1);
        QCOMPARE(race.state().chatter.speech().value_or(Line{}).situation, Situation::Overtaken);
    }

    void aLineWaitsForACorrectionToEnd() {
        Race race = startedRace();
        play(race, true, 2000);
        run(race, 1000);
        give(race, false);
        const Chatter before = race.state().chatter;
        QVERIFY(before.speech());
        run(race, 1480);
        QVERIFY(race.state().chatter == before);
    }

    void praiseIsWithdrawnAfterAMiss() {
        Race race = startedRace({.pace = PaceName::Preschool});
        for (int question = 0; question < 4; ++question)
            play(race, true, 300);
        QCOMPARE(race.state().chatter.speech().value_or(Line{}).situation, Situation::PupilExcelling);
        play(race, false, 2100);
        QVERIFY(!race.state().chatter.speech());
    }

    void aBubbleStays3500MsAndARivalRests2To6Seconds() {
        Chatter chatter{Random(4)};
        std::vector<Millis> rests;
        std::vector<int> numbers;
        for (int line = 0; line < 200; ++line) {
            Millis rest = 0;
            for (Events events; !chatter.speech(); rest += stepMs) {
                chatter.urge(0, Situation::Ahead);
                chatter.step(events);
            }
            if (line > 0)
                rests.push_back(rest);
            numbers.push_back(chatter.speech().value_or(Line{}).number);
            QCOMPARE(stepUntil(chatter, false), 3500);
        }
        NUMBERYARD_NEAR(std::ranges::min(rests), 2050, 50);
        NUMBERYARD_NEAR(std::ranges::max(rests), 5950, 50);
        for (auto first = numbers.begin(); first + 5 <= numbers.end(); ++first)
            QCOMPARE(std::set(first, first + 5).size(), 5U);
    }

    void eachHasItsOwnLinesWithDrawnFaces() {
        constexpr std::array least{5, 5, 4, 4, 5, 5, 6, 6};
        std::set<QString> texts;
        for (int rival = 0; rival < rivalCount; ++rival) {
            const size_t before = texts.size();
            for (size_t situation = 0; situation < least.size(); ++situation) {
                QVERIFY(lineCounts.at(situation) >= least.at(situation));
                for (int number = 0; number < lineCounts.at(situation); ++number) {
                    const Utterance said = utteranceOf({rival, static_cast<Situation>(situation), number});
                    QVERIFY(texts.insert(said.text).second);
                    QVERIFY(
                        QFile::exists(sourcePath(QStringLiteral("resources/race/cast/%1/faces/%2.svg")
                                                     .arg(rival == 0 ? "swift" : "bot", said.expression))));
                }
            }
            QVERIFY(texts.size() - before >= 41);
        }
    }

    void onTheCircuitAStrongPupilLapsARivalAndAllEightAreHeard() {
        for (int pace = 0; pace < 7; ++pace) {
            Heard heard;
            listen(heard, static_cast<PaceName>(pace), 1, 0.75);
            QVERIFY(heard.lappedARival);
            listen(heard, static_cast<PaceName>(pace), 0.6, 1.2);
            QCOMPARE(heard.situations.size(), 8U);
        }
    }
};

NUMBERYARD_SUITE(RivalsTest)
#include "rivals_test.moc"
