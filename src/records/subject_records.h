#pragma once

#include "records/play.h"

#include <QObject>

#include <memory>

namespace numberyard {

class Records;

// One subject's part of the records, in memory: a pupil's, the guests', a class's, the school's or the
// device's. Reading it never touches the disk, and whatever the disk does, it reads back as it was written.
// Records::of() makes it, and keeps it up to date.
class SubjectRecords : public QObject {
    Q_OBJECT

public:
    SubjectRecords(Records& records, QStringList ids) : m_records(records), m_ids(std::move(ids)) {}

    // Until then it is empty, but can be written to.
    [[nodiscard]] bool isReady() const { return m_ready; }
    // False if it is ready only because the records could not be read.
    [[nodiscard]] bool hasBeenRead() const { return m_read; }
    // At once if it is ready, and never if `asker` has gone by then.
    void whenReady(QObject* asker, const std::function<void()>& then) const;

    // Of progress, the newest.
    [[nodiscard]] Document read(const DocumentKey& key) const;
    // An empty document removes a save. Progress takes the place of all that there is.
    void put(const DocumentKey& key, const Document& document);
    // Oldest first.
    [[nodiscard]] QList<Head> heads(const QString& topic) const;
    // In the place of only the heads named in `over`. Returns its id.
    QString putProgress(const QString& topic, const Document& document, const QStringList& over);
    // Something of theirs comes from a newer Numberyard, which the teacher is told.
    void noteUnreadable();

    // Returns the round's id.
    QString beginRound(const QString& game, const QJsonObject& settings);
    void record(const QString& round, const Attempt& attempt);
    [[nodiscard]] Mastery mastery(Difficulties school = {}) const;
    // Its last mark is up to date.
    [[nodiscard]] Ledger ledger() const;
    // From any game, oldest first.
    [[nodiscard]] const std::vector<Attempt>& recentAnswers() const { return m_summary.recent; }
    [[nodiscard]] int answerCount() const { return m_summary.answers; }

signals:
    // It has been read, or read again after a change that was made elsewhere.
    void loaded();

private:
    friend class Records;

    void load();
    void append(const Draft& draft);

    Records& m_records;
    // Oldest first. What is written goes under the last, which an erasure of the others does not reach.
    QStringList m_ids;
    std::weak_ptr<SubjectRecords> m_self;
    PlaySummary m_summary;
    QHash<DocumentKey, Document> m_shelves;
    bool m_ready = false;
    bool m_read = false;
    bool m_loading = false;
    // What is being read is out of date already.
    bool m_stale = false;
};

using SharedRecords = std::shared_ptr<SubjectRecords>;

// Once every one of them is.
void whenReady(QList<SharedRecords> all, QObject* asker, const std::function<void()>& then);

} // namespace numberyard
