#include "sync/wire/discovery.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr QByteArrayView questionMark("NYRD?");
constexpr QByteArrayView answerMark("NYRD!");
// After the mark: whether it is admitting, its port and its key. A question is padded to the same size, so
// that a forged one gains nothing.
constexpr qsizetype datagramSize = 5 + 1 + 2 + 32;
// So that a flood leaves the rest of the program its turn.
constexpr int mostAtOnce = 1000;
// A Qt that cannot see the machine's networks has no datagrams either.
constexpr bool canLook = QT_CONFIG(networkinterface);

QHostAddress hostOf(const Address& address) {
    return address.host == "localhost"_L1 ? QHostAddress(QHostAddress::LocalHost)
                                          : QHostAddress(address.host);
}

struct Network {
    QHostAddress own;
    QHostAddress broadcast;
};

QList<Network> localNetworks() {
    QList<Network> networks;
#if QT_CONFIG(networkinterface)
    for (const QNetworkInterface& each : QNetworkInterface::allInterfaces()) {
        if (!each.flags().testFlags(QNetworkInterface::IsRunning | QNetworkInterface::CanBroadcast))
            continue;
        for (const QNetworkAddressEntry& entry : each.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                networks << Network{entry.ip(), entry.broadcast()};
        }
    }
#endif
    return networks;
}

} // namespace

Beacon::Beacon(const QString& hub, const Address& address)
    : m_key(QByteArray::fromHex(hub.toLatin1())), m_port(address.port) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Without it, devices can still be given the address.
    if (address.isLoopback())
        m_socket.bind(hostOf(address), address.port);
    else
        m_socket.bind(QHostAddress::AnyIPv4, Address::usualPort,
                      QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answer);
}

void Beacon::answer() {
    for (int count = 0; count < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram question = m_socket.receiveDatagram(datagramSize);
        if (question.data().size() < datagramSize || !question.data().startsWith(questionMark))
            continue;
        QByteArray port(2, 0);
        qToBigEndian(m_port, port.data());
        m_socket.writeDatagram(answerMark.toByteArray() + (m_admitting ? '1' : '0') + port + m_key,
                               question.senderAddress(), static_cast<quint16>(question.senderPort()));
    }
}

Finder::Finder(std::optional<Address> only) : m_only(std::move(only)) {
    if (!canLook)
        return;
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(m_only && m_only->isLoopback() ? hostOf(*m_only) : QHostAddress(QHostAddress::AnyIPv4));
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::read);
}

void Finder::ask() {
    if (!canLook)
        return;
    const QByteArray question = questionMark.toByteArray().leftJustified(datagramSize, ' ');
    if (m_only) {
        m_socket.writeDatagram(question, hostOf(*m_only),
                               m_only->isLoopback() ? m_only->port : Address::usualPort);
        return;
    }
    for (const Network& network : localNetworks())
        m_socket.writeDatagram(question, network.broadcast, Address::usualPort);
}

void Finder::read() {
    for (int count = 0; count < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram answer = m_socket.receiveDatagram(datagramSize);
        const QByteArray rest = answer.data().mid(answerMark.size());
        if (answer.data().size() == datagramSize && answer.data().startsWith(answerMark))
            emit found({QString::fromLatin1(rest.mid(3).toHex()),
                        {answer.senderAddress().toString(), qFromBigEndian<quint16>(rest.constData() + 1)},
                        rest.front() == '1'});
    }
}

QStringList localHosts() {
    QStringList hosts;
    for (const Network& network : localNetworks())
        hosts << network.own.toString();
    return hosts;
}

} // namespace numberyard::sync
