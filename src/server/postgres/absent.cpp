// For a build with no libpq.
#include "server/postgres/postgres.h"

namespace numberyard::postgres {

Remote schemaAt(const QString& /*url*/, const QString& /*schema*/) {
    return []() -> std::unique_ptr<Connection> {
        throw FileError(FileError::Kind::Refused, {}, QStringLiteral("this copy was built without libpq"));
    };
}

std::unique_ptr<Channel> channelAt(const QString& /*url*/, QObject* /*listener*/,
                                   const Channel::Hear& /*hear*/) {
    return nullptr;
}

} // namespace numberyard::postgres
