#include "app/cli/transfer_commands.h"

#include "app/cli/records.h"
#include "policy/pin.h"
#include "policy/policy.h"
#include "school/merging.h"
#include "school/transfer_words.h"

#include <QDir>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

Transfer insistOn(Transfer transfer) {
    if (transfer.fault != Transfer::Fault::None)
        throw BadInput(refusalOf(transfer));
    return transfer;
}

Output backUp(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name the file to write."_s);
    insistOn(openRecords(arguments, Records::Existing)->backUpTo(arguments.subject()));
    const QString shown = QDir::toNativeSeparators(arguments.subject());
    return {u"Wrote "_s + shown, QJsonObject{{u"file"_s, shown}}};
}

Output merge(const Arguments& arguments) {
    QStringList paths;
    for (const QString& path : arguments.subjects())
        paths << path.trimmed();
    if (paths.isEmpty())
        throw BadInput(u"Name the backups to merge."_s);
    const std::unique_ptr<Store> store = openRecords(arguments, Records::MadeIfNeeded);
    const auto [transfer, pupils] = mergeInto(*store, paths);
    const int answers = insistOn(transfer).newAnswers;
    const qsizetype matches = School(*store).matches().size();
    QString text = u"Merged. New pupils: %1. New answers: %2."_s.arg(pupils).arg(answers);
    if (Policy::find().pin.isEmpty() && pin::Record::from(store->read(pin::Record::key())).hash.isEmpty())
        text +=
            u"\nThese records have no PIN, and a backup brings none. Choose one before pupils use the device."_s;
    if (matches > 0)
        text +=
            u"\nNames that may be one child twice: %1. A teacher decides, under Move data."_s.arg(matches);
    return {text, QJsonObject{{u"files"_s, paths.size()},
                              {u"pupils"_s, pupils},
                              {u"answers"_s, answers},
                              {u"matches"_s, matches}}};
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
