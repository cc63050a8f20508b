#include "games/photon/rules/forge/sketch.h"

#include "games/photon/rules/forge/shine.h"

#include <algorithm>
#include <utility>

namespace numberyard::photon::forge {
namespace {

// Light would give a nest away, so a layout that has one is played blind.
Layout ifSound(Layout edited, const Layout& before) {
    if (edited.rule == Rule::Open || edited.rule == Rule::Blind)
        edited.rule = edited.countOf(Kind::Nest) > 0 ? Rule::Blind : Rule::Open;
    return edited.isSound() ? edited : before;
}

Part crystalFor(Layout layout, int cell) {
    const Part plain{Kind::Crystal};
    layout.at(cell) = plain;
    const Shine shine = shineOn(layout, {});
    const auto touch = std::ranges::find(shine.touches, cell, &Touch::cell);
    if (touch == shine.touches.end())
        return plain;
    const Ray& ray = shine.rays.at(static_cast<std::size_t>(touch->ray));
    const Part wanting = ray.hue == Hue::White ? Part{Kind::Crystal, 0, Hue::Any, ray.strength}
                                               : Part{Kind::Crystal, 0, ray.hue};
    return wanting.isSound() ? wanting : plain;
}

// A laser begins by firing away from the nearest edge.
int inwardStance(const Layout& layout, int cell) {
    const int row = cell / layout.side;
    const int column = cell % layout.side;
    const std::array gaps{column, row, layout.side - 1 - column, layout.side - 1 - row};
    return static_cast<int>(std::ranges::min_element(gaps) - gaps.begin());
}

} // namespace

Layout painted(const Layout& layout, int cell, Part brush) {
    if (!layout.contains(cell))
        return layout;
    if (brush == Part{Kind::Crystal})
        brush = crystalFor(layout, cell);
    const int first = brush.kind == Kind::Laser ? inwardStance(layout, cell) : 0;
    Layout edited = layout;
    Part& part = edited.at(cell);
    const int next = (part.stance + 1) % brush.stances();
    if (part.inStance(0) != brush)
        part = brush.inStance(first);
    else
        part = next == first ? Part{} : brush.inStance(next);
    return ifSound(edited, layout);
}

Layout trayed(const Layout& layout, int cell) {
    if (!layout.contains(cell))
        return layout;
    Layout edited = layout;
    Part& part = edited.at(cell);
    if (part.fitsInATray()) {
        edited.stock(std::exchange(part, {part.kind == Kind::Crystal ? Kind::Nest : Kind::Empty}));
    } else if (!edited.tray.empty() && (part.kind == Kind::Empty || part.kind == Kind::Nest)) {
        part = edited.tray.back().part;
        if (--edited.tray.back().count == 0)
            edited.tray.pop_back();
    }
    return ifSound(edited, layout);
}

Layout shifted(const Layout& layout, int from, int to) {
    Layout edited = layout;
    if (layout.contains(from) && layout.contains(to) && layout.at(to).kind == Kind::Empty)
        std::swap(edited.at(from), edited.at(to));
    return edited;
}

Layout resizedTo(const Layout& layout, int side) {
    Layout edited{side};
    edited.tray = layout.tray;
    for (int cell = 0; layout.contains(cell); ++cell) {
        if (std::max(cell / layout.side, cell % layout.side) < side)
            edited.at((cell / layout.side * side) + (cell % layout.side)) = layout.at(cell);
    }
    return ifSound(edited, layout);
}

std::vector<Fraction> numbersFor(Kind kind) {
    const auto upTo = [](std::vector<Fraction> numbers, int first, int last) {
        for (int number = first; number <= last; ++number)
            numbers.emplace_back(number);
        return numbers;
    };
    switch (kind) {
    case Kind::Laser: return upTo({}, 1, 60);
    case Kind::Crystal: return upTo({0, {1, 8}, {1, 6}, {1, 4}, {1, 3}, {1, 2}, {2, 3}, {3, 4}}, 1, 100);
    case Kind::Lens: return upTo({}, 2, 12);
    case Kind::Dimmer: return upTo({{1, 4}, {1, 3}, {1, 2}}, 1, 30);
    case Kind::Turner: return {45, 90, 135};
    default: return {};
    }
}

std::vector<Hue> huesFor(Kind kind) {
    using enum Hue;
    switch (kind) {
    case Kind::Laser: return {White, Red, Green, Blue};
    case Kind::Crystal: return {Any, Red, Green, Blue, Yellow, Cyan, Magenta, White};
    case Kind::Filter: return {Red, Green, Blue};
    default: return {};
    }
}

} // namespace numberyard::photon::forge
