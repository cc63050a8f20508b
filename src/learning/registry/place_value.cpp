#include "learning/registry/place_value.h"

#include <algorithm>

namespace numberyard::registry {
namespace {

int powerFor(Random& random, int size, int least, int most) {
    return size == anyPower ? random.between(least, most) : size;
}

// Its digits all differ, so that each can be named. A long one has zeros among them.
Fraction numberFrom(Random& random, int size) {
    const int first = std::max(size, 0);
    const int last = size > 0 ? 0 : size - 2;
    std::vector<int> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    std::vector<int> later;
    for (int exponent = last; exponent < first; ++exponent)
        later.push_back(exponent);
    random.shuffle(later);
    const std::size_t dropped = later.size() > 1 && random.chance(0.25) ? 1 : 0;
    later.resize(std::min<std::size_t>(3, later.size() - dropped));
    Fraction number = tenTo(first) * digits.back();
    for (std::size_t index = 0; index < later.size(); ++index)
        number = number + (tenTo(later[index]) * digits[index]);
    return number;
}

// The digits side by side, whatever their places.
int digitsOf(const Amounts& places) {
    int number = 0;
    for (const Amount& place : places)
        number = (10 * number) + place.count;
    return number;
}

Parts byPlaces(Fraction number, const Term& text, Fraction answer) {
    return {.text = text,
            .answer = answer,
            .model = blocks(placesOf(number)),
            .steps = {say("# = #", sumOf(placesOf(number)), number)},
            .tip = Tip::PlaceValue,
            .slips = {{Slip::WrongPlace, digitsOf(runsOf(answer))}}};
}

// From the line's start, in its divisions and then in one jump for the rest.
Figure tenDivisions(Fraction from, Fraction length, Fraction value) {
    const int hundredths = wholeOf((value - from) * 100 / length);
    return line(from, from + length, 10, from,
                {{length / 10, hundredths / 10},
                 {length * (hundredths % 10) / 100, hundredths % 10 > 0 ? 1 : 0, Second}});
}

Parts unitsIn(int count, int size, const Term& text, Fraction answer) {
    const Fraction unit = tenTo(size);
    const int tens = count / 10 * 10;
    Parts parts = byPlaces(unit * count, text, answer);
    // The unit has its column even when none is left in it.
    if (parts.model.amounts.back().unit > unit)
        parts.model.amounts.push_back({unit, 0});
    parts.steps.clear();
    for (const int some : {10, tens, count})
        parts.steps.push_back(say("# * # = #", some, unit, unit * some));
    parts.steps.erase(std::ranges::unique(parts.steps).begin(), parts.steps.end());
    parts.tip = Tip::TenMakeOne;
    parts.slips = {{Slip::WrongPlace, answer * 10}, {Slip::WrongPlace, answer / 10}};
    return parts;
}

// Between the multiples of the unit on either side.
Parts betweenMultiples(Fraction number, Fraction unit, bool up) {
    const Fraction below = unit * wholeOf(number / unit);
    const Fraction answer = up ? below + unit : below;
    Figure model = line(below, below + unit, 10, number, {{answer - number, 1}});
    model.pins = {number};
    // To the nearest hundredth it is 7.60, and not 7.6.
    model.places = decimalsIn(unit);
    return {.text = number,
            .answer = model.written(answer),
            .model = model,
            .steps = {say("# < # < #", model.written(below), number, model.written(below + unit))},
            .tip = Tip::Nearer,
            .slips = {{Slip::WrongNeighbour, model.written(up ? below : below + unit)}},
            .lands = {0, 1},
            .arguments = {unit}};
}

// It starts in the place `first`, and has digits below the place `power`.
Fraction numberAcross(Random& random, int power, int first) {
    const int last = power > 0 ? std::clamp(first - 3, 0, power - 1) : std::min(power - 1, -2);
    const int least = wholeOf(tenTo(first - last));
    return tenTo(last) * untidy(random, least + 1, (10 * least) - 1);
}

struct Shift {
    Fraction small;
    Fraction factor;
};

Shift anyShift(Random& random, int size) {
    const int places = random.between(1, size < -2 ? 3 : 2);
    const int digits = random.chance(0.3) ? random.between(2, 9) : untidy(random, 11, size == 0 ? 99 : 999);
    return {tenTo(random.between(size, size < -2 ? 1 : std::min(0, size + 1))) * digits, tenTo(places)};
}

Parts shifting(const Term& text, Fraction answer, Fraction before, Fraction after) {
    const Fraction factor = std::max(after / before, before / after);
    const auto moved = [&](Fraction number) {
        return say("# # # = #", number, after > before ? "*" : ":", factor, number * (after / before));
    };
    std::vector<Term> steps;
    for (const Amount& place : runsOf(before))
        steps.push_back(moved(place.total()));
    if (steps.size() > 1)
        steps.push_back(moved(before));
    Parts parts{.text = text,
                .answer = answer,
                .model = blocks(joined(given(placesOf(before)), placesOf(after, 1, Second))),
                .steps = steps,
                .tip = Tip::MovePlaces,
                .slips = {{Slip::WrongPlace, answer * 10}, {Slip::WrongPlace, answer / 10}}};
    if (answer == after && before < tenTo(4))
        parts.slips.push_back({Slip::WrongWay, before * (before / after)});
    // A zero is put on the end of a decimal, which changes nothing.
    if (answer == after && !before.isWhole())
        parts.slips.push_back({Slip::WrongPlace, before});
    return parts;
}

} // namespace

Parts readBlocks(Random& random, int size) {
    const Fraction number = numberFrom(random, size);
    Parts parts = byPlaces(number, "?", number);
    int pieces = 0;
    for (const Amount& place : parts.model.amounts)
        pieces += place.count;
    parts.slips.push_back({Slip::WrongPlace, pieces});
    parts.prompt = size == 1 ? Prompt::HowMany : Prompt::WhichNumber;
    parts.shown = quiet(parts.model);
    return parts;
}

Parts partition(Random& random, int size) {
    const Fraction number = numberFrom(random, size);
    Amounts places = runsOf(number);
    if (random.chance(0.4))
        random.shuffle(places);
    if (random.chance(0.5)) {
        Parts parts = byPlaces(number, say("# = ?", sumOf(places)), number);
        parts.slips.push_back({Slip::WrongPlace, digitsOf(places)});
        // 30 and 4 are written as they are said.
        if (size == 1)
            parts.slips.push_back({Slip::WrongPlace, (100 * digitOf(number, 1)) + digitOf(number, 0)});
        return parts;
    }
    const Fraction missing = random.anyOf(places).total();
    Term text = say("# =", number);
    for (const Amount& place : places)
        text += (text.ends_with('=') ? " " : " + ") +
                (place.total() == missing ? Term("?") : Term(place.total()));
    Parts parts = byPlaces(number, text, missing);
    parts.slips.push_back({Slip::WrongPlace, missing * 10});
    return parts;
}

// One of the first place is broken into ten of the next.
Parts regroup(Random& random, int size) {
    Fraction number;
    while (runsOf(number).empty() || runsOf(number).front().count < 2)
        number = numberFrom(random, size);
    const Amount first = runsOf(number).front();
    const Fraction kept = first.total() - first.unit;
    Parts parts = byPlaces(number, say("# = # + ?", number, kept), number - kept);
    parts.model = blocks(joined(given({{first.unit, first.count - 1}}), placesOf(number - kept, 0, Second)));
    parts.steps = {say("# = # + #", first.total(), kept, first.unit),
                   say("# + # = #", first.unit, number - first.total(), number - kept)};
    parts.slips = {{Slip::StoppedEarly, number - first.total()}};
    return parts;
}

Parts digitWorth(Random& random, int size) {
    const Fraction number = numberFrom(random, size);
    const Amount place = random.anyOf(runsOf(number));
    Parts parts = byPlaces(number, number, place.total());
    parts.steps.push_back(say("# * # = #", place.count, place.unit, place.total()));
    parts.prompt = Prompt::DigitWorth;
    parts.arguments = {place.count};
    return parts;
}

// The two have the same digits, or for decimals the longer may be the less.
Parts compareByPlace(Random& random, int size) {
    const Fraction first = numberFrom(random, size);
    Amounts places = placesOf(first);
    const auto one = static_cast<std::size_t>(random.between(0, static_cast<int>(places.size()) - 2));
    const int change = random.anyOf({-1, 0, 1});
    if (size <= 0 && change != 0) {
        places.resize(2);
        places.back().count = std::clamp(places.back().count + std::max(change, 0), 0, 9);
    } else if (change != 0 && size == 1) {
        places.back().count = random.between(0, 9);
    } else {
        std::swap(places[one].count, places[one + 1].count);
    }
    std::vector<Fraction> pair{first, blocks(places).totalOf(0)};
    random.shuffle(pair);
    // A child may go by the last digit, or read a decimal as if it had no point.
    const auto seeming = [size](Fraction number) {
        return size > 0 ? digitOf(number, 0) : digitsOf(placesOf(number));
    };
    Parts parts = comparison(pair[0], pair[1], seeming(pair[0]) <=> seeming(pair[1]));
    parts.model = blocks(joined(placesOf(pair[0]), placesOf(pair[1], 1, Second)));
    parts.tip = Tip::LargestPlace;
    for (int place = std::max(size, 0); place >= -3 && parts.steps.size() == 1; --place) {
        const auto worth = [place](Fraction number) { return tenTo(place) * digitOf(number, place); };
        if (worth(pair[0]) != worth(pair[1]))
            parts.steps.insert(parts.steps.begin(), inOrder(worth(pair[0]), worth(pair[1])));
    }
    // Decimals of two lengths are compared at one length.
    if (const int longer = std::max(decimalsIn(pair[0]), decimalsIn(pair[1]));
        decimalsIn(pair[0]) != decimalsIn(pair[1])) {
        parts.model.places = longer;
        parts.steps.insert(parts.steps.end() - 1,
                           inOrder(toPlaces(pair[0], longer), toPlaces(pair[1], longer)));
    }
    return parts;
}

Parts placeFromZero(Random& random, int size) {
    const Fraction value = tenTo(size - 2) * random.between(12, 96);
    return placing(tenDivisions(0, tenTo(size), value), value, 20);
}

Parts placeBetween(Random& random, int size) {
    // The lines between these are those of earlier years.
    const Fraction length = tenTo(size == anyPower ? random.anyOf({-1, 4, 5, 6}) : size);
    const Fraction from = length * random.between(1, 9);
    const Fraction value = from + (length * random.between(1, 9) / 10);
    return placing(tenDivisions(from, length, value), value, 10);
}

Parts readBetween(Random& random, int size) {
    const Parts placed = placeBetween(random, size);
    return reading(placed.model, numberIn(placed.answer).value_or(0));
}

Parts cutInParts(Random& random, int size) {
    const Fraction whole = tenTo(powerFor(random, size, -2, 7));
    const int count = random.anyOf({2, 4, 5, 10});
    const Fraction part = whole / count;
    const int form = random.between(0, 2);
    const std::array texts{say("# : # = ?", whole, count), say("# = # * ?", whole, count),
                           say("? * # = #", part, whole)};
    const Fraction answer = form == 2 ? Fraction(count) : part;
    return {.text = texts.at(static_cast<std::size_t>(form)),
            .answer = answer,
            .model = {Drawn::Bars, {{.unit = part, .count = count, .sought = form != 2}}},
            .steps = {say("# * # = #", count, part, whole)},
            .tip = Tip::EqualParts,
            .slips = {{Slip::WrongPlace, answer * 10}, {Slip::WrongPlace, answer / 10}}};
}

Parts readScale(Random& random, int size) {
    const Fraction length = tenTo(powerFor(random, size, -2, 6));
    const Fraction from = length * random.between(0, 8);
    const int count = random.anyOf({2, 4, 4, 5, 5, 10});
    const int marks = random.between(1, count - 1);
    const Fraction step = length / count;
    Parts parts = reading(line(from, from + length, count, from, {{step, marks}}), from + (step * marks));
    parts.slips.push_back({Slip::CountedMarks, from + (length * marks / 10)});
    return parts;
}

Parts countOnScale(Random& random, int size) {
    const Fraction length = tenTo(powerFor(random, size, -1, 5));
    const Fraction step = length / random.anyOf({2, 4, 4, 5});
    const Fraction least = step * random.between(0, 12);
    return random.chance(0.7) ? sequence(random, least, step) : sequence(random, least + (step * 3), -step);
}

Parts countUnits(Random& random, int size) {
    const int count = random.between(10, 99);
    return unitsIn(count, size, say("# = ? * #", tenTo(size) * count, tenTo(size)), count);
}

Parts makeFromUnits(Random& random, int size) {
    const int count = random.between(10, 99);
    return unitsIn(count, size, eitherWay(random, say("# * #", count, tenTo(size))), tenTo(size) * count);
}

Parts neighbour(Random& random, int size) {
    return neighbourIn(random, size, std::max(size, 0));
}

Parts neighbourIn(Random& random, int size, int first) {
    const Fraction number = numberAcross(random, size, first);
    const bool up = random.chance(0.5);
    Parts parts = betweenMultiples(number, tenTo(size), up);
    parts.text = say(up ? "# < ?" : "? < #", number);
    parts.prompt = up ? Prompt::MultipleAfter : Prompt::MultipleBefore;
    parts.tip = Tip::FurtherAlong;
    return parts;
}

Parts rounding(Random& random, int size) {
    const int power = powerFor(random, size, 3, 6);
    const int first = power > 0 ? random.between(power, size == anyPower ? 6 : 3) : 0;
    const Fraction number = numberAcross(random, power, first);
    const Fraction unit = tenTo(power);
    const Fraction half = (unit * wholeOf(number / unit)) + (unit / 2);
    Parts parts = betweenMultiples(number, unit, number >= half);
    parts.text = say("# ~ ?", number);
    parts.steps.push_back(number == half
                              ? say("# + # = #", parts.model.written(parts.model.from), unit / 2, half)
                              : inOrder(number, half));
    parts.steps.push_back(say("# ~ #", number, parts.answer));
    parts.prompt = power == 0 ? Prompt::RoundToWhole : Prompt::RoundTo;
    if (power == 0)
        parts.arguments.clear();
    return parts;
}

Parts shiftUp(Random& random, int size) {
    const auto [small, factor] = anyShift(random, size);
    return shifting(eitherWay(random, say("# * #", small, factor)), small * factor, small, small * factor);
}

Parts shiftDown(Random& random, int size) {
    const auto [small, factor] = anyShift(random, size);
    return shifting(eitherWay(random, say("# : #", small * factor, factor)), small, small * factor, small);
}

Parts findShift(Random& random, int size) {
    const auto [small, factor] = anyShift(random, size);
    const Fraction large = small * factor;
    return random.chance(0.5) ? shifting(say("# * ? = #", small, large), factor, small, large)
                              : shifting(say("# : ? = #", large, small), factor, large, small);
}

} // namespace numberyard::registry
