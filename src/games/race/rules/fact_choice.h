#pragma once

#include "games/race/rules/settings.h"
#include "learning/topics.h"

#include <span>

// Which facts the settings ask for.
namespace numberyard::race {

// Whether its facts are chosen by their times table.
bool hasTables(TopicId topic);
// Both are in teaching order, and never empty.
std::vector<TopicId> topicsOf(const Settings& settings);
std::vector<int> tablesOf(const Settings& settings);
// One is a set of its own, and several are the mix. None changes nothing.
void chooseTopics(Settings& settings, const std::vector<TopicId>& topics);
// Leaves out the sets that are not `offered`, and takes the first that is if no other is left.
Settings keptTo(Settings settings, const std::vector<TopicId>& offered);

std::vector<Question> itemsOf(const Settings& settings);
std::vector<Question> itemsOf(FactSet set);
// What a best score is kept under, such as "ten" or "tables.2.5".
std::string factsKey(const Settings& settings);

// The tiles from 1 that hold every answer, or 0 if some must be typed.
int tilesFor(std::span<const Question> items);
// A friend of 5 or 10 in its first form, which fits one ten-frame.
bool fitsAFrame(const Question& fact);

} // namespace numberyard::race
