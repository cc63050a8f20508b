#pragma once

#include "games/algebra/rules/equation.h"

#include <map>
#include <optional>
#include <string_view>

// A line of algebra with its shape kept, as Choose the move and the balance need it. The letter that is
// sought is always X, whichever is shown. Arithmetic here throws as Fraction does.
namespace numberyard::algebra {

// A term: its size, times the letters above the bar and its bracket, over the letters below.
struct Part {
    Fraction size = {};
    std::string above = {};
    std::string below = {};
    // No bracket holds another.
    std::vector<Part> inside = {};

    [[nodiscard]] bool isBracket() const { return !inside.empty(); }
    [[nodiscard]] bool isNumber() const { return above.empty() && below.empty() && !isBracket(); }
    [[nodiscard]] bool isLetter() const {
        return size == 1 && above.size() == 1 && below.empty() && !isBracket();
    }
    [[nodiscard]] bool holds(char letter) const;
    [[nodiscard]] bool isLike(const Part& other) const;
    [[nodiscard]] Part sized(Fraction other) const { return {other, above, below, inside}; }
};

// Nothing is zero.
using Sum = std::vector<Part>;

enum class Relation : std::uint8_t { Equal, Less, Greater, AtMost, AtLeast };

struct Statement {
    std::array<Sum, 2> sides = {};
    Relation relation = Relation::Equal;
    // Its numbers are written as decimals where they can be.
    bool decimals = false;
};

using Values = std::map<char, Fraction>;

// Such as -2X/3, 0.5 or 5(X-32)/9. All that follows a slash is below the bar. These three never throw.
std::optional<Part> partIn(std::string_view notation);
std::optional<Statement> statementIn(std::string_view notation);
// Also any equation in X that a teacher or a pupil may write, with its products worked out.
std::optional<Statement> anyStatementIn(std::string_view notation);

std::string notationOf(const Part& part, bool decimals);
std::string notationOf(const Sum& sum, bool decimals);
std::string notationOf(const Statement& statement);
// Of a relation, as it is shown.
char32_t signOf(Relation relation);
// As it reads from the other side.
Relation turned(Relation relation);

bool holds(const Sum& sum, char letter);
bool hasBracket(const Statement& statement);
bool hasLikeTerms(const Statement& statement);
// Each once, in the order of the alphabet.
std::string lettersOf(const Statement& statement);

// A letter with no value counts as 1.
Fraction worthOf(const Sum& sum, const Values& values);
// -1 if the left side is worth more, and 1 if the right is.
int leanOf(const Statement& statement, const Values& values);
bool isTrueOf(const Statement& statement, const Values& values);

} // namespace numberyard::algebra
