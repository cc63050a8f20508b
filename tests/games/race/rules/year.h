#pragma once

#include "games/race/rules/auto_pace.h"
#include "games/race/rules/pupils.h"

// A made-up pupil who only ever presses Go, through the race's own rules.
namespace numberyard::test {

struct Sitting {
    int answers = 0;
    int right = 0;
    // Questions on what they knew already.
    int known = 0;
    int stationsWon = 0;
    // Every station was known before it began.
    bool afterTheEnd = false;

    void add(const Sitting& other);
    [[nodiscard]] double success() const { return static_cast<double>(right) / std::max(1, answers); }
};

class Traveller {
public:
    Traveller(const Temperament& temperament, double level, Random random);

    // As the app does it, but for the window and the records. Returns the race as it ended.
    race::State travel(const Trip& trip);
    // It is empty once they have finished the railway, unless a review is due.
    Sitting sit(int day);

    [[nodiscard]] Guide guide() const;

    ModelPupil pupil;
    Journey journey;
    Mastery mastery;

private:
    void playOut(race::Race& race);
    // The lane's last answer.
    void takeIn(const race::Lane& lane);

    Random m_random;
    // For tiles, and for the keypad.
    std::array<race::AutoPace, 2> m_paces;
    race::PairBook m_pairs;
    Sitting m_sitting;
};

// As pupils.h defines them.
bool wasStranded(std::span<const Sitting> sittings);
bool wasBored(std::span<const Sitting> sittings);

// The level of one of that many pupils, who are spread evenly from Reception to Year 6.
double levelAmong(int pupil, int pupils);

} // namespace numberyard::test
