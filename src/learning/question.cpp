#include "learning/question.h"

#include "core/names.h"
#include "learning/topics.h"

#include <algorithm>
#include <set>

namespace numberyard {
namespace {

// The largest that a stored number may be.
constexpr int mostSeeds = 999999999;

// Its text and its prompt do not tell it from the others of its kind.
bool needsItsAnswer(const Parts& parts) {
    if (parts.text == "?")
        return parts.arguments.empty() || !parts.choices.empty();
    return parts.shown && parts.choices.empty();
}

// The marker cannot be put everywhere, so on a line the nearest place either side will do.
bool comesTo(Fraction given, std::optional<Fraction> number, Fraction snap) {
    return number && (given == number || (given > *number - snap && given < *number + snap));
}

// With some numbers a mistake comes out right, or the same as another mistake, or as a number that the
// topic's pad has no keys for.
void dropIdleSlips(Parts& parts, bool padHasSigns) {
    const auto meaningOf = [](const Term& term) {
        const std::optional<Fraction> value = numberIn(term);
        return value ? value->text() : std::string(term);
    };
    std::set<std::string> taken{meaningOf(parts.answer)};
    std::vector<Parts::Pitfall> kept;
    for (Parts::Pitfall& slip : parts.slips) {
        const bool possible = padHasSigns || !parts.choices.empty() || parts.snap != 0 ||
                              slip.given.find_first_of("-./") == std::string::npos;
        if (possible && taken.insert(meaningOf(slip.given)).second)
            kept.push_back(std::move(slip));
    }
    parts.slips = std::move(kept);
}

std::string idOf(const Parts& parts, std::string_view kind) {
    std::string equation = equationOf(parts.text);
    if (!equation.empty() && parts.text.find(';') == std::string::npos)
        return equation;
    std::vector<Term> about = parts.arguments;
    if (parts.snap != 0)
        about.insert(about.end(), {parts.shown.from, parts.shown.to});
    else if (needsItsAnswer(parts))
        about.push_back(parts.answer);
    if (about.empty())
        return parts.text;
    std::string id = std::string(kind) + '(' + (parts.text == "?" ? "" : parts.text + "; ");
    for (const Term& term : about)
        id += term + "; ";
    return id.substr(0, id.size() - 2) + ')';
}

bool isInForm(std::string_view given, Parts::Form form) {
    const Token token = tokensOf(given).back();
    switch (form) {
    case Parts::Form::Any: break;
    case Parts::Form::Decimal: return !token.stacked;
    case Parts::Form::Fraction: return token.stacked;
    case Parts::Form::Simplest:
        return token.stacked && numberIn(token.bottom) == Fraction(numberIn(given).value_or(0).denominator());
    }
    return true;
}

// For the numbers that no entry foresees.
std::optional<SlipKind> commonSlip(Fraction given, Fraction answer) {
    const auto isTimes = [](Fraction one, Fraction other, std::int64_t factor) {
        return one.numerator() * other.denominator() / factor == other.numerator() * one.denominator() &&
               one.numerator() * other.denominator() % factor == 0;
    };
    if (given == -answer)
        return SlipKind::Sign;
    for (const int factor : {10, 100}) {
        if (isTimes(given, answer, factor) || isTimes(answer, given, factor))
            return SlipKind::WrongPlace;
    }
    if (!given.isWhole() || !answer.isWhole())
        return std::nullopt;
    if (std::abs(given.numerator() - answer.numerator()) == 1)
        return SlipKind::OffByOne;
    std::string digits = answer.text();
    std::ranges::reverse(digits);
    return digits.size() == 2 && digits == given.text() ? std::optional(SlipKind::DigitsReversed)
                                                        : std::nullopt;
}

} // namespace

Question::Question() {
    static const auto empty = std::make_shared<const Data>();
    m_data = empty;
}

Question::Question(TopicId topic, Parts parts, std::string_view kind, int seed) {
    const std::string item =
        kind.empty() ? equationOf(parts.text) : std::string(nameOf(topic)).append("/").append(kind);
    if (kind.empty() && seed > 0 && seed <= std::ssize(parts.forms))
        parts.text = parts.forms[static_cast<std::size_t>(seed) - 1];
    dropIdleSlips(parts, topicOf(topic).signs);
    std::string id = idOf(parts, kind);
    m_data =
        std::make_shared<const Data>(Data{topic, std::move(parts), kind.empty(), seed, item, std::move(id)});
}

Question Question::named(TopicId topic, const std::string& item, int seed) {
    const std::vector<Question>& items = itemsOf(topic);
    const auto found = std::ranges::find(items, item, &Question::item);
    if (found == items.end() || seed == 0)
        return found == items.end() ? Question() : *found;
    if (found->isFact())
        return {topic, found->parts(), {}, seed};
    const Topic::Kind& kind = topicOf(topic).kinds.at(static_cast<std::size_t>(found - items.begin()));
    Random random(static_cast<std::uint64_t>(seed));
    return {topic, kind.make(random, kind.size), kind.name, seed};
}

std::optional<Question> Question::askedIn(const Attempt& attempt) {
    const Question question = named(attempt.topic, attempt.ratedAs(), attempt.seed);
    return !attempt.item.empty() && question.id() == attempt.item ? std::optional(question) : std::nullopt;
}

AnswerInput Question::input() const {
    if (!parts().choices.empty())
        return AnswerInput::Choice;
    if (parts().snap != 0)
        return AnswerInput::Line;
    return topicOf(topic()).tiles > 0 ? AnswerInput::Tiles : AnswerInput::Keypad;
}

double Question::effort() const {
    return topicOf(topic()).effort();
}

std::vector<int> Question::numbers() const {
    std::vector<int> numbers;
    for (const Token& token : tokensOf(withBlankFilled(parts().text, answer()))) {
        if (const std::optional<Fraction> value = numberIn(token.text); value && value->isWhole())
            numbers.push_back(static_cast<int>(value->numerator()));
    }
    return numbers;
}

Question Question::another(Random& random, bool anyForm) const {
    if (isFact() && (!anyForm || parts().forms.empty()))
        return *this;
    const int forms = static_cast<int>(parts().forms.size());
    return named(topic(), item(), isFact() ? random.between(0, forms) : random.between(1, mostSeeds));
}

bool Question::accepts(std::string_view given) const {
    if (input() == AnswerInput::Choice)
        return given == answer();
    const std::optional<Fraction> value = numberIn(given);
    return value && comesTo(*value, numberIn(answer()), parts().snap) && isInForm(given, parts().form);
}

std::optional<SlipKind> Question::slipIn(std::string_view given) const {
    if (accepts(given))
        return std::nullopt;
    const std::optional<Fraction> value = input() == AnswerInput::Choice ? std::nullopt : numberIn(given);
    const std::optional<Fraction> right = numberIn(answer());
    if (value && value == right)
        return SlipKind::WrongForm;
    for (const auto& [kind, wrong] : parts().slips) {
        if (given == wrong || (value && comesTo(*value, numberIn(wrong), parts().snap)))
            return kind;
    }
    return value && right && input() != AnswerInput::Line ? commonSlip(*value, *right) : std::nullopt;
}

Attempt Question::attempt(const std::string& given, Millis time) const {
    const std::optional<SlipKind> slip = slipIn(given);
    return {.topic = topic(),
            .item = id(),
            .given = given,
            .right = accepts(given),
            .time = time,
            .slip = slip ? std::string(nameOf(*slip)) : "",
            .kind = item() == id() ? "" : item(),
            .seed = m_data->seed};
}

} // namespace numberyard
