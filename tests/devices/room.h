#pragma once

#include "devices/tablet.h"
#include "sync/device/member.h"
#include "sync/hub/hub.h"

#include <QTcpServer>
#include <QTcpSocket>

// Hubs and their devices in one process, over real sockets on loopback.
namespace numberyard::test {

// Runs the event loop until it holds, and throws if it never does. The limit is no timing.
void until(const std::function<bool()>& condition, const char* what);

#define NUMBERYARD_UNTIL(condition) numberyard::test::until([&]() -> bool { return condition; }, #condition)

template <typename Job>
auto onKeyring(Tablet& tablet, Job job) {
    std::invoke_result_t<Job, sync::Keyring&> result = {};
    sync::withKeyring(tablet.records, &tablet.records, std::move(job),
                      [&](const auto& keyed) { result = keyed.value; });
    tablet.settle();
    return result;
}

class Board : public Tablet {
public:
    explicit Board(const Setup& setup = {}, quint16 port = 0, int version = sync::protocolVersion);

    // By class names. With none, it is for them all.
    sync::Invitation invite(sync::Role role = sync::Role::Pupil, const QStringList& classes = {});
    // A Board that is then set up with that folder is this one, restored to how it is now.
    void copyTo(const QString& path);
    void allowWriting(bool allowed);

    sync::KeyPair keys = onKeyring(*this, [](sync::Keyring& keyring) { return keyring.ownKeys(); });
    sync::Hub hub;
};

class Device : public Tablet {
public:
    using Tablet::Tablet;

    void call(const sync::Invitation& invitation, int version = sync::protocolVersion);
    // The same, and then sync().
    void join(const sync::Invitation& invitation);
    // As after a restart.
    void callAgain();
    void hangUp() { member.reset(); }
    // On a new link, until it has all that it may, every pupil's play included.
    void sync();
    // Until the link that it has is quiet.
    void awaitQuiet();

    sync::KeyPair keys = onKeyring(*this, [](sync::Keyring& keyring) { return keyring.ownKeys(); });
    std::unique_ptr<sync::Member> member;
};

// A device that says whatever it likes.
class Rogue : public QObject {
public:
    Rogue(const sync::Address& address, const sync::KeyPair& keys, const sync::Hello& hello);

    // The next message of that kind. It throws if the link ends first.
    template <typename Kind>
    Kind await() {
        const auto isKind = [](const sync::Message& each) { return std::holds_alternative<Kind>(each); };
        until([&] { return std::ranges::any_of(heard, isKind) || ended; }, Kind::kind);
        const auto found = std::ranges::find_if(heard, isKind);
        if (found == heard.end())
            throw std::runtime_error(std::string("the link ended before ") + Kind::kind);
        return std::get<Kind>(heard.takeAt(found - heard.begin()));
    }

    void send(const sync::Message& message) const;
    // From its welcome to where it may upload.
    void begin();

    QPointer<sync::Link> link;
    QList<sync::Message> heard;
    bool ended = false;
};

// Stands between devices and a hub. It records what passes, and can cut it.
class Wiretap : public QObject {
public:
    explicit Wiretap(const sync::Address& hub);

    [[nodiscard]] sync::Address address() const;
    // WebSocket masks what a device sends, which hides nothing from someone who undoes it.
    [[nodiscard]] QByteArray unmasked() const;

    // The link is dropped once so many more bytes have passed. Negative for never.
    qint64 cutAfter = -1;
    int cuts = 0;
    QList<QByteArray> fromDevices;
    QByteArray fromHub;

private:
    void relay(QTcpSocket* from, QTcpSocket* to, qsizetype recording);

    QTcpServer m_listener;
};

} // namespace numberyard::test
