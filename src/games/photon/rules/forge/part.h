#pragma once

#include "core/fraction.h"

#include <array>
#include <optional>
#include <string_view>

// The worlds, the second Endless and their Workshop, where light has a strength and pieces come from a tray.
namespace numberyard::photon::forge {

// Level codes hold these numbers, so they are only ever added to.
enum class Kind : std::uint8_t {
    Empty,
    Block,
    // The only place for a crystal of the tray.
    Nest,
    Laser,
    Crystal,
    // A crystal that must stay dark.
    Shy,
    Mirror,
    Half,
    Third,
    Lens,
    Dimmer,
    Combiner,
    Filter,
    Turner,
};

constexpr auto namesOf(Kind /*unused*/) {
    return std::to_array<std::string_view>({"empty", "block", "nest", "laser", "crystal", "shy", "mirror",
                                            "half", "third", "lens", "dimmer", "combiner", "filter",
                                            "turner"});
}

// A bit each for red, green and blue, so that mixing is their union.
enum class Hue : std::uint8_t { Any, Red, Green, Yellow, Blue, Magenta, Cyan, White };

constexpr auto namesOf(Hue /*unused*/) {
    return std::to_array<std::string_view>(
        {"any", "red", "green", "yellow", "blue", "magenta", "cyan", "white"});
}

constexpr Hue operator|(Hue one, Hue other) {
    return static_cast<Hue>(static_cast<unsigned>(one) | static_cast<unsigned>(other));
}

constexpr Hue operator&(Hue one, Hue other) {
    return static_cast<Hue>(static_cast<unsigned>(one) & static_cast<unsigned>(other));
}

// What its kind has no use for keeps its default.
struct Part {
    static constexpr int largestNumerator = 255;
    static constexpr int largestDenominator = 32;

    Kind kind = Kind::Empty;
    // Which way it stands: quarter turns clockwise from the right for a laser or a combiner, "/" and then "\"
    // for a mirror or a half splitter, and clockwise and then anticlockwise for a turner.
    std::uint8_t stance = 0;
    Hue hue = Hue::Any;
    // A laser's strength, what a crystal wants (0 for any), a lens's factor, what a dimmer takes, or a
    // turner's degrees.
    Fraction number = 0;

    // docs/photon.md has the notation.
    static std::optional<Part> fromToken(std::string_view token);
    [[nodiscard]] std::string token() const;

    // Whether there is such a piece.
    [[nodiscard]] bool isSound() const;
    [[nodiscard]] int stances() const;
    [[nodiscard]] Part inStance(int other) const {
        return {kind, static_cast<std::uint8_t>(other), hue, number};
    }
    [[nodiscard]] bool fitsInATray() const { return kind == Kind::Crystal || kind >= Kind::Mirror; }
    [[nodiscard]] bool hasHue() const {
        return kind == Kind::Laser || kind == Kind::Crystal || kind == Kind::Filter;
    }
    [[nodiscard]] bool hasNumber() const {
        return kind == Kind::Laser || kind == Kind::Crystal || kind == Kind::Lens || kind == Kind::Dimmer ||
               kind == Kind::Turner;
    }
    // Light that comes back to one of these goes no further.
    [[nodiscard]] bool isJunction() const {
        return kind == Kind::Half || kind == Kind::Third || kind == Kind::Combiner;
    }

    bool operator==(const Part&) const = default;
};

} // namespace numberyard::photon::forge
