#pragma once

#include "sync/hub/scope.h"

namespace numberyard::sync {

// Puts devices' uploads into the hub's records. While one commit is under way the next gathers, so three
// hundred devices cost the disk no more than one.
class Collector : public QObject {
public:
    struct Delivery {
        // The device's. A visitor has none, and so no receipt.
        QString key;
        // With none, the events are the hub's own, handed back.
        std::optional<Scope> scope;
        Batch batch;
    };
    // It is given nothing if the records could not be written.
    using Done = std::function<void(const std::optional<Stored>&)>;

    // It begins a commit at most once in `restMs`, unless a device has a backlog.
    Collector(School& school, int restMs);

    // `done` is called once it is on the disk, unless `asker` has gone by then.
    void add(Delivery delivery, QObject* asker, Done done);
    // The authors on teachers' devices. A pupil's device may not add to their runs, or it could take the ids
    // of changes that they have yet to make.
    void guard(const QSet<QString>& authors) { m_guarded = authors; }

    // The records' count of a device's uploads, which falls if they are restored from a backup.
    static std::uint64_t receiptOf(const Journal& journal, const QString& key);

private:
    void commit();

    School& m_school;
    QSet<QString> m_guarded;
    QList<Delivery> m_deliveries;
    QList<std::pair<QPointer<QObject>, Done>> m_askers;
    bool m_committing = false;
    bool m_backlog = false;
    QTimer m_rest;
};

} // namespace numberyard::sync
