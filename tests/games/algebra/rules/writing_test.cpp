#include "games/algebra/rules/sample_rounds.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::algebra::samples;
using namespace numberyard::test;
using Kind = Event::Kind;
using Act = Action::Kind;

// MathMaster's rules where the pupil writes each line.
class WritingTest : public Suite {
    Q_OBJECT

private slots:
    void writeItAcceptsAnyRouteButCountsOnlyProgress() {
        Round round = roundOf("2x + 6 = 14", Mode::Write);
        QCOMPARE(countOf(offer(round, U"2X+7=15"), Kind::Kept), 1);
        QVERIFY(round.state().opened == 0 && round.state().worms.all().empty());
        offer(round, U"2X+6=14");
        QVERIFY(round.state().remark == Remark::Repeated);
        QCOMPARE(countOf(offer(round, U"X+3=7"), Kind::WormCame), 1);
        QCOMPARE(round.percent(), 50);
        for (const std::u32string_view step : {U"X+3-3=7-3", U"X=7-3"})
            QVERIFY(attemptIn(offer(round, step)).right && round.percent() == 50);
        // Back, and forward again to where it had been.
        for (const std::u32string_view detour : {U"2X+1=X+5", U"2X=X+4"})
            QCOMPARE(countOf(offer(round, detour), Kind::Kept), 1);
        QVERIFY(attemptIn(offer(round, U"X=4")).topic == TopicId::SolvingWithWorking);
        QVERIFY(round.isSolved() && round.state().tally.stars(Mode::Write) == 3);
    }

    void aWrongLineTipsTheBalanceAndAnUnreadableOneCostsNothing() {
        Round round = roundOf("2x + 6 = 14", Mode::Write);
        const std::vector<std::pair<std::u32string_view, Remark>> cases{
            {U"2X=20", Remark::RightHeavy}, {U"2X=7", Remark::LeftHeavy},
            {U"X=X+1", Remark::RightHeavy}, {U"8=8", Remark::LostX},
            {U"X=X", Remark::LostX},        {U"2X=", Remark::Unreadable},
            {U"XX=16", Remark::Unreadable}, {U"2X2=X", Remark::Unreadable},
            {U"X÷0=4", Remark::Unreadable}, {U"999999999X=1", Remark::Unreadable}};
        for (const auto& [line, remark] : cases) {
            offer(round, line);
            QVERIFY2(round.state().remark == remark && !adviceFor(round).isEmpty(),
                     qPrintable(printed(line)));
        }
        QVERIFY(round.state().tally.misses == 3 && round.state().lines.empty());
        take(round, std::u32string(40, U'1'), 0);
        QVERIFY(round.state().draft.size() == 30 && round.state().remark == Remark::Full);
    }

    void anAnswerThatIsNotYetSimpleIsToldSo() {
        Round round = roundOf("4x + 1 = -41", Mode::Write);
        offer(round, U"X=-42÷4");
        QVERIFY(adviceFor(round).endsWith("as simply as it goes."));
        offer(round, U"X=-84÷8");
        QVERIFY(round.state().remark == Remark::Simplify);
        take(round, U"Q");
        QVERIFY(round.state().remark == Remark::NoSuchKey);
        QVERIFY(attemptIn(offer(round, U"X=-10.5")).right && round.isSolved());
    }

    void wormsDoNotInterruptAnExplanation() {
        Round round = roundOf("x + 3 = 17", Mode::Reveal, 4);
        take(round, U"X");
        round.apply({Act::Help});
        QCOMPARE(countOf(wait(round, 120000), Kind::Stolen), 1);
        QVERIFY(round.state().remark == Remark::Explanation);
    }

    void aJumpToTheAnswerIsRecordedAsHavingNoWorking() {
        Round round = roundOf("5x + 9 = 2", Mode::Write);
        QVERIFY(attemptIn(offer(round, U"X=-7÷5")).topic == TopicId::SolvingWithoutWorking);
        QVERIFY(round.isSolved() && round.state().tally.stars(Mode::Write) == 2 && round.percent() == 100);
    }

    void aFalseLineIsOneMissAndAChainIsWorking() {
        Round round = roundOf("16 - x = 3", Mode::Write);
        Round chained = round;
        offer(round, U"X=19");
        QCOMPARE(countOf(round.apply({Act::Check}), Kind::Attempted), 0);
        QCOMPARE(round.state().tally.misses, 1);
        QVERIFY(attemptIn(offer(round, U"X=13")).topic == TopicId::SolvingWithWorking);
        QVERIFY(attemptIn(offer(chained, U"X=16-3=13")).topic == TopicId::SolvingWithWorking);
        QCOMPARE(chained.state().tally.stars(Mode::Write), 3);
    }

    void writingTheMoveOutInRevealIsNoMiss() {
        for (const auto& [equation, written] : {std::pair{"4x = 10", U"X=10÷4"},
                                                {"x + 9 = 21", U"X+9-9=21-9"},
                                                {"2x + 4 = 22", U"2X=22-4=1"}}) {
            Round round = roundOf(equation);
            take(round, written, 700);
            QCOMPARE(round.state().tally.misses, 0);
        }
    }

    void oneMoveNeedsNoWorkingWhicheverSideXIsOn() {
        for (const char32_t* line : {U"4=X", U"X=4"}) {
            Round round = roundOf("12 = 3x", Mode::Write);
            wait(round, 2000);
            QVERIFY(attemptIn(offer(round, line)).topic == TopicId::SolvingWithWorking);
            QVERIFY(round.isSolved() && round.state().tally.stars(Mode::Write) == 3);
        }
    }
};

NUMBERYARD_SUITE(WritingTest)
#include "writing_test.moc"
