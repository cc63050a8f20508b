#pragma once

#include "sync/device/member.h"

namespace numberyard::sync {

// Joins a hub with no invitation. It knocks at each room that is admitting, and shows each one's pictures.
// Someone then says which are on the board, and until then no room is trusted with anything.
class Joining : public QObject {
    Q_OBJECT

public:
    struct Offer {
        QString hub;
        QStringList pictures;
    };

    // Why there is no offer.
    enum class Hitch : std::uint8_t {
        None,
        NoneFound,
        NotAdmitting,
        Unreachable,
        TurnedAway,
        HubIsOlder,
        HubIsNewer
    };

    Joining(KeyPair keys, Hello hello, const std::optional<Address>& lookAt);

    [[nodiscard]] QList<Offer> offers() const;
    [[nodiscard]] Hitch hitch() const { return m_hitch; }
    // A room has been chosen, and its teacher has yet to admit this device.
    [[nodiscard]] bool isWaiting() const { return !m_chosen.isEmpty(); }

    // For a room that cannot be found by asking the network.
    void tryAddress(const Address& address);
    void choose(const QString& hub);

signals:
    void changed();
    void joined(const numberyard::sync::Membership& membership);

private:
    struct Call {
        Address address;
        // Known from the start, unless the address was typed.
        QString hub;
        bool answered = false;
        bool admitted = false;
    };

    void look();
    void knock(const Address& address, const QString& hub);
    void hear(Link* link, const Message& message);
    void part(Link* link);
    void finishIfAgreed();
    void note(Hitch hitch);

    KeyPair m_keys;
    Hello m_hello;
    Finder m_finder;
    QTimer m_timer;
    int m_looks = 0;
    std::optional<Address> m_typed;
    QList<std::pair<Link*, Call>> m_calls;
    QStringList m_turnedAway;
    QString m_chosen;
    Hitch m_hitch = Hitch::None;
};

} // namespace numberyard::sync
