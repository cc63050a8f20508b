#include "games/algebra/words/algebra_words.h"

#include "games/algebra/rules/parser.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

struct Algebra {
    Q_DECLARE_TR_FUNCTIONS(Algebra)
};

QString shown(const std::u32string& detail) {
    if (detail.size() == 1 && !QChar::isPrint(detail.front()))
        return u"U+%1"_s.arg(uint{detail.front()}, 4, 16, QChar(u'0'));
    return QString::fromStdU32String(detail).replace(u'*', u'×').replace(u'/', u'÷');
}

} // namespace

QString moveText(const Line& line) {
    const QString by = QString::fromStdU32String(textOf(line.by));
    switch (line.move) {
    case Move::WorkOut: return Algebra::tr("Simplify each term, but do not add yet");
    case Move::Expand: return Algebra::tr("Multiply out the brackets");
    case Move::Multiply: return Algebra::tr("Multiply both sides by %1").arg(by);
    case Move::MultiplyAndExpand:
        return Algebra::tr("Multiply both sides by %1, and multiply out the brackets").arg(by);
    case Move::Collect: return Algebra::tr("Collect like terms");
    case Move::Add: return Algebra::tr("Add %1 to both sides").arg(by);
    case Move::Take: return Algebra::tr("Take %1 from both sides").arg(by);
    case Move::Divide: return Algebra::tr("Divide both sides by %1").arg(by);
    case Move::Swap: break;
    }
    return Algebra::tr("Swap the sides");
}

QString faultText(const Fault& fault) {
    using enum Fault::Cause;
    const QString detail = shown(fault.detail);
    switch (fault.cause) {
    case Empty: return Algebra::tr("Type an equation, such as 2x + 3 = 11.");
    case TooLong: return Algebra::tr("That is too long. The most is %n characters.", nullptr, mostCharacters);
    case TooDeep:
        return Algebra::tr("The brackets go too deep. The most is %1 inside one another.").arg(mostDepth);
    case StrayCharacter: return Algebra::tr("“%1” does not belong in an equation.").arg(detail);
    case BadNumber: return Algebra::tr("“%1” is not a number.").arg(detail);
    case UnclearComma:
        return Algebra::tr("“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.")
            .arg(detail, QString(detail).remove(u','), QString(detail).replace(u',', u'.'));
    case NoEquals: return Algebra::tr("An equation needs an = sign.");
    case ManyEquals: return Algebra::tr("There is more than one = sign.");
    case Inequality: return Algebra::tr("That is an inequality. Only equations, with =, can be solved here.");
    case EmptySide: return Algebra::tr("One side of the = sign is empty.");
    case MissingOperand: return Algebra::tr("A number or the unknown is missing next to “%1”.").arg(detail);
    case MissingSign: return Algebra::tr("A sign is missing before “%1”.").arg(detail);
    case UnmatchedBracket: return Algebra::tr("The bracket “%1” has no partner.").arg(detail);
    case NoUnknown: return Algebra::tr("There is no unknown to find. Use a letter, such as x.");
    case TwoUnknowns:
        return Algebra::tr("There are two unknowns, %1 and %2. Use only one, and no words.")
            .arg(shown(fault.detail.substr(0, 1)), shown(fault.detail.substr(1)));
    case NotLinear:
        return Algebra::tr("That is not linear: the unknown is multiplied by itself, divided into something, "
                           "or in a power.");
    case BadPower:
        return Algebra::tr("Roots are not allowed, and a power must be a whole number from 1 to %1.")
            .arg(mostPower);
    case DivisionByZero: return Algebra::tr("That divides by zero.");
    case TooLarge:
        return Algebra::tr(
            "The numbers are too large. None may need more than nine digits, in the working either.");
    case NoSolution: return Algebra::tr("That has no solution: no value makes the two sides equal.");
    case AlwaysTrue: break;
    }
    return Algebra::tr("That is true for every value, so there is nothing to find.");
}

} // namespace numberyard::algebra
