#include "learning/registry/making.h"

#include <algorithm>

namespace numberyard::registry {
namespace {

constexpr int highestPlace = 7;
constexpr int lowestPlace = -4;

Term signOf(std::strong_ordering order) {
    const char* const unequal = std::is_lt(order) ? "<" : ">";
    return std::is_eq(order) ? "=" : unequal;
}

// What one step of the scale is worth, what the first run of jumps comes to, and then where each run lands.
std::vector<Term> stepsToRead(const Figure& model) {
    const Fraction length = model.to - model.from;
    const Fraction step = length / model.divisions;
    const Amount& first = model.amounts.front();
    std::vector<Term> steps = stepsAlong(model);
    if (model.start == 0 && steps.size() == 1 && first.unit == 1 && first.count > 1)
        return {say("# = #", sumOf(Amounts(static_cast<std::size_t>(first.count), {1, 1})), first.count)};
    const bool multiplied = first.count > 1 && first.unit > 0 && first.unit != 1;
    if (model.start == 0 && (multiplied || steps.size() > 1 || (step != 1 && first.total() == step)))
        steps.erase(steps.begin());
    if (multiplied)
        steps.insert(steps.begin(),
                     say("# * # = #", first.count, model.written(first.unit), model.written(first.total())));
    if (model.denominator > 0 && steps.empty())
        steps.push_back(say("1 : # = #", model.denominator, model.written(step)));
    if (model.denominator > 0)
        steps.insert(steps.begin(), say("# * # = 1", model.denominator, model.written(step)));
    else if (step != 1)
        steps.insert(steps.begin(), say("# : # = #", length, model.divisions, step));
    return steps;
}

} // namespace

Fraction tenTo(int exponent) {
    std::int64_t power = 1;
    for (int times = 0; times < std::abs(exponent); ++times)
        power *= 10;
    return exponent < 0 ? Fraction(1, power) : Fraction(power);
}

int digitOf(Fraction number, int exponent) {
    const Fraction unit = tenTo(exponent);
    return static_cast<int>(number.numerator() * unit.denominator() /
                            (number.denominator() * unit.numerator()) % 10);
}

int wholeOf(Fraction number) {
    const std::int64_t whole = number.numerator() / number.denominator();
    return static_cast<int>(number < whole ? whole - 1 : whole);
}

int untidy(Random& random, int least, int most) {
    for (;;) {
        if (const int number = random.between(least, most); number % 10 != 0)
            return number;
    }
}

Amounts placesOf(Fraction number, int row, Amount::Tone tone) {
    Amounts places;
    for (int exponent = highestPlace; exponent >= lowestPlace; --exponent) {
        if (!places.empty() || digitOf(number, exponent) > 0 || exponent == 0)
            places.push_back({tenTo(exponent), digitOf(number, exponent), tone, row});
    }
    while (places.back().count == 0 && places.back().unit < 1)
        places.pop_back();
    return places;
}

Amounts runsOf(Fraction number) {
    Amounts runs = placesOf(number < 0 ? -number : number);
    std::erase_if(runs, [](const Amount& run) { return run.count == 0; });
    for (int index = 0; Amount & run : runs) {
        run.tone = static_cast<Amount::Tone>(index++ % 3);
        run.unit = number < 0 ? -run.unit : run.unit;
    }
    return runs;
}

Amounts joined(Amounts first, const Amounts& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Amounts given(Amounts amounts) {
    for (Amount& amount : amounts)
        amount.given = true;
    return amounts;
}

Amounts sought(Amounts amounts) {
    for (Amount& amount : amounts)
        amount.sought = true;
    return amounts;
}

int decimalsIn(Fraction number) {
    int decimals = 0;
    while (-decimals > lowestPlace && !(number * tenTo(decimals)).isWhole())
        ++decimals;
    return decimals;
}

Term toPlaces(Fraction number, int places) {
    return Figure{.places = places}.written(number);
}

Term sumOf(const Amounts& amounts) {
    Term sum;
    for (const Amount& amount : amounts) {
        if (amount.count > 0)
            sum += (sum.empty() ? "" : " + ") + Term(amount.total());
    }
    return sum;
}

Figure frames(int boxes, Amounts amounts) {
    return {.kind = Drawn::Frames, .amounts = std::move(amounts), .to = boxes};
}

Figure blocks(Amounts amounts) {
    return {Drawn::Blocks, std::move(amounts)};
}

Figure line(Fraction from, Fraction to, int divisions, Fraction start, Amounts jumps) {
    std::erase_if(jumps, [](const Amount& run) { return run.count == 0; });
    return {Drawn::Line, std::move(jumps), from, to, divisions, start};
}

Figure jumps(Fraction start, Amounts runs) {
    constexpr int mostDivisions = 22;
    Fraction least = start;
    Fraction most = start;
    Fraction finest = tenTo(highestPlace);
    for (Fraction place = start; const Amount& run : runs) {
        place = place + run.total();
        least = std::min(least, place);
        most = std::max(most, place);
        if (run.count > 0)
            finest = std::min(finest, run.unit < 0 ? -run.unit : run.unit);
    }
    Fraction step = placesOf(finest).front().unit;
    while (step > finest)
        step = step / 10;
    while (most - least > step * (mostDivisions - 2))
        step = step * 10;
    // There is room at both ends for a child to jump too far.
    const int first = -wholeOf(-least / step) - (least == 0 ? 0 : 1);
    const int last = wholeOf(most / step) + 1;
    return line(step * first, step * last, last - first, start, std::move(runs));
}

Figure askingOfJumps(Figure line) {
    for (Amount& run : line.amounts)
        run.label = "?";
    return line;
}

Figure columns(Fraction first, char sign, Fraction second) {
    return {.kind = Drawn::Columns, .amounts = {{first, 1}, {second, 1, Second, 1}}, .sign = sign};
}

Figure quiet(Figure figure) {
    figure.quiet = true;
    return figure;
}

std::vector<Term> stepsAlong(const Figure& line) {
    std::vector<Term> steps;
    for (Fraction place = line.start; const Amount& run : line.amounts) {
        const Fraction next = place + run.total();
        steps.push_back(say("# # # = #", line.written(place), next < place ? "-" : "+",
                            line.written(next < place ? place - next : next - place), line.written(next)));
        place = next;
    }
    return steps;
}

Term eitherWay(Random& random, const Term& expression) {
    return say(random.chance(0.25) ? "? = #" : "# = ?", expression);
}

Parts comparison(const Term& first, const Term& second, std::optional<std::strong_ordering> seeming) {
    const std::strong_ordering order = valueOf(first).value_or(0) <=> valueOf(second).value_or(0);
    Parts parts{.text = say("# ? #", first, second),
                .answer = signOf(order),
                .steps = {inOrder(first, second)},
                .tip = Tip::FurtherAlong,
                .prompt = Prompt::WhichSign,
                .choices = {"<", "=", ">"}};
    if (seeming && std::is_neq(*seeming))
        parts.slips.push_back({Slip::LargerDigits, signOf(*seeming)});
    if (std::is_neq(order))
        parts.slips.push_back({Slip::WrongWay, std::is_lt(order) ? ">" : "<"});
    return parts;
}

Term inOrder(const Term& first, const Term& second) {
    return say("# # #", first, signOf(valueOf(first).value_or(0) <=> valueOf(second).value_or(0)), second);
}

Parts placing(const Figure& model, Fraction value, int places) {
    Parts parts = reading(model, value);
    parts.text = parts.answer;
    parts.prompt = Prompt::PutOnLine;
    parts.shown.pins.clear();
    parts.snap = (model.to - model.from) / places;
    return parts;
}

Parts reading(const Figure& model, Fraction value) {
    Figure shown = quiet(model);
    shown.amounts.clear();
    shown.pins = {value};
    const Fraction step = (model.to - model.from) / model.divisions;
    return {.text = "?",
            .answer = model.written(value),
            .model = model,
            .steps = stepsToRead(model),
            .tip = step == 1 ? Tip::CountTheJumps : Tip::EachStep,
            .slips = {{Slip::CountedMarks, value + step}, {Slip::CountedMarks, value - step}},
            .lands = {0, 1},
            .prompt = Prompt::AtArrow,
            .shown = shown};
}

Parts sequence(Random& random, Fraction first, Fraction step) {
    const int blank = random.anyOf({1, 2, 3, 3});
    Term text;
    for (int place = 0; place < 4; ++place)
        text += (place > 0 ? " , " : "") + (place == blank ? Term("?") : Term(first + (step * place)));
    const Fraction answer = first + (step * blank);
    const Fraction size = step < 0 ? -step : step;
    const Fraction least = std::min(first, first + (step * 3));
    const int before = least < size ? 0 : 1;
    const Figure model =
        line(least - (size * before), least + (size * 4), 4 + before, first, {{step, blank}});
    return {.text = text,
            .answer = answer,
            .model = model,
            .steps = {say("# # # = #", answer - step, step < 0 ? "-" : "+", size, answer)},
            .tip = Tip::SameJump,
            .slips = {{Slip::WrongWay, answer - (step * 2)}},
            .lands = {0, 1},
            .prompt = Prompt::Missing};
}

std::vector<Term> among(Random& random, const Term& answer, const std::vector<Parts::Pitfall>& wrong) {
    std::vector<Term> choices{answer};
    for (const Parts::Pitfall& each : wrong) {
        if (std::ranges::count(choices, each.given) == 0)
            choices.push_back(each.given);
    }
    random.shuffle(choices);
    return choices;
}

} // namespace numberyard::registry
