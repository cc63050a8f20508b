#include "sync/hub/door.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace numberyard::sync {

bool DoorLimits::isProxy(const QHostAddress& host) const {
    return std::ranges::any_of(proxies, [&](const QHostAddress& each) {
        return each.isEqual(host, QHostAddress::ConvertV4MappedToIPv4);
    });
}

Door::Door(DoorLimits bounds, std::unique_ptr<QTcpServer> listener)
    : m_limits(std::move(bounds)), m_listener(std::move(listener)) {
    m_listener->setProxy(QNetworkProxy::NoProxy);
    m_listener->setListenBacklogSize(m_limits.strangers);
    m_listener->setMaxPendingConnections(m_limits.strangers);
    m_upgrader.setMaxPendingConnections(m_limits.strangers);
    connect(m_listener.get(), &QTcpServer::pendingConnectionAvailable, this, &Door::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
            handOverCarrierOf(*socket);
            emit called(socket);
        }
    });
}

QString Door::listen(const Address& address) {
    const QHostAddress host =
        address.host == "localhost"_L1 ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(address.host);
    if (host.isNull())
        return u"that is not one of this machine's addresses"_s;
    return m_listener->listen(host, address.port) ? QString() : m_listener->errorString();
}

// Qt does not say which socket a WebSocket has, but no two come from the same place.
void Door::handOverCarrierOf(QWebSocket& socket) {
    for (QTcpSocket* each : m_listener->findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) {
        if (each->peerPort() == socket.peerPort() && each->peerAddress() == socket.peerAddress())
            each->setParent(&socket);
    }
}

void Door::trust(const Link* link) {
    m_strangers.remove(link->findChild<QTcpSocket*>());
}

bool Door::hasRoomFor(const QHostAddress& host) {
    if (m_connections >= m_limits.connections || m_strangers.size() >= m_limits.strangers)
        return false;
    if (m_limits.isProxy(host))
        return true;
    if (std::ssize(m_calls) > m_limits.connections)
        std::erase_if(m_calls, [this](auto each) { return each.second.left() >= m_limits.callsInABurst; });
    Allowance& calls =
        m_calls.try_emplace(host.toString(), m_limits.callsASecondFromOneAddress, m_limits.callsInABurst)
            .first->second;
    return std::ranges::count(std::as_const(m_strangers), host) < m_limits.strangersFromOneAddress &&
           calls.spend();
}

void Door::accept() {
    while (QTcpSocket* socket = m_listener->nextPendingConnection()) {
        const QHostAddress host = socket->peerAddress();
        if (!hasRoomFor(host)) {
            socket->abort();
            socket->deleteLater();
            continue;
        }
        ++m_connections;
        m_strangers[socket] = host;
        // Not the socket's own signal, which a WebSocket may disconnect along with all the others.
        connect(new QObject(socket), &QObject::destroyed, this, [this, socket] {
            --m_connections;
            m_strangers.remove(socket);
        });
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        // Or a flood would be read into memory faster than it is refused.
        socket->setReadBufferSize(limits::message);
        awaitRequest(socket);
    }
}

void Door::awaitRequest(QTcpSocket* socket) {
    auto* waiting = new QTimer(socket);
    waiting->start(limits::silenceMs);
    connect(waiting, &QTimer::timeout, socket, &QObject::deleteLater);
    connect(socket, &QTcpSocket::disconnected, waiting, [socket] { socket->deleteLater(); });
    connect(socket, &QTcpSocket::readyRead, waiting, [this, socket, waiting] {
        const QByteArray bytes = socket->peek(limits::request);
        const std::optional<Request> request = Request::in(bytes);
        if (!request && bytes.size() < limits::request)
            return;
        if (request && !request->headers.contains("sec-websocket-key")) {
            // It may wait for its reply, but no longer than it could have stayed silent.
            disconnect(socket, &QTcpSocket::readyRead, waiting, nullptr);
            connect(socket, &QTcpSocket::bytesWritten, waiting, &QTimer::stop);
            socket->readAll();
            emit asked(socket, *request);
            return;
        }
        socket->disconnect(waiting);
        waiting->deleteLater();
        request ? m_upgrader.handleConnection(socket) : socket->deleteLater();
    });
}

} // namespace numberyard::sync
