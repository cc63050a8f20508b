#include "games/photon/rules/forge_samples.h"

#include "games/photon/rules/forge/sketch.h"

#include <algorithm>

namespace numberyard::test {

using photon::forge::Layout;
using photon::forge::Part;

namespace {

template <typename Value>
Value insisted(std::optional<Value> value) {
    if (!value)
        throw std::runtime_error("the level is unsound");
    return *value;
}

} // namespace

Layout layoutOf(std::string text) {
    std::ranges::replace(text, '|', '\n');
    return insisted(Layout::fromText(text));
}

photon::forge::Trial trialOf(const photon::forge::Puzzle& puzzle) {
    return insisted(photon::forge::Trial::from({puzzle}));
}

Layout anyLayout(Random& random) {
    const auto any = [&](std::string_view tokens) {
        return insisted(Part::fromToken(random.anyOf(photon::forge::piecesOf(tokens))));
    };
    Layout layout{4};
    layout.at(4 * random.between(0, 3)) = any(">6 >r >y2 >3/2");
    layout.at(random.between(1, 3)) = any("v4 vg vb . .");
    for (int count = random.between(4, 7); count > 0; --count) {
        const std::vector<int> lit = shineOn(layout, {}).path;
        const int cell = lit.empty() || random.chance(0.2) ? random.between(4, 15) : random.anyOf(lit);
        if (layout.at(cell).kind == photon::forge::Kind::Empty)
            layout =
                painted(layout, cell,
                        count == 1 ? any("+> / S")
                                   : any(R"(/ \ S Z Y x2 x3 -1 -1/2 fr R45 L45 R90 L135 # !)").inStance(0));
    }
    std::vector<int> ends = shineOn(layout, {}).path;
    std::erase_if(ends, [&](int cell) { return layout.at(cell).kind != photon::forge::Kind::Empty; });
    for (int count = 0; count < 2 && !ends.empty(); ++count)
        layout =
            painted(layout, count == 0 ? ends.back() : random.anyOf(ends), {photon::forge::Kind::Crystal});
    for (int cell = 0; layout.contains(cell); ++cell) {
        if (layout.at(cell).kind >= photon::forge::Kind::Mirror && std::ssize(layout.tray) < 3 &&
            random.chance(0.6))
            layout = trayed(layout, cell);
    }
    return layout;
}

photon::forge::Move anyMove(const photon::forge::Trial& trial, Random& random) {
    using enum photon::forge::Move::Kind;
    const auto kind = random.anyOf({Hold, Tap, Tap, Tap, Tap, Plot, Plot, Undo, Redo, Fire});
    const auto cells = static_cast<int>(trial.layout().parts.size());
    return {kind, kind == Hold ? random.between(0, 4) : random.between(0, cells - 1)};
}

} // namespace numberyard::test
