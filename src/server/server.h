#pragma once

#include "server/reception.h"
#include "server/relay.h"
#include "sync/hub/pages.h"

namespace numberyard::server {

// Takes each call to its school's hub, and answers browsers and monitors.
class Server : public QObject {
public:
    struct Setup {
        sync::Pages pages = {};
        // Where homework cards lead, if anywhere.
        QString site = {};
        // What they say of who is calling, and of whether that was by HTTPS, is believed.
        QList<QHostAddress> proxies = {};
        int connections = 0;
    };

    Server(const Storage& storage, const Listings& listings, Setup setup);

    // It returns the cause of a failure, or nothing, and fills in the port. A listener of its own is for TLS.
    QString listen(sync::Address& address, std::unique_ptr<QTcpServer> secure = nullptr);

    [[nodiscard]] int connections() const;

private:
    // Who is at the far end of a request.
    struct Caller {
        QHostAddress address;
        // Nobody on the way can have read or changed it.
        bool secure = false;
        bool proxied = false;
    };

    void takeCall(QWebSocket* socket);
    void route(QWebSocket* socket, const QByteArray& first, bool looked);
    void takeRequest(QTcpSocket* socket, const sync::Request& request, bool secure);
    void receive(QTcpSocket* socket, const sync::Request& request, const Caller& caller);
    [[nodiscard]] Caller callerOf(const QTcpSocket& socket, const sync::Request& request, bool secure) const;
    [[nodiscard]] QByteArray metrics() const;

    Setup m_setup;
    sync::DoorLimits m_limits;
    Schools m_schools;
    Reception m_reception{m_schools};
    std::unique_ptr<Relay> m_relay;
    std::vector<std::unique_ptr<sync::Door>> m_doors;
    std::unique_ptr<sync::Beacon> m_beacon;

    qint64 m_uploads = 0;
    qint64 m_events = 0;
    qint64 m_toldToWait = 0;
    // By verdict.
    QMap<std::string_view, qint64> m_tries;
};

} // namespace numberyard::server
