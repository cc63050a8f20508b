#include "app/cli/soroban/commands.h"

#include "games/soroban/words/method_words.h"
#include "games/soroban/words/sum_reader.h"
#include "ui/abacus/words/place_words.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace soroban;

Output steps(const Arguments& arguments) {
    const auto rods = static_cast<int>(arguments.whole(u"rods"_s, 1, abacus::mostRods));
    const auto order = arguments.choice<Order>(u"complement"_s);
    const Reading reading = readSum(arguments.subject(), rods);
    if (!reading.refusal.isEmpty())
        throw BadInput(reading.refusal);
    const Sum& sum = reading.sum;

    QStringList lines{u"%1 = %2"_s.arg(sumText(sum), abacus::grouped(sum.result()))};
    QJsonArray steps;
    const qsizetype width = abacus::grouped(abacus::worthOf(sum.rodsNeeded() - 1)).size();
    for (const Move& move : movesOf(sum, order)) {
        for (int index = 0; const Step& step : move.steps) {
            const QString text = (reasonFor(move, index++) + u' ' + instructionFor(step)).trimmed();
            const QString rule = QString::fromStdString(std::string(nameOf(move.rule)));
            steps << QJsonObject{{u"term"_s, (step.amount < 0 ? u'-' : u'+') + QString::number(step.size())},
                                 {u"value"_s, QString::number(step.after)},
                                 {u"rule"_s, rule},
                                 {u"place"_s, step.place},
                                 {u"text"_s, text}};
            lines << u"%1  =  %2  %3  %4"_s.arg(
                termText(step.amount < 0, step.size()).rightJustified(width + 2),
                abacus::grouped(step.after).rightJustified(width), rule.leftJustified(6), text);
        }
    }
    return {lines.join(u'\n'), QJsonObject{{u"start"_s, QString::number(sum.start)},
                                           {u"result"_s, QString::number(sum.result())},
                                           {u"steps"_s, steps}}};
}

} // namespace

QList<Command> sorobanCommands() {
    return {{u"soroban steps"_s,
             u"SUM"_s,
             u"Work a sum such as \"99+8\" on the beads"_s,
             {{u"complement"_s, u"After the five or the carry, or before: "_s + Arguments::choices<Order>(),
               u"WHEN"_s, u"last"_s},
              {u"rods"_s, u"Refuse a sum that needs more rods"_s, u"N"_s, QString::number(abacus::mostRods)}},
             steps}};
}

} // namespace numberyard::cli
