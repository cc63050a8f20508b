#include "games/squad/rules/rivals.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

// Saved bouts and lesson codes hold a rival's place here.
constexpr std::array<Captain, rungs> captains{{
    {"rhino", Cue::Nothing, {{{{8, 1, 1}}}}},
    {"owl", Cue::Nothing, {{{{1, 7, 2}}}}},
    {"sheep", Cue::Nothing, {{{{5, 5, 0}}}}},
    {"crab", Cue::Nothing, {{{{0, 4, 6}}}}},
    {"sloth", Cue::OwnLast, {{{{8, 1, 1}}, {{1, 8, 1}}, {{1, 1, 8}}}}},
    {"hamster", Cue::OwnLast, {{{{1, 8, 1}}, {{1, 1, 8}}, {{8, 1, 1}}}}},
    {"parrot", Cue::YourLast, {{{{7, 2, 1}}, {{1, 7, 2}}, {{2, 1, 7}}}}},
    {"fox", Cue::YourLast, {{{{1, 7, 2}}, {{2, 1, 7}}, {{7, 2, 1}}}}},
    {"zebra", Cue::Turn, {{{{7, 2, 1}}, {{2, 1, 7}}}}},
    {"chameleon", Cue::Result, {{{{2, 1, 7}}, {{1, 7, 2}}, {{7, 2, 1}}}}},
    {"frog", Cue::OwnLast, {{{{0, 5, 5}}, {{5, 0, 5}}, {{5, 5, 0}}}}},
    {"lion", Cue::YourLast, {{{{6, 0, 4}}, {{4, 6, 0}}, {{0, 4, 6}}}}},
}};

} // namespace

int Captain::rows() const {
    if (cue == Cue::Nothing)
        return 1;
    return cue == Cue::Turn ? 2 : 3;
}

std::optional<int> Captain::rowAfter(std::span<const Throw> throws) const {
    if (cue == Cue::Nothing || cue == Cue::Turn)
        return static_cast<int>(throws.size()) % rows();
    if (throws.empty())
        return std::nullopt;
    const Throw& last = throws.back();
    if (cue != Cue::Result)
        return static_cast<int>(cue == Cue::OwnLast ? last.blue : last.red);
    if (last.red == last.blue)
        return 2;
    return beats(last.blue, last.red) ? 0 : 1;
}

Weapon Captain::pickAfter(std::span<const Throw> throws, Random random) const {
    const std::optional<int> row = rowAfter(throws);
    std::array<double, weapons.size()> weights{1, 1, 1};
    if (row)
        std::ranges::copy(tenths.at(static_cast<std::size_t>(*row)).values, weights.begin());
    return weapons.at(random.weighted(weights));
}

const Captain& captainAt(int rung) {
    return captains.at(static_cast<std::size_t>(rung));
}

Weapon bestAgainst(const PerWeapon<int>& picks) {
    return std::ranges::max(weapons, {}, [&](Weapon weapon) { return gainOf(weapon, picks); });
}

} // namespace numberyard::squad
