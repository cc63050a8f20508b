#include "learning/registry/products.h"

namespace numberyard::registry {
namespace {

// The groups that a child is likely to know, from which the rest are reached.
int easierThan(int times) {
    constexpr std::array easier{0, 1, 2, 2, 2, 5, 5, 5, 5, 5, 10, 10, 10};
    return easier.at(static_cast<std::size_t>(times));
}

std::vector<Parts> factsOfTables(std::initializer_list<int> tables, Parts (*make)(int, int)) {
    std::vector<Parts> facts;
    for (const int table : tables) {
        for (int times = 1; times <= lastTable; ++times)
            facts.push_back(make(times, table));
    }
    return facts;
}

std::vector<Parts> byTable(Parts (*make)(int, int)) {
    std::vector<Parts> facts = factsOfTables({2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, make);
    for (int index = 0; Parts & fact : facts)
        fact.table = firstTable + (index++ / lastTable);
    return facts;
}

std::vector<Parts> bothWays(std::initializer_list<int> tables) {
    std::vector<Parts> facts = factsOfTables(tables, product);
    for (Parts& fact : factsOfTables(tables, quotient))
        facts.push_back(std::move(fact));
    return facts;
}

} // namespace

std::vector<Parts> doubles() {
    std::vector<Parts> facts;
    for (int number = 1; number <= lastTable; ++number) {
        const int easy = number >= 10 ? 10 : std::min(number, 5);
        const int rest = number - easy;
        Parts& fact = facts.emplace_back(product(number, 2));
        fact.text = say("# + # = ?", number, number);
        fact.model = frames((number + 9) / 10 * 10, {{1, number}, {1, number, Second, 1}});
        fact.steps = {say("# + # = #", easy, easy, 2 * easy)};
        if (rest > 0)
            fact.steps.insert(fact.steps.end(), {say("# + # = #", rest, rest, 2 * rest),
                                                 say("# + # = #", 2 * easy, 2 * rest, 2 * number)});
        fact.tip = Tip::Twice;
        fact.slips = {{Slip::NextFact, 2 * (number - 1)}, {Slip::NextFact, 2 * (number + 1)}};
        fact.lands = {};
        fact.forms = {say("? = # + #", number, number)};
    }
    return facts;
}

std::vector<Parts> halves() {
    std::vector<Parts> facts;
    for (int number = 1; number <= lastTable; ++number) {
        Parts& fact = facts.emplace_back(quotient(number, 2));
        fact.model = frames((number + 9) / 10 * 10, {{1, number}, {1, number, Second, 1}});
        fact.steps = {say("# + # = #", number, number, 2 * number)};
        fact.tip = Tip::Share;
        fact.slips.push_back({Slip::WrongInverse, 4 * number});
        fact.lands = {};
        fact.forms = {say("1/2 of # = ?", 2 * number)};
    }
    return facts;
}

std::vector<Parts> firstTables() {
    return bothWays({2, 5, 10});
}

std::vector<Parts> nextTables() {
    return bothWays({4, 8});
}

std::vector<Parts> everyProduct() {
    return byTable(product);
}

std::vector<Parts> everyDivision() {
    return byTable(quotient);
}

Parts product(int times, int size) {
    const int easy = easierThan(times);
    const int rest = times - easy;
    Parts parts{.text = say("# * # = ?", times, size),
                .answer = times * size,
                .model = {Drawn::Array, {{size, easy}, {size, rest, Second}}},
                .steps = {say("# * # = #", easy, size, easy * size)},
                .tip = rest > 0 ? Tip::SplitTheGroups : Tip::EqualGroups,
                .slips = {{Slip::NextFact, (times - 1) * size},
                          {Slip::NextFact, (times + 1) * size},
                          {Slip::NextFact, times * (size - 1)},
                          {Slip::NextFact, times * (size + 1)},
                          {Slip::WrongOperation, times + size}},
                .lands = {0, 1},
                .forms = {say("? = # * #", times, size)}};
    if (size == 10 || times == 1) {
        parts.model.amounts = {{size, times}};
        parts.steps = {say("# * # = #", times, size, times * size)};
        parts.tip = Tip::EqualGroups;
    } else if (times == 2 || size == 2) {
        const int doubled = times * size / 2;
        parts.model.amounts = {{size, times}};
        parts.steps = {say("# + # = #", doubled, doubled, 2 * doubled)};
        parts.tip = Tip::Twice;
    } else if (times == 5) {
        parts.steps = {say("10 * # = #", size, 10 * size), say("# : 2 = #", 10 * size, 5 * size)};
        parts.tip = Tip::HalfOfTen;
    } else if (times == 9) {
        parts.model.amounts = {{size, 9}, {size, 1, TakenAway, 0, true}};
        parts.steps = {say("10 * # = #", size, 10 * size), say("# - # = #", 10 * size, size, 9 * size)};
        parts.tip = Tip::OneGroupFewer;
    } else if (rest > 0) {
        if (rest > 1 && rest != easy)
            parts.steps.push_back(say("# * # = #", rest, size, rest * size));
        parts.steps.push_back(say("# + # = #", easy * size, rest * size, times * size));
    }
    return parts;
}

Parts quotient(int times, int size) {
    const int whole = times * size;
    return {.text = say("# : # = ?", whole, size),
            .answer = times,
            .model = askingOfJumps(line(0, whole + size, times + 1, 0, {{size, times}})),
            .steps = {say("# * # = #", times, size, whole)},
            .tip = Tip::CountTheGroups,
            .slips = {{Slip::NextFact, times - 1},
                      {Slip::NextFact, times + 1},
                      {Slip::WrongOperation, whole - size}},
            .lands = {0, size},
            .forms = {say("? * # = #", size, whole), say("# = # * ?", whole, size)}};
}

Parts scaledProduct(Random& random, Fraction unit) {
    const int times = random.between(2, 9);
    const int size = random.between(2, 9);
    const Fraction answer = unit * size * times;
    const Term asked =
        random.chance(0.5) ? say("# * #", times, unit * size) : say("# * #", unit * size, times);
    return {
        .text = eitherWay(random, asked),
        .answer = answer,
        .model = {Drawn::Bars, {{unit * size, times}}},
        .steps = {say("# * # = #", times, size, times * size), say("# * # = #", times * size, unit, answer)},
        .tip = Tip::KnownFact,
        .slips = {{Slip::WrongPlace, answer / 10}, {Slip::WrongPlace, answer * 10}},
        .lands = {0, 1}};
}

Parts scaledQuotient(Random& random, Fraction unit) {
    Parts parts = scaledProduct(random, unit);
    const Amount groups = parts.model.amounts.front();
    const Fraction size = groups.unit / unit;
    parts.text = eitherWay(random, say("# : #", groups.total(), groups.count));
    parts.answer = groups.unit;
    parts.model.amounts = sought({groups});
    parts.steps = {say("# : # = #", size * groups.count, groups.count, size),
                   say("# * # = #", size, unit, groups.unit)};
    parts.slips = {{Slip::WrongPlace, size}};
    parts.lands = {0, groups.count};
    return parts;
}

Parts productInParts(Random& random, Fraction first, Fraction second) {
    const Amounts across = runsOf(first);
    Amounts down = given(runsOf(second));
    Amounts pieces;
    std::vector<Term> steps;
    for (Amount& row : down) {
        row.row = 1;
        for (const Amount& column : down.size() > 1 ? Amounts{{first, 1}} : across) {
            pieces.push_back({column.total() * row.total(), 1});
            steps.push_back(say("# * # = #", column.total(), row.total(), pieces.back().unit));
        }
    }
    if (pieces.size() > 1)
        steps.push_back(say("# = #", sumOf(pieces), first * second));
    Parts parts{.text = eitherWay(random, say("# * #", first, second)),
                .answer = first * second,
                .model = {Drawn::Area, joined(across, down)},
                .steps = steps,
                .tip = Tip::EachPlace,
                .slips = {{Slip::StoppedEarly, pieces.front().unit}}};
    // The tens of the multiplier are taken for ones.
    if (down.size() > 1 && second.isWhole())
        parts.slips.push_back({Slip::WrongPlace, first * (down.front().count + down.back().count)});
    return parts;
}

Parts inColumns(Parts parts, int first, int second) {
    parts.written = columns(first, '*', second);
    parts.steps.clear();
    if (second > 9) {
        const int ones = second % 10;
        for (const int part : {ones, second - ones})
            parts.steps.push_back(say("# * # = #", first, part, first * part));
        parts.steps.push_back(say("# + # = #", first * ones, first * (second - ones), first * second));
        return parts;
    }
    for (int left = first, carried = 0; left > 0; left /= 10) {
        const int column = (left % 10 * second) + carried;
        parts.steps.push_back(
            say("# * ## = #", left % 10, second, carried > 0 ? say(" + #", carried) : "", column));
        carried = column / 10;
    }
    parts.steps.push_back(say("# * # = #", first, second, first * second));
    parts.tip = Tip::CarryTen;
    return parts;
}

Figure rectanglesOf(const std::vector<Term>& numbers) {
    Figure figure{Drawn::Rectangles};
    for (int row = 0; const Term& each : numbers) {
        const int number = wholeOf(numberIn(each).value_or(1));
        int root = 1;
        int factor = 1;
        while ((root + 1) * (root + 1) <= number) {
            ++root;
            factor = number % root == 0 ? root : factor;
        }
        const int size = factor > 1 ? factor : root;
        const auto tone = static_cast<Amount::Tone>(row % 3);
        figure.amounts.push_back({size, number / size, tone, row});
        if (number % size > 0)
            figure.amounts.push_back({1, number % size, tone, row, true});
        ++row;
    }
    return figure;
}

} // namespace numberyard::registry
