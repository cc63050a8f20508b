#include "learning/correction.h"

#include <algorithm>
#include <numeric>

namespace numberyard {
namespace {

// Over the denominator that the expression's own fractions have in common, as its picture is.
Term inPartsOf(const Term& expression, Fraction value) {
    constexpr std::int64_t most = 1000;
    std::int64_t common = 1;
    for (const Token& token : tokensOf(expression)) {
        if (token.stacked && common <= most)
            common = std::lcm(common, numberIn(token.bottom).value_or(1).numerator());
    }
    if (value.isWhole() || common > most || common % value.denominator() != 0 ||
        std::abs(value.numerator()) > most)
        return value.text();
    return over(static_cast<int>((value * common).numerator()), static_cast<int>(common));
}

int placesIn(std::string_view number) {
    const std::size_t mark = number.find_first_of(".,");
    return mark == std::string_view::npos ? 0 : static_cast<int>(number.find_last_not_of(' ') - mark);
}

// A sum or a difference keeps the places of its longest decimal, as it does in columns.
Term inPlacesOf(const Term& expression, Fraction value) {
    const std::vector<Token> tokens = tokensOf(expression);
    Figure style;
    if (tokens.size() == 3 && (tokens[1].is("+") || tokens[1].is("-")))
        style.places = std::max(placesIn(tokens[0].text), placesIn(tokens[2].text));
    return style.written(value);
}

bool isInTheTables(std::optional<Fraction> factor) {
    constexpr int largest = 12;
    return factor && factor->isWhole() && *factor >= 1 && *factor <= largest;
}

Term withItsValue(const Term& expression) {
    const std::optional<Fraction> value = valueOf(expression);
    // A fraction in the question is kept a fraction.
    const bool stacked = expression.find('/') != std::string::npos;
    const Term result =
        value && stacked ? inPartsOf(expression, *value) : inPlacesOf(expression, value.value_or(0));
    const bool alone = expression.find(' ') == std::string::npos;
    const bool awkward = !stacked && result.find('/') != std::string::npos;
    return value && !alone && !awkward ? say("# = #", expression, result) : "";
}

// The blank stands alone, so the answer is checked by undoing the sum.
Term undone(const std::string& side, const Term& given) {
    const std::vector<Token> tokens = tokensOf(side);
    if (tokens.size() != 3 || side.find_first_of("/%^") != std::string::npos)
        return {};
    const std::string& last = tokens[2].text;
    if (tokens[1].is("-") || tokens[1].is(":"))
        return withItsValue(say(tokens[1].is("-") ? "# + #" : "# * #", given, last));
    const std::optional<Fraction> groups = valueOf(say("# : #", given, last));
    // Another fact of the same table is worth naming. Any other factor is a number that nobody wrote.
    const bool neighbour = tokens[1].is("*") && isInTheTables(groups) &&
                           isInTheTables(numberIn(tokens[0].text)) && isInTheTables(numberIn(last));
    return neighbour ? say("# * # = #", groups.value_or(0), last, given) : "";
}

Term triedIn(const Parts& parts, Fraction value, std::string_view typed) {
    if (equationOf(parts.text).empty())
        return {};
    const Term given = asWritten(value, typed);
    const std::size_t line = parts.text.rfind("; ");
    const std::string equation = parts.text.substr(line == std::string::npos ? 0 : line + 2);
    std::string own = equation.substr(0, equation.find(" = "));
    std::string other = equation.substr(own.size() + 3);
    if (own.find('?') == std::string::npos)
        own.swap(other);
    return own == "?" ? undone(other, given) : withItsValue(withBlankFilled(own, given));
}

// A statement is no help if it brings in negative numbers or fractions that the question has none of.
bool isFamiliar(Fraction number, const Parts& parts) {
    const Fraction answer = numberIn(parts.answer).value_or(0);
    return (number >= 0 || answer < 0 || parts.text.starts_with('-')) &&
           (number.isWhole() || !answer.isWhole() || parts.text.find('.') != std::string::npos);
}

// What is left over shows why a choice is no multiple, or no factor.
Term refuted(const Parts& parts, Fraction choice) {
    if (parts.prompt != Prompt::WhichMultiple && parts.prompt != Prompt::WhichFactor)
        return {};
    const Fraction named = numberIn(parts.arguments.front()).value_or(1);
    const Fraction whole = parts.prompt == Prompt::WhichMultiple ? choice : named;
    const Fraction size = parts.prompt == Prompt::WhichMultiple ? named : choice;
    const Fraction groups = whole.numerator() / size.numerator();
    return groups == 0 ? say("# > #", size, whole)
                       : say("# = # * # + #", whole, groups, size, whole - (groups * size));
}

// A count that is given as a fraction would land on a number that the child has never seen.
bool hasAPlace(Fraction value, const Parts& parts) {
    const bool itself = parts.lands.from == 0 && parts.lands.by == 1;
    return parts.lands.by != 0 && parts.written.kind != Figure::Kind::Columns &&
           (itself || value.isWhole() || !numberIn(parts.answer).value_or(0).isWhole());
}

} // namespace

Term asWritten(Fraction value, std::string_view typed) {
    if (typed.find('/') == std::string_view::npos)
        return Figure{.places = placesIn(typed)}.written(value);
    Term own =
        std::string(typed.substr(0, typed.find_last_not_of(' ') + 1).substr(typed.find_first_not_of(' ')));
    std::ranges::replace(own, ' ', '_');
    return valueOf(own) == value ? own : Term(value.text());
}

Correction correctionOf(const Question& question, std::string_view given) {
    const Parts& parts = question.parts();
    Correction correction{{}, parts.written ? parts.written : parts.model, parts.steps, parts.tip};
    const std::optional<Fraction> value = numberIn(given);
    if (!value || value == numberIn(parts.answer))
        return correction;
    if (question.input() == AnswerInput::Choice) {
        if (std::ranges::count(parts.choices, Term(*value)) == 0)
            return correction;
        correction.tried = refuted(parts, *value);
        if (correction.figure.kind == Figure::Kind::Rectangles)
            correction.figure.stray = value;
        return correction;
    }
    const Term tried = triedIn(parts, *value, given);
    const std::optional<Fraction> result = numberIn(tried.substr(tried.rfind(' ') + 1));
    if (result && isFamiliar(*result, parts) && isFamiliar(*value, parts))
        correction.tried = tried;
    if (hasAPlace(*value, parts))
        correction.figure.stray =
            valueOf(say("# + # * #", parts.lands.from.text(), parts.lands.by.text(), value->text()));
    return correction;
}

} // namespace numberyard
