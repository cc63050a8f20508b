#include "base/safe_file.h"

#include "base/tokens.h"

#include <QBuffer>
#include <QDir>

#include <cerrno>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

bool isAddress(const QString& path) {
    return path.startsWith("content:"_L1);
}

// A link is followed, so that it goes on pointing at the file.
QString realPathOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

bool reachesDisk(int handle) {
#ifdef Q_OS_WIN
    return _commit(handle) == 0;
#elif defined(Q_OS_DARWIN)
    // Plain fsync stops at the drive's cache, but not every file system has the other.
    return fcntl(handle, F_FULLFSYNC) == 0 || fsync(handle) == 0;
#else
    return fsync(handle) == 0;
#endif
}

// The rename has happened by now, so a failure here has nothing to undo.
void flushFolder([[maybe_unused]] const QString& folder) {
#ifndef Q_OS_WIN
    if (const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY); handle >= 0) {
        reachesDisk(handle);
        close(handle);
    }
#endif
}

QString flushFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return file.errorString();
    return reachesDisk(file.handle()) ? QString() : qt_error_string(errno);
}

} // namespace

DraftFile::DraftFile(const QString& folder)
    : m_path(QDir(folder).filePath(u".numberyard-%1.part"_s.arg(randomToken()))) {}

DraftFile::~DraftFile() {
    QFile::remove(m_path);
}

QString DraftFile::replace(const QString& target) const {
    if (draftFolderFor(target).isEmpty()) {
        QFile draft(m_path);
        return draft.open(QIODevice::ReadOnly) ? copyInto(target, draft) : draft.errorString();
    }
    const QFileInfo old(realPathOf(target));
    if (old.exists() && !old.isWritable())
        return qt_error_string(EACCES);
    if (QString cause = flushFile(m_path); !cause.isEmpty())
        return cause;
    if (old.exists())
        QFile::setPermissions(m_path, old.permissions());
    return moveFile(m_path, old.filePath());
}

QString draftFolderFor(const QString& path) {
    const QFileInfo file(path);
    return isAddress(path) || (file.exists() && !file.isFile()) ? QString()
                                                                : QFileInfo(realPathOf(path)).path();
}

QStringList draftsIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& draft :
         QDir(folder).entryInfoList({u".numberyard-*.part"_s}, QDir::Files | QDir::Hidden))
        paths << draft.filePath();
    return paths;
}

QString saveFile(const QString& path, const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    const QString folder = draftFolderFor(path);
    if (folder.isEmpty())
        return copyInto(path, buffer);
    const DraftFile draft(folder);
    const QString cause = copyInto(draft.path(), buffer);
    return cause.isEmpty() ? draft.replace(path) : cause;
}

QString copyInto(const QString& path, QIODevice& from) {
    constexpr qint64 chunkSize = qint64{1} << 20;
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    while (!from.atEnd()) {
        const QByteArray chunk = from.read(chunkSize);
        if (chunk.isEmpty())
            return from.errorString();
        // A short write gives no cause; the next one does.
        for (QByteArrayView left = chunk; !left.isEmpty();) {
            const qint64 written = file.write(left.data(), left.size());
            if (written <= 0)
                return file.errorString();
            left = left.sliced(written);
        }
    }
    // Qt does not shorten these as it opens them.
    if (isAddress(path))
        file.resize(file.pos());
    return {};
}

QString moveFile(const QString& from, const QString& to) {
    // In one step, which QFile::rename cannot do over an existing file.
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        return QString::fromLocal8Bit(error.message().c_str());
    flushFolder(QFileInfo(to).absolutePath());
    return {};
}

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace numberyard
