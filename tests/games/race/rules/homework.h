#pragma once

#include "core/random.h"

#include <string>

// Made-up answers in the shape of an online homework system's: 149 topics that are not in the registry,
// 17,000 items, no dates, and sets of which most end at a run of right answers. The spreads were set so that
// a constant, a weighted average and plain Elo score about as they do on ASSISTments 2009.
namespace numberyard::test {

struct HomeworkRow {
    int pupil = 0;
    int topic = 0;
    int item = 0;
    bool right = false;
};

// A pupil either comes to know a topic all at once, and sometimes stops trying; or improves by degrees.
enum class Improving : std::uint8_t { Sudden, Gradual };

// Oldest first. There are about 85 rows for each pupil.
std::vector<HomeworkRow> homeworkOf(int pupils, Improving growth, Random random);

// Each gives the chance of every row before seeing it. The first is the app's own.
std::vector<double> chancesByRatings(std::span<const HomeworkRow> rows);
// A rating for the pupil, the pupil in the topic, the topic and the item. Each steps by `step`, less with
// use.
std::vector<double> chancesByPlainElo(std::span<const HomeworkRow> rows, double step);

struct Accuracy {
    double auc = 0;
    double logLoss = 0;
};

Accuracy accuracyOf(std::span<const double> chances, std::span<const HomeworkRow> rows);

} // namespace numberyard::test
