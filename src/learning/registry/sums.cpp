#include "learning/registry/sums.h"

#include <algorithm>

namespace numberyard::registry {
namespace {

int boxesFor(int count) {
    return count > 5 ? (count + 9) / 10 * 10 : 5;
}

Parts sumFact(int first, int second) {
    const int sum = first + second;
    const int larger = std::max(first, second);
    const int smaller = sum - larger;
    Parts parts{.text = say("# + # = ?", first, second),
                .answer = sum,
                .model = frames(boxesFor(sum), {{1, first}, {1, second, Second}}),
                .steps = {say("# + # = #", larger, smaller, sum)},
                .tip = Tip::CountOn,
                .slips = {{Slip::WrongOperation, larger - smaller}, {Slip::OffByOne, sum - 1}},
                .lands = {0, 1},
                .forms = {say("? = # + #", first, second)}};
    if (sum > 10) {
        parts.model.amounts = {{1, first}, {1, 10 - first, Second}, {1, sum - 10, Third}};
        parts.steps = {say("# = # + #", second, 10 - first, sum - 10), say("# + # = 10", first, 10 - first),
                       say("10 + # = #", sum - 10, sum)};
        parts.tip = Tip::FillTheTen;
    } else if (smaller > 1 && larger == smaller) {
        parts.tip = Tip::Twice;
    } else if (smaller > 2 && larger == smaller + 1) {
        parts.model.amounts = {{1, smaller}, {1, smaller, Second}, {1, 1, Third}};
        if (first > second)
            std::swap(parts.model.amounts[1], parts.model.amounts[2]);
        parts.steps = {say("# + # = #", smaller, smaller, sum - 1), say("# + 1 = #", sum - 1, sum)};
        parts.tip = Tip::KnownFact;
    } else if (first < second) {
        // The strategy starts from the larger number, and the picture from the first.
        parts.steps.insert(parts.steps.begin(), say("# + # = # + #", first, second, second, first));
    }
    return parts;
}

Parts differenceFact(int whole, int taken) {
    const int left = whole - taken;
    Parts parts{.text = say("# - # = ?", whole, taken),
                .answer = left,
                .model = frames(boxesFor(whole), {{1, left, First, 0, true}, {1, taken, TakenAway}}),
                .steps = {say("# + # = #", left, taken, whole), say("# - # = #", whole, taken, left)},
                .tip = Tip::TakeAway,
                .slips = {{Slip::WrongOperation, whole + taken}, {Slip::OffByOne, left + 1}},
                .forms = {say("? = # - #", whole, taken), say("? + # = #", taken, whole)}};
    if (whole > 10) {
        parts.model = jumps(whole, {{-1, whole - 10}, {-1, 10 - left, Second}});
        parts.steps = stepsAlong(parts.model);
        parts.steps.insert(parts.steps.begin(), say("# = # + #", taken, whole - 10, 10 - left));
        parts.tip = Tip::BackThroughTen;
        parts.slips.push_back({Slip::SmallerFromLarger, 20 - left});
        parts.lands = {0, 1};
    }
    return parts;
}

// Of every two numbers from 1 to 9 whose sum is in the range.
std::vector<Parts> factsOfSums(int least, int most, bool adding) {
    std::vector<Parts> facts;
    for (int sum = least; sum <= most; ++sum) {
        for (int first = std::min(9, sum - 1); first >= std::max(1, sum - 9); --first)
            facts.push_back(adding ? sumFact(first, sum - first) : differenceFact(sum, sum - first));
    }
    return facts;
}

std::vector<Parts> friendsOf(int whole, int step) {
    std::vector<Parts> facts;
    for (int part = 0; part < whole; part += step) {
        Parts& fact = facts.emplace_back(gapTo(part, whole));
        if (whole <= 20) {
            fact.model = frames(whole, {{1, part, First, 0, true}, {1, whole - part, Second}});
            fact.tip = Tip::EmptyBoxes;
            fact.slips.push_back({Slip::OffByOne, whole - part + 1});
        }
        if (whole == 20 && part > 10) {
            fact.steps.insert(fact.steps.begin(), say("# + # = 10", part - 10, whole - part));
            fact.tip = Tip::KnownFact;
        } else if (whole == 20 && part % 10 > 0) {
            fact.model.amounts = {{1, part, First, 0, true}, {1, 10 - part, Second}, {1, 10, Third}};
            fact.tip = Tip::FillTheTen;
        }
        fact.forms = {say("? + # = #", part, whole), say("# = # + ?", whole, part),
                      say("# - # = ?", whole, part)};
    }
    return facts;
}

// Each place by itself, as a child does who forgets the carry, or takes the smaller digit from the larger.
Fraction placeByPlace(Fraction first, Fraction second, int sign) {
    const Fraction leading = placesOf(std::max(first, second)).front().unit;
    Fraction result;
    for (int place = -2; place <= 5; ++place) {
        const int column = std::abs(digitOf(first, place) + (sign * digitOf(second, place)));
        result = result + (tenTo(place) * (tenTo(place) == leading ? column : column % 10));
    }
    return result;
}

// What a child says at each column, from the right. A long sum keeps those that carry or exchange.
std::vector<Term> stepsInColumns(Fraction first, Fraction second, int sign) {
    constexpr std::size_t mostColumns = 4;
    const Fraction finest = std::min(placesOf(first).back().unit, placesOf(second).back().unit);
    std::vector<Term> all;
    std::vector<Term> hard;
    for (int place = -2, passed = 0; tenTo(place) <= std::max(first, second); ++place) {
        if (tenTo(place) < finest)
            continue;
        const int top = digitOf(first, place);
        const int bottom = digitOf(second, place);
        const int column = top + (sign * (bottom + passed));
        const int passing = column < 0 || column > 9 ? 1 : 0;
        const int exchanged = top - passed + (10 * passing);
        all.push_back(sign < 0 ? say("# - # = #", exchanged, bottom, exchanged - bottom)
                               : say("# + ## = #", top, bottom, passed > 0 ? " + 1" : "", column));
        if (passing > 0)
            hard.push_back(all.back());
        passed = passing;
    }
    std::vector<Term> steps = all.size() > mostColumns ? hard : all;
    const int places = decimalsIn(finest);
    steps.push_back(say("# # # = #", toPlaces(first, places), sign < 0 ? "-" : "+", toPlaces(second, places),
                        toPlaces(first + (second * sign), places)));
    return steps;
}

// Whether ten of that place are exchanged for one of the next, or made from one.
bool isExchanged(Fraction first, Fraction second, int sign, int place) {
    const Fraction next = tenTo(place + 1);
    const auto below = [next](Fraction number) { return number - (next * wholeOf(number / next)); };
    const Fraction result = below(first) + (below(second) * sign);
    return result < 0 || result >= next;
}

// The first number is there. The rest is in the order that it is done, a column at a time from the right.
Figure regrouping(Fraction first, Fraction second, int sign) {
    Figure figure{.kind = Drawn::Regrouping, .amounts = given(placesOf(first)), .sign = sign < 0 ? '-' : '+'};
    const auto exchange = [&figure](int place) {
        const Amount one{tenTo(place + 1), 1, Third, 2};
        if (std::ranges::count(figure.amounts, one) == 0)
            figure.amounts.push_back(one);
    };
    const int finest = -std::max(decimalsIn(first), decimalsIn(second));
    for (int place = finest; tenTo(place) <= std::max(first, second); ++place) {
        const bool exchanged = isExchanged(first, second, sign, place);
        if (exchanged && sign < 0) {
            // A zero has nothing to give until it has been given ten itself.
            int giver = place + 1;
            while (digitOf(first, giver) == 0)
                ++giver;
            while (giver > place)
                exchange(--giver);
        }
        figure.amounts.push_back({tenTo(place), digitOf(second, place), sign < 0 ? TakenAway : Second, 1});
        if (exchanged && sign > 0)
            exchange(place);
    }
    return figure;
}

} // namespace

std::vector<Parts> sumsToFive() {
    std::vector<Parts> facts = factsOfSums(2, 5, true);
    std::ranges::copy(factsOfSums(2, 5, false), std::back_inserter(facts));
    for (Parts& fact : facts) {
        fact.shown = quiet(fact.model);
        fact.forms.clear();
    }
    return facts;
}

std::vector<Parts> friendsOfFive() {
    return friendsOf(5, 1);
}

std::vector<Parts> friendsOfTen() {
    return friendsOf(10, 1);
}

std::vector<Parts> friendsOfTwenty() {
    return friendsOf(20, 1);
}

std::vector<Parts> friendsOfAHundred() {
    return friendsOf(100, 5);
}

std::vector<Parts> sumsToTen() {
    return factsOfSums(6, 10, true);
}

std::vector<Parts> differencesToTen() {
    return factsOfSums(6, 10, false);
}

std::vector<Parts> sumsAcrossTen() {
    return factsOfSums(11, 18, true);
}

std::vector<Parts> differencesAcrossTen() {
    return factsOfSums(11, 18, false);
}

Parts gapTo(int part, int whole) {
    const int ones = std::min(whole - part, (10 - (part % 10)) % 10);
    const int rest = whole - part - ones;
    const Figure model = jumps(part, {{1, ones}, {10, rest / 10, Second}, {1, rest % 10, Third}});
    std::vector<Term> steps = stepsAlong(model);
    if (steps.size() > 1)
        steps.push_back(say("# = #", sumOf(model.amounts), whole - part));
    Parts parts{.text = say("# + ? = #", part, whole),
                .answer = whole - part,
                .model = askingOfJumps(model),
                .steps = steps,
                .tip = ones > 0 ? Tip::NextTenFirst : Tip::SameJump,
                .slips = {{Slip::WrongOperation, whole + part}},
                .lands = {part, 1}};
    // The ten that the ones make is counted again among the tens.
    if (ones > 0 && whole > 10)
        parts.slips.push_back({Slip::TenTooMany, whole - part + 10});
    return parts;
}

Parts writtenSum(Random& random, Fraction first, Fraction second) {
    return {.text = eitherWay(random, say("# + #", first, second)),
            .answer = first + second,
            .model = regrouping(first, second, 1),
            .steps = stepsInColumns(first, second, 1),
            .tip = Tip::CarryTen,
            .slips = {{Slip::NoCarry, placeByPlace(first, second, 1)},
                      {Slip::WrongOperation, std::max(first - second, second - first)}},
            .written = columns(first, '+', second)};
}

Parts writtenDifference(Random& random, Fraction whole, Fraction taken) {
    return {.text = eitherWay(random, say("# - #", whole, taken)),
            .answer = whole - taken,
            .model = regrouping(whole, taken, -1),
            .steps = stepsInColumns(whole, taken, -1),
            .tip = Tip::BreakTen,
            .slips = {{Slip::SmallerFromLarger, placeByPlace(whole, taken, -1)},
                      {Slip::WrongOperation, whole + taken}},
            .written = columns(whole, '-', taken)};
}

} // namespace numberyard::registry
