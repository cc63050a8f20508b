#pragma once

#include "games/photon/rules/generator.h"

// Level codes, such as "G4TQ-9ZD0-KM". docs/photon.md has the format.
namespace numberyard::photon {

// Crockford's: no I, L, O or U.
inline constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
// More than the fullest board needs, dashes and all.
inline constexpr int longestCode = 1000;

enum class Typo : std::uint8_t { Empty, ForeignCharacter, Mistyped, FromALaterVersion };

struct InCampaign {
    // From 1 to 31.
    int number = 1;

    bool operator==(const InCampaign&) const = default;
};

std::string codeOf(const Level& level);
std::string codeOf(Recipe recipe);
std::string codeOf(InCampaign level);
// In either case, with any dashes and spaces. O is read as 0, and I and L as 1.
std::variant<Level, Recipe, InCampaign, Typo> decode(std::string_view code);

} // namespace numberyard::photon
