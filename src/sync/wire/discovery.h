#pragma once

#include "sync/addresses/address.h"

#include <QUdpSocket>

// Finding hubs on the local network. A device broadcasts a question, and each hub answers it alone. The
// answer has a key and a port, and no name.
namespace numberyard::sync {

struct Sighting {
    QString hub;
    Address address;
    bool admitting = false;
};

class Beacon : public QObject {
public:
    // For a hub that listens at `address`. One on loopback can be found only from its own machine.
    Beacon(const QString& hub, const Address& address);

    void setAdmitting(bool admitting) { m_admitting = admitting; }

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_key;
    quint16 m_port;
    bool m_admitting = false;
};

class Finder : public QObject {
    Q_OBJECT

public:
    // It asks only there, if it is given an address, and otherwise on every network that the machine is on.
    explicit Finder(std::optional<Address> only);

    void ask();

signals:
    void found(const numberyard::sync::Sighting& sighting);

private:
    void read();

    std::optional<Address> m_only;
    QUdpSocket m_socket;
};

// What others on the network would call this machine. Empty if it is on none.
QStringList localHosts();

} // namespace numberyard::sync
