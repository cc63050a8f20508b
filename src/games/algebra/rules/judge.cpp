#include "games/algebra/rules/judge.h"

#include "games/algebra/rules/pans.h"
#include "games/algebra/rules/parser.h"
#include "games/algebra/rules/slips.h"

#include <algorithm>
#include <ranges>

namespace numberyard::algebra {
namespace {

using Tokens = std::vector<Token>;
using Kind = Verdict::Kind;

// What stands between a line's equals signs.
std::vector<Tokens> partsOf(std::u32string_view line) {
    // Even spacing lengthens a teacher's equation.
    if (line.size() > std::size_t{3} * mostCharacters)
        throw Fault{Fault::Cause::TooLong};
    const Tokens tokens = tokensOf(line);
    std::vector<Tokens> parts(1);
    for (const Token& token : tokens)
        token.kind == U'=' ? void(parts.emplace_back()) : parts.back().push_back(token);
    if (parts.size() == 1)
        throw Fault{tokens.empty() ? Fault::Cause::Empty : Fault::Cause::NoEquals};
    return parts;
}

Written joined(Tokens left, const Tokens& right) {
    left.push_back({U'=', U"="});
    left.insert(left.end(), right.begin(), right.end());
    return {left, parse(left)};
}

bool hasX(const Tokens& part) {
    return std::ranges::count(part, U'X', &Token::kind) > 0;
}

// What a chain arrives at: its last part with an X, against its last without.
Written gistOf(const std::vector<Tokens>& parts) {
    std::size_t with = 0;
    std::size_t without = parts.size();
    for (std::size_t index = 0; index < parts.size(); ++index)
        (hasX(parts[index]) ? with : without) = index;
    if (without == parts.size() || !hasX(parts[with]))
        return joined(parts.front(), parts.back());
    return joined(parts[std::min(with, without)], parts[std::max(with, without)]);
}

// A whole number, a decimal, a mixed number, or a fraction in its lowest terms.
bool isSimplest(Tokens number, Fraction value) {
    if (number.front().kind == (value < 0 ? U'-' : U'+'))
        number.erase(number.begin());
    return number.size() == 1 ||
           (number.size() == 3 && number[1].kind == U'/' && !value.isWhole() &&
            number[0].value == magnitudeOf(value).numerator() && number[0].kind == U'n');
}

Verdict whenFalse(const Written& before, const Equation& link, const Equation& gist, Fraction answer) {
    const Pans pans = pansOf(link);
    // 16 - 3 = 12, inside a chain.
    const bool sum = pans[0].xs == 0 && pans[1].xs == 0 && pansOf(gist) != pans;
    return {.kind = pans[0].weightAt(answer) > pans[1].weightAt(answer) ? Kind::LeftHeavy : Kind::RightHeavy,
            .slip = sum ? SlipKind::Arithmetic : slipBetween(before.equation, link)};
}

int movesFor(const Pans& pans) {
    const auto sideOf = [](const Pan& pan) {
        Side side{{pan.xs, true}, {pan.units}};
        std::erase_if(side, [](const Term& term) { return term.size == 0; });
        return side.empty() ? Side{Term{}} : side;
    };
    return static_cast<int>(workingOf({{sideOf(pans[0]), sideOf(pans[1])}}).size());
}

Verdict weigh(const Written& before, const std::vector<Tokens>& parts, Fraction answer) {
    const Written line = gistOf(parts);
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const Equation link = joined(parts[index - 1], parts[index]).equation;
        if (const Pans pans = pansOf(link); pans[0].weightAt(answer) != pans[1].weightAt(answer))
            return whenFalse(before, link, line.equation, answer);
    }
    const Pans pans = pansOf(line.equation);
    if (pans[0].xs == pans[1].xs)
        return {Kind::LostX};

    const auto equals = std::ranges::find(line.tokens, U'=', &Token::kind);
    Tokens home(line.tokens.begin(), equals);
    Tokens other(equals + 1, line.tokens.end());
    if (!hasX(home))
        std::swap(home, other);
    const std::optional<Step> step = stepBetween(before, line);
    Verdict verdict{.kind = step ? Kind::Nearer : Kind::Sound,
                    .terms = termsIn(line.equation),
                    .xIsAlone = home.size() == 1 && !hasX(other),
                    .step = step.value_or(Step{})};
    if (verdict.xIsAlone && isSimplest(other, answer)) {
        verdict.kind = Kind::Solved;
        return verdict;
    }
    verdict.rest = workingOf(line.equation);
    if (verdict.rest.empty())
        verdict.rest.push_back({Move::WorkOut, {}, std::u32string(U"X = ").append(textOf(Term{answer}))});
    verdict.movesLeft = std::max(1, movesFor(pans));
    return verdict;
}

} // namespace

std::string notationOf(std::u32string_view line) {
    std::string notation;
    const auto isDigitAt = [&](std::size_t at) {
        return at < line.size() && line[at] >= U'0' && line[at] <= U'9';
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char32_t symbol = line[at];
        if (symbol == U'×')
            notation += '*';
        else if (symbol == U'÷')
            notation += '/';
        else if (symbol == U'≤' || symbol == U'≥')
            notation += symbol == U'≤' ? "<=" : ">=";
        // A mixed number keeps its space.
        else if (symbol != U' ' || (isDigitAt(at - 1) && isDigitAt(at + 1)))
            notation += static_cast<char>(symbol);
    }
    return notation;
}

std::u32string lineOf(std::string_view notation) {
    std::u32string line;
    bool afterOperand = false;
    bool gapOwed = false;
    constexpr std::string_view plainSigns = "+-*/=<>!";
    for (std::size_t at = 0; at < notation.size(); ++at) {
        const char plain = notation[at];
        const std::size_t place = plainSigns.find(plain);
        const bool sign = place != std::string_view::npos;
        const bool paired = sign && place > plainSigns.find('=') && notation.substr(at + 1).starts_with('=');
        // A minus with nothing to take from belongs to the number after it.
        const bool joins = sign && (afterOperand || plain != '-');
        if (!line.empty() && (joins || gapOwed))
            line += U' ';
        line += sign ? std::u32string_view(paired ? U"+-×÷=≤≥≠" : U"+-×÷=<>!")[place]
                     : static_cast<char32_t>(plain);
        at += paired ? 1 : 0;
        gapOwed = joins;
        afterOperand = !sign && plain != '(';
    }
    return line;
}

std::u32string plainOf(std::u32string_view line) {
    std::u32string plain(line);
    // The reader takes an x between two numbers for times, which the rain's X never is.
    for (const auto& [shown, meant] : {std::pair{U'X', U'u'}, {U'×', U'*'}, {U'÷', U'/'}})
        std::ranges::replace(plain, shown, meant);
    return plain;
}

Verdict judge(std::u32string_view before, std::u32string_view line, Fraction answer) {
    const auto verdict = orFault([&] { return weigh(gistOf(partsOf(before)), partsOf(line), answer); });
    const Fault* fault = std::get_if<Fault>(&verdict);
    return fault ? Verdict{.kind = Kind::Unreadable, .fault = *fault} : std::get<Verdict>(verdict);
}

Verdict judge(std::string_view before, std::string_view line, Fraction answer) {
    const auto plain = [](std::string_view notation) {
        return plainOf(std::u32string(notation.begin(), notation.end()));
    };
    return judge(plain(before), plain(line), answer);
}

} // namespace numberyard::algebra
