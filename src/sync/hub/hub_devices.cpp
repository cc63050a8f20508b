// Who is let in, and what is done when that changes.
#include "sync/hub/hub.h"
#include "sync/hub/rulings.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

QDate localDayOf(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time / 1000).date();
}

} // namespace

void Hub::setAdmitting(bool admitting) {
    m_admitting = admitting;
    if (m_beacon)
        m_beacon->setAdmitting(admitting);
    for (Link* link : admitting ? QList<Link*>() : m_links) {
        if (const Caller caller = m_callers.value(link); caller.waiting && !caller.peer && !caller.granted)
            refuse(link, Refusal::NotAdmitting);
    }
}

QList<Hub::Knock> Hub::knocks() const {
    QList<Knock> knocks;
    for (const Link* link : m_links) {
        if (const Caller caller = m_callers.value(link);
            caller.waiting && !(caller.peer && caller.peer->hasBegun()))
            knocks << Knock{link->cipher().peer(), caller.hello.name, caller.hello.role, caller.pictures,
                            caller.granted};
    }
    return knocks;
}

void Hub::admit(const QStringList& keys, const Grant& grant) {
    QList<QPointer<Link>> links;
    QList<std::pair<QString, Grant>> granted;
    for (Link* link : std::as_const(m_links)) {
        const auto caller = m_callers.find(link);
        if (caller == m_callers.end() || !caller->waiting || caller->granted ||
            caller->hello.role != grant.role || !keys.contains(link->cipher().peer()))
            continue;
        caller->granted = true;
        granted.emplaceBack(link->cipher().peer(), narrowed(grant, grant.role, *link));
        links << link;
    }
    emit changed();
    m_roll.update(
        [granted, now = m_school.records().now()](Keyring& keyring) {
            for (const auto& [key, given] : granted)
                sync::admit(keyring, key, given, now);
        },
        [this, links] {
            for (Link* link : links) {
                if (link && !link->hasEnded())
                    consider(link);
            }
        });
}

void Hub::turnAway(const QString& key) {
    for (Link* link : QList(m_links)) {
        if (const Caller caller = m_callers.value(link);
            caller.waiting && !caller.peer && link->cipher().peer() == key)
            refuse(link, Refusal::TurnedAway);
    }
}

QList<Hub::Device> Hub::devices() const {
    QSet<QString> connected;
    for (const Peer* peer : peers())
        connected << peer->key();
    const QDate today = localDayOf(m_school.records().now());
    QList<Device> devices;
    for (const auto& [key, admission] : m_roll.admissions()) {
        const Contact contact = m_roll.contactOf(key);
        const bool here = connected.contains(key);
        if (!admission.removed)
            devices << Device{
                key,
                admission,
                contact,
                here,
                contact.erasures >= m_erasures,
                contact.drained &&
                    (here || (!contact.busy && localDayOf(static_cast<Time>(contact.time)) == today))};
    }
    std::ranges::sort(devices, {}, [](const Device& device) { return device.admission.number; });
    return devices;
}

void Hub::regrant(const QString& key, const Grant& grant) {
    m_roll.update([key, grant, now = m_school.records().now()](Keyring& keyring) {
        sync::admit(keyring, key, grant, now);
    });
}

void Hub::remove(const QString& key) {
    m_roll.update([key, now = m_school.records().now()](Keyring& keyring) { dismiss(keyring, key, now); });
}

void Hub::hearRulings(Link* link, const Rulings& rulings) {
    const auto note = [this, link = QPointer(link), seal = rulings.seal] {
        if (!m_callers.contains(link))
            return;
        m_callers[link].seal = seal;
        spreadRulings();
    };
    if (rulings.text.isEmpty()) {
        note();
        return;
    }
    // Its copy is replaced only once the hub's own has all that was in it.
    m_roll.update(
        [rulings, now = m_school.records().now()](Keyring& keyring) { takeUp(keyring, rulings, now); },
        [this, note] {
            if (fault().isEmpty())
                note();
        });
}

void Hub::spreadRulings() {
    const Rulings& rulings = m_roll.rulings();
    for (Caller& caller : m_callers) {
        if (caller.seal && std::exchange(*caller.seal, rulings.seal) != rulings.seal)
            caller.peer->link().send(rulings);
    }
}

void Hub::enforceAdmissions() {
    for (const Peer* peer : peers()) {
        if (peer->grant().visiting)
            continue;
        const auto admission = m_roll.admissions().find(peer->key());
        if (admission != m_roll.admissions().end() && admission->second.removed)
            refuse(&peer->link(), Refusal::Removed);
        else if (admission == m_roll.admissions().end() ||
                 narrowed(admission->second.grant, m_callers[&peer->link()].hello.role, peer->link()) !=
                     peer->grant())
            peer->link().close();
    }
    enforceVisits();
    m_collector.guard(m_roll.teachers());
    emit changed();
}

void Hub::enforceVisits() {
    for (const Peer* peer : peers()) {
        if (!peer->grant().visiting)
            continue;
        const QString secret = m_callers[&peer->link()].hello.secret;
        const auto session = m_roll.visits().find(Invited::idOf(secret));
        const std::optional<Visit> visit = session == m_roll.visits().end()
                                               ? visitOf(m_school.pupil(peer->grant().pupil), secret, m_keys)
                                               : session->second;
        if (!visit)
            refuse(&peer->link(), Refusal::SpentInvitation);
        else if (visit->grant != peer->grant())
            peer->link().close();
    }
}

} // namespace numberyard::sync
