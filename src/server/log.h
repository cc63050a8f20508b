#pragma once

#include <QTextStream>

namespace numberyard::server {

// Nothing that it is given names a child.
inline void logLine(const QString& line) {
    QTextStream(stderr) << QString(QLatin1StringView("numberyard-server: ") + line.simplified() + u'\n');
}

} // namespace numberyard::server
