#include "records/upkeep.h"

#include "records/schema.h"
#include "records/transfers.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

using Kind = Trouble::Kind;

constexpr qint64 mostBytesChecked = qint64{8} << 20;
constexpr int patienceWithNeighboursMs = 200;

QString stateOf(const QString& path) {
    const QFileInfo file(path);
    return u"%1 %2"_s.arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

// What a device keeps outside its journal.
struct Belongings {
    explicit Belongings(const Journal& journal)
        : erased(journal.erased()), shelved(shelves::read(journal)),
          copies(journal.file().column(u"SELECT path FROM copies"_s)) {}

    void replaceIn(Journal& journal) const {
        journal.erase(erased);
        journal.file().run(u"DELETE FROM shelves"_s);
        for (const Shelved& each : shelved)
            shelves::put(journal, each);
        for (const QString& path : copies)
            journal.file().run(u"INSERT OR IGNORE INTO copies VALUES (?, 0)"_s, {path});
    }

    bool operator==(const Belongings&) const = default;

    QList<Erased> erased;
    QList<Shelved> shelved;
    QStringList copies;
};

} // namespace

bool Upkeep::backUpStep() {
    if (m_database.remote())
        return true;
    if (!m_backup && (m_backedUpAt == m_database.changeCount() || !m_database.status().isSaving()))
        return true;
    const DeviceFolder folder = m_database.folder();
    try {
        if (!m_backup)
            openBackup();
        copyToBackup();
        return !m_backup;
    } catch (const FileError& error) {
        m_backup.reset();
        // One of format 2 counts as damaged here. Either may be needed until the new one is whole.
        if (error.isDamage() && QFileInfo(folder.backup()).size() > 0 &&
            moveFile(folder.backup(), folder.oldBackup()).isEmpty())
            return false;
        m_database.report({Kind::NotBackedUp, folder.backup(), error.cause()});
        return true;
    }
}

void Upkeep::dropCopies() {
    m_backup.reset();
    m_backedUpAt = -1;
    const DeviceFolder& folder = m_database.folder();
    for (const QString& path : folder.damagedFiles() + QStringList{folder.backup(), folder.oldBackup()})
        QFile::remove(path);
}

void Upkeep::openBackup() {
    const QString path = m_database.folder().backup();
    auto file = std::make_unique<Connection>(path, Connection::Use::Shared);
    if (file->value(u"SELECT count(*) FROM sqlite_master"_s).toInt() == 0)
        schema::create(*file);
    if (schema::formatOf(*file) != schema::currentFormat)
        throw FileError(FileError::Kind::Damaged, path);
    if (!std::exchange(m_backupChecked, true) && QFileInfo(path).size() <= mostBytesChecked)
        file->check();
    Feed feed(Journal(*file).runs());
    m_backup = {std::move(file), std::move(feed)};
}

void Upkeep::copyToBackup() {
    if (!m_backup)
        return;
    Copying copying = std::move(*m_backup);
    m_backup.reset();
    Batch batch;
    std::optional<Belongings> belongings;
    const qint64 changeCount = m_database.changeCount();
    // The reading may be tried twice.
    const Feed before = copying.feed;
    if (!m_database.read([&](const Journal& own) {
            copying.feed = before;
            batch = copying.feed.next(own, eventsInAStep);
            if (copying.feed.isDone())
                belongings.emplace(own);
        }))
        return;
    Journal backup(*copying.file);
    if (!batch.runs.isEmpty() || (belongings && Belongings(backup) != *belongings))
        copying.file->transaction([&] {
            backup.take(batch);
            if (belongings)
                belongings->replaceIn(backup);
        });
    if (!belongings) {
        m_backup = std::move(copying);
        return;
    }
    m_backedUpAt = changeCount;
    m_database.withdraw(Kind::NotBackedUp);
    QFile::remove(m_database.folder().oldBackup());
}

bool Upkeep::neighboursStep(bool patient) {
    if (m_database.remote())
        return true;
    if (!m_neighboursLeft) {
        m_neighboursLeft =
            m_database.status().isReadable() ? m_database.folder().neighbours() : QList<DeviceFolder>();
        m_neighbourTrouble.reset();
        if (!m_wasSaving && m_database.status().isSaving())
            m_neighboursRead.clear();
    }
    QList<DeviceFolder>& left = *m_neighboursLeft;
    if (left.isEmpty()) {
        m_wasSaving = m_database.status().isSaving();
        showUnsavedNews();
        m_neighbourTrouble ? m_database.report(*m_neighbourTrouble)
                           : m_database.withdraw(Kind::NeighbourUnread);
        m_neighboursLeft.reset();
        return true;
    }
    const DeviceFolder neighbour = left.first();
    try {
        if (m_neighbour)
            copyFromNeighbour();
        else
            openNeighbour(neighbour, patient);
        if (m_neighbour)
            return false;
        m_unsavedNews |= std::exchange(m_neighboursRead[neighbour.name()], m_reading) != m_reading &&
                         !m_database.status().isSaving();
    } catch (const FileError& error) {
        m_neighbour.reset();
        if (error.kind == FileError::Kind::Newer)
            m_database.report({Kind::NeedsUpdate});
        if (patient || error.kind != FileError::Kind::Locked)
            m_neighbourTrouble = Trouble{Kind::NeighbourUnread, neighbour.records(), error.cause()};
    }
    left.removeFirst();
    return false;
}

// What cannot be saved here can still be shown. It is taken in properly once there is room.
void Upkeep::showUnsavedNews() {
    try {
        if (std::exchange(m_unsavedNews, false))
            m_database.standIn();
    } catch (const FileError& error) {
        m_neighbourTrouble = Trouble{Kind::NeighbourUnread, error.path, error.cause()};
    }
}

void Upkeep::openNeighbour(const DeviceFolder& neighbour, bool patient) {
    m_reading = stateOf(neighbour.records());
    if (m_neighboursRead.value(neighbour.name()) == m_reading)
        return;
    auto file = std::make_unique<Connection>(neighbour.records(), Connection::Use::Shared);
    if (!patient)
        file->setPatience(patienceWithNeighboursMs);
    if (schema::formatOf(*file) == schema::currentFormat) {
        // Or anyone at this machine could choose a PIN, and open the records that are about to come.
        m_database.adoptPin(Journal(*file));
        m_database.read([&](const Journal& own) { m_neighbour = {std::move(file), Feed(own.runs())}; });
        return;
    }
    // Format 2 must be read whole each time, so what has been read is remembered between launches.
    const QString name = u"read/"_s + neighbour.name();
    bool known = false;
    m_database.read([&](const Journal& own) { known = own.setting(name) == m_reading; });
    if (!known)
        takeFile(m_database, *file, [&](Journal& own) { own.setSetting(name, m_reading); });
}

void Upkeep::copyFromNeighbour() {
    if (!m_neighbour)
        return;
    const Journal other(*m_neighbour->file);
    const Batch batch = m_neighbour->feed.next(other, eventsInAStep);
    const bool failed = !batch.runs.isEmpty() && takeWith(m_database, [&](Journal& journal) {
                                                     journal.take(batch);
                                                 }).fault != Transfer::Fault::None;
    if (failed || m_neighbour->feed.isDone())
        m_neighbour.reset();
}

Clearing Upkeep::planClearing() {
    Clearing clearing;
    if (!m_database.status().isSaving())
        return clearing;
    QStringList cleared;
    m_database.read([&](const Journal& journal) {
        clearing.erased = journal.erased();
        const qsizetype count = clearing.erased.size();
        cleared = journal.file().column(u"SELECT path FROM copies WHERE erasures >= ?"_s, {count});
        clearing.backups = journal.file().column(
            u"SELECT path FROM copies WHERE erasures < ? AND path NOT LIKE '%/'"_s, {count});
        clearing.dropsDamagedFiles = journal.setting(u"erasedSince"_s).toBool();
    });
    if (clearing.erased.isEmpty() || m_database.remote())
        return clearing;
    const DeviceFolder& own = m_database.folder();
    for (const DeviceFolder& folder : DeviceFolder::allIn(QFileInfo(own.path()).path())) {
        if (cleared.contains(Clearing::keyOf(folder)))
            continue;
        if (folder.name() == own.name())
            clearing.own = folder;
        else
            clearing.others << folder;
    }
    return clearing;
}

void Upkeep::noteCleared(const Clearing& clearing, const Clearing::Outcome& outcome) {
    outcome.failure ? m_database.report(*outcome.failure) : m_database.withdraw(Kind::NotCleared);
    m_database.noticeDamagedFile();
    if (!outcome.done.isEmpty())
        m_database.change([&](const Journal& journal) {
            for (const QString& key : outcome.done)
                journal.file().run(
                    u"INSERT INTO copies VALUES (?, ?) ON CONFLICT (path) DO UPDATE SET erasures = excluded.erasures"_s,
                    {key, clearing.erased.size()});
        });
}

// A newer one may be another process's, and in use.
void Upkeep::removeOldScratch() const {
    constexpr int anHour = 3600;
    if (m_database.folder().path().isEmpty())
        return;
    for (const QString& path : m_database.folder().scratchFiles()) {
        if (std::abs(QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTimeUtc())) > anHour)
            QFile::remove(path);
    }
}

} // namespace numberyard
