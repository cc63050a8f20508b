#include "sync/device/joining.h"

namespace numberyard::sync {
namespace {

constexpr int askEveryMs = 1000;
constexpr int looksBeforeDoubt = 5;
// More would not fit on a tablet, and is not what a school has.
constexpr int mostRooms = 3;

} // namespace

Joining::Joining(KeyPair keys, Hello hello, const std::optional<Address>& lookAt)
    : m_keys(std::move(keys)), m_hello(std::move(hello)), m_finder(lookAt) {
    m_hello.knocks = true;
    connect(&m_finder, &Finder::found, this, [this](const Sighting& sighting) {
        if (sighting.admitting)
            knock(sighting.address, sighting.hub);
        else if (m_hitch <= Hitch::NoneFound)
            note(Hitch::NotAdmitting);
    });
    connect(&m_timer, &QTimer::timeout, this, &Joining::look);
    m_timer.start(askEveryMs);
    m_finder.ask();
}

void Joining::look() {
    m_finder.ask();
    if (m_typed)
        knock(*m_typed, m_chosen);
    if (++m_looks == looksBeforeDoubt && m_hitch == Hitch::None && offers().isEmpty())
        note(Hitch::NoneFound);
}

void Joining::tryAddress(const Address& address) {
    m_typed = address;
    m_turnedAway.clear();
    note(Hitch::None);
    knock(address, m_chosen);
}

void Joining::knock(const Address& address, const QString& hub) {
    const bool inHand = std::ranges::any_of(m_calls, [&](const auto& each) {
        return each.second.address == address || (!hub.isEmpty() && each.second.hub == hub);
    });
    if (inHand || m_calls.size() >= mostRooms || m_turnedAway.contains(hub) ||
        (isWaiting() && hub != m_chosen))
        return;
    Link* link = Link::call(address, Cipher::ofDevice(m_keys, hub), this);
    m_calls.emplaceBack(link, Call{address, hub});
    connect(link, &Link::secured, this, [this, link] { link->send(m_hello); });
    connect(link, &Link::received, this, [this, link](const Message& message) { hear(link, message); });
    connect(link, &Link::ended, this, [this, link] { part(link); });
}

void Joining::hear(Link* link, const Message& message) {
    Call& call = std::ranges::find(m_calls, link, &std::pair<Link*, Call>::first)->second;
    call.hub = link->cipher().peer();
    call.answered = true;
    if (const auto* refused = std::get_if<Refused>(&message)) {
        const bool turnedAway = refused->reason == Refusal::TurnedAway;
        if (turnedAway) {
            m_turnedAway << call.hub;
            m_typed.reset();
            m_chosen.clear();
        }
        m_hitch = turnedAway ? Hitch::TurnedAway : Hitch::NotAdmitting;
        link->close();
        return;
    }
    call.admitted |= std::holds_alternative<Welcome>(message);
    note(Hitch::None);
    finishIfAgreed();
}

void Joining::part(Link* link) {
    const auto call = std::ranges::find(m_calls, link, &std::pair<Link*, Call>::first);
    if (link->cipher().state() == Cipher::State::PeerIsOlder)
        m_hitch = Hitch::HubIsOlder;
    else if (link->cipher().state() == Cipher::State::PeerIsNewer)
        m_hitch = Hitch::HubIsNewer;
    else if (!call->second.answered)
        m_hitch = Hitch::Unreachable;
    m_calls.erase(call);
    emit changed();
}

QList<Joining::Offer> Joining::offers() const {
    QList<Offer> offers;
    for (const auto& [link, call] : m_calls) {
        if (call.answered)
            offers << Offer{call.hub, picturesOf(*link)};
    }
    return offers;
}

void Joining::choose(const QString& hub) {
    m_chosen = hub;
    for (const auto& [link, call] : QList(m_calls)) {
        if (call.hub != hub)
            link->close();
    }
    note(Hitch::None);
    finishIfAgreed();
}

void Joining::finishIfAgreed() {
    const auto agreed = std::ranges::find_if(
        m_calls, [this](const auto& each) { return each.second.admitted && each.second.hub == m_chosen; });
    if (agreed == m_calls.end())
        return;
    m_timer.stop();
    emit joined({m_chosen, agreed->second.address.text(), m_hello.role});
}

void Joining::note(Hitch hitch) {
    m_hitch = hitch;
    emit changed();
}

} // namespace numberyard::sync
