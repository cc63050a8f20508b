#pragma once

#include <QTcpSocket>

namespace numberyard::sync {

// Whether the folder has the web app.
bool hasPages(const QString& folder);
// Answers one HTTP request with a file of the web app, and then closes the socket and deletes it.
void sendPage(QTcpSocket* socket, const QByteArray& request, const QString& folder);

} // namespace numberyard::sync
