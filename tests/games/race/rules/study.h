#pragma once

#include "games/race/rules/picker.h"

// Made-up pupils who learn, for checking how well the mastery estimate chooses their questions.
namespace numberyard::race {

struct LearningPupil {
    // The share of the facts that they start out knowing. The others are their weak facts.
    double known = 0.5;
    // The share of what is left to learn of a fact that each sight of it teaches.
    double learning = 0.2;
};

inline constexpr LearningPupil weakLearner{0.3, 0.05};
inline constexpr LearningPupil strongLearner{0.7, 0.1};
// Soon has nothing left to miss, so no choice of questions can hold them to the aim.
inline constexpr LearningPupil quickLearner{0.7, 0.25};

// One pupil's races on one set, up to its mastery.
struct Study {
    // Every answer, oldest first.
    std::vector<Recorded> history;
    // How many questions it took until nine in ten of the weak facts had been asked.
    int foundAfter = 0;
    // The answers once every fact has been asked.
    Form settled;
};

// With every table. `guided` lets the estimate choose; otherwise every fact is as likely as any other.
// Either way a missed fact comes back, as in any race.
Study study(TopicId topic, const LearningPupil& pupil, bool guided, Random random);

// Means over several pupils.
struct StudyFigures {
    double success = 0;
    double foundAfter = 0;
    double masteredAfter = 0;
};

StudyFigures studyMany(TopicId topic, const LearningPupil& pupil, bool guided, int pupils,
                       std::uint64_t seed);

} // namespace numberyard::race
