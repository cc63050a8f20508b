#include "games/squad/rules/hindsight.h"

#include <algorithm>
#include <cmath>

namespace numberyard::squad {
namespace {

double sizeOf(Fraction chance) {
    return static_cast<double>(chance.numerator()) / static_cast<double>(chance.denominator());
}

std::optional<Encounter> encounterOf(const View& view, const Duel& duel) {
    const bool attacking = view.turn == Side::Red;
    const std::optional<Odds> odds = (attacking ? oddsOf : oddsOfDefence)(view, duel.from, duel.to);
    if (!odds)
        return std::nullopt;
    Encounter encounter{view.moves + 1, attacking, *odds, duel};
    encounter.flag = view.at(attacking ? duel.from : duel.to)->role == Role::Flag;
    for (const Action& move : attacking ? legalMoves(view) : std::vector<Action>()) {
        if (const std::optional<Odds> other = oddsOf(view, move.from, move.to);
            other && other->chance() > encounter.better.value_or(odds->chance()))
            encounter.better = other->chance();
    }
    return encounter;
}

void settle(Encounter& encounter, const Duel& duel) {
    const bool attackerWon = duel.fallen() == duel.defender || duel.outcome == Outcome::Absorbed;
    encounter.won = attackerWon == encounter.attacking;
    encounter.absorbed = duel.outcome == Outcome::Absorbed;
    encounter.flag = encounter.flag || duel.fallenRole == Role::Flag;
}

// A flag, a surprise, and a better attack that was passed over all add to it.
double weightOf(const Encounter& encounter) {
    const double chance = sizeOf(encounter.odds.chance());
    return (encounter.flag ? 1 : 0) + std::abs((encounter.won ? 1 : 0) - chance) +
           (encounter.better ? sizeOf(*encounter.better) - chance : 0);
}

} // namespace

Encounter::Verdict Encounter::verdict() const {
    const Fraction even(1, 2);
    if (odds.chance() == even)
        return Verdict::Even;
    if (odds.chance() > even)
        return won ? Verdict::Judged : Verdict::Unlucky;
    return won ? Verdict::Lucky : Verdict::Risky;
}

std::vector<Encounter> encountersIn(const Record& record) {
    std::vector<Encounter> encounters;
    std::optional<Encounter> open;
    Match match(record.setup);
    for (const Action& action : record.actions) {
        const View before = match.viewFrom(Seat::Red);
        for (const Event& event : match.apply(action)) {
            const Duel* duel = std::get_if<Duel>(&event);
            if (duel && action.kind == Action::Kind::Move)
                open = encounterOf(before, *duel);
            if (duel && open && duel->outcome != Outcome::Tie) {
                settle(*open, *duel);
                encounters.push_back(*open);
            }
        }
    }
    return encounters;
}

std::vector<int> choicesThatMattered(const std::vector<Encounter>& encounters) {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(encounters); ++place) {
        if (encounters[place].attacking)
            places.push_back(place);
    }
    std::ranges::stable_sort(places, std::greater(), [&](int place) { return weightOf(encounters[place]); });
    places.resize(std::min<std::size_t>(3, places.size()));
    std::ranges::sort(places);
    return places;
}

bool rerun(const Odds& odds, Random& random) {
    const int met = random.between(0, odds.cases.total() - 1);
    if (met < odds.wins() || met >= odds.wins() + odds.ties())
        return met < odds.wins();
    for (;;) {
        const auto mine = static_cast<Weapon>(random.between(0, 2));
        if (const auto theirs = static_cast<Weapon>(random.between(0, 2)); mine != theirs)
            return beats(mine, theirs);
    }
}

Expectation expectationFor(const Odds& odds, Random& random) {
    constexpr int apart = 20;
    const auto likeliest = static_cast<int>(std::lround(100 * sizeOf(odds.chance())));
    Expectation asked;
    asked.right =
        random.between(std::max(0, 2 - ((100 - likeliest) / apart)), std::min(2, likeliest / apart));
    for (int place = 0; int& guess : asked.guesses)
        guess = likeliest + (apart * (place++ - asked.right));
    return asked;
}

} // namespace numberyard::squad
