#pragma once

#include "games/photon/rules/forge/worlds.h"
#include "games/photon/rules/generator.h"

// The codes of levels with a tray. docs/photon.md has the format.
namespace numberyard::photon::forge {

using Coded = std::variant<Layout, Recipe, InWorld>;

std::string codeOf(const Layout& layout);
std::string codeOf(Recipe recipe);
std::string codeOf(InWorld level);
// Empty for any other code, about which photon::decode() has more to say.
std::optional<Coded> codedIn(std::string_view code);

} // namespace numberyard::photon::forge
