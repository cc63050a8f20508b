#include "sync/device/member.h"

#include "records/machine.h"

#include <QCoreApplication>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr int firstRetryMs = 250;
constexpr int longestRetryMs = 8000;
constexpr int lookMs = 3000;

Member::State stateAfter(const Link& link, std::optional<Refusal> refusal) {
    using enum Member::State;
    if (refusal == Refusal::SpentInvitation)
        return SpentInvitation;
    if (refusal)
        return refusal == Refusal::Busy ? Busy : NotAdmitted;
    if (link.wasToldToWait())
        return Busy;
    switch (link.cipher().state()) {
    case Cipher::State::PeerIsOlder: return HubIsOlder;
    case Cipher::State::PeerIsNewer: return HubIsNewer;
    case Cipher::State::WrongHub: return WrongHub;
    default: return Unreachable;
    }
}

} // namespace

Membership Membership::of(const Invitation& invitation, const std::optional<Membership>& before) {
    Membership membership{invitation.hub, invitation.address.text(), invitation.role, invitation.secret};
    if (before && before->hub == invitation.hub) {
        membership.grant = before->grant;
        membership.number = before->number;
        membership.rulings = before->rulings;
    }
    return membership;
}

Hello helloOf(const QString& name, Role role) {
    const QString own = hostName().isEmpty() ? QSysInfo::prettyProductName() : hostName();
    return {name.isEmpty() ? own : name, QCoreApplication::applicationVersion(), role};
}

Member::Member(School& school, Setup setup)
    : m_school(school), m_setup(std::move(setup)), m_acts(school.records(), membership().hub) {
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Member::callNow);
    connect(&m_looking, &QTimer::timeout, this, &Member::look);
    if (membership().removed)
        m_state = State::Removed;
    callNow();
}

Member::~Member() {
    if (m_link) {
        m_link->disconnect(this);
        m_link->close();
    }
}

QStringList Member::pictures() const {
    return m_state == State::Waiting && m_link ? picturesOf(*m_link) : QStringList();
}

bool Member::awaitsPlay() const {
    const Grant& grant = membership().grant;
    return grant.role == Role::Teacher && !grant.mirrors() && (grant.visiting || m_exchange);
}

bool Member::lacksFigures(const QList<Pupil>& pupils) const {
    return awaitsPlay() && std::ranges::any_of(pupils, [this](const Pupil& each) {
               return !m_fetched.contains({each.ids.last(), true}) && lacksAnswers({each});
           });
}

bool Member::lacksAnswers(const QList<Pupil>& pupils) const {
    return awaitsPlay() && std::ranges::any_of(pupils, [this](const Pupil& each) {
               return std::ranges::any_of(each.ids, [this](const QString& id) {
                   return id != guestPupil && !m_fetched.contains({id, false});
               });
           });
}

void Member::callNow() {
    if (!m_link && !m_leaving && m_state != State::Removed)
        call(Address::parse(membership().address).value_or(Address{}));
}

void Member::call(const Address& address) {
    m_retry.stop();
    m_called = address;
    m_refusal.reset();
    m_link = Link::call(address, Cipher::ofDevice(m_setup.keys, membership().hub, m_setup.version), this);
    connect(m_link, &Link::secured, this, [this] {
        Hello hello = helloOf(m_setup.name, membership().role);
        hello.secret = membership().secret;
        m_link->send(hello);
    });
    connect(m_link, &Link::received, this, &Member::hear);
    connect(m_link, &Link::ended, this, &Member::part);
    // A call to an address that has gone can hang for a long time.
    if (!m_looking.isActive())
        m_looking.start(lookMs / 3);
}

void Member::look() {
    m_looking.start(lookMs);
    // A secure address is a server's name, which is not to be found by asking the network.
    if ((m_link && m_link->hasReached()) || m_called.secure)
        return;
    if (!m_finder) {
        // A hub on this very machine is never looked for on the network.
        const Address last = Address::parse(membership().address).value_or(Address{});
        m_finder = std::make_unique<Finder>(!m_setup.lookAt && last.isLoopback() ? last : m_setup.lookAt);
        connect(m_finder.get(), &Finder::found, this, [this](const Sighting& sighting) {
            if (sighting.hub != membership().hub || m_leaving || m_state == State::Removed ||
                (m_link && (m_link->hasReached() || m_called == sighting.address)))
                return;
            if (Link* hanging = std::exchange(m_link, nullptr)) {
                hanging->disconnect(this);
                hanging->cut();
            }
            call(sighting.address);
        });
    }
    m_finder->ask();
}

void Member::hear(const Message& message) {
    if (const auto* word = std::get_if<Live>(&message)) {
        emit heard(*word);
    } else if (const auto* welcome = std::get_if<Welcome>(&message); welcome && !m_exchange) {
        join(*welcome);
    } else if (const auto* rulings = std::get_if<Rulings>(&message)) {
        Membership now = membership();
        now.rulings = *rulings;
        keep(now, [] {});
    } else if (const auto* noted = std::get_if<Act>(&message)) {
        m_acts.strikeOff(*noted);
    } else if (const auto* refused = std::get_if<Refused>(&message)) {
        m_refusal = refused->reason;
        m_link->close();
    } else if (std::holds_alternative<Waiting>(message)) {
        become(State::Waiting);
    }
}

void Member::join(Welcome welcome) {
    welcome.grant.role = std::min(welcome.grant.role, membership().role);
    m_oneRoom = welcome.oneRoom;
    m_failures = 0;
    m_looking.stop();
    m_finder.reset();
    if (m_setup.exchanges) {
        const Rulings& held = membership().rulings;
        m_link->send(held.seal == welcome.seal ? Rulings{held.seal} : held);
        m_exchange = new Exchange(*m_link, m_school, welcome, m_fetched);
        connect(m_exchange, &Exchange::changed, this, &Member::changed);
        connect(m_exchange, &Exchange::changed, this, &Member::sendActs);
        connect(m_exchange, &Exchange::caughtUp, this, &Member::caughtUp);
    }
    Membership now = membership();
    now.address = m_called.text();
    now.grant = welcome.grant;
    now.number = welcome.number;
    now.site = welcome.site;
    keep(now, [this, link = QPointer(m_link)] {
        if (link && link == m_link)
            become(State::Joined);
    });
}

void Member::part() {
    const Link* link = std::exchange(m_link, nullptr);
    if (const Exchange* exchange = std::exchange(m_exchange, nullptr))
        exchange->disconnect(this);
    if (m_refusal == Refusal::Removed) {
        leaveForGood();
        return;
    }
    // By chance a little apart, so that a room's devices do not all call at one moment.
    const int wait = std::min(longestRetryMs, firstRetryMs << std::min(m_failures++, 8));
    m_retry.start(wait + QRandomGenerator::global()->bounded(wait / 2));
    become(stateAfter(*link, m_refusal));
}

// The records go first, so that a crash leaves a device that calls again, and is told again.
void Member::leaveForGood() {
    m_leaving = true;
    m_looking.stop();
    m_finder.reset();
    // It was only trying an old invitation, and what it holds is not this hub's.
    if (membership().number == 0) {
        become(State::Removed);
        return;
    }
    m_school.records().forget(
        [all = membership().grant.mirrors()](Journal& journal) { return borrowed::giveUp(journal, all); },
        this,
        [this](const Transfer& transfer) {
            if (transfer.fault != Transfer::Fault::None) {
                m_leaving = false;
                m_retry.start(longestRetryMs);
                become(State::Busy);
                return;
            }
            Membership now = membership();
            now.removed = true;
            now.grant = {};
            keep(now, [this] { become(State::Removed); });
        });
}

void Member::keep(const Membership& membership, const std::function<void()>& then) {
    m_setup.membership = membership;
    withKeyring(
        m_school.records(), this,
        [membership](Keyring& keyring) {
            if (keyring.find<Membership>() != membership)
                keyring.put(membership);
            return true;
        },
        [this, then](const Keyed<bool>& kept) { kept.value ? then() : become(State::Busy); });
}

void Member::become(State state) {
    m_state = state;
    emit changed();
}

void Member::sendActs() {
    if (isUp() && membership().grant.role == Role::Teacher)
        m_acts.use(*m_link);
}

void Member::say(const Live& word) {
    if (isUp())
        m_link->send(word);
}

} // namespace numberyard::sync
