#include "server/tls.h"

#include "records/connection.h"
#include "server/log.h"
#include "sync/addresses/address.h"

#include <QFile>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslServer>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

constexpr int rereadingMs = 60000;

QByteArray pemAt(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(FileError::Kind::Refused, path, file.errorString());
    return file.readAll();
}

QSslConfiguration configurationOf(const QString& certificate, const QString& key) {
    insistOn(certificate, QSslSocket::supportsSsl() ? QString() : u"this Qt has no TLS"_s);
    const QList<QSslCertificate> chain = QSslCertificate::fromData(pemAt(certificate));
    insistOn(certificate, chain.isEmpty() ? u"it holds no certificate in PEM"_s : QString());
    const QSslKey secret(pemAt(key), chain.first().publicKey().algorithm());
    insistOn(key, secret.isNull() ? u"it holds no key in PEM for that certificate, or has a passphrase"_s
                                  : QString());
    // Qt would find out only as each handshake failed. A private key has its public one inside it.
    const QByteArray ofThePublicKey = chain.first().publicKey().toDer().right(32).left(24);
    insistOn(key,
             secret.toDer().contains(ofThePublicKey) ? QString() : u"it is not that certificate's key"_s);
    QSslConfiguration configuration;
    configuration.setLocalCertificateChain(chain);
    configuration.setPrivateKey(secret);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration.setProtocol(QSsl::TlsV1_2OrLater);
    return configuration;
}

} // namespace

std::unique_ptr<QTcpServer> secureListener(const QString& certificate, const QString& key) {
    auto listener = std::make_unique<QSslServer>();
    listener->setSslConfiguration(configurationOf(certificate, key));
    auto* rereading = new QTimer(listener.get());
    QObject::connect(rereading, &QTimer::timeout, rereading, [server = listener.get(), certificate, key] {
        try {
            server->setSslConfiguration(configurationOf(certificate, key));
        } catch (const FileError& error) {
            logLine(u"%1 cannot be used (%2), so the certificate stays as it was."_s.arg(error.path,
                                                                                         error.cause()));
        }
    });
    rereading->start(rereadingMs);
    return listener;
}

QString siteOf(const QString& certificate, quint16 port) {
    QStringList hosts = QSslCertificate(pemAt(certificate)).subjectAlternativeNames().values(QSsl::DnsEntry);
    hosts.removeDuplicates();
    return hosts.size() == 1 && !hosts.first().contains(u'*')
               ? sync::Address{hosts.first(), port, true}.text()
               : QString();
}

} // namespace numberyard::server
