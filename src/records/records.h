#pragma once

#include "base/executor.h"
#include "records/connection.h"
#include "records/machine.h"
#include "records/status.h"
#include "records/subject_records.h"

#include <QTimer>

#include <variant>

namespace numberyard {

class Database;
class Upkeep;
struct Changes;

// The records, as the GUI thread sees them. Nothing here waits for the disk, except the constructor and the
// destructor: writes return at once, and reads answer later, unless whoever asked has gone by then.
class Records : public QObject {
    Q_OBJECT

public:
    // How much of the register is read at the start. The first screen needs only the classes, so a large
    // school launches as quickly as a small one.
    enum class Start : std::uint8_t { WholeRegister, ClassesAlone };

    // It returns with the device's own choices read, and the register on its way. With a `remote`, the
    // records are there and not in the folder.
    Records(const QString& folder, const Executors& executors, const Machine& machine = Machine::current(),
            Clock clock = systemClock, Start start = Start::WholeRegister, const Remote& remote = {});
    ~Records() override;

    [[nodiscard]] Time now() const { return m_clock(); }
    [[nodiscard]] int today() const { return dayOf(now()); }
    // The same by the calendar on the classroom's wall, which ledgers and assignments go by.
    [[nodiscard]] int schoolDay() const;
    [[nodiscard]] const RecordsStatus& status() const { return m_status; }
    // The teacher has read the notice of damage.
    void acknowledge();

    [[nodiscard]] SubjectRecords& device() const { return *m_device; }
    // `ids` are all of one subject's, oldest first. It stays in memory for as long as anyone holds it.
    SharedRecords of(const QStringList& ids);
    [[nodiscard]] const RegisterFacts& facts() const { return m_facts; }
    [[nodiscard]] bool hasReadRegister() const { return m_registerRead; }
    // Needed only after Start::ClassesAlone.
    void readRegister();

    // All or none.
    void append(QList<Draft> drafts);
    void reassign(const QStringList& ids, const QString& round, const QString& to);
    // One for each list of ids. It gives nothing if any could not be read.
    void histories(const QList<QStringList>& ids, QObject* asker,
                   const std::function<void(const std::optional<QList<History>>&)>& done);
    // The same, but quick enough for a whole school.
    void ledgers(const QList<QStringList>& ids, QObject* asker,
                 const std::function<void(const std::optional<QList<Ledger>>&)>& done);

    using Transferred = std::function<void(const Transfer&)>;
    // `done` is called once facts() has what they brought. A merge changes nothing if any file is refused.
    void merge(const QStringList& paths, QObject* asker, const Transferred& done);
    void take(const Batch& batch, QObject* asker, const Transferred& done);
    // `work` runs on the executor, and adds events in one transaction. It may be run twice.
    void take(const std::function<void(Journal&)>& work, QObject* asker, const Transferred& done);
    // The same, for work that chooses subjects to forget. The automatic backup forgets them too.
    void forget(const std::function<QStringList(Journal&)>& choose, QObject* asker, const Transferred& done);
    void backUpTo(const QString& path, QObject* asker, const Transferred& done);

    // For a program that stays open. From now on it notices other processes' changes, saves checkpoints, and
    // every minute does catchUp() and renewBackup().
    void keepUp();
    // Notices other processes' changes now, and tries again whatever could not be written.
    void look();
    // Takes in what the other machines in the data folder have, and finishes any erasure.
    void catchUp();
    void renewBackup();
    // Hands what has been written to the executor now, rather than at the end of this turn of the event loop.
    void hurry();
    // Gives up on what could not be written.
    void dropUnwritten();

    // Runs `job` on the records' executor, after all that has been written so far.
    template <typename Job, typename Done>
    void ask(QObject* asker, Job job, Done done) {
        hurry();
        m_executors.records().ask(
            asker,
            [this, job = std::move(job)] {
                auto result = job(*m_database);
                announce();
                return result;
            },
            std::move(done));
    }

signals:
    void registerChanged();
    // With no subjects, anyone's may have.
    void playChanged(const QStringList& subjects);
    // Here, just now. It has not reached the disk yet.
    void answered(const QString& subject, const numberyard::Attempt& attempt);
    void statusChanged();

private:
    friend class SubjectRecords;
    using Step = std::function<bool()>;
    using Then = std::function<void()>;

    [[nodiscard]] Selection selectionOf(const QStringList& ids) const { return {ids, m_facts.reassignments}; }
    void shelve(const Shelved& shelved);
    void noteUnreadable();
    void hurrySoon();
    void post(const std::function<void(Database&)>& job, const Then& then = {});
    // Until a step returns true, with other jobs between the steps.
    void repeat(const Step& step, const Then& then);
    // The same for upkeep, which closing cuts short.
    void keepRepeating(const Step& step, const Then& then);
    void transfer(const std::function<Transfer(Database&)>& job, QObject* asker, const Transferred& done);

    // On the executor.
    void announce();
    void hear(const Changes& changes, const RecordsStatus& status);
    void reload(const QStringList& subjects);
    void tick();
    void clear();
    // Backups and clearings write the same files, so they take turns. Each ends by calling nextChore().
    void addChore(const Then& chore);
    void nextChore();

    const Executors& m_executors;
    Clock m_clock;
    RecordsStatus m_status;
    RegisterFacts m_facts;
    // It rises with each change to the facts that is made here, which a reading in hand does not have.
    int m_edits = 0;
    bool m_registerRead = false;
    QHash<QString, std::weak_ptr<SubjectRecords>> m_subjects;
    SharedRecords m_device;

    QList<std::variant<Draft, Shelved>> m_writes;
    int m_writing = 0;
    QList<Then> m_chores;
    QTimer m_timer;
    int m_ticks = 0;
    bool m_looking = false;
    bool m_catchingUp = false;
    bool m_backingUp = false;
    bool m_clearingDue = false;
    bool m_closing = false;
    int m_stepsLeft = 0;

    // Used on the executor alone.
    std::unique_ptr<Database> m_database;
    std::unique_ptr<Upkeep> m_upkeep;
    RecordsStatus m_announced;
};

} // namespace numberyard
