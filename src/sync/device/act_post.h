#pragma once

#include "sync/keyring.h"
#include "sync/wire/link.h"

#include <QPointer>

namespace numberyard::sync {

// Gets what was done at a teacher's device into its hub's audit log. Each act stays on the keyring until the
// hub has sent it back, so neither a lost line nor a closed app loses one.
class ActPost : public QObject {
public:
    ActPost(Records& records, QString hub) : m_records(records), m_hub(std::move(hub)) {}

    void add(const Act& act);
    // It sends whatever is waiting, once for each link.
    void use(Link& link);
    void strikeOff(const Act& act);

private:
    void send();

    Records& m_records;
    QString m_hub;
    QPointer<Link> m_link;
    QSet<QString> m_sent;
};

} // namespace numberyard::sync
