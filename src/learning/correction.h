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

// The value of what was typed, in the child's own form. They would not know 4/10 again in 2/5, or 7.60
// in 7.6.
Term asWritten(Fraction value, std::string_view typed);
// `given` may be anything, or empty.
Correction correctionOf(const Question& question, std::string_view given);

} // namespace numberyard
