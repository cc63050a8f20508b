#include "games/algebra/rules/chapters.h"
#include "games/algebra/rules/sample_rounds.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/typeset.h"
#include "support/resuming.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::algebra::samples;
using namespace numberyard::test;

namespace {

QString latest(const Round& round) {
    return QString::fromStdString(round.state().course.trail.back().line);
}

// Each character that is over a bar is followed by ^, and each that is under one by _.
QString stacking(const QString& line) {
    QString marked;
    for (qsizetype at = 0; const Sort& sort : typeset(line, true).sorts) {
        const QChar character = line[at++];
        if (sort.scale > 0 && sort.bar == 0)
            marked += character;
        if (sort.scale > 0 && sort.centre.y() != 0)
            marked += sort.centre.y() < 0 ? '^' : '_';
    }
    return marked;
}

} // namespace

class ChoosingMovesTest : public Suite {
    Q_OBJECT

private slots:
    void aMoveIsDoneToBothSides_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("to");
        for (const QString row :
             {"2X+3=11 -3 2X=8", "2X+3=11 /2 X+3/2=11/2", "3(X+2)=21 /3 X+2=7", "(X+1)/3=2 *3 X+1=6",
              "5X+2=2X+14 -2X 3X+2=14", "2X/3=4 *3/2 X=6", "-X=5 *-1 X=-5", "0.5X=2 /0.5 X=4",
              "v-u=aX /a (v-u)/a=X", "X+3=8 +3 X+6=11", "2X+3X=10 -3X 2X=10-3X"}) {
            const QStringList words = row.split(' ');
            QTest::newRow(qPrintable(row)) << words[0] << words[1] << words[2];
        }
    }

    void aMoveIsDoneToBothSides() {
        const QFETCH(QString, from);
        const QFETCH(QString, move);
        Round round = roundOn(Task{{from.toStdString()}});
        make(round, move.toStdString());
        QTEST(latest(round), "to");
    }

    void whatIsNoMoveIsRefusedWithItsReason() {
        for (const auto& [move, remark] : {std::pair{"*0", Remark::ByZero},
                                           {"/0", Remark::ByZero},
                                           {"/X", Remark::ByUnknown},
                                           {"+0", Remark::NoChange},
                                           {"*1", Remark::NoChange},
                                           {"+XX", Remark::Tangled},
                                           {"5", Remark::SignFirst},
                                           {"-", Remark::AmountNext}}) {
            Round round = roundOn(Task{{"2X+3=11"}});
            make(round, move);
            QVERIFY2(round.state().remark == remark && round.state().course.moves == 0, move);
        }
        Round round = roundOn(Task{{"2X+3=11"}});
        for (int times = 0; times < 3; ++times)
            make(round, "*9999999");
        QVERIFY(round.state().remark == Remark::Tangled && round.state().course.moves == 1);
    }

    void draggingATermUndoesIt() {
        Round round = roundOn(Task{{"5X-2=2X+13"}});
        for (const auto& [handle, line] :
             {std::pair{Handle{0, 1, 0}, "3X-2=13"}, {{0, 0, 1}, "3X=15"}, {{0, 0, 0}, "X=5"}}) {
            round.apply({.kind = Action::Kind::Drag, .id = handle.id()});
            QCOMPARE(latest(round), line);
        }
    }

    void fewerMovesEarnMoreAndTheResultSaysWhy() {
        for (const auto& [detours, stars] : {std::pair{0, 3}, {1, 2}, {2, 2}, {4, 1}, {5, 0}}) {
            Round round = roundOn(Task{{"2X+3=11"}});
            for (int made = 0; made < detours; ++made) {
                make(round, "+1");
                round.apply({Action::Kind::Undo});
            }
            const Attempt attempt = attemptIn(finish(round));
            QVERIFY(attempt.right && !attempt.helped && attempt.item == "2X+3=11" && attempt.given == "X=4");
            QCOMPARE(round.state().tally.stars(Mode::Choose), stars);
            QCOMPARE(reviewOf(round.state().tally, Mode::Choose, 2),
                     detours == 0 ? "Not a move was wasted."
                                  : QString("You did it without Help. For more stars, use fewer moves: you "
                                            "took %1, and 2 will do.")
                                        .arg(2 + detours));
        }
        Round round = roundOn(Task{{"3(X+2)=21"}});
        make(round, "/3");
        finish(round);
        QCOMPARE(reviewOf(round.state().tally, Mode::Choose, 3), "You found a shortcut!");
    }

    void theOppositeMoveIsAllowedButTheTeacherHearsOfIt() {
        Round round = roundOn(Task{{"3X=12"}});
        const Attempt attempt = attemptIn(make(round, "-3"));
        QVERIFY(!attempt.right && attempt.slip == "wrong-inverse" && latest(round) == "3X-3=9");
        QCOMPARE(round.state().tally.misses, 0);
    }

    void helpShowsAMoveAndThenMakesItAndEarnsNoMastery() {
        Round round = roundOn(Task{{"3(X+2)=X+14"}});
        round.apply({Action::Kind::Help});
        QVERIFY(round.isGuided() && adviceFor(round).endsWith("Tap “Multiply out”."));
        round.apply({Action::Kind::Help});
        QVERIFY(latest(round) == "3X+6=X+14" && !round.isGuided());
        QVERIFY(attemptIn(finish(round)).helped);
        QCOMPARE(round.state().tally.stars(Mode::Choose), 2);
    }

    void theSignOfAnInequalityIsThePupilsToChoose() {
        Round round = roundOn(Task{{"-2X>6"}});
        make(round, "/-2");
        const Attempt attempt = attemptIn(round.apply({Action::Kind::Catch, U'>'}));
        QVERIFY(!attempt.right && attempt.slip == "sign" && round.state().course.exhibit == "X>-3");
        // It says that the left is heavier, and the balance shows that it is lighter.
        QCOMPARE(tiltOf("X>-3", round.state().course.witness()), 1);
        round.apply({Action::Kind::Catch, U'<'});
        finish(round);
        QVERIFY(answerOf(round) == "x < −3" && round.state().tally.stars(Mode::Choose) == 2);
    }

    void aStoryTakesAnyEquationThatTellsIt() {
        const auto remarkOn = [](const char* line) {
            Round round = roundOn(lessonOf(Chapter::Stories));
            make(round, line);
            return round.state().remark;
        };
        for (const char* line : {"3X+2=14", "14=2+3*X", "14-3X=2", "X=(14-2)/3"})
            QVERIFY2(remarkOn(line) == Remark::Formed, line);
        QCOMPARE(remarkOn("2X+3=14"), Remark::NotTheStory);
        QCOMPARE(remarkOn("X=4"), Remark::AheadOfStory);
        QCOMPARE(remarkOn("3X+"), Remark::Unreadable);
    }

    void onlyTheFirstFalseLineIsTheWormsMistake() {
        Round round = roundOn(Task{.given = {"2(X+3)=14"}, .botched = {"2X+6=14", "2X=20", "X=10"}});
        for (const auto& [line, remark] :
             {std::pair{0, Remark::TrueLine}, {2, Remark::LaterLine}, {1, Remark::Spotted}}) {
            round.apply({.kind = Action::Kind::Pick, .id = line});
            QCOMPARE(round.state().remark, remark);
        }
        QVERIFY(adviceFor(round).startsWith("Found it! Tell the worm: “That does not undo it") &&
                latest(round) == "2X+6=14");
    }

    void theWrongInverseIsAnsweredWithTheRightOne() {
        Round round = roundOn(Task{{"2X=8"}});
        make(round, "-2");
        QVERIFY(adviceFor(round).endsWith("Tap Undo. Dividing undoes multiplying."));
        QCOMPARE(round.cue().kind, Action::Kind::Undo);
    }

    void clearingDecimalsCostsNoStar() {
        Round round = roundOn(Task{{"1.6X=19.2"}});
        make(round, "*10");
        QCOMPARE(round.state().remark, Remark::Praise);
        finish(round);
        QVERIFY(latest(round) == "X=12" && round.state().tally.stars(Mode::Choose) == 3);
    }

    void theLastWordIsTrueOfTheProof() {
        for (const auto& [line, words] : {std::pair{"3(X+2)=X+14", "With the answer put in"},
                                          {"2X+3=2X+3", "With the answer put in"},
                                          {"2X+3=2X+5", "The sides differ"},
                                          {"7-2X>1", "That number makes"}}) {
            Round round = roundOn(Task{{line}});
            finish(round);
            QVERIFY2(adviceFor(round).startsWith(words), line);
        }
    }

    void aBotThatTapsEverythingEarnsNoStar() {
        Random random(11);
        for (const Chapter chapter : allChapters()) {
            for (int problem = 0; problem < 30; ++problem) {
                Round round = roundOn(taskOf(chapter, problem % gradeCount, random));
                const Millis pause = random.anyOf({100, 300, 1000});
                for (int taps = 0; taps < 150 && !round.isSolved(); ++taps) {
                    wait(round, pause);
                    round.apply(anyTap(round, random));
                }
                // It is given every chance: whatever it has left is finished for it, perfectly.
                wait(round, Round::freezeTime);
                finish(round);
                QVERIFY2(round.isSolved() && round.state().tally.stars(Mode::Choose) == 0,
                         round.state().course.task.given.front().c_str());
            }
        }
    }

    void aRoundThatIsCutAnywhereGoesOnAsIfUncut() {
        Random random(5);
        const auto choose = [&random](const Round& round) {
            const Action action =
                round.isSolved() || random.chance(0.5) ? anyTap(round, random) : round.cue();
            return [action](Round& played) { return played.apply(action).size() + wait(played, 200).size(); };
        };
        const auto reload = [](const Round& round) { return Round::from({}, savedAndLoaded(round.state())); };
        for (const Chapter chapter : allChapters())
            QVERIFY2(goesOnAsIfUncut(roundOn(taskOf(chapter, 1, random)), 80, choose, reload),
                     nameOf(chapter).data());
    }

    void aSaveThatMakesNoSenseIsRefused() {
        const State sound = roundOn(Task{{"2X+3=11"}}).state();
        const std::vector<std::function<void(Course&)>> damages{
            [](Course& course) { course.trail.back().line = "2X+"; },
            [](Course& course) { course.task.given.clear(); },
            [](Course& course) { course.chosen = {1}; },
            [](Course& course) { course.trail.back().line = "X=4"; },
            [](Course& course) { course.stage = Course::Stage::Spotting; },
            [](Course& course) { course.stage = Course::Stage::Signing; }};
        for (const auto& damage : damages) {
            State state = sound;
            damage(state.course);
            QVERIFY(!Round::from({}, state));
        }
    }

    void theRainAddsWhatAProblemNeeds() {
        const auto added = [](const Round& round) {
            return QString::fromStdU32String(round.symbols().substr(fewestSymbols));
        };
        for (const auto& [chapter, symbols] : {std::pair{Chapter::TwoSteps, ""},
                                               {Chapter::Stories, "()"},
                                               {Chapter::Inequalities, "<>"},
                                               {Chapter::Formulae, "auv"},
                                               {Chapter::Pairs, "y#"}})
            QCOMPARE(added(roundOn(lessonOf(chapter))), symbols);
        QCOMPARE(added(roundOf("0.5(x + 1) = 2", Mode::Write)), ".()");
        QCOMPARE(added(roundOf("0.5(x + 1) = 2", Mode::Reveal)), "");
    }

    void fractionsAreStackedAndSumsToWorkOutAreNot() {
        QCOMPARE(stacking("3x ÷ 4 = 7 ÷ 5"), "3^x^4_=7^5_");
        QCOMPARE(stacking("12 ÷ 4 + 6 × 3 ÷ 2"), "12÷4+6×3÷2");
        QCOMPARE(stacking("−(x + 1) ÷ 2a"), "−x^+^1^2_a_");
        QCOMPARE(stacking("2(x ÷ 3 + 1) = 2 1/2"), "2(x^3_+1)=21^2_");
        QCOMPARE(stacking("x ÷ 2 ÷ 3"), "x^2_÷3");
        QCOMPARE(stacking("5(f − 32) ÷ 9"), "5^(^f^−^3^2^)^9_");
    }
};

NUMBERYARD_SUITE(ChoosingMovesTest)
#include "choosing_moves_test.moc"
