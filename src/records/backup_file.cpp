#include "records/backup_file.h"

#include "records/schema.h"

#include <QCryptographicHash>
#include <QFile>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr QByteArrayView sqliteMagic("SQLite format 3");
// It is followed by the SHA-256 of all that comes before it.
constexpr QByteArrayView sealMagic("NYRDSEAL");
constexpr qint64 sealSize = 8 + 32;
constexpr qint64 smallestPage = 512;

void insist(QFile& file, bool succeeded) {
    if (!succeeded)
        throw FileError(FileError::Kind::Refused, file.fileName(), file.errorString());
}

QByteArray bytesAt(QFile& file, qint64 start, qint64 count) {
    QByteArray bytes = file.seek(start) ? file.read(count) : QByteArray();
    insist(file, bytes.size() == count);
    return bytes;
}

QByteArray sealOf(QFile& file, qint64 size) {
    constexpr qint64 chunkSize = qint64{1} << 20;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 start = 0; start < size; start += chunkSize)
        hash.addData(bytesAt(file, start, std::min(chunkSize, size - start)));
    return sealMagic.toByteArray() + hash.result();
}

// Returns whether it has a seal. A records.sqlite is whole pages, and has none.
bool checkSeal(const QString& path) {
    QFile file(path);
    insist(file, file.open(QIODevice::ReadOnly));
    if (file.size() < sqliteMagic.size() || bytesAt(file, 0, sqliteMagic.size()) != sqliteMagic)
        throw FileError(FileError::Kind::Foreign, path, u"it is not a database"_s);
    const qint64 extra = file.size() % smallestPage;
    const qint64 size = file.size() - extra;
    if (extra != 0 && (extra != sealSize || bytesAt(file, size, extra) != sealOf(file, size)))
        throw FileError(FileError::Kind::Damaged, path, u"it is damaged"_s);
    return extra != 0;
}

void copyFile(const QString& from, const QString& to) {
    QFile file(from);
    insist(file, file.open(QIODevice::ReadOnly));
    insistOn(to, copyInto(to, file));
}

} // namespace

BackupFile::BackupFile(const QString& path, const QString& scratchFolder) {
    QString local = path;
    if (draftFolderFor(path).isEmpty()) {
        m_copy = std::make_unique<DraftFile>(scratchFolder);
        local = m_copy->path();
        copyFile(path, local);
    }
    m_database = std::make_unique<Connection>(local, checkSeal(local) ? Connection::Use::Sealed
                                                                      : Connection::Use::Shared);
    m_database->reading([this] {
        schema::formatOf(*m_database);
        m_database->check();
    });
}

bool hasSeal(const QString& path) {
    QFile file(path);
    insist(file, file.open(QIODevice::ReadOnly));
    return file.size() >= sealSize && bytesAt(file, file.size() - sealSize, sealSize).startsWith(sealMagic);
}

void addSeal(const QString& path) {
    QFile file(path);
    insist(file, file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered));
    const QByteArray seal = sealOf(file, file.size());
    insist(file, file.seek(file.size()) && file.write(seal) == sealSize);
}

void copyWhole(const QString& path, const QString& copy) {
    const DraftFile draft(draftFolderFor(copy));
    copyFile(path, draft.path());
    insistOn(copy, draft.replace(copy));
}

void copyUnsealed(const QString& path, const QString& copy) {
    copyFile(path, copy);
    QFile file(copy);
    insist(file, !checkSeal(copy) || file.resize(file.size() - sealSize));
}

} // namespace numberyard
