#pragma once

#include "games/race/rules/race.h"

// What each of the journey's trips is as a race.
namespace numberyard::race {

// Fewer of a question that takes long.
int goalFor(TopicId topic);
Course courseFor(const Settings& settings, Drive drive);
// `drive` is what a free race would have.
Course courseFor(const Trip& trip, Drive drive);
// A younger child has no clock on a question.
bool hasQuestionClock(const Trip& trip);
// Those of the topics, each once.
std::vector<Question> itemsOf(std::span<const Share> shares);
SharedPicker pickerFor(Trip::Kind kind, const std::vector<Share>& shares, bool anyForm);
// The right answers that a proof needs.
int passMarkOf(const Course& course);
// Of a race that has finished.
void noteTrip(Journey& journey, const State& state, int today);

} // namespace numberyard::race
