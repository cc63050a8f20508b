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

// The size is how many numbers of two digits.
Parts addColumn(Random& random, int size) {
    int total = random.between(10, 99);
    Term text = total;
    for (int row = 1; row < size; ++row) {
        const int number = random.between(10, 99);
        text = say("# + #", text, number);
        total += number;
    }
    return {say("# = ?", text), total};
}

Parts multiplyTwo(int tens, int ones, int times) {
    return {say("# * # = ?", (10 * tens) + ones, times), ((10 * tens) + ones) * times};
}

Parts divideToTwo(int tens, int ones, int divisor) {
    return {say("# : # = ?", ((10 * tens) + ones) * divisor, divisor), (10 * tens) + ones};
}

Parts divideTenths(int tens, int ones, int divisor) {
    const int quotient = (10 * tens) + ones;
    return {say("# : # = ?", Fraction(quotient, 10) * divisor, Fraction(divisor, 10)), quotient};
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
    {.id = TopicId::Fingering, .key = "beads.fingers", .name = QT_TRANSLATE_NOOP("Learning", "Thumb and finger"),
     .year = 3, .needs = "add.direct", .kinds = {{{"sum", rodSum, directly}}}, .game = "soroban"},
    {.id = TopicId::AddingColumns, .key = "beads.columns", .name = QT_TRANSLATE_NOOP("Learning", "Columns on beads"),
     .year = 3, .needs = "add.ten, subtract.ten", .commonCore = "2.NBT.B.6", .kinds = {{{"sum", addColumn, 4}}},
     .game = "soroban"},
    {.id = TopicId::MultiplyingOnBeads, .key = "beads.multiply",
     .name = QT_TRANSLATE_NOOP("Learning", "Multiplying on beads"), .year = 4, .needs = "beads.columns, tables",
     .england = "5MD-3", .commonCore = "4.NBT.B.5", .kinds = {{{"sum", withThree<multiplyTwo>}}}, .game = "soroban"},
    {.id = TopicId::DividingOnBeads, .key = "beads.divide", .name = QT_TRANSLATE_NOOP("Learning", "Dividing on beads"),
     .year = 5, .needs = "beads.multiply, divisions", .england = "5MD-4", .commonCore = "4.NBT.B.6",
     .kinds = {{{"sum", withThree<divideToTwo>}}}, .game = "soroban"},
    {.id = TopicId::DecimalsOnBeads, .key = "beads.decimals",
     .name = QT_TRANSLATE_NOOP("Learning", "Decimals on beads"), .year = 6, .needs = "beads.divide",
     .commonCore = "6.NS.B.3", .kinds = {{{"sum", withThree<divideTenths>}}}, .game = "soroban"},
    {.id = TopicId::ImaginingBeads, .key = "beads.anzan", .name = QT_TRANSLATE_NOOP("Learning", "Imagining beads"),
     .year = 4, .needs = "beads.columns", .kinds = {{{"sum", addColumn, 3}}}, .game = "soroban"},
    {.id = TopicId::AddingByEar, .key = "beads.dictation", .name = QT_TRANSLATE_NOOP("Learning", "Adding by ear"),
     .year = 4, .needs = "beads.anzan", .kinds = {{{"sum", withThree<addThree>}}}, .game = "soroban"},
    {.id = TopicId::KyuPapers, .key = "beads.kyu", .name = QT_TRANSLATE_NOOP("Learning", "Kyu papers"), .year = 4,
     .needs = "beads.multiply", .kinds = {{{"sum", addColumn, 5}, {"times", withThree<multiplyTwo>}}},
     .game = "soroban"},

    {.id = TopicId::PlanningReflections, .key = "reflect.plan", .name = QT_TRANSLATE_NOOP("Learning", "Mirror puzzles"),
     .year = 3, .england = "3G-1", .game = "photon"},
    {.id = TopicId{143}, .key = "light.lenses", .name = QT_TRANSLATE_NOOP("Learning", "Factors with lenses"),
     .year = 3, .needs = "tables.2.5.10", .england = "3MD-1", .commonCore = "4.OA.B.4", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{144}, .key = "light.halves", .name = QT_TRANSLATE_NOOP("Learning", "Halves and thirds"),
     .year = 3, .needs = "halves", .england = "3F-2", .commonCore = "3.OA.A.2", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{145}, .key = "light.coordinates", .name = QT_TRANSLATE_NOOP("Learning", "Coordinates"),
     .year = 4, .england = "4G-1", .commonCore = "5.G.A.1", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{146}, .key = "light.dimmers", .name = QT_TRANSLATE_NOOP("Learning", "Taking light away"),
     .year = 3, .needs = "subtract.20", .england = "2AS-2", .commonCore = "2.NBT.B.5", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{147}, .key = "light.sums", .name = QT_TRANSLATE_NOOP("Learning", "Adding beams"),
     .year = 3, .needs = "add.20", .commonCore = "2.NBT.B.5", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{148}, .key = "light.predict", .name = QT_TRANSLATE_NOOP("Learning", "Predicting the light"),
     .year = 4, .needs = "reflect.plan", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{149}, .key = "light.colours", .name = QT_TRANSLATE_NOOP("Learning", "Mixing colours"),
     .year = 4, .needs = "reflect.plan", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{150}, .key = "light.symmetry", .name = QT_TRANSLATE_NOOP("Learning", "Symmetry"),
     .year = 4, .needs = "reflect.plan", .england = "4G-3", .commonCore = "4.G.A.3", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{151}, .key = "light.shadows", .name = QT_TRANSLATE_NOOP("Learning", "Light and dark"),
     .year = 4, .needs = "reflect.plan", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{152}, .key = "light.angles", .name = QT_TRANSLATE_NOOP("Learning", "Turning through angles"),
     .year = 5, .needs = "reflect.plan", .england = "5G-1", .commonCore = "4.MD.C.7", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{153}, .key = "light.fractions", .name = QT_TRANSLATE_NOOP("Learning", "Fractions of light"),
     .year = 5, .needs = "light.halves, light.lenses", .commonCore = "4.NF.B.4", .slowSeconds = 180, .game = "photon"},
    {.id = TopicId{154}, .key = "light.order", .name = QT_TRANSLATE_NOOP("Learning", "Operations in order"),
     .year = 6, .needs = "light.lenses, light.dimmers", .commonCore = "5.OA.A.1", .slowSeconds = 180, .game = "photon"},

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
    {.id = TopicId{130}, .key = "equation.one",
     .name = QT_TRANSLATE_NOOP("Learning", "One-step equations"), .year = 7,
     .needs = "equation.sum", .england = "KS3 Algebra", .commonCore = "6.EE.B.7", .slowSeconds = 20,
     .game = "algebra"},
    {.id = TopicId{131}, .key = "equation.two",
     .name = QT_TRANSLATE_NOOP("Learning", "Two-step equations"), .year = 7,
     .needs = "equation.one", .england = "KS3 Algebra", .commonCore = "7.EE.B.4", .slowSeconds = 30,
     .game = "algebra"},
    {.id = TopicId{132}, .key = "equation.like",
     .name = QT_TRANSLATE_NOOP("Learning", "Like terms"), .year = 7,
     .needs = "equation.two", .england = "KS3 Algebra", .commonCore = "7.EE.A.1", .slowSeconds = 40,
     .game = "algebra"},
    {.id = TopicId{133}, .key = "equation.brackets",
     .name = QT_TRANSLATE_NOOP("Learning", "Equations with brackets"), .year = 8,
     .needs = "equation.like", .england = "KS3 Algebra", .commonCore = "7.EE.B.4", .slowSeconds = 40,
     .game = "algebra"},
    {.id = TopicId{134}, .key = "equation.both",
     .name = QT_TRANSLATE_NOOP("Learning", "Unknowns on both sides"), .year = 8,
     .needs = "equation.brackets", .england = "KS3 Algebra", .commonCore = "8.EE.C.7", .slowSeconds = 50,
     .game = "algebra"},
    {.id = TopicId{135}, .key = "equation.negatives",
     .name = QT_TRANSLATE_NOOP("Learning", "Equations with negatives"), .year = 8,
     .needs = "equation.two, negatives.add", .england = "KS3 Algebra", .commonCore = "7.EE.B.3", .slowSeconds = 40,
     .game = "algebra"},
    {.id = TopicId{136}, .key = "equation.fractions",
     .name = QT_TRANSLATE_NOOP("Learning", "Equations with fractions and decimals"), .year = 8,
     .needs = "equation.brackets", .england = "KS3 Algebra", .commonCore = "8.EE.C.7", .slowSeconds = 50,
     .game = "algebra"},
    {.id = TopicId{137}, .key = "equation.stories",
     .name = QT_TRANSLATE_NOOP("Learning", "Equations from stories"), .year = 8,
     .needs = "equation.brackets", .england = "KS3 Algebra", .commonCore = "7.EE.B.4", .slowSeconds = 90,
     .game = "algebra"},
    {.id = TopicId{138}, .key = "inequalities",
     .name = QT_TRANSLATE_NOOP("Learning", "Inequalities"), .year = 9,
     .needs = "equation.negatives", .england = "KS4 Algebra", .commonCore = "7.EE.B.4", .slowSeconds = 50,
     .game = "algebra"},
    {.id = TopicId{139}, .key = "equation.singular",
     .name = QT_TRANSLATE_NOOP("Learning", "No or endless solutions"), .year = 9,
     .needs = "equation.both", .england = "KS3 Algebra", .commonCore = "8.EE.C.7", .slowSeconds = 50,
     .game = "algebra"},
    {.id = TopicId{140}, .key = "formulae",
     .name = QT_TRANSLATE_NOOP("Learning", "Rearranging a formula"), .year = 9,
     .needs = "equation.fractions", .england = "KS3 Algebra", .commonCore = "HSA.CED.A.4", .slowSeconds = 50,
     .game = "algebra"},
    {.id = TopicId{141}, .key = "equation.pairs",
     .name = QT_TRANSLATE_NOOP("Learning", "Simultaneous pairs"), .year = 9,
     .needs = "equation.both", .england = "KS4 Algebra", .commonCore = "8.EE.C.8", .slowSeconds = 120,
     .game = "algebra"},
    {.id = TopicId{142}, .key = "equation.mistakes",
     .name = QT_TRANSLATE_NOOP("Learning", "Find the worm's mistake"), .year = 8,
     .needs = "equation.brackets", .england = "KS3 Algebra", .commonCore = "HSA.REI.A.1", .slowSeconds = 60,
     .game = "algebra"},

    {.id = TopicId::WeighingChances, .key = "chance.weigh", .name = QT_TRANSLATE_NOOP("Learning", "Weighing chances"),
     .year = 7, .england = "KS3 Probability", .commonCore = "7.SP.C.7", .game = "squad"},
    {.id = TopicId{155}, .key = "chance.words", .name = QT_TRANSLATE_NOOP("Learning", "Likely and unlikely"),
     .year = 4, .commonCore = "7.SP.C.5", .slowSeconds = 20, .game = "squad"},
    {.id = TopicId{156}, .key = "chance.fractions", .name = QT_TRANSLATE_NOOP("Learning", "Chances as fractions"),
     .year = 7, .needs = "chance.words", .england = "KS3 Probability", .commonCore = "7.SP.C.7", .slowSeconds = 30, .game = "squad"},
    {.id = TopicId{157}, .key = "chance.trees", .name = QT_TRANSLATE_NOOP("Learning", "Tree diagrams"),
     .year = 9, .needs = "chance.fractions", .england = "KS4 Probability", .commonCore = "7.SP.C.8", .slowSeconds = 60, .game = "squad"},
    {.id = TopicId{158}, .key = "chance.tally", .name = QT_TRANSLATE_NOOP("Learning", "Using a tally chart"),
     .year = 3, .commonCore = "7.SP.C.6", .slowSeconds = 20, .game = "squad"},
    {.id = TopicId{159}, .key = "chance.expect", .name = QT_TRANSLATE_NOOP("Learning", "How often in a hundred"),
     .year = 7, .needs = "chance.fractions", .england = "KS3 Probability", .commonCore = "7.SP.C.6", .slowSeconds = 30, .game = "squad"},
});
// clang-format on

} // namespace

std::span<const Topic> otherGames() {
    return otherTopics;
}

} // namespace numberyard::registry
