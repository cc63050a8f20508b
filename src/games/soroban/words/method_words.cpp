#include "games/soroban/words/method_words.h"

#include "abacus/words/place_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using namespace abacus;

class Tutor {
    Q_DECLARE_TR_FUNCTIONS(Tutor)

public:
    explicit Tutor(const Move& move)
        : m_move(move), m_wanted(grouped(move.size())),
          m_whole(worthOf(move.place) * (move.rule == Rule::Ten ? 10 : 5)) {}

    // Said at a move's first step.
    [[nodiscard]] QString plan() const {
        if (m_move.rule == Rule::Direct)
            return m_move.digit > 5
                       ? tr("%1 is %2 + %3.").arg(m_wanted, whole(), grouped(m_move.size() - m_whole))
                       : QString();
        if (m_move.rule == Rule::Five) {
            return (m_move.subtracts
                        ? tr("Too few earth beads are at the bar to take %1. So take %2, and put %3 back.")
                        : tr("Too few earth beads are free to add %1. So add %2, and take %3 back."))
                .arg(m_wanted, whole(), complement());
        }
        return (m_move.subtracts ? tr("The %4 rod has too little to take %1. So take %2, and put %3 back.")
                                 : tr("The %4 rod has no room for %1. So add %2, and take %3 back."))
            .arg(m_wanted, whole(), complement(), placeName(m_move.place));
    }

    [[nodiscard]] QString about(const Step& step, bool first) const {
        switch (step.role) {
        case Role::Plain: return first ? QString() : plan();
        case Role::Overshoot:
            if (passesOver())
                return passingOver();
            return first ? QString() : tr("Now the %1.").arg(whole());
        case Role::Ripple: return rippling();
        case Role::Complement: break;
        }
        if (first)
            return {};
        return (m_move.subtracts ? tr("%2 is %3 more than %1, so put %3 back.")
                                 : tr("%2 is %3 more than %1, so take %3 back."))
            .arg(m_wanted, whole(), complement());
    }

    // A term whose own beads go both ways, as do the −3 of 6 + 7 and the +10 of 49 + 1.
    static QString throughFive(const Step& step) {
        if (change(step, Deck::Heaven) * change(step, Deck::Earth) >= 0)
            return {};
        const Value five = 5 * worthOf(step.place);
        return tr("There are too few earth beads for that, but %1 is %2 − %3.")
            .arg(grouped(step.size()), grouped(five), grouped(five - step.size()));
    }

    static QString instruction(const Step& step) {
        const int heaven = change(step, Deck::Heaven);
        const int earth = change(step, Deck::Earth);
        const std::array up{tr("one earth bead up"), tr("two earth beads up"), tr("three earth beads up"),
                            tr("four earth beads up")};
        const std::array down{tr("one earth bead down"), tr("two earth beads down"),
                              tr("three earth beads down"), tr("four earth beads down")};
        const QString heavenBead = heaven > 0 ? tr("heaven bead down") : tr("heaven bead away");
        const QString earthBeads = earth == 0 ? QString() : (earth > 0 ? up : down).at(std::abs(earth) - 1);
        const QString either = heaven == 0 ? earthBeads : heavenBead;
        return (step.amount > 0 ? tr("Add %1 on the %2 rod: %3.") : tr("Take %1 from the %2 rod: %3."))
            .arg(grouped(step.size()), placeName(step.place),
                 heaven != 0 && earth != 0 ? tr("%1, %2").arg(heavenBead, earthBeads) : either);
    }

private:
    static int change(const Step& step, Deck deck) {
        return activeOn(step.after, step.place, deck) - activeOn(step.before, step.place, deck);
    }

    [[nodiscard]] Value carried() const {
        return std::ranges::find(m_move.steps, Role::Overshoot, &Step::role)->size();
    }
    [[nodiscard]] bool passesOver() const { return carried() != m_whole; }
    [[nodiscard]] QString whole() const { return grouped(m_whole); }
    [[nodiscard]] QString complement() const { return grouped(m_whole - m_move.size()); }

    [[nodiscard]] QString passingOver() const {
        return (m_move.subtracts ? tr("But the %1 rod is empty, so take the %2 as %3 − %4.")
                                 : tr("But the %1 rod is full, so make the %2 as %3 − %4."))
            .arg(placeName(m_move.place + 1), whole(), grouped(carried()), grouped(carried() - m_whole));
    }

    [[nodiscard]] QString rippling() const {
        return (m_move.subtracts ? tr("We took %1 but wanted only %2, so put %3 back.")
                                 : tr("We added %1 but wanted only %2, so take %3 back."))
            .arg(grouped(carried()), whole(), grouped(carried() - m_whole));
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
    const Tutor tutor(move);
    QStringList sentences{step == 0 ? tutor.plan() : QString(), tutor.about(move.steps.at(step), step == 0),
                          Tutor::throughFive(move.steps.at(step))};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString instructionFor(const Step& step) {
    return Tutor::instruction(step);
}

} // namespace numberyard::soroban
