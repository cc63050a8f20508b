#include "sync/hub/http.h"

#include "sync/wire/limits.h"

#include <QBuffer>
#include <QTimer>

namespace numberyard::sync {
namespace {

constexpr qint64 chunkBytes = 64 << 10;

QIODevice* deviceOf(const QByteArray& bytes, QObject* parent) {
    auto* buffer = new QBuffer(parent);
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

// A little at a time, so that thirty downloads take no memory and never hold up the lesson.
void pour(QIODevice* content, QTcpSocket* socket) {
    auto* patience = new QTimer(socket);
    QObject::connect(patience, &QTimer::timeout, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    const auto more = [content, socket, patience] {
        patience->start(limits::stalledPageMs);
        if (socket->bytesToWrite() >= chunkBytes || socket->state() != QAbstractSocket::ConnectedState)
            return;
        socket->write(content->read(chunkBytes));
        if (content->atEnd())
            socket->disconnectFromHost();
    };
    QObject::connect(socket, &QTcpSocket::bytesWritten, socket, more);
    more();
}

} // namespace

std::optional<Request> Request::in(const QByteArray& bytes) {
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0)
        return {};
    QByteArrayList lines = bytes.left(end).split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    Request request{words.value(0), words.value(1).split('?').first()};
    for (const QByteArray& line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        QByteArray& value = request.headers[line.left(colon).toLower()];
        value += (value.isEmpty() ? "" : ",") + line.mid(colon + 1).trimmed();
    }
    request.body = bytes.mid(end + 4);
    return request.body.size() < request.headers.value("content-length").toInt() ? std::nullopt
                                                                                 : std::optional(request);
}

void send(QTcpSocket* socket, const Request& request, const Reply& reply, QIODevice* content) {
    socket->write(
        "HTTP/1.1 " + reply.status + "\r\nContent-Type: " + reply.type +
        "\r\nContent-Length: " + QByteArray::number(content->size()) + "\r\nCache-Control: " + reply.caching +
        "\r\nX-Content-Type-Options: nosniff\r\nX-Frame-Options: DENY\r\nConnection: close\r\n\r\n");
    pour(request.method == "HEAD" ? deviceOf({}, socket) : content, socket);
}

void send(QTcpSocket* socket, const Request& request, const Reply& reply, const QByteArray& content) {
    send(socket, request, reply, deviceOf(content, socket));
}

} // namespace numberyard::sync
