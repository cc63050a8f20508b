#pragma once

#include "server/postgres/postgres.h"
#include "server/schools.h"

#include <QDeadlineTimer>

namespace numberyard::server {

// Carries live lessons between the servers of one database, since a load balancer may put a board on one and
// its tablets on another. Pupils' words are many, so they go only while another server has a teacher of their
// school.
class Relay : public QObject {
public:
    explicit Relay(Schools& schools);

private:
    void pass(const QString& school, const sync::Live& word, bool forAll);
    void hear(const QByteArray& line);

    Schools& m_schools;
    // By school.
    QHash<QString, QDeadlineTimer> m_teachersElsewhere;
    QTimer m_announcing;
    std::unique_ptr<postgres::Channel> m_channel;
};

} // namespace numberyard::server
