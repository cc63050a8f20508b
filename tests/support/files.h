#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace numberyard::test {

// A path in the checkout, which ctest names in NUMBERYARD_SOURCE; otherwise the current folder.
QString sourcePath(const QString& relative);
// One of the built programs.
QString programPath(const QString& name);

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace numberyard::test
