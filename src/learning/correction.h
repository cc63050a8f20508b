#pragma once

#include "learning/question.h"

namespace numberyard {

// What a miss shows: where the child's own answer leads, and then a way to the right one.
struct Correction {
    // A true statement about their answer, such as "65 + 45 = 110". Empty if there is none worth making.
    Term tried;
    Figure figure;
    std::vector<Term> steps;
    Tip tip = Tip::WholeAndParts;
};

// `given` may be anything, or empty.
Correction correctionOf(const Question& question, std::string_view given);

} // namespace numberyard
