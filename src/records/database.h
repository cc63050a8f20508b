#pragma once

#include "records/author.h"
#include "records/device_folder.h"
#include "records/projections.h"
#include "records/status.h"

#include <QDateTime>

#include <memory>
#include <variant>

namespace numberyard {

using Write = std::variant<Draft, Shelved>;

// What has changed other than by this process's own writes.
struct Changes {
    bool everything = false;
    bool theRegister = false;
    QSet<QString> subjects;

    [[nodiscard]] bool isEmpty() const { return !everything && !theRegister && subjects.isEmpty(); }
};

// Keeps one machine's records open and whole: it migrates and mends them, and holds on to what it could not
// write until it can. It belongs to the records' executor.
class Database {
public:
    using Work = std::function<void(Journal&)>;

    // With a `remote`, the records are there, and `root` is only what messages call them.
    Database(QString root, Machine machine, Clock clock, Remote remote = {});

    // Each returns whether it could, and status() says why not. After mending damage, `work` is run again.
    // A FileError about any other file is passed on.
    bool change(const Work& work);
    bool read(const Work& work);
    // A change that is always undone.
    bool rehearse(const Work& work);
    // A read, with what has not been written yet.
    bool project(const std::function<void(Projections&)>& work);

    // With none, it tries again what is waiting.
    void write(const QList<Write>& writes);
    void dropUnwritten() { m_unwritten.clear(); }
    [[nodiscard]] QList<Shelved> shelvesOf(const Journal& journal, const QString& subject) const;
    void saveCheckpoints();
    // That of another machine in the data folder, if this one has never had its own.
    void adoptPin(const Journal& neighbour);
    // Notices what other processes have done, and whether an obstacle has gone.
    void look();
    // For when other machines have news that cannot be saved here: reads from a scratch copy of them all.
    void standIn();

    void noteChangeToShelves() { m_changes.everything = true; }
    void noteChangeTo(const QString& subject) { m_changes.subjects << subject; }
    Changes takeChanges() { return std::exchange(m_changes, {}); }
    [[nodiscard]] RecordsStatus status() const;
    void report(const Trouble& trouble) { m_troubles[trouble.kind] = trouble; }
    void withdraw(Trouble::Kind kind) { m_troubles.erase(kind); }
    // The teacher has been told of the last damage, so the next launch need not say it again.
    void acknowledge();
    // Stops the status naming a damaged file that has been deleted.
    void noticeDamagedFile();

    [[nodiscard]] const DeviceFolder& folder() const { return m_folder; }
    [[nodiscard]] const Remote& remote() const { return m_remote; }
    Author& author() { return m_author; }
    // It rises with each change that this process makes or notices.
    [[nodiscard]] qint64 changeCount() const { return m_changeCount; }

private:
    void attempt(const std::function<void()>& work);
    void attemptRemotely(const std::function<void()>& work);
    void connect();
    bool openFile();
    void rebuild(const std::optional<FileError>& damage);
    void obstruct(const FileError& error, Trouble::Kind kind);
    void notice(const Journal& journal);
    [[nodiscard]] bool isOurs(const FileError& error) const;

    QString m_root;
    Machine m_machine;
    Author m_author;
    Remote m_remote;
    DeviceFolder m_folder;
    std::unique_ptr<Connection> m_file;
    std::unique_ptr<Connection> m_standIn;
    // These tell whether another process has put a new file in its place.
    QDateTime m_born;
    QString m_fileToken;
    // A lock has outlasted all patience.
    bool m_impatient = false;

    QList<Write> m_unwritten;
    // The last event of a commit that reported failure, and how many writes it held.
    std::pair<Stamp, qsizetype> m_inDoubt;
    QList<Checkpoint> m_checkpoints;

    struct Seen {
        qint64 position = -1;
        qint64 revision = 0;
        QVariant dataVersion;
    };
    Seen m_seen;
    Changes m_changes;
    qint64 m_changeCount = 0;
    std::map<Trouble::Kind, Trouble, std::greater<>> m_troubles;
};

} // namespace numberyard
