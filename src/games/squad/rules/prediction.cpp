#include "games/squad/rules/prediction.h"

#include "core/names.h"

namespace numberyard::squad {
namespace {

int casesOf(const Odds& odds, Happening happening) {
    return std::array{odds.wins(), odds.ties(), odds.losses(), odds.wins() + odds.ties()}.at(
        static_cast<std::size_t>(happening));
}

Likelihood likelihoodOf(Share chance) {
    if (chance.part == 0 || chance.part == chance.whole)
        return chance.part == 0 ? Likelihood::Impossible : Likelihood::Certain;
    if (2 * chance.part == chance.whole)
        return Likelihood::Even;
    return 2 * chance.part < chance.whole ? Likelihood::Unlikely : Likelihood::Likely;
}

Share lowest(Fraction value) {
    return {static_cast<int>(value.numerator()), static_cast<int>(value.denominator())};
}

// Most happenings are unlikely, so each answer that can come up is given the same chance.
Happening variedHappening(const Odds& odds, Random& random) {
    const std::vector all{Happening::Win, Happening::Tie, Happening::Lose, Happening::NotLose};
    const auto answerTo = [&](Happening each) {
        return likelihoodOf({casesOf(odds, each), odds.cases.total()});
    };
    std::vector<double> weights(all.size());
    std::ranges::transform(all, weights.begin(), [&](Happening each) {
        return 1.0 / static_cast<double>(std::ranges::count(all, answerTo(each), answerTo));
    });
    return all.at(random.weighted(weights));
}

// The usual slips, each of which is a chance of some size.
std::vector<Share> slipsFor(const Prediction& asked) {
    const Odds& odds = asked.odds;
    const int total = odds.cases.total();
    const int part = asked.chance.part;
    if (asked.depth == Depth::Fractions)
        return {{part, total - part},   {total - part, total}, {1, 3},           {odds.wins(), total},
                {odds.losses(), total}, {part + 1, total},     {part - 1, total}};
    return {lowest({odds.wins(), total}),
            lowest({odds.wins() + odds.ties(), total}),
            lowest({odds.ties(), std::int64_t{2} * total}),
            lowest({odds.wins() + 1, total + 2}),
            {1, 2},
            {1, 3}};
}

} // namespace

std::string Prediction::answerAt(int place) const {
    return depth == Depth::Words ? std::string(nameOf(static_cast<Likelihood>(place)))
                                 : options.at(static_cast<std::size_t>(place)).text();
}

std::string Prediction::item() const {
    return "P(" + std::string(depth == Depth::Trees ? "win the duel" : nameOf(happening)) + ") " +
           chance.text();
}

std::string itemOf(const Odds& odds) {
    return "win " + std::to_string(odds.wins()) + " tie " + std::to_string(odds.ties()) + " lose " +
           std::to_string(odds.losses());
}

Prediction predictionFor(const Odds& odds, Depth deepest, Random random) {
    Prediction asked{odds, std::min(deepest, odds.ties() > 0 ? Depth::Trees : Depth::Fractions)};
    asked.depth = odds.cases.total() > 1 ? asked.depth : Depth::Words;
    if (asked.depth == Depth::Trees) {
        asked.chance = lowest(odds.chance());
    } else {
        asked.happening = variedHappening(odds, random);
        asked.chance = {casesOf(odds, asked.happening), odds.cases.total()};
    }
    if (asked.depth == Depth::Words) {
        asked.right = static_cast<int>(likelihoodOf(asked.chance));
        return asked;
    }
    std::vector<Share> slips = slipsFor(asked);
    random.shuffle(slips);
    asked.options = {asked.chance};
    for (const Share& slip : slips) {
        if (asked.options.size() < 4 && slip.whole > 0 && slip.part >= 0 && slip.part <= slip.whole &&
            std::ranges::count(asked.options, slip.value(), &Share::value) == 0)
            asked.options.push_back(slip);
    }
    // By chance, since in order of size a tree's answer would always lie between its slips.
    random.shuffle(asked.options);
    asked.right = static_cast<int>(std::ranges::find(asked.options, asked.chance.value(), &Share::value) -
                                   asked.options.begin());
    return asked;
}

void Insight::note(Depth asked, bool right) {
    constexpr int runToGoUp = 8;
    constexpr int runToGoDown = -6;
    if (asked != depth)
        return;
    run += right ? 1 : -2;
    if (run < runToGoUp && run > runToGoDown)
        return;
    depth = static_cast<Depth>(
        std::clamp(static_cast<int>(depth) + (right ? 1 : -1), 0, static_cast<int>(Depth::Trees)));
    run = 0;
}

} // namespace numberyard::squad
