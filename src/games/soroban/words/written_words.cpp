#include "games/soroban/words/written_words.h"

#include "games/soroban/words/method_words.h"
#include "school/words/figure_words.h"
#include "school/words/question_words.h"
#include "ui/abacus/words/place_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using abacus::grouped;

// A phrase that is read from the right is isolated, or it would turn the whole sum round.
QString withRemainder(const QString& quotient, const QString& remainder) {
    const QString phrase = u"%1 %2 %3"_s.arg(quotient, notationText("r"), remainder).trimmed();
    return phrase.isRightToLeft() ? QChar(0x2067) + phrase + QChar(0x2069) : phrase;
}

class Written {
    Q_DECLARE_TR_FUNCTIONS(Written)

public:
    Written(const Task& task, const Move& move, int step)
        : m_task(task), m_move(move), m_stage(task.stages.at(move.operand)), m_step(step),
          m_opens(step == 0 && move.place == abacus::rodsFor(move.number) - 1) {}

    // Those rods hold a number of their own, so the names of their places would mislead.
    [[nodiscard]] bool isAside() const {
        using enum Stage::Kind;
        return m_stage.kind == Clear || m_stage.kind == Try || m_stage.kind == Lower ||
               (m_stage.kind == Set && !m_task.product.divides);
    }

    [[nodiscard]] QString reason() const {
        const bool explains = m_stage.kind == Stage::Kind::Row || (m_move.rule != Rule::Direct && !isAside());
        return (purpose() + u' ' + (explains ? reasonFor(m_move, m_step) : QString())).trimmed();
    }

    static QString here(int amount, const QString& beads) {
        return (amount > 0 ? tr("Add %1 here: %2.") : tr("Take %1 here: %2."))
            .arg(std::abs(amount))
            .arg(beads);
    }

    static QString reading(const Task& task) {
        if (task.kind == TaskKind::Column)
            return columnReading(task);
        const Product& product = task.product;
        const QString found = decimalText(product.found());
        if (product.found().places > 0) {
            const int places = product.found().places;
            const QString pointed =
                (product.divides
                     ? tr("The answer's rods show %1.").arg(grouped(product.found().digits)) + u' '
                     : QString()) +
                tr("Count %n place(s) from the right for the point: %1.", nullptr, places).arg(found);
            return product.isRounded()
                       ? pointed + u' ' +
                             tr("To three places, that is %1.").arg(decimalText(product.rounded()))
                       : pointed;
        }
        if (!product.divides)
            return tr("Every digit has been multiplied, and the beads show %1.").arg(found);
        return product.remainder().digits == 0
                   ? tr("Nothing is left to divide, so the answer is %1.").arg(found)
                   : tr("The answer is %1, and %2 is left over.")
                         .arg(found, decimalText(product.remainder()));
    }

private:
    static QString columnReading(const Task& task) {
        const std::int64_t total = totalOf(task.column);
        if (total >= 0)
            return tr("The beads show the total, %1.").arg(answerText(task.answer()));
        const auto missing = static_cast<Value>(-total);
        return tr("The beads are %1 short of the %2 that we borrowed, so the total is %3.")
            .arg(grouped(missing), grouped(task.sum.result() + missing), answerText(task.answer()));
    }

    [[nodiscard]] QString purpose() const {
        const QString number = grouped(m_move.number);
        switch (m_stage.kind) {
        case Stage::Kind::Row:
            if (m_move.operand == 0)
                return tr("Set the first number, %1.").arg(number);
            return (m_move.subtracts ? tr("Take %1.") : tr("Add %1.")).arg(number);
        case Stage::Kind::Borrow: return tr("The next number is too big to take, so borrow %1.").arg(number);
        case Stage::Kind::Repay: return tr("Give back the %1 that we borrowed.").arg(number);
        case Stage::Kind::Set: return setting();
        case Stage::Kind::Multiply: return turning() + fact() + u' ' + tr("Add %1.").arg(number);
        case Stage::Kind::Clear: return tr("The %1 has been multiplied, so clear it.").arg(m_stage.digit);
        case Stage::Kind::Try: return guess();
        case Stage::Kind::Take: return fact() + u' ' + tr("Take %1.").arg(number);
        case Stage::Kind::Lower:
            return tr("%1 is more than the %2 that is left, so lower the %3 to %4.")
                .arg(factText(m_stage) + u" = "_s + grouped(m_stage.size() * m_stage.bySize()),
                     grouped(m_stage.left))
                .arg(m_stage.digit)
                .arg(m_stage.digit - 1);
        case Stage::Kind::PutBack: break;
        }
        return tr("We took %1 once too often, so put it back.").arg(number);
    }

    [[nodiscard]] QString setting() const {
        const Product& product = m_task.product;
        const QString number = grouped(product.worked());
        const int rods = product.shift();
        QString set = product.divides
                          ? tr("Set %1. The answer will grow on its left.").arg(number)
                          : tr("Set %1 on the left, and keep %n rod(s) free for the answer.", nullptr, rods)
                                .arg(number);
        if (!product.hasDecimals())
            return set;
        const Product whole{{product.worked()}, {product.second.digits}, product.divides};
        return tr("Work it as %1, with no points.")
                   .arg(questionText({.kind = TaskKind::Product, .sum = {}, .product = whole})) +
               u' ' +
               (product.worked() == product.first.digits
                    ? set
                    : tr("Each added zero gives one more decimal place.") + u' ' + set);
    }

    // When a digit of the multiplicand is first taken up.
    [[nodiscard]] QString turning() const {
        const Stage::Kind before = m_task.stages.at(m_move.operand - 1).kind;
        if (!m_opens || before == Stage::Kind::Multiply)
            return {};
        return (before == Stage::Kind::Set ? tr("Work from the right: first the %1.")
                                           : tr("Next comes the %1."))
                   .arg(m_stage.digit) +
               u' ';
    }

    [[nodiscard]] QString fact() const {
        const QString table =
            u"%1 × %2 = %3"_s.arg(m_stage.digit).arg(m_stage.by).arg(m_stage.digit * m_stage.by);
        const QString scaled = factText(m_stage) + u" = "_s + grouped(m_move.number);
        // Once it has been said, the beads' own reason needs the room.
        if (m_stage.place + m_stage.byPlace == 0 || (!m_opens && m_move.rule != Rule::Direct))
            return tr("%1.", "a sum as a sentence").arg(scaled);
        return tr("%1, so %2.").arg(table, scaled);
    }

    [[nodiscard]] QString guess() const {
        const Value leading = m_stage.left / abacus::worthOf(m_stage.place + m_stage.byPlace);
        const QString how = m_stage.byPlace == 0 ? tr("How many times does %2 fit into %1? %3.")
                                                 : tr("Guess from the first digits, %1 ÷ %2, and try %3.");
        return how.arg(leading).arg(m_stage.by).arg(m_stage.digit) + u' ' +
               (leading < 10 ? tr("Set it two rods left of the %1.") : tr("Set it just left of the %1."))
                   .arg(leading);
    }

    const Task& m_task;
    const Move& m_move;
    const Stage& m_stage;
    int m_step;
    // It is the stage's first step.
    bool m_opens;
};

} // namespace

QString decimalMark() {
    return numberText(0, 1).mid(1, 1);
}

QString decimalText(Decimal number) {
    return answerText(number.text());
}

QString answerText(std::string_view typed) {
    if (typed.starts_with('-'))
        return u'−' + answerText(typed.substr(1));
    if (const std::size_t mark = typed.find('r'); mark != std::string_view::npos)
        return withRemainder(answerText(typed.substr(0, mark)), answerText(typed.substr(mark + 1)));
    const QString text = QString::fromLatin1(QByteArrayView(typed));
    const QString whole = text.section(u'.', 0, 0);
    return (whole.isEmpty() ? whole : grouped(whole.toULongLong())) +
           text.mid(whole.size()).replace(u'.', decimalMark());
}

QString questionText(const Task& task) {
    if (task.kind == TaskKind::Product)
        return decimalText(task.product.first) + (task.product.divides ? u" ÷ "_s : u" × "_s) +
               decimalText(task.product.second);
    if (task.kind == TaskKind::Column)
        return sumText({task.column.front().size, {task.column.begin() + 1, task.column.end()}});
    return sumText(task.sum);
}

QString solvedText(const Task& task) {
    const bool rounded = task.kind == TaskKind::Product && task.product.isRounded();
    const QString exact = rounded && task.product.remainder().digits == 0
                              ? u" = "_s + decimalText(task.product.found())
                              : QString();
    return questionText(task) + exact + (rounded ? u" ≈ "_s : u" = "_s) + answerText(task.answer());
}

QString factText(const Stage& stage) {
    return grouped(stage.size()) + u" × "_s + grouped(stage.bySize());
}

QString reasonFor(const Task& task, const Move& move, int step) {
    return task.isWritten() ? Written(task, move, step).reason() : reasonFor(move, step);
}

QString instructionFor(const Task& task, const Move& move, int step, Value from, Value to) {
    const Step& due = move.steps.at(step);
    if (!task.isWritten() || !Written(task, move, step).isAside() || from != due.before)
        return instructionFor(due, from, to);
    return Written::here(due.amount, beadsText(due.place, from, to));
}

QString readingOf(const Task& task) {
    return Written::reading(task);
}

QString kyuName(int kyu) {
    //: A soroban grade. Kyu 10 is the easiest.
    return Kyu::tr("Kyu %1").arg(kyu);
}

QString beltName(int kyu) {
    static constexpr std::array belts{
        QT_TRANSLATE_NOOP("Kyu", "Black belt"),  QT_TRANSLATE_NOOP("Kyu", "Brown belt"),
        QT_TRANSLATE_NOOP("Kyu", "Red belt"),    QT_TRANSLATE_NOOP("Kyu", "Purple belt"),
        QT_TRANSLATE_NOOP("Kyu", "Blue belt"),   QT_TRANSLATE_NOOP("Kyu", "Green belt"),
        QT_TRANSLATE_NOOP("Kyu", "Pink belt"),   QT_TRANSLATE_NOOP("Kyu", "Orange belt"),
        QT_TRANSLATE_NOOP("Kyu", "Yellow belt"), QT_TRANSLATE_NOOP("Kyu", "White belt")};
    return Kyu::tr(belts.at(static_cast<std::size_t>(kyu - 1)));
}

QString certificateCaveat() {
    return Kyu::tr("This is Numberyard's own certificate, and not an official one.");
}

} // namespace numberyard::soroban
