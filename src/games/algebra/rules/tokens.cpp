#include "games/algebra/rules/tokens.h"

#include <algorithm>
#include <optional>
#include <ranges>

namespace numberyard::algebra {
namespace {

using Cause = Fault::Cause;
using Text = std::u32string_view;

constexpr Text digits = U"0123456789";
constexpr Text signs = U"+-*/:^=()[]{}";

bool isIn(Text set, char32_t character) {
    return set.find(character) != Text::npos;
}

bool isLetter(char32_t character) {
    return character != U' ' && !isIn(digits, character) && !isIn(signs, character) &&
           !isIn(U".,", character);
}

// Such as 1,234,567.
bool isGrouped(Text number, char32_t mark) {
    const std::size_t first = number.find(mark);
    if (first == 0 || first > 3 || number.front() == U'0' || (number.size() - first) % 4 != 0)
        return false;
    for (std::size_t index = 0; index < number.size(); ++index) {
        if (index >= first && (index - first) % 4 == 0 ? number[index] != mark : !isIn(digits, number[index]))
            return false;
    }
    return true;
}

// The decimal mark that a number shows its writer to use, if it shows one.
std::optional<char32_t> markShownBy(Text number) {
    const std::size_t last = number.find_last_of(U".,");
    if (last == Text::npos)
        return std::nullopt;
    const char32_t mark = number[last];
    if (number.find(mark) != last)
        return mark == U',' ? U'.' : U',';
    return isGrouped(number, mark) ? std::nullopt : std::optional(mark);
}

// Past the number, the letter or the brackets that begin at `at`.
std::size_t endOfOperand(const std::vector<Token>& tokens, std::size_t at) {
    at += at < tokens.size() && tokens[at].kind == U'-' ? 1 : 0;
    for (int depth = 0; at < tokens.size();) {
        depth += int{tokens[at].kind == U'('} - int{tokens[at].kind == U')'};
        ++at;
        if (depth <= 0)
            break;
    }
    return at;
}

// X ÷ 2/5 divides by two fifths, so it gets brackets. Until here, a division that is no bar is a colon.
std::vector<Token> withDivisorsBracketed(std::vector<Token> tokens) {
    const auto kindAt = [&](std::size_t at) { return at < tokens.size() ? tokens[at].kind : U'='; };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].kind != U':')
            continue;
        const std::size_t top = endOfOperand(tokens, at + 1);
        const std::size_t end = kindAt(top) == U'/' ? endOfOperand(tokens, top + 1) : top;
        // Books differ on whether 12 ÷ 3X divides by the X.
        if (tokens[at].text == U":" && isIn(U"X(", kindAt(end)) && isIn(U"nX)", kindAt(end - 1)))
            throw Fault{Cause::TwoReadings, U"÷"};
        tokens[at] = {U'/', U"/"};
        if (end != top) {
            tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(end), {U')', U")"});
            tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(at) + 1, {U'(', U"("});
        }
    }
    return tokens;
}

class Scanner {
public:
    Scanner(Text text, Point point) : m_text(text), m_point(point) {}

    std::vector<Token> run() {
        for (std::size_t at = 0; at < m_text.size(); at += std::max<std::size_t>(1, numberAt(at).size())) {
            if (!m_mark)
                m_mark = markShownBy(numberAt(at));
        }
        while (m_at < m_text.size()) {
            const char32_t character = m_text[m_at];
            if (!numberAt(m_at).empty()) {
                addNumber();
                continue;
            }
            if (isLetter(character))
                addLetter(character);
            else if (character != U' ')
                addSign(character);
            ++m_at;
        }
        return withDivisorsBracketed(m_tokens);
    }

private:
    [[nodiscard]] char32_t peek(std::size_t at) const { return at < m_text.size() ? m_text[at] : U' '; }

    [[nodiscard]] Text digitsAt(std::size_t at) const {
        const Text rest = m_text.substr(std::min(at, m_text.size()));
        return rest.substr(0, rest.find_first_not_of(digits));
    }

    // With its marks, and with spaces that group it in threes.
    [[nodiscard]] Text numberAt(std::size_t at) const {
        std::size_t end = at;
        while (isIn(U"0123456789.,", peek(end)) ||
               (end > at && peek(end) == U' ' && digitsAt(end + 1).size() == 3 &&
                isGrouped(m_text.substr(at, end + 4 - at), U' ')))
            ++end;
        return m_text.substr(at, end - at);
    }

    [[nodiscard]] Token numberFrom(Text number) const {
        // 1,250 is one and a quarter in much of the world, so it is read only if another number settles it.
        // And whoever writes 1.000 or 2.500 seldom means a decimal.
        const bool pointMayGroup = m_point == Point::MayGroup || number.ends_with(U'0');
        if (!m_mark && (isGrouped(number, U',') || (pointMayGroup && isGrouped(number, U'.'))))
            throw Fault{Cause::UnclearGrouping, std::u32string(number)};
        const char32_t mark = markShownBy(number).value_or(m_mark.value_or(U'.'));
        const Text whole = number.substr(0, number.find(mark));
        const Text part = number.substr(std::min(number.size(), whole.size() + 1));
        const bool decimal = whole.size() < number.size();
        const std::size_t group = whole.find_first_not_of(digits);
        if ((group != Text::npos && !isGrouped(whole, whole[group])) ||
            part.find_first_not_of(digits) != Text::npos || (decimal && part.empty()))
            throw Fault{Cause::BadNumber, std::u32string(number)};

        Token token{.text = whole.empty() ? U"0" : U"", .decimal = decimal};
        std::ranges::copy_if(whole, std::back_inserter(token.text),
                             [](char32_t character) { return isIn(digits, character); });
        for (const char32_t digit : token.text)
            token.value = (token.value * 10) + (digit - U'0');
        Fraction after;
        for (const char32_t digit : std::views::reverse(part))
            after = (after + (digit - U'0')) / 10;
        token.value = token.value + after;
        token.text.append(decimal ? U"." : U"").append(part);
        return token;
    }

    void addNumber() {
        const Text number = numberAt(m_at);
        m_at += number.size();
        const Text top = digitsAt(m_at + 1);
        const Text bottom = digitsAt(m_at + top.size() + 2);
        const std::size_t end = m_at + top.size() + bottom.size() + 2;
        const bool mixed = peek(m_at) == U' ' && !top.empty() && peek(m_at + top.size() + 1) == U'/' &&
                           !bottom.empty() && !isIn(U".,", peek(end));
        Token token = numberFrom(number);
        // 2 1/2
        if (mixed && !token.decimal) {
            token.value = token.value + (numberFrom(top).value / numberFrom(bottom).value);
            token.text.append(m_text.substr(m_at, end - m_at));
            m_at = end;
        }
        m_tokens.push_back(token);
    }

    void addLetter(char32_t letter) {
        const char32_t before = m_tokens.empty() ? U'=' : m_tokens.back().kind;
        const std::size_t next = m_text.find_first_not_of(U' ', m_at + 1);
        const bool operandFollows = isIn(U"0123456789.([{", peek(next)) || isLetter(peek(next));
        const bool spaced = m_at > 0 && m_text[m_at - 1] == U' ' && next != m_at + 1;
        // 3 x 4, 3 x (y + 1) and 3x4, but not 3x(2 + 1).
        if (letter == U'x' && isIn(U"nX)", before) && operandFollows &&
            (spaced || (before == U'n' && isIn(digits, peek(next)))))
            m_tokens.push_back({U'*', U"*"});
        else
            m_tokens.push_back({U'X', {letter}});
    }

    void addSign(char32_t sign) {
        const char32_t bracket = isIn(U"([{", sign) ? U'(' : U')';
        const bool spacedSlash = sign == U'/' && peek(m_at + 1) == U' ' && !isIn(m_text, U':');
        const char32_t kind = spacedSlash ? U':' : sign;
        m_tokens.push_back({isIn(U"()[]{}", sign) ? bracket : kind, {sign}});
    }

    Text m_text;
    Point m_point;
    std::size_t m_at = 0;
    std::optional<char32_t> m_mark;
    std::vector<Token> m_tokens;
};

} // namespace

std::vector<Token> tokensOf(std::u32string_view text, Point point) {
    return Scanner(text, point).run();
}

std::u32string textOf(const std::vector<Token>& tokens) {
    std::u32string text;
    // At each depth of brackets, whether the last sign was a division.
    std::vector<bool> dividing{false};
    char32_t before = U'=';
    for (const Token& token : tokens) {
        const bool afterOperand = isIn(U"nX)", before);
        // 3/4x is three quarters of x, which 3 ÷ 4X would not say.
        if (afterOperand && isIn(U"nX(", token.kind) && (dividing.back() || token.kind == U'n')) {
            text += U" × ";
            dividing.back() = false;
        }
        if (afterOperand && isIn(U"+-*/=", token.kind)) {
            text.append(U" ").append(1, Text(U"+-×÷=")[Text(U"+-*/=").find(token.kind)]).append(U" ");
            dividing.back() = token.kind == U'/';
        } else {
            text += token.kind == U'X' ? U"X" : token.text;
            // So does a mixed number.
            dividing.back() = dividing.back() || token.text.find(U'/') != Text::npos;
        }
        if (token.kind == U'(')
            dividing.push_back(false);
        else if (token.kind == U')' && dividing.size() > 1)
            dividing.pop_back();
        before = token.kind;
    }
    return text;
}

} // namespace numberyard::algebra
