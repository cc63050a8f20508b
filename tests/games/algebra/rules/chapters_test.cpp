#include "core/names.h"
#include "games/algebra/rules/chapters.h"
#include "games/algebra/rules/loads.h"
#include "games/algebra/rules/reckoning.h"
#include "games/algebra/rules/sample_rounds.h"
#include "games/algebra/rules/substitution.h"
#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/equation_reader.h"
#include "learning/topics.h"
#include "support/suite.h"

#include <set>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::algebra::samples;
using namespace numberyard::test;

Q_DECLARE_METATYPE(numberyard::algebra::Chapter)

namespace {

void addChapters() {
    QTest::addColumn<Chapter>("chapter");
    for (const Chapter chapter : allChapters())
        QTest::newRow(std::string(nameOf(chapter)).c_str()) << chapter;
}

std::vector<Task> tasksOf(Chapter chapter, int count) {
    std::vector<Task> tasks{lessonOf(chapter)};
    Random random(7, static_cast<std::uint64_t>(chapter));
    while (std::ssize(tasks) < count)
        tasks.push_back(taskOf(chapter, static_cast<int>(tasks.size()) % gradeCount, random));
    return tasks;
}

// What lies on each pan adds up to that side, and only what is negative floats.
bool isOnTheBalance(const std::string& line) {
    const Letters letters{{'X', 1.75}, {'y', 4.5}, {'a', 2.25}};
    const Statement statement = anyStatementIn(line).value_or(Statement{});
    for (const std::size_t side : {0U, 1U}) {
        double weight = 0;
        for (const Load& load : loadsOf(statement.sides.at(side), statement.decimals, 6)) {
            weight += reckon(load.label, letters);
            const bool lettered = std::ranges::any_of(load.label, [](char each) { return each >= 'A'; });
            const Load::Kind standing = lettered ? Load::Kind::Box : Load::Kind::Weight;
            if (load.kind != (load.label.starts_with('-') ? Load::Kind::Balloon : standing))
                return false;
        }
        if (std::abs(weight - reckon(piecesOfLine(line).at(side), letters)) > 1e-7)
            return false;
    }
    return true;
}

// Empty if every line means what the task does, and the last ones give its answer outright.
std::string faultIn(const Course& course) {
    std::vector<std::string> lines = course.task.given;
    for (const Course::Entry& entry : course.trail) {
        lines.at(static_cast<std::size_t>(entry.of.value)) = entry.line;
        if (!meanTheSame(course.task.given, lines) || !isOnTheBalance(entry.line))
            return entry.line + " does not follow";
    }
    const bool single = !rootOf(course.task.given).empty();
    if (!single && (course.ending() == Ending::EveryNumber) != isTrueAt(course.task.given.front(), {}))
        return "the ending is wrong";
    for (const std::string& line : lines) {
        const auto [left, right, sign] = piecesOfLine(line);
        const bool alone = left == "X" || right == "X" || (lines.size() > 1 && (left == "y" || right == "y"));
        if (alone != single || std::ranges::count(line, 'X') > 1)
            return line + " is no answer";
    }
    for (const std::string& line : course.task.given) {
        const std::vector<std::string> proof = proofOf(line, course.witness());
        if (proof.size() != 2 || !isTrueAt(proof[0], {}) || !isTrueAt(proof[1], {}) ||
            std::abs(gapOf(proof[0], {}) - gapOf(proof[1], {})) > 1e-7)
            return "the key does not fit";
    }
    return {};
}

Course solved(const Task& task) {
    Course course = Course::of(task).value_or(Course{});
    const Route route = course.route();
    for (std::size_t step = 0; step < route.moves.size(); ++step)
        course.add(route.moves[step], route.lines[step]);
    return course;
}

std::string anyMove(const Round& round, Random& random) {
    const std::string letters = lettersOf(round.state().course.statements().back()) + "##";
    const auto number = [&random] { return std::to_string(random.between(2, 9)); };
    std::string move(1, random.anyOf({'+', '-', '*', '/'}));
    const char letter = letters.at(random.next() % letters.size());
    switch (random.between(0, 4)) {
    case 0: return move + letter;
    case 1: return move + number() + letter;
    case 2: return move + '-' + number();
    case 3: return move.append(number()).append("/").append(number());
    default: return move + number();
    }
}

} // namespace

class ChaptersTest : public Suite {
    Q_OBJECT

private slots:
    void theBalanceWorksNothingOutForThePupil() {
        const auto labels = [](std::string_view side) {
            QStringList all;
            for (const Load& load : writtenLoadsOf(side, false, 6))
                all << QString::fromStdString(load.label);
            return all.join(' ');
        };
        QCOMPARE(labels("2X-20/4"), "X X -20/4");
        QCOMPARE(labels("3*-4+X/2+2(X+1)"), "3*-4 X/2 X 1 X 1");
    }

    void everyLineOfTheMethodIsTrueAndIsOnTheBalance_data() { addChapters(); }

    void everyLineOfTheMethodIsTrueAndIsOnTheBalance() {
        const QFETCH(Chapter, chapter);
        std::set<std::vector<std::string>> different;
        for (const Task& task : tasksOf(chapter, 2000)) {
            const Course course = solved(task);
            QVERIFY2(faultIn(course).empty(), (task.given.front() + ": " + faultIn(course)).c_str());
            QVERIFY2(course.par >= 1 && course.par <= 8, task.given.front().c_str());
            different.insert(task.given);
        }
        QCOMPARE_GT(different.size(), chapter == Chapter::Formulae ? 300U : 600U);
    }

    void anyValidRouteWins_data() { addChapters(); }

    void anyValidRouteWins() {
        const QFETCH(Chapter, chapter);
        Random random(3);
        int detours = 0;
        for (const Task& task : tasksOf(chapter, 60)) {
            Round round = roundOn(task);
            while (round.state().course.stage < Course::Stage::Moving)
                round.apply(round.cue());
            for (int moves = 0; moves < 4 && round.state().course.stage == Course::Stage::Moving; ++moves) {
                round.apply({.kind = Action::Kind::Pick, .id = random.between(0, 1)});
                if (random.chance(0.3))
                    round.apply({.kind = Action::Kind::Drag,
                                 .id = Handle{0, random.between(0, 1), random.between(0, 1)}.id()});
                else
                    make(round, anyMove(round, random));
                if (round.state().course.stage == Course::Stage::Signing)
                    round.apply(round.cue());
            }
            finish(round);
            const Course& course = round.state().course;
            QVERIFY2(round.isSolved() && faultIn(course).empty(),
                     (task.given.front() + ": " + faultIn(course)).c_str());
            detours += round.state().tally.spare > 0 ? 1 : 0;
        }
        QCOMPARE_GT(detours, 40);
    }

    void eachChapterAsksWhatItsNameSays() {
        const auto all = [](Chapter chapter, const auto& test) {
            return std::ranges::all_of(tasksOf(chapter, 150),
                                       [&](const Task& task) { return test(task.given.front()); });
        };
        const auto par = [](const std::string& line) { return solved({{line}}).par; };
        const auto has = [](const char* any) {
            return [any](const std::string& line) { return line.find_first_of(any) != std::string::npos; };
        };
        QVERIFY(all(Chapter::OneStep, [&](const std::string& line) { return par(line) == 1; }));
        QVERIFY(all(Chapter::TwoSteps, [&](const std::string& line) { return par(line) == 2; }));
        QVERIFY(all(Chapter::LikeTerms,
                    [](const std::string& line) { return std::ranges::count(line, 'X') > 1; }));
        QVERIFY(all(Chapter::Brackets, has("(")) && all(Chapter::Inequalities, has("<>")));
        QVERIFY(all(Chapter::BothSides, [](const std::string& line) {
            return line.rfind('X') > line.find('=') && line.find('X') < line.find('=');
        }));
        QVERIFY(all(Chapter::Negatives, [](const std::string& line) { return rootOf({line}).at('X') < 0; }));
        QVERIFY(all(Chapter::Fractions, has("/.")));
        std::map<QString, int> endings;
        for (const Task& task : tasksOf(Chapter::NoneOrEndless, 300))
            ++endings[rootOf(task.given).empty() ? QString::number(isTrueAt(task.given.front(), {})) : "one"];
        QVERIFY(endings["0"] > 80 && endings["1"] > 80 && endings["one"] > 30);
    }

    void everyPlotIsToldWithTheNumbersOfItsEquation() {
        std::set<int> plots;
        for (const Task& task : tasksOf(Chapter::Stories, 300)) {
            QVERIFY(task.plot && rootOf(task.given).at('X') > 1.5);
            QVERIFY2(numbersIn(promptOf(task).toStdString()) == numbersIn(task.given.front()) &&
                         !promptOf(task).contains('%'),
                     task.given.front().c_str());
            plots.insert(task.plot.value_or(Bounded<0, plotCount - 1>{}).value);
        }
        QCOMPARE(std::ssize(plots), plotCount);
    }

    void aWormSlipsOnceAndThenGoesOnRightly() {
        std::set<SlipKind> slips;
        std::set<int> places;
        for (const Task& task : tasksOf(Chapter::WormsMistake, 500)) {
            const Course course = Course::of(task).value_or(Course{});
            std::string before = task.given.front();
            for (int place = 0; const std::string& line : task.botched) {
                QCOMPARE(meanTheSame({before}, {line}), place++ != course.botchedLine());
                before = line;
            }
            QVERIFY(course.verdictOnWorm().slip);
            slips.insert(course.verdictOnWorm().slip.value_or(SlipKind{}));
            places.insert(course.botchedLine());
        }
        QCOMPARE_GE(slips.size(), 6U);
        QCOMPARE_GE(places.size(), 3U);
    }

    void aPlainChapterCanBePlayedInTheOtherModes() {
        for (const Chapter chapter : allChapters()) {
            for (const Task& task : isPlain(chapter) ? tasksOf(chapter, 300) : std::vector<Task>()) {
                const auto read = readEquation(QString::fromStdString(task.given.front()));
                const Problem* problem = std::get_if<Problem>(&read);
                QVERIFY2(problem && !problem->lines.empty() && faultInWorking(*problem).empty(),
                         task.given.front().c_str());
                QCOMPARE(problem->answer, Fraction(std::lround(rootOf(task.given).at('X'))));
            }
        }
    }

    void everyLevelAndATeachersEquationsCanBePlayedByChoosing() {
        std::vector<Problem> problems = allProblems();
        for (const char* text :
             {"2(3(x + 1) - 4) = 2^3", "2 1/2 x = 5", "3/4x + 0x = 6", "0,5y - 1 = y/3", "x = 3 * 4",
              "-(x - 2)/3 = 1.5", "(x + 0)2 = 7", "123456 + 2(3x + 1) = 9x + 102030 - 4"})
            problems.push_back(std::get<Problem>(readEquation(text)));
        for (const Problem& problem : problems) {
            Round round = roundOn(Task{{notationOf(problem.equation)}});
            finish(round);
            QVERIFY2(round.isSolved() && round.state().tally.stars(Mode::Choose) == 3,
                     notationOf(problem.equation).c_str());
            QCOMPARE(round.state().course.witness().at('X'), problem.answer);
        }
    }

    void eachChapterIsATopicOfItsOwn() {
        for (const Chapter chapter : allChapters()) {
            QCOMPARE(topicOf(topicFor(chapter)).game, "algebra");
            QCOMPARE(chapterFor(topicFor(chapter)), chapter);
        }
        QCOMPARE(nameOf(topicFor(Chapter::Pairs)), "equation.pairs");
        QVERIFY(!chapterFor(TopicId::SolvingWithWorking));
    }
};

NUMBERYARD_SUITE(ChaptersTest)
#include "chapters_test.moc"
