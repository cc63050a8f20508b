#include "sync/hub/door.h"

#include "sync/hub/pages.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace numberyard::sync {

Door::Door(KeyPair keys, int version) : m_keys(std::move(keys)), m_version(version) {
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(limits::strangers);
    connect(&m_listener, &QTcpServer::newConnection, this, &Door::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
            handOverCarrierOf(*socket);
            emit called(Link::answer(socket, Cipher::ofHub(m_keys, m_version), this));
        }
    });
}

// Sockets report to the members as they go.
Door::~Door() {
    qDeleteAll(findChildren<Link*>(Qt::FindDirectChildrenOnly));
}

QString Door::listen(const Address& address) {
    const QHostAddress host =
        address.host == "localhost"_L1 ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(address.host);
    if (host.isNull())
        return u"that is not one of this machine's addresses"_s;
    return m_listener.listen(host, address.port) ? QString() : m_listener.errorString();
}

bool Door::servesPages() const {
    return hasPages(m_pages);
}

// Qt does not say which socket a WebSocket has, but no two come from the same place.
void Door::handOverCarrierOf(QWebSocket& socket) {
    for (QTcpSocket* each : m_listener.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly)) {
        if (each->peerPort() == socket.peerPort() && each->peerAddress() == socket.peerAddress())
            each->setParent(&socket);
    }
}

void Door::trust(const Link& link) {
    m_strangers.remove(link.findChild<QTcpSocket*>());
}

bool Door::hasRoomFor(const QString& host) {
    if (std::ssize(m_calls) > limits::connections)
        std::erase_if(m_calls, [](auto each) { return each.second.left() >= limits::callsInABurst; });
    Allowance& calls =
        m_calls.try_emplace(host, limits::callsASecondFromOneAddress, limits::callsInABurst).first->second;
    return m_connections < limits::connections && m_strangers.size() < limits::strangers &&
           std::ranges::count(std::as_const(m_strangers), host) < limits::strangersFromOneAddress &&
           calls.spend();
}

void Door::accept() {
    while (QTcpSocket* socket = m_listener.nextPendingConnection()) {
        const QString host = socket->peerAddress().toString();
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
        const QByteArray request = socket->peek(limits::request);
        const bool whole = request.contains("\r\n\r\n");
        if (!whole && request.size() < limits::request)
            return;
        socket->disconnect(waiting);
        waiting->deleteLater();
        if (!whole)
            socket->deleteLater();
        else if (request.toLower().contains("\r\nsec-websocket-key:"))
            m_upgrader.handleConnection(socket);
        else
            sendPage(socket, socket->read(limits::request), m_pages);
    });
}

} // namespace numberyard::sync
