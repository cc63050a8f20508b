#pragma once

#include "games/photon/rules/forge/layout.h"
#include "learning/topic_id.h"

namespace numberyard::photon::forge {

// Level codes and the topics' numbers follow this order.
enum class World : std::uint8_t {
    Lenses,
    Halves,
    Coordinates,
    Dimmers,
    Sums,
    Predict,
    Colours,
    Symmetry,
    Shadows,
    Angles,
    Fractions,
    Order,
};

constexpr auto namesOf(World /*unused*/) {
    return std::to_array<std::string_view>({"lenses", "halves", "coordinates", "dimmers", "sums", "predict",
                                            "colours", "symmetry", "shadows", "angles", "fractions",
                                            "order"});
}

inline constexpr int worldCount = static_cast<int>(namesOf(World{}).size());
inline constexpr int levelsInAWorld = 9;

// Where a level is among all the worlds'.
struct InWorld {
    World world = World::Lenses;
    // From 1.
    int number = 1;

    // As "lenses-3". Progress is stored under it.
    [[nodiscard]] std::string name() const;
    // Empty after the last of all.
    [[nodiscard]] std::optional<InWorld> next() const;

    bool operator==(const InWorld&) const = default;

    static void fields(auto& self, auto&& field) {
        field("world", self.world);
        field("number", self.number);
    }
};

// A layout that has been solved, and so can be played.
struct Puzzle {
    std::string text;
    // One way to win at par.
    Board answer = {};
    // What to type to get it again.
    std::string code = {};

    [[nodiscard]] int par() const { return static_cast<int>(answer.size()); }

    bool operator==(const Puzzle&) const = default;

    static void fields(auto& self, auto&& field) {
        field("text", self.text);
        field("answer", self.answer);
        field("code", self.code);
    }
};

std::vector<World> allWorlds();
TopicId topicOf(World world);
std::optional<World> worldOf(TopicId topic);
// The latest world whose idea a generated or laid-out puzzle needs. Empty if it needs only mirrors.
std::optional<World> ideaOf(const Layout& layout, const Board& answer);

} // namespace numberyard::photon::forge
