#include "games/photon/rules/forge/worlds.h"

#include "core/names.h"
#include "games/photon/rules/forge/shine.h"

namespace numberyard::photon::forge {
namespace {

constexpr int firstTopic = 143;

} // namespace

std::string InWorld::name() const {
    return std::string(nameOf(world)) + '-' + std::to_string(number);
}

std::optional<InWorld> InWorld::next() const {
    if (number < levelsInAWorld)
        return InWorld{world, number + 1};
    const int following = static_cast<int>(world) + 1;
    return following < worldCount ? std::optional(InWorld{static_cast<World>(following)}) : std::nullopt;
}

std::vector<World> allWorlds() {
    std::vector<World> all(worldCount);
    for (int place = 0; World & world : all)
        world = static_cast<World>(place++);
    return all;
}

TopicId topicOf(World world) {
    return static_cast<TopicId>(firstTopic + static_cast<int>(world));
}

std::optional<World> worldOf(TopicId topic) {
    const int place = static_cast<int>(topic) - firstTopic;
    return place >= 0 && place < worldCount ? std::optional(static_cast<World>(place)) : std::nullopt;
}

std::optional<World> ideaOf(const Layout& layout, const Board& answer) {
    const std::vector<Part> parts = layout.partsWith(answer);
    const Shine shine = shineOn(layout, answer);
    const auto uses = [&](Kind kind) {
        return std::ranges::any_of(
            shine.path, [&](int cell) { return parts.at(static_cast<std::size_t>(cell)).kind == kind; });
    };
    const bool shares = uses(Kind::Half) || uses(Kind::Third);
    const bool numbered = layout.isNumbered();
    const auto ideas = std::to_array<std::pair<bool, World>>(
        {{layout.isBlind(), World::Predict},
         {std::ranges::any_of(parts, [](const Part& part) { return !part.number.isWhole(); }),
          World::Fractions},
         {numbered && (uses(Kind::Dimmer) || uses(Kind::Combiner)) && (uses(Kind::Lens) || shares),
          World::Order},
         {uses(Kind::Turner), World::Angles},
         {!numbered && (uses(Kind::Combiner) || uses(Kind::Filter)), World::Colours},
         {uses(Kind::Combiner), World::Sums},
         {uses(Kind::Dimmer), World::Dimmers},
         {numbered && shares, World::Halves},
         {uses(Kind::Lens), World::Lenses},
         {layout.countOf(Kind::Shy) > 0, World::Shadows}});
    const auto* found = std::ranges::find(ideas, true, &std::pair<bool, World>::first);
    return found == ideas.end() ? std::nullopt : std::optional(found->second);
}

} // namespace numberyard::photon::forge
