#pragma once

#include "app/cli/command.h"

#include <QJsonObject>

// For commands that write the file that --out names.
namespace numberyard::cli {

QCommandLineOption outOption();
QString outFile(const Arguments& arguments, const QStringList& endings);
Output written(const QString& path, const QByteArray& bytes, QJsonObject json);

} // namespace numberyard::cli
