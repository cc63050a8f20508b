#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace numberyard {

// A topic's number, which lesson codes hold and so never changes. A topic needs a name here only if some
// code picks it out; the others are just a number in learning/registry.cpp.
// NOLINTNEXTLINE(performance-enum-size): there may come to be more topics than a byte can number.
enum class TopicId : std::uint16_t {
    BondsOfFive,
    BondsOfTen,
    ReadingPlaces,
    MakingPlaces,
    AddingDirectly,
    AddingThroughFive,
    AddingThroughTen,
    SubtractingDirectly,
    SubtractingThroughFive,
    SubtractingThroughTen,
    AddingInTheHead,
    PlanningReflections,
    Simplifying,
    UndoingSums,
    UndoingProducts,
    SolvingWithWorking,
    SolvingWithoutWorking,
    WeighingChances,
    BondsOfTwenty,
    BondsOfHundred,
    Doubles,
    Halves,
    TimesTables,
    Divisions,
};

// Every topic's key, by its number.
const std::vector<std::string_view>& namesOf(TopicId /*unused*/);

} // namespace numberyard
