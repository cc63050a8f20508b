#include "app/cli/transfer_commands.h"

#include "app/cli/records.h"
#include "school/records_words.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

void insistDone(const Transfer& transfer) {
    if (transfer.fault != Transfer::Fault::None)
        throw BadInput(refusalOf(transfer));
}

Output backUp(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name the file to write."_s);
    return withSchool(arguments, Folder::Existing, [&](OpenSchool& open) -> Output {
        Transfer transfer;
        open.records.backUpTo(arguments.subject(), &open.records,
                              [&](const Transfer& done) { transfer = done; });
        open.executors.finish();
        insistDone(transfer);
        const QString shown = QDir::toNativeSeparators(arguments.subject());
        Output output{u"Wrote "_s + shown, QJsonObject{{u"file"_s, shown}}};
        if (!transfer.keptAside.isEmpty())
            output.notes << keptAsideBy(transfer);
        return output;
    });
}

Output merge(const Arguments& arguments) {
    QStringList paths;
    for (const QString& path : arguments.subjects())
        paths << path.trimmed();
    if (paths.isEmpty())
        throw BadInput(u"Name the backups to merge."_s);
    return withSchool(arguments, Folder::MadeIfNeeded, [&](OpenSchool& open) -> Output {
        Merged merged;
        open.school.merge(paths, &open.school, [&](const Merged& done) { merged = done; });
        open.executors.finish();
        insistDone(merged.transfer);
        const qsizetype matches = open.school.matches().size();
        QStringList doubtful;
        for (const Pupil& pupil : open.school.perhapsErased())
            doubtful << pupil.fullName();

        QStringList lines{u"Merged. New pupils: %1. New answers: %2."_s.arg(merged.newPupils)
                              .arg(merged.transfer.newAnswers)};
        if (const QString erasures = erasuresOf(merged.transfer); !erasures.isEmpty())
            lines << erasures;
        if (matches > 0)
            lines << u"Names that may be one child twice: %1. A teacher decides, under Move data."_s.arg(
                matches);
        if (!doubtful.isEmpty())
            lines << u"Kept, though an erasure on another device may have meant them: %1. A teacher decides, "
                     "under Move data."_s.arg(doubtful.join(u", "_s));
        Output output{lines.join(u'\n'),
                      QJsonObject{{u"files"_s, paths.size()},
                                  {u"pupils"_s, merged.newPupils},
                                  {u"answers"_s, merged.transfer.newAnswers},
                                  {u"matches"_s, matches},
                                  {u"erased"_s, QJsonArray::fromStringList(merged.transfer.erased)},
                                  {u"perhapsErased"_s, QJsonArray::fromStringList(doubtful)}}};
        open.guardClasses(output);
        return output;
    });
}

} // namespace

QList<Command> transferCommands() {
    return {{u"backup"_s, u"FILE"_s, u"Write this device's records to one file"_s, {dataDirOption()}, backUp},
            {u"merge"_s,
             u"FILE..."_s,
             u"Take in backups from any devices, in any order"_s,
             {dataDirOption()},
             merge}};
}

} // namespace numberyard::cli
