#pragma once

#include "demo/year/invented.h"

#include <set>

namespace numberyard::demo {

struct Reply {
    Term given;
    Millis time = 0;
};

// How a child answers: as a ModelPupil does, but for what has been planted in them.
class Mind {
public:
    Mind(const Child& child, Random random);

    // `guide` says what they know, in case this is the day that they begin to slip.
    void wakeOn(int day, const Guide& guide);
    // A child who is to be stuck becomes so at the first station that they meet and have yet to learn.
    void meet(TopicId station);
    // In class, away from the tablets.
    void beTaught(TopicId topic);
    // They learn from it too, unless it is placement.
    Reply answer(const Question& question, Trip::Kind trip);
    // Nothing if it has never shown.
    [[nodiscard]] std::optional<Plant> plant() const;
    [[nodiscard]] bool has(Plant::Kind kind) const { return m_plant.kind == kind && m_day >= m_plant.since; }

private:
    [[nodiscard]] bool isStuckOn(TopicId topic) const;
    bool isGuessingNow();
    Term wildAnswer(const Question& question);
    Term wrongAnswer(const Question& question);
    std::optional<Term> plantedSlipIn(const Question& question);

    test::ModelPupil m_pupil;
    Random m_random;
    // With none, it is one whose day never comes.
    Plant m_plant;
    int m_joined;
    int m_day = 0;
    bool m_guessing = false;
    // When they began to slip.
    std::optional<std::set<TopicId>> m_known;
};

} // namespace numberyard::demo
