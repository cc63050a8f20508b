#include "learning/registry/place_value.h"

namespace numberyard::registry {
namespace {

// It needs no reading, since only one of the choices makes the sign true.
Parts tensEitherSide(Random& random, int /*size*/) {
    const int number = untidy(random, 11, 89);
    const int below = number / 10 * 10;
    const bool up = random.chance(0.5);
    const int answer = up ? below + 10 : below;
    Figure model = line(below, below + 10, 10, number, runsOf(answer - number));
    model.pins = {number};
    const std::vector<Parts::Pitfall> wrong{{Slip::WrongNeighbour, up ? below : below + 10},
                                            {Slip::WrongNeighbour, up ? below - 10 : below + 20}};
    return {.text = say(up ? "# < ?" : "? < #", number),
            .answer = answer,
            .model = model,
            .steps = {say("# < # < #", below, number, below + 10)},
            .tip = Tip::FurtherAlong,
            .slips = wrong,
            .prompt = up ? Prompt::MultipleAfter : Prompt::MultipleBefore,
            .arguments = {10},
            .choices = among(random, answer, wrong)};
}

Parts neighbourInThousand(Random& random, int /*size*/) {
    return neighbourIn(random, random.between(1, 2), 2);
}

Parts neighbourInTenThousand(Random& random, int /*size*/) {
    return neighbourIn(random, random.between(2, 3), 3);
}

// clang-format off
constexpr auto placeTopics = std::to_array<Topic>({
    {.id = TopicId{33}, .key = "place.100", .name = QT_TRANSLATE_NOOP("Learning", "Tens and ones"), .year = 2,
     .emblem = "40 + 7", .needs = "count.100", .england = "2NPV-1", .commonCore = "1.NBT.B.2", .slowSeconds = 8,
     .kinds = {{{"blocks", readBlocks, 1}, {"split", partition, 1}, {"regroup", regroup, 1}}}},
    {.id = TopicId{34}, .key = "compare.100", .name = QT_TRANSLATE_NOOP("Learning", "Comparing to 100"), .year = 2,
     .emblem = "71 > 17", .needs = "place.100, compare.20", .england = "2NPV-2", .commonCore = "1.NBT.B.3",
     .slowSeconds = 5, .kinds = {{{"compare", compareByPlace, 1}}}},
    {.id = TopicId{35}, .key = "line.100", .name = QT_TRANSLATE_NOOP("Learning", "The line to 100"), .year = 2,
     .emblem = "0 , 100", .needs = "place.100, line.20", .england = "2NPV-2", .commonCore = "2.MD.B.6",
     .slowSeconds = 10,
     .kinds = {{{"between", placeBetween, 1}, {"read", readBetween, 1}, {"tens", tensEitherSide},
                {"estimate", placeFromZero, 2}}}},
    {.id = TopicId{36}, .key = "tens.100", .name = QT_TRANSLATE_NOOP("Learning", "How many tens?"), .year = 3,
     .emblem = "10 * 10", .needs = "place.100", .england = "3NPV-1", .commonCore = "2.NBT.A.1", .slowSeconds = 8,
     .kinds = {{{"make", makeFromUnits, 1}, {"count", countUnits, 1}}}},
    {.id = TopicId{37}, .key = "place.1000", .name = QT_TRANSLATE_NOOP("Learning", "Hundreds, tens and ones"),
     .year = 3, .emblem = "342", .needs = "place.100", .england = "3NPV-2", .commonCore = "2.NBT.A.1, 2.NBT.A.3",
     .slowSeconds = 10,
     .kinds = {{{"blocks", readBlocks, 2}, {"worth", digitWorth, 2}, {"split", partition, 2}, {"regroup", regroup, 2}}}},
    {.id = TopicId{38}, .key = "line.1000", .name = QT_TRANSLATE_NOOP("Learning", "The line to 1,000"), .year = 3,
     .emblem = "0 , 1000", .needs = "place.1000, line.100", .england = "3NPV-3", .commonCore = "2.NBT.A.4",
     .slowSeconds = 10,
     .kinds = {{{"compare", compareByPlace, 2}, {"between", placeBetween, 2}, {"estimate", placeFromZero, 3},
                {"neighbour", neighbourInThousand}}}},
    {.id = TopicId{39}, .key = "scales.100", .name = QT_TRANSLATE_NOOP("Learning", "Parts of 100"), .year = 3,
     .emblem = "100 : 4", .needs = "line.100, count.steps", .england = "3NPV-4", .slowSeconds = 12,
     .kinds = {{{"cut", cutInParts, 2}, {"count", countOnScale, 2}, {"read", readScale, 2}}}},
    {.id = TopicId{40}, .key = "hundreds.1000", .name = QT_TRANSLATE_NOOP("Learning", "How many hundreds?"),
     .year = 4, .emblem = "10 * 100", .needs = "tens.100, place.1000", .england = "4NPV-1",
     .commonCore = "4.NBT.A.1", .slowSeconds = 8, .kinds = {{{"make", makeFromUnits, 2}, {"count", countUnits, 2}}}},
    {.id = TopicId{41}, .key = "place.10000", .name = QT_TRANSLATE_NOOP("Learning", "Thousands"), .year = 4,
     .emblem = "5342", .needs = "place.1000", .england = "4NPV-2", .commonCore = "4.NBT.A.2", .slowSeconds = 12,
     .kinds = {{{"blocks", readBlocks, 3}, {"worth", digitWorth, 3}, {"split", partition, 3}, {"regroup", regroup, 3}}}},
    {.id = TopicId{42}, .key = "line.10000", .name = QT_TRANSLATE_NOOP("Learning", "The line to 10,000"), .year = 4,
     .emblem = "0 , 10000", .needs = "place.10000, line.1000", .england = "4NPV-3", .commonCore = "4.NBT.A.2",
     .slowSeconds = 10,
     .kinds = {{{"compare", compareByPlace, 3}, {"between", placeBetween, 3}, {"estimate", placeFromZero, 4},
                {"neighbour", neighbourInTenThousand}}}},
    {.id = TopicId{43}, .key = "round.10000", .name = QT_TRANSLATE_NOOP("Learning", "Rounding"), .year = 4,
     .emblem = "68 ~ 70", .needs = "line.10000", .england = "4NPV-3", .commonCore = "3.NBT.A.1, 4.NBT.A.3",
     .slowSeconds = 10, .kinds = {{{"ten", rounding, 1}, {"hundred", rounding, 2}, {"thousand", rounding, 3}}}},
    {.id = TopicId{44}, .key = "scales.1000", .name = QT_TRANSLATE_NOOP("Learning", "Parts of 1,000"), .year = 4,
     .emblem = "1000 : 4", .needs = "scales.100, place.10000", .england = "4NPV-4", .slowSeconds = 12,
     .kinds = {{{"cut", cutInParts, 3}, {"count", countOnScale, 3}, {"read", readScale, 3}}}},
    {.id = TopicId{45}, .key = "place.millions", .name = QT_TRANSLATE_NOOP("Learning", "Millions"), .year = 6,
     .emblem = "1000000", .needs = "place.10000, place.decimal", .england = "6NPV-2",
     .commonCore = "4.NBT.A.2, 5.NBT.A.3", .slowSeconds = 16, .signs = true,
     .kinds = {{{"worth", digitWorth, 6}, {"split", partition, 6}, {"thousandths", partition, -1},
                {"regroup", regroup, 5}}}},
    {.id = TopicId{46}, .key = "powers.ten", .name = QT_TRANSLATE_NOOP("Learning", "Powers of ten"), .year = 6,
     .emblem = "* 1000", .needs = "place.millions, decimal.scale", .england = "6NPV-1", .commonCore = "5.NBT.A.2",
     .slowSeconds = 12, .signs = true,
     .kinds = {{{"up", shiftUp, -3}, {"down", shiftDown, -3}, {"which", findShift, -3}, {"count", countUnits, 5}}}},
    {.id = TopicId{47}, .key = "round.millions", .name = QT_TRANSLATE_NOOP("Learning", "Placing and rounding any number"),
     .year = 6, .emblem = "~ 50000", .needs = "place.millions, round.10000, round.decimal", .england = "6NPV-3",
     .commonCore = "4.NBT.A.3, 5.NBT.A.4", .slowSeconds = 14, .signs = true,
     .kinds = {{{"between", placeBetween, anyPower}, {"estimate", placeFromZero, 7}, {"round", rounding, anyPower},
                {"hundredth", rounding, -2}}}},
    {.id = TopicId{48}, .key = "scales.any", .name = QT_TRANSLATE_NOOP("Learning", "Reading any scale"), .year = 6,
     .emblem = "0.1 : 4", .needs = "scales.1000, scales.1, powers.ten", .england = "6NPV-4", .slowSeconds = 16,
     .signs = true,
     .kinds = {{{"cut", cutInParts, anyPower}, {"count", countOnScale, anyPower}, {"read", readScale, anyPower}}}},
});
// clang-format on

} // namespace

std::span<const Topic> placesLine() {
    return placeTopics;
}

} // namespace numberyard::registry
