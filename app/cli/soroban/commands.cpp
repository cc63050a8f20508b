#include "app/cli/soroban/commands.h"

#include "games/soroban/words/method_words.h"
#include "games/soroban/words/sum_reader.h"
#include "games/soroban/words/written_words.h"
#include "ui/abacus/words/place_words.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace soroban;

QJsonObject answerTo(const Task& task) {
    if (!task.isWritten())
        return {{u"result"_s, QString::number(task.sum.result())}};
    const auto plain = [](Decimal number) { return QString::fromStdString(number.trimmed().text()); };
    const Product& product = task.product;
    QJsonObject answer{{u"result"_s, plain(product.found())}};
    if (product.divides)
        answer[u"remainder"_s] = plain(product.remainder());
    if (product.isRounded())
        answer[u"rounded"_s] = plain(product.rounded());
    return answer;
}

Output steps(const Arguments& arguments) {
    const auto rods = static_cast<int>(arguments.whole(u"rods"_s, 1, abacus::mostRods));
    const auto order = arguments.choice<Order>(u"complement"_s);
    const Reading reading = readSum(arguments.subject(), rods);
    if (!reading.refusal.isEmpty())
        throw BadInput(reading.refusal);
    const Task task = reading.product ? Task::of(*reading.product) : Task{TaskKind::Sum, reading.sum};
    const Sum& sum = task.sum;

    QStringList lines{solvedText(task)};
    QJsonArray steps;
    const qsizetype width = abacus::grouped(abacus::worthOf(sum.rodsNeeded() - 1)).size();
    for (const Move& move : movesOf(sum, order)) {
        for (int index = 0; const Step& step : move.steps) {
            const QString text = (reasonFor(task, move, index) + u' ' +
                                  instructionFor(task, move, index, step.before, step.after))
                                     .trimmed();
            ++index;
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
    if (task.isWritten())
        lines << readingOf(task);
    QJsonObject worked = answerTo(task);
    worked[u"start"_s] = QString::number(sum.start);
    worked[u"steps"_s] = steps;
    return {lines.join(u'\n'), worked};
}

} // namespace

QList<Command> sorobanCommands() {
    return {{u"soroban steps"_s,
             u"SUM"_s,
             u"Work a sum such as \"99+8\", \"37*432\" or \"85/28\" on the beads"_s,
             {{u"complement"_s, u"After the five or the carry, or before: "_s + Arguments::choices<Order>(),
               u"WHEN"_s, u"last"_s},
              {u"rods"_s, u"Refuse a sum that needs more rods"_s, u"N"_s, QString::number(abacus::mostRods)}},
             steps}};
}

} // namespace numberyard::cli
