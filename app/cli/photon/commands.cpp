#include "app/cli/photon/commands.h"

#include "games/photon/rules/forge/maker.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/level_reader.h"
#include "games/photon/words/photon_words.h"
#include "games/photon/words/world_levels.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

using namespace photon;

QString textOf(Tilt tilt) {
    return QString::fromStdString(std::string(nameOf(tilt)));
}

QJsonArray jsonOf(const Mirrors& solution, int size) {
    QJsonArray mirrors;
    for (const Mirror& mirror : solution)
        mirrors << QJsonObject{{u"row"_s, mirror.cell / size},
                               {u"col"_s, mirror.cell % size},
                               {u"mirror"_s, textOf(mirror.tilt)}};
    return mirrors;
}

// The level, and beside it the answer.
QString pictureOf(const Rows& rows, const Mirrors& solution) {
    Rows solved = rows;
    for (const Mirror& mirror : solution)
        solved[mirror.cell / rows.size()][mirror.cell % rows.size()] = nameOf(mirror.tilt).front();
    QStringList lines;
    for (std::size_t row = 0; row < rows.size(); ++row)
        lines << QString::fromStdString(rows[row]) + u"    "_s + QString::fromStdString(solved[row]);
    return lines.join(u'\n');
}

class Listing {
public:
    void add(const Puzzle& puzzle, const QString& title) {
        QJsonArray rows;
        for (const std::string& row : puzzle.rows)
            rows << QString::fromStdString(row);
        const QString code = QString::fromStdString(puzzle.code);
        m_json << QJsonObject{{u"id"_s, puzzle.id},
                              {u"rows"_s, rows},
                              {u"par"_s, puzzle.par()},
                              {u"code"_s, code},
                              {u"solution"_s, jsonOf(puzzle.solution, static_cast<int>(rows.size()))}};
        m_texts << u"%1, par %2, code %3\n%4"_s.arg(title, QString::number(puzzle.par()), code,
                                                    pictureOf(puzzle.rows, puzzle.solution));
    }

    void add(const forge::Puzzle& puzzle, const QString& name) {
        const QString layout = QString::fromStdString(puzzle.text);
        const QString code = QString::fromStdString(puzzle.code);
        const QString answer = QString::fromStdString(
            forge::Layout::fromText(puzzle.text).value_or(forge::Layout{}).textOf(puzzle.answer));
        m_json << QJsonObject{{u"name"_s, name},
                              {u"layout"_s, layout},
                              {u"par"_s, puzzle.par()},
                              {u"code"_s, code},
                              {u"answer"_s, answer}};
        m_texts << u"%1, par %2, code %3\n%4\nanswer %5"_s.arg(name, QString::number(puzzle.par()), code,
                                                               layout, answer);
    }

    [[nodiscard]] Output output() const { return {m_texts.join(u"\n\n"_s), m_json}; }

private:
    QStringList m_texts;
    QJsonArray m_json;
};

Output generateLevels(const Arguments& arguments) {
    const auto difficulty = static_cast<int>(arguments.whole(u"difficulty"_s, 1, 1000000));
    const std::uint64_t seed = arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max());
    const std::uint64_t count = arguments.whole(u"count"_s, 1, 10000);
    Listing listing;
    for (std::uint64_t index = 0; index < count; ++index) {
        const Recipe recipe = Recipe::of(seed + index, difficulty);
        const QString name = u"Seed %1"_s.arg(seed + index);
        arguments.has(u"numbers"_s) ? listing.add(forge::make(recipe), name)
                                    : listing.add(generate(recipe), name);
    }
    return listing.output();
}

Output listCampaign(const Arguments& /*unused*/) {
    Listing listing;
    for (const CampaignLevel& level : campaign())
        listing.add(level.puzzle, u"%1. %2"_s.arg(level.puzzle.id).arg(level.title()));
    return listing.output();
}

Output listWorlds(const Arguments& /*unused*/) {
    Listing listing;
    for (const forge::World world : forge::allWorlds()) {
        for (const forge::WorldLevel& level : levelsOf(world))
            listing.add(level.puzzle, QString::fromStdString(level.place.name()));
    }
    return listing.output();
}

Output solveFile(const Arguments& arguments) {
    QFile file(arguments.subject());
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name a file with the level's rows, one a line."_s);
    if (QFileInfo(file).isDir() || !file.open(QIODevice::ReadOnly))
        throw BadInput(u"Cannot read \"%1\": %2."_s.arg(
            file.fileName(), QFileInfo(file).isDir() ? u"it is a folder"_s : file.errorString()));
    const LevelFile read = readLevel(file.read(mostLevelBytes + 1));
    if (!read.refusal.isEmpty())
        throw BadInput(read.refusal);
    const Solution solution = solve(read.level);
    if (solution.verdict == Verdict::OverBudget)
        throw BadInput(verdictText(solution));
    const bool solvable = solution.verdict == Verdict::Solved;
    const int par = static_cast<int>(solution.mirrors.size());
    const QString code = QString::fromStdString(codeOf(read.level));
    return {solvable ? u"Par %1, code %2\n%3"_s.arg(QString::number(par), code,
                                                    pictureOf(read.level.rows(), solution.mirrors))
                     : verdictText(solution),
            QJsonObject{{u"solvable"_s, solvable},
                        {u"par"_s, solvable ? QJsonValue(par) : QJsonValue()},
                        {u"code"_s, code},
                        {u"solution"_s, jsonOf(solution.mirrors, read.level.size())}}};
}

} // namespace

QList<Command> photonCommands() {
    return {
        {u"photon generate"_s,
         {},
         u"Make levels as Endless does, each with its answer"_s,
         {{u"difficulty"_s, u"The wave; 16 and up are the hardest"_s, u"D"_s, u"1"_s},
          {u"seed"_s, u"The first level's; each further level takes the next"_s, u"S"_s, u"1"_s},
          {u"count"_s, u"How many levels"_s, u"N"_s, u"1"_s},
          {u"numbers"_s, u"Make them as the second Endless does, with a tray"_s}},
         generateLevels},
        {u"photon campaign"_s, {}, u"List the campaign's levels, each with its answer"_s, {}, listCampaign},
        {u"photon worlds"_s, {}, u"List the worlds' levels, each with its answer"_s, {}, listWorlds},
        {u"photon solve"_s, u"FILE"_s, u"Find the fewest mirrors that win a level"_s, {}, solveFile}};
}

} // namespace numberyard::cli
