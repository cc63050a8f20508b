#include "learning/registry/making.h"

namespace numberyard::registry {
namespace {

// The same two numbers are related by a sum, or with a size of 1 by a product.
Parts relation(Random& random, int size) {
    const int small = random.anyOf({12, 15, 20, 25, 30, 40, 50, 60, 75});
    const int times = random.between(3, 8);
    const int large = small * times;
    const Term sum = say("# + # = #", small, large - small, large);
    const Term product = say("# * # = #", small, times, large);
    return {.text = size == 0 ? say("# ; # + ? = #", product, small, large)
                              : say("# ; # * ? = #", sum, small, large),
            .answer = size == 0 ? large - small : times,
            .model = {Drawn::Bars, {{small, 1, First, 0, true}, {small, times - 1, Second}}},
            .steps = {size == 0 ? say("# - # = #", large, small, large - small)
                                : say("# : # = #", large, small, times)},
            .tip = size == 0 ? Tip::TheGap : Tip::CountTheGroups,
            .slips = {{Slip::AddedToScale, size == 0 ? times : large - small}},
            .lands = {size == 0 ? small : 0, size == 0 ? 1 : small}};
}

Parts deriveSum(Random& random, int /*size*/) {
    const int first = untidy(random, 120, 580);
    const int round = 100 * random.between(2, 4);
    const int lack = random.between(1, 9);
    const Figure model{Drawn::Bars,
                       {{first, 1, First, 0, true},
                        {round - lack, 1, Second, 0, true},
                        {.unit = first - lack, .count = 1, .row = 1, .sought = true},
                        {round, 1, Second, 1}}};
    return {
        .text = say("# + # = ? + #", first, round - lack, round),
        .answer = first - lack,
        .model = model,
        .steps = {say("# + # = #", round - lack, lack, round), say("# - # = #", first, lack, first - lack)},
        .tip = Tip::SameChange,
        .slips = {{Slip::WrongWay, first + lack}, {Slip::StoppedEarly, first + round - lack}},
        .lands = {0, 1}};
}

// The number, over what it becomes when its digits move.
Figure movedBy(Fraction factor, int number) {
    return blocks(joined(given(placesOf(number)), placesOf(factor * number, 1, Second)));
}

// The size is 0 for a change of place, 1 for one more group, and 2 for the inverse.
Parts deriveProduct(Random& random, int size) {
    const int first = untidy(random, 13, 49);
    const int second = untidy(random, 13, 39);
    const int known = first * second;
    const auto factor = random.anyOf<Fraction>({10, 100, {1, 10}});
    Parts parts{.text = say("# * # = ?", factor * first, second),
                .answer = factor * known,
                .model = movedBy(factor, size == 2 ? first : known),
                .steps = {say("# * # = #", first, factor, factor * first),
                          say("# * # = #", known, factor, factor * known)},
                .tip = Tip::KnownFact,
                .slips = {{Slip::WrongWay, Fraction(known) / factor}}};
    if (size == 1) {
        parts.text = say("# * # = ?", first + 1, second);
        parts.answer = known + second;
        parts.model = {Drawn::Area,
                       {{first, 1, First, 0, true}, {1, 1, Second}, {second, 1, First, 1, true}}};
        parts.steps = {say("# + # = #", known, second, known + second)};
        parts.tip = Tip::SplitTheGroups;
        parts.slips = {{Slip::PartOfBracket, known + 1}, {Slip::NextFact, known + first}};
    } else if (size == 2) {
        parts.text = say("# : # = ?", factor * known, second);
        parts.answer = factor * first;
        parts.steps = {say("# : # = #", known, second, first),
                       say("# * # = #", first, factor, factor * first)};
        parts.slips = {{Slip::WrongWay, Fraction(first) / factor}};
    }
    parts.text = say("# * # = # ; #", first, second, known, parts.text);
    return parts;
}

// The size is 0 for two equal ratios, 1 for a recipe, and 2 for sharing.
Parts ratio(Random& random, int size) {
    const auto [first, second] =
        random.anyOf<std::pair<int, int>>({{2, 3}, {3, 2}, {2, 5}, {5, 2}, {3, 4}, {4, 3}, {3, 5}, {5, 3}});
    const int times = random.between(2, 9);
    Parts parts{
        .text = say("# to # = # to ?", first, second, first * times),
        .answer = second * times,
        .model = {Drawn::Bars, {{times, first, First, 0, true}, {times, second, Second, 1}}},
        .steps = {say("# : # = #", first * times, first, times),
                  say("# * # = #", second, times, second * times)},
        .tip = Tip::ScaleBoth,
        .slips = {{Slip::AddedToScale, (first * times) - first + second}, {Slip::StoppedEarly, times}},
        .lands = {0, 1}};
    if (size > 0) {
        parts.text = "?";
        parts.prompt = size == 1 ? Prompt::RecipeStory : Prompt::RatioStory;
        parts.arguments = {first, second, (size == 1 ? first : first + second) * times};
    }
    if (size == 2) {
        parts.model.amounts = sought({{times, first}, {times, second, Second}});
        parts.steps.front() = say("# : ( # + # ) = #", (first + second) * times, first, second, times);
        parts.tip = Tip::OnePartFirst;
        parts.slips = {{Slip::PartToPart, first * times}, {Slip::StoppedEarly, times}};
        parts.lands = {Fraction(first) * times, 1};
    }
    return parts;
}

Amount standingFor(const char* letter, Amount amount) {
    amount.label = letter;
    amount.sought = true;
    return amount;
}

Parts sumAndMultiple(Random& random, int /*size*/) {
    const int small = random.between(3, 15);
    const int times = random.between(2, 5);
    const int sum = small * (times + 1);
    return {.text = say("a + b = # ; b = # * a ; a = ?", sum, times),
            .answer = small,
            .model = {Drawn::Bars, {standingFor("a", {small, 1}), standingFor("a", {small, times, Second})}},
            .steps = {say("1 + # = #", times, times + 1), say("# : # = #", sum, times + 1, small)},
            .tip = Tip::OnePartFirst,
            .slips = {{Slip::PartToPart, Fraction(sum, times)}, {Slip::StoppedEarly, small * times}},
            .lands = {0, 1}};
}

Parts sumAndDifference(Random& random, int /*size*/) {
    const int small = random.between(6, 30);
    const int gap = random.between(3, 14);
    const int sum = (2 * small) + gap;
    return {.text = say("a + b = # ; b - a = # ; a = ?", sum, gap),
            .answer = small,
            .model = {Drawn::Bars, {standingFor("a", {small, 2}), {gap, 1, Second}}},
            .steps = {say("# - # = #", sum, gap, 2 * small), say("# : 2 = #", 2 * small, small)},
            .tip = Tip::Undo,
            .slips = {{Slip::StoppedEarly, 2 * small}, {Slip::StoppedEarly, small + gap}},
            .lands = {0, 2}};
}

Parts twoTotals(Random& random, int /*size*/) {
    const int first = random.between(3, 12);
    const int second = random.between(3, 12);
    const int more = random.between(3, 5);
    const int sum = first + second;
    const int larger = first + (more * second);
    return {.text = say("a + b = # ; a + # * b = # ; b = ?", sum, more, larger),
            .answer = second,
            .model = {Drawn::Bars,
                      {standingFor("a", {first, 1, First, 0, true}),
                       standingFor("b", {second, 1, Second, 0, true}), standingFor("a", {first, 1, First, 1}),
                       standingFor("b", {second, more, Second, 1})}},
            .steps = {say("# - # = #", larger, sum, larger - sum),
                      say("# : # = #", larger - sum, more - 1, second)},
            .tip = Tip::TheGap,
            .slips = {{Slip::StoppedEarly, larger - sum}}};
}

// The size is 0 for a product, 1 for brackets, 2 for a division, and 3 for a square.
Parts orderOfOperations(Random& random, int size) {
    const int first = random.between(2, 9);
    const int second = random.between(2, size == 3 ? 6 : 9);
    const int times = size == 3 ? second : random.between(2, 6);
    const int product = second * times;
    Parts parts{.text = size == 3 ? say("# + #^2 = ?", first, second)
                                  : say("# + # * # = ?", first, times, second),
                .answer = first + product,
                .model = {Drawn::Bars, {{first, 1}, {second, times, Second}}},
                .steps = {say("# * # = #", times, second, product),
                          say("# + # = #", first, product, first + product)},
                .tip = Tip::Order,
                .slips = {{Slip::LeftToRight,
                           size == 3 ? (first + second) * (first + second) : (first + times) * second}},
                .lands = {0, 1}};
    if (size == 1) {
        parts.text = say("( # + # ) * # = ?", first, second, times);
        parts.answer = (first + second) * times;
        parts.model = {
            Drawn::Bars,
            {{first, 1, First, 0, true}, {second, 1, Second, 0, true}, {first + second, times, Third, 1}}};
        parts.lands = {};
        parts.steps = {say("# + # = #", first, second, first + second),
                       say("# * # = #", first + second, times, parts.answer)};
        parts.slips = {{Slip::PartOfBracket, first + product}};
    } else if (size == 2) {
        const int whole = (first + second) * times;
        parts.text = say("# - # : # = ?", whole, product, times);
        parts.answer = whole - second;
        parts.model = jumps(whole, {{-1, second}});
        parts.steps = {say("# : # = #", product, times, second),
                       say("# - # = #", whole, second, whole - second)};
        parts.slips = {{Slip::LeftToRight, first}};
    }
    return parts;
}

// The size is 0 to put one on a line, and 1 to read one.
Parts negativeOnLine(Random& random, int size) {
    const int value = -random.between(1, 9);
    const Figure model = line(-10, 10, 20, 0, {{-1, -value}});
    Parts parts = size == 0 ? placing(model, value, 20) : reading(model, value);
    parts.tip = Tip::ThroughZero;
    parts.slips.insert(parts.slips.end(), {{Slip::Sign, -value}, {Slip::WrongWay, -10 - value}});
    return parts;
}

Parts compareNegatives(Random& random, int /*size*/) {
    const int negative = -random.between(1, 10);
    std::vector<int> pair{negative, random.between(-10, 3)};
    random.shuffle(pair);
    Parts parts = comparison(pair[0], pair[1], std::abs(pair[0]) <=> std::abs(pair[1]));
    parts.model = askingOfJumps(line(-10, 5, 15, 0, {{-1, -negative}}));
    parts.model.pins = {pair[0], pair[1]};
    // A miss shows just the two places, since a jump to one of them would favour it.
    parts.written = parts.model;
    parts.written.amounts.clear();
    return parts;
}

// The size is 1 for up through zero, -1 for down, and 0 for the gap.
Parts throughZero(Random& random, int size) {
    const int before = random.between(1, 9);
    const int after = random.between(1, 9);
    const int way = size < 0 ? -1 : 1;
    const Figure model = jumps(Fraction(-way) * before, {{way, before}, {way, after, Second}});
    const std::array texts{say("# - # = ?", before, before + after), say("# + ? = #", -before, after),
                           say("# + # = ?", -before, before + after)};
    std::vector<Term> steps = stepsAlong(model);
    const Term both = say("# + #", before, after);
    steps.insert(size == 0 ? steps.end() : steps.begin(),
                 size == 0 ? say("# = #", both, before + after) : say("# = #", before + after, both));
    return {.text = *std::next(texts.begin(), size + 1),
            .answer = size == 0 ? before + after : way * after,
            .model = size == 0 ? askingOfJumps(model) : model,
            .steps = steps,
            .tip = Tip::ThroughZero,
            .slips = {{Slip::Sign, size == 0 ? std::abs(after - before) : -way * after}},
            .lands = {size == 0 ? -before : 0, 1}};
}

// The size is 1 for one with brackets.
Parts twoSteps(Random& random, int size) {
    const int times = random.between(2, 6);
    const int unknown = random.between(3, 12);
    const int added = random.between(2, 9);
    const int total = size == 0 ? (times * unknown) + added : times * (unknown + added);
    if (size == 0)
        return {.text = say("# * ? + # = #", times, added, total),
                .answer = unknown,
                .model = {Drawn::Bars, joined(sought({{unknown, times}}), {{added, 1, Second}})},
                .steps = {say("# - # = #", total, added, total - added),
                          say("# : # = #", total - added, times, unknown)},
                .tip = Tip::Undo,
                .slips = {{Slip::StoppedEarly, total - added},
                          {Slip::WrongInverse, Fraction(total + added, times)}},
                .lands = {added, times}};
    return {.text = say("# * ( ? + # ) = #", times, added, total),
            .answer = unknown,
            .model = {Drawn::Bars, joined(sought({{unknown, times}}), {{added, times, Second}})},
            .steps = {say("# : # = #", total, times, unknown + added),
                      say("# - # = #", unknown + added, added, unknown)},
            .tip = Tip::Undo,
            .slips = {{Slip::StoppedEarly, unknown + added},
                      {Slip::PartOfBracket, Fraction(total - added, times)}},
            .lands = {Fraction(added) * times, times}};
}

// clang-format off
constexpr auto reasoningTopics = std::to_array<Topic>({
    {.id = TopicId{114}, .key = "relations", .name = QT_TRANSLATE_NOOP("Learning", "More than, or times as many?"),
     .year = 6, .emblem = "+ , *", .needs = "inverses, rearrange", .england = "6AS/MD-1", .commonCore = "4.OA.A.2",
     .slowSeconds = 16, .kinds = {{{"sum", relation, 0}, {"product", relation, 1}}}},
    {.id = TopicId{115}, .key = "derive", .name = QT_TRANSLATE_NOOP("Learning", "From one sum to another"), .year = 6,
     .emblem = "+ 199", .needs = "relations, distribute, decimal.scale", .england = "6AS/MD-2",
     .commonCore = "5.NBT.A.2", .slowSeconds = 18, .signs = true,
     .kinds = {{{"place", deriveProduct, 0}, {"group", deriveProduct, 1}, {"balance", deriveSum},
                {"inverse", deriveProduct, 2}}}},
    {.id = TopicId{116}, .key = "order", .name = QT_TRANSLATE_NOOP("Learning", "Order of operations"), .year = 6,
     .emblem = "2 + 3 * 4", .needs = "distribute", .commonCore = "5.OA.A.1, 6.EE.A.1", .slowSeconds = 14,
     .kinds = {{{"brackets", orderOfOperations, 1}, {"product", orderOfOperations, 0},
                {"division", orderOfOperations, 2}, {"square", orderOfOperations, 3}}}},
    {.id = TopicId{117}, .key = "ratio", .name = QT_TRANSLATE_NOOP("Learning", "Ratio"), .year = 6,
     .emblem = "2 to 3", .needs = "relations, fraction.of", .england = "6AS/MD-3", .commonCore = "6.RP.A.3",
     .slowSeconds = 24, .kinds = {{{"equal", ratio, 0}, {"recipe", ratio, 1}, {"share", ratio, 2}}}},
    {.id = TopicId{118}, .key = "unknowns", .name = QT_TRANSLATE_NOOP("Learning", "Two unknowns"), .year = 6,
     .emblem = "a + b", .needs = "ratio", .england = "6AS/MD-4", .slowSeconds = 36,
     .kinds = {{{"multiple", sumAndMultiple}, {"difference", sumAndDifference}, {"totals", twoTotals}}}},
    {.id = TopicId{119}, .key = "negatives.line", .name = QT_TRANSLATE_NOOP("Learning", "Below zero"), .year = 6,
     .emblem = "-3 < 0", .needs = "line.100", .commonCore = "6.NS.C.6, 6.NS.C.7", .slowSeconds = 8, .signs = true,
     .kinds = {{{"place", negativeOnLine, 0}, {"read", negativeOnLine, 1}, {"compare", compareNegatives}}}},
    {.id = TopicId{120}, .key = "negatives.add", .name = QT_TRANSLATE_NOOP("Learning", "Through zero"), .year = 7,
     .emblem = "3 - 8", .needs = "negatives.line, subtract.20", .england = "KS3 Number", .commonCore = "7.NS.A.1",
     .slowSeconds = 8, .signs = true,
     .kinds = {{{"down", throughZero, -1}, {"up", throughZero, 1}, {"gap", throughZero, 0}}}},
    {.id = TopicId{121}, .key = "two.steps", .name = QT_TRANSLATE_NOOP("Learning", "Undoing two steps"), .year = 7,
     .emblem = "3 * a + 2", .needs = "order, unknowns", .england = "KS3 Algebra", .commonCore = "7.EE.B.4a",
     .slowSeconds = 18, .kinds = {{{"plain", twoSteps, 0}, {"brackets", twoSteps, 1}}}},
});
// clang-format on

} // namespace

std::span<const Topic> reasoningLine() {
    return reasoningTopics;
}

} // namespace numberyard::registry
