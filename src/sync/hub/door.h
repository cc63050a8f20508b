#pragma once

#include "sync/wire/link.h"

#include <QSet>
#include <QTcpServer>
#include <QWebSocketServer>

namespace numberyard::sync {

// Listens, and keeps the number of connections within bounds before anything is read from them. Each then
// becomes a link, or is given a page.
class Door : public QObject {
    Q_OBJECT

public:
    Door(KeyPair keys, int version);
    ~Door() override;

    // Returns the cause of a failure, or nothing. Port 0 is any that is free.
    QString listen(const Address& address);
    [[nodiscard]] quint16 port() const { return m_listener.serverPort(); }
    void servePages(const QString& folder) { m_pages = folder; }
    [[nodiscard]] bool servesPages() const;
    // It no longer counts as a stranger.
    void trust(const Link& link);

signals:
    void called(numberyard::sync::Link* link);

private:
    void accept();
    void awaitRequest(QTcpSocket* socket);
    void handOverCarrierOf(QWebSocket& socket);
    bool hasRoomFor(const QString& host);

    KeyPair m_keys;
    int m_version;
    QString m_pages;
    // By socket, until it is trusted: where it calls from.
    QHash<const QTcpSocket*, QString> m_strangers;
    std::map<QString, Allowance> m_calls;
    int m_connections = 0;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
};

} // namespace numberyard::sync
