#include "games/soroban/rules/grades.h"
#include "games/soroban/rules/practice.h"
#include "games/soroban/words/round_words.h"
#include "support/resuming.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::soroban;
using namespace numberyard::test;
using enum Action::Kind;

// Rounds of written tasks: practice, papers and the road to anzan; and the judging of moves.
class SittingTest : public Suite {
    Q_OBJECT

    static Round begun(Plan plan, const std::vector<Task>& tasks = {}) {
        for (const Task& task : tasks)
            plan.tasks.push_back(task.id());
        if (const std::optional<Round> round = Round::start(plan))
            return *round;
        throw std::runtime_error("the plan is unsound");
    }

    static Round paper(int kyu, bool paced = true) {
        Random random(1);
        return begun({.mode = Mode::Paper, .paced = paced, .kyu = kyu}, paperOf(kyu, random));
    }

    static Round road(Fade fade) {
        Random random(1);
        return begun({.mode = Mode::Anzan, .flashInterval = 500, .fade = fade}, anzanTasks(fade, 2, random));
    }

    static Events write(Round& round, const std::string& text) {
        for (const char letter : text)
            round.apply(letter >= '0' && letter <= '9' ? Action{Type, static_cast<Value>(letter - '0')}
                                                       : Action{Sign});
        return round.apply({Check});
    }

    static void put(Round& round, const std::vector<Value>& way) {
        for (const Value beads : way) {
            round.apply({MoveBeads, beads});
            round.apply({LetGo});
        }
    }

    static void finishTask(Round& round) {
        while (round.guide())
            put(round, {round.guide().value_or(Guide{}).target});
        write(round, round.task().answer());
    }

private slots:
    void aPaperIsMarkedOnlyWhenItIsHandedIn() {
        Round round = paper(10);
        for (int question = 0; question < 14; ++question) {
            const Events events = write(round, question == 2 ? "1" : round.task().answer());
            QVERIFY(std::ranges::count(events, Event::Answered) + std::ranges::count(events, Event::Missed) ==
                    0);
        }
        QVERIFY(round.apply({Hint}).empty());
        QCOMPARE(round.score(), (9 * 10) + (4 * 5));
        round.apply({TurnTo, 2});
        QCOMPARE(round.work().typed, "1");
        round.apply({Erase});
        write(round, round.task().answer());
        QCOMPARE(round.state().at.task, 14);
        QCOMPARE(round.apply({HandIn}).back(), Event::Finished);
        QCOMPARE(round.score(), 120);
        const std::vector<Attempt> marked = round.marked();
        QCOMPARE(std::ranges::count(marked, true, &Attempt::right), 14);
        QCOMPARE(std::ranges::count(marked, TopicId::KyuPapers, &Attempt::topic), 30);
        QVERIFY(round.apply({TurnTo, 3}).empty() && round.apply({Type, 1}).empty());
    }

    void everyAnswerOfEveryGradeCanBeTyped() {
        for (int kyu = 1; kyu <= firstKyu; ++kyu) {
            Round round = paper(kyu);
            for (int left = gradeOf(kyu).questions(); left > 0; --left)
                QCOMPARE(write(round, round.task().answer()).back() == Event::Filled, left == 1);
            QCOMPARE(round.score(), gradeOf(kyu).fullMarks());
        }
    }

    void oneClockCoversThePaperUnlessThePupilHasNone() {
        for (const auto& [kyu, minutes, paced] : {std::tuple{10, 20, true}, {6, 30, true}, {10, 45, false}}) {
            Round round = paper(kyu, paced);
            for (Millis time = stepMs; time < minutes * 60000; time += stepMs) {
                round.step();
                if (time % 100000 == 0)
                    round.apply({TurnTo, static_cast<Value>(time / 100000)});
            }
            QCOMPARE(round.work().phase, Phase::Working);
            QCOMPARE(round.timeLeft().value_or(-1), paced ? stepMs : -1);
            round.step();
            QCOMPARE(round.work().phase, paced ? Phase::Finished : Phase::Working);
        }
    }

    void aMissedProductIsThenWorkedWithArrows() {
        Round round = begun({Mode::Practice, {"37×6", "85÷28"}});
        put(round, {180});
        write(round, "212");
        QCOMPARE(round.attempt(), (Attempt{TopicId::MultiplyingOnBeads, "37×6", "212", false, false, 0}));
        QVERIFY(round.work().beads == 0 && speechOf(round).reason.startsWith("Not 212. Set 37"));
        QCOMPARE(bandOf(round).text, "37 × 6");
        finishTask(round);
        QCOMPARE(headlineOf(round), "37 × 6 = 222");
        round.apply({Next});

        put(round, {4085});
        round.apply({Hint});
        QVERIFY(round.work().beads == 4085 && speechOf(round).reason.contains("4 × 20 = 80"));
        finishTask(round);
        QCOMPARE(round.attempt(), (Attempt{TopicId::DividingOnBeads, "85÷28", "3r1", true, true, 0}));
        QVERIFY(bandOf(round).text == "3" && bandOf(round).place == 3);
    }

    void practiceJudgesTheMoves() {
        using Way = std::vector<Value>;
        for (const auto& [sum, way, said] : {std::tuple{"8+6", Way{18, 13, 14}, ""},
                                             {"8+6", Way{14}, ""},
                                             {"48+25", Way{68, 78, 73}, ""},
                                             {"4+3", Way{9, 5, 6, 7}, "The short way is 4 + 5 − 2."},
                                             {"8+6", Way{0, 10, 14}, "The short way is 8 + 10 − 4."},
                                             {"23+11", Way{24, 34}, "Next time, begin with + 10."}}) {
            Round round = begun({Mode::Practice, {sum}});
            put(round, way);
            round.apply({Check});
            const bool tidy = QByteArrayView(said).isEmpty();
            QVERIFY2(round.attempt().right && round.isTimed() == tidy, sum);
            QCOMPARE(speechOf(round).instruction, tidy ? "That's it!" : said);
            QCOMPARE(round.medal(), tidy ? Medal::Gold : Medal::Silver);
        }
    }

    void theTutorsOwnWayIsNeverADetour() {
        Random random(2);
        for (int run = 0; run < 40; ++run) {
            const Settings settings{.drill = run % 2 == 0 ? Drill::Mixed : Drill::Columns,
                                    .signs = Signs::Both,
                                    .digits = {1 + (run / 10)}};
            Round round = begun({Mode::Practice}, practiceTasks(settings, {}, random));
            for (; round.work().phase != Phase::Finished; round.apply({Next})) {
                for (const Move& move : movesOf(round.task().sum, static_cast<Order>(run / 2 % 2))) {
                    for (const Step& step : move.steps)
                        put(round, {step.after});
                }
                write(round, round.task().answer());
            }
            QCOMPARE(round.state().at, (Bookmark{9, 10, 0}));
        }
    }

    void aColumnThatIsOnlyTypedEarnsNoGold() {
        Random random(2);
        Round round = begun({Mode::Practice}, practiceTasks({.drill = Drill::Columns}, {}, random));
        for (; round.work().phase != Phase::Finished; round.apply({Next})) {
            write(round, round.task().answer());
            QVERIFY(round.attempt().right && round.work().detour == Detour::Unworked);
        }
        QCOMPARE(round.medal(), Medal::Silver);
    }

    void arrowsFadeThenBeadsThenTheFrame() {
        for (const Fade fade : {Fade::Arrows, Fade::Beads, Fade::Frame, Fade::Head}) {
            Round round = road(fade);
            std::vector<double> left;
            for (; round.work().phase != Phase::Finished; round.apply({Next})) {
                for (const Fade part : {Fade::Arrows, Fade::Beads, Fade::Frame})
                    QVERIFY(part == fade || round.strengthOf(part) == (part > fade ? 1 : 0));
                left.push_back(round.strengthOf(fade));
                QCOMPARE(round.takesBeads(), fade != Fade::Head);
                finishTask(round);
                QCOMPARE(round.attempt().topic, TopicId::ImaginingBeads);
            }
            QVERIFY(left.front() == 1 && left.back() == 0 && std::ranges::is_sorted(left, std::greater()));
            QCOMPARE(round.medal(), Medal::Gold);
        }
        Round stuck = road(Fade::Head);
        stuck.apply({Hint});
        QVERIFY(stuck.takesBeads() && stuck.guide() && stuck.strengthOf(Fade::Arrows) == 1 &&
                stuck.strengthOf(Fade::Frame) == 1);
    }

    void aRoundCutAnywhereGoesOnAsIfUncut() {
        Random random(3);
        const std::vector<Round> rounds{paper(10),
                                        begun({Mode::Practice, {"3.7×6", "column 3+2-8", "85÷28", "4+3"}}),
                                        begun({Mode::ShowMe, {"84÷28"}}),
                                        road(Fade::Arrows),
                                        road(Fade::Frame),
                                        road(Fade::Heard)};
        const auto choose = [&](const Round& now) {
            const auto kind = static_cast<Action::Kind>(random.between(0, static_cast<int>(TurnTo)));
            const Value beads =
                now.guide().value_or(Guide{.target = static_cast<Value>(random.between(0, 99))}).target;
            const bool worded = !headlineOf(now).isEmpty() && !speechOf(now).instruction.isEmpty() &&
                                workingOf(now).size() < 20;
            return
                [worded,
                 action = Action{kind, kind == MoveBeads ? beads : static_cast<Value>(random.between(0, 9))}](
                    Round& each) {
                    if (!worded)
                        throw std::runtime_error("the tutor has nothing to say");
                    return std::array{each.apply(action), each.step()};
                };
        };
        const auto reload = [](const Round& now) {
            return now.work().phase == Phase::Finished ? now : Round::from(savedAndLoaded(now.state()));
        };
        for (int run = 0; run < 18; ++run)
            QVERIFY(goesOnAsIfUncut(rounds[run % rounds.size()], 300, choose, reload));
    }

    void anUnsoundPaperIsRefused() {
        const State sound = paper(10).state();
        const std::vector<std::function<void(State&)>> faults{
            [](State& state) { state.plan.kyu = 0; },
            [](State& state) { state.plan.kyu = 11; },
            [](State& state) { state.plan.tasks.back() = "read 7"; },
            [](State& state) { state.entries.pop_back(); },
            [](State& state) { state.entries.front().text = std::string("x"); },
            [](State& state) { state.entries.front().time = -1; },
            [](State& state) { state.at.detours = 1; }};
        QVERIFY(Round::from(sound));
        for (const auto& spoil : faults) {
            State state = sound;
            spoil(state);
            QVERIFY(!Round::from(state));
        }
    }
};

NUMBERYARD_SUITE(SittingTest)
#include "sitting_test.moc"
