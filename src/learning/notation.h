#pragma once

#include "core/fraction.h"

#include <optional>
#include <string_view>
#include <vector>

// How the registry writes mathematics, in no language. Words are parted by spaces:
//
//     47   0.25   -3   25%   3^2   3/4   1_3/4      numbers; the last is a mixed one
//     + - * : = < > ( ) ~                           signs; ":" divides, and "~" is "rounds to"
//     ,   ;                                         the next of a sequence; a new line
//     of   r   to   km   a   odd                    words, which each language has its own way to write
//
// A "?" is the blank. It may stand for a number, a sign, or one part of a fraction.
namespace numberyard {

// A piece of that notation. A number turns into one by itself, as a decimal if it has one.
struct Term : std::string {
    Term() = default;
    Term(const char* text) : std::string(text) {}
    Term(std::string text) : std::string(std::move(text)) {}
    Term(int number) : std::string(std::to_string(number)) {}
    Term(Fraction number);
};

// Each "#" of the pattern takes the next term.
Term fill(std::string_view pattern, std::initializer_list<Term> terms);
template <typename... Pieces>
Term say(std::string_view pattern, const Pieces&... pieces) {
    return fill(pattern, {Term(pieces)...});
}
// Neither is put in its lowest terms.
Term over(int top, int bottom);
Term mixed(int top, int bottom);

struct Token {
    enum class Kind : std::uint8_t { Number, Sign, Word };

    Kind kind = Kind::Number;
    // Of a fraction, the whole number before it, if there is one.
    std::string text = {};
    std::string top = {};
    std::string bottom = {};
    bool stacked = false;
    std::string power = {};
    bool percent = false;

    [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::Sign && text == sign; }
    [[nodiscard]] bool hasBlank() const { return text == "?" || top == "?" || bottom == "?"; }
};

// It takes anything, such as a fraction that is half typed.
std::vector<Token> tokensOf(std::string_view notation);
// A number as a child might type it: "0.5", ",5", "1/2", "2/4", "1 1/2". Nothing if it is no number.
std::optional<Fraction> numberIn(std::string_view typed);
// Of numbers, the four operations and brackets. Nothing if there is anything else.
std::optional<Fraction> valueOf(std::string_view expression);
// Its last line in ASCII, such as "(1/2)*8=?". Empty unless that is an equation with one blank.
std::string equationOf(std::string_view notation);
Term withBlankFilled(std::string_view notation, std::string_view filling);

} // namespace numberyard
