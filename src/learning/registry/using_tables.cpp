#include "learning/registry/using_tables.h"

#include "learning/registry/products.h"

#include <numeric>

namespace numberyard::registry {
namespace {

Parts inGroups(Random& random) {
    const int times = random.between(2, 6);
    const int size = random.anyOf({2, 5, 10});
    Parts parts = product(times, size);
    parts.model = {Drawn::Array, {{size, times}}};
    parts.steps = {say("# = #", sumOf(Amounts(static_cast<std::size_t>(times), {size, 1})), times * size)};
    parts.tip = Tip::EqualGroups;
    parts.shown = quiet(parts.model);
    return parts;
}

Parts leavingSome(int times, int size, int left) {
    const int whole = (times * size) + left;
    return {.text = say("# : # = # r ?", whole, size, times),
            .answer = left,
            .model = {Drawn::Array, {{size, times}, {1, left, Second, 1}}},
            .steps = {say("# * # = #", times, size, times * size),
                      say("# - # = #", whole, times * size, left),
                      say("# : # = # r #", whole, size, times, left)},
            .tip = Tip::LeftOver,
            .slips = {{Slip::Remainder, size - left}}};
}

void tell(Parts& parts, Prompt story, int first, int second, int answer) {
    parts.text = "?";
    parts.answer = answer;
    parts.prompt = story;
    parts.arguments = {first, second};
}

// The number is a whole number of groups, and each of the others leaves some over.
Parts chosenByGroups(Random& random, Prompt prompt, int times, int size, const std::vector<int>& others) {
    Parts parts = product(times, size);
    const bool multiple = prompt == Prompt::WhichMultiple;
    parts.text = "?";
    parts.answer = multiple ? times * size : size;
    parts.model = {Drawn::Array, {{.unit = size, .count = times, .sought = !multiple}}};
    parts.steps = {say("# * # = #", times, size, times * size)};
    parts.tip = multiple ? Tip::Multiples : Tip::FactorPairs;
    parts.slips.clear();
    for (const int other : others)
        parts.slips.push_back({Slip::FactorOrMultiple, other});
    parts.lands = {};
    parts.prompt = prompt;
    parts.arguments = {multiple ? size : times * size};
    parts.choices = among(random, parts.answer, parts.slips);
    return parts;
}

// The dividend is taken in chunks, one for each place of the quotient.
Parts inChunks(Random& random, int times, int size) {
    Parts parts = productInParts(random, times, size);
    parts.model.amounts = joined(sought(runsOf(times)), {{size, 1, First, 1, true}});
    parts.text = eitherWay(random, say("# : #", times * size, size));
    parts.answer = times;
    parts.steps.clear();
    for (const Amount& chunk : runsOf(times))
        parts.steps.push_back(say("# : # = #", chunk.total() * size, size, chunk.total()));
    if (parts.steps.size() > 1)
        parts.steps.push_back(say("# = #", sumOf(runsOf(times)), times));
    parts.tip = Tip::LargeChunks;
    // As if nothing that is left over were passed on to the next place.
    Fraction dropping;
    for (const Amount& place : placesOf(Fraction(times) * size))
        dropping = dropping + (place.unit * (place.count / size));
    parts.slips = {{Slip::Remainder, dropping}};
    return parts;
}

int withDigits(Random& random, int digits) {
    return untidy(random, wholeOf(tenTo(digits - 1)) + 2, wholeOf(tenTo(digits)) - 1);
}

} // namespace

Parts countGroups(Random& random, int /*size*/) {
    return inGroups(random);
}

Parts repeatedSum(Random& random, int /*size*/) {
    Parts parts = inGroups(random);
    const Amount groups = parts.model.amounts.front();
    parts.text = say("# = ? * #", parts.steps.front().substr(0, parts.steps.front().find(" =")), groups.unit);
    parts.answer = groups.count;
    parts.steps.push_back(say("# * # = #", groups.count, groups.unit, groups.total()));
    parts.slips = {{Slip::WrongOperation, groups.total()}};
    parts.lands = {0, groups.unit};
    return parts;
}

Parts howManyGroups(Random& random, int dividing) {
    const int times = random.between(2, 8);
    const int size = random.anyOf({2, 5, 10});
    Parts parts = quotient(times, size);
    parts.text = dividing > 0 ? parts.text : parts.forms.front();
    parts.model = {Drawn::Array, {{size, times}}};
    parts.steps.push_back(say("# : # = #", times * size, size, times));
    parts.shown = dividing > 0 ? Figure() : quiet(parts.model);
    return parts;
}

Parts tableStory(Random& random, int story) {
    const int times = random.between(3, 10);
    const int size = random.anyOf({2, 4, 5, 8, 10});
    const int whole = times * size;
    Parts parts = story == 0 ? product(times, size) : quotient(times, size);
    parts.model = {Drawn::Bars, story == 1 ? sought({{times, size}}) : Amounts{{size, times}}};
    parts.steps = {say("# * # = #", times, size, whole)};
    if (story > 0)
        parts.steps.push_back(say("# : # = #", whole, size, times));
    parts.tip =
        std::array{Tip::EqualGroups, Tip::Share, Tip::CountTheGroups}.at(static_cast<std::size_t>(story));
    if (story == 0)
        tell(parts, Prompt::BoxesStory, times, size, whole);
    else
        tell(parts, story == 1 ? Prompt::SharingStory : Prompt::GroupingStory, whole, size, times);
    return parts;
}

Parts timesPower(Random& random, int power) {
    return scaledProduct(random, tenTo(power));
}

Parts dividePower(Random& random, int power) {
    return scaledQuotient(random, tenTo(power));
}

Parts withRemainder(Random& random, int asked) {
    const int times = random.between(3, 10);
    const int size = random.between(3, 9);
    const int left = random.between(1, size - 1);
    const int whole = (times * size) + left;
    Parts parts = leavingSome(times, size, left);
    if (asked == 0)
        return parts;
    parts.slips = {{Slip::Remainder, asked == 3 ? times : times + 1}, {Slip::Remainder, left}};
    if (asked == 1) {
        parts.text = say("# : # = ? r #", whole, size, left);
        parts.answer = times;
    } else if (asked == 2) {
        tell(parts, Prompt::FullBoxesStory, whole, size, times);
    } else {
        tell(parts, Prompt::CarriagesStory, whole, size, times + 1);
        parts.steps.push_back(say("# + 1 = #", times, times + 1));
    }
    return parts;
}

Parts productFamily(Random& random, int undoing) {
    const int times = random.between(3, 9);
    const int size = untidy(random, 13, 49);
    const int whole = times * size;
    const auto [text, answer] =
        undoing > 0 ? random.anyOf<std::pair<Term, int>>({{say("# : # = ?", whole, times), size},
                                                          {say("# : ? = #", whole, times), size},
                                                          {say("# : # = ?", whole, size), times}})
                    : random.anyOf<std::pair<Term, int>>(
                          {{say("# * ? = #", size, whole), times}, {say("# = ? * #", whole, times), size}});
    return {.text = say("# * # = # ; #", times, size, whole, text),
            .answer = answer,
            .model = {Drawn::Bars, {{size, times}}},
            .steps = {withBlankFilled(text, Term(answer))},
            .tip = Tip::EitherOrder,
            .slips = {{Slip::WrongOperation, whole - (whole / answer)}, {Slip::StoppedEarly, whole}}};
}

Parts missingDividend(Random& random, int /*size*/) {
    const int times = random.between(3, 12);
    const int size = random.between(3, 9);
    Parts parts = product(times, size);
    parts.text = say("? : # = #", size, times);
    if (times % size == 0)
        parts.slips.push_back({Slip::WrongInverse, times / size});
    return parts;
}

Parts joinGroups(Random& random, int /*size*/) {
    const int size = random.between(3, 9);
    const int first = random.between(2, 10);
    const int second = random.between(2, 5);
    return {.text = say("# * # + # * # = ? * #", first, size, second, size, size),
            .answer = first + second,
            .model = {Drawn::Array, {{size, first}, {size, second, Second}}},
            .steps = {say("# + # = #", first, second, first + second)},
            .tip = Tip::SplitTheGroups,
            .slips = {{Slip::WrongOperation, first * second}, {Slip::StoppedEarly, (first + second) * size}},
            .lands = {0, size}};
}

Parts splitGroups(Random& random, int /*size*/) {
    const int size = random.between(3, 9);
    const int rest = random.between(2, 8);
    return {.text = say("# * # = 10 * # + ?", 10 + rest, size, size),
            .answer = rest * size,
            .model = {Drawn::Array, {{size, 10}, {size, rest, Second}}},
            .steps = {say("# = 10 + #", 10 + rest, rest), say("# * # = #", rest, size, rest * size)},
            .tip = Tip::SplitTheGroups,
            .slips = {{Slip::PartOfBracket, rest}},
            .lands = {Fraction(10) * size, 1}};
}

Parts whichMultiple(Random& random, int anyTable) {
    const int size = anyTable > 0 ? random.anyOf({3, 6, 7, 9, 11, 12}) : random.anyOf({4, 5, 8, 10});
    const int times = random.between(4, 12);
    // Neither its rank among the others nor its being even picks the answer out.
    const int below = random.between(0, 3);
    const int stride = size % 2 == 0 && size != 10 ? 2 : 1;
    std::vector<int> others;
    for (int groups = times - below; others.size() < 3; ++groups)
        others.push_back((groups * size) + (stride * random.between(1, (size / stride) - 1)));
    return chosenByGroups(random, Prompt::WhichMultiple, times, size, others);
}

Parts whichFactor(Random& random, int /*size*/) {
    const int times = random.between(3, 8);
    const int size = random.between(4, 12);
    // Some may be smaller than it, so that its rank does not pick it out.
    std::vector<int> others;
    const int smaller = random.between(0, 3);
    for (int other = size - 1; other > 1 && std::ssize(others) < smaller; --other) {
        if (times * size % other != 0)
            others.push_back(other);
    }
    for (int other = size + 1; others.size() < 2; ++other) {
        if (times * size % other != 0)
            others.push_back(other);
    }
    if (others.size() < 3)
        others.push_back(2 * times * size);
    return chosenByGroups(random, Prompt::WhichFactor, times, size, others);
}

Parts threeFactors(Random& random, int /*size*/) {
    const int first = random.between(2, 3);
    const int second = random.between(2, 4);
    const int times = random.between(2, 9);
    const int size = first * second;
    Parts parts = quotient(times, size);
    parts.text = say("# = # * # * ?", times * size, first, second);
    parts.steps.insert(parts.steps.begin(), say("# * # = #", first, second, size));
    parts.slips = {
        {Slip::StoppedEarly, times * second}, {Slip::NextFact, times - 1}, {Slip::NextFact, times + 1}};
    return parts;
}

Parts whichPrime(Random& random, int /*size*/) {
    const int prime = random.anyOf({7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47});
    std::vector<std::pair<int, int>> pairs{{3, 3},  {3, 5}, {3, 7},  {5, 5}, {3, 9},
                                           {3, 11}, {5, 7}, {3, 13}, {7, 7}};
    random.shuffle(pairs);
    Parts parts{.text = "?", .answer = prime, .tip = Tip::Prime, .prompt = Prompt::WhichPrime};
    for (const auto& [first, second] : std::span(pairs).first(3)) {
        parts.steps.push_back(say("# = # * #", first * second, first, second));
        parts.slips.push_back({Slip::OddOrEven, first * second});
    }
    parts.steps.push_back(say("# = 1 * #", prime, prime));
    parts.choices = among(random, parts.answer, parts.slips);
    parts.model = rectanglesOf(parts.choices);
    return parts;
}

Parts commonMultiple(Random& random, int /*size*/) {
    const int first = random.between(2, 9);
    int second = first;
    while (second % first == 0)
        second = random.between(first + 1, 12);
    const int least = std::lcm(first, second);
    Parts parts{
        .text = "?",
        .answer = least,
        .model = {Drawn::Bars, {{first, least / first}, {second, least / second, Second, 1}}},
        .steps = {say("# * # = #", least / first, first, least),
                  say("# * # = #", least / second, second, least)},
        .tip = Tip::Multiples,
        .slips = {{Slip::FactorOrMultiple, std::gcd(first, second)}, {Slip::StoppedEarly, first * second}},
        .lands = {0, 1}};
    tell(parts, Prompt::CommonMultiple, first, second, least);
    return parts;
}

Parts commonFactor(Random& random, int /*size*/) {
    const int factor = random.between(2, 12);
    const auto [first, second] =
        random.anyOf<std::pair<int, int>>({{2, 3}, {2, 5}, {3, 4}, {3, 5}, {4, 5}, {3, 7}, {5, 6}});
    Parts parts{.text = "?",
                .answer = factor,
                .model = {Drawn::Bars, sought({{factor, first}, {factor, second, Second, 1}})},
                .steps = {say("# = # * #", first * factor, first, factor),
                          say("# = # * #", second * factor, second, factor)},
                .tip = Tip::FactorPairs,
                .slips = {{Slip::FactorOrMultiple, first * second * factor}}};
    for (int smaller = 2; smaller < factor; ++smaller) {
        if (factor % smaller == 0)
            parts.slips.push_back({Slip::StoppedEarly, smaller});
    }
    tell(parts, Prompt::CommonFactor, first * factor, second * factor, factor);
    return parts;
}

Parts multiplyDigits(Random& random, int digits) {
    const int first = digits == 2 ? untidy(random, 13, 39) : withDigits(random, digits);
    const int second = random.between(3, 9);
    Parts parts = productInParts(random, first, second);
    Fraction dropping;
    for (const Amount& place : placesOf(first))
        dropping = dropping + (place.unit * (place.count * second % (dropping == 0 ? 100 : 10)));
    parts.slips.push_back({Slip::NoCarry, dropping});
    return digits > 2 ? inColumns(parts, first, second) : parts;
}

Parts multiplyLong(Random& random, int digits) {
    const int first = withDigits(random, digits);
    const int second = untidy(random, 12, 69);
    return inColumns(productInParts(random, first, second), first, second);
}

Parts divideShort(Random& random, int digits) {
    const int size = random.between(3, 9);
    const int times =
        untidy(random, (wholeOf(tenTo(digits - 1)) / size) + 1, (wholeOf(tenTo(digits)) - 1) / size);
    Parts parts = inChunks(random, times, size);
    parts.written = columns(Fraction(times) * size, ':', size);
    return parts;
}

Parts shortRemainder(Random& random, int inAStory) {
    const int size = random.between(4, 9);
    const int times = untidy(random, 26, 109);
    const int left = random.between(1, size - 1);
    const int whole = (times * size) + left;
    Parts parts = leavingSome(times, size, left);
    parts.model = inChunks(random, times, size).model;
    parts.model.amounts.push_back({left, 1, Third, 2});
    parts.written = columns(whole, ':', size);
    if (inAStory > 0) {
        tell(parts, Prompt::CarriagesStory, whole, size, times + 1);
        parts.steps.push_back(say("# + 1 = #", times, times + 1));
        parts.slips = {{Slip::Remainder, times}};
    }
    return parts;
}

Parts divideLong(Random& random, int digits) {
    const int size = untidy(random, 12, 35);
    const int times = digits == 2 ? untidy(random, 12, 79) : untidy(random, 102, 280);
    Parts parts = inChunks(random, times, size);
    parts.written = columns(Fraction(times) * size, ':', size);
    parts.slips = {{Slip::StoppedEarly, runsOf(times).front().total()}};
    if (times > 100 && digitOf(times, 1) == 0)
        parts.slips.push_back({Slip::WrongPlace, (times / 10) + (times % 10)});
    return parts;
}

} // namespace numberyard::registry
