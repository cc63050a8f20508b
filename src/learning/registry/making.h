#pragma once

#include "learning/registry/lines.h"

// lupdate finds the names by this word. Qt's macro of that name does the same.
#define QT_TRANSLATE_NOOP(context, text) text

// What the makers of questions share. Each draws its numbers in statements of their own, since compilers
// evaluate a call's arguments in different orders, and a seed must give the same question everywhere.
namespace numberyard::registry {

using Amounts = std::vector<Amount>;
using Drawn = Figure::Kind;
using Slip = SlipKind;
using enum Amount::Tone;

Fraction tenTo(int exponent);
// The digit in the place of that power of ten.
int digitOf(Fraction number, int exponent);
// Rounded down.
int wholeOf(Fraction number);
// From `least` to `most`, and never a multiple of ten.
int untidy(Random& random, int least, int most);

// One amount for each place from the first digit to the last, or to the ones.
Amounts placesOf(Fraction number, int row = 0, Amount::Tone tone = First);
// The places that are not 0, each in a tone of its own. They point backwards for a negative number.
Amounts runsOf(Fraction number);
Amounts joined(Amounts first, const Amounts& second);
Amounts given(Amounts amounts);
Amounts sought(Amounts amounts);
// How many decimals it has.
int decimalsIn(Fraction number);
// With zeros to fill that many decimals.
Term toPlaces(Fraction number, int places);
// "300 + 40 + 7"
Term sumOf(const Amounts& amounts);

Figure frames(int boxes, Amounts amounts);
Figure blocks(Amounts amounts);
Figure line(Fraction from, Fraction to, int divisions, Fraction start = {}, Amounts jumps = {});
// On a line that just holds them.
Figure jumps(Fraction start, Amounts runs);
// The question is about the jumps, so the place where they end is not marked as the answer.
Figure askingOfJumps(Figure line);
Figure columns(Fraction first, char sign, Fraction second);
// Part of a question.
Figure quiet(Figure figure);
// "65 + 5 = 70", "70 + 30 = 100": one step for each run of a line's jumps.
std::vector<Term> stepsAlong(const Figure& line);

// With the blank on either side of the equals sign.
Term eitherWay(Random& random, const Term& expression);
// The answer is the sign. `seeming` is their order to a child who goes by the size of the digits.
Parts comparison(const Term& first, const Term& second, std::optional<std::strong_ordering> seeming = {});
// "3/4 > 1/2"
Term inOrder(const Term& first, const Term& second);
// A marker is to be put at `value`, on a line like that of the model.
Parts placing(const Figure& model, Fraction value, int places);
// An arrow points at `value`.
Parts reading(const Figure& model, Fraction value);
// Three terms from `first`, and the next. One of the last three is the blank.
Parts sequence(Random& random, Fraction first, Fraction step);
// The answer among the wrong ones, in any order.
std::vector<Term> among(Random& random, const Term& answer, const std::vector<Parts::Pitfall>& wrong);

} // namespace numberyard::registry
