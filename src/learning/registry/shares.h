#pragma once

#include "learning/registry/making.h"

// The fractions that questions are made from, and their pictures.
namespace numberyard::registry {

// As it is written, which need not be in its lowest terms.
struct Share {
    int top = 0;
    int bottom = 1;

    [[nodiscard]] Fraction value() const { return {top, bottom}; }
    [[nodiscard]] Term text() const { return over(top, bottom); }
    [[nodiscard]] Amount parts(int row = 0, Amount::Tone tone = First) const {
        return {{1, bottom}, top, tone, row};
    }
    [[nodiscard]] Share inParts(int parts) const { return {top * parts / bottom, parts}; }
};

// Between 0 and 1.
Share anyShare(Random& random, int leastBottom, int mostBottom);
// Every bottom is as likely as another, but there are no elevenths.
Share simplestShare(Random& random, int mostBottom);
// Their bottoms differ, and have a common multiple that a bar can show.
std::pair<Share, Share> unlikePair(Random& random, bool related);
// Never a whole number, and more than 1 if there is room.
Share shareWithin(Random& random, int wholes);

Figure fractionLine(Share share, int wholes);
// Fraction bars, as many wholes long as they need to be.
Figure strips(Amounts amounts, int denominator = 0);

} // namespace numberyard::registry
