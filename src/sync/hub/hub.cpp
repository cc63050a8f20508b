#include "sync/hub/hub.h"

#include "sync/hub/rulings.h"

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr int strangeVersionMs = 60000;
constexpr int longestLabel = 40;

void refuse(Link* link, Refusal reason) {
    link->send(Refused{reason});
    link->close();
}

QDate localDayOf(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time / 1000).date();
}

Grant narrowed(Grant grant, Role wanted, const Link& link) {
    grant.role = std::min(grant.role, wanted);
    grant.veiled |= link.isFromAPage();
    return grant;
}

} // namespace

Hub::Hub(School& school, const KeyPair& keys, bool oneRoom, int version)
    : m_school(school), m_key(keys.id()), m_oneRoom(oneRoom), m_lender(std::make_shared<Lender>(keys)),
      m_door(keys, version) {
    connect(&m_door, &Door::called, this, &Hub::answer);
    // Queued, so that all of one change is written together.
    const Records& records = school.records();
    connect(&records, &Records::playChanged, this, &Hub::offer, Qt::QueuedConnection);
    connect(&records, &Records::statusChanged, this, [this] { offer({}); }, Qt::QueuedConnection);
    connect(&records, &Records::registerChanged, this, [this] { offer({}); }, Qt::QueuedConnection);
    connect(&m_roll, &Roll::admissionsChanged, this, &Hub::enforceAdmissions);
    connect(&m_roll, &Roll::faultChanged, this, &Hub::changed);
    connect(&m_roll, &Roll::wasRead, this, &Hub::spreadRulings);
    m_roll.update();
    offer({});
}

Hub::~Hub() {
    for (const Peer* peer : peers())
        noteContact(*peer);
    m_roll.disconnect(this);
    for (const Link* link : std::as_const(m_links))
        link->disconnect(this);
}

QString Hub::listen(const Address& address) {
    QString cause = m_door.listen(address);
    if (cause.isEmpty()) {
        m_address = {address.host, m_door.port()};
        m_beacon = std::make_unique<Beacon>(m_key, m_address);
        m_beacon->setAdmitting(m_admitting);
    }
    return cause;
}

void Hub::answer(Link* link) {
    m_links << link;
    connect(link, &Link::ended, this, [this, link] { part(link); });
    connect(link, &Link::received, this, [this, link](const Message& message) {
        const auto caller = m_callers.constFind(link);
        if (caller != m_callers.cend() && caller->peer)
            return;
        const auto* hello = std::get_if<Hello>(&message);
        if (!hello || caller != m_callers.cend()) {
            link->cut();
            return;
        }
        Hello& kept = (m_callers[link] = {*hello, picturesOf(*link)}).hello;
        if (link->isFromAPage())
            kept.role = Role::Pupil;
        kept.name = kept.name.simplified().left(longestLabel);
        kept.version = kept.version.simplified().left(longestLabel);
        consider(link);
    });
}

void Hub::consider(Link* link) {
    const QString key = link->cipher().peer();
    const auto decide = [this, link, key](const Keyed<std::optional<Admission>>& found) {
        if (link->hasEnded() || m_callers[link].peer)
            return;
        const Hello hello = m_callers[link].hello;
        const bool admitted = found.value && !found.value->removed;
        if (!found.fault.isEmpty() || !m_school.records().hasReadRegister()) {
            refuse(link, Refusal::Busy);
        } else if (admitted && (!hello.knocks || hello.role <= found.value->grant.role)) {
            askJournal(
                m_school.records(), link,
                [key](const Journal& journal) { return Collector::receiptOf(journal, key); },
                [this, link, admission = *found.value](std::optional<std::uint64_t> receipt) {
                    receipt ? welcome(link, admission, *receipt) : refuse(link, Refusal::Busy);
                });
        } else if (found.value && !hello.knocks) {
            refuse(link, Refusal::Removed);
        } else {
            keepWaiting(link);
        }
    };
    withKeyring(
        m_school.records(), link,
        [key, secret = m_callers[link].hello.secret, now = m_school.records().now()](Keyring& keyring) {
            return admissionOf(keyring, key, secret, now);
        },
        decide);
}

void Hub::keepWaiting(Link* link) {
    if (!m_admitting) {
        refuse(link,
               m_callers[link].hello.secret.isEmpty() ? Refusal::NotAdmitting : Refusal::SpentInvitation);
    } else if (!m_knocking.spend()) {
        refuse(link, Refusal::Busy);
    } else {
        m_callers[link].waiting = true;
        link->send(Waiting{});
        emit changed();
    }
}

void Hub::welcome(Link* link, const Admission& admission, std::uint64_t receipt) {
    if (link->hasEnded() || m_callers[link].peer)
        return;
    const QString key = link->cipher().peer();
    QList<Peer*> same = peers();
    same.removeIf([&](const Peer* each) { return each->key() != key; });
    if (same.size() >= limits::linksOfOneDevice)
        same.first()->link().cut();

    Caller& caller = m_callers[link];
    const Grant grant = narrowed(admission.grant, caller.hello.role, *link);
    Contact contact = m_roll.contactOf(key);
    const bool isNew = contact.time == 0;
    contact.name = caller.hello.name;
    contact.version = caller.hello.version;
    m_roll.note(key, admission);
    m_door.trust(*link);
    const Peer* peer = caller.peer =
        new Peer(*link, {m_school, m_collector, m_lender}, grant, contact, receipt);
    connect(peer, &Peer::changed, this, [this, peer] { noteContact(*peer); });
    connect(peer, &Peer::said, this, [this, peer](const Live& word) { pass(word, peer); });
    connect(peer, &Peer::showed, this, [this, link](const Rulings& held) { hearRulings(link, held); });
    link->send(Welcome{grant, admission.number, m_oneRoom, receipt, m_roll.rulings().seal});
    noteContact(*peer);
    // Other processes list the devices from the keyring.
    if (isNew)
        m_roll.update();
}

void Hub::part(Link* link) {
    const Caller caller = m_callers.take(link);
    m_links.removeOne(link);
    if (const Cipher::State state = link->cipher().state();
        state == Cipher::State::PeerIsOlder || state == Cipher::State::PeerIsNewer) {
        m_strangeVersion = state;
        m_sinceStrange.start();
        emit changed();
    } else if (caller.peer) {
        const QString key = caller.peer->key();
        caller.peer->disconnect(this);
        noteContact(*caller.peer);
        if (std::ranges::count(peers(), key, &Peer::key) == 0)
            pass({{}, {}, {}, key, caller.peer->grant().role}, nullptr);
    } else if (caller.waiting) {
        emit changed();
    }
}

void Hub::noteContact(const Peer& peer) {
    m_roll.note(peer.key(), peer.contact());
    if (peer.grant().role == Role::Teacher)
        m_collector.guard(m_roll.teachers());
    emit changed();
}

QList<Peer*> Hub::peers() const {
    QList<Peer*> all;
    for (const Link* link : m_links) {
        if (const auto caller = m_callers.constFind(link); caller != m_callers.cend() && caller->peer)
            all << caller->peer;
    }
    return all;
}

void Hub::pass(const Live& word, const Peer* sender) {
    const bool forAll = word.classId.isEmpty() && (!sender || sender->grant().mirrors());
    if (sender && (word.body.isEmpty() || !hasClass(m_school, sender->grant(), word.classId)))
        return;
    QByteArray bytes;
    for (const Peer* peer : peers()) {
        const bool mayHear = (word.role == Role::Teacher || peer->grant().role == Role::Teacher) &&
                             (forAll || hasClass(m_school, peer->grant(), word.classId));
        if (peer == sender || !mayHear || !peer->hasBegun() ||
            (!word.to.isEmpty() && !word.to.contains(peer->key())))
            continue;
        if (bytes.isEmpty())
            bytes = encoded(Live{word.body, word.classId, {}, word.from, word.role});
        peer->link().sendEncoded(bytes);
    }
    if (!word.from.isEmpty() && word.to.isEmpty())
        emit heard(word);
}

void Hub::offer(const QStringList& subjects) {
    const bool shared = subjects.isEmpty() || std::ranges::any_of(subjects, [](const QString& id) {
                            return id == schoolSubject || id.startsWith(classPrefix);
                        });
    for (Peer* peer : peers()) {
        if (shared || peer->grant().mirrors())
            peer->offer();
    }
    if (subjects.isEmpty())
        askJournal(m_school.records(), this, erasuresIn, [this](std::optional<int> count) {
            if (count && std::exchange(m_erasures, *count) != *count)
                emit changed();
        });
}

std::optional<Cipher::State> Hub::strangeVersion() const {
    return m_sinceStrange.isValid() && !m_sinceStrange.hasExpired(strangeVersionMs)
               ? std::optional(m_strangeVersion)
               : std::nullopt;
}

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
        const auto admission = m_roll.admissions().find(peer->key());
        if (admission != m_roll.admissions().end() && admission->second.removed)
            refuse(&peer->link(), Refusal::Removed);
        else if (admission == m_roll.admissions().end() ||
                 narrowed(admission->second.grant, m_callers[&peer->link()].hello.role, peer->link()) !=
                     peer->grant())
            peer->link().close();
    }
    m_collector.guard(m_roll.teachers());
    emit changed();
}

} // namespace numberyard::sync
