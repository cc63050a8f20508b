#include "records/transfers.h"

#include "base/tokens.h"
#include "records/backup_file.h"
#include "records/merging.h"
#include "records/schema.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

using Fault = Transfer::Fault;

struct Refusal : std::exception {
    explicit Refusal(Transfer why) : transfer(std::move(why)) {}

    Transfer transfer;
};

Transfer refusalOf(const FileError& error, const QString& path) {
    switch (error.kind) {
    case FileError::Kind::Damaged: return {Fault::Damaged, path, error.cause()};
    case FileError::Kind::Foreign: return {Fault::Foreign, path};
    case FileError::Kind::Newer: return {Fault::Newer, path};
    case FileError::Kind::Refused:
    case FileError::Kind::Locked: break;
    }
    return {Fault::Unreadable, path, error.cause()};
}

void readOrRefuse(Database& database, const Database::Work& work) {
    if (!database.read(work))
        throw Refusal(Transfer::stoppedBy(database.status()));
}

QString originOf(const Database& database) {
    return tokenOf(database.folder().path().toUtf8());
}

// Whether it is a backup of this very folder.
bool comesFrom(Connection& file, const QString& origin) {
    return schema::formatOf(file) == schema::currentFormat && Journal(file).setting(u"origin"_s) == origin;
}

QString writerOf(const Database& database, const Journal& own) {
    return tokenOf((originOf(database) + own.fileToken()).toUtf8());
}

// A backup of format 2 does not say, and a damaged one cannot.
QString writerOf(const QString& path) {
    try {
        Connection file(path, Connection::Use::Sealed);
        const QString writer = schema::formatOf(file) == schema::currentFormat
                                   ? Journal(file).setting(u"writer"_s).toString()
                                   : QString();
        // It becomes part of a file's name.
        static const QRegularExpression token(uR"(\A\w+\z)"_s);
        return writer.contains(token) ? writer : randomToken();
    } catch (const FileError&) {
        return randomToken();
    }
}

// Where a writer's backup goes when another takes its name. There is one place for each, so they never pile
// up.
QString asideOf(const QString& path, const QString& writer) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + u'-' + writer.left(8) + ".numberyard"_L1);
}

// So that erasures reach it.
void noteCopy(const Journal& journal, const QString& path) {
    journal.file().run(u"INSERT INTO copies VALUES (?, 0) ON CONFLICT DO NOTHING"_s,
                       {QFileInfo(path).absoluteFilePath()});
}

// Whether it comes from here, and has got further with some run than these records have.
bool isAheadOf(const QString& path, const QString& origin, const Journal& own) {
    try {
        Connection file(path, Connection::Use::Sealed);
        const Journal backup(file);
        return comesFrom(file, origin) && std::ranges::any_of(backup.runs(), [&](const Run& run) {
                   return own.run(run.id).value_or(Run{}).highest < run.highest;
               });
    } catch (const FileError& error) {
        if (error.path != path)
            throw;
        return false;
    }
}

// By trying a merge, and undoing it. If that cannot be tried, it is taken to.
bool holdsMore(Database& database, const QString& path) {
    bool more = true;
    try {
        const BackupFile file(path, database.folder().path());
        database.rehearse([&](Journal& journal) {
            takeIn(journal, database.author(), file.database());
            more = journal.intake().events > 0;
        });
    } catch (const FileError& error) {
        return !error.isDamage();
    }
    return more;
}

} // namespace

Transfer mergeFiles(Database& database, const QStringList& paths) {
    QString inHand;
    try {
        std::vector<BackupFile> files;
        for (const QString& path : paths)
            files.emplace_back(inHand = path, database.folder().path());
        return takeWith(database, [&](Journal& journal) {
            const bool restoring = journal.lastPosition() == 0;
            for (qsizetype place = 0; const BackupFile& file : files) {
                inHand = paths[place++];
                takeIn(journal, database.author(), file.database());
                // Records that were rebuilt have forgotten writing it.
                if (!draftFolderFor(inHand).isEmpty() && comesFrom(file.database(), originOf(database)))
                    noteCopy(journal, inHand);
                if (restoring)
                    takeShelves(journal, file.database());
            }
            if (restoring)
                database.noteChangeToShelves();
        });
    } catch (const FileError& error) {
        return refusalOf(error, inHand);
    }
}

Transfer takeWith(Database& database, const Database::Work& take) {
    Transfer transfer;
    const bool done = database.change([&](Journal& journal) {
        take(journal);
        database.author().reconsider(journal);
        if (journal.intake().events > 0)
            settleErasures(journal, database.author());
        transfer.newAnswers = journal.intake().answers;
        transfer.erased = journal.intake().erasedNames;
    });
    transfer.erased.removeDuplicates();
    if (done)
        database.look();
    return done ? transfer : Transfer::stoppedBy(database.status());
}

Transfer takeFile(Database& database, Connection& file, const Database::Work& also) {
    return takeWith(database, [&](Journal& journal) {
        takeIn(journal, database.author(), file);
        also(journal);
    });
}

bool BackupMaking::step(Database& database) {
    try {
        if (!m_draft)
            begin(database);
        copy(database);
    } catch (const Refusal& refusal) {
        m_outcome = refusal.transfer;
    } catch (const FileError& error) {
        m_outcome = {Fault::Unwritable, m_path, error.cause()};
    }
    if (m_outcome.fault == Fault::None && !m_feed.isDone())
        return false;
    m_target.reset();
    return true;
}

void BackupMaking::begin(Database& database) {
    spareWhatIsThere(database);
    const QString folder = draftFolderFor(m_path);
    if (!folder.isEmpty() && !QFileInfo(folder).isDir())
        insistOn(m_path, qt_error_string(ENOENT));
    // First, so that an erasure finds the draft if this process is killed. Records that cannot be written
    // are backed up all the same.
    if (!folder.isEmpty() && database.status().isSaving())
        database.change([this](const Journal& journal) {
            for (const QString& path : copies())
                noteCopy(journal, path);
        });
    m_draft = std::make_unique<DraftFile>(folder.isEmpty() ? database.folder().path() : folder);
    m_target = std::make_unique<Connection>(m_draft->path(), Connection::Use::Draft);
    schema::create(*m_target);
    Journal(*m_target).setSetting(u"origin"_s, originOf(database));
    Journal(*m_target).setSetting(u"writer"_s, m_writer);
}

QStringList BackupMaking::copies() const {
    return QStringList{m_path, asideOf(m_path, m_writer)} +
           (m_outcome.keptAside.isEmpty() ? QStringList() : QStringList{m_outcome.keptAside});
}

// Records that have been damaged or wiped must never replace the one good copy of what they held. Nor may
// sound ones lose another device's.
void BackupMaking::spareWhatIsThere(Database& database) {
    bool suspect = false;
    bool empty = false;
    readOrRefuse(database, [&](const Journal& journal) {
        m_writer = writerOf(database, journal);
        empty = journal.lastPosition() == 0;
        suspect = journal.setting(u"mended"_s).toBool() ||
                  (QFileInfo(m_path).isFile() && isAheadOf(m_path, originOf(database), journal)) ||
                  !journal.file()
                       .value(u"SELECT 1 FROM kinds WHERE type = ?"_s, {QString(types::enrolment)})
                       .isValid();
    });
    if (const auto loss = database.status().find(Trouble::Kind::Lost); loss && empty)
        throw Refusal({Fault::Lost, loss->path});
    if (QFileInfo(m_path).size() == 0)
        return;
    if (!hasSeal(m_path))
        throw Refusal({Fault::InTheWay, m_path});
    const QString writer = suspect || draftFolderFor(m_path).isEmpty() ? QString() : writerOf(m_path);
    if (writer == m_writer || !holdsMore(database, m_path))
        return;
    if (writer.isEmpty())
        throw Refusal({Fault::HoldsMore, m_path});
    m_outcome.keptAside = asideOf(m_path, writer);
}

void BackupMaking::copy(Database& database) {
    Batch batch;
    QList<Erased> erased;
    QList<Shelved> shelved;
    // The reading may be tried twice.
    const Feed before = m_feed;
    readOrRefuse(database, [&](const Journal& own) {
        m_feed = before;
        batch = m_feed.next(own, eventsInAStep);
        if (m_feed.isDone()) {
            erased = own.erased();
            shelved = shelves::read(own);
        }
    });
    m_target->transaction([&] {
        Journal target(*m_target);
        target.take(batch);
        target.erase(erased);
        // The PIN's hash, above all, stays on the device.
        for (const Shelved& each : std::as_const(shelved)) {
            if (each.subject != deviceSubject)
                shelves::put(target, each);
        }
    });
    m_erasures = erased.size();
}

void BackupMaking::seal() {
    try {
        if (m_outcome.fault == Fault::None) {
            addSeal(m_draft->path());
            if (!m_outcome.keptAside.isEmpty())
                copyWhole(m_path, m_outcome.keptAside);
            insistOn(m_path, m_draft->replace(m_path));
        }
    } catch (const FileError& error) {
        m_outcome = {Fault::Unwritable, m_path, error.cause()};
    }
    m_draft.reset();
}

void BackupMaking::note(Database& database) const {
    if (m_outcome.fault == Fault::None && database.status().isSaving())
        database.change([this](const Journal& journal) {
            const QString update = u"UPDATE copies SET erasures = ? WHERE path = ?"_s;
            journal.file().run(update, {m_erasures, QFileInfo(m_path).absoluteFilePath()});
            journal.file().run(update, {0, QFileInfo(m_outcome.keptAside).absoluteFilePath()});
        });
}

} // namespace numberyard
