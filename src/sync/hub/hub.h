#pragma once

#include "sync/hub/door.h"
#include "sync/hub/peer.h"
#include "sync/hub/roll.h"
#include "sync/wire/discovery.h"
#include "sync/wire/live_line.h"

namespace numberyard::sync {

// Serves a school's records to its devices, decides who is let in, and passes on the live lesson. A board's
// app and numberyard-server both host this one.
class Hub : public LiveLine {
    Q_OBJECT

public:
    // A device that is asking to be let in, or has just been and still shows its pictures.
    struct Knock {
        QString key;
        QString name;
        Role role = Role::Pupil;
        QStringList pictures;
        bool admitted = false;
    };

    struct Device {
        QString key;
        Admission admission;
        Contact contact;
        bool connected = false;
        bool hasErasures = false;
        // It has nothing left to send. One that is away said so today, and was not in the middle of a game.
        bool collected = false;
    };

    Hub(School& school, const KeyPair& keys, bool oneRoom, int version = protocolVersion);
    ~Hub() override;

    // Returns the cause of a failure, or nothing.
    QString listen(const Address& address);
    [[nodiscard]] const Address& address() const { return m_address; }
    // A browser that opens the hub's address is given the web app in this folder.
    void servePages(const QString& folder) { m_door.servePages(folder); }
    [[nodiscard]] bool servesPages() const { return m_door.servesPages(); }

    // Otherwise a stranger with no invitation is refused at once.
    void setAdmitting(bool admitting);
    [[nodiscard]] QList<Knock> knocks() const;
    // Those that asked for that role.
    void admit(const QStringList& keys, const Grant& grant);
    void turnAway(const QString& key);
    // By number, without those that have been removed.
    [[nodiscard]] QList<Device> devices() const;
    void regrant(const QString& key, const Grant& grant);
    void remove(const QString& key);
    // Why the keyring cannot be used. Empty if it can.
    [[nodiscard]] const QString& fault() const { return m_roll.fault(); }
    // PeerIsOlder or PeerIsNewer, if a device of another version has called lately.
    [[nodiscard]] std::optional<Cipher::State> strangeVersion() const;

    [[nodiscard]] bool isUp() const override { return true; }
    [[nodiscard]] bool isOneRoom() const override { return m_oneRoom; }
    void say(const Live& word) override {
        pass({word.body, word.classId, word.to, {}, Role::Teacher}, nullptr);
    }

private:
    struct Caller {
        Hello hello;
        QStringList pictures;
        bool waiting = false;
        bool granted = false;
        Peer* peer = nullptr;
        // Of the rulings that it holds, once it has said.
        std::optional<QString> seal = {};
    };

    void answer(Link* link);
    void consider(Link* link);
    void keepWaiting(Link* link);
    void welcome(Link* link, const Admission& admission, std::uint64_t receipt);
    void part(Link* link);
    void noteContact(const Peer& peer);
    void pass(const Live& word, const Peer* sender);
    void offer(const QStringList& subjects);
    void hearRulings(Link* link, const Rulings& rulings);
    void spreadRulings();
    void enforceAdmissions();
    [[nodiscard]] QList<Peer*> peers() const;

    School& m_school;
    QString m_key;
    bool m_oneRoom;
    Address m_address;
    bool m_admitting = false;
    Collector m_collector{m_school};
    std::shared_ptr<Lender> m_lender;
    Roll m_roll{m_school.records()};
    int m_erasures = 0;
    Allowance m_knocking{limits::knocksASecond, limits::callsInABurst};
    Cipher::State m_strangeVersion = Cipher::State::Secure;
    QElapsedTimer m_sinceStrange;
    // In the order that they called.
    QList<Link*> m_links;
    QHash<const Link*, Caller> m_callers;
    std::unique_ptr<Beacon> m_beacon;
    Door m_door;
};

} // namespace numberyard::sync
