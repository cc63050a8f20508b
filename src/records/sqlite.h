#pragma once

#include "records/connection.h"

namespace numberyard {

std::unique_ptr<Connection::Engine> openSqlite(const QString& path, Connection::Use use);

} // namespace numberyard
