#include "games/algebra/rules/chapters.h"

#include "core/names.h"
#include "games/algebra/rules/botch.h"
#include "games/algebra/rules/method.h"
#include "games/algebra/rules/pans.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

// In a shape, S is a number from 2 to 5, A from 2 to 9, B from 1 to 12, C from 2 to 40, and D a decimal. The
// right side is given the number that makes it true, and ";" parts a pair. A formula is given whole, and ends
// with the letter of its subject.
struct Recipe {
    std::string_view topic;
    std::string_view lesson;
    std::array<std::string_view, gradeCount> shapes;
};

constexpr auto recipes = std::to_array<Recipe>({
    {"equation.one", "X+3=8", {"X+B X-B B+X", "AX X/S X-C", "AX X/A X-C C+X"}},
    {"equation.two", "2X+3=11", {"SX+B SX-B", "AX-B B+AX X/S+B", "X/A-B C-SX AX+C"}},
    {"equation.like", "2X+3X+4=19", {"SX+SX AX-SX X+X+B", "SX+B+SX AX+B-SX", "AX+B-SX+B B+SX-B+X SX-B+AX-X"}},
    {"equation.brackets",
     "2(X+3)=14",
     {"S(X+B) S(X-B)", "S(SX+B) S(SX-B) S(X+B)+B", "S(X+B)+S(X-B) A(X+B)-S(X+B) S(X-B)+SX"}},
    {"equation.both",
     "3(X+2)=X+14",
     {"AX=SX AX+B=X", "AX+B=SX AX-B=SX SX+C=AX", "S(X+B)=X A(X-B)=SX SX+B=-X A(X-B)=S(X+B)"}},
    {"equation.negatives", "2X+9=3", {"X+C SX+C", "-AX B-SX SX-B", "-AX-B SX-B=AX -S(X+B)"}},
    {"equation.fractions",
     "(X+1)/3=2",
     {"SX/A (X+B)/S DX", "X/S+X/S DX+D (X-B)/A", "(SX-B)/A SX/A+B DX-D=DX (X+B)/S=X/A"}},
    {"equation.stories", "3X+2=14", {"X+C AX SX+B", "AX-B SX+B X/S+B X+X+B", "S(X+B) AX+B=SX C-SX"}},
    {"inequalities", "7-2X>1", {"X+B SX SX+B", "AX-B -SX X/S+B", "-AX C-SX AX+B=SX -X/S"}},
    {"equation.singular", "2X+3=2X+5", {"B+SX", "S(X+B) SX+B+SX", "S(SX-B)+SX S(X+B)-B"}},
    {"formulae",
     "v=u+aX:t",
     {"y=X+B:x y=AX:x y=X/S:x d=sX:t f=Xa:m y=X-c:x", "y=AX+B:x y=AX-B:x y=X/S-B:x v=X+at:u s=X/t:d y=mX+c:x",
      "v=u+aX:t p=2(a+X):b a=bX/2:h m=(a+X)/2:b c=5(X-32)/9:f y=S(X-B):x y=(X+B)/A:x SX+Ay=C:x"}},
    {"equation.pairs",
     "2X+y=11;X+y=7",
     {"X+y;X-y SX+y;X+y SX+y;SX-y", "SX+Sy;SX+y y=SX;X+Sy X+Sy;SX-y", "SX+Sy;SX-Sy AX+Sy;SX+Sy y=SX;SX+Sy"}},
    {"equation.mistakes", "2X+6=16", {}},
});

// By the number of the story that tells it.
constexpr std::array<std::string_view, plotCount> plotShapes{"X+C",    "AX",      "AX-B", "SX+B", "X/S+B",
                                                             "S(X+B)", "AX+B=SX", "C-SX", "X+X+B"};

std::vector<std::string> piecesOf(std::string_view text, char between) {
    std::vector<std::string> pieces(1);
    for (const char each : text)
        each == between ? void(pieces.emplace_back()) : pieces.back().push_back(each);
    return pieces;
}

std::string filled(std::string_view shape, Random& random) {
    constexpr std::string_view holders = "SABCD";
    constexpr auto ranges = std::to_array<std::pair<int, int>>({{2, 5}, {2, 9}, {1, 12}, {2, 40}, {2, 45}});
    std::string text;
    for (const char each : shape) {
        const std::size_t holder = holders.find(each);
        if (holder == std::string_view::npos) {
            text += each;
            continue;
        }
        int number = random.between(ranges.at(holder).first, ranges.at(holder).second);
        number += each == 'D' && number % 10 == 0 ? 5 : 0;
        text += notationOf(Part{Fraction(number, each == 'D' ? 10 : 1)}, true);
    }
    return text;
}

Task taskIn(std::string_view text) {
    const std::vector<std::string> pieces = piecesOf(text, ':');
    return {piecesOf(pieces.front(), ';'), pieces.size() > 1 ? pieces.back() : "x"};
}

// The same Xs on both sides, and often the same number too. A few have one solution after all.
void makeSingular(Statement& statement, Random& random) {
    const Fraction units = worthOf(statement.sides[0], {{'X', 0}});
    const Fraction xs = worthOf(statement.sides[0], {}) - units;
    const int ending = random.between(0, 4);
    const Fraction offset = ending < 2 ? 0 : random.between(1, 9);
    statement.sides[1] = {{ending == 4 ? xs - 1 : xs, "X"}, {units + offset}};
    std::erase_if(statement.sides[1], [](const Part& part) { return part.size == 0; });
}

// Empty if the numbers that were drawn make a poor problem.
std::optional<std::string> madeTrue(Chapter chapter, const std::string& text, const Values& values,
                                    Random& random) {
    const std::string whole = text.find('=') == std::string::npos ? text + "=0" : text;
    std::optional<Statement> statement = statementIn(whole);
    if (!statement || notationOf(*statement) != whole)
        return std::nullopt;
    const Fraction gap = worthOf(statement->sides[0], values) - worthOf(statement->sides[1], values);
    const bool mayBeNegative = chapter == Chapter::Negatives || chapter == Chapter::Inequalities ||
                               (chapter != Chapter::Stories && !statement->sides[1].empty());
    if (gap == 0 || (gap < 0 && !mayBeNegative) || magnitudeOf(gap) > 120 ||
        (!gap.isWhole() && !statement->decimals))
        return std::nullopt;
    statement->sides[1].push_back({gap});
    if (chapter == Chapter::NoneOrEndless)
        makeSingular(*statement, random);
    else if (chapter == Chapter::Inequalities)
        statement->relation = static_cast<Relation>(random.between(1, 4));
    else if (chapter < Chapter::Stories && text.find('=') == std::string::npos && random.chance(0.15))
        std::swap(statement->sides[0], statement->sides[1]);
    return notationOf(*statement);
}

bool endsWell(Chapter chapter, const Task& task) {
    Statements statements;
    for (const std::string& line : task.given)
        statements.push_back(statementIn(line).value_or(Statement{}));
    const std::optional<Route> route = routeFrom(statements);
    return route && !route->moves.empty() &&
           (chapter == Chapter::NoneOrEndless ||
            std::ranges::none_of(route->end, [](const Statement& each) { return lettersOf(each).empty(); }));
}

std::optional<Task> drawTask(Chapter chapter, const std::string& shape, Random& random) {
    Task task = taskIn(filled(shape, random));
    if (chapter != Chapter::Formulae) {
        const int size = random.between(2, shape.find('/') == std::string::npos ? 12 : 40);
        const Values values{{'X', chapter == Chapter::Negatives ? -size : size}, {'y', random.between(1, 9)}};
        for (std::string& line : task.given) {
            line = madeTrue(chapter, line, values, random).value_or("");
            if (line.empty())
                return std::nullopt;
        }
    }
    if (chapter == Chapter::Stories)
        task.plot = {{static_cast<int>(std::ranges::find(plotShapes, shape) - plotShapes.begin())}};
    // A story's numbers are of things that are counted, so none is 1.
    const bool singular = task.plot && std::ranges::count(numbersIn(task.given.front()), "1") > 0;
    return !singular && endsWell(chapter, task) ? std::optional(task) : std::nullopt;
}

} // namespace

std::vector<Chapter> allChapters() {
    std::vector<Chapter> chapters;
    chapters.reserve(recipes.size());
    for (std::size_t place = 0; place < recipes.size(); ++place)
        chapters.push_back(static_cast<Chapter>(place));
    return chapters;
}

TopicId topicFor(Chapter chapter) {
    return fromName<TopicId>(recipes.at(static_cast<std::size_t>(chapter)).topic).value_or(TopicId{});
}

std::optional<Chapter> chapterFor(TopicId topic) {
    const auto* found = std::ranges::find(recipes, nameOf(topic), &Recipe::topic);
    return found == recipes.end() ? std::nullopt
                                  : std::optional(static_cast<Chapter>(found - recipes.begin()));
}

Task lessonOf(Chapter chapter) {
    Task task = taskIn(recipes.at(static_cast<std::size_t>(chapter)).lesson);
    task.lesson = true;
    if (chapter == Chapter::Stories)
        task.plot = {{3}};
    if (chapter == Chapter::WormsMistake)
        task.botched = {"2X=22", "X=11"};
    return task;
}

Task taskOf(Chapter chapter, int grade, Random& random) {
    using enum Chapter;
    const auto level = static_cast<std::size_t>(std::clamp(grade, 0, gradeCount - 1));
    while (chapter == WormsMistake) {
        const Chapter source = random.anyOf({level == 0 ? TwoSteps : BothSides, LikeTerms, Brackets});
        Task task = taskOf(source, grade, random);
        task.botched = botchedWorkingOf(task.given.front(), random);
        if (!task.botched.empty())
            return task;
    }
    // The shape is kept, or those that are easy to fill would come oftenest.
    const std::string shape =
        random.anyOf(piecesOf(recipes.at(static_cast<std::size_t>(chapter)).shapes.at(level), ' '));
    for (;;) {
        if (const std::optional<Task> task = drawTask(chapter, shape, random))
            return *task;
    }
}

// Easier ones go on coming, so that they are not forgotten.
int ChapterRecord::grade(Random& random) const {
    const int reached = std::min(gradeCount - 1, perfect / 3);
    return reached > 0 && random.chance(0.25) ? reached - 1 : reached;
}

std::vector<std::string> numbersIn(std::string_view notation) {
    std::vector<std::string> numbers(1);
    for (const char each : notation)
        each >= '0' && each <= '9' ? numbers.back().push_back(each) : void(numbers.emplace_back());
    std::erase(numbers, "");
    return numbers;
}

} // namespace numberyard::algebra
