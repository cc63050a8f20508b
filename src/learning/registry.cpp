#include "learning/topics.h"

// lupdate finds the names by this word. Qt's macro of that name does the same.
#define QT_TRANSLATE_NOOP(context, text) text

// One entry for each topic. docs/adding-a-game.md explains how to add one.
namespace numberyard {
namespace {

using Parts = Question::Parts;
using Facts = std::vector<Parts>;
using Picture = Question::Picture::Kind;
using enum TopicId;

// Joins numbers and signs: equation(7, "+?=", 10).
std::string equation(const auto&... pieces) {
    const auto text = []<typename Piece>(const Piece& piece) {
        if constexpr (std::is_arithmetic_v<Piece>)
            return std::to_string(piece);
        else
            return std::string(piece);
    };
    return (text(pieces) + ...);
}

// One fact for each number from `first` to `last`.
Facts each(int first, int last, const std::function<Parts(int)>& make) {
    Facts facts;
    for (int number = first; number <= last; ++number)
        facts.push_back(make(number));
    return facts;
}

Facts bonds(int whole, int step, Picture picture) {
    return each(0, (whole / step) - 1, [=](int steps) {
        const int part = step * steps;
        return Parts{equation(part, "+?=", whole), whole - part, {picture, part, whole}};
    });
}

Facts tables(Parts (*make)(int table, int times)) {
    Facts facts;
    for (int table = firstTable; table <= lastTable; ++table) {
        for (int times = 1; times <= lastTable; ++times)
            facts.emplace_back(make(table, times)).table = table;
    }
    return facts;
}

// How a soroban adds a digit to a rod: with the beads that are free, through the five bead, or by carrying.
enum class Through : std::uint8_t { Nothing, Five, Ten };

Through howToAdd(int shown, int added) {
    if (shown + added > 9)
        return Through::Ten;
    return (shown % 5) + (added % 5) > 4 ? Through::Five : Through::Nothing;
}

// Taking away undoes the same moves.
auto rodSum(Through through, bool adds) {
    return [=](Random& random) {
        for (;;) {
            const int part = random.between(1, 9);
            const int other = random.between(1, 9);
            if (howToAdd(part, other) == through)
                return adds ? Parts{equation(part, "+", other, "=?"), part + other}
                            : Parts{equation(part + other, "-", other, "=?"), part};
        }
    };
}

// Asks with three numbers from 2 to 9.
auto withDigits(Parts (*make)(int, int, int)) {
    return [make](Random& random) {
        const int first = random.between(2, 9);
        const int second = random.between(2, 9);
        return make(first, second, random.between(2, 9));
    };
}

Parts twoStepEquation(int times, int x, int added) {
    return {equation(times, "*?+", added, "=", (times * x) + added), x};
}

} // namespace

const std::vector<Topic>& allTopics() {
    static const std::vector<Topic> topics{
        {.id = BondsOfFive,
         .key = "bonds.5",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Friends of 5"),
         .england = {"1NF-1"},
         .commonCore = {"K.OA.A.5"},
         .facts = bonds(5, 1, Picture::Frames),
         .input = AnswerInput::Tiles,
         .setName = "five"},
        {.id = BondsOfTen,
         .key = "bonds.10",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Friends of 10"),
         .needs = {"bonds.5"},
         .england = {"1NF-1"},
         .commonCore = {"K.OA.A.4"},
         .facts = bonds(10, 1, Picture::Frames),
         .input = AnswerInput::Tiles,
         .setName = "ten"},
        {.id = Doubles,
         .key = "doubles",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Doubles"),
         .needs = {"bonds.10"},
         .england = {"2MD-1"},
         .commonCore = {"2.NBT.B.5"},
         .facts = each(1, 12,
                       [](int n) { return Parts{equation(n, "+", n, "=?"), n + n, {Picture::Double, n}}; })},
        {.id = Halves,
         .key = "halves",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Halves"),
         .needs = {"doubles"},
         .england = {"3NF-2"},
         .commonCore = {"3.OA.C.7"},
         .facts = each(1, 12, [](int n) { return Parts{equation(2 * n, "/2=?"), n, {Picture::Half, n}}; })},
        {.id = BondsOfTwenty,
         .key = "bonds.20",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Friends of 20"),
         .needs = {"bonds.10"},
         .england = {"2AS-1"},
         .commonCore = {"2.OA.B.2"},
         .facts = bonds(20, 1, Picture::Frames),
         .setName = "twenty"},
        {.id = BondsOfHundred,
         .key = "bonds.100",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Friends of 100"),
         .needs = {"bonds.20"},
         .england = {"3AS-1"},
         .commonCore = {"2.NBT.B.5"},
         .facts = bonds(100, 5, Picture::Line),
         .setName = "hundred"},
        {.id = TimesTables,
         .key = "tables",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Times tables"),
         .needs = {"doubles"},
         .england = {"4NF-1"},
         .commonCore = {"3.OA.C.7"},
         .facts = tables([](int table, int times) {
             return Parts{
                 equation(times, "*", table, "=?"), Fraction(times) * table, {Picture::Array, times, table}};
         })},
        {.id = Divisions,
         .key = "divisions",
         .game = "race",
         .name = QT_TRANSLATE_NOOP("Learning", "Divisions"),
         .needs = {"halves", "tables"},
         .england = {"4NF-1"},
         .commonCore = {"3.OA.C.7"},
         .facts = tables([](int table, int times) {
             return Parts{equation(times * table, "/", table, "=?"), times, {Picture::Hops, table, times}};
         })},

        {.id = ReadingPlaces,
         .key = "places.read",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Reading beads"),
         .england = {"2NPV-1"},
         .commonCore = {"1.NBT.B.2"},
         .ask = withDigits([](int tens, int ones, int) {
             return Parts{equation(10 * tens, "+", ones, "=?"), (10 * tens) + ones};
         })},
        {.id = MakingPlaces,
         .key = "places.make",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Setting beads"),
         .needs = {"places.read"},
         .england = {"2NPV-1"},
         .commonCore = {"1.NBT.B.2"},
         .ask = withDigits([](int tens, int ones, int) {
             return Parts{equation((10 * tens) + ones, "=?+", ones), Fraction(10) * tens};
         })},
        {.id = AddingDirectly,
         .key = "add.direct",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Adding beads"),
         .needs = {"places.make"},
         .england = {"1NF-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Nothing, true)},
        {.id = AddingThroughFive,
         .key = "add.five",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Adding through 5"),
         .needs = {"add.direct", "bonds.5"},
         .england = {"1NF-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Five, true)},
        {.id = AddingThroughTen,
         .key = "add.ten",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Adding through 10"),
         .needs = {"add.five", "bonds.10"},
         .england = {"2AS-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Ten, true)},
        {.id = SubtractingDirectly,
         .key = "subtract.direct",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Taking beads away"),
         .needs = {"add.direct"},
         .england = {"1NF-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Nothing, false)},
        {.id = SubtractingThroughFive,
         .key = "subtract.five",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Taking away through 5"),
         .needs = {"subtract.direct", "bonds.5"},
         .england = {"1NF-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Five, false)},
        {.id = SubtractingThroughTen,
         .key = "subtract.ten",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Taking away through 10"),
         .needs = {"subtract.five", "bonds.10"},
         .england = {"2AS-1"},
         .commonCore = {"1.OA.C.6"},
         .ask = rodSum(Through::Ten, false)},
        // Flashed sums of up to 15 numbers are beyond both curricula.
        {.id = AddingInTheHead,
         .key = "add.mental",
         .game = "soroban",
         .name = QT_TRANSLATE_NOOP("Learning", "Adding in the head"),
         .needs = {"add.ten"},
         .ask = withDigits(
             [](int a, int b, int c) { return Parts{equation(a, "+", b, "+", c, "=?"), a + b + c}; })},

        {.id = PlanningReflections,
         .key = "reflect.plan",
         .game = "photon",
         .name = QT_TRANSLATE_NOOP("Learning", "Mirror puzzles"),
         .england = {"3G-1"}},

        {.id = Simplifying,
         .key = "equation.simplify",
         .game = "algebra",
         .name = QT_TRANSLATE_NOOP("Learning", "Simplifying"),
         .needs = {"tables"},
         .england = {"KS3 Algebra"},
         .commonCore = {"7.EE.A.1"},
         .ask = withDigits(
             [](int a, int b, int c) { return Parts{equation(a, "*", b, "+", c, "=?"), (a * b) + c}; })},
        {.id = UndoingSums,
         .key = "equation.sum",
         .game = "algebra",
         .name = QT_TRANSLATE_NOOP("Learning", "Undoing sums"),
         .needs = {"bonds.20"},
         .england = {"KS3 Algebra"},
         .commonCore = {"6.EE.B.7"},
         .ask = withDigits(
             [](int x, int added, int) { return Parts{equation("?+", added, "=", x + added), x}; })},
        {.id = UndoingProducts,
         .key = "equation.product",
         .game = "algebra",
         .name = QT_TRANSLATE_NOOP("Learning", "Undoing products"),
         .needs = {"divisions"},
         .england = {"KS3 Algebra"},
         .commonCore = {"6.EE.B.7"},
         .ask =
             withDigits([](int x, int times, int) { return Parts{equation(times, "*?=", times * x), x}; })},
        {.id = SolvingWithWorking,
         .key = "equation.written",
         .game = "algebra",
         .name = QT_TRANSLATE_NOOP("Learning", "Solving step by step"),
         .needs = {"equation.simplify", "equation.sum", "equation.product"},
         .england = {"KS3 Algebra"},
         .commonCore = {"7.EE.B.4"},
         .ask = withDigits(twoStepEquation)},
        {.id = SolvingWithoutWorking,
         .key = "equation.mental",
         .game = "algebra",
         .name = QT_TRANSLATE_NOOP("Learning", "Solving in the head"),
         .needs = {"equation.written"},
         .england = {"KS3 Algebra"},
         .commonCore = {"7.EE.B.4"},
         .ask = withDigits(twoStepEquation)},

        {.id = WeighingChances,
         .key = "chance.weigh",
         .game = "squad",
         .name = QT_TRANSLATE_NOOP("Learning", "Weighing chances"),
         .england = {"KS3 Probability"},
         .commonCore = {"7.SP.C.7"}},
    };
    return topics;
}

} // namespace numberyard
