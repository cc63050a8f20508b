#pragma once

#include <array>
#include <cstdint>

// What the Sprint's state looks like: the gauge and the sky. Colours are 0xRRGGBB.
namespace numberyard::race {

struct GaugeReading {
    int psi = 0;
    double needleDegrees = 0;
    std::uint32_t colour = 0;
};

GaugeReading gaugeAt(double momentum);

using SkyColours = std::array<std::uint32_t, 4>;

// Each period holds its colours, and fades for this share of the day either side of its end.
inline constexpr double skyFade = 0.025;

// `day` runs from 0 to 1.
SkyColours skyAt(double day);

} // namespace numberyard::race
