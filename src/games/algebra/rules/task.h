#pragma once

#include "core/bounded.h"
#include "core/fields.h"

#include <optional>
#include <string>
#include <vector>

namespace numberyard::algebra {

inline constexpr int plotCount = 9;

// What is asked in Choose the move. It is saved whole, so a save outlives any change to the chapters.
struct Task {
    // One statement or a pair, in notation.
    std::vector<std::string> given = {};
    // What X is shown as.
    std::string letter = "x";
    // The story that is told in its place. Its numbers are the statement's, in their order.
    std::optional<Bounded<0, plotCount - 1>> plot = {};
    // A worm's working, in which one line has a slip.
    std::vector<std::string> botched = {};
    // Every move is shown beforehand.
    bool lesson = false;

    [[nodiscard]] bool isFormula() const {
        return given.size() == 1 &&
               given.front().find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
    }

    bool operator==(const Task&) const = default;

    static void fields(auto& self, auto&& field) {
        field("given", self.given);
        field("letter", self.letter);
        field("plot", self.plot);
        unlessEmpty(field, "botched", self.botched);
        field("lesson", self.lesson);
    }
};

// Such as 3, 5 and 23, of 3X+5=23.
std::vector<std::string> numbersIn(std::string_view notation);

} // namespace numberyard::algebra
