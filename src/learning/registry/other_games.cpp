#include "learning/registry/making.h"

// These games set their own tasks. The questions here are written ones of the same kind.
namespace numberyard::registry {
namespace {

// How a soroban adds a digit to a rod: with the beads that are free, through the five bead, or by carrying.
constexpr int directly = 1;
constexpr int throughFive = 5;
constexpr int throughTen = 10;

int howToAdd(int shown, int added) {
    if (shown + added > 9)
        return throughTen;
    return (shown % 5) + (added % 5) > 4 ? throughFive : directly;
}

// The size is how, and negative for taking away, which undoes the same moves.
Parts rodSum(Random& random, int size) {
    for (;;) {
        const int part = random.between(1, 9);
        const int other = random.between(1, 9);
        if (howToAdd(part, other) == std::abs(size))
            return size > 0 ? Parts{say("# + # = ?", part, other), part + other}
                            : Parts{say("# - # = ?", part + other, other), part};
    }
}

// With three numbers from 2 to 9.
template <Parts (*Make)(int, int, int)>
Parts withThree(Random& random, int /*size*/) {
    const int first = random.between(2, 9);
    const int second = random.between(2, 9);
    return Make(first, second, random.between(2, 9));
}

Parts readPlaces(int tens, int ones, int /*unused*/) {
    return {say("# + # = ?", 10 * tens, ones), (10 * tens) + ones};
}

Parts makePlaces(int tens, int ones, int /*unused*/) {
    return {say("# = ? + #", (10 * tens) + ones, ones), 10 * tens};
}

Parts addThree(int first, int second, int third) {
    return {say("# + # + # = ?", first, second, third), first + second + third};
}

Parts workOut(int first, int second, int third) {
    return {say("# * # + # = ?", first, second, third), (first * second) + third};
}

Parts undoSum(int unknown, int added, int /*unused*/) {
    return {say("? + # = #", added, unknown + added), unknown};
}

Parts undoProduct(int unknown, int times, int /*unused*/) {
    return {say("# * ? = #", times, times * unknown), unknown};
}

Parts undoBoth(int times, int unknown, int added) {
    return {say("# * ? + # = #", times, added, (times * unknown) + added), unknown};
}

// clang-format off
constexpr auto otherTopics = std::to_array<Topic>({
    {.id = TopicId::ReadingPlaces, .key = "places.read", .name = QT_TRANSLATE_NOOP("Learning", "Reading beads"),
     .year = 1, .england = "2NPV-1", .commonCore = "1.NBT.B.2", .kinds = {{{"sum", withThree<readPlaces>}}},
     .game = "soroban"},
    {.id = TopicId::MakingPlaces, .key = "places.make", .name = QT_TRANSLATE_NOOP("Learning", "Setting beads"),
     .year = 1, .needs = "places.read", .england = "2NPV-1", .commonCore = "1.NBT.B.2",
     .kinds = {{{"sum", withThree<makePlaces>}}}, .game = "soroban"},
    {.id = TopicId::AddingDirectly, .key = "add.direct", .name = QT_TRANSLATE_NOOP("Learning", "Adding beads"),
     .year = 1, .needs = "places.make", .england = "1NF-1", .commonCore = "1.OA.C.6",
     .kinds = {{{"sum", rodSum, directly}}}, .game = "soroban"},
    {.id = TopicId::AddingThroughFive, .key = "add.five", .name = QT_TRANSLATE_NOOP("Learning", "Adding through 5"),
     .year = 2, .needs = "add.direct, bonds.5", .england = "1NF-1", .commonCore = "1.OA.C.6",
     .kinds = {{{"sum", rodSum, throughFive}}}, .game = "soroban"},
    {.id = TopicId::AddingThroughTen, .key = "add.ten", .name = QT_TRANSLATE_NOOP("Learning", "Adding through 10"),
     .year = 2, .needs = "add.five, bonds.10", .england = "2AS-1", .commonCore = "1.OA.C.6",
     .kinds = {{{"sum", rodSum, throughTen}}}, .game = "soroban"},
    {.id = TopicId::SubtractingDirectly, .key = "subtract.direct",
     .name = QT_TRANSLATE_NOOP("Learning", "Taking beads away"), .year = 2, .needs = "add.direct",
     .england = "1NF-1", .commonCore = "1.OA.C.6", .kinds = {{{"sum", rodSum, -directly}}}, .game = "soroban"},
    {.id = TopicId::SubtractingThroughFive, .key = "subtract.five",
     .name = QT_TRANSLATE_NOOP("Learning", "Taking away through 5"), .year = 2, .needs = "subtract.direct, bonds.5",
     .england = "1NF-1", .commonCore = "1.OA.C.6", .kinds = {{{"sum", rodSum, -throughFive}}}, .game = "soroban"},
    {.id = TopicId::SubtractingThroughTen, .key = "subtract.ten",
     .name = QT_TRANSLATE_NOOP("Learning", "Taking away through 10"), .year = 2, .needs = "subtract.five, bonds.10",
     .england = "2AS-1", .commonCore = "1.OA.C.6", .kinds = {{{"sum", rodSum, -throughTen}}}, .game = "soroban"},
    // Flashed sums of up to 15 numbers are beyond both curricula.
    {.id = TopicId::AddingInTheHead, .key = "add.mental", .name = QT_TRANSLATE_NOOP("Learning", "Adding in the head"),
     .year = 3, .needs = "add.ten", .kinds = {{{"sum", withThree<addThree>}}}, .game = "soroban"},

    {.id = TopicId::PlanningReflections, .key = "reflect.plan", .name = QT_TRANSLATE_NOOP("Learning", "Mirror puzzles"),
     .year = 3, .england = "3G-1", .game = "photon"},

    {.id = TopicId::Simplifying, .key = "equation.simplify", .name = QT_TRANSLATE_NOOP("Learning", "Simplifying"),
     .year = 7, .needs = "tables", .england = "KS3 Algebra", .commonCore = "7.EE.A.1",
     .kinds = {{{"sum", withThree<workOut>}}}, .game = "algebra"},
    {.id = TopicId::UndoingSums, .key = "equation.sum", .name = QT_TRANSLATE_NOOP("Learning", "Undoing sums"),
     .year = 7, .needs = "bonds.20", .england = "KS3 Algebra", .commonCore = "6.EE.B.7",
     .kinds = {{{"sum", withThree<undoSum>}}}, .game = "algebra"},
    {.id = TopicId::UndoingProducts, .key = "equation.product",
     .name = QT_TRANSLATE_NOOP("Learning", "Undoing products"), .year = 7, .needs = "divisions",
     .england = "KS3 Algebra", .commonCore = "6.EE.B.7", .kinds = {{{"sum", withThree<undoProduct>}}},
     .game = "algebra"},
    {.id = TopicId::SolvingWithWorking, .key = "equation.written",
     .name = QT_TRANSLATE_NOOP("Learning", "Solving step by step"), .year = 7,
     .needs = "equation.simplify, equation.sum, equation.product", .england = "KS3 Algebra",
     .commonCore = "7.EE.B.4", .kinds = {{{"sum", withThree<undoBoth>}}}, .game = "algebra"},
    {.id = TopicId::SolvingWithoutWorking, .key = "equation.mental",
     .name = QT_TRANSLATE_NOOP("Learning", "Solving in the head"), .year = 7, .needs = "equation.written",
     .england = "KS3 Algebra", .commonCore = "7.EE.B.4", .kinds = {{{"sum", withThree<undoBoth>}}},
     .game = "algebra"},

    {.id = TopicId::WeighingChances, .key = "chance.weigh", .name = QT_TRANSLATE_NOOP("Learning", "Weighing chances"),
     .year = 7, .england = "KS3 Probability", .commonCore = "7.SP.C.7", .game = "squad"},
});
// clang-format on

} // namespace

std::span<const Topic> otherGames() {
    return otherTopics;
}

} // namespace numberyard::registry
