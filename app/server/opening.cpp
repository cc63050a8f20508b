#include "app/server/opening.h"

#include "school/policy/policy.h"
#include "school/records_words.h"
#include "server/forgetting.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace numberyard::server {

QList<QCommandLineOption> storageOptions() {
    return {cli::dataDirOption(),
            {u"database"_s,
             u"PostgreSQL's address, in place of the folder; NUMBERYARD_DATABASE, unless given"_s, u"URL"_s}};
}

QCommandLineOption schoolOption() {
    return {u"school"_s, u"Which school, if the server has several"_s, u"NAME"_s};
}

std::function<Output(const Arguments&)> refusingFaults(const std::function<Output(const Arguments&)>& run) {
    return [run](const Arguments& arguments) {
        try {
            return run(arguments);
        } catch (const FileError& error) {
            throw BadInput(u"%1 cannot be used (%2)."_s.arg(
                error.path.isEmpty() ? u"The database"_s : QDir::toNativeSeparators(error.path),
                error.cause()));
        }
    };
}

QString dataFolderFor(const Arguments& arguments) {
    return Policy().dataFolderOr(arguments.has(u"data-dir"_s)
                                     ? arguments.text(u"data-dir"_s)
                                     : qEnvironmentVariable("NUMBERYARD_SERVER_DATA"));
}

std::unique_ptr<QLockFile> claimDataFolder(const Arguments& arguments) {
    auto lock = std::make_unique<QLockFile>(QDir(dataFolderFor(arguments)).filePath(u"serving.lock"_s));
    // In a container each server has the same process id. The system keeps a running one's lock, however old.
    lock->setStaleLockTime(1000);
    const bool taken = !lock->tryLock() && lock->error() == QLockFile::LockFailedError;
    return taken ? nullptr : std::move(lock);
}

Storage storageFor(const Arguments& arguments) {
    const bool given = arguments.has(u"database"_s);
    const QString database =
        (given ? arguments.text(u"database"_s) : qEnvironmentVariable("NUMBERYARD_DATABASE")).trimmed();
    // libpq would take a lone word for the name of a database on this machine, and say that it is missing.
    if ((given || !database.isEmpty()) && !database.startsWith("postgres"_L1) && !database.contains(u'='))
        throw BadInput(u"--database must be like postgresql://USER@HOST/DATABASE."_s);
    return {dataFolderFor(arguments), database};
}

Listings schoolsIn(const Storage& storage, cli::Folder folder) {
    const QString root = storage.folderOf(Storage::firstSchool);
    const bool making = folder == cli::Folder::MadeIfNeeded;
    // numberyard-cli may have put a school's records there.
    if ((making || storage.exists()) && storage.schools().empty() &&
        (making || !DeviceFolder::allIn(root).isEmpty()))
        storage.add(Storage::firstSchool);
    Listings schools = storage.exists() ? storage.schools() : Listings();
    if (schools.empty())
        throw BadInput(u"There are no records in %1."_s.arg(QDir::toNativeSeparators(root)));
    return schools;
}

QString schoolFor(const Arguments& arguments, const Listings& schools) {
    QString name = arguments.text(u"school"_s).trimmed().toLower();
    if (name.isEmpty() && schools.size() == 1)
        return schools.begin()->first;
    if (schools.contains(name))
        return name;
    throw BadInput(name.isEmpty()
                       ? u"Say which school, with --school. See numberyard-server schools list."_s
                       : u"There is no school \"%1\". See numberyard-server schools list."_s.arg(name));
}

OpenHosted::OpenHosted(const Storage& storage, const QString& name)
    : OpenSchool(storage.folderOf(name), storage.machineOf(name), storage.remoteOf(name)) {
    insistRead();
}

QStringList OpenHosted::classesFor(const Arguments& arguments) const {
    QStringList all;
    for (const QString& name : arguments.texts(u"class"_s)) {
        const QStringList ids = classCalled(name).ids;
        if (ids.isEmpty())
            throw BadInput(u"Those pupils are in no class. Move them into one first."_s);
        all += ids;
    }
    return all;
}

void OpenHosted::note(sync::Deed::Verb verb, const QString& what, const QStringList& subjects) {
    const QString user =
        qEnvironmentVariable("SUDO_USER", qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")));
    const QString who = user.isEmpty() ? u"the command line"_s : u"the command line (%1)"_s.arg(user);
    cli::onKeyring(records, executors, [&](sync::Keyring& keyring) {
        sync::audit(keyring, {who, verb, what, subjects}, records.now());
        return true;
    });
}

void OpenHosted::wipe() {
    cli::onKeyring(records, executors, [](sync::Keyring& keyring) {
        keyring.clear();
        return true;
    });
    const auto empty = [](Database& database) {
        const bool done = database.change([](Journal& journal) {
            for (const char* table : {"events", "register", "runs", "erased", "doubts", "kinds",
                                      "checkpoints", "shelves", "copies"})
                journal.file().run("DELETE FROM "_L1 + QLatin1StringView(table));
            journal.setSetting(u"revision"_s, journal.revision() + 1);
        });
        if (done && !database.remote())
            QFile::remove(database.folder().backup());
        return done;
    };
    bool done = false;
    records.ask(&records, empty, [&done](bool emptied) { done = emptied; });
    executors.finish();
    if (!done)
        throw BadInput(refusalOf(Transfer::stoppedBy(records.status())));
}

void OpenHosted::remember(const QString& hub) {
    bool done = false;
    rememberErasures(school, hub, &school, [&done](bool written) { done = written; });
    executors.finish();
    if (!done)
        throw BadInput(refusalOf(Transfer::stoppedBy(records.status())));
}

Output withHosted(const Arguments& arguments, cli::Folder folder,
                  const std::function<Output(OpenHosted&)>& work) {
    const Storage storage = storageFor(arguments);
    OpenHosted open(storage, schoolFor(arguments, schoolsIn(storage, folder)));
    Output output = work(open);
    output.warning = noticeOf(open.records.status());
    return output;
}

QString dateOf(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time / 1000).toUTC().toString(Qt::ISODate);
}

} // namespace numberyard::server
