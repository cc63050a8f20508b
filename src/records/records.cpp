#include "records/records.h"

#include "records/transfers.h"
#include "records/upkeep.h"

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr int tickMs = 2000;
constexpr int ticksInAMinute = 30;
// About a second's worth. What is left of an automatic backup is done after the next launch.
constexpr int stepsAtClosing = 50;

} // namespace

Records::Records(const QString& folder, const Executors& executors, const Machine& machine, Clock clock,
                 Start start, const Remote& remote)
    : m_executors(executors), m_clock(std::move(clock)) {
    m_executors.records().post([this, folder, machine, remote, ownClock = m_clock] {
        m_database = std::make_unique<Database>(folder, machine, ownClock, remote);
        m_upkeep = std::make_unique<Upkeep>(*m_database);
        m_database->look();
        m_database->takeChanges();
    });
    m_device = of({deviceSubject});
    if (start == Start::ClassesAlone)
        post([this](Database& database) {
            // The constructor is waiting, so this may write to the GUI thread's facts.
            database.project([this](const Projections& projections) { m_facts = projections.classFacts(); });
        });
    m_executors.records().finish();
    if (start == Start::WholeRegister)
        readRegister();
    connect(&m_timer, &QTimer::timeout, this, &Records::tick);
}

Records::~Records() {
    blockSignals(true);
    m_subjects.clear();
    m_closing = true;
    m_stepsLeft = stepsAtClosing;
    look();
    m_executors.finish();
    renewBackup();
    m_executors.finish();
    m_executors.records().post([this] {
        m_upkeep.reset();
        m_database.reset();
    });
    m_executors.records().finish();
}

void Records::acknowledge() {
    post(&Database::acknowledge);
}

SharedRecords Records::of(const QStringList& ids) {
    std::weak_ptr<SubjectRecords>& known = m_subjects[ids.join(u' ')];
    SharedRecords records = known.lock();
    if (!records) {
        records = std::make_shared<SubjectRecords>(*this, ids);
        known = records->m_self = records;
        records->load();
        if (m_timer.isActive())
            post(&Database::saveCheckpoints);
    }
    return records;
}

void Records::append(QList<Draft> drafts) {
    const int before = m_edits;
    QStringList players;
    for (Draft& draft : drafts) {
        draft.made = now();
        m_writes << draft;
        if (types::isPlay(draft.type)) {
            players << draft.subject;
        } else {
            m_facts.apply(draft.type, draft.subject, draft.body);
            ++m_edits;
        }
    }
    hurrySoon();
    if (std::ranges::count(drafts, types::erasure, &Draft::type) > 0)
        clear();
    if (m_edits != before)
        emit registerChanged();
    if (!players.isEmpty())
        emit playChanged(players);
}

void Records::shelve(const Shelved& shelved) {
    m_writes << shelved;
    hurrySoon();
}

// From the event loop, so that an answer and the save that follows it commit together. While one commit is
// under way the next gathers, so a slow disk makes larger commits and no queue.
void Records::hurrySoon() {
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_writing == 0)
                hurry();
        },
        Qt::QueuedConnection);
}

void Records::hurry() {
    if (m_writes.isEmpty())
        return;
    ++m_writing;
    post([writes = std::exchange(m_writes, {})](Database& database) { database.write(writes); },
         [this] {
             if (--m_writing == 0)
                 hurry();
         });
}

void Records::dropUnwritten() {
    m_writes.clear();
    post(&Database::dropUnwritten);
}

void Records::reassign(const QStringList& ids, const QString& round, const QString& to) {
    post([selection = selectionOf(ids), round, to](Database& database) {
        QList<Draft> drafts;
        database.project(
            [&](const Projections& projections) { drafts = projections.reassignment(selection, round, to); });
        database.write({drafts.cbegin(), drafts.cend()});
    });
    readRegister();
}

void Records::merge(const QStringList& paths, QObject* asker, const Transferred& done) {
    transfer([paths](Database& database) { return mergeFiles(database, paths); }, asker, done);
}

void Records::take(const Batch& batch, QObject* asker, const Transferred& done) {
    take([batch](Journal& journal) { journal.take(batch); }, asker, done);
}

void Records::take(const std::function<void(Journal&)>& work, QObject* asker, const Transferred& done) {
    transfer([work](Database& database) { return takeWith(database, work); }, asker, done);
}

void Records::forget(const std::function<QStringList(Journal&)>& choose, QObject* asker,
                     const Transferred& done) {
    take(
        [this, choose](Journal& journal) {
            const QStringList subjects = choose(journal);
            if (subjects.isEmpty())
                return;
            // First, so that a crash leaves the names only where the next try will find them.
            m_upkeep->dropCopies();
            journal.forget(subjects);
        },
        asker, done);
}

void Records::transfer(const std::function<Transfer(Database&)>& job, QObject* asker,
                       const Transferred& done) {
    // The news of it is heard first, so this second job waits behind whatever that has asked for.
    ask(this, job, [this, asker = QPointer(asker), done](const Transfer& outcome) {
        post([](Database&) {},
             [asker, done, outcome] {
                 if (asker)
                     done(outcome);
             });
    });
}

void Records::backUpTo(const QString& path, QObject* asker, const Transferred& done) {
    const auto making = std::make_shared<BackupMaking>(path);
    const Then finish = [this, making, asker = QPointer(asker), done] {
        if (asker)
            done(making->outcome());
        nextChore();
    };
    const auto seal = [making] {
        making->seal();
        return true;
    };
    const auto note = [this, making, finish](bool) {
        post([making](Database& database) { making->note(database); }, finish);
    };
    addChore([this, making, seal, note] {
        repeat([this, making] { return making->step(*m_database); },
               [this, seal, note] { m_executors.work().ask(this, seal, note); });
    });
}

void Records::keepUp() {
    m_timer.start(tickMs);
    post([this](Database& database) {
        // Only a real write shows whether the folder will take one.
        database.change([&](Journal& journal) { journal.setSetting(u"opened"_s, database.author().now()); });
        database.saveCheckpoints();
        m_upkeep->removeOldScratch();
    });
    catchUp();
}

void Records::tick() {
    look();
    if (++m_ticks % ticksInAMinute != 0)
        return;
    catchUp();
    renewBackup();
}

void Records::look() {
    if (std::exchange(m_looking, true)) {
        hurry();
        return;
    }
    post(
        [saving = m_timer.isActive()](Database& database) {
            database.look();
            if (saving)
                database.saveCheckpoints();
        },
        [this] { m_looking = false; });
}

void Records::catchUp() {
    if (std::exchange(m_catchingUp, true))
        return;
    keepRepeating([this, patient = !m_timer.isActive()] { return m_upkeep->neighboursStep(patient); },
                  [this] {
                      m_catchingUp = false;
                      clear();
                  });
}

void Records::renewBackup() {
    if (!std::exchange(m_backingUp, true))
        keepRepeating([this] { return m_upkeep->backUpStep(); }, [this] { m_backingUp = false; });
}

void Records::clear() {
    // One that has not begun will see to everything.
    if (std::exchange(m_clearingDue, true))
        return;
    const auto run = [this](const Clearing& clearing) {
        if (clearing.erased.isEmpty()) {
            nextChore();
            return;
        }
        m_executors.work().ask(
            this, [clearing] { return clearing.run(); },
            [this, clearing](const Clearing::Outcome& outcome) {
                post([this, clearing, outcome](Database&) { m_upkeep->noteCleared(clearing, outcome); },
                     [this] { nextChore(); });
            });
    };
    addChore([this, run] {
        m_clearingDue = false;
        ask(this, [this](Database&) { return m_upkeep->planClearing(); }, run);
    });
}

void Records::addChore(const Then& chore) {
    m_chores << chore;
    if (m_chores.size() == 1)
        chore();
}

void Records::nextChore() {
    m_chores.removeFirst();
    if (const Then chore = m_chores.value(0))
        chore();
}

void Records::post(const std::function<void(Database&)>& job, const Then& then) {
    ask(
        this,
        [job](Database& database) {
            job(database);
            return true;
        },
        [then](bool) {
            if (then)
                then();
        });
}

void Records::repeat(const Step& step, const Then& then) {
    ask(
        this, [step](Database&) { return step(); },
        [this, step, then](bool done) { done ? then() : repeat(step, then); });
}

void Records::keepRepeating(const Step& step, const Then& then) {
    ask(
        this, [step](Database&) { return step(); },
        [this, step, then](bool done) {
            done || (m_closing && --m_stepsLeft < 0) ? then() : keepRepeating(step, then);
        });
}

void Records::announce() {
    const Changes changes = m_database->takeChanges();
    const RecordsStatus status = m_database->status();
    if (std::exchange(m_announced, status) != status || !changes.isEmpty())
        m_executors.records().reply([this, changes, status] { hear(changes, status); });
}

void Records::hear(const Changes& changes, const RecordsStatus& status) {
    if (changes.everything || changes.theRegister)
        readRegister();
    if (changes.everything) {
        reload({});
        clear();
    } else if (!changes.subjects.isEmpty()) {
        reload(changes.subjects.values());
    }
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void Records::readRegister() {
    ask(
        this,
        [](Database& database) {
            std::optional<RegisterFacts> facts;
            database.project([&](Projections& projections) { facts = projections.registerFacts(); });
            return facts;
        },
        [this, edits = m_edits](std::optional<RegisterFacts> facts) {
            if (edits != m_edits) {
                readRegister();
            } else if (facts) {
                const bool reassigned = facts->reassignments != m_facts.reassignments;
                m_facts = std::move(*facts);
                m_registerRead = true;
                if (reassigned)
                    reload({});
                emit registerChanged();
            }
        });
}

void Records::reload(const QStringList& subjects) {
    m_subjects.removeIf([](const auto& each) { return each.value().expired(); });
    for (const std::weak_ptr<SubjectRecords>& each : std::as_const(m_subjects)) {
        const SharedRecords records = each.lock();
        if (subjects.isEmpty() ||
            std::ranges::any_of(selectionOf(records->m_ids).subjects(),
                                [&](const QString& id) { return subjects.contains(id); }))
            records->load();
    }
    emit playChanged(subjects);
}

void Records::noteUnreadable() {
    post([](Database& database) { database.report({Trouble::Kind::NeedsUpdate}); });
}

} // namespace numberyard
