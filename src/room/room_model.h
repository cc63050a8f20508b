#pragma once

#include "room/join_model.h"
#include "room/live_model.h"
#include "school/policy/policy.h"
#include "sync/hub/hub.h"

namespace numberyard::room {

// This device's place in a room: none, its hub, or one of its members. Until a teacher or the policy gives it
// one, nothing here touches the network or makes a file.
class RoomModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(Part part READ part NOTIFY partChanged)
    // The policy lets it use the network, and choose which room it is in.
    Q_PROPERTY(bool allowed READ isAllowed CONSTANT)
    Q_PROPERTY(bool inBrowser READ isInBrowser CONSTANT)
    Q_PROPERTY(bool free READ isFree CONSTANT)
    Q_PROPERTY(bool directs READ directs NOTIFY partChanged)
    Q_PROPERTY(bool connected READ isConnected NOTIFY changed)
    // A few words: "All collected", or how many devices are to come.
    Q_PROPERTY(QString mark READ mark NOTIFY changed)
    Q_PROPERTY(int toCome READ toCome NOTIFY changed)
    // A member's standing, or what has gone wrong, in a sentence or two.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    // What the teacher's list calls this device; 0 if it is in none.
    Q_PROPERTY(int number READ number NOTIFY changed)
    // While a member waits to be admitted again. As in JoinModel.
    Q_PROPERTY(QString pictures READ pictures NOTIFY changed)
    // A teacher's device has yet to be sent some answers of the class in hand.
    Q_PROPERTY(bool fetching READ isFetching NOTIFY changed)
    // The hub has not taken some of its changes.
    Q_PROPERTY(bool refused READ wasRefused NOTIFY changed)
    // A server has signed someone in, in a browser.
    Q_PROPERTY(bool visiting READ isVisiting CONSTANT)
    // Each is null unless it is on the screen.
    Q_PROPERTY(numberyard::room::JoinModel* joining READ joining NOTIFY screenChanged)
    Q_PROPERTY(numberyard::room::LiveModel* live READ live NOTIFY screenChanged)

public:
    enum class Part : quint8 { Alone, Board, PupilsDevice, TeachersDevice };
    Q_ENUM(Part)

    // A browser cannot listen, and this keeps the hub out of its download.
#ifdef Q_OS_WASM
    static constexpr bool canHost = false;
#else
    static constexpr bool canHost = true;
#endif

    RoomModel(Classroom& classroom, std::span<const GameDescriptor> games, GameContext& context,
              Policy policy);
    ~RoomModel() override;

    [[nodiscard]] Part part() const;
    [[nodiscard]] bool isAllowed() const { return m_policy.rooms; }
    [[nodiscard]] bool isInBrowser() const { return m_policy.inBrowser; }
    [[nodiscard]] bool isFree() const { return m_policy.rooms && !m_policy.invitation; }
    [[nodiscard]] bool directs() const { return m_director != nullptr; }
    [[nodiscard]] bool isConnected() const { return line() && line()->isUp(); }
    [[nodiscard]] bool isFetching() const;
    [[nodiscard]] bool wasRefused() const {
        return m_member && m_member->exchange() && m_member->exchange()->hasOwnChanges();
    }
    // As in Member. changed() follows each arrival.
    [[nodiscard]] bool lacksFigures(const QList<Pupil>& pupils) const {
        return m_member && m_member->lacksFigures(pupils);
    }
    [[nodiscard]] bool lacksAnswers(const QList<Pupil>& pupils) const {
        return m_member && m_member->lacksAnswers(pupils);
    }
    // It is a teacher's device that has only some of the school's classes, and may change only those.
    [[nodiscard]] bool hasSomeClasses() const {
        return part() == Part::TeachersDevice && !m_member->membership().grant.classes.isEmpty();
    }
    [[nodiscard]] bool isVisiting() const { return m_policy.visitor != Policy::Visitor::None; }
    // Where homework cards lead. Empty unless this is a teacher's device, of a server that homes can reach.
    [[nodiscard]] QString site() const;
    [[nodiscard]] QString mark() const;
    [[nodiscard]] int toCome() const;
    [[nodiscard]] QString status() const;
    [[nodiscard]] int number() const { return m_member ? m_member->membership().number : 0; }
    [[nodiscard]] QString pictures() const { return m_member ? m_member->pictures().join(u' ') : QString(); }
    [[nodiscard]] JoinModel* joining() const { return m_joining; }
    [[nodiscard]] LiveModel* live() const { return m_live; }

    // Each is null unless the part has one.
    [[nodiscard]] sync::Hub* hub() const { return canHost ? m_hub.get() : nullptr; }
    [[nodiscard]] sync::Member* member() const { return m_member.get(); }
    [[nodiscard]] sync::LiveLine* line() const;
    // As a device would call the hub. It has no host if this machine is on no network.
    [[nodiscard]] sync::Address address() const;

    // What the board's QR code says: the address of its web app, or with none, a link that opens the app.
    [[nodiscard]] QString link() const;
    // The system calls it with such a link. It does no more than typing the address, and asks for any PIN.
    Q_INVOKABLE void followLink(const QUrl& link);

    Q_INVOKABLE void open();
    Q_INVOKABLE void join(bool asTeacher);
    Q_INVOKABLE void stopJoining();
    // It closes its room, or leaves the one that it is in. The records stay.
    void leave();
    Q_INVOKABLE void showLive();
    Q_INVOKABLE [[nodiscard]] numberyard::room::LiveModel* shownLive() const { return m_live; }
    Q_INVOKABLE void closeLive();
    // For a server's audit log.
    void report(const sync::Act& act) const;
    // Fetches what these pupils have done on other devices.
    void prepareFor(const QList<Pupil>& pupils, bool urgent) const;

signals:
    void partChanged();
    void changed();
    void screenChanged();
    void joinWanted();

private:
    struct Saved {
        sync::KeyPair keys;
        bool hosting = false;
        std::optional<sync::Membership> membership;
    };

    [[nodiscard]] Records& records() const { return m_classroom.school().records(); }
    void read(const std::function<void(const Saved&)>& then);
    void resume(const Saved& saved);
    void host(const sync::KeyPair& keys);
    void belong(const sync::KeyPair& keys, const sync::Membership& membership);
    void followMember();
    void drop();
    void refreshClasses(bool all);
    void fetchClass(const QString& id, bool inHand) const;
    void fetchNewcomers() const;

    Classroom& m_classroom;
    std::span<const GameDescriptor> m_games;
    GameContext& m_context;
    Policy m_policy;
    QString m_fault;
    // From a link, for the next joining.
    QString m_linked;
    std::unique_ptr<sync::Hub> m_hub;
    std::unique_ptr<sync::Member> m_member;
    std::unique_ptr<Director> m_director;
    Part m_announced = Part::Alone;
    JoinModel* m_joining = nullptr;
    LiveModel* m_live = nullptr;
    // The last link over which every class was asked for.
    QPointer<sync::Exchange> m_refreshed;
    int m_refreshes = 0;
    Alarm m_refreshing;
};

} // namespace numberyard::room
