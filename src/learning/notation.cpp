#include "learning/notation.h"

#include <algorithm>
#include <span>
#include <utility>

namespace numberyard {
namespace {

constexpr std::string_view signs = "+-*:=<>()~,;";
constexpr std::size_t mostDigits = 12;
// Fewer than this always fit in a Fraction.
constexpr std::size_t safeDigits = 10;

// Cuts off what follows the mark. Nothing if there is no mark.
std::optional<std::string> cutAfter(std::string& text, char mark) {
    const std::size_t place = text.find(mark);
    if (place == std::string::npos)
        return std::nullopt;
    std::string rest = text.substr(place + 1);
    text.resize(place);
    return rest;
}

Token tokenOf(std::string word) {
    if (word.size() == 1 && signs.find(word.front()) != std::string_view::npos)
        return {Token::Kind::Sign, word};
    if (word.front() >= 'a' && word.front() <= 'z')
        return {Token::Kind::Word, word};
    Token token;
    token.percent = cutAfter(word, '%').has_value();
    token.power = cutAfter(word, '^').value_or("");
    if (const std::optional<std::string> bottom = cutAfter(word, '/')) {
        token.stacked = true;
        token.bottom = *bottom;
        const std::optional<std::string> top = cutAfter(word, '_');
        token.top = top.value_or(word);
        word = top ? word : "";
    }
    token.text = word;
    return token;
}

std::optional<Fraction> decimalIn(std::string text) {
    std::ranges::replace(text, ',', '.');
    const std::string places = cutAfter(text, '.').value_or("");
    text += places;
    if (text.empty() || text.size() > mostDigits || text.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    std::int64_t scale = 1;
    for (std::size_t place = 0; place < places.size(); ++place)
        scale *= 10;
    return Fraction(std::stoll(text), scale);
}

bool isPower(const std::string& power) {
    return power.empty() || (power.size() == 1 && power.front() >= '1' && power.front() <= '9');
}

std::optional<Fraction> valueOfNumber(Token token) {
    std::string& first = token.text.empty() ? token.top : token.text;
    const bool negative = first.starts_with('-');
    first.erase(0, negative ? 1 : 0);
    std::optional<Fraction> value = token.stacked && token.text.empty() ? Fraction() : decimalIn(token.text);
    if (value && token.stacked) {
        const std::optional<Fraction> top = decimalIn(token.top);
        const std::optional<Fraction> bottom = decimalIn(token.bottom);
        value = top && bottom ? std::optional(*value + (*top / *bottom)) : std::nullopt;
    }
    if (!value || token.kind != Token::Kind::Number || !isPower(token.power))
        return std::nullopt;
    Fraction result = *value;
    for (char power = '1'; !token.power.empty() && power < token.power.front(); ++power)
        result = result * *value;
    return result * Fraction(negative ? -1 : 1, token.percent ? 100 : 1);
}

bool multiplies(const Token& token) {
    return token.is("*") || token.text == "of";
}

// Each throws std::invalid_argument at what it cannot read.
class Reckoner {
public:
    explicit Reckoner(std::span<const Token> tokens) : m_left(tokens) {}

    Fraction sum() {
        Fraction value = product();
        while (!m_left.empty() && (m_left.front().is("+") || m_left.front().is("-")))
            value = take().is("+") ? value + product() : value - product();
        return value;
    }

    [[nodiscard]] bool isDone() const { return m_left.empty(); }

private:
    Fraction product() {
        Fraction value = single();
        while (!m_left.empty() && (multiplies(m_left.front()) || m_left.front().is(":")))
            value = take().is(":") ? value / single() : value * single();
        return value;
    }

    Fraction single() {
        const Token& token = take();
        const std::optional<Fraction> value = token.is("(") ? sum() : valueOfNumber(token);
        if (!value || (token.is("(") && !take().is(")")))
            throw std::invalid_argument("not a number");
        return *value;
    }

    const Token& take() {
        if (m_left.empty())
            throw std::invalid_argument("it ends too soon");
        return std::exchange(m_left, m_left.subspan(1)).front();
    }

    std::span<const Token> m_left;
};

std::string asciiOf(const Token& token) {
    if (multiplies(token))
        return "*";
    if (token.kind != Token::Kind::Number)
        return token.is(":") ? "/" : token.text;
    if (token.stacked) {
        const Term part = say("(#/#)", token.top, token.bottom);
        return token.text.empty() ? part : say("(#+#)", token.text, part);
    }
    if (token.percent)
        return say("(#/100)", token.text);
    std::string text = token.text;
    for (char power = '1'; !token.power.empty() && power < token.power.front(); ++power)
        text += '*' + token.text;
    return text == token.text && !text.starts_with('-') ? text : say("(#)", text);
}

} // namespace

Term::Term(Fraction number) {
    constexpr std::int64_t million = 1000000;
    if (million % number.denominator() != 0) {
        assign(number.text());
        return;
    }
    const std::int64_t millionths = std::abs(number.numerator()) * (million / number.denominator());
    assign(number < 0 ? "-" : "").append(std::to_string(millionths / million));
    if (number.isWhole())
        return;
    append(".").append(std::to_string(million + (millionths % million)).substr(1));
    resize(find_last_not_of('0') + 1);
}

Term fill(std::string_view pattern, std::initializer_list<Term> terms) {
    Term text;
    const Term* next = terms.begin();
    for (const char character : pattern) {
        if (character == '#' && next != terms.end())
            text += *next++;
        else
            text += character;
    }
    return text;
}

Term over(int top, int bottom) {
    return say("#/#", top, bottom);
}

Term mixed(int top, int bottom) {
    if (top % bottom == 0)
        return top / bottom;
    return top < bottom ? over(top, bottom) : say("#_#", top / bottom, over(top % bottom, bottom));
}

std::vector<Token> tokensOf(std::string_view notation) {
    std::vector<Token> tokens;
    while (!notation.empty()) {
        const std::string_view word = notation.substr(0, notation.find(' '));
        if (!word.empty())
            tokens.push_back(tokenOf(std::string(word)));
        notation.remove_prefix(std::min(notation.size(), word.size() + 1));
    }
    return tokens;
}

std::optional<Fraction> numberIn(std::string_view typed) {
    // Most are plain decimals, which need no reckoning.
    if (typed.size() < safeDigits && typed.find_first_not_of("0123456789.") == std::string_view::npos)
        return decimalIn(std::string(typed));
    // A space may have been meant to begin a mixed number.
    std::string word(typed.substr(0, typed.find_last_not_of(' ') + 1));
    word.erase(0, word.find_first_not_of(' '));
    std::ranges::replace(word, ' ', '_');
    return word.find_first_not_of("0123456789.,/_-") == std::string::npos ? valueOf(word) : std::nullopt;
}

std::optional<Fraction> valueOf(std::string_view expression) {
    const std::vector<Token> tokens = tokensOf(expression);
    try {
        Reckoner reckoner(tokens);
        const Fraction value = reckoner.sum();
        return reckoner.isDone() ? std::optional(value) : std::nullopt;
    } catch (const std::exception&) {
        // Unreadable, too large, or a division by zero.
        return std::nullopt;
    }
}

std::string equationOf(std::string_view notation) {
    std::string equation;
    for (const Token& token : tokensOf(notation.substr(notation.rfind(';') + 1)))
        equation += asciiOf(token);
    const bool plain = equation.find_first_not_of("0123456789.+-*/()=?") == std::string::npos;
    return plain && std::ranges::count(equation, '=') == 1 && std::ranges::count(equation, '?') == 1
               ? equation
               : "";
}

Term withBlankFilled(std::string_view notation, std::string_view filling) {
    Term text{std::string(notation)};
    if (const std::size_t blank = text.find('?'); blank != std::string::npos)
        text.replace(blank, 1, filling);
    return text;
}

} // namespace numberyard
