#pragma once

#include "learning/notation.h"

namespace numberyard {

// So many of one size: counters, jumps, columns, blocks or parts. A child who handles a figure changes
// counts.
struct Amount {
    enum class Tone : std::uint8_t { First, Second, Third, TakenAway };

    Fraction unit = 1;
    int count = 0;
    Tone tone = Tone::First;
    // Those of one row follow each other.
    int row = 0;
    // It is there already when the child begins to build.
    bool given = false;
    // In place of the unit, on each part of a bar.
    Term label = {};
    // Its size is what the question is after, so it is not written until the child has built it.
    bool sought = false;

    [[nodiscard]] Fraction total() const { return unit * count; }

    bool operator==(const Amount&) const = default;
};

// A picture from the kit that all topics share. src/kit draws it.
struct Figure {
    enum class Kind : std::uint8_t {
        None,
        // Counters, in the pattern that `divisions` numbers. Pattern 0 is that of a die.
        Dots,
        // Counters in ten-frames, with `to` boxes in each row.
        Frames,
        // Each amount is a part, and their sum is the whole.
        PartWhole,
        // From `from` to `to`, in `divisions`. The amounts are jumps, on from `start`.
        Line,
        // Row 0 is columns of `unit` counters. Row 1 is what is left over.
        Array,
        // A product in parts: row 0 along the top, and row 1 down the side.
        Area,
        // Base-ten blocks in their places, or counters for places that have no block.
        Blocks,
        // A fraction bar for each row, `to` wholes long.
        Strips,
        // A bar model.
        Bars,
        // The written method for the totals of rows 0 and 1, and `sign`.
        Columns,
        // The same sum or difference in counters. Row 2 is the exchanges, each named by its larger place.
        Regrouping,
        // An array for each row, side by side: its columns, and then any that are left over.
        Rectangles,
        // Two scales on one tape. The lower runs to `to`, where the upper reaches `divisions`. The amounts
        // are on the lower, and `sign` is '*' if the answer is too, and ':' if it is on the upper.
        Ruler,
    };

    Kind kind = Kind::None;
    std::vector<Amount> amounts = {};
    Fraction from = {};
    Fraction to = {};
    int divisions = 0;
    Fraction start = {};
    // Its numbers are written as fractions over this, or as percentages if it is 100. 0 for decimals.
    int denominator = 0;
    // Places on a line that an arrow points at.
    std::vector<Fraction> pins = {};
    char sign = 0;
    // It belongs to a question, and so must not give its totals away.
    bool quiet = false;
    // Where the child's own answer leads, along row 0.
    std::optional<Fraction> stray = {};
    // Its decimals are filled with zeros to this many places, as in 7.60.
    int places = 0;
    // Of a ruler's upper and lower scales.
    std::vector<Term> units = {};

    [[nodiscard]] int rows() const;
    [[nodiscard]] Fraction totalOf(int row) const;
    // A value as this figure writes it.
    [[nodiscard]] Term written(Fraction value) const;

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Figure&) const = default;
};

} // namespace numberyard
