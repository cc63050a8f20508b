#include "support/files.h"

#include <QCoreApplication>

namespace numberyard::test {

QString sourcePath(const QString& relative) {
    return QDir(qEnvironmentVariable("NUMBERYARD_SOURCE")).filePath(relative);
}

QString programPath(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

} // namespace numberyard::test
