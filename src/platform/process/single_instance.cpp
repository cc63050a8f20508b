#include "platform/process/single_instance.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>

namespace numberyard {
namespace {

// The same for every spelling of the folder, whether or not it exists yet, and another for each user.
QString nameFor(const QString& dataFolder) {
    std::error_code ignored;
    const auto folder = std::filesystem::weakly_canonical(QDir(dataFolder).filesystemAbsolutePath(), ignored);
    const QByteArray key = (QDir::cleanPath(QDir(folder).path()) + QDir::homePath()).toUtf8();
    return QStringLiteral("numberyard-") +
           QString::fromLatin1(QCryptographicHash::hash(key, QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace

// The lock is not in the data folder, which may be read-only or shared with other machines.
SingleInstance::SingleInstance(const QString& dataFolder)
    : m_name(nameFor(dataFolder)), m_lock(QDir::temp().filePath(m_name + QStringLiteral(".lock"))) {
    // A killed app's process id may come round again. The system keeps a running one's lock, however old.
    m_lock.setStaleLockTime(1000);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        delete m_server.nextPendingConnection();
        emit called();
    });
}

bool SingleInstance::claim() {
    if (m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError) {
        QLocalServer::removeServer(m_name);
        m_server.listen(m_name);
        return true;
    }
    QLocalSocket socket;
    socket.connectToServer(m_name);
    socket.waitForConnected(1000);
    return false;
}

} // namespace numberyard
