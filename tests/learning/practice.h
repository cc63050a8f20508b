#pragma once

#include "learning/findings.h"

#include <cmath>

namespace numberyard::test {

// A Monday.
inline constexpr int firstSchoolDay = 20703;

// A seeded child who works along the stations, as Go leads them: a few helped answers, then races with
// reviews mixed in, until a day goes well. So they leave each topic on a lucky day, and stay after an unlucky
// one.
struct Practice {
    Random random;
    // In logits.
    double ability = 1.4;
    // How much a topic gains from each day at it, and how far it starts below `ability`. With neither, the
    // child never changes.
    double gain = 0;
    double newness = 0;
    // Times the usual time.
    double pace = 1;
    // The share of answers that are stabs.
    double stabs = 0;
    int answersADay = 40;
    // They stay at one topic of facts.
    bool drills = false;

    Observed seen = {};
    std::size_t station = 0;
    int daysThere = 0;
    std::map<TopicId, double> logits = {};

    // Near enough to a normal distribution.
    double wobble(double deviation) {
        double sum = -1.5;
        for (int draw = 0; draw < 3; ++draw)
            sum += random.uniform();
        return 2 * deviation * sum;
    }

    [[nodiscard]] TopicId topic() const { return drills ? TopicId::TimesTables : allStations().at(station); }

    bool answer(int day, TopicId asked, double form, double slowness, bool helped) {
        const bool stab = random.chance(stabs);
        const double logit = ability + logits[asked] + form + (helped ? 2 : 0);
        const bool right = random.chance(stab ? 0.1 : 1 / (1 + std::exp(-logit)));
        const double usual = stab ? 0.8 : 0.7 * topicOf(asked).slowSeconds * slowness;
        const auto time = static_cast<Millis>(1000 * usual * std::exp(wobble(0.45)));
        seen.ledger.add(day, {asked, "?", "1", right, helped, time});
        return right;
    }

    void play(int day) {
        const double form = wobble(0.35);
        const double slowness = pace * std::exp(wobble(0.1));
        const TopicId current = topic();
        if (daysThere++ == 0) {
            logits[current] += wobble(0.4) - newness;
            for (int count = 0; count < 4; ++count)
                answer(day, current, form, slowness, true);
        }
        int asked = 0;
        int right = 0;
        for (int count = 0; count < answersADay; ++count) {
            if (station > 0 && random.chance(0.3)) {
                const int place =
                    random.between(std::max(0, static_cast<int>(station) - 8), static_cast<int>(station) - 1);
                answer(day, allStations().at(static_cast<std::size_t>(place)), form, slowness, false);
            } else {
                ++asked;
                right += answer(day, current, form, slowness, false) ? 1 : 0;
            }
        }
        logits[current] += gain * std::max(0.0, 1 - logits[current]);
        if (!drills && station + 1 < allStations().size() &&
            ((daysThere > 1 && right >= 0.85 * asked) || daysThere == 6)) {
            ++station;
            daysThere = 0;
        }
    }

    // On Mondays, Wednesdays and Fridays. Returns the day after the last week.
    int playWeeks(int monday, int weeks) {
        for (int week = 0; week < weeks; ++week) {
            for (const int day : {0, 2, 4})
                play(monday + (7 * week) + day);
        }
        return monday + (7 * weeks);
    }
};

inline void addAnswers(Ledger& ledger, int day, TopicId topic, int right, int wrong, Millis time = 3000) {
    for (int count = 0; count < right + wrong; ++count)
        ledger.add(day, {topic, "?", "1", count < right, false, time});
}

} // namespace numberyard::test
