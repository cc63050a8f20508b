#include "games/soroban/words/method_words.h"

#include "ui/abacus/words/place_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using namespace abacus;

// Longer sums than this are not spelt out in the middle of a sentence.
constexpr qsizetype longestAside = 30;

int changeOn(Value from, Value to, int place, Deck deck) {
    return activeOn(to, place, deck) - activeOn(from, place, deck);
}

class Tutor {
    Q_DECLARE_TR_FUNCTIONS(Tutor)

public:
    explicit Tutor(const Move& move)
        : m_move(move), m_wanted(grouped(move.size())),
          m_whole(worthOf(move.place) * (move.rule == Rule::Ten ? 10 : 5)) {}

    // A step may have several. This is the one that explains the beads about to move.
    [[nodiscard]] QString reason(int index) const {
        const Step& step = m_move.steps.at(index);
        if (goesBothWays(step))
            return throughFive(step);
        switch (step.role) {
        case Role::Plain:
            return m_move.digit > 5 ? tr("%1 is %2.").arg(m_wanted, beadWorthText(m_move.size()))
                                    : digitInHand();
        case Role::Overshoot:
            if (carried() != m_whole)
                return passingOver(step);
            return index == 0 ? obstacle() : tr("Now the %1.").arg(whole());
        case Role::Ripple: return ripple(index);
        case Role::Complement: break;
        }
        return friendship(index == 0);
    }

    static QString moved(int place, Value from, Value to) {
        const int heaven = changeOn(from, to, place, Deck::Heaven);
        const int earth = changeOn(from, to, place, Deck::Earth);
        const std::array up{tr("one earth bead up"), tr("two earth beads up"), tr("three earth beads up"),
                            tr("four earth beads up")};
        const std::array down{tr("one earth bead down"), tr("two earth beads down"),
                              tr("three earth beads down"), tr("four earth beads down")};
        QString beads = heaven > 0 ? tr("heaven bead to the bar") : tr("heaven bead away");
        if (earth != 0) {
            const QString& earthBeads = (earth > 0 ? up : down).at(std::abs(earth) - 1);
            beads = heaven == 0 ? earthBeads : tr("%1, %2").arg(beads, earthBeads);
        }
        return beads;
    }

    static QString instruction(const Step& step, Value from, Value to) {
        const QString beads = moved(step.place, from, to);
        if (movedBetween(from, to) != movedBetween(step.before, step.after))
            return tr("Keep going: %1.").arg(beads);
        return (step.amount > 0 ? tr("Add %1 on the %2 rod: %3.") : tr("Take %1 from the %2 rod: %3."))
            .arg(grouped(step.size()), placeName(step.place), beads);
    }

private:
    [[nodiscard]] Value carried() const {
        return std::ranges::find(m_move.steps, Role::Overshoot, &Step::role)->size();
    }
    [[nodiscard]] QString whole() const { return grouped(m_whole); }
    [[nodiscard]] QString complement() const { return grouped(m_whole - m_move.size()); }

    [[nodiscard]] QString digitInHand() const {
        const QString parts = expandedText(m_move.number);
        if (m_move.number == m_move.size())
            return {};
        if (m_move.place < rodsFor(m_move.number) - 1)
            return tr("Now the %1.").arg(m_wanted);
        return parts.size() > longestAside
                   ? tr("First the %1.").arg(m_wanted)
                   : tr("%1 is %2, so first the %3.").arg(grouped(m_move.number), parts, m_wanted);
    }

    [[nodiscard]] QString obstacle() const {
        if (m_move.rule == Rule::Five)
            return (m_move.subtracts ? tr("Too few earth beads are at the bar for %1, so use %2.")
                                     : tr("Too few earth beads are free for %1, so use %2."))
                .arg(m_wanted, whole());
        // The friend is named here, since the next step may have a little friend to explain.
        return (m_move.subtracts ? tr("Too little for %1, so take %2 and add the big friend, %3.")
                                 : tr("No room for %1, so add %2 and take the big friend, %3."))
            .arg(m_wanted, whole(), complement());
    }

    // Little friends make 5, and big friends 10.
    [[nodiscard]] QString friendship(bool first) const {
        const std::array ways{tr("The little friend of %1 is %2, so take %2 back."),
                              tr("The little friend of %1 is %2, so put %2 back."),
                              tr("The big friend of %1 is %2, so take %2 back."),
                              tr("The big friend of %1 is %2, so put %2 back.")};
        const std::array openings{tr("The little friend of %1 is %2, so first take %2."),
                                  tr("The little friend of %1 is %2, so first add %2."),
                                  tr("The big friend of %1 is %2, so first take %2."),
                                  tr("The big friend of %1 is %2, so first add %2.")};
        const std::size_t way = (m_move.rule == Rule::Ten ? 2 : 0) + (m_move.subtracts ? 1 : 0);
        return (first ? openings : ways).at(way).arg(m_wanted, complement());
    }

    [[nodiscard]] QString ripple(int index) const {
        if (m_move.steps.at(index - 1).role == Role::Ripple)
            return tr("Now the %1.").arg(grouped(m_move.steps.at(index).size()));
        return (m_move.subtracts ? tr("We took %1 but wanted only %2, so put %3 back.")
                                 : tr("We added %1 but wanted only %2, so take %3 back."))
            .arg(grouped(carried()), whole(), grouped(carried() - m_whole));
    }

    [[nodiscard]] QString passingOver(const Step& step) const {
        return (m_move.subtracts ? tr("The %1 rod is empty, so borrow from the %2 rod.")
                                 : tr("The %1 rod is full, so carry to the %2 rod."))
            .arg(placeName(m_move.place + 1), placeName(step.place));
    }

    // As do the −3 of 6 + 7 and the +10 of 49 + 1.
    static bool goesBothWays(const Step& step) {
        return changeOn(step.before, step.after, step.place, Deck::Heaven) *
                   changeOn(step.before, step.after, step.place, Deck::Earth) <
               0;
    }

    static QString throughFive(const Step& step) {
        const Value five = 5 * worthOf(step.place);
        return (step.amount > 0 ? tr("To add %1, add %2 and take %3, the little friend of %1.")
                                : tr("To take %1, take %2 and add %3, the little friend of %1."))
            .arg(grouped(step.size()), grouped(five), grouped(five - step.size()));
    }

    const Move& m_move;
    QString m_wanted;
    // The five or the ten that the move goes through, at its place.
    Value m_whole;
};

QString partsOf(Value value, bool fivesApart) {
    QStringList parts;
    for (int place = rodsFor(value) - 1; place >= 0; --place) {
        const int digit = digitOf(value, place);
        const int five = fivesApart && digit > 5 ? 5 : 0;
        for (const int part : {five, digit - five}) {
            if (part > 0)
                parts << grouped(worthOf(place) * static_cast<Value>(part));
        }
    }
    return parts.isEmpty() ? u"0"_s : parts.join(u" + "_s);
}

} // namespace

QString sumText(const Sum& sum) {
    QString text = grouped(sum.start);
    for (const Operand& operand : sum.operands)
        text += u' ' + termText(operand.subtracts, operand.size);
    return text;
}

QString termText(bool subtracts, Value size) {
    return (subtracts ? u"− "_s : u"+ "_s) + grouped(size);
}

QString expandedText(Value value) {
    return partsOf(value, false);
}

QString beadWorthText(Value value) {
    return partsOf(value, true);
}

QString reasonFor(const Move& move, int step) {
    return Tutor(move).reason(step);
}

QString beadsText(int place, Value from, Value to) {
    return Tutor::moved(place, from, to);
}

QString instructionFor(const Step& step) {
    return Tutor::instruction(step, step.before, step.after);
}

QString instructionFor(const Step& step, Value from, Value to) {
    return Tutor::instruction(step, from, to);
}

} // namespace numberyard::soroban
