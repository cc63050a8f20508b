#pragma once

#include "core/codes.h"
#include "games/photon/rules/generator.h"

// Level codes, such as "G4TQ-9ZD0-KM". docs/photon.md has the format.
namespace numberyard::photon {

// More than the fullest board needs, dashes and all.
inline constexpr int longestCode = 1000;

struct InCampaign {
    // From 1 to 31.
    int number = 1;

    bool operator==(const InCampaign&) const = default;
};

std::string codeOf(const Level& level);
std::string codeOf(Recipe recipe);
std::string codeOf(InCampaign level);
std::variant<Level, Recipe, InCampaign, CodeFault> decode(std::string_view code);

} // namespace numberyard::photon
