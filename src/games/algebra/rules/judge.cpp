#include "games/algebra/rules/judge.h"

#include "games/algebra/rules/parser.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

Fraction weightOf(const Side& side, Fraction x) {
    Fraction weight;
    for (const Term& term : side)
        weight = weight + (term.hasX ? term.size * x : term.size);
    return weight;
}

Verdict weigh(std::string_view notation, Fraction answer) {
    using enum Verdict::Kind;
    // The reader takes an x between two numbers for times, which the rain's X never is.
    std::u32string text(notation.begin(), notation.end());
    std::ranges::replace(text, U'X', U'u');
    const auto read = problemFrom(text);
    const Fault* fault = std::get_if<Fault>(&read);
    if (fault && (fault->cause == Fault::Cause::NoUnknown || fault->cause == Fault::Cause::AlwaysTrue))
        return {LostX};
    if (fault && fault->cause != Fault::Cause::NoSolution)
        return {.kind = Unreadable, .fault = *fault};

    if (fault || std::get<Problem>(read).answer != answer) {
        const Equation equation = parse(tokensOf(text));
        return {weightOf(equation.sides[0], answer) > weightOf(equation.sides[1], answer) ? LeftHeavy
                                                                                          : RightHeavy};
    }
    Verdict verdict{Sound, std::get<Problem>(read).lines};
    const std::u32string last = std::u32string(U"X = ").append(textOf(Term{answer}));
    if (verdict.rest.empty() && notation != notationOf(last))
        verdict.rest.push_back({Move::WorkOut, {}, last});
    return verdict;
}

} // namespace

std::string notationOf(std::u32string_view line) {
    std::string notation;
    for (const char32_t symbol : line) {
        if (symbol == U'×')
            notation += '*';
        else if (symbol == U'÷')
            notation += '/';
        else if (symbol != U' ')
            notation += static_cast<char>(symbol);
    }
    return notation;
}

std::u32string lineOf(std::string_view notation) {
    std::u32string line;
    bool afterOperand = false;
    bool gapOwed = false;
    for (const char plain : notation) {
        const bool sign = std::string_view("+-*/=").find(plain) != std::string_view::npos;
        // A minus with nothing to take from belongs to the number after it.
        const bool joins = sign && (afterOperand || plain != '-');
        if (!line.empty() && (joins || gapOwed))
            line += U' ';
        if (plain == '*' || plain == '/')
            line += plain == '*' ? U'×' : U'÷';
        else
            line += static_cast<char32_t>(plain);
        gapOwed = joins;
        afterOperand = !sign;
    }
    return line;
}

Verdict judge(std::string_view notation, Fraction answer) {
    try {
        return weigh(notation, answer);
    } catch (const Fraction::TooLarge&) {
        return {.kind = Verdict::Kind::Unreadable, .fault = {Fault::Cause::TooLarge}};
    }
}

} // namespace numberyard::algebra
