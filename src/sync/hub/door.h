#pragma once

#include "sync/hub/http.h"
#include "sync/wire/link.h"

#include <QTcpServer>
#include <QWebSocketServer>

namespace numberyard::sync {

// A board's, unless they are given.
struct DoorLimits {
    int connections = limits::connections;
    int strangers = limits::strangers;
    int strangersFromOneAddress = limits::strangersFromOneAddress;
    int callsASecondFromOneAddress = limits::callsASecondFromOneAddress;
    int callsInABurst = limits::callsInABurst;
    // Everyone comes through these, so they have no limits of their own.
    QList<QHostAddress> proxies = {};

    [[nodiscard]] bool isProxy(const QHostAddress& host) const;
};

// Listens, and keeps the number of connections within bounds before anything is read from them. Each then
// calls, or asks for a page.
class Door : public QObject {
    Q_OBJECT

public:
    explicit Door(DoorLimits bounds = {},
                  std::unique_ptr<QTcpServer> listener = std::make_unique<QTcpServer>());

    // Returns the cause of a failure, or nothing. Port 0 is any that is free.
    QString listen(const Address& address);
    [[nodiscard]] quint16 port() const { return m_listener->serverPort(); }
    [[nodiscard]] int connections() const { return m_connections; }

    // It no longer counts as a stranger.
    void trust(const Link* link);

signals:
    // Whoever hears takes the socket.
    void called(QWebSocket* socket);
    void asked(QTcpSocket* socket, const numberyard::sync::Request& request);

private:
    void accept();
    void awaitRequest(QTcpSocket* socket);
    void handOverCarrierOf(QWebSocket& socket);
    bool hasRoomFor(const QHostAddress& host);

    DoorLimits m_limits;
    // By socket, until it is trusted: where it calls from.
    QHash<const QTcpSocket*, QHostAddress> m_strangers;
    std::map<QString, Allowance> m_calls;
    int m_connections = 0;
    // Last, since their sockets report to the members as they go.
    std::unique_ptr<QTcpServer> m_listener;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace numberyard::sync
