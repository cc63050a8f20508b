#include "app/cli/paper_commands.h"

#include "app/cli/out_file.h"
#include "app/cli/records.h"
#include "app/worksheets.h"
#include "base/assets.h"
#include "school/print/report.h"

#include <QDir>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

ClassRecords recordsFor(const Arguments& arguments, OpenSchool& open) {
    ClassRecords records{open.classFor(arguments).name, open.pupilsFor(arguments), {}};
    if (records.pupils.isEmpty())
        throw BadInput(u"The class \"%1\" has no pupils."_s.arg(records.name));
    for (const History& history : open.historiesOf(records.pupils))
        records.learners.push_back({history.answers, history.mastery, history.ledger});
    return records;
}

// Or the pages would be printed without their pictures and fonts.
void insistOnAssets() {
    const QString complaint =
        assets::complaintAbout({u"common"_s, u"font-Andika"_s, u"font-AndikaRegular"_s});
    if (!complaint.isEmpty())
        throw BadInput(complaint);
}

paper::Size sizeFor(const Arguments& arguments) {
    return arguments.has(u"paper"_s) ? arguments.choice<paper::Size>(u"paper"_s) : paper::localSize();
}

Output report(const Arguments& arguments) {
    const QString path = outFile(arguments, {u".csv"_s, u".pdf"_s});
    const paper::Size size = sizeFor(arguments);
    const bool table = path.endsWith(u".csv"_s, Qt::CaseInsensitive);
    if (!table)
        insistOnAssets();
    return withClass(arguments, [&](OpenSchool& open) {
        const ClassRecords records = recordsFor(arguments, open);
        return written(path, table ? paper::classCsv(records) : finished(paper::parentPages(records, size)),
                       {{u"pupils"_s, records.pupils.size()}});
    });
}

Output exportAnswers(const Arguments& arguments) {
    const QString path = outFile(arguments, {u".csv"_s});
    return withClass(arguments, [&](OpenSchool& open) {
        const QList<Pupil> pupils = open.pupilsFor(arguments);
        const QList<History> histories = open.historiesOf(pupils);
        qsizetype answers = 0;
        for (const History& history : histories)
            answers += std::ssize(history.answers);
        return written(path, paper::answersCsv(open.classFor(arguments).name, pupils, histories),
                       {{u"answers"_s, answers}});
    });
}

QString kinds() {
    QStringList ids;
    for (const paper::Worksheet& each : allWorksheets())
        ids << each.id;
    return ids.join(u", "_s);
}

QString levelFor(const Arguments& arguments, const paper::Worksheet& worksheet) {
    QStringList levels;
    for (const Choice& level : worksheet.levels())
        levels << level.value;
    QString level = arguments.has(u"level"_s) ? arguments.text(u"level"_s).trimmed() : levels.first();
    if (!levels.contains(level))
        throw BadInput(u"--level must be one of %1, not \"%2\"."_s.arg(levels.join(u", "_s), level));
    return level;
}

// By its name, or by its id where two share a name.
QString madeLevelFor(const Arguments& arguments, const QList<paper::MadeLevel>& made) {
    const QString wanted = arguments.text(u"set"_s).simplified();
    QStringList names;
    QStringList found;
    for (const paper::MadeLevel& level : made) {
        names << u'"' + level.choice.name.simplified() + u'"';
        if (level.choice.value == wanted ||
            level.choice.name.simplified().compare(wanted, Qt::CaseInsensitive) == 0)
            found << level.choice.value;
    }
    if (made.isEmpty())
        throw BadInput(u"The records have no sets of your own for this worksheet."_s);
    if (found.isEmpty())
        throw BadInput(u"--set must be one of %1, not \"%2\"."_s.arg(names.join(u", "_s), wanted));
    if (found.size() > 1)
        throw BadInput(u"Several sets have that name. Give --set one of %1."_s.arg(found.join(u", "_s)));
    return found.first();
}

QStringList valuesFor(const Arguments& arguments, const paper::Option& option) {
    QStringList known;
    for (const Choice& choice : option.choices)
        known << choice.value;
    QStringList values = arguments.text(option.key).remove(u' ').split(u',');
    const auto isKnown = [&](const QString& value) { return known.contains(value); };
    if (!std::ranges::all_of(values, isKnown) || (values.size() > 1 && !option.several))
        throw BadInput(u"--%1 must be %2 of %3, not \"%4\"."_s.arg(
            option.key, option.several ? u"some"_s : u"one"_s, known.join(u", "_s),
            arguments.text(option.key).simplified()));
    return values;
}

// An option that only one level has chooses that level too.
void takeOption(const Arguments& arguments, const QString& key, const paper::Worksheet& worksheet,
                paper::Order& order) {
    for (const Choice& level : worksheet.levels()) {
        const QList<paper::Option> options = worksheet.options(level.value);
        const auto option = std::ranges::find(options, key, &paper::Option::key);
        if (option == options.end())
            continue;
        if (arguments.has(u"level"_s) && order.level != level.value)
            throw BadInput(u"--%1 goes only with --level %2."_s.arg(key, level.value));
        order.level = level.value;
        order.choices[key] = valuesFor(arguments, *option);
        return;
    }
    throw BadInput(u"The worksheet \"%1\" takes no --%2."_s.arg(worksheet.id, key));
}

paper::Order orderFor(const Arguments& arguments, const paper::Worksheet& worksheet) {
    paper::Order order{{}, sizeFor(arguments), levelFor(arguments, worksheet)};
    order.seed = arguments.has(u"seed"_s)
                     ? arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())
                     : QRandomGenerator::system()->bounded(1000, 10000);
    for (const QString& key : {u"tables"_s, u"operation"_s, u"kyu"_s}) {
        if (arguments.has(key))
            takeOption(arguments, key, worksheet, order);
    }
    if (arguments.has(u"set"_s) && arguments.has(u"level"_s))
        throw BadInput(u"Give --set or --level, but not both."_s);
    return order;
}

Output worksheet(const Arguments& arguments) {
    insistOnAssets();
    const QList<paper::Worksheet> all = allWorksheets();
    const auto kind = std::ranges::find(all, arguments.subject(), &paper::Worksheet::id);
    if (kind == all.end())
        throw BadInput(u"Name one of the worksheets: %1."_s.arg(kinds()));
    const QString path = outFile(arguments, {u".pdf"_s});
    paper::Order order = orderFor(arguments, *kind);
    const auto write = [&](const paper::Worksheet& sheet) {
        return written(path, finished(paper::pdfOf(sheet, order)),
                       {{u"pupils"_s, order.records.pupils.size()},
                        {u"level"_s, order.level},
                        {u"seed"_s, QString::number(order.seed)}});
    };
    const bool forPupils = arguments.has(u"class"_s) || arguments.has(u"pupil"_s);
    if (!forPupils && !arguments.has(u"set"_s))
        return write(*kind);
    const auto fromRecords = [&](OpenSchool& open) {
        if (forPupils)
            order.records = recordsFor(arguments, open);
        if (!arguments.has(u"set"_s))
            return write(*kind);
        const SharedRecords school = open.records.of({schoolSubject});
        open.executors.finish();
        if (!school->hasBeenRead())
            throw BadInput(u"The records cannot be read. Nothing has changed."_s);
        order.level = madeLevelFor(arguments, kind->made(*school));
        return write(paper::withMadeLevels(*kind, *school));
    };
    return forPupils ? withClass(arguments, fromRecords)
                     : withSchool(arguments, Folder::Existing, fromRecords);
}

} // namespace

QList<Command> paperCommands() {
    const QCommandLineOption out = outOption();
    const QList<QCommandLineOption> shared{
        classOption(),
        pupilOption(),
        out,
        {u"paper"_s, Arguments::choices<paper::Size>() + u"; the country's unless given"_s, u"SIZE"_s},
        dataDirOption()};
    const QList<QCommandLineOption> ofSheets{
        {u"level"_s, u"The first unless given; a wrong one lists them"_s, u"NAME"_s},
        {u"tables"_s, u"For facts: the times tables to ask, such as 6,7,8"_s, u"LIST"_s},
        {u"operation"_s, u"For those tables: multiply, divide or both"_s, u"NAME"_s},
        {u"kyu"_s, u"For abacus: a certificate for that grade, 10 to 1"_s, u"N"_s},
        {u"set"_s, u"For equations: a set of your own, in place of a level"_s, u"NAME"_s},
        {u"seed"_s, u"The number at the foot of a sheet, to make it again"_s, u"N"_s}};
    return {{u"report"_s,
             {},
             u"Write a class's table (.csv), or a page for each parent (.pdf)"_s,
             shared,
             report},
            {u"export"_s,
             {},
             u"Write every answer of a class's, or of one pupil's (.csv)"_s,
             {classOption(), pupilOption(), out, dataDirOption()},
             exportAnswers},
            {u"worksheet"_s, u"KIND"_s, u"Write a PDF of sheets with their answer key: "_s + kinds(),
             shared + ofSheets, worksheet}};
}

} // namespace numberyard::cli
