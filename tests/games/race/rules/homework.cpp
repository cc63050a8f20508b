#include "games/race/rules/homework.h"

#include "learning/rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace numberyard::test {
namespace {

constexpr int homeworkTopics = 149;
constexpr int itemsInATopic = 114;
constexpr int longestSet = 30;

double normalWith(double deviation, Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return deviation * radius * std::cos(2 * std::numbers::pi * random.uniform());
}

double chanceAt(double logit) {
    return 1 / (1 + std::exp(-logit));
}

// `lead` is the pupil's ability less the topic's difficulty.
std::vector<HomeworkRow> setOfHomework(HomeworkRow row, double lead, std::span<const double> items,
                                       Improving growth, Random& random) {
    bool knows = random.chance(chanceAt(0.4 + lead));
    bool trying = random.chance(0.9);
    const double knack = normalWith(0.8, random);
    std::vector<HomeworkRow> rows;
    const int goal = random.anyOf({3, 3, 5, longestSet});
    for (int streak = 0; streak < goal && std::ssize(rows) < longestSet;) {
        row.item = (row.topic * itemsInATopic) + random.between(0, itemsInATopic - 1);
        const double sudden = trying ? (knows ? 2 : -0.2) + (0.8 * lead) : -2;
        const double gradual = 0.9 + lead + knack + (0.3 * std::log1p(static_cast<double>(rows.size())));
        row.right =
            random.chance(chanceAt((growth == Improving::Sudden ? sudden : gradual) - items[row.item]));
        rows.push_back(row);
        streak = row.right ? streak + 1 : 0;
        if (random.chance(0.05))
            break;
        knows = random.chance(0.12) || knows;
        trying = random.chance(trying ? 0.98 : 0.15);
    }
    return rows;
}

} // namespace

std::vector<HomeworkRow> homeworkOf(int pupils, Improving growth, Random random) {
    std::vector<double> topics(homeworkTopics);
    std::vector<double> popularity(homeworkTopics);
    std::vector<double> items(std::size_t{homeworkTopics} * itemsInATopic);
    std::ranges::generate(topics, [&] { return normalWith(0.7, random); });
    std::ranges::generate(popularity, [&] { return std::exp(normalWith(1, random)); });
    std::ranges::generate(items, [&] { return normalWith(0.8, random); });
    std::vector<std::vector<HomeworkRow>> sets;
    for (int pupil = 0; pupil < pupils; ++pupil) {
        const double ability = normalWith(0.9, random);
        // Most do a few sets, and some do a hundred.
        for (auto count = std::lround(std::ceil(4.5 * std::exp(normalWith(1.2, random)))); count > 0;
             --count) {
            const auto topic = static_cast<int>(random.weighted(popularity));
            sets.push_back(setOfHomework({pupil, topic}, ability - topics[topic], items, growth, random));
        }
    }
    random.shuffle(sets);
    std::vector<HomeworkRow> rows;
    for (const std::vector<HomeworkRow>& set : sets)
        rows.insert(rows.end(), set.begin(), set.end());
    return rows;
}

std::vector<double> chancesByRatings(std::span<const HomeworkRow> rows) {
    Forecast forecast;
    std::vector<double> chances;
    for (const auto& [pupil, topic, item, right] : rows)
        chances.push_back(forecast.take(std::to_string(pupil),
                                        Rated::of(std::to_string(topic), std::to_string(item)), right));
    return chances;
}

std::vector<double> chancesByPlainElo(std::span<const HomeworkRow> rows, double step) {
    struct Elo {
        double rating = 0;
        int answers = 0;
    };
    // By pupil, topic and item, with -1 for any. A difficulty is kept as ease, so that all four add.
    std::map<std::array<int, 3>, Elo> all;
    std::vector<double> chances;
    for (const auto& [pupil, topic, item, right] : rows) {
        const std::array four{&all[{pupil, -1, -1}], &all[{pupil, topic, -1}], &all[{-1, topic, -1}],
                              &all[{-1, -1, item}]};
        double sum = 0;
        for (const Elo* elo : four)
            sum += elo->rating;
        chances.push_back(chanceAt(sum));
        for (Elo* elo : four)
            elo->rating += step / (1 + (0.05 * elo->answers++)) * ((right ? 1 : 0) - chances.back());
    }
    return chances;
}

Accuracy accuracyOf(std::span<const double> chances, std::span<const HomeworkRow> rows) {
    // For each chance, the wrong answers and the right.
    std::map<double, std::array<double, 2>> counts;
    double loss = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        ++counts[chances[index]].at(rows[index].right ? 1 : 0);
        loss -= std::log(rows[index].right ? chances[index] : 1 - chances[index]);
    }
    double wrong = 0;
    double inOrder = 0;
    for (const auto& [chance, count] : counts) {
        inOrder += count[1] * (wrong + (count[0] / 2));
        wrong += count[0];
    }
    const auto all = static_cast<double>(rows.size());
    return {inOrder / (wrong * (all - wrong)), loss / all};
}

} // namespace numberyard::test
