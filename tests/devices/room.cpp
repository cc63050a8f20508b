#include "devices/room.h"

#include "base/tokens.h"
#include "devices/postgres.h"
#include "server/postgres/postgres.h"

#include <QAbstractEventDispatcher>
#include <QDeadlineTimer>
#include <QtEndian>

namespace numberyard::test {

void until(const std::function<bool()>& condition, const char* what) {
    QTimer waking;
    waking.start(20);
    for (const QDeadlineTimer end(45000); !condition();) {
        if (end.hasExpired())
            throw std::runtime_error(std::string("it never came to be that ") + what);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

namespace {

Remote schemaInPlaceOf(const QString& folder) {
    return postgres::schemaAt(Postgres::shared().url(), "board_" + tokenOf(folder.toUtf8()));
}

Tablet::Setup asTheSuiteWants(Tablet::Setup setup) {
    if (Postgres::isWanted()) {
        setup.folder = setup.folder.isEmpty() ? randomToken() : setup.folder;
        setup.remote = schemaInPlaceOf(setup.folder);
    }
    return setup;
}

} // namespace

Board::Board(const Setup& setup, quint16 port, int version)
    : Tablet(asTheSuiteWants(setup)), hub(school, keys, true, version) {
    if (const QString cause = hub.listen({"127.0.0.1", port}); !cause.isEmpty())
        throw std::runtime_error(cause.toStdString());
}

sync::Invitation Board::invite(sync::Role role, const QStringList& classes) {
    sync::Grant grant{role};
    for (const QString& name : classes)
        grant.classes += school.classNamed(name).ids;
    return onKeyring(*this, [grant, address = hub.address(), now = records.now()](sync::Keyring& keyring) {
        return sync::invite(keyring, grant, address, now, now + oneDay);
    });
}

void Board::copyTo(const QString& path) {
    if (!Postgres::isWanted()) {
        copyFolder(folder, path);
        return;
    }
    const std::unique_ptr<Connection> copy = schemaInPlaceOf(path)();
    for (const QString& table :
         copy->column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")) {
        copy->run("DELETE FROM " + table);
        copy->run(QString("INSERT INTO %1 SELECT * FROM board_%2.%1").arg(table, tokenOf(folder.toUtf8())));
    }
    copy->run("SELECT setval(pg_get_serial_sequence('events', 'position'), max(position)) FROM events");
}

void Board::allowWriting(bool allowed) {
    if (Postgres::isWanted())
        schemaInPlaceOf(folder)()->run(
            allowed ? "ALTER TABLE events DROP CONSTRAINT full_disk"
                    : "ALTER TABLE events ADD CONSTRAINT full_disk CHECK (false) NOT VALID");
    else
        inspect([&](const Journal& journal) {
            journal.file().run(QString("PRAGMA query_only = %1").arg(!allowed));
        });
}

void Device::call(const sync::Invitation& invitation, int version) {
    member.reset();
    const auto before =
        onKeyring(*this, [](sync::Keyring& keyring) { return keyring.find<sync::Membership>(); });
    member = std::make_unique<sync::Member>(
        school, sync::Member::Setup{.keys = keys,
                                    .membership = sync::Membership::of(invitation, before),
                                    .version = version});
}

void Device::join(const sync::Invitation& invitation) {
    call(invitation);
    NUMBERYARD_UNTIL(member->state() == sync::Member::State::Joined);
    awaitQuiet();
}

void Device::callAgain() {
    member.reset();
    const auto kept =
        onKeyring(*this, [](sync::Keyring& keyring) { return keyring.find<sync::Membership>(); });
    member =
        std::make_unique<sync::Member>(school, sync::Member::Setup{keys, kept.value_or(sync::Membership{})});
}

void Device::sync() {
    callAgain();
    awaitQuiet();
}

void Device::awaitQuiet() {
    const auto isSettled = [this] { return member->exchange() && member->exchange()->isSettled(); };
    settle();
    QCoreApplication::sendPostedEvents();
    NUMBERYARD_UNTIL(isSettled());
    member->exchange()->refresh(pupils(), true);
    NUMBERYARD_UNTIL(isSettled());
    settle();
}

Rogue::Rogue(const sync::Address& address, const sync::KeyPair& keys, const sync::Hello& hello)
    : link(sync::Link::call(address, sync::Cipher::ofDevice(keys, {}), this)) {
    link->trust();
    connect(link, &sync::Link::secured, this, [this, hello] { send(hello); });
    connect(link, &sync::Link::received, this, [this](const sync::Message& message) { heard << message; });
    connect(link, &sync::Link::ended, this, [this] { ended = true; });
}

void Rogue::send(const sync::Message& message) const {
    if (link)
        link->send(message);
}

void Rogue::begin() {
    await<sync::Welcome>();
    send(sync::Begin{"rogue"});
    await<sync::Holding>();
}

Wiretap::Wiretap(const sync::Address& hub) {
    m_listener.listen(QHostAddress::LocalHost);
    connect(&m_listener, &QTcpServer::newConnection, this, [this, hub] {
        QTcpSocket* device = m_listener.nextPendingConnection();
        auto* onward = new QTcpSocket(device);
        onward->connectToHost(hub.host, hub.port);
        fromDevices << QByteArray();
        relay(device, onward, fromDevices.size() - 1);
        relay(onward, device, -1);
    });
}

void Wiretap::relay(QTcpSocket* from, QTcpSocket* to, qsizetype recording) {
    connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
    connect(from, &QTcpSocket::readyRead, this, [this, from, to, recording] {
        const QByteArray bytes = from->readAll();
        (recording < 0 ? fromHub : fromDevices[recording]) += bytes;
        const bool cutting = cutAfter >= 0 && bytes.size() > cutAfter;
        if (to->isWritable())
            to->write(cutting ? bytes.left(cutAfter) : bytes);
        cutAfter = cutting || cutAfter < 0 ? -1 : cutAfter - bytes.size();
        if (cutting) {
            ++cuts;
            from->disconnectFromHost();
        }
    });
}

sync::Address Wiretap::address() const {
    return {"127.0.0.1", m_listener.serverPort()};
}

QByteArray Wiretap::unmasked() const {
    QByteArray all = fromHub;
    for (const QByteArray& stream : fromDevices) {
        qsizetype at = stream.indexOf("\r\n\r\n") + 4;
        all += stream.left(at);
        // No frame is long enough to need the third form of length.
        while (at + 6 <= stream.size()) {
            qsizetype length = stream[at + 1] & 0x7f;
            at += 2;
            if (length == 126)
                length = qFromBigEndian<quint16>(stream.constData() + std::exchange(at, at + 2));
            const QByteArray mask = stream.mid(at, 4);
            for (qsizetype place = 0; const char byte : stream.mid(at + 4, length))
                all += static_cast<char>(byte ^ mask[place++ % 4]);
            at += 4 + length;
        }
    }
    return all;
}

} // namespace numberyard::test
