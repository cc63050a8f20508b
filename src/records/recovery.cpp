#include "records/recovery.h"

#include "base/safe_file.h"
#include "records/rebuilding.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// `aside` is where the damaged file will be kept. Returns the backups that were damaged too.
QStringList build(const QString& path, const DeviceFolder& folder, Author& author,
                  const std::optional<FileError>& damage, const QString& aside) {
    Connection target(path, Connection::Use::Draft);
    Rebuilding rebuilding(target, author);
    if (damage)
        rebuilding.addWhatIsLeft(folder);
    else if (QFileInfo(folder.records()).size() > 0)
        rebuilding.addWhole(folder);
    else if (const QList<DeviceFolder> others = folder.neighbours(); !others.isEmpty())
        rebuilding.addWhatIsLeft(others.first());
    rebuilding.finish();

    Journal journal(target);
    // Files that have been set aside stay until an erasure that comes later.
    journal.setSetting(u"built"_s, author.now());
    journal.setSetting(u"erasedSince"_s, {});
    if (!damage)
        return {};
    journal.setSetting(u"mended"_s, true);
    journal.setSetting(
        u"damage"_s,
        bytesOf({{u"lost"_s, !rebuilding.foundAny()}, {u"file"_s, aside}, {u"cause"_s, damage->cause()}}));
    return rebuilding.damagedBackups();
}

} // namespace

void rebuildRecords(const DeviceFolder& folder, Author& author, const std::optional<FileError>& damage) {
    const QString records = folder.records();
    // A copy, so that the records are never missing, whenever the plug is pulled.
    const bool keeping = damage && QFile::exists(records);
    const DraftFile kept(folder.path());
    if (QFile file(records); keeping)
        insistOn(records, file.open(QIODevice::ReadOnly) ? copyInto(kept.path(), file) : file.errorString());
    const QString aside = keeping ? folder.nextDamaged() : QString();

    const DraftFile draft(folder.path());
    const QStringList damagedBackups = build(draft.path(), folder, author, damage, aside);
    if (keeping)
        insistOn(records, kept.replace(aside));
    QFile::remove(records + u"-journal"_s);
    insistOn(records, draft.replace(records));
    for (const QString& backup : damagedBackups)
        insistOn(records, moveFile(backup, folder.nextDamaged()));
}

std::unique_ptr<Connection> standInFor(const DeviceFolder& folder, const Clock& clock) {
    auto file = std::make_unique<Connection>(QString(), Connection::Use::Draft);
    Author author(clock);
    Rebuilding rebuilding(*file, author);
    QList<DeviceFolder> others = folder.neighbours();
    if (QFile::exists(folder.records()) || QFile::exists(folder.backup()))
        rebuilding.addWhole(folder);
    else if (!others.isEmpty())
        rebuilding.addWhatIsLeft(others.takeFirst());
    for (const DeviceFolder& other : std::as_const(others))
        rebuilding.addEventsOf(other);
    rebuilding.finish();
    return file;
}

void withFolderLocked(const DeviceFolder& folder, const std::function<void()>& work) {
    const QString path = folder.file(u"lock"_s);
    // Whatever damaged the records may have written here too.
    if (QFileInfo(path).size() > 0)
        QFile::resize(path, 0);
    Connection lock(path, Connection::Use::Draft);
    lock.rehearsal(work);
}

} // namespace numberyard
