#include "app/server/commands.h"
#include "app/server/opening.h"
#include "base/safe_file.h"
#include "records/transfers.h"
#include "school/records_words.h"
#include "sync/hub/admissions.h"
#include "sync/hub/visits.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

// What a backup's folder holds. It is written last.
struct Manifest {
    static constexpr int currentFormat = 1;
    static constexpr auto file = "server.json"_L1;

    int format = 0;
    Listings schools = {};

    static void fields(auto& self, auto&& field) {
        field("format", self.format);
        field("schools", self.schools);
    }
};

template <typename Note>
void copyMissing(sync::Keyring& from, sync::Keyring& to) {
    std::map<QString, Note> missing = from.all<Note>();
    std::erase_if(missing, [held = to.all<Note>()](const auto& each) { return held.contains(each.first); });
    to.putAll(missing);
}

// It undoes nothing that `to` has decided since. Sessions stay behind, so everyone signs in again.
void copyKeyring(sync::Keyring& from, sync::Keyring& to, Time now) {
    to.put(from.find<sync::KeySeed>().value_or(sync::KeySeed{}));
    const bool renumbering = to.count<sync::Admission>() > 0;
    for (auto [key, admission] : from.all<sync::Admission>()) {
        if (to.find<sync::Admission>(key))
            continue;
        admission.number = renumbering ? to.count<sync::Admission>() + 1 : admission.number;
        to.put(admission, key);
    }
    copyMissing<sync::Contact>(from, to);
    copyMissing<sync::Invited>(from, to);
    copyMissing<sync::Staff>(from, to);
    copyMissing<sync::Deed>(from, to);
    sync::takeUp(to, sync::rulingsIn(from), now);
}

void insistCopied(const Transfer& transfer) {
    if (transfer.fault != Transfer::Fault::None)
        throw BadInput(refusalOf(transfer));
}

// All of them, unless --school names one.
Listings chosenAmong(const Arguments& arguments, Listings schools) {
    if (arguments.has(u"school"_s))
        std::erase_if(
            schools, [name = schoolFor(arguments, schools)](const auto& each) { return each.first != name; });
    return schools;
}

std::optional<Manifest> manifestIn(const QDir& folder) {
    QFile file(folder.filePath(Manifest::file));
    return file.open(QIODevice::ReadOnly) ? snapshot::load<Manifest>(objectIn(file.readAll())) : std::nullopt;
}

Output backUp(const Arguments& arguments) {
    if (arguments.subject().isEmpty())
        throw BadInput(u"Name the folder to write."_s);
    const Storage storage = storageFor(arguments);
    const Listings schools = chosenAmong(arguments, schoolsIn(storage, cli::Folder::Existing));
    const QDir folder(arguments.subject());
    std::error_code error;
    if (std::filesystem::create_directories(folder.filesystemAbsolutePath(), error))
        std::filesystem::permissions(folder.filesystemAbsolutePath(), std::filesystem::perms::owner_all,
                                     error);
    if (error)
        throw BadInput(u"The server's user cannot make the folder %1 (%2)."_s.arg(
            QDir::toNativeSeparators(folder.absolutePath()), QString::fromStdString(error.message())));
    Manifest manifest{Manifest::currentFormat, manifestIn(folder).value_or(Manifest{}).schools};
    QStringList clashing;
    for (const auto& [name, listing] : schools) {
        // One clash must not cost every other school its nightly backup.
        if (manifest.schools.contains(name) && manifest.schools[name].hub != listing.hub) {
            clashing << name;
            continue;
        }
        OpenHosted open(storage, name);
        open.remember(listing.hub);
        open.note(sync::Deed::Verb::Exported, u"a backup"_s);
        Transfer transfer;
        open.records.backUpTo(folder.filePath(name + ".numberyard"_L1), &open.records,
                              [&](const Transfer& done) { transfer = done; });
        open.executors.finish();
        insistCopied(transfer);
        const DraftFile draft(folder.path());
        open.rule([&](sync::Keyring& keyring) {
            sync::Keyring copy(draft.path());
            copy.transaction([&] { copyKeyring(keyring, copy, open.records.now()); });
            return true;
        });
        const QString keys = folder.filePath(name + ".keys"_L1);
        insistOn(keys, draft.replace(keys));
        manifest.schools[name] = listing;
    }
    insistOn(folder.path(), saveFile(folder.filePath(Manifest::file), bytesOf(snapshot::save(manifest))));
    if (!clashing.isEmpty())
        throw BadInput(
            u"That folder has the backup of another school called %1. Name a new one. Other schools backed up there: %2."_s
                .arg(clashing.join(u", "_s))
                .arg(std::ssize(schools) - clashing.size()));
    const QString shown = QDir::toNativeSeparators(folder.path());
    return {u"Schools backed up to %1: %2."_s.arg(shown).arg(schools.size()),
            QJsonObject{{u"folder"_s, shown}, {u"schools"_s, static_cast<int>(schools.size())}}};
}

bool hasTheKeyOf(OpenHosted& open, const Listing& listing) {
    return cli::onKeyring(open.records, open.executors, [&](sync::Keyring& keyring) {
        return keyring.find<sync::KeySeed>() && keyring.ownKeys().id() == listing.hub;
    });
}

// A school with no classes gives way, if it is the one that a first start makes or has no accounts either.
void insistOnRoomFor(const Storage& storage, const Listings& schools) {
    for (const auto& [name, listing] : schools) {
        for (const auto& [other, own] : storage.schools()) {
            if (own.hub == listing.hub && other != name)
                throw BadInput(
                    u"The school %1 is here already, as %2. Nothing has changed."_s.arg(name, other));
        }
        OpenHosted open(storage, name);
        const bool staffed = name != Storage::firstSchool &&
                             cli::onKeyring(open.records, open.executors, [](sync::Keyring& keyring) {
                                 return keyring.count<sync::Staff>() > 0;
                             });
        if ((staffed || !open.school.classes().isEmpty()) && !hasTheKeyOf(open, listing))
            throw BadInput(
                u"Another school here is called %1, and has classes or accounts. Nothing has changed."_s.arg(
                    name));
    }
}

// It adds to whatever is there. Returns how many answers were new.
int bringIn(const Storage& storage, const QString& name, const Listing& listing, const QString& keys,
            const std::function<Transfer(Database&)>& takeEvents, const QString& command) {
    OpenHosted open(storage, name);
    // The key goes in first, so that a second try knows what a first one left.
    if (!hasTheKeyOf(open, listing)) {
        open.wipe();
        cli::onKeyring(open.records, open.executors, [&](sync::Keyring& keyring) {
            keyring.put(sync::Keyring(keys).find<sync::KeySeed>().value_or(sync::KeySeed{}));
            return true;
        });
    }
    // Before the events, so that an erased child is never there at all.
    open.remember(listing.hub);
    Transfer transfer;
    open.records.ask(&open.records, takeEvents, [&](const Transfer& done) { transfer = done; });
    open.executors.finish();
    insistCopied(transfer);
    open.remember(listing.hub);
    cli::onKeyring(open.records, open.executors, [&](sync::Keyring& keyring) {
        sync::Keyring source(keys);
        copyKeyring(source, keyring, open.records.now());
        sync::takeUpOwnCopy(keyring, open.records.now());
        return true;
    });
    open.note(sync::Deed::Verb::Ran, command);
    storage.onDirectory([&](sync::Keyring& directory) {
        if (directory.find<Listing>(name).value_or(Listing{}).hub != listing.hub)
            directory.put(listing, name);
    });
    return transfer.newAnswers;
}

Output restore(const Arguments& arguments) {
    const QDir folder(arguments.subject());
    const std::optional<Manifest> manifest =
        arguments.subject().isEmpty() ? std::nullopt : manifestIn(folder);
    if (QFile file(folder.filePath(Manifest::file));
        !arguments.subject().isEmpty() && !file.open(QIODevice::ReadOnly))
        throw BadInput(u"The server's user cannot read %1 (%2). Name a folder that backup has written."_s.arg(
            QDir::toNativeSeparators(file.fileName()), file.errorString()));
    if (!manifest || manifest->format < 1)
        throw BadInput(u"Name a folder that numberyard-server backup has written."_s);
    if (manifest->format > Manifest::currentFormat)
        throw BadInput(u"That backup is from a newer Numberyard."_s);
    const Listings schools = chosenAmong(arguments, manifest->schools);
    for (const auto& [name, listing] : schools) {
        const QString keys = folder.filePath(name + ".keys"_L1);
        if (!Storage::isSchoolName(name) || !QFileInfo(keys).isReadable() ||
            !sync::Keyring(keys).find<sync::KeySeed>() || sync::Keyring(keys).ownKeys().id() != listing.hub)
            throw BadInput(u"%1 is missing, or is not that school's. Nothing has changed."_s.arg(
                QDir::toNativeSeparators(keys)));
    }
    const Storage storage = storageFor(arguments);
    insistOnRoomFor(storage, schools);
    int answers = 0;
    for (const auto& [name, listing] : schools) {
        const auto merge = [path = folder.filePath(name + ".numberyard"_L1)](Database& database) {
            return mergeFiles(database, {path});
        };
        answers += bringIn(storage, name, listing, folder.filePath(name + ".keys"_L1), merge, u"restore"_s);
    }
    return {u"Schools restored: %1. Answers that were missing: %2."_s.arg(schools.size()).arg(answers),
            QJsonObject{{u"schools"_s, static_cast<int>(schools.size())}, {u"answers"_s, answers}}};
}

Output moveToDatabase(const Arguments& arguments) {
    const Storage to = storageFor(arguments);
    if (to.database().isEmpty())
        throw BadInput(u"Name the database to move into, with --database."_s);
    const Storage from(dataFolderFor(arguments), {});
    const Listings schools = chosenAmong(arguments, schoolsIn(from, cli::Folder::Existing));
    const std::unique_ptr<QLockFile> claim = claimDataFolder(arguments);
    if (!claim)
        throw BadInput(
            u"Stop the server first, or what it hears from now on would stay behind. Nothing has changed."_s);
    const QString newName = arguments.text(u"as"_s).toLower();
    if (arguments.has(u"as"_s) && (schools.size() != 1 || !Storage::isSchoolName(newName)))
        throw BadInput(u"--as takes a short name of letters, digits and hyphens, for one school."_s);
    insistOnRoomFor(to, newName.isEmpty() ? schools : Listings{{newName, schools.begin()->second}});
    int answers = 0;
    for (const auto& [name, listing] : schools) {
        // Opening them mends or migrates them, if need be.
        OpenHosted(from, name).rule([](sync::Keyring&) { return true; });
        const DeviceFolder folder = DeviceFolder::of(from.folderOf(name), from.machineOf(name));
        const auto take = [folder](Database& database) -> Transfer {
            try {
                Connection file(folder.records(), Connection::Use::Shared);
                return takeFile(database, file, [&file](const Journal& journal) {
                    // Erasures go on reaching the backups that were written from there.
                    for (const QString& path : file.column(u"SELECT path FROM copies"_s))
                        journal.file().run(u"INSERT INTO copies VALUES (?, 0) ON CONFLICT DO NOTHING"_s,
                                           {path});
                });
            } catch (const FileError& error) {
                return {Transfer::Fault::Unreadable, error.path, error.cause()};
            }
        };
        answers += bringIn(to, newName.isEmpty() ? name : newName, listing, sync::Keyring::pathIn(folder),
                           take, u"move"_s);
    }
    return {
        u"Schools moved: %1. Answers: %2.\nStart the server with that --database. No erasure reaches %3 now, so delete it once all is well."_s
            .arg(schools.size())
            .arg(answers)
            .arg(QDir::toNativeSeparators(dataFolderFor(arguments))),
        QJsonObject{{u"schools"_s, static_cast<int>(schools.size())}, {u"answers"_s, answers}}};
}

} // namespace

QList<cli::Command> copyCommands() {
    const QCommandLineOption only(u"school"_s, u"Only this school"_s, u"NAME"_s);
    return {{u"backup"_s,
             u"FOLDER"_s,
             u"Write every school's records, keys and accounts to a folder"_s,
             {only},
             backUp},
            {u"restore"_s,
             u"FOLDER"_s,
             u"Add what a backup has and the server lacks. Erasures still hold"_s,
             {only},
             restore},
            {u"move"_s,
             {},
             u"Copy the schools in --data-dir into --database"_s,
             {only, {u"as"_s, u"What the school is called there"_s, u"NAME"_s}},
             moveToDatabase}};
}

} // namespace numberyard::server
