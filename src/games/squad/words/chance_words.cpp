#include "games/squad/words/chance_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::squad {
namespace {

struct Chance {
    Q_DECLARE_TR_FUNCTIONS(Chance)
};

// So that it reads from the left in any language.
QString isolated(const std::string& sum) {
    return u'\u2066' + QString::fromStdString(sum).replace(u' ', u'\u00a0') + u'\u2069';
}

QString askingOf(const Prediction& asked) {
    if (asked.depth == Depth::Trees)
        return Chance::tr(
            "After a tie you win half the time. What is your chance of winning the whole duel?");
    const std::array words{Chance::tr("How likely are you to win this throw?"),
                           Chance::tr("How likely is a tie?"),
                           Chance::tr("How likely are you to lose this throw?"),
                           Chance::tr("How likely are you to win or tie?")};
    const std::array fractions{Chance::tr("What is the chance that you win this throw?"),
                               Chance::tr("What is the chance of a tie?"),
                               Chance::tr("What is the chance that you lose this throw?"),
                               Chance::tr("What is the chance that you win or tie?")};
    return (asked.depth == Depth::Words ? words : fractions).at(static_cast<std::size_t>(asked.happening));
}

QString countOf(const Prediction& asked) {
    const int total = asked.odds.cases.total();
    if (asked.depth == Depth::Fractions)
        return Chance::tr("It happens in %1 of the %2 equally likely cases: %3")
            .arg(asked.chance.part)
            .arg(total)
            .arg(isolated(asked.chance.text()));
    const std::array reasons{Chance::tr("It happens in %1 of %2 cases. It cannot happen."),
                             Chance::tr("It happens in %1 of %2 cases. That is less than half."),
                             Chance::tr("It happens in %1 of %2 cases. That is exactly half."),
                             Chance::tr("It happens in %1 of %2 cases. That is more than half."),
                             Chance::tr("It happens in %1 of %2 cases. It is sure to happen.")};
    return reasons.at(static_cast<std::size_t>(asked.right)).arg(asked.chance.part).arg(total);
}

QString judgementOf(const Encounter& encounter, Rules rules) {
    using enum Encounter::Verdict;
    const Encounter::Verdict verdict = encounter.verdict();
    if (!encounter.attacking)
        return encounter.won ? Chance::tr("You won it.") : Chance::tr("You lost it.");
    // The count knows nothing of what the pupil remembered.
    const bool memory = rules == Rules::Memory;
    switch (verdict) {
    case Judged:
        return memory ? Chance::tr("Good odds, and it won.") : Chance::tr("Good judgement, and it won.");
    case Unlucky:
        return memory ? Chance::tr("It lost: bad luck, or forgotten?")
                      : Chance::tr("Good judgement, but bad luck.");
    case Lucky:
        return memory ? Chance::tr("It won: lucky, or well remembered?")
                      : Chance::tr("A risk, but you were lucky.");
    case Risky: return Chance::tr("A risk, and it lost.");
    case Even: break;
    }
    return encounter.won ? Chance::tr("An even chance, and it won.")
                         : Chance::tr("An even chance, and it lost.");
}

} // namespace

QString likelihoodName(Likelihood likelihood) {
    return std::array{Chance::tr("Impossible"), Chance::tr("Unlikely"), Chance::tr("Even chance"),
                      Chance::tr("Likely"), Chance::tr("Certain")}
        .at(static_cast<std::size_t>(likelihood));
}

QString questionOf(const Prediction& asked, Rules rules) {
    // The coach never does the remembering.
    return rules == Rules::Memory
               ? Chance::tr("Suppose you have forgotten what it holds. %1").arg(askingOf(asked))
               : askingOf(asked);
}

QString explanationOf(const Prediction& asked) {
    if (asked.depth != Depth::Trees)
        return askingOf(asked) + u'\n' + countOf(asked);
    const Odds& odds = asked.odds;
    const int total = odds.cases.total();
    const Share sum{(2 * odds.wins()) + odds.ties(), 2 * total};
    return Chance::tr("Multiply along each way to a win, and add: %1")
        .arg(isolated(Share{odds.wins(), total}.text() + " + " + Share{odds.ties(), total}.text() +
                      " × 1/2 = " + Share{2 * odds.wins(), 2 * total}.text() + " + " +
                      Share{odds.ties(), 2 * total}.text() + " = " + sum.text() +
                      (sum.whole == asked.chance.whole ? "" : " = " + asked.chance.text())));
}

QString headingOf(const Encounter& encounter) {
    return (encounter.attacking ? Chance::tr("Move %1: you attacked") : Chance::tr("Move %1: Blue attacked"))
        .arg(encounter.move);
}

QString verdictOf(const Encounter& encounter, Rules rules) {
    const QString ending =
        encounter.absorbed ? Chance::tr("The decoy blocked the blow.") : judgementOf(encounter, rules);
    return encounter.met.outcome == Outcome::Tie ? Chance::tr("It began as a tie.") + u' ' + ending : ending;
}

QString oddsText(const Encounter& encounter) {
    const QString own = Chance::tr("Your chance was %1.").arg(isolated(encounter.odds.chance().text()));
    return encounter.better
               ? own + u' ' + Chance::tr("Another attack had %1.").arg(isolated(encounter.better->text()))
               : own;
}

} // namespace numberyard::squad
