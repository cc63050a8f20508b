#pragma once

#include "sync/device/act_post.h"
#include "sync/device/exchange.h"
#include "sync/keyring.h"
#include "sync/wire/discovery.h"
#include "sync/wire/live_line.h"

namespace numberyard::sync {

// The hub that a device has joined, as its keyring holds it.
struct Membership {
    static constexpr auto shelf = "membership";

    QString hub;
    // Where it was last found.
    QString address;
    // What this device agreed to be. No hub can make it more.
    Role role = Role::Pupil;
    // An invitation's, which admits it again if the hub has forgotten it.
    QString secret = {};
    // What the hub last said.
    Grant grant = {};
    int number = 0;
    // It no longer calls.
    bool removed = false;
    Rulings rulings = {};
    // Where homework cards lead. Empty unless the hub is a server that can be reached from home.
    QString site = {};

    static Membership of(const Invitation& invitation, const std::optional<Membership>& before = {});

    bool operator==(const Membership&) const = default;

    static void fields(auto& self, auto&& field) {
        field("hub", self.hub);
        field("address", self.address);
        field("role", self.role);
        field("secret", self.secret);
        field("grant", self.grant);
        field("number", self.number);
        field("removed", self.removed);
        field("rulings", self.rulings);
        field("site", self.site);
    }
};

// Keeps a device in touch with its hub: it calls, looks for the hub if it has moved, and calls again.
class Member : public LiveLine {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Calling,
        Joined,
        // The hub has forgotten this device, and a teacher has to admit it again.
        Waiting,
        // The rest say why the last call failed. It goes on calling, unless it has been removed.
        Unreachable,
        NotAdmitted,
        SpentInvitation,
        WrongHub,
        HubIsOlder,
        HubIsNewer,
        Busy,
        Removed,
    };

    struct Setup {
        KeyPair keys;
        Membership membership;
        // What the hub's teacher sees of it.
        QString name = {};
        // Where to look for a hub that has moved, in place of the whole network.
        std::optional<Address> lookAt = {};
        // Otherwise it only has itself admitted.
        bool exchanges = true;
        int version = protocolVersion;
    };

    Member(School& school, Setup setup);
    ~Member() override;

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Membership& membership() const { return m_setup.membership; }
    // Only while it is waiting.
    [[nodiscard]] QStringList pictures() const;
    // Null while it is not joined.
    [[nodiscard]] Exchange* exchange() const { return m_exchange; }
    // Of a teacher's device that borrows: some of these pupils have yet to come, even as baselines; or some
    // of their answers have. One that keeps its records makes do with those while it has no link.
    [[nodiscard]] bool lacksFigures(const QList<Pupil>& pupils) const;
    [[nodiscard]] bool lacksAnswers(const QList<Pupil>& pupils) const;
    // Without waiting for the next try.
    void callNow();

    [[nodiscard]] bool isUp() const override { return m_exchange && m_exchange->hasBegun(); }
    [[nodiscard]] bool isOneRoom() const override { return m_oneRoom; }
    void say(const Live& word) override;
    void report(const Act& act) { m_acts.add(act); }

signals:
    void caughtUp();

private:
    void call(const Address& address);
    void hear(const Message& message);
    void join(Welcome welcome);
    void part();
    void look();
    void leaveForGood();
    void keep(const Membership& membership, const std::function<void()>& then);
    [[nodiscard]] bool awaitsPlay() const;
    void become(State state);
    void sendActs();

    School& m_school;
    Setup m_setup;
    State m_state = State::Calling;
    bool m_oneRoom = false;
    bool m_leaving = false;
    Address m_called;
    Link* m_link = nullptr;
    Exchange* m_exchange = nullptr;
    std::optional<Refusal> m_refusal;
    ActPost m_acts;
    Exchange::Fetched m_fetched;
    int m_failures = 0;
    QTimer m_retry;
    QTimer m_looking;
    std::unique_ptr<Finder> m_finder;
};

// What a device tells a hub of itself.
Hello helloOf(const QString& name, Role role);

} // namespace numberyard::sync
