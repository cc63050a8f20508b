#include "sync/hub/pages.h"

#include "sync/wire/limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr auto frontPage = "index.html"_L1;
constexpr qint64 chunkBytes = 64 << 10;

QByteArray typeOf(const QString& name) {
    static const QHash<QString, QByteArray> types{{u"html"_s, "text/html; charset=utf-8"},
                                                  {u"txt"_s, "text/plain; charset=utf-8"},
                                                  {u"js"_s, "text/javascript"},
                                                  {u"svg"_s, "image/svg+xml"},
                                                  {u"png"_s, "image/png"}};
    return types.value(QFileInfo(name).suffix(), "application/octet-stream");
}

// A file whose name has a hash of its content never changes.
QByteArray cachingOf(const QString& name) {
    static const QRegularExpression hashed(uR"(-[0-9a-f]{12}\.)"_s);
    return name.contains(hashed) ? "max-age=31536000, immutable" : "no-cache";
}

QIODevice* deviceOf(const QByteArray& bytes, QObject* parent) {
    auto* buffer = new QBuffer(parent);
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

// Null if there is no such file.
QIODevice* contentOf(const QString& folder, const QString& name, QObject* parent) {
    auto* file = new QFile(folder + u'/' + name, parent);
    if (!file->open(QIODevice::ReadOnly))
        return nullptr;
    // This is how the page knows to join the room that it came from.
    return name == frontPage
               ? deviceOf(file->readAll().replace(R"(data-from="files")", R"(data-from="hub")"), parent)
               : file;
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

bool hasPages(const QString& folder) {
    return !folder.isEmpty() && QFile::exists(folder + u'/' + frontPage);
}

void sendPage(QTcpSocket* socket, const QByteArray& request, const QString& folder) {
    // The folder is flat, so no request can name anything outside it.
    static const QRegularExpression form(uR"(\A(GET|HEAD) /(\w[\w.-]*)?(?:\?\S*)? HTTP/1\.[01]\r\n)"_s);
    const QRegularExpressionMatch asked = form.match(QString::fromLatin1(request));
    QString name = asked.captured(2).isEmpty() ? frontPage : asked.captured(2);
    QIODevice* content = asked.hasMatch() && hasPages(folder) ? contentOf(folder, name, socket) : nullptr;
    const QByteArray status = content ? "200 OK" : "404 Not Found";
    if (!content) {
        name = u"missing.txt"_s;
        content = deviceOf(hasPages(folder)
                               ? "There is no such page.\n"
                               : "This copy of Numberyard has no web app. Join with the installed app.\n",
                           socket);
    }
    socket->write("HTTP/1.1 " + status + "\r\nContent-Type: " + typeOf(name) + "\r\nContent-Length: " +
                  QByteArray::number(content->size()) + "\r\nCache-Control: " + cachingOf(name) +
                  "\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n");
    pour(asked.captured(1) == "HEAD"_L1 ? deviceOf({}, socket) : content, socket);
}

} // namespace numberyard::sync
