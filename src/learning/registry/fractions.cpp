#include "learning/registry/fraction_questions.h"

namespace numberyard::registry {
namespace {

// clang-format off
constexpr auto fractionTopics = std::to_array<Topic>({
    {.id = TopicId{86}, .key = "fraction.name", .name = QT_TRANSLATE_NOOP("Learning", "Parts of a whole"), .year = 3,
     .emblem = "3/4", .needs = "halves", .england = "3F-1", .commonCore = "3.NF.A.1", .slowSeconds = 10,
     .signs = true, .kinds = {{{"unit", nameFraction, 0}, {"any", nameFraction, 1}}}},
    {.id = TopicId{87}, .key = "fraction.unit", .name = QT_TRANSLATE_NOOP("Learning", "One part of an amount"),
     .year = 3, .emblem = "1/4 of 8", .needs = "fraction.name, tables.4.8", .england = "3F-2",
     .commonCore = "3.OA.A.2", .slowSeconds = 8,
     .kinds = {{{"part", fractionOfAmount, 1}, {"whole", wholeFromPart, 1}}}},
    {.id = TopicId{88}, .key = "fraction.line", .name = QT_TRANSLATE_NOOP("Learning", "Fractions on a line"),
     .year = 3, .emblem = "0 , 1/2 , 1", .needs = "fraction.name, line.20", .england = "3F-3",
     .commonCore = "3.NF.A.2", .slowSeconds = 12, .signs = true,
     .kinds = {{{"place", placeFraction, 1}, {"read", readFraction, 1}}}},
    {.id = TopicId{89}, .key = "fraction.add", .name = QT_TRANSLATE_NOOP("Learning", "Adding like fractions"),
     .year = 3, .emblem = "2/7 + 3/7", .needs = "fraction.name", .england = "3F-4", .commonCore = "4.NF.B.3",
     .slowSeconds = 10, .signs = true,
     .kinds = {{{"add", likeFractions, 1}, {"take", likeFractions, -1}, {"rest", restOfWhole}}}},
    {.id = TopicId{90}, .key = "mixed.line", .name = QT_TRANSLATE_NOOP("Learning", "Mixed numbers on a line"),
     .year = 4, .emblem = "2_1/3", .needs = "fraction.line", .england = "4F-1", .commonCore = "3.NF.A.2",
     .slowSeconds = 12, .signs = true, .kinds = {{{"read", readFraction, 3}, {"place", placeFraction, 3}}}},
    {.id = TopicId{91}, .key = "mixed.convert", .name = QT_TRANSLATE_NOOP("Learning", "Mixed and improper"),
     .year = 4, .emblem = "7/4 = 1_3/4", .needs = "mixed.line, remainders", .england = "4F-2",
     .commonCore = "4.NF.B.3", .slowSeconds = 12, .signs = true,
     .kinds = {{{"improper", toImproper}, {"mixed", toMixed}}}},
    {.id = TopicId{92}, .key = "mixed.add", .name = QT_TRANSLATE_NOOP("Learning", "Adding across wholes"), .year = 4,
     .emblem = "1_2/5 + 4/5", .needs = "mixed.convert, fraction.add", .england = "4F-3", .commonCore = "4.NF.B.3",
     .slowSeconds = 18, .signs = true,
     .kinds = {{{"improper", improperFractions}, {"add", acrossWholes, 1}, {"take", acrossWholes, -1}}}},
    {.id = TopicId{93}, .key = "fraction.of", .name = QT_TRANSLATE_NOOP("Learning", "Fractions of amounts"),
     .year = 5, .emblem = "3/5 of 20", .needs = "fraction.unit, divisions", .england = "5F-1",
     .commonCore = "5.NF.B.4", .slowSeconds = 14,
     .kinds = {{{"small", fractionOfAmount, 4}, {"any", fractionOfAmount, 9}, {"whole", wholeFromPart, 6}}}},
    {.id = TopicId{94}, .key = "equivalent", .name = QT_TRANSLATE_NOOP("Learning", "Equivalent fractions"), .year = 5,
     .emblem = "1/2 = 2/4", .needs = "fraction.line, tables", .england = "5F-2", .commonCore = "3.NF.A.3, 4.NF.A.1",
     .slowSeconds = 12, .signs = true,
     .kinds = {{{"top", equivalent, 0}, {"bottom", equivalent, 1}, {"place", placeEquivalent}}}},
    {.id = TopicId{95}, .key = "fraction.times", .name = QT_TRANSLATE_NOOP("Learning", "Groups of a fraction"),
     .year = 5, .emblem = "3 * 2/5", .needs = "mixed.add", .commonCore = "4.NF.B.4", .slowSeconds = 12,
     .signs = true, .kinds = {{{"times", fractionTimesWhole}}}},
    {.id = TopicId{96}, .key = "simplify", .name = QT_TRANSLATE_NOOP("Learning", "Simplest form"), .year = 6,
     .emblem = "6/8 = 3/4", .needs = "equivalent, common.factors", .england = "6F-1", .commonCore = "4.NF.A.1",
     .slowSeconds = 14, .signs = true, .kinds = {{{"small", simplify, 3}, {"large", simplify, 9}}}},
    {.id = TopicId{97}, .key = "compare.close", .name = QT_TRANSLATE_NOOP("Learning", "Comparing close fractions"),
     .year = 6, .emblem = "2/3 < 3/4", .needs = "equivalent, common.factors", .england = "6F-2",
     .commonCore = "4.NF.A.2", .slowSeconds = 18,
     .kinds = {{{"related", compareOverCommon, 0}, {"any", compareOverCommon, 1}}}},
    {.id = TopicId{98}, .key = "compare.unlike", .name = QT_TRANSLATE_NOOP("Learning", "Comparing any fractions"),
     .year = 6, .emblem = "7/5 > 8/9", .needs = "compare.close, mixed.convert", .england = "6F-3",
     .commonCore = "4.NF.A.2", .slowSeconds = 14,
     .kinds = {{{"tops", compareByReason, 0}, {"whole", compareByReason, 2}, {"half", compareByReason, 1},
                {"close", compareOverCommon, 1}}}},
    {.id = TopicId{99}, .key = "unlike.add", .name = QT_TRANSLATE_NOOP("Learning", "Adding unlike fractions"),
     .year = 6, .emblem = "1/2 + 1/3", .needs = "compare.close, mixed.add", .commonCore = "5.NF.A.1",
     .slowSeconds = 30, .signs = true,
     .kinds = {{{"related", unlikeFractions, 1}, {"takerelated", unlikeFractions, -1}, {"add", unlikeFractions, 2},
                {"take", unlikeFractions, -2}}}},
    {.id = TopicId{100}, .key = "fraction.multiply", .name = QT_TRANSLATE_NOOP("Learning", "Parts of parts"),
     .year = 6, .emblem = "1/2 * 3/4", .needs = "fraction.times, equivalent", .commonCore = "5.NF.B.4, 5.NF.B.7",
     .slowSeconds = 14, .signs = true,
     .kinds = {{{"times", fractionTimesFraction}, {"share", divideWithFractions, 0}, {"fit", divideWithFractions, 1}}}},
});
// clang-format on

} // namespace

std::span<const Topic> fractionsLine() {
    return fractionTopics;
}

} // namespace numberyard::registry
