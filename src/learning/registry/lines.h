#pragma once

#include "learning/topics.h"

// One entry for each topic, in the order of its line. docs/adding-a-game.md explains how to add one.
namespace numberyard::registry {

std::span<const Topic> countingLine();
std::span<const Topic> placesLine();
std::span<const Topic> addingLine();
std::span<const Topic> multiplyingLine();
std::span<const Topic> fractionsLine();
std::span<const Topic> decimalsLine();
std::span<const Topic> reasoningLine();
std::span<const Topic> otherGames();

} // namespace numberyard::registry
