#pragma once

#include "records/former_dates.h"
#include "records/former_ids.h"
#include "records/shelves.h"

namespace numberyard::former {

// A whole file of format 2. Callers hold a transaction on it.
class File {
public:
    explicit File(Connection& file, Rows::Reading reading = Rows::Reading::Whole);

    // Gives its events a batch at a time, the register's first.
    void convert(Time now, const std::function<void(const QList<JournalEvent>&)>& take) const;
    // `device` is the one whose folder the file is in, if that is known.
    [[nodiscard]] QList<Shelved> shelves(const QString& device = {}) const;
    // The backups that its device wrote.
    [[nodiscard]] QStringList copies() const;
    // Deletes the rows, and leaves the file in format 2. Returns whether there were any.
    bool erase(const QList<Erased>& erased);

private:
    [[nodiscard]] QList<JournalEvent> progress(const Dates& dates) const;

    Connection& m_file;
    Rows m_rows;
    QList<Edit> m_edits;
    Ids m_ids;
};

} // namespace numberyard::former
