#include "learning/registry/place_value.h"
#include "learning/registry/products.h"
#include "learning/registry/using_tables.h"

namespace numberyard::registry {
namespace {

// clang-format off
constexpr auto multiplyingTopics = std::to_array<Topic>({
    {.id = TopicId::Doubles, .key = "doubles", .name = QT_TRANSLATE_NOOP("Learning", "Doubles"), .year = 1,
     .emblem = "6 + 6", .needs = "bonds.10", .england = "2MD-1", .commonCore = "2.NBT.B.5", .facts = doubles},
    {.id = TopicId::Halves, .key = "halves", .name = QT_TRANSLATE_NOOP("Learning", "Halves"), .year = 1,
     .emblem = "8 : 2", .needs = "doubles", .england = "3NF-2", .commonCore = "3.OA.C.7", .facts = halves},
    {.id = TopicId{68}, .key = "groups", .name = QT_TRANSLATE_NOOP("Learning", "Equal groups"), .year = 2,
     .emblem = "5 + 5 + 5", .needs = "count.steps, doubles", .england = "2MD-1", .commonCore = "2.OA.C.4, 3.OA.A.1",
     .slowSeconds = 10, .kinds = {{{"count", countGroups}, {"repeat", repeatedSum}}}},
    {.id = TopicId{69}, .key = "grouping", .name = QT_TRANSLATE_NOOP("Learning", "How many groups?"), .year = 2,
     .emblem = "15 : 5", .needs = "groups, halves", .england = "2MD-2", .commonCore = "3.OA.A.2, 3.OA.B.6",
     .slowSeconds = 10, .kinds = {{{"factor", howManyGroups, 0}, {"divide", howManyGroups, 1}}}},
    {.id = TopicId{70}, .key = "tables.2.5.10", .name = QT_TRANSLATE_NOOP("Learning", "The 2, 5 and 10 tables"),
     .year = 2, .emblem = "7 * 5", .needs = "grouping", .england = "2MD-1, 3NF-2", .commonCore = "3.OA.C.7",
     .facts = firstTables},
    {.id = TopicId{71}, .key = "tables.4.8", .name = QT_TRANSLATE_NOOP("Learning", "The 4 and 8 tables"), .year = 3,
     .emblem = "6 * 4", .needs = "tables.2.5.10", .england = "3NF-2", .commonCore = "3.OA.C.7", .facts = nextTables},
    {.id = TopicId{72}, .key = "stories.times", .name = QT_TRANSLATE_NOOP("Learning", "Sharing and grouping stories"),
     .year = 3, .emblem = "* , :", .needs = "tables.4.8", .england = "3MD-1", .commonCore = "3.OA.A.3",
     .slowSeconds = 20, .kinds = {{{"boxes", tableStory, 0}, {"sharing", tableStory, 1}, {"grouping", tableStory, 2}}}},
    {.id = TopicId{73}, .key = "times.tens", .name = QT_TRANSLATE_NOOP("Learning", "Tables with tens"), .year = 3,
     .emblem = "4 * 30", .needs = "tables.4.8, tens.100", .england = "3NF-3", .commonCore = "3.NBT.A.3",
     .slowSeconds = 8, .kinds = {{{"times", timesPower, 1}, {"divide", dividePower, 1}}}},
    {.id = TopicId::TimesTables, .key = "tables", .name = QT_TRANSLATE_NOOP("Learning", "Times tables"), .year = 4,
     .emblem = "7 * 8", .needs = "doubles, tables.4.8", .england = "4NF-1, 5NF-1", .commonCore = "3.OA.C.7",
     .facts = everyProduct},
    {.id = TopicId::Divisions, .key = "divisions", .name = QT_TRANSLATE_NOOP("Learning", "Divisions"), .year = 4,
     .emblem = "56 : 7", .needs = "halves, tables", .england = "4NF-1, 5NF-1", .commonCore = "3.OA.C.7",
     .facts = everyDivision},
    {.id = TopicId{74}, .key = "multiples", .name = QT_TRANSLATE_NOOP("Learning", "Spotting multiples"), .year = 4,
     .emblem = "6 , 12", .needs = "tables", .england = "3NF-2, 4NF-1", .commonCore = "4.OA.B.4", .slowSeconds = 10,
     .kinds = {{{"first", whichMultiple, 0}, {"any", whichMultiple, 1}}}},
    {.id = TopicId{75}, .key = "times.100", .name = QT_TRANSLATE_NOOP("Learning", "By 10 and 100"), .year = 4,
     .emblem = "* 100", .needs = "hundreds.1000", .england = "4MD-1", .commonCore = "4.NBT.A.1", .slowSeconds = 8,
     .kinds = {{{"up", shiftUp, 0}, {"down", shiftDown, 0}, {"which", findShift, 0}}}},
    {.id = TopicId{76}, .key = "times.hundreds", .name = QT_TRANSLATE_NOOP("Learning", "Tables with hundreds"),
     .year = 4, .emblem = "3 * 400", .needs = "times.tens, tables", .england = "4NF-3", .commonCore = "4.NBT.B.5",
     .slowSeconds = 8, .kinds = {{{"times", timesPower, 2}, {"divide", dividePower, 2}}}},
    {.id = TopicId{77}, .key = "remainders", .name = QT_TRANSLATE_NOOP("Learning", "Remainders"), .year = 4,
     .emblem = "3 r 2", .needs = "divisions", .england = "4NF-2", .commonCore = "4.NBT.B.6, 4.OA.A.3",
     .slowSeconds = 16,
     .kinds = {{{"left", withRemainder, 0}, {"groups", withRemainder, 1}, {"full", withRemainder, 2},
                {"enough", withRemainder, 3}}}},
    {.id = TopicId{78}, .key = "rearrange", .name = QT_TRANSLATE_NOOP("Learning", "One product, four facts"),
     .year = 4, .emblem = "3 * 8 = 8 * 3", .needs = "divisions", .england = "4MD-2", .commonCore = "3.OA.A.4, 3.OA.B.5",
     .slowSeconds = 12, .kinds = {{{"turned", productFamily, 0}, {"undone", productFamily, 1}, {"whole", missingDividend}}}},
    {.id = TopicId{79}, .key = "distribute", .name = QT_TRANSLATE_NOOP("Learning", "Splitting to multiply"),
     .year = 4, .emblem = "14 * 6", .needs = "tables, times.tens", .england = "4MD-3", .commonCore = "3.OA.B.5",
     .slowSeconds = 16, .kinds = {{{"join", joinGroups}, {"split", splitGroups}, {"teens", multiplyDigits, 2}}}},
    {.id = TopicId{80}, .key = "factors", .name = QT_TRANSLATE_NOOP("Learning", "Factors and primes"), .year = 5,
     .emblem = "2 * 3 * 5", .needs = "multiples, divisions", .england = "5MD-2", .commonCore = "4.OA.B.4",
     .slowSeconds = 14, .kinds = {{{"which", whichFactor}, {"three", threeFactors}, {"prime", whichPrime}}}},
    {.id = TopicId{81}, .key = "common.factors", .name = QT_TRANSLATE_NOOP("Learning", "Common factors and multiples"),
     .year = 5, .emblem = "12 , 18", .needs = "factors", .england = "5MD-2", .commonCore = "6.NS.B.4",
     .slowSeconds = 20, .kinds = {{{"multiple", commonMultiple}, {"factor", commonFactor}}}},
    {.id = TopicId{82}, .key = "multiply.short", .name = QT_TRANSLATE_NOOP("Learning", "Short multiplication"),
     .year = 5, .emblem = "346 * 7", .needs = "distribute, times.hundreds", .england = "5MD-3",
     .commonCore = "4.NBT.B.5", .slowSeconds = 40,
     .kinds = {{{"three", multiplyDigits, 3}, {"four", multiplyDigits, 4}}}},
    {.id = TopicId{83}, .key = "divide.short", .name = QT_TRANSLATE_NOOP("Learning", "Short division"), .year = 5,
     .emblem = "852 : 6", .needs = "remainders, multiply.short", .england = "5MD-4", .commonCore = "4.NBT.B.6",
     .slowSeconds = 45,
     .kinds = {{{"three", divideShort, 3}, {"four", divideShort, 4}, {"left", shortRemainder, 0},
                {"enough", shortRemainder, 1}}}},
    {.id = TopicId{84}, .key = "multiply.long", .name = QT_TRANSLATE_NOOP("Learning", "Long multiplication"),
     .year = 6, .emblem = "47 * 36", .needs = "multiply.short, add.large", .commonCore = "5.NBT.B.5",
     .slowSeconds = 72, .kinds = {{{"two", multiplyLong, 2}, {"three", multiplyLong, 3}}}},
    {.id = TopicId{85}, .key = "divide.long", .name = QT_TRANSLATE_NOOP("Learning", "Long division"), .year = 6,
     .emblem = "864 : 24", .needs = "divide.short, multiply.long", .commonCore = "5.NBT.B.6, 6.NS.B.2",
     .slowSeconds = 90, .kinds = {{{"two", divideLong, 2}, {"three", divideLong, 3}}}},
});
// clang-format on

} // namespace

std::span<const Topic> multiplyingLine() {
    return multiplyingTopics;
}

} // namespace numberyard::registry
