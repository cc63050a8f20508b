#pragma once

#include "sync/hub/http.h"

namespace numberyard::sync {

// Whether the folder has the web app.
bool hasPages(const QString& folder);

// Answers with a file of the web app. Its front page is told what it has come `from`: a "hub", whose room it
// joins, or a "server", which has signed someone in.
void sendPage(QTcpSocket* socket, const Request& request, const QString& folder, const QByteArray& from);

} // namespace numberyard::sync
