#pragma once

#include <QHash>
#include <QTcpSocket>

// As much of HTTP as a hub needs: one request on each connection.
namespace numberyard::sync {

struct Request {
    QByteArray method;
    // Without any query.
    QByteArray path;
    // By name, in lower case. Those of one name are joined by commas.
    QHash<QByteArray, QByteArray> headers = {};
    QByteArray body = {};

    // Nothing until all of it has come.
    static std::optional<Request> in(const QByteArray& bytes);
};

struct Reply {
    QByteArray status = "200 OK";
    QByteArray type = "text/plain; charset=utf-8";
    QByteArray caching = "no-store";
};

// Both then close the socket and delete it.
void send(QTcpSocket* socket, const Request& request, const Reply& reply, QIODevice* content);
void send(QTcpSocket* socket, const Request& request, const Reply& reply, const QByteArray& content);

} // namespace numberyard::sync
