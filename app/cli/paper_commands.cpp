#include "app/cli/paper_commands.h"

#include "app/cli/records.h"
#include "app/worksheets.h"
#include "base/assets.h"
#include "base/safe_file.h"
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
        records.learners.push_back({history.answers, history.mastery});
    return records;
}

QString outFile(const Arguments& arguments, const QStringList& endings) {
    QString path = arguments.text(u"out"_s).trimmed();
    if (std::ranges::none_of(endings,
                             [&](const QString& end) { return path.endsWith(end, Qt::CaseInsensitive); }))
        throw BadInput(u"--out must name a file that ends in %1."_s.arg(endings.join(u" or "_s)));
    return path;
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

Output written(const QString& path, const QByteArray& bytes, QJsonObject json) {
    const QString shown = QDir::toNativeSeparators(path);
    if (const QString cause = saveFile(path, bytes); !cause.isEmpty())
        throw BadInput(u"Cannot write \"%1\": %2."_s.arg(shown, cause));
    json[u"file"_s] = shown;
    return {u"Wrote "_s + shown, json};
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

Output worksheet(const Arguments& arguments) {
    insistOnAssets();
    const QList<paper::Worksheet> all = allWorksheets();
    const auto kind = std::ranges::find(all, arguments.subject(), &paper::Worksheet::id);
    if (kind == all.end())
        throw BadInput(u"Name one of the worksheets: %1."_s.arg(kinds()));
    const QString path = outFile(arguments, {u".pdf"_s});
    paper::Order order{{}, sizeFor(arguments), levelFor(arguments, *kind)};
    order.seed = arguments.has(u"seed"_s)
                     ? arguments.whole(u"seed"_s, 0, std::numeric_limits<std::uint64_t>::max())
                     : QRandomGenerator::system()->bounded(1000, 10000);
    const auto write = [&] {
        return written(path, finished(paper::pdfOf(*kind, order)),
                       {{u"pupils"_s, order.records.pupils.size()},
                        {u"level"_s, order.level},
                        {u"seed"_s, QString::number(order.seed)}});
    };
    if (!arguments.has(u"class"_s) && !arguments.has(u"pupil"_s))
        return write();
    return withClass(arguments, [&](OpenSchool& open) {
        order.records = recordsFor(arguments, open);
        return write();
    });
}

} // namespace

QList<Command> paperCommands() {
    const QCommandLineOption out{u"out"_s, u"The file to write"_s, u"FILE"_s};
    const QList<QCommandLineOption> shared{
        classOption(),
        pupilOption(),
        out,
        {u"paper"_s, Arguments::choices<paper::Size>() + u"; the country's unless given"_s, u"SIZE"_s},
        dataDirOption()};
    const QList<QCommandLineOption> ofSheets{
        {u"level"_s, u"The first unless given; a wrong one lists them"_s, u"NAME"_s},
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
