#pragma once

#include "records/clearing.h"
#include "records/database.h"
#include "records/feed.h"

namespace numberyard {

// What the records do for themselves, on their executor. A step returns false while there is more to do,
// and whatever goes wrong goes into the database's status.
class Upkeep {
public:
    explicit Upkeep(Database& database) : m_database(database) {}

    // The automatic backup is a journal too, so renewing it costs only what is new.
    bool backUpStep();
    // Takes in what the other machines in the data folder have. One that is busy is waited for if `patient`,
    // and is otherwise left until next time.
    bool neighboursStep(bool patient);

    // Deletes the automatic backup, which the next step begins anew, and any damaged files.
    void dropCopies();

    Clearing planClearing();
    void noteCleared(const Clearing& clearing, const Clearing::Outcome& outcome);
    void removeOldScratch() const;

private:
    struct Copying {
        std::unique_ptr<Connection> file;
        Feed feed;
    };

    void openBackup();
    void copyToBackup();
    void openNeighbour(const DeviceFolder& neighbour, bool patient);
    void copyFromNeighbour();
    void showUnsavedNews();

    Database& m_database;
    std::optional<Copying> m_backup;
    bool m_backupChecked = false;
    qint64 m_backedUpAt = -1;

    std::optional<QList<DeviceFolder>> m_neighboursLeft;
    std::optional<Copying> m_neighbour;
    // By folder: the size and time of its records when they were last taken in, and are being taken in.
    QHash<QString, QString> m_neighboursRead;
    QString m_reading;
    bool m_unsavedNews = false;
    bool m_wasSaving = true;
    std::optional<Trouble> m_neighbourTrouble;
};

} // namespace numberyard
