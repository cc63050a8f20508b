#include "games/algebra/rules/statement.h"

#include "games/algebra/rules/judge.h"
#include "games/algebra/rules/pans.h"
#include "games/algebra/rules/parser.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

// The longer first, since they begin with the shorter.
constexpr auto relationNames =
    std::to_array<std::pair<std::string_view, Relation>>({{"<=", Relation::AtMost},
                                                          {">=", Relation::AtLeast},
                                                          {"<", Relation::Less},
                                                          {">", Relation::Greater},
                                                          {"=", Relation::Equal}});

// It throws a Fault at anything that notationOf() would not write.
class NotationReader {
public:
    explicit NotationReader(std::string_view notation) : m_rest(notation) {}

    Statement statement() {
        Statement read{.decimals = m_rest.find('.') != std::string_view::npos};
        read.sides[0] = sum(false);
        const auto* named =
            std::ranges::find_if(relationNames, [this](const auto& each) { return take(each.first); });
        expect(named != relationNames.end());
        read.relation = named->second;
        read.sides[1] = sum(false);
        expect(m_rest.empty());
        return read;
    }

    Part onlyPart() {
        const Part read = part(take("-") ? -1 : 1, false);
        expect(m_rest.empty());
        return read;
    }

private:
    static void expect(bool sound) {
        if (!sound)
            throw Fault{Fault::Cause::MissingOperand};
    }

    bool take(std::string_view text) {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    std::string runOf(std::string_view set) {
        const std::string run(m_rest.substr(0, m_rest.find_first_not_of(set)));
        m_rest.remove_prefix(run.size());
        return run;
    }

    std::string letters() { return runOf("Xabcdefghijklmnopqrstuvwxyz"); }

    // 1 if there is none.
    Fraction number() {
        const std::string whole = runOf("0123456789");
        const bool pointed = take(".");
        const std::string places = runOf("0123456789");
        expect(pointed != places.empty());
        Fraction value = whole.empty() && !pointed ? 1 : 0;
        for (const char digit : whole + places)
            value = (value * 10) + (digit - '0');
        for (std::size_t place = 0; place < places.size(); ++place)
            value = value / 10;
        return value;
    }

    Part part(int sign, bool nested) {
        std::size_t left = m_rest.size();
        Part read{number() * sign, letters()};
        if (!nested && take("(")) {
            read.inside = sum(true);
            expect(read.inside.size() > 1 && take(")"));
        }
        expect(m_rest.size() < left);
        if (take("/")) {
            left = m_rest.size();
            read.size = read.size / number();
            read.below = letters();
            expect(m_rest.size() < left);
        }
        return read;
    }

    Sum sum(bool nested) {
        Sum read{part(take("-") ? -1 : 1, nested)};
        for (bool added = take("+"); added || take("-"); added = take("+"))
            read.push_back(part(added ? 1 : -1, nested));
        std::erase_if(read, [](const Part& each) { return each.size == 0; });
        return read;
    }

    std::string_view m_rest;
};

template <typename Read>
auto ifReadable(Read read) -> std::optional<decltype(read())> {
    const auto result = orFault(read);
    return result.index() == 0 ? std::optional(std::get<0>(result)) : std::nullopt;
}

// The parser has multiplied the brackets out, but says where each term came from.
Sum shapeOf(Side side) {
    std::erase_if(side, [](const Term& term) { return term.size == 0; });
    Sum sum;
    int open = 0;
    for (const Term& term : side) {
        const std::string letter = term.hasX ? "X" : "";
        if (term.bracket == 0 || std::ranges::count(side, term.bracket, &Term::bracket) == 1)
            sum.push_back({term.size, letter});
        else if (term.bracket == open)
            sum.back().inside.push_back({term.inside, letter});
        else
            sum.push_back({term.size / term.inside, {}, {}, {{term.inside, letter}}});
        open = term.bracket;
    }
    return sum;
}

// Empty if it needs more than four places.
std::string decimalOf(Fraction size) {
    constexpr std::int64_t unit = 10000;
    if (unit % size.denominator() != 0)
        return {};
    const std::int64_t parts = size.numerator() * (unit / size.denominator());
    std::string places = std::to_string(unit + (parts % unit)).substr(1);
    places.erase(places.find_last_not_of('0') + 1);
    return std::to_string(parts / unit) + (places.empty() ? "" : ".") + places;
}

} // namespace

bool Part::holds(char letter) const {
    return (above + below).find(letter) != std::string::npos || algebra::holds(inside, letter);
}

bool Part::isLike(const Part& other) const {
    return !isBracket() && !other.isBracket() && std::ranges::is_permutation(above, other.above) &&
           std::ranges::is_permutation(below, other.below);
}

std::optional<Part> partIn(std::string_view notation) {
    return ifReadable([&] { return NotationReader(notation).onlyPart(); });
}

std::optional<Statement> statementIn(std::string_view notation) {
    return ifReadable([&] { return NotationReader(notation).statement(); });
}

std::optional<Statement> anyStatementIn(std::string_view notation) {
    // In a line from the rain, 3/4X is three quarters of X.
    const bool sought = notation.find_first_of("<>abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
    if (!sought)
        return statementIn(notation);
    return ifReadable([&] {
        const Equation read = parse(tokensOf(plainOf(std::u32string(notation.begin(), notation.end()))));
        return Statement{{shapeOf(read.sides[0]), shapeOf(read.sides[1])}, Relation::Equal, read.hadDecimals};
    });
}

std::string notationOf(const Part& part, bool decimals) {
    const Fraction size = magnitudeOf(part.size);
    std::string top = decimals ? decimalOf(size) : "";
    const std::string bottom = top.empty() && !size.isWhole() ? std::to_string(size.denominator()) : "";
    if (top.empty())
        top = std::to_string(size.numerator());
    const std::string rest =
        part.above + (part.isBracket() ? '(' + notationOf(part.inside, decimals) + ')' : "");
    const std::string under = bottom + part.below;
    return (part.size < 0 ? "-" : "") + (top == "1" && !rest.empty() ? rest : top + rest) +
           (under.empty() ? "" : '/' + under);
}

std::string notationOf(const Sum& sum, bool decimals) {
    std::string notation;
    for (const Part& part : sum)
        notation.append(notation.empty() || part.size < 0 ? "" : "+").append(notationOf(part, decimals));
    return notation.empty() ? "0" : notation;
}

std::string notationOf(const Statement& statement) {
    const auto* named =
        std::ranges::find(relationNames, statement.relation, &std::pair<std::string_view, Relation>::second);
    return notationOf(statement.sides[0], statement.decimals)
        .append(named->first)
        .append(notationOf(statement.sides[1], statement.decimals));
}

char32_t signOf(Relation relation) {
    return std::u32string_view(U"=<>≤≥").at(static_cast<std::size_t>(relation));
}

Relation turned(Relation relation) {
    using enum Relation;
    return std::array{Equal, Greater, Less, AtLeast, AtMost}.at(static_cast<std::size_t>(relation));
}

bool holds(const Sum& sum, char letter) {
    return std::ranges::any_of(sum, [letter](const Part& part) { return part.holds(letter); });
}

bool hasBracket(const Statement& statement) {
    return std::ranges::any_of(statement.sides,
                               [](const Sum& sum) { return std::ranges::any_of(sum, &Part::isBracket); });
}

bool hasLikeTerms(const Statement& statement) {
    return std::ranges::any_of(statement.sides, [](const Sum& sum) {
        return std::ranges::any_of(sum, [&](const Part& part) {
            return std::ranges::count_if(sum, [&](const Part& other) { return part.isLike(other); }) > 1;
        });
    });
}

std::string lettersOf(const Statement& statement) {
    std::string letters;
    for (const char letter : std::string_view("Xabcdefghijklmnopqrstuvwxyz")) {
        if (holds(statement.sides[0], letter) || holds(statement.sides[1], letter))
            letters += letter;
    }
    return letters;
}

Fraction worthOf(const Sum& sum, const Values& values) {
    const auto productOf = [&](const std::string& letters) {
        Fraction product = 1;
        for (const char letter : letters)
            product = product * (values.contains(letter) ? values.at(letter) : 1);
        return product;
    };
    Fraction total;
    for (const Part& part : sum)
        total = total + (part.size * productOf(part.above) / productOf(part.below) *
                         (part.isBracket() ? worthOf(part.inside, values) : 1));
    return total;
}

int leanOf(const Statement& statement, const Values& values) {
    const Fraction left = worthOf(statement.sides[0], values);
    const Fraction right = worthOf(statement.sides[1], values);
    return int{right > left} - int{left > right};
}

bool isTrueOf(const Statement& statement, const Values& values) {
    const int lean = leanOf(statement, values);
    return std::array{lean == 0, lean > 0, lean < 0, lean >= 0, lean <= 0}.at(
        static_cast<std::size_t>(statement.relation));
}

} // namespace numberyard::algebra
