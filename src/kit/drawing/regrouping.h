#pragma once

#include "learning/figure.h"

#include <span>

// The order in which a sum or a difference in counters can be done. `counts` has one for each amount.
namespace numberyard::kit {

bool isExchange(const Figure& figure, std::size_t amount);
// What has to be finished before that amount can be begun. Nothing if it is ready, as any is in another kind
// of figure.
std::optional<std::size_t> awaitedBy(const Figure& figure, std::span<const int> counts, std::size_t amount);
// With everything undone that is no longer ready.
std::vector<int> settled(const Figure& figure, std::vector<int> counts);

} // namespace numberyard::kit
