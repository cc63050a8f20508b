#pragma once

#include "base/safe_file.h"
#include "records/connection.h"

#include <memory>

// A .numberyard file is a database followed by a seal, which shows any change to it.
// Everything here throws FileError.
namespace numberyard {

// A backup, or another machine's records.sqlite, checked and open for reading.
class BackupFile {
public:
    // One that SQLite cannot reach, at a content:// address, is first copied into `scratchFolder`.
    BackupFile(const QString& path, const QString& scratchFolder);

    [[nodiscard]] Connection& database() const { return *m_database; }

private:
    std::unique_ptr<DraftFile> m_copy;
    std::unique_ptr<Connection> m_database;
};

bool hasSeal(const QString& path);
// To a database that is closed.
void addSeal(const QString& path);
// Writes the database in a backup to `copy`.
void copyUnsealed(const QString& path, const QString& copy);
// The copy replaces any file of its name, whole or not at all.
void copyWhole(const QString& path, const QString& copy);

} // namespace numberyard
