#pragma once

#include "records/author.h"
#include "records/device_folder.h"
#include "records/shelves.h"

namespace numberyard {

// Fills new records from old ones, sound or damaged, of either format. Everything here throws FileError.
class Rebuilding {
public:
    // Into an empty file.
    Rebuilding(Connection& target, Author& author);

    // Every event of a sound file, with what its device kept for itself.
    void addWhole(const DeviceFolder& folder);
    // The same from its backups, and then all that can still be read of its records.
    void addWhatIsLeft(const DeviceFolder& folder);
    // Only the events.
    void addEventsOf(const DeviceFolder& folder);
    // Checks the new file.
    void finish();

    // Whether anything could be read, and the backups that were found to be damaged.
    [[nodiscard]] bool foundAny() const { return m_foundAny; }
    [[nodiscard]] const QStringList& damagedBackups() const { return m_damagedBackups; }

private:
    enum class Taking : std::uint8_t { Events, Everything };

    void add(const QString& path, const DeviceFolder& folder, Taking taking);
    void addOrSalvage(const QString& path, const DeviceFolder& folder, Taking taking);
    void salvage(Connection& file);
    void addShelves(const QList<Shelved>& shelved, const QStringList& copies);

    Journal m_journal;
    Author& m_author;
    bool m_foundAny = false;
    QStringList m_damagedBackups;
};

} // namespace numberyard
