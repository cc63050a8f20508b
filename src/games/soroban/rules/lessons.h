#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace numberyard::soroban {

enum class Chapter : std::uint8_t {
    Beads,
    Places,
    Adding,
    Subtracting,
    Fingers,
    Columns,
    Multiplying,
    Dividing
};

constexpr auto namesOf(Chapter /*unused*/) {
    return std::to_array<std::string_view>(
        {"beads", "places", "add", "subtract", "fingers", "columns", "multiply", "divide"});
}

struct Lesson {
    // Progress is stored under it, and the words layer finds its title and its idea by it.
    std::string_view id;
    Chapter chapter = Chapter::Beads;
    // Shows only the rods that it uses, and disables every bead that the move does not need.
    bool guarded = false;
    // As in Task::fromId.
    std::vector<std::string_view> tasks;
};

// In the order that they are taught. Lesson codes hold their places, so a new one goes at the end.
std::span<const Lesson> lessons();
// Null if there is none.
const Lesson* lessonCalled(std::string_view id);

} // namespace numberyard::soroban
