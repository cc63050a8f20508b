#pragma once

#include "records/connection.h"

#include <QObject>

// A server's records in PostgreSQL. Each school has a schema to itself, with the tables of a device's files,
// and a transaction sees only that one. `url` is a connection string, as libpq takes it.
namespace numberyard::postgres {

inline constexpr int format = 1;

// Its tables are made when it is first opened. `schema` is of lower-case letters, digits and "_".
Remote schemaAt(const QString& url, const QString& schema);

// Carries bytes to every other program that has one on the same database. They are lost while it is down.
class Channel {
public:
    using Hear = std::function<void(const QByteArray&)>;

    virtual ~Channel() = default;
    virtual void say(const QByteArray& line) = 0;
};

// `hear` is called on the thread of `listener`, which must outlast the channel.
std::unique_ptr<Channel> channelAt(const QString& url, QObject* listener, const Channel::Hear& hear);

} // namespace numberyard::postgres
