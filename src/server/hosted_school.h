#pragma once

#include "server/storage.h"
#include "sync/hub/hub.h"

namespace numberyard::server {

// One school while a server has it open: its records, on a thread of their own, and its hub.
class HostedSchool : public QObject {
    Q_OBJECT

public:
    // It is given null if the school cannot be served just now.
    using Then = std::function<void(HostedSchool*)>;

    HostedSchool(const Storage& storage, QString name, QString hub);

    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const QString& key() const { return m_key; }
    School& school() { return m_school; }
    // These two are for one that has been ready.
    [[nodiscard]] sync::Hub* hub() const { return m_hub.get(); }
    [[nodiscard]] const sync::KeyPair& keys() const { return m_keys; }

    // Once its register has been read, and whatever a restore lost of its erasures is back.
    void whenReady(QObject* asker, const Then& then);
    // Its database is out of reach, and may not come back as it was.
    void suspend();
    // It has had no device and no request for that long.
    bool hasBeenIdleFor(int millis);

signals:
    void hubMade();

private:
    void prepare();
    void remember(const std::function<void(bool)>& then);
    void finishPreparing(bool ready);
    void followRegister();

    QString m_name;
    QString m_key;
    Executors m_executors;
    Records m_records;
    School m_school{m_records};
    sync::KeyPair m_keys;
    std::unique_ptr<sync::Hub> m_hub;
    int m_erasures = 0;
    bool m_ready = false;
    bool m_preparing = false;
    bool m_remembering = false;
    bool m_changedSince = false;
    QList<std::pair<QPointer<QObject>, Then>> m_waiting;
    QElapsedTimer m_sinceUsed;
    // It goes first, since the records deliver their last replies as they close.
    QObject m_asker;
};

} // namespace numberyard::server
