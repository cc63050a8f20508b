#include "app/cli/race/commands.h"

#include "base/snapshot.h"
#include "games/race/rules/fairness.h"
#include "games/race/rules/tables_check.h"

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace race;

Trial trialFrom(const Arguments& arguments) {
    Trial trial;
    trial.settings.style = arguments.choice<Style>(u"style"_s);
    trial.settings.pace = arguments.choice<PaceName>(u"pace"_s);
    trial.settings.set = arguments.choice<FactSet>(u"set"_s);
    trial.pupil.accuracy = arguments.number(u"accuracy"_s, 0, 1);
    trial.pupil.answerSeconds = arguments.has(u"answer-seconds"_s)
                                    ? arguments.number(u"answer-seconds"_s, 0.05, 120)
                                    : Pace::named(trial.settings.pace).typicalAnswer;
    trial.pupil.tapsAtRandom = arguments.has(u"random-taps"_s);
    trial.runs = static_cast<int>(arguments.whole(u"runs"_s, 1, 100000));
    trial.seed = arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max());
    return trial;
}

QString describe(const SimulatedPupil& pupil) {
    const QString how = pupil.tapsAtRandom ? u"random taps"_s : u"%1 % right"_s.arg(100 * pupil.accuracy);
    return u"%1 at %2 s"_s.arg(how).arg(pupil.answerSeconds, 0, 'g', 3);
}

QJsonObject toJson(const MedalCount& count) {
    return {{u"runs"_s, count.runs},
            {u"gold"_s, count.gold},
            {u"silver"_s, count.silver},
            {u"bronze"_s, count.bronze}};
}

Output countMedals(const Trial& trial) {
    const MedalCount count = simulate(trial);
    QString text = u"%1 at pace %2; %3\nraces  %4"_s
                       .arg(snapshot::textOf(trial.settings.style), snapshot::textOf(trial.settings.pace),
                            describe(trial.pupil))
                       .arg(count.runs, 6);
    for (const auto& [medal, won] :
         {std::pair{"gold  "_L1, count.gold}, {"silver"_L1, count.silver}, {"bronze"_L1, count.bronze}})
        text += u"\n%1 %2 %3 %"_s.arg(medal).arg(won, 6).arg(100.0 * won / count.runs, 6, 'f', 1);
    return {text, toJson(count)};
}

Output showBands(const Trial& base) {
    QString text = u"pace          pupil                      wins   should be"_s;
    QJsonArray rows;
    for (const Band& band : fairnessBands(base)) {
        const MedalCount count = simulate(band.trial);
        const SimulatedPupil& pupil = band.trial.pupil;
        const QString pace = snapshot::textOf(band.trial.settings.pace);
        const bool fair = count.winRate() >= band.leastWins && count.winRate() <= band.mostWins;
        text += u"\n%1%2%3 %   %4-%5 %%6"_s.arg(pace.leftJustified(14), describe(pupil).leftJustified(24))
                    .arg(100 * count.winRate(), 5, 'f', 1)
                    .arg(100 * band.leastWins)
                    .arg(100 * band.mostWins)
                    .arg(fair ? ""_L1 : "  OUTSIDE"_L1);
        QJsonObject row = toJson(count);
        row["pace"_L1] = pace;
        row["accuracy"_L1] = pupil.tapsAtRandom ? QJsonValue() : pupil.accuracy;
        row["answerSeconds"_L1] = pupil.answerSeconds;
        row["leastWins"_L1] = band.leastWins;
        row["mostWins"_L1] = band.mostWins;
        row["fair"_L1] = fair;
        rows << row;
    }
    return {text, rows};
}

Output showPaper(const Arguments& arguments) {
    Random random(arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max()));
    QStringList lines;
    QJsonArray json;
    for (const Product& product : checkPaper(random)) {
        lines << u"%1 × %2"_s.arg(product.first).arg(product.second);
        json << snapshot::save(product);
    }
    return {lines.join(u'\n'), json};
}

Output simulateRaces(const Arguments& arguments) {
    const Trial trial = trialFrom(arguments);
    if (!arguments.has(u"bands"_s))
        return countMedals(trial);
    for (const QString& name :
         {u"style"_s, u"pace"_s, u"accuracy"_s, u"answer-seconds"_s, u"random-taps"_s}) {
        if (arguments.has(name))
            throw BadInput(u"--bands chooses its own races and pupils, so it cannot take --%1."_s.arg(name));
    }
    return showBands(trial);
}

} // namespace

QList<Command> raceCommands() {
    return {{u"race simulate"_s,
             {},
             u"Count the medals that a made-up pupil wins"_s,
             {{u"style"_s, Arguments::choices<Style>(), u"NAME"_s, u"endurance"_s},
              {u"pace"_s, Arguments::choices<PaceName>(), u"NAME"_s, u"normal"_s},
              {u"set"_s, u"mixed, five, ten, twenty, hundred, or the id of any other of the race's topics"_s,
               u"NAME"_s, u"ten"_s},
              {u"accuracy"_s, u"The share of right answers, 0 to 1"_s, u"SHARE"_s, u"0.9"_s},
              {u"answer-seconds"_s, u"The median answer time; the pace's typical one unless given"_s, u"S"_s},
              {u"random-taps"_s, u"Tap tiles at random instead"_s},
              {u"runs"_s, u"How many races"_s, u"N"_s, u"500"_s},
              {u"seed"_s, u"The same seed gives the same counts"_s, u"N"_s, u"1"_s},
              {u"bands"_s, u"Show the fairness bands at every pace and on Auto"_s}},
             simulateRaces},
            {u"tables-check paper"_s,
             {},
             u"Make the 25 questions of a Multiplication Tables Check"_s,
             {{u"seed"_s, u"The same seed gives the same paper"_s, u"N"_s, u"1"_s}},
             showPaper}};
}

} // namespace numberyard::cli
