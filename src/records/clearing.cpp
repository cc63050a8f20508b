#include "records/clearing.h"

#include "records/backup_file.h"
#include "records/former_file.h"
#include "records/schema.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

void removeFile(const QString& path) {
    if (QFile file(path); !file.remove() && file.exists())
        throw FileError(FileError::Kind::Refused, path, file.errorString());
}

void removeFiles(const QStringList& paths) {
    for (const QString& path : paths)
        removeFile(path);
}

// `ifNews` is called before the change is committed, and only if the file had not heard of it.
void clearDatabase(const QString& path, Connection::Use use, const QList<Erased>& erased,
                   const std::function<void()>& ifNews = {}) {
    Connection file(path, use);
    bool old = false;
    file.transaction([&] {
        old = schema::formatOf(file) == schema::formerFormat;
        if ((old ? former::File(file).erase(erased) : Journal(file).erase(erased)) && ifNews)
            ifNews();
    });
    // Its pages can hold stale copies of rows.
    if (old)
        file.run(u"VACUUM"_s);
}

// Whatever a damaged file holds cannot be picked out of it.
void clearOrRemove(const QString& path, const QList<Erased>& erased) {
    try {
        if (QFileInfo(path).size() > 0)
            clearDatabase(path, Connection::Use::Shared, erased);
    } catch (const FileError& error) {
        if (!error.isDamage())
            throw;
        removeFile(path);
    }
}

// Format 2 made its backups there, and left them if it was killed.
void clearTemporaryFolder() {
    for (const QFileInfo& entry :
         QDir::temp().entryInfoList({u"parcel-??????"_s}, QDir::Files | QDir::Writable)) {
        constexpr int applicationIdPlace = 68;
        if (QFile file(entry.filePath());
            file.open(QIODevice::ReadOnly) && file.seek(applicationIdPlace) && file.read(4) == "NYRD")
            file.remove();
    }
}

void clearBackup(const QString& path, const QList<Erased>& erased) {
    const QString folder = draftFolderFor(path);
    // Something else may have taken its name.
    if (folder.isEmpty() || !hasSeal(path))
        return;
    removeFiles(draftsIn(folder));
    const DraftFile draft(folder);
    copyUnsealed(path, draft.path());
    clearDatabase(draft.path(), Connection::Use::Draft, erased);
    addSeal(draft.path());
    insistOn(path, draft.replace(path));
}

// Runs one step after another whatever happens to each, and remembers the first that failed.
class Steps {
public:
    bool run(const QString& path, const std::function<void()>& step) {
        try {
            step();
            return true;
        } catch (const FileError& error) {
            if (!failure)
                failure = Trouble{Trouble::Kind::NotCleared, path, error.cause()};
            return false;
        }
    }

    std::optional<Trouble> failure;
};

bool clearFolder(const DeviceFolder& folder, const QList<Erased>& erased, Steps& steps) {
    bool done = steps.run(folder.path(), [&] { removeFiles(folder.scratchFiles()); });
    for (const QString& path : {folder.backup(), folder.oldBackup()})
        done &= steps.run(path, [&] { clearOrRemove(path, erased); });
    return done;
}

bool clearNeighbour(const DeviceFolder& other, const QList<Erased>& erased, Steps& steps) {
    const auto dropDamaged = [&other] { removeFiles(other.damagedFiles()); };
    const bool cleared = steps.run(other.records(), [&] {
        if (QFileInfo(other.records()).size() > 0)
            clearDatabase(other.records(), Connection::Use::Shared, erased, dropDamaged);
        else
            dropDamaged();
    });
    return clearFolder(other, erased, steps) && cleared;
}

void removeDraftsBeside(const QStringList& backups) {
    for (const QString& backup : backups) {
        if (const QString folder = draftFolderFor(backup); !folder.isEmpty())
            removeFiles(draftsIn(folder));
    }
}

} // namespace

Clearing::Outcome Clearing::run() const {
    Steps steps;
    QStringList done;
    if (own) {
        const QStringList damaged = dropsDamagedFiles ? own->damagedFiles() : QStringList();
        const bool swept = steps.run(own->path(), [&] {
            removeFiles(damaged);
            removeDraftsBeside(backups);
            clearTemporaryFolder();
        });
        if (clearFolder(*own, erased, steps) && swept)
            done << keyOf(*own);
    }
    for (const DeviceFolder& other : others) {
        if (clearNeighbour(other, erased, steps))
            done << keyOf(other);
    }
    // One that is not there may be on a stick that will be plugged in again.
    for (const QString& path : backups) {
        if (QFile::exists(path) && steps.run(path, [&] { clearBackup(path, erased); }))
            done << path;
    }
    return {done, steps.failure};
}

} // namespace numberyard
