#pragma once

#include "core/random.h"
#include "games/algebra/rules/events.h"

namespace numberyard::algebra {

struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;

    static void fields(auto& self, auto&& field) {
        field("x", self.x);
        field("y", self.y);
    }
};

// Where the worms live, in theme units.
struct Pen {
    Spot size{56, 96};
    // Of the active line's characters. Any that is missing is taken to be in the middle.
    std::vector<Spot> characters = {};

    [[nodiscard]] Spot spotOf(int character) const;
};

struct Worm {
    enum class Doing : std::uint8_t { Wandering, Reaching, Dragging };

    int id = 0;
    Spot head;
    // One unit long.
    Spot heading{1, 0};
    // -1, 0 or 1.
    int turning = 0;
    Doing doing = Doing::Wandering;
    // The character that it is after.
    int prey = 0;
    // Until it gets there or, while it wanders, until it is hungry.
    Millis timer = 0;

    bool operator==(const Worm&) const = default;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("head", self.head);
        field("heading", self.heading);
        field("turning", self.turning);
        field("doing", self.doing);
        field("prey", self.prey);
        field("timer", self.timer);
    }
};

constexpr auto namesOf(Worm::Doing /*unused*/) {
    return std::to_array<std::string_view>({"wandering", "reaching", "dragging"});
}

class Worms {
public:
    static constexpr int most = 4;
    static constexpr Millis reachTime = 1000;
    static constexpr Millis dragTime = 2400;
    // The head stays this far from the walls.
    static constexpr double girth = 2;

    Worms() = default;
    explicit Worms(Random random) : m_random(random) {}

    // False if there are four already.
    bool hatch(const Pen& pen);
    bool burst(int id);
    void clear() { m_worms.clear(); }
    // Something has been uncovered, and they all hurry towards it.
    void excite(Spot where);
    // Whatever they were after has gone.
    void callOff();
    // `bait` is the characters that may be stolen, and `allowed` how many of them. Gives Marked and Stolen.
    Events step(const Pen& pen, std::vector<int> bait, int allowed);

    [[nodiscard]] const std::vector<Worm>& all() const { return m_worms; }
    // The one that is nearest to getting away with a character, if any is after one.
    [[nodiscard]] const Worm* raider() const;

    bool operator==(const Worms&) const = default;

    static void fields(auto& self, auto&& field) {
        field("worms", self.m_worms);
        field("lastId", self.m_lastId);
        field("hurry", self.m_hurry);
        field("lure", self.m_lure);
        field("random", self.m_random);
    }

private:
    void wander(Worm& worm, const Pen& pen);

    std::vector<Worm> m_worms;
    int m_lastId = 0;
    Millis m_hurry = 0;
    Spot m_lure;
    Random m_random;
};

} // namespace numberyard::algebra
