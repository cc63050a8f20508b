#include "app/cli/squad/commands.h"

#include "base/snapshot.h"
#include "games/squad/rules/series.h"

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace squad;

Output playSeries(const Arguments& arguments) {
    const Series series{.rules = arguments.choice<Rules>(u"rules"_s),
                        .first = arguments.choice<Level>(u"first"_s),
                        .second = arguments.choice<Level>(u"second"_s),
                        .games = static_cast<int>(arguments.whole(u"games"_s, 1, 100000)),
                        .seed = arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())};
    const Standing standing = play(series);
    const QJsonObject json{{u"games"_s, standing.games()},
                           {u"first"_s, standing.first},
                           {u"second"_s, standing.second},
                           {u"draws"_s, standing.draws}};
    QString text = u"%1 against %2, by %3 rules"_s.arg(
        snapshot::textOf(series.first), snapshot::textOf(series.second), snapshot::textOf(series.rules));
    for (const QString& name : {u"games"_s, u"first"_s, u"second"_s, u"draws"_s})
        text += u"\n%1 %2"_s.arg(name.leftJustified(6)).arg(json[name].toInt(), 6);
    text += u"\nThe first scores %1 %, with a draw as a half."_s.arg(100 * standing.score(), 0, 'f', 1);
    return {text, json};
}

} // namespace

QList<Command> squadCommands() {
    return {{u"squad match"_s,
             {},
             u"Play two computer levels against each other, swapping sides each game"_s,
             {{u"rules"_s, Arguments::choices<Rules>(), u"NAME"_s, u"memory"_s},
              {u"first"_s, Arguments::choices<Level>(), u"LEVEL"_s, u"hard"_s},
              {u"second"_s, Arguments::choices<Level>(), u"LEVEL"_s, u"random"_s},
              {u"games"_s, u"How many games"_s, u"N"_s, u"100"_s},
              {u"seed"_s, u"The same seed gives the same counts"_s, u"N"_s, u"1"_s}},
             playSeries}};
}

} // namespace numberyard::cli
