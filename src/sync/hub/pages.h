#pragma once

#include "sync/hub/http.h"

namespace numberyard::sync {

// The web app's folder, and what the school's policy has for a browser.
struct Pages {
    QString folder = {};
    QString digits = {};
    // The path of a corrected translation.
    QString translation = {};

    // Whether the folder has the web app.
    [[nodiscard]] bool exist() const;
};

// Answers with a file of the web app. Its front page is told what it has come `from`: a "hub", whose room it
// joins, or a "server", which has signed someone in.
void sendPage(QTcpSocket* socket, const Request& request, const Pages& pages, const QByteArray& from);

} // namespace numberyard::sync
