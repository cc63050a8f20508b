#pragma once

#include "base/safe_file.h"
#include "records/database.h"
#include "records/feed.h"

// What a teacher asks for: merging backups, and making one. These run on the records' executor.
namespace numberyard {

// All of them, or none.
Transfer mergeFiles(Database& database, const QStringList& paths);
// `take` adds events, and this does what must follow that.
Transfer takeWith(Database& database, const Database::Work& take);
// From a file that is open, together with whatever `also` does. It passes on a FileError about that file.
Transfer takeFile(Database& database, Connection& file, const Database::Work& also);

// A backup on its way to a file, in steps that are short enough for other work to come between them.
class BackupMaking {
public:
    explicit BackupMaking(QString path) : m_path(std::move(path)) {}

    // Returns false while there is more to copy.
    bool step(Database& database);
    // Then this puts it in place. It is slow, and any thread may call it.
    void seal();
    // And last this, so that later erasures reach it.
    void note(Database& database) const;

    [[nodiscard]] const Transfer& outcome() const { return m_outcome; }

private:
    void begin(Database& database);
    void spareWhatIsThere(Database& database);
    void copy(Database& database);
    // The files that this device's erasures must reach from now on.
    [[nodiscard]] QStringList copies() const;

    QString m_path;
    // It stands for these records, in the file.
    QString m_writer;
    Transfer m_outcome;
    std::unique_ptr<DraftFile> m_draft;
    std::unique_ptr<Connection> m_target;
    Feed m_feed{QList<Run>()};
    qsizetype m_erasures = 0;
};

// How many events one step of a long job copies.
inline constexpr int eventsInAStep = 500;

} // namespace numberyard
