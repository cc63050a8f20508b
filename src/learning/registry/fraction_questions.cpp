#include "learning/registry/fraction_questions.h"

#include "learning/registry/shares.h"

#include <algorithm>
#include <numeric>

namespace numberyard::registry {
namespace {

Parts compared(Share first, Share second) {
    Parts parts =
        comparison(first.text(), second.text(), first.top + first.bottom <=> second.top + second.bottom);
    parts.model = strips({first.parts(), second.parts(1, Second)});
    return parts;
}

// The second is added, or taken away, in parts of one size.
Parts combined(Share first, Share second, int sign, const Term& asked) {
    const Share result{first.top + (sign * second.top), first.bottom};
    Amounts amounts{(sign > 0 ? first : result).parts(), second.parts(0, sign > 0 ? Second : TakenAway)};
    amounts.front().given = sign < 0;
    return {
        .text = say("# = ?", asked),
        .answer = result.top % result.bottom == 0 ? Term(result.value()) : result.text(),
        .model = strips(amounts, first.bottom),
        .steps = {say("# # # = #", first.text(), sign > 0 ? "+" : "-", second.text(), result.text())},
        .tip = Tip::SameParts,
        // The bottoms are added too, or taken away and so gone.
        .slips = {{Slip::TopsAndBottoms, sign > 0 ? over(result.top, 2 * first.bottom) : Term(result.top)},
                  {Slip::WrongOperation, over(std::abs(first.top - (sign * second.top)), first.bottom)}},
        .lands = {0, 1}};
}

Parts counted(Share first, Share second, int sign) {
    const char* const pattern = sign > 0 ? "# + #" : "# - #";
    Parts parts = combined(first, second, sign, say(pattern, first.text(), second.text()));
    parts.steps.insert(parts.steps.begin(),
                       say("# = #", say(pattern, first.top, second.top), first.top + (sign * second.top)));
    return parts;
}

} // namespace

Parts nameFraction(Random& random, int size) {
    const Share share = size == 0 ? Share{1, random.between(2, 10)} : anyShare(random, 3, 10);
    const Figure model = strips(sought({share.parts()}));
    std::vector<Term> steps{say("# * 1/# = 1", share.bottom, share.bottom)};
    steps.push_back(share.top > 1 ? say("# * 1/# = #", share.top, share.bottom, share.text())
                                  : say("1 : # = #", share.bottom, share.text()));
    return {.text = "?",
            .answer = share.text(),
            .model = model,
            .steps = steps,
            .tip = Tip::EqualParts,
            .slips = {{Slip::PartToPart, over(share.top, share.bottom - share.top)},
                      {Slip::UpsideDown, over(share.bottom, share.top)}},
            .lands = {0, 1},
            .prompt = Prompt::FractionColoured,
            .shown = quiet(model)};
}

Parts restOfWhole(Random& random, int /*size*/) {
    const Share share = anyShare(random, 3, 10);
    const Share rest{share.bottom - share.top, share.bottom};
    Parts parts = combined(share, rest, 1, {});
    parts.text = say(random.chance(0.5) ? "# + ? = 1" : "1 - # = ?", share.text());
    parts.answer = rest.text();
    parts.model.amounts.front().given = true;
    parts.steps.insert(parts.steps.begin(), say("1 = #", over(share.bottom, share.bottom)));
    parts.slips = {{Slip::StoppedEarly, share.text()}, {Slip::TopsAndBottoms, rest.top}};
    parts.lands = {share.value(), 1};
    // No sum is shown that would lead from the child's difference to its place on the bar.
    if (parts.text.starts_with("1 -")) {
        parts.steps.back() = say("# - # = #", over(share.bottom, share.bottom), share.text(), rest.text());
        parts.lands = {};
    }
    return parts;
}

Parts fractionOfAmount(Random& random, int size) {
    const int bottom = size == 1 ? random.anyOf({2, 4, 5, 8, 10}) : random.between(3, size + 1);
    const int top = size == 1 ? 1 : random.between(2, bottom - 1);
    const int part = random.between(2, 12);
    Parts parts{.text = eitherWay(random, say("# of #", over(top, bottom), part * bottom)),
                .answer = top * part,
                .model = {Drawn::Bars, sought({{part, top}, {part, bottom - top, Second, 0, true}})},
                .steps = {say("# : # = #", part * bottom, bottom, part)},
                .tip = top == 1 ? Tip::Share : Tip::OnePartFirst,
                .slips = {{Slip::StoppedEarly, part}, {Slip::WrongOperation, (part - 1) * bottom}},
                .lands = {0, 1}};
    if (top > 1)
        parts.steps.push_back(say("# * # = #", top, part, top * part));
    return parts;
}

Parts wholeFromPart(Random& random, int size) {
    Parts parts = fractionOfAmount(random, size);
    const Amount known = parts.model.amounts.front();
    const int bottom = known.count + parts.model.amounts.back().count;
    parts.text = say("# of ? = #", over(known.count, bottom), known.total());
    parts.answer = known.unit * bottom;
    parts.model.amounts = {{known.unit, known.count, First, 0, true},
                           {known.unit, bottom - known.count, Second}};
    parts.steps = {say("# * # = #", bottom, known.unit, parts.answer)};
    if (known.count > 1)
        parts.steps.insert(parts.steps.begin(), say("# : # = #", known.total(), known.count, known.unit));
    parts.tip = Tip::OnePartFirst;
    parts.slips = {{Slip::StoppedEarly, known.unit}};
    if (const Fraction again = known.total() * known.count / bottom; again.isWhole())
        parts.slips.push_back({Slip::WrongInverse, again});
    return parts;
}

Parts placeFraction(Random& random, int size) {
    const Share share = shareWithin(random, size);
    return placing(fractionLine(share, size), share.value(), size * share.bottom);
}

Parts readFraction(Random& random, int size) {
    const Share share = shareWithin(random, size);
    Parts parts = reading(fractionLine(share, size), share.value());
    if (size > 1) {
        parts.text = say("#_?/#", share.top / share.bottom, share.bottom);
        parts.answer = share.top % share.bottom;
        parts.slips = {{Slip::CountedMarks, (share.top % share.bottom) + 1}};
        parts.lands = {share.top / share.bottom, {1, share.bottom}};
    } else {
        parts.slips.push_back({Slip::CountedMarks, over(share.top + 1, share.bottom + 1)});
    }
    return parts;
}

Parts likeFractions(Random& random, int size) {
    const int bottom = random.between(4, 12);
    const int sum = random.between(2, bottom - 1);
    const Share second{random.between(1, sum - 1), bottom};
    const Share first{size > 0 ? sum - second.top : sum, bottom};
    return counted(first, second, size);
}

Parts improperFractions(Random& random, int /*size*/) {
    for (;;) {
        const Share larger = shareWithin(random, 3);
        const Share second{random.between(1, larger.top - 1), larger.bottom};
        const Share rest{larger.top - second.top, larger.bottom};
        if (!second.value().isWhole() && !rest.value().isWhole())
            return random.chance(0.5) ? counted(larger, second, -1) : counted(rest, second, 1);
    }
}

Parts acrossWholes(Random& random, int size) {
    const int bottom = random.between(3, 8);
    const int beyond = random.between(1, bottom - 2);
    const Share second{random.between(beyond + 1, bottom - 1), bottom};
    const int larger = (random.between(1, 2) * bottom) + beyond;
    const Share first{size > 0 ? larger - second.top : larger, bottom};
    const int result = first.top + (size * second.top);
    const Term asked = say(size > 0 ? "# + #" : "# - #", mixed(first.top, bottom), second.text());
    Parts parts = combined(first, second, size, asked);
    if (first.top > bottom)
        parts.steps.insert(parts.steps.begin(), say("# = #", mixed(first.top, bottom), first.text()));
    parts.tip = Tip::WholesFirst;
    if (result > bottom) {
        parts.steps.push_back(say("# = #", over(result, bottom), mixed(result, bottom)));
        parts.text = say("# = #_?/#", asked, result / bottom, bottom);
        parts.answer = result % bottom;
        parts.slips = {{size > 0 ? Slip::NoCarry : Slip::SmallerFromLarger,
                        size > 0 ? beyond + bottom : second.top - beyond}};
        parts.lands = {result / bottom, {1, bottom}};
    }
    return parts;
}

Parts unlikeFractions(Random& random, int size) {
    auto [first, second] = unlikePair(random, std::abs(size) == 1);
    const int sign = size > 0 ? 1 : -1;
    if (sign < 0 && first.value() < second.value())
        std::swap(first, second);
    const int common = std::lcm(first.bottom, second.bottom);
    Parts parts = combined(first.inParts(common), second.inParts(common), sign,
                           say(sign > 0 ? "# + #" : "# - #", first.text(), second.text()));
    for (const Share& share : {second, first}) {
        if (share.bottom != common)
            parts.steps.insert(parts.steps.begin(), say("# = #", share.text(), share.inParts(common).text()));
    }
    parts.tip = Tip::MakePartsAlike;
    const int top = std::abs(first.top + (sign * second.top));
    parts.slips.clear();
    // The second is by a child who changes the bottoms and leaves the tops.
    if (top > 0)
        parts.slips = {{Slip::TopsAndBottoms, over(top, std::abs(first.bottom + (sign * second.bottom)))},
                       {Slip::StoppedEarly, over(top, common)}};
    return parts;
}

Parts toImproper(Random& random, int /*size*/) {
    const Share share = shareWithin(random, 4);
    const int wholes = share.top / share.bottom;
    const int left = share.top % share.bottom;
    const Share full{wholes * share.bottom, share.bottom};
    return {.text = say("# = ?/#", mixed(share.top, share.bottom), share.bottom),
            .answer = share.top,
            .model = strips({full.parts(), Share{left, share.bottom}.parts(0, Second)}),
            .steps = {say("# = #", wholes, full.text()),
                      say("# + # = #", full.text(), over(left, share.bottom), share.text())},
            .tip = Tip::WholesFirst,
            .slips = {{Slip::WrongOperation, wholes + left}, {Slip::WrongPlace, (10 * wholes) + left}},
            .lands = {0, {1, share.bottom}}};
}

Parts toMixed(Random& random, int size) {
    Parts parts = toImproper(random, size);
    const Amount full = parts.model.amounts.front();
    const int left = parts.model.amounts.back().count;
    const auto bottom = static_cast<int>(full.unit.denominator());
    const Term improper = over(full.count + left, bottom);
    const bool top = random.chance(0.5);
    parts.text =
        top ? say("# = #_?/#", improper, full.total(), bottom) : say("# = ?_#", improper, over(left, bottom));
    parts.answer = top ? Fraction(left) : full.total();
    parts.steps.push_back(say("# = #", improper, mixed(full.count + left, bottom)));
    parts.slips = {{Slip::Remainder, top ? Fraction(bottom - left) : full.total() + 1}};
    parts.lands = top ? Parts::Landing{full.total(), full.unit} : Parts::Landing{full.unit * left, 1};
    return parts;
}

Parts equivalent(Random& random, int size) {
    const Share share = simplestShare(random, 6);
    const int factor = random.between(2, std::min(6, 24 / share.bottom));
    const Share finer = share.inParts(share.bottom * factor);
    Amount known = share.parts();
    known.given = true;
    const Term tops = say("# * # = #", share.top, factor, finer.top);
    const Term bottoms = say("# * # = #", share.bottom, factor, finer.bottom);
    return {.text = size == 0 ? say("# = ?/#", share.text(), finer.bottom)
                              : say("# = #/?", share.text(), finer.top),
            .answer = size == 0 ? finer.top : finer.bottom,
            .model = strips(joined({known}, sought({finer.parts(1, Second)}))),
            .steps = {size == 0 ? bottoms : tops, size == 0 ? tops : bottoms,
                      say("# = #", share.text(), finer.text())},
            .tip = Tip::SameAmount,
            .slips = {{Slip::AddedToScale, size == 0 ? share.top + finer.bottom - share.bottom
                                                     : share.bottom + finer.top - share.top}}};
}

Parts placeEquivalent(Random& random, int /*size*/) {
    const Share share = simplestShare(random, 5);
    const Share finer = share.inParts(share.bottom * random.between(2, 4));
    Parts parts = placing(fractionLine(finer, 1), share.value(), finer.bottom);
    parts.text = parts.answer = share.text();
    parts.steps = {say("# = #", share.text(), finer.text())};
    parts.tip = Tip::SameAmount;
    parts.slips = {{Slip::CountedMarks, over(share.top, finer.bottom)}};
    return parts;
}

Parts simplify(Random& random, int size) {
    const Share share = simplestShare(random, size < 4 ? 8 : 6);
    const int factor = random.between(size < 4 ? 2 : 4, std::min(size, 24 / share.bottom));
    const Share finer = share.inParts(share.bottom * factor);
    Amount known = finer.parts();
    known.given = true;
    return {.text = say("# = ?", finer.text()),
            .answer = share.text(),
            .model = strips(joined({known}, sought({share.parts(1, Second)}))),
            .steps = {say("# : # = #", finer.top, factor, share.top),
                      say("# : # = #", finer.bottom, factor, share.bottom),
                      say("# = #", finer.text(), share.text())},
            .tip = Tip::SameAmount,
            .slips = {{Slip::OnlyTheTop, over(share.top, finer.bottom)}},
            .lands = {0, 1},
            .prompt = Prompt::Simplest,
            .form = Parts::Form::Simplest};
}

Parts compareOverCommon(Random& random, int size) {
    for (;;) {
        auto [first, second] = unlikePair(random, size == 0);
        const int common = std::lcm(first.bottom, second.bottom);
        if (size == 0 && random.chance(0.05))
            (first.bottom == common ? first : second) =
                (first.bottom == common ? second : first).inParts(common);
        if (std::abs(first.inParts(common).top - second.inParts(common).top) > 2 ||
            first.top * second.top == 1)
            continue;
        Parts parts = compared(first, second);
        parts.model = compared(first.inParts(common), second.inParts(common)).model;
        parts.steps.insert(parts.steps.begin(),
                           inOrder(first.inParts(common).text(), second.inParts(common).text()));
        if (first.value() == second.value())
            parts.steps.clear();
        for (const Share& share : {second, first}) {
            if (share.bottom != common)
                parts.steps.insert(parts.steps.begin(),
                                   say("# = #", share.text(), share.inParts(common).text()));
        }
        parts.tip = Tip::MakePartsAlike;
        return parts;
    }
}

Parts compareByReason(Random& random, int size) {
    const Fraction mark = size == 1 ? Fraction(1, 2) : Fraction(1);
    for (;;) {
        Share first = anyShare(random, 3, 12);
        Share second = anyShare(random, 3, 12);
        second.top = size == 0 ? first.top : second.top;
        if (size == 2)
            first.top += 3;
        const bool apart = (first.value() - mark) * (second.value() - mark) < 0;
        if (first.bottom == second.bottom || (size == 0 ? second.value() >= 1 : !apart))
            continue;
        if (random.chance(0.5))
            std::swap(first, second);
        Parts parts = compared(first, second);
        const Term between = mark.text();
        if (size > 0)
            parts.steps.insert(parts.steps.begin(),
                               {inOrder(first.text(), between), inOrder(second.text(), between)});
        else if (first.top > 1)
            parts.steps.insert(parts.steps.begin(), inOrder(over(1, first.bottom), over(1, second.bottom)));
        parts.tip = size == 0 ? Tip::SmallerParts : Tip::Landmark;
        return parts;
    }
}

Parts fractionTimesWhole(Random& random, int /*size*/) {
    const Share share = anyShare(random, 3, 8);
    const int times = random.between(2, 4);
    const Share result{share.top * times, share.bottom};
    Amounts groups;
    for (int group = 0; group < times; ++group)
        groups.push_back(share.parts(0, group % 2 == 0 ? First : Second));
    return {.text = eitherWay(random, say("# * #", times, share.text())),
            .answer = result.top % result.bottom == 0 ? Term(result.value()) : result.text(),
            .model = strips(groups),
            .steps = {say("# * # = #", times, share.top, result.top),
                      say("# * # = #", times, share.text(), result.text())},
            .tip = Tip::SameParts,
            .slips = {{Slip::TopsAndBottoms, share.text()}},
            .lands = {0, 1}};
}

Parts fractionTimesFraction(Random& random, int /*size*/) {
    const Share first = simplestShare(random, 4);
    const Share second = simplestShare(random, 6);
    const Share result{first.top * second.top, first.bottom * second.bottom};
    Amount known = second.parts();
    known.given = true;
    return {.text = say("# * # = ?", first.text(), second.text()),
            .answer = result.text(),
            .model = strips(joined({known}, sought({result.parts(1, Second)}))),
            .steps = {say("# = #", second.text(), second.inParts(result.bottom).text()),
                      say("# of # = #", first.text(), second.inParts(result.bottom).text(), result.text())},
            .tip = Tip::PartOfAPart,
            .slips = {{Slip::WrongOperation, over(first.top + second.top, first.bottom + second.bottom)}},
            .lands = {0, 1}};
}

Parts divideWithFractions(Random& random, int size) {
    const int bottom = random.between(2, 6);
    const int whole = random.between(2, 4);
    const int parts = bottom * whole;
    if (size > 0)
        return {.text = say("# : 1/# = ?", whole, bottom),
                .answer = parts,
                .model = strips({Share{parts, bottom}.parts()}),
                .steps = {say("1 = #", over(bottom, bottom)), say("# * # = #", whole, bottom, parts)},
                .tip = Tip::CountTheGroups,
                .slips = {{Slip::WrongInverse, over(whole, bottom)}},
                .lands = {0, {1, bottom}}};
    return {.text = say("1/# : # = ?", bottom, whole),
            .answer = over(1, parts),
            .model = strips(joined(given({{{1, bottom}, 1}}), sought({Share{1, parts}.parts(1, Second)}))),
            .steps = {say("1/# = #", bottom, over(whole, parts)),
                      say("# : # = 1/#", over(whole, parts), whole, parts)},
            .tip = Tip::PartOfAPart,
            .slips = {{Slip::WrongInverse, over(whole, bottom)}},
            .lands = {0, 1}};
}

} // namespace numberyard::registry
