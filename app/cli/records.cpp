#include "app/cli/records.h"

#include "school/policy/pin.h"
#include "school/policy/policy.h"
#include "school/records_words.h"

#include <QDir>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::cli {
namespace {

// By whole name, or else by the school's id or the given name.
QList<Pupil> pupilsNamed(const QList<Pupil>& pupils, const QString& name) {
    const auto those = [&](const std::function<QString(const Pupil&)>& textOf) {
        QList<Pupil> found = pupils;
        found.removeIf([&](const Pupil& pupil) {
            return name.isEmpty() || textOf(pupil).compare(name, Qt::CaseInsensitive) != 0;
        });
        return found;
    };
    for (const QList<Pupil>& found : {those(&Pupil::fullName), those(&Pupil::schoolId)}) {
        if (!found.isEmpty())
            return found;
    }
    QList<Pupil> byGiven = those(&Pupil::given);
    if (byGiven.size() > 1)
        throw BadInput(u"Several pupils are called \"%1\". Give the family name too."_s.arg(name));
    if (byGiven.isEmpty())
        throw BadInput(u"The class has no pupil called \"%1\"."_s.arg(name));
    return byGiven;
}

QString tidied(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_C);
}

// Other than what `said` has in it, and those that stop the records being saved.
QString troublesOf(const Records& records, const QString& said = {}) {
    QStringList lines;
    for (const Trouble& trouble : records.status().troubles) {
        if (trouble.kind < Trouble::Kind::NotSaving && !said.contains(noticeOf(trouble)))
            lines << noticeOf(trouble);
    }
    return lines.join(u' ');
}

} // namespace

QCommandLineOption dataDirOption() {
    return {u"data-dir"_s, u"The folder of the records"_s, u"DIR"_s};
}

QCommandLineOption classOption() {
    return {u"class"_s, u"The class"_s, u"NAME"_s};
}

QCommandLineOption pupilOption() {
    return {u"pupil"_s, u"Only this pupil of it"_s, u"NAME"_s};
}

QString className(const Arguments& arguments) {
    QString name = tidied(arguments.text(u"class"_s));
    if (name.isEmpty())
        throw BadInput(u"Name the class with --class."_s);
    return name;
}

OpenSchool::OpenSchool(const QString& folder, const Machine& machine, const Remote& remote)
    : records(folder, executors, machine, systemClock, Records::Start::WholeRegister, remote) {
    records.catchUp();
    executors.finish();
}

void OpenSchool::insistSaved() {
    records.hurry();
    executors.finish();
    if (!records.status().unwritten)
        return;
    const Transfer refused = Transfer::stoppedBy(records.status());
    records.dropUnwritten();
    throw BadInput(refusalOf(refused));
}

void OpenSchool::insistRead() const {
    if (records.status().isReadable() && records.hasReadRegister() && records.device().hasBeenRead())
        return;
    const Trouble trouble = records.status().troubles.value(0);
    const QString path = QDir::toNativeSeparators(trouble.path);
    throw BadInput(
        trouble.kind == Trouble::Kind::NewerFormat
            ? u"The records in %1 are from a newer Numberyard."_s.arg(path)
            : u"The records in %1 cannot be read (%2). Nothing has changed."_s.arg(path, trouble.cause));
}

SchoolClass OpenSchool::classFor(const Arguments& arguments) const {
    return classCalled(className(arguments));
}

SchoolClass OpenSchool::classCalled(const QString& name) const {
    SchoolClass found = school.classNamed(tidied(name));
    if (!found.name.isEmpty())
        return found;
    QStringList names;
    for (const SchoolClass& each : school.classes())
        names << each.name;
    throw BadInput(u"There is no class \"%1\". The classes are: %2."_s.arg(
        name, names.isEmpty() ? u"none"_s : names.join(u", "_s)));
}

QList<Pupil> OpenSchool::pupilsFor(const Arguments& arguments) const {
    const QList<Pupil> pupils = school.pupilsOf(classFor(arguments).id);
    return arguments.has(u"pupil"_s) ? pupilsNamed(pupils, tidied(arguments.text(u"pupil"_s))) : pupils;
}

void OpenSchool::guardClasses(Output& output) {
    pin::Record record = pin::Record::from(records.device().read(pin::Record::key()));
    if (school.taughtClasses().isEmpty() || !Policy::find().pin.isEmpty() || !record.hash.isEmpty())
        return;
    const QString digits = QString::number(QRandomGenerator::system()->bounded(100000, 1000000));
    record.hash = finished(pin::hashing(digits));
    // In one transaction, since several commands may be filling the folder at once.
    const auto put = [shelved =
                          Shelved{deviceSubject, pin::Record::key(), record.document()}](Database& database) {
        bool first = false;
        const bool saved = database.change([&](Journal& journal) {
            first = !shelves::pinIn(journal);
            if (first)
                shelves::put(journal, shelved);
        });
        return std::pair(saved, first);
    };
    records.ask(&records, put, [&](std::pair<bool, bool> done) {
        if (!done.first)
            output.notes
                << u"These records have no teacher's PIN, and none could be saved. Run numberyard-cli pin set before pupils use the device."_s;
        else if (done.second)
            output.notes
                << u"These records had no teacher's PIN, so it is now %1. Change it in Settings, or with numberyard-cli pin set."_s
                       .arg(digits);
    });
    executors.finish();
}

QList<History> OpenSchool::historiesOf(const QList<Pupil>& pupils) {
    QList<QStringList> ids;
    for (const Pupil& pupil : pupils)
        ids << pupil.ids;
    std::optional<QList<History>> histories;
    records.histories(ids, &records, [&](const std::optional<QList<History>>& read) { histories = read; });
    executors.finish();
    if (!histories)
        throw BadInput(u"The records cannot be read. Nothing has changed."_s);
    return *histories;
}

Output withSchool(const Arguments& arguments, Folder folder, const std::function<Output(OpenSchool&)>& work) {
    const QString named = arguments.text(u"data-dir"_s);
    const QString path = named.isEmpty() ? Policy::find().dataFolderOr({}) : named;
    if (folder == Folder::Existing && QDir(path).entryList({u"device-*"_s}, QDir::Dirs).isEmpty())
        throw BadInput(u"There are no records in %1"_s.arg(QDir::toNativeSeparators(path)));
    OpenSchool open(path);
    open.insistRead();
    try {
        Output output = work(open);
        open.records.renewBackup();
        open.executors.finish();
        output.warning = troublesOf(open.records);
        // A command that saves has refused by now, but one that reads may have left a migration undone.
        if (const auto trouble = open.records.status().find(Trouble::Kind::NotSaving))
            output.warning +=
                u" The folder %1 cannot be written to (%2), so its records stay as they were."_s.arg(
                    QDir::toNativeSeparators(trouble->path), trouble->cause);
        return output;
    } catch (const BadInput& error) {
        const QString said = QString::fromUtf8(error.what());
        throw BadInput(said + u' ' + troublesOf(open.records, said));
    }
}

Output withClass(const Arguments& arguments, const std::function<Output(OpenSchool&)>& work) {
    className(arguments);
    return withSchool(arguments, Folder::Existing, work);
}

} // namespace numberyard::cli
