#include "games/race/rules/scenery.h"

#include <cmath>

namespace numberyard::race {
namespace {

struct Period {
    double until;
    SkyColours colours;
};

constexpr std::array<Period, 6> periods{{
    {0.17, {0xffb347, 0xffcc5c, 0x87ceeb, 0x98d8e8}}, // dawn
    {0.33, {0x87ceeb, 0x98d8e8, 0xb6e2ff, 0xcce7ff}}, // morning
    {0.67, {0x87ceeb, 0xa8d8ea, 0xc7e2f7, 0xe3f2fd}}, // midday
    {0.83, {0xffecd2, 0xfcb69f, 0xff8a65, 0xff7043}}, // afternoon
    {0.92, {0xff8a65, 0xff7043, 0x8e44ad, 0x5b2c87}}, // dusk
    {1.00, {0x2c3e50, 0x34495e, 0x1a252f, 0x0f1419}}, // night
}};

std::uint32_t blend(std::uint32_t from, std::uint32_t to, double share) {
    std::uint32_t colour = 0;
    for (const int shift : {16, 8, 0}) {
        const double channel = std::lerp((from >> shift) & 0xff, (to >> shift) & 0xff, share);
        colour |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return colour;
}

} // namespace

GaugeReading gaugeAt(double momentum) {
    const std::uint32_t lower = momentum > 40 ? 0xfeca57 : 0xff6b6b;
    return {static_cast<int>(std::lround(1.5 * momentum)), (1.8 * momentum) - 90,
            momentum > 70 ? 0x4ecdc4 : lower};
}

SkyColours skyAt(double day) {
    for (std::size_t i = 0; i + 1 < periods.size(); ++i) {
        const double share = (day - periods.at(i).until + skyFade) / (2 * skyFade);
        if (share >= 1)
            continue;
        SkyColours colours = periods.at(i).colours;
        for (std::size_t stop = 0; share > 0 && stop < colours.size(); ++stop)
            colours.at(stop) = blend(colours.at(stop), periods.at(i + 1).colours.at(stop), share);
        return colours;
    }
    return periods.back().colours;
}

} // namespace numberyard::race
