#include "base/snapshot.h"
#include "games/soroban/rules/lessons.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/lesson_words.h"
#include "games/soroban/words/round_words.h"
#include "support/resuming.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;
using enum Action::Kind;

namespace {

Round started(const Plan& plan) {
    if (const std::optional<Round> round = Round::start(plan))
        return *round;
    throw std::runtime_error("the plan is unsound");
}

Plan planOf(const Lesson& lesson, Order order = Order::ComplementLast) {
    return {Mode::Lesson,
            {lesson.tasks.begin(), lesson.tasks.end()},
            order,
            std::string(lesson.id),
            lesson.guarded};
}

Events put(Round& round, Value beads) {
    round.apply({MoveBeads, beads});
    return round.apply({LetGo});
}

Events answer(Round& round, const std::string& digits) {
    for (const char digit : digits)
        round.apply({Type, static_cast<Value>(digit - '0')});
    return round.apply({Check});
}

Events wait(Round& round, Millis time) {
    Events events;
    for (; time > 0; time -= stepMs)
        std::ranges::copy(round.step(), std::back_inserter(events));
    return events;
}

bool has(const Events& events, Event event) {
    return std::ranges::count(events, event) == 1;
}

Value target(const Round& round) {
    return round.guide().value_or(Guide{}).target;
}

void follow(Round& round) {
    if (round.guide())
        put(round, target(round));
    else if (const auto key = round.keyToPress())
        round.apply(*key);
    else
        wait(round, Round::helpAfter);
}

QString working(const Round& round) {
    QStringList texts;
    for (const Piece& piece : workingOf(round))
        texts << (piece.kind == Piece::Kind::Now ? '[' + piece.text + ']' : piece.text);
    return texts.join(' ');
}

Action anyAction(const Round& round, Random& random) {
    if (random.chance(0.3))
        return round.keyToPress().value_or(
            Action{MoveBeads, round.guide() ? target(round) : round.task().sum.result()});
    const auto kind = static_cast<Action::Kind>(random.between(0, static_cast<int>(Back)));
    const Value tapped = abacus::afterTap(round.work().beads, abacus::Bead::at(random.between(0, 14)));
    return {kind, kind == MoveBeads ? tapped : static_cast<Value>(random.between(0, 9))};
}

} // namespace

class RoundTest : public Suite {
    Q_OBJECT

private slots:
    void theLessonsAreSoundAndInOrder() {
        QStringList added;
        std::set<std::string_view> ids;
        for (const Lesson& lesson : lessons()) {
            QVERIFY(ids.insert(lesson.id).second && lessonCalled(lesson.id) == &lesson);
            QVERIFY(!lessonTitle(lesson.id).isEmpty() && !lessonIdea(lesson.id).isEmpty());
            QVERIFY(started(planOf(lesson)).rodsNeeded() <= (lesson.chapter < Chapter::Multiplying ? 5 : 7));
            for (const std::string_view id : lesson.tasks) {
                const Task task = Task::fromId(id).value_or(Task{});
                QCOMPARE(task.id(), id);
                QCOMPARE(task.kind == TaskKind::Sum,
                         lesson.chapter >= Chapter::Adding && lesson.chapter <= Chapter::Fingers);
                QCOMPARE(task.kind == TaskKind::Column, lesson.chapter == Chapter::Columns);
                QCOMPARE(task.product.divides, lesson.chapter == Chapter::Dividing);
                QVERIFY(lesson.chapter > Chapter::Subtracting ||
                        (id.find('-') != std::string_view::npos) == (lesson.chapter == Chapter::Subtracting));
                added << QString::fromStdString(task.id());
            }
        }
        QVERIFY(std::ranges::is_sorted(lessons(), {}, &Lesson::chapter));
        QVERIFY(lessons().front().guarded && !lessons().back().guarded && !lessonCalled("none"));
        qsizetype at = 0;
        for (const char* sum :
             {"0+1", "1+1", "2+1", "3+1", "0+5", "5+1", "3+4", "2+3", "6+2", "7+4", "99+8", "100-1"}) {
            at = added.indexOf(sum, at);
            QVERIFY2(at >= 0, sum);
        }
    }

    void eachLessonPractisesWhatItTeaches() {
        const std::map<std::string_view, Rule> rules{
            {"add-earth", Rule::Direct}, {"add-heaven", Rule::Direct},      {"add-five", Rule::Five},
            {"add-ten", Rule::Ten},      {"subtract-direct", Rule::Direct}, {"subtract-five", Rule::Five},
            {"subtract-ten", Rule::Ten}};
        for (const Lesson& lesson : lessons()) {
            for (const std::string_view id : lesson.tasks) {
                const std::vector<Move> moves = movesOf(Task::fromId(id).value_or(Task{}).sum);
                QString reasons;
                for (const Move& move : moves) {
                    for (const Step& step : move.steps) {
                        const int earth = abacus::activeOn(step.after, step.place, abacus::Deck::Earth) -
                                          abacus::activeOn(step.before, step.place, abacus::Deck::Earth);
                        reasons += step.role == Role::Ripple ? "ripple " : "";
                        reasons += earth * step.amount < 0 ? "both " : "";
                    }
                }
                QVERIFY2(!rules.contains(lesson.id) ||
                             (hardestOf(moves) == rules.at(lesson.id) && reasons.isEmpty()),
                         std::string(id).c_str());
                for (const char* idea : {"ripple", "both"})
                    QVERIFY2(!lesson.id.ends_with(idea) || reasons.contains(idea), std::string(id).c_str());
            }
        }
    }

    void theArrowsFinishEveryLessonFromAnyMuddle() {
        Random random(1);
        for (int run = 0; run < 40; ++run) {
            for (const Lesson& lesson : lessons()) {
                Round round = started(planOf(lesson, static_cast<Order>(run % 2)));
                for (int turn = 0; round.work().phase != Phase::Finished; ++turn) {
                    QVERIFY(turn < 400 && !speechOf(round).instruction.isEmpty());
                    if (run > 1 && random.chance(0.3))
                        put(round,
                            abacus::afterTap(round.work().beads, abacus::Bead::at(random.between(0, 64))));
                    follow(round);
                    round.apply({Next});
                }
                QVERIFY(run > 1 ? round.medal() >= Medal::Bronze : round.medal() == Medal::Gold);
            }
        }
    }

    void aWrongBeadIsLedBackAndCountsOnce() {
        Round round = started({Mode::Lesson, {"4+3"}});
        QCOMPARE(working(round), "4 + 3 = 4 + ( [5] − 2 )");
        QVERIFY(has(put(round, 34), Event::Missed));
        QCOMPARE(target(round), 4U);
        QVERIFY(!has(put(round, 19), Event::Missed));
        QCOMPARE(target(round), 9U);
        put(round, 9);
        QCOMPARE(working(round), "4 + 3 = 4 + ( 5 [− 2] )");
        QVERIFY(has(put(round, 7), Event::Answered));
        QCOMPARE(round.attempt(), (Attempt{TopicId::AddingThroughFive, "4+3", "34", false, true, 0}));
        QCOMPARE(headlineOf(round), "4 + 3 = 7");
    }

    void aMoveMayBeMadeBeadByBeadInAnyOrderOrAtOnce() {
        for (const std::vector<Value>& way :
             {std::vector<Value>{99, 98, 97, 197, 147, 127, 107}, {107}, {199, 109, 107}}) {
            Round round = started({Mode::Lesson, {"99+8"}});
            for (const Value beads : way)
                put(round, beads);
            QVERIFY(round.isSolved() && round.attempt().right);
        }
    }

    void beadsAreJudgedWhenLetGoOrHeldStill() {
        Round round = started({Mode::Lesson, {"1+1"}});
        round.apply({MoveBeads, 4});
        wait(round, 1000);
        round.apply({MoveBeads, 2});
        QVERIFY(!has(wait(round, 1000), Event::Solved));
        QVERIFY(has(wait(round, 600), Event::Solved) && round.attempt().right);
    }

    void aGuardedLessonRefusesOtherBeads() {
        Round round = started({.mode = Mode::Lesson, .tasks = {"3+4"}, .guarded = true});
        for (const Value beads : {13U, 4U, 1U})
            QVERIFY(put(round, beads).empty());
        QVERIFY(has(put(round, 8), Event::Stepped));
    }

    void helpComesAfterEightSecondsOfALessonOnly() {
        for (const char* task : {"4+3", "read 7"}) {
            Round lesson = started({Mode::Lesson, {task}});
            wait(lesson, 7980);
            QVERIFY(!lesson.isHelping());
            QVERIFY(has(lesson.step(), Event::Changed) && lesson.isHelping());
            follow(lesson);
            QCOMPARE(lesson.isHelping(), lesson.takesDigits());
            Round practice = started({Mode::Practice, {task}});
            wait(practice, 30000);
            QVERIFY(!practice.isHelping() && !practice.guide());
        }
    }

    void showMeStepsForwardAndBack() {
        Round round = started({Mode::ShowMe, {"99+8-7"}});
        const std::vector<Value> values{99, 199, 109, 107, 102, 100};
        for (const Value value : values) {
            QCOMPARE(round.work().beads, value);
            QVERIFY(!has(round.apply({Forward}), Event::Answered));
        }
        QVERIFY(round.isSolved() && !round.isTimed() && round.apply({Next}).empty());
        QCOMPARE(working(round), "99 + 100 − 90 − 2 − 5 − 2");
        for (const Value value : std::views::reverse(values)) {
            QCOMPARE(round.work().beads, value);
            round.apply({Back});
        }
        round.apply({Forward});
        put(round, 149);
        round.apply({Back});
        QCOMPARE(round.work().beads, 199U);
        QVERIFY(started({Mode::ShowMe, {"5+0"}}).isSolved());
        QCOMPARE(working(started({Mode::ShowMe, {"6-3"}})), "6 − 3 = 6 [− 5] + 2");
    }

    void aLongLineKeepsTheTermInHand() {
        Round round = started({Mode::ShowMe, {"99999999999999999+1"}});
        for (; !round.isSolved(); round.apply({Forward}))
            QVERIFY2(working(round).size() < 66 && working(round).contains('['), qPrintable(working(round)));
    }

    void practiceSpeaksOfTheRealBeadsAndMoves() {
        Round round = started({Mode::Practice, {"8+6"}});
        QCOMPARE(speechOf(round).reason, "The beads show 8.");
        put(round, 0);
        QCOMPARE(speechOf(round).reason, "The beads began at 8.");
        put(round, 10);
        put(round, 14);
        round.apply({Check});
        QCOMPARE(QString(working(round)).remove(QRegularExpression("[^0-9+−]")), "8−8+10+4");
    }

    void practiceIsJudgedOnCheckAndThenWorkedTogether() {
        Round round = started({Mode::Practice, {"7+4", "set 37", "12-8", "read 5"}});
        QVERIFY(round.apply({Check}).empty());
        put(round, 12);
        QVERIFY(has(round.apply({Check}), Event::Answered));
        QCOMPARE(round.attempt(), (Attempt{TopicId::AddingThroughTen, "7+4", "12", false, false, 0}));
        QCOMPARE(round.work().beads, 7U);
        QVERIFY(speechOf(round).reason.startsWith("Not 12."));
        QVERIFY(!has(put(round, 11), Event::Answered) && round.isSolved());
        QVERIFY(wait(round, 9000).empty());
        round.apply({Next});

        put(round, 30);
        round.apply({Hint});
        QCOMPARE(target(round), 35U);
        QCOMPARE(working(round), "37 = 30 [+ 5] + 2");
        put(round, 37);
        QCOMPARE(round.attempt(), (Attempt{TopicId::MakingPlaces, "set 37", "37", true, true, 0}));
        round.apply({Next});

        wait(round, 2000);
        put(round, 4);
        round.apply({Check});
        QCOMPARE(round.attempt(), (Attempt{TopicId::SubtractingThroughTen, "12-8", "4", true, false, 2000}));
        QVERIFY(has(wait(round, Round::praiseTime), Event::Asked));
        answer(round, "005");
        QVERIFY(has(wait(round, Round::praiseTime), Event::Finished));
        QCOMPARE(round.state().at.clean, 2);
        QCOMPARE(round.medal(), Medal::Bronze);
    }

    void flashShowsEachNumberInTurn() {
        Round round = started({.mode = Mode::Flash, .tasks = {"flash 3+5+3"}, .flashInterval = 1000});
        const auto watch = [&round] {
            QString seen;
            for (; !round.takesDigits(); wait(round, 100))
                seen += round.flashedNumber() ? QString::number(round.flashedNumber().value_or(0)) : ".";
            return seen;
        };
        QVERIFY(answer(round, "11").empty());
        const QString once = "................333333333.555555555.333333333.";
        QCOMPARE(watch(), once);
        round.apply({Hint});
        QCOMPARE(watch(), once);
        QVERIFY(has(answer(round, "12"), Event::Missed));
        QCOMPARE(headlineOf(round), "3 + 5 + 3 = 11");
        QCOMPARE(round.attempt(), (Attempt{TopicId::AddingInTheHead, "flash 3+5+3", "12", false, true, 0}));
    }

    void withNoClocksEverythingWaitsForNext() {
        Round round =
            started({.mode = Mode::Flash, .tasks = {"flash 3+5"}, .paced = false, .flashInterval = 500});
        for (const Value number : {3U, 5U}) {
            QVERIFY(wait(round, 5000).empty() && has(round.apply({Next}), Event::Flashed));
            QCOMPARE(round.flashedNumber().value_or(0), number);
        }
        round.apply({Next});
        answer(round, "8");
        QVERIFY(wait(round, 5000).empty() && has(round.apply({Next}), Event::Finished));
    }

    void aRoundCutAnywhereGoesOnAsIfUncut() {
        Random random(2);
        const std::vector<Plan> plans{
            {},
            planOf(lessons()[2]),
            planOf(lessons()[10]),
            {Mode::ShowMe, {"99+8-17"}},
            {Mode::Practice, {"7+4", "set 37", "read 12"}},
            {.mode = Mode::Flash, .tasks = {"flash 3+5", "flash 1+2"}, .flashInterval = 500}};
        bool worded = true;
        const auto choose = [&](const Round& now) {
            const bool over = now.work().phase == Phase::Finished;
            worded = worded && !headlineOf(now).isEmpty() && !speechOf(now).instruction.isEmpty();
            return [over, action = over ? Action{} : anyAction(now, random)](Round& each) {
                return over ? std::array<Events, 2>{} : std::array{each.apply(action), wait(each, 400)};
            };
        };
        // A round that is over is never saved.
        const auto reload = [](const Round& now) {
            return now.work().phase == Phase::Finished ? now : Round::from(savedAndLoaded(now.state()));
        };
        for (int run = 0; run < 60; ++run)
            QVERIFY(goesOnAsIfUncut(started(plans[run % plans.size()]), 150, choose, reload) && worded);
    }

    void anUnsoundSaveIsRefused() {
        const State sound = started({Mode::Practice, {"7+4"}}).state();
        const std::vector<std::function<void(State&)>> faults{
            [](State& state) { state.plan.tasks = {}; },
            [](State& state) { state.plan.tasks = {"4-7"}; },
            [](State& state) { state.plan.tasks = {"7*4"}; },
            [](State& state) { state.plan.tasks = {"read 7+4"}; },
            [](State& state) { state.plan.tasks = {"7+99999999999999999999"}; },
            [](State& state) { state.plan.tasks = {"7+18446744073709551615"}; },
            [](State& state) { state.at.task = 1; },
            [](State& state) { state.at.clean = 9; },
            [](State& state) { state.work.move = 2; },
            [](State& state) { state.work.flashed = -1; },
            [](State& state) { state.work.typed = std::string("x"); },
            [](State& state) { state.work.beads = abacus::largest + 1; },
            [](State& state) { state.work.phase = Phase::Flashing; }};
        QVERIFY(Round::from(sound));
        for (const auto& spoil : faults) {
            State state = sound;
            spoil(state);
            QVERIFY(!Round::from(state));
        }
    }
};

NUMBERYARD_SUITE(RoundTest)
#include "round_test.moc"
