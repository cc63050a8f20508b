#include "games/algebra/words/equation_reader.h"

#include "games/algebra/rules/parser.h"
#include "games/algebra/words/decorations.h"

namespace numberyard::algebra {
namespace {

// Each ASCII sign, followed by what is typed for it that compatibility normalisation leaves alone.
constexpr std::array<std::u32string_view, 9> lookalikes{
    U"-\u2212\u2796\u02d7\u30fc",
    U"+\u2795",
    U"*\u00d7\u00b7\u22c5\u2219\u2022\u2217\u2715\u2716\u2a2f\u30fb",
    U"/\u2044\u2215",
    U":\u00f7\u2236\u2797",
    U".\u066b",
    U" \t\u066c'\u2019",
    U"[\u3010\u3014",
    U"]\u3011\u3015"};

std::variant<std::u32string, Fault> plainOf(const QString& text) {
    std::u32string plain;
    for (const char32_t code : text.simplified().toStdU32String()) {
        if (std::u32string_view(U"<>\u2264\u2265\u2260\u2a7d\u2a7e").find(code) != std::u32string_view::npos)
            return Fault{Fault::Cause::Inequality};
        const std::optional<char32_t> character = plainFor(code);
        if (!character)
            return Fault{code == U'\u221a' ? Fault::Cause::BadPower : Fault::Cause::StrayCharacter, {code}};
        plain += *character;
    }
    return plain;
}

std::variant<Problem, Fault> readBare(const QString& text, Point point) {
    const auto plain = plainOf(text);
    const Fault* fault = std::get_if<Fault>(&plain);
    return fault ? *fault : problemFrom(std::get<std::u32string>(plain), point);
}

bool isAnEquation(const std::variant<Problem, Fault>& read) {
    const Fault* fault = std::get_if<Fault>(&read);
    return !fault || fault->cause == Fault::Cause::NoSolution || fault->cause == Fault::Cause::AlwaysTrue;
}

// Generous, since spaces do not count; but a pasted book is refused before any work is done on it.
bool isFarTooLong(const QString& text) {
    return text.size() > qsizetype{10} * mostCharacters;
}

} // namespace

std::optional<char32_t> plainFor(char32_t code) {
    if (QChar::isDigit(code))
        return U'0' + static_cast<char32_t>(QChar::digitValue(code));
    if (QChar::category(code) == QChar::Punctuation_Dash)
        return U'-';
    for (const std::u32string_view set : lookalikes) {
        if (set.find(code) != std::u32string_view::npos)
            return set.front();
    }
    const bool known =
        QChar::isLetter(code) || std::u32string_view(U"^=(){},").find(code) != std::u32string_view::npos;
    return known ? std::optional(code) : std::nullopt;
}

std::variant<Problem, Fault> readEquation(const QString& text, Point point) {
    if (isFarTooLong(text))
        return Fault{Fault::Cause::TooLong};
    if (hasRecurringDecimal(text))
        return Fault{Fault::Cause::Recurring};
    if (const QString label = doubtfulLabelOf(text); !label.isEmpty())
        return Fault{Fault::Cause::TwoReadings, label.toStdU32String()};
    const QString bare = undecorated(text);
    std::variant<Problem, Fault> read = readBare(bare, point);
    for (const OtherReading& other : otherReadingsOf(bare)) {
        const auto second = readBare(other.text, point);
        const Problem* problem = std::get_if<Problem>(&read);
        const Problem* rival = std::get_if<Problem>(&second);
        const bool agree = problem && rival && problem->answer == rival->answer;
        if (rival && (agree || !isAnEquation(read)))
            return readEquation(other.text, point);
        if (isAnEquation(read) && (rival || other.text.isEmpty()))
            return Fault{Fault::Cause::TwoReadings, other.doubtful.toStdU32String()};
    }
    return read;
}

std::variant<Problem, Fault> readAsTyped(const QString& text, const QList<QLocale>& locales) {
    const bool comma = std::ranges::count(locales, QStringLiteral(","), &QLocale::decimalPoint) > 0;
    const bool british = std::ranges::any_of(locales, [](const QLocale& locale) {
        return locale.language() == QLocale::English && locale.territory() != QLocale::UnitedStates;
    });
    const Point point = comma ? Point::MayGroup : Point::Decimal;
    std::variant<Problem, Fault> read = readEquation(text, point);
    const Problem* problem = std::get_if<Problem>(&read);
    if (!problem)
        return read;
    for (const OtherReading& other : typistsReadingsOf(undecorated(text), british)) {
        const auto second = readEquation(other.text, point);
        if (const Problem* rival = std::get_if<Problem>(&second); rival && rival->answer != problem->answer)
            return Fault{Fault::Cause::TwoReadings, other.doubtful.toStdU32String()};
    }
    return read;
}

std::variant<std::u32string, Fault> readLine(const QString& text) {
    if (isFarTooLong(text))
        return Fault{Fault::Cause::TooLong};
    return plainOf(normalised(text));
}

} // namespace numberyard::algebra
