#pragma once

#include "learning/mastery.h"
#include "storage/job_queue.h"
#include "storage/machine.h"
#include "storage/records.h"

#include <QElapsedTimer>
#include <QHash>
#include <QObject>

#include <memory>
#include <mutex>

namespace numberyard {

class Connection;
class Database;

// The records, as the rest of the product sees them. Writes return at once and reach the disk on a
// thread of their own. Whatever the disk does, a document reads back as it was last put.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(const QString& folder, const Machine& machine = Machine::current());
    ~Store() override;

    Document read(const DocumentKey& key);
    // Of progress: the last that each device wrote, newest first.
    QList<Document> readEachDevice(const DocumentKey& key);
    // An empty document removes a save.
    void put(const DocumentKey& key, const Document& document);

    // Returns the round's id.
    QString beginRound(const QString& pupil, const QString& game, const QJsonObject& settings);
    void record(const QString& round, const Attempt& attempt);
    // From any game, newest first.
    std::vector<Attempt> recentAnswers(const QString& pupil, int most);
    // Oldest first.
    std::vector<Recorded> history(const QString& pupil);
    int answerCount(const QString& pupil);
    Mastery mastery(const QString& pupil) { return {history(pupil), today()}; }
    // Those with any answers, newest first.
    QList<RoundSummary> recentRounds(const QString& pupil, int most);
    static int today();

    // All or none.
    void edit(const QList<Edit>& edits);
    // Oldest first: one subject's, or else all.
    QList<Edit> edits(const QString& subject = {});

    // These two are slow, and any thread may call them. A merge changes nothing if any file is refused.
    Transfer backUpTo(const QString& path);
    Transfer merge(const QStringList& paths);
    // After a merge.
    void forgetDocuments();
    // The records of the other machines that share the data folder.
    QStringList neighbours();

    // A quiet moment, such as the end of a round: the backup is renewed if it is due.
    void rest();
    // Returns when everything written so far is on the disk, or has failed to get there.
    void flush();

    [[nodiscard]] const StoreStatus& status() const { return m_status; }

signals:
    void statusChanged();

private:
    QString enqueue(decltype(Write::content) content);
    using Job = std::function<void(Database&)>;
    // Both run `job` on the worker, after the writes that are waiting. The second waits for it.
    void post(const Job& job);
    void call(const Job& job);
    void work(const Job& job);
    // A default value if there are no records to read.
    template <typename Query>
    std::invoke_result_t<Query, Connection&> ask(const Query& query);
    void takeStatus();

    QString m_launch;
    qint64 m_serial = 0;
    QHash<DocumentKey, Document> m_documents;
    StoreStatus m_status;
    QElapsedTimer m_sinceBackup;

    // Shared with the worker.
    std::mutex m_mutex;
    QList<Write> m_queue;
    StoreStatus m_workerStatus;

    // Used on the worker alone.
    std::unique_ptr<Database> m_database;
    JobQueue m_worker{1};
};

} // namespace numberyard
