#pragma once

#include <QTcpServer>

namespace numberyard::server {

// A listener for HTTPS, from PEM files. It reads them again every minute, so a renewed certificate needs no
// restart. It throws a FileError if they will not do.
std::unique_ptr<QTcpServer> secureListener(const QString& certificate, const QString& key);

// The address that a browser could reach it by, going by the certificate. Empty if that names no one host.
QString siteOf(const QString& certificate, quint16 port);

} // namespace numberyard::server
