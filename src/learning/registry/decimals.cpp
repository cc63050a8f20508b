#include "learning/registry/place_value.h"
#include "learning/registry/products.h"
#include "learning/registry/shares.h"
#include "learning/registry/sums.h"
#include "learning/registry/using_tables.h"

namespace numberyard::registry {
namespace {

// One of the upper scale is `ratio` of the lower. It has room for the amounts, and no more.
Figure ruler(int ratio, Amounts amounts, bool upperAsked, std::vector<Term> units = {}) {
    Figure figure{.kind = Drawn::Ruler,
                  .amounts = std::move(amounts),
                  .sign = upperAsked ? ':' : '*',
                  .units = std::move(units)};
    figure.divisions = wholeOf(figure.totalOf(0) / ratio) + 1;
    figure.to = Fraction(ratio) * figure.divisions;
    return figure;
}

// The size is 0 for the decimal of a fraction, and 1 for the other way.
Parts decimalOfFraction(Random& random, int size) {
    // A decimal is read as tenths or as quarters.
    const int bottom = size == 0 ? random.anyOf({2, 4, 4, 5, 5, 10, 10}) : random.anyOf({4, 10, 10});
    const int top = random.between(1, bottom - 1);
    const Fraction value(top, bottom);
    Parts parts{.text = say("# = ?", size == 0 ? over(top, bottom) : Term(value)),
                .answer = size == 0 ? Term(value) : over(top, bottom),
                .model = ruler(1, {{{1, bottom}, top}}, size > 0),
                .steps = {say("1/# = #", bottom, Fraction(1, bottom))},
                .tip = Tip::SameAmount,
                .slips = {{Slip::TopsAndBottoms,
                           size == 0 ? say("#.#", top, bottom) : say("1/#", Term(value).substr(2))}},
                .lands = {0, 1},
                .prompt = size == 0 ? Prompt::AsDecimal : Prompt::AsFraction,
                .form = size == 0 ? Parts::Form::Decimal : Parts::Form::Fraction};
    parts.model.denominator = bottom;
    if (top > 1)
        parts.steps.push_back(say("# = #", over(top, bottom), value));
    if (value.denominator() != bottom && size > 0)
        parts.steps.push_back(say("# = #", over(top, bottom), value.text()));
    return parts;
}

// The size is 0 for whole units, 1 for decimals, 2 for fractions, and 3 for the way back.
Parts convertUnits(Random& random, int size) {
    struct Units {
        const char* large;
        const char* small;
        int ratio;
    };
    const auto [large, small, ratio] = random.anyOf<Units>(
        {{"km", "m", 1000}, {"m", "cm", 100}, {"kg", "g", 1000}, {"l", "ml", 1000}, {"cm", "mm", 10}});
    const int bottom = size == 0 ? 1 : random.anyOf({2, ratio == 10 ? 5 : 4, 10});
    const int wholes = size == 2 ? 0 : random.between(size == 0 ? 2 : 1, size == 0 ? 9 : 4);
    const int top = size == 0 ? 0 : random.between(1, bottom - 1);
    const Fraction amount = Fraction(top, bottom) + wholes;
    const Term written = size == 2 ? over(top, bottom) : Term(amount);
    // The 0.5 of a decimal is not two quarters.
    const int cuts = size != 2 && bottom == 4 && top == 2 ? 2 : bottom;
    Amounts pieces{{ratio, wholes}, {{ratio, cuts}, top * cuts / bottom, Second}};
    std::erase_if(pieces, [](const Amount& piece) { return piece.count == 0; });
    Figure model = ruler(ratio, pieces, size == 3, {large, small});
    model.denominator = size == 2 ? bottom : 0;
    return {.text = size == 3 ? say("# # = ? #", amount * ratio, small, large)
                              : say("# # = ? #", written, large, small),
            .answer = size == 3 ? amount : amount * ratio,
            .model = model,
            .steps = {say("1 # = # #", large, ratio, small),
                      size == 3
                          ? say("# : # = #", amount * ratio, ratio, amount)
                          : say(size == 2 ? "# of # = #" : "# * # = #", written, ratio, amount * ratio)},
            .tip = Tip::Units,
            // The likeliest is the wrong number of zeros.
            .slips = {{Slip::WrongPlace, size == 3 ? amount * 10 : amount * (ratio == 100 ? 10 : 100)},
                      {Slip::WrongWay, size == 3 ? amount * ratio * ratio : amount / ratio}},
            .lands = {0, size == 3 ? ratio : 1}};
}

// The size is the power of ten.
Parts scaledDecimalSum(Random& random, int size) {
    const Fraction unit = tenTo(size);
    const int first = random.between(3, 9);
    const int second = random.between(11 - first, 9);
    return {.text = eitherWay(random, say("# + #", unit * first, unit * second)),
            .answer = unit * (first + second),
            .model = blocks({{unit, first}, {unit, second, Second}}),
            .steps = {say("# + # = #", first, second, first + second),
                      say("# * # = #", first + second, unit, unit * (first + second))},
            .tip = Tip::KnownFact,
            .slips = {{Slip::NoCarry, unit * (first + second) / 10}}};
}

// The size is 2 if the numbers' decimals differ in length, or else 1. It is negative for taking away.
Parts decimalsInColumns(Random& random, int size) {
    const Fraction first =
        std::abs(size) == 2 ? tenTo(-1) * untidy(random, 51, 299) : tenTo(-2) * untidy(random, 501, 2999);
    const Fraction second = tenTo(-2) * untidy(random, 101, 499);
    Parts parts = size > 0 ? writtenSum(random, first, second) : writtenDifference(random, first, second);
    // The last digits are lined up, and not the points.
    if (const Fraction askew = (first / 10) + (second * (size / 2)); std::abs(size) == 2 && askew > 0)
        parts.slips.push_back({Slip::WrongPlace, askew});
    return parts;
}

// The size is 0 for a whole multiplier, and 1 for a decimal.
Parts multiplyDecimals(Random& random, int size) {
    const Fraction first =
        size == 0 ? tenTo(-2) * untidy(random, 112, 899) : tenTo(-1) * untidy(random, 12, 59);
    const Fraction second = size == 0 ? Fraction(random.between(3, 9)) : tenTo(-1) * untidy(random, 2, 29);
    Parts parts = productInParts(random, first, second);
    parts.slips.push_back({Slip::WrongPlace, first * second * 10});
    return parts;
}

Parts divideDecimals(Random& random, int size) {
    const int divisor = random.between(2, 9);
    const int times = untidy(random, 12, 99);
    const Fraction whole = tenTo(-1) * times * divisor;
    const Fraction by = size == 0 ? Fraction(divisor) : tenTo(-1) * divisor;
    const Fraction answer = whole / by;
    std::vector<Term> steps{say("# : # = # : #", whole, by, times * divisor, divisor),
                            say("# : # = #", times * divisor, divisor, times)};
    if (size == 0) {
        steps.clear();
        for (const Amount& chunk : runsOf(answer))
            steps.push_back(say("# : # = #", chunk.total() * by, by, chunk.total()));
        steps.push_back(say("# = #", sumOf(runsOf(answer)), answer));
    }
    return {.text = eitherWay(random, say("# : #", whole, by)),
            .answer = answer,
            .model = {Drawn::Area, joined(sought(runsOf(answer)), {{by, 1, First, 1, true}})},
            .steps = steps,
            .tip = size == 0 ? Tip::LargeChunks : Tip::ScaleBoth,
            .slips = {{Slip::WrongPlace, answer * 10}, {Slip::WrongPlace, answer / 10}}};
}

// The size is 0 for a bar, 1 for a fraction, and 2 for a decimal.
Parts asPercentage(Random& random, int size) {
    int bottom = size == 0 ? random.anyOf({4, 5, 10, 10}) : random.anyOf({2, 4, 5, 10, 20});
    bottom = size == 2 ? 20 : bottom;
    const int top = random.between(1, bottom - 1);
    const int percent = 100 * top / bottom;
    const Figure model = strips(sought({{{1, bottom}, top}}), 100);
    const std::array texts{Term("?%"), say("# = ?%", over(top, bottom)),
                           say("# = ?%", Fraction(top, bottom))};
    Parts parts{.text = texts.at(static_cast<std::size_t>(size)),
                .answer = percent,
                .model = model,
                .steps = {say("1/# = #%", bottom, 100 / bottom)},
                .tip = Tip::OutOfAHundred,
                .slips = {{Slip::StoppedEarly, top}},
                .lands = {0, {1, 100}},
                .prompt = size == 0 ? Prompt::PercentColoured : Prompt::None,
                .shown = size == 0 ? quiet(model) : Figure()};
    if (size == 2) {
        parts.model = ruler(100, {{10, top / 2}, {5, top % 2, Second}}, false, {"", "%"});
        parts.lands = {0, 1};
        parts.steps = {say("# = #", toPlaces({top, bottom}, 2), over(percent, 100)),
                       say("# = #%", over(percent, 100), percent)};
        parts.slips = {{Slip::WrongPlace, percent % 10 == 0 ? percent / 10 : percent * 10}};
    } else if (top > 1) {
        parts.steps.push_back(say("# * #% = #%", top, 100 / bottom, percent));
    }
    return parts;
}

// The size is how many equal parts the percentage is made of: 4 for quarters, and 10 for tens.
Parts percentOfAmount(Random& random, int size) {
    const int percent = 100 * random.between(1, size - 1) / size;
    // Half is one part, however the others are found.
    size = percent == 50 ? 2 : size;
    const int count = percent * size / 100;
    const int part = random.between(2, 30);
    Parts parts{
        .text = eitherWay(random, say("#% of #", percent, part * size)),
        .answer = count * part,
        .model = {Drawn::Bars, sought({{part, count}, {part, size - count, Second, 0, true}})},
        .steps = {say("#% = 1/#", 100 / size, size), say("# : # = #", part * size, size, part)},
        .tip = Tip::OnePartFirst,
        .slips = {{Slip::StoppedEarly, part}, {Slip::WrongOperation, std::abs((part * size) - percent)}},
        .lands = {0, 1}};
    if (count > 1)
        parts.steps.push_back(say("# * # = #", count, part, count * part));
    return parts;
}

Parts percentWithFive(Random& random, int /*size*/) {
    // Not 25% or 75%, which are found as quarters.
    const int tens = random.anyOf({0, 1, 1, 3, 4, 5, 6, 8});
    const int twentieth = random.between(1, 15);
    const int answer = ((2 * tens) + 1) * twentieth;
    const Amounts pieces =
        sought({{Fraction(2) * twentieth, tens, First, 0, false, "10%"},
                {twentieth, 1, Third, 0, false, "5%"},
                {(20 * twentieth) - answer, 1, Second, 0, true, say("#%", 95 - (10 * tens))}});
    Parts parts{.text = eitherWay(random, say("#% of #", (10 * tens) + 5, 20 * twentieth)),
                .answer = answer,
                .model = {Drawn::Bars, pieces},
                .steps = {say("10% of # = #", 20 * twentieth, 2 * twentieth),
                          say("5% of # = #", 20 * twentieth, twentieth)},
                .tip = Tip::OnePartFirst,
                .slips = {{Slip::StoppedEarly, std::max(1, tens) * 2 * twentieth}},
                .lands = {0, 1}};
    if (tens > 1)
        parts.steps.push_back(say("# * # = #", tens, 2 * twentieth, answer - twentieth));
    if (tens > 0)
        parts.steps.push_back(say("# + # = #", answer - twentieth, twentieth, answer));
    return parts;
}

// clang-format off
constexpr auto decimalTopics = std::to_array<Topic>({
    {.id = TopicId{101}, .key = "tenths", .name = QT_TRANSLATE_NOOP("Learning", "Tenths and hundredths"), .year = 5,
     .emblem = "0.1", .needs = "hundreds.1000, fraction.name", .england = "5NPV-1", .commonCore = "5.NBT.A.1",
     .slowSeconds = 10, .signs = true,
     .kinds = {{{"make", makeFromUnits, -1}, {"count", countUnits, -1}, {"makesmall", makeFromUnits, -2},
                {"countsmall", countUnits, -2}}}},
    {.id = TopicId{102}, .key = "place.decimal", .name = QT_TRANSLATE_NOOP("Learning", "Decimal places"), .year = 5,
     .emblem = "3.47", .needs = "tenths, place.10000", .england = "5NPV-2", .commonCore = "5.NBT.A.3",
     .slowSeconds = 12, .signs = true,
     .kinds = {{{"counters", readBlocks, 0}, {"worth", digitWorth, 0}, {"split", partition, 0}, {"regroup", regroup, 0}}}},
    {.id = TopicId{103}, .key = "line.decimal", .name = QT_TRANSLATE_NOOP("Learning", "Decimals on a line"), .year = 5,
     .emblem = "0.5 > 0.45", .needs = "place.decimal, line.1000", .england = "5NPV-3",
     .commonCore = "4.NF.C.6, 4.NF.C.7", .slowSeconds = 12, .signs = true,
     .kinds = {{{"between", placeBetween, 0}, {"read", readBetween, -1}, {"estimate", placeFromZero, 0},
                {"compare", compareByPlace, 0}}}},
    {.id = TopicId{104}, .key = "round.decimal", .name = QT_TRANSLATE_NOOP("Learning", "Rounding decimals"), .year = 5,
     .emblem = "2.7 ~ 3", .needs = "line.decimal, round.10000", .england = "5NPV-3", .commonCore = "5.NBT.A.4",
     .slowSeconds = 12, .signs = true,
     .kinds = {{{"whole", rounding, 0}, {"neighbour", neighbour, -1}, {"tenth", rounding, -1}}}},
    {.id = TopicId{105}, .key = "scales.1", .name = QT_TRANSLATE_NOOP("Learning", "Parts of 1"), .year = 5,
     .emblem = "1 : 4", .needs = "line.decimal, scales.1000", .england = "5NPV-4", .slowSeconds = 12, .signs = true,
     .kinds = {{{"cut", cutInParts, 0}, {"count", countOnScale, 0}, {"read", readScale, 0}}}},
    {.id = TopicId{106}, .key = "decimal.fractions", .name = QT_TRANSLATE_NOOP("Learning", "Fractions as decimals"),
     .year = 5, .emblem = "1/4 = 0.25", .needs = "scales.1, fraction.line", .england = "5F-3",
     .commonCore = "4.NF.C.6", .slowSeconds = 8, .signs = true,
     .kinds = {{{"decimal", decimalOfFraction, 0}, {"fraction", decimalOfFraction, 1}}}},
    {.id = TopicId{107}, .key = "decimal.scale", .name = QT_TRANSLATE_NOOP("Learning", "Decimals by 10 and 100"),
     .year = 5, .emblem = "0.4 * 10", .needs = "place.decimal, times.100", .england = "5MD-1",
     .commonCore = "5.NBT.A.2", .slowSeconds = 10, .signs = true,
     .kinds = {{{"up", shiftUp, -2}, {"down", shiftDown, -2}, {"which", findShift, -2}}}},
    {.id = TopicId{108}, .key = "decimal.facts", .name = QT_TRANSLATE_NOOP("Learning", "Facts with decimals"),
     .year = 5, .emblem = "3 * 0.4", .needs = "decimal.scale, tables", .england = "5NF-2", .commonCore = "5.NBT.B.7",
     .slowSeconds = 10, .signs = true,
     .kinds = {{{"add", scaledDecimalSum, -1}, {"tenths", timesPower, -1}, {"hundredths", timesPower, -2},
                {"divide", dividePower, -1}}}},
    {.id = TopicId{109}, .key = "measures", .name = QT_TRANSLATE_NOOP("Learning", "Changing units"), .year = 5,
     .emblem = "km , m", .needs = "decimal.scale, decimal.fractions", .england = "5NPV-5", .commonCore = "5.MD.A.1",
     .slowSeconds = 14, .signs = true,
     .kinds = {{{"whole", convertUnits, 0}, {"decimal", convertUnits, 1}, {"fraction", convertUnits, 2},
                {"back", convertUnits, 3}}}},
    {.id = TopicId{110}, .key = "decimal.add", .name = QT_TRANSLATE_NOOP("Learning", "Adding and taking decimals"),
     .year = 6, .emblem = "4.6 + 1.75", .needs = "decimal.facts, subtract.large", .commonCore = "5.NBT.B.7, 6.NS.B.3",
     .slowSeconds = 40, .signs = true,
     .kinds = {{{"add", decimalsInColumns, 1}, {"take", decimalsInColumns, -1}, {"adduneven", decimalsInColumns, 2},
                {"takeuneven", decimalsInColumns, -2}}}},
    {.id = TopicId{111}, .key = "decimal.multiply", .name = QT_TRANSLATE_NOOP("Learning", "Multiplying and dividing decimals"),
     .year = 6, .emblem = "2.4 * 1.5", .needs = "decimal.facts, divide.short", .commonCore = "5.NBT.B.7, 6.NS.B.3",
     .slowSeconds = 45, .signs = true,
     .kinds = {{{"whole", multiplyDecimals, 0}, {"share", divideDecimals, 0}, {"both", multiplyDecimals, 1},
                {"fit", divideDecimals, 1}}}},
    {.id = TopicId{112}, .key = "percent.name", .name = QT_TRANSLATE_NOOP("Learning", "Percentages"), .year = 6,
     .emblem = "75%", .needs = "decimal.fractions, equivalent", .commonCore = "6.RP.A.3", .slowSeconds = 10,
     .kinds = {{{"bar", asPercentage, 0}, {"decimal", asPercentage, 2}, {"fraction", asPercentage, 1}}}},
    {.id = TopicId{113}, .key = "percent.of", .name = QT_TRANSLATE_NOOP("Learning", "Percentages of amounts"),
     .year = 6, .emblem = "20% of 80", .needs = "percent.name, fraction.of", .commonCore = "6.RP.A.3",
     .slowSeconds = 18,
     .kinds = {{{"quarters", percentOfAmount, 4}, {"tens", percentOfAmount, 10}, {"fives", percentWithFive}}}},
});
// clang-format on

} // namespace

std::span<const Topic> decimalsLine() {
    return decimalTopics;
}

} // namespace numberyard::registry
