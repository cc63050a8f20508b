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

// 1.250 as a decimal that nobody could take for a thousand.
QString asDecimal(QString number) {
    if (!number.endsWith(u'0'))
        return number + u'0';
    while (number.endsWith(u'0'))
        number.chop(1);
    return number.back().isDigit() ? number : number.chopped(1);
}

QString slipText(SlipKind slip) {
    switch (slip) {
    case SlipKind::OneSide: return Algebra::tr("Only one side has changed. Do the same to both.");
    case SlipKind::PartOfSide: return Algebra::tr("One term was missed. Multiply or divide every term.");
    case SlipKind::WrongInverse:
        return Algebra::tr("That does not undo it. Use the opposite: − undoes +, and ÷ undoes ×.");
    case SlipKind::PartOfBracket:
        return Algebra::tr("Part of the bracket was missed. What is outside works on every term in it.");
    case SlipKind::UnlikeTerms:
        return Algebra::tr("A term with X and a plain number cannot be joined. Keep them apart.");
    case SlipKind::Sign: return Algebra::tr("Look at the signs. Each belongs to the term after it.");
    default: break;
    }
    return Algebra::tr("The move is right, but one number is not. Work it out again.");
}

QString stepText(const Step& step) {
    if (!step.move)
        return Algebra::tr("Good step! That was more than one move at once.");
    const QString move =
        step.move == Move::WorkOut ? Algebra::tr("Simplify") : moveText({*step.move, step.by, {}});
    return Algebra::tr("Good step: %1.").arg(move);
}

} // namespace

QString verdictText(const Verdict& verdict) {
    using enum Verdict::Kind;
    switch (verdict.kind) {
    case Solved: return Algebra::tr("Solved!");
    case Nearer:
        return stepText(verdict.step) +
               (verdict.xIsAlone ? u' ' + Algebra::tr("Now write that number as simply as it goes.")
                                 : QString());
    case Sound: return Algebra::tr("That is true, but no nearer. Try to get X on its own.");
    case LostX: return Algebra::tr("That line no longer says what X is. Keep an X in it.");
    case Unreadable: return faultText(verdict.fault);
    case LeftHeavy:
    case RightHeavy: break;
    }
    return verdict.slip ? slipText(*verdict.slip)
                        : Algebra::tr("The sides no longer balance. Did you do the same to both?");
}

QString moveText(const Line& line) {
    const QString by = QString::fromStdU32String(textOf(line.by)).replace(u'-', u'−');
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
    case TwoReadings:
        if (fault.detail.find(U'·') != std::u32string::npos)
            return Algebra::tr(
                "A raised dot can be read two ways. Write 3.5 for a decimal, or 3 × 5 for a product.");
        if (fault.detail == U"÷")
            return Algebra::tr("Put brackets round what comes after ÷, or round the division.");
        return Algebra::tr("“%1” can be read two ways. Leave it out if it is a label, or else write the "
                           "signs and brackets that you mean.")
            .arg(QString::fromStdU32String(fault.detail));
    case Recurring: return Algebra::tr("Write a recurring decimal as a fraction, such as 2/3.");
    case UnclearGrouping:
        return Algebra::tr("“%1” can be read two ways. Write %2 for the whole number, or %3 for the decimal.")
            .arg(detail, QString(detail).remove(u',').remove(u'.'), asDecimal(detail));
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
