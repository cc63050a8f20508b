#include "records/rebuilding.h"

#include "base/tokens.h"
#include "records/former_file.h"
#include "records/merging.h"
#include "records/schema.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

// Returns false if `work` met damage in that file.
bool survives(const QString& path, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const FileError& error) {
        if (error.path != path || (!error.isDamage() && error.kind != FileError::Kind::Newer))
            throw;
        return false;
    }
}

QStringList copiesIn(const Journal& journal) {
    return journal.file().column(u"SELECT path FROM copies"_s);
}

} // namespace

Rebuilding::Rebuilding(Connection& target, Author& author) : m_journal(target), m_author(author) {
    schema::create(target);
    m_journal.setSetting(u"file"_s, randomToken());
}

void Rebuilding::addWhole(const DeviceFolder& folder) {
    add(folder.records(), folder, Taking::Everything);
}

void Rebuilding::addWhatIsLeft(const DeviceFolder& folder) {
    for (const QString& path : {folder.oldBackup(), folder.backup(), folder.records()})
        addOrSalvage(path, folder, Taking::Everything);
}

void Rebuilding::addEventsOf(const DeviceFolder& folder) {
    addOrSalvage(folder.records(), folder, Taking::Events);
}

void Rebuilding::finish() {
    m_journal.file().transaction([this] { settleErasures(m_journal, m_author); });
    m_journal.file().check();
}

void Rebuilding::add(const QString& path, const DeviceFolder& folder, Taking taking) {
    Connection file(path, Connection::Use::Shared);
    file.reading([&] {
        const int format = schema::formatOf(file);
        file.check();
        m_journal.file().transaction([&] {
            const int before = m_journal.intake().answers;
            const bool first = m_journal.lastPosition() == 0;
            takeIn(m_journal, m_author, file);
            if (format == schema::formerFormat && first &&
                m_journal.intake().answers - before != file.value(u"SELECT count(*) FROM answers"_s).toInt())
                throw FileError(FileError::Kind::Damaged, path, u"not every answer could be read"_s);
            if (taking == Taking::Events)
                return;
            if (format == schema::formerFormat) {
                const former::File old(file);
                addShelves(old.shelves(folder.name()), old.copies());
            } else {
                addShelves(shelves::read(Journal(file)), copiesIn(Journal(file)));
            }
        });
    });
    m_foundAny = true;
}

void Rebuilding::addOrSalvage(const QString& path, const DeviceFolder& folder, Taking taking) {
    if (QFileInfo(path).size() == 0 || survives(path, [&] { add(path, folder, taking); }))
        return;
    if (path != folder.records())
        m_damagedBackups << path;
    const int before = m_journal.intake().events;
    m_journal.file().transaction([&] {
        survives(path, [&] {
            Connection file(path, Connection::Use::Shared);
            // Without this SQLite refuses the whole of a file that has been cut short.
            file.run(u"PRAGMA writable_schema = ON"_s);
            if (schema::claimedFormatOf(file) == schema::formerFormat) {
                const former::File old(file, former::Rows::Reading::WhatIsLeft);
                old.convert(m_author.now(),
                            [this](const QList<JournalEvent>& events) { m_author.carry(m_journal, events); });
                if (taking == Taking::Everything)
                    addShelves(old.shelves(folder.name()), old.copies());
                return;
            }
            salvage(file);
            if (taking == Taking::Everything) {
                survives(path, [&] { addShelves(shelves::read(Journal(file)), {}); });
                addShelves({}, copiesIn(Journal(file)));
            }
        });
    });
    m_foundAny = m_foundAny || m_journal.intake().events > before;
}

// No run is taken to be whole past a gap, so another device's copy of what is lost is still wanted.
void Rebuilding::salvage(Connection& file) {
    constexpr int batchSize = 2000;
    // Through damage it goes in steps of fewer events than a page holds, which lengthen if it goes on.
    constexpr int mostSteps = 500;
    const Journal source(file);
    qint64 position = 0;
    for (int failures = 0; failures < mostSteps;) {
        QList<HeldEvent> found;
        qint64 last = 0;
        const bool whole = survives(file.path(), [&] {
            source.salvage(u"position > ? AND position <= ?"_s, {position, position + batchSize}, found);
            last = file.value(u"SELECT position FROM events WHERE position > ? ORDER BY position LIMIT 1"_s,
                              {position + batchSize})
                       .toLongLong();
        });
        Batch batch;
        QSet<qint64> runs;
        for (const HeldEvent& event : std::as_const(found)) {
            batch.events << static_cast<const JournalEvent&>(event);
            runs << event.stamp.run;
        }
        for (const qint64 id : std::as_const(runs))
            survives(file.path(),
                     [&] { batch.runs.emplace_back(source.run(id).value_or(Run{id})).through = 0; });
        m_journal.take(batch);
        if (whole && last <= position)
            return;
        failures = whole || !found.isEmpty() ? 0 : failures + 1;
        position = whole ? last - 1
                         : std::max(position + 4 + (failures * failures / 32),
                                    found.isEmpty() ? 0 : found.last().position);
    }
}

void Rebuilding::addShelves(const QList<Shelved>& shelved, const QStringList& copies) {
    for (const Shelved& each : shelved)
        shelves::put(m_journal, each);
    for (const QString& path : copies)
        m_journal.file().run(u"INSERT OR IGNORE INTO copies VALUES (?, 0)"_s, {path});
}

} // namespace numberyard
