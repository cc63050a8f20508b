#include "learning/question.h"

#include "learning/topics.h"

#include <algorithm>
#include <charconv>

namespace numberyard {
namespace {

using Token = Question::Token;

// In the order of Token::Kind.
constexpr std::string_view signs = "#+-*/=?";

void skip(std::string_view& text, char expected) {
    if (!text.starts_with(expected))
        throw std::invalid_argument("a question's fraction must look like (1/2)");
    text.remove_prefix(1);
}

std::int64_t takeWhole(std::string_view& text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc())
        throw std::invalid_argument("a question cannot be read at " + std::string(text));
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

Token takeToken(std::string_view& text) {
    if (const std::size_t sign = signs.find(text.front(), 1); sign != std::string_view::npos) {
        text.remove_prefix(1);
        return {static_cast<Token::Kind>(sign)};
    }
    if (!text.starts_with('('))
        return {Token::Kind::Number, takeWhole(text)};
    skip(text, '(');
    const std::int64_t numerator = takeWhole(text);
    skip(text, '/');
    const std::int64_t denominator = takeWhole(text);
    skip(text, ')');
    return {Token::Kind::Number, {numerator, denominator}};
}

} // namespace

Question::Question() {
    static const auto empty = std::make_shared<const Data>();
    m_data = empty;
}

Question::Question(TopicId topic, Parts parts) {
    std::vector<Token> tokens;
    for (std::string_view text = parts.equation; !text.empty();)
        tokens.push_back(takeToken(text));
    m_data = std::make_shared<const Data>(Data{topic, std::move(parts), std::move(tokens)});
}

Question Question::named(TopicId topic, const std::string& id) {
    const std::vector<Question>& facts = factsOf(topic);
    const auto found = std::ranges::find(facts, id, &Question::id);
    return found == facts.end() ? Question() : *found;
}

AnswerInput Question::input() const {
    return topicOf(topic()).input;
}

std::vector<int> Question::numbers() const {
    std::vector<int> numbers;
    for (const Token& token : tokens()) {
        if (token.kind == Token::Kind::Number)
            numbers.push_back(static_cast<int>(token.value.numerator()));
        else if (token.kind == Token::Kind::Blank)
            numbers.push_back(wholeAnswer());
    }
    return numbers;
}

std::string Question::shape() const {
    std::string shape;
    for (const Token& token : tokens())
        shape += signs[static_cast<std::size_t>(token.kind)];
    return shape;
}

} // namespace numberyard
