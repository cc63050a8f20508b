#pragma once

#include "ui/abacus/rules/beads.h"

#include <string_view>

namespace numberyard::abacus {

// What on a rod is highlighted or disabled. A place is the rod's name and numeral; to disable a place
// is to disable its beads. Earth beads count from the bar.
enum class Part : std::uint8_t { Heaven, Earth1, Earth2, Earth3, Earth4, Place, Rod };

constexpr auto namesOf(Part /*unused*/) {
    return std::to_array<std::string_view>(
        {"heaven", "earth1", "earth2", "earth3", "earth4", "place", "rod"});
}

constexpr Part partOf(Bead bead) {
    return static_cast<Part>(bead.index() % Bead::perRod);
}

struct Marks {
    // Those named one by one, and those of whole rods.
    BeadSet beads;
    std::bitset<mostRods> places;

    // A place that no soroban has is ignored.
    void add(int place, Part part);
    // The same, with every bead of a marked place.
    [[nodiscard]] BeadSet covered() const;
};

} // namespace numberyard::abacus
