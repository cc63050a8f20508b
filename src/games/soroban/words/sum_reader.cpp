#include "games/soroban/words/sum_reader.h"

#include "games/soroban/words/written_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

// Qt 6.4's lupdate drops a sentence whose count has a qualified name.
constexpr int mostRods = abacus::mostRods;
constexpr int mostNumbers = Sum::mostNumbers;

struct Refusal {
    QString message;
};

[[noreturn]] void refuse(const char* message, const QString& detail = {}) {
    const QString text = QCoreApplication::translate("Sum", message);
    throw Refusal{detail.isNull() ? text : text.arg(detail)};
}

// The ASCII that a character stands for; none for invisible marks, such as those of writing direction.
QString plainFor(char32_t code) {
    // The long-vowel mark is what a Japanese keyboard's minus key gives.
    static constexpr std::u32string_view minuses = U"\u2212\u2796\u02d7\u30fc\uff70";
    static constexpr std::u32string_view pluses = U"+\uff0b\ufe62\u2795\ufb29";
    static constexpr std::u32string_view times = U"*xX\u00d7\u00b7\u22c5\u2715\u2716\uff0a";
    static constexpr std::u32string_view divides = U"/:\u00f7\u2215\u2797\uff0f\uff1a";
    const auto among = [code](std::u32string_view set) {
        return set.find(code) != std::u32string_view::npos;
    };
    if (QChar::isDigit(code))
        return QString::number(QChar::digitValue(code));
    if (QChar::category(code) == QChar::Punctuation_Dash || among(minuses))
        return u"-"_s;
    if (QChar::category(code) == QChar::Other_Format)
        return {};
    if (QChar::isSpace(code))
        return u" "_s;
    for (const auto& [set, plain] :
         std::initializer_list<std::pair<std::u32string_view, char16_t>>{{pluses, u'+'},
                                                                         {times, u'*'},
                                                                         {divides, u'/'},
                                                                         {U",\uff0c\u060c", u','},
                                                                         {U".\uff0e", u'.'},
                                                                         {U"'\u2019\u02bc\u066c_", u'\''},
                                                                         {U"\u066b", u'd'},
                                                                         {U"=\uff1d", u'='},
                                                                         {U"?\uff1f\u061f", u'?'}}) {
        if (among(set))
            return QChar(plain);
    }
    const QString shown =
        QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : u"U+%1"_s.arg(uint{code}, 4, 16, QChar(u'0'));
    refuse(QT_TRANSLATE_NOOP("Sum", "“%1” does not belong in a sum. Use digits, + and −."), shown);
}

QString plainText(const QString& text) {
    if (text.size() > mostSumCharacters)
        throw Refusal{QCoreApplication::translate("Sum", "That is too long. The most is %n characters.",
                                                  nullptr, mostSumCharacters)};
    QString plain;
    for (const char32_t code : text.toUcs4())
        plain += plainFor(code);
    static const QRegularExpression askingForTheAnswer(uR"( ?= ?\??$)"_s);
    plain = plain.simplified().remove(askingForTheAnswer);
    if (plain.contains(u'=') || plain.contains(u'?'))
        refuse(QT_TRANSLATE_NOOP("Sum", "Type only the part before the = sign."));
    return plain;
}

[[noreturn]] void refuseLength() {
    throw Refusal{QCoreApplication::translate("Sum", "A number is too long. The most is %n digits.", nullptr,
                                              mostRods)};
}

Value numberFrom(const QString& text) {
    // One mark throughout: in threes, as in India (12,34,567), or as in China and Japan (123,4567).
    static const QRegularExpression whole(
        uR"(^(\d+|[1-9]\d{0,2}([ ,.'])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3}|[1-9]\d{0,3}(,\d{4}){2,})$)"_s);
    static const QRegularExpression decimal(uR"(^[\d ,.']*[,.d]\d+$)"_s);
    static const QRegularExpression spaced(uR"(^[\d ]+$)"_s);
    static const QRegularExpression leadOrMark(uR"(^0+|\D)"_s);
    if (!whole.match(text).hasMatch()) {
        if (decimal.match(text).hasMatch() && text.count(u'.') < 2 &&
            (text.count(u',') < 2 || text.contains(u'.')))
            refuse(QT_TRANSLATE_NOOP("Sum", "Use whole numbers, with no decimal part."));
        if (spaced.match(text).hasMatch())
            refuse(QT_TRANSLATE_NOOP("Sum", "A + or − is missing in “%1”."), text);
        refuse(QT_TRANSLATE_NOOP("Sum", "“%1” is not a whole number."),
               QString(text).replace(u'd', u'\u066b'));
    }
    const QString digits = QString(text).remove(leadOrMark);
    if (digits.size() > abacus::mostRods)
        refuseLength();
    return digits.toULongLong();
}

Sum sumFrom(QString plain) {
    static const QRegularExpression negative(uR"(^-|[-+] ?- ?\d)"_s);
    static const QRegularExpression term(uR"(([-+])([^-+]*))"_s);
    if (plain.contains(negative))
        refuse(QT_TRANSLATE_NOOP("Sum", "A soroban has no numbers below zero."));
    if (!plain.startsWith(u'+'))
        plain.prepend(u'+');
    std::vector<Operand> terms;
    for (const QRegularExpressionMatch& match : term.globalMatch(plain)) {
        const bool subtracts = match.captured(1) == u'-';
        const QString number = match.captured(2).trimmed();
        if (number.isEmpty())
            refuse(QT_TRANSLATE_NOOP("Sum", "A number is missing after the %1 sign."),
                   subtracts ? u"−"_s : u"+"_s);
        terms.push_back({subtracts, numberFrom(number)});
    }
    if (std::ssize(terms) > Sum::mostNumbers)
        throw Refusal{QCoreApplication::translate("Sum", "That is too long. The most is %n numbers.", nullptr,
                                                  mostNumbers)};
    return {terms.front().size, {terms.begin() + 1, terms.end()}};
}

[[noreturn]] void refuseRods(int needed, int rods) {
    throw Refusal{
        QCoreApplication::translate("Sum", "That needs %n rods, and this soroban has %1.", nullptr, needed)
            .arg(rods)};
}

// 1.234 may be either. It has decimals if its mark is the language's own.
Decimal factorFrom(const QString& text) {
    static const QRegularExpression pointed(uR"(^(.*)([.,d])(\d+)$)"_s);
    static const QRegularExpression firstGroup(uR"(^[1-9]\d{0,2}$)"_s);
    const QRegularExpressionMatch match = pointed.match(text);
    const QString whole = match.captured(1);
    const QString mark = match.captured(2);
    const bool groups = whole.contains(mark) || (match.capturedLength(3) == 3 && mark != u'd' &&
                                                 mark != decimalMark() && whole.contains(firstGroup));
    if (!match.hasMatch() || groups)
        return {numberFrom(text)};
    const std::string digits =
        std::to_string(whole.isEmpty() ? 0 : numberFrom(whole)) + '.' + match.captured(3).toStdString();
    const std::optional<Decimal> number = Decimal::fromText(digits);
    if (!number)
        refuseLength();
    return *number;
}

Product productFrom(const QString& plain, int rods) {
    static const QRegularExpression sign(u"[*/]"_s);
    static const QRegularExpression negative(uR"((^|[*/]) ?-)"_s);
    const bool divides = plain.contains(u'/');
    const QStringList numbers = plain.split(sign);
    if (plain.contains(negative))
        refuse(QT_TRANSLATE_NOOP("Sum", "A soroban has no numbers below zero."));
    if (numbers.size() > 2 || plain.contains(u'+') || plain.contains(u'-'))
        refuse(QT_TRANSLATE_NOOP("Sum", "Multiply or divide just two numbers, such as 37 × 6."));
    if (numbers.first().trimmed().isEmpty() || numbers.last().trimmed().isEmpty())
        refuse(QT_TRANSLATE_NOOP("Sum", "The %1 sign needs a number on each side."),
               divides ? u"÷"_s : u"×"_s);
    const Product product{factorFrom(numbers.first().trimmed()), factorFrom(numbers.last().trimmed()),
                          divides};
    if (divides && product.second.digits == 0)
        refuse(QT_TRANSLATE_NOOP("Sum", "Nothing can be divided by 0."));
    if (product.rodsNeeded() > rods)
        refuseRods(product.rodsNeeded(), rods);
    return product;
}

void checkLimits(const Sum& sum, int rods) {
    const std::optional<Limit> limit = sum.limitOn(abacus::mostRods);
    if (limit == Limit::BelowZero)
        refuse(QT_TRANSLATE_NOOP("Sum", "That goes below zero, and a soroban stops at zero."));
    if (limit || sum.limitOn(rods))
        refuseRods(limit ? mostRods + 1 : sum.rodsNeeded(), rods);
}

Reading read(const QString& text, int rods, bool oneNumber) {
    try {
        const QString plain = plainText(text);
        if (plain.isEmpty())
            refuse(oneNumber ? QT_TRANSLATE_NOOP("Sum", "Type a number first.")
                             : QT_TRANSLATE_NOOP("Sum", "Type a sum first, such as 99 + 8."));
        if (plain.contains(u'*') || plain.contains(u'/')) {
            if (oneNumber)
                refuse(QT_TRANSLATE_NOOP("Sum", "Type just one number."));
            return {{}, {}, productFrom(plain, rods)};
        }
        const Sum sum = sumFrom(plain);
        if (sum.operands.empty() != oneNumber)
            refuse(oneNumber
                       ? QT_TRANSLATE_NOOP("Sum", "Type just one number.")
                       : QT_TRANSLATE_NOOP("Sum", "That is one number. Go on with + or − and another."));
        checkLimits(sum, rods);
        return {sum, {}};
    } catch (const Refusal& refusal) {
        return {{}, refusal.message};
    }
}

} // namespace

Reading readSum(const QString& text, int rods) {
    return read(text, rods, false);
}

Reading readNumber(const QString& text, int rods) {
    return read(text, rods, true);
}

} // namespace numberyard::soroban
