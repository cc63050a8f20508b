#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard {

// The usual ways to go wrong: first in a line of algebra, and then with numbers.
enum class SlipKind : std::uint8_t {
    OneSide,
    PartOfSide,
    WrongInverse,
    PartOfBracket,
    UnlikeTerms,
    Sign,
    Arithmetic,
    OffByOne,
    WrongOperation,
    NextFact,
    DigitsReversed,
    WrongPlace,
    NoCarry,
    SmallerFromLarger,
    TenTooMany,
    WrongWay,
    CountedMarks,
    WrongNeighbour,
    Remainder,
    StoppedEarly,
    TopsAndBottoms,
    LargerDigits,
    UpsideDown,
    PartToPart,
    AddedToScale,
    WrongForm,
    LeftToRight,
    FactorOrMultiple,
    OddOrEven,
    OnlyTheTop,
};

constexpr auto namesOf(SlipKind /*unused*/) {
    return std::to_array<std::string_view>({"one-side",           "part-of-side",        "wrong-inverse",
                                            "part-of-bracket",    "unlike-terms",        "sign",
                                            "arithmetic",         "off-by-one",          "wrong-operation",
                                            "next-fact",          "digits-reversed",     "wrong-place",
                                            "no-carry",           "smaller-from-larger", "ten-too-many",
                                            "wrong-way",          "counted-marks",       "wrong-neighbour",
                                            "remainder",          "stopped-early",       "tops-and-bottoms",
                                            "larger-digits",      "upside-down",         "part-to-part",
                                            "added-to-scale",     "wrong-form",          "left-to-right",
                                            "factor-or-multiple", "odd-or-even",         "only-the-top"});
}

} // namespace numberyard
