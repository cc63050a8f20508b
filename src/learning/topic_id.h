#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace numberyard {

// A topic's number, which lesson codes hold and so never changes. A topic needs a name here only if some
// code picks it out; the others are just a number in learning/registry.
// NOLINTNEXTLINE(performance-enum-size): there may come to be more topics than a byte can number.
enum class TopicId : std::uint16_t {
    BondsOfFive = 0,
    BondsOfTen = 1,
    ReadingPlaces = 2,
    MakingPlaces = 3,
    AddingDirectly = 4,
    AddingThroughFive = 5,
    AddingThroughTen = 6,
    SubtractingDirectly = 7,
    SubtractingThroughFive = 8,
    SubtractingThroughTen = 9,
    AddingInTheHead = 10,
    PlanningReflections = 11,
    Simplifying = 12,
    UndoingSums = 13,
    UndoingProducts = 14,
    SolvingWithWorking = 15,
    SolvingWithoutWorking = 16,
    WeighingChances = 17,
    BondsOfTwenty = 18,
    BondsOfHundred = 19,
    Doubles = 20,
    Halves = 21,
    TimesTables = 22,
    Divisions = 23,
    Fingering = 122,
    AddingColumns = 123,
    MultiplyingOnBeads = 124,
    DividingOnBeads = 125,
    DecimalsOnBeads = 126,
    ImaginingBeads = 127,
    AddingByEar = 128,
    KyuPapers = 129,
};

// Every topic's key, by its number.
const std::vector<std::string_view>& namesOf(TopicId /*unused*/);

} // namespace numberyard
