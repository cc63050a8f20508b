#pragma once

#include "learning/topics.h"

#include <map>

// Made-up children for the journey. They have memories and no ratings, so that the estimate is not being
// tried against itself. These figures were fixed before any result was seen: change the product, and never
// them.
namespace numberyard::test {

struct Temperament {
    const char* name = nullptr;
    // Times the average pupil's.
    double learning = 1;
    // The chance of a miss on what they know.
    double slip = 0;
    // The first half-life of what they learn.
    double memoryDays = 0;
};

inline constexpr std::array temperaments{
    Temperament{"average", 1, 0.05, 40}, Temperament{"quick", 2.5, 0.03, 80},
    Temperament{"slow", 0.4, 0.06, 30}, Temperament{"forgetful", 1, 0.05, 8},
    Temperament{"careless", 1, 0.15, 40}};

// Their year: Monday, Wednesday and Friday of each week of term.
std::vector<int> schoolDays();
// Trips are begun until this has gone, counting the time between them.
inline constexpr Millis sittingTime = 8 * 60000;
inline constexpr Millis betweenTrips = 20000;

// Success is of every question but those of placement and Learn. A pupil is stranded by four weeks of
// sittings that win no station and have under 70 % right. They are bored by two weeks that have over 90 %
// right, and over 80 % of their questions on what they knew already.
inline constexpr std::size_t strandedSittings = 12;
inline constexpr double strandedSuccess = 0.7;
inline constexpr std::size_t boredSittings = 6;
inline constexpr double boredSuccess = 0.9;
inline constexpr double boredKnown = 0.8;

class ModelPupil {
public:
    // Reception begins at level 0, and Year 6 ends at 7.
    static constexpr double highestLevel = 7;

    ModelPupil(const Temperament& temperament, double level, Random random);

    // How many of the line's stations they knew at first.
    [[nodiscard]] int frontierOf(Strand line) const { return m_frontiers.at(static_cast<std::size_t>(line)); }
    [[nodiscard]] bool knows(const Question& question) const;

    bool answersRightly(const Question& question);
    Millis thinkingTime(const Question& question);
    // From seeing the answer judged. `built` is for a task of Learn.
    void learnFrom(const Question& question, bool right, bool built);
    // Days count from 0, and only go forward.
    void wakeOn(int day);

private:
    struct Memory {
        // The chance of knowing the answer.
        double strength = 0;
        double best = 0;
        double halfLife = 0;
        // Times their usual rate of learning.
        double ease = 1;
        int lastRecalled = -1;

        void gain(double share);
    };

    [[nodiscard]] double strengthOf(TopicId topic) const;

    Temperament m_temperament;
    double m_level;
    Random m_random;
    double m_slowness;
    int m_day = 0;
    std::array<int, mainLines.size()> m_frontiers{};
    // By Question::item().
    std::map<std::string, Memory> m_memories;
};

} // namespace numberyard::test
