#pragma once

#include "sync/hub/door.h"
#include "sync/hub/pages.h"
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
    // A browser that opens the hub's address is given the web app.
    void servePages(const Pages& pages) { m_pages = pages; }
    [[nodiscard]] bool servesPages() const;

    // These are for a server, which has one door for all its schools. As in Link::answer().
    void answer(QWebSocket* socket, const QByteArray& first = {});
    void setSite(const QString& site) { m_site = site; }
    // A word that another server's hub has passed().
    void relay(const Live& word, bool forAll) { deliver(word, forAll, nullptr); }
    // Every device is told to wait, and calls again.
    void sendAway();
    // Reads the keyring now, for what another process has changed in it.
    void look() { m_roll.updateSoon(); }
    [[nodiscard]] qsizetype linkCount() const { return m_links.size(); }
    [[nodiscard]] bool hasTeachers() const { return !m_teachers.isEmpty(); }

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

signals:
    void welcomed(const numberyard::sync::Link* link);
    void passed(const numberyard::sync::Live& word, bool forAll);
    void stored(int events);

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

    void consider(Link* link);
    void decide(Link* link, const std::optional<Admission>& admission);
    void keepWaiting(Link* link);
    void welcome(Link* link, const Admission& admission, std::uint64_t receipt);
    void welcome(Link* link, const Visit& visit);
    // `who` is what the audit log calls it.
    void begin(Link* link, const Welcome& terms, const Contact& contact, const QString& who);
    void part(Link* link);
    void noteContact(const Peer& peer);
    void pass(const Live& word, const Peer* sender);
    void deliver(const Live& word, bool forAll, const Peer* sender);
    void offer(const QStringList& subjects);
    void noteDeed(const Deed& deed, const Act& report = {}, const std::function<void()>& then = [] {});
    void hearRulings(Link* link, const Rulings& rulings);
    void spreadRulings();
    void enforceAdmissions();
    void enforceVisits();
    // A copy, since one may go while they are walked.
    [[nodiscard]] QList<Peer*> peers() const { return m_peers; }
    static void refuse(Link* link, Refusal reason);
    static Grant narrowed(Grant grant, Role wanted, const Link& link);

    School& m_school;
    KeyPair m_keys;
    bool m_oneRoom;
    int m_version;
    Pages m_pages;
    QString m_site;
    Address m_address;
    bool m_admitting = false;
    Collector m_collector;
    std::shared_ptr<Lender> m_lender;
    Roll m_roll{m_school.records()};
    int m_erasures = 0;
    Allowance m_knocking{limits::knocksASecond, limits::callsInABurst};
    Cipher::State m_strangeVersion = Cipher::State::Secure;
    QElapsedTimer m_sinceStrange;
    // In the order that they called.
    QList<Link*> m_links;
    QHash<const Link*, Caller> m_callers;
    QList<Peer*> m_peers;
    // Those of them that a pupil's answer concerns.
    QList<Peer*> m_teachers;
    std::unique_ptr<Beacon> m_beacon;
    std::unique_ptr<Door> m_door;
};

} // namespace numberyard::sync
