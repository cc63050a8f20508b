#include "sync/hub/hub.h"

#include "sync/hub/rulings.h"

#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr int strangeVersionMs = 60000;
constexpr int longestLabel = 40;
// A server has many schools' commits to make, and each costs as much as fifty answers.
constexpr int serversRestMs = 80;

} // namespace

void Hub::refuse(Link* link, Refusal reason) {
    link->send(Refused{reason});
    link->close();
}

Grant Hub::narrowed(Grant grant, Role wanted, const Link& link) {
    grant.role = std::min(grant.role, wanted);
    grant.veiled |= link.isFromAPage();
    return grant;
}

Hub::Hub(School& school, const KeyPair& keys, bool oneRoom, int version)
    : m_school(school), m_keys(keys), m_oneRoom(oneRoom), m_version(version),
      m_collector(school, oneRoom ? 0 : serversRestMs), m_lender(std::make_shared<Lender>(keys)) {
    // Queued, so that all of one change is written together.
    const Records& records = school.records();
    connect(&records, &Records::playChanged, this, &Hub::offer, Qt::QueuedConnection);
    connect(&records, &Records::statusChanged, this, [this] { offer({}); }, Qt::QueuedConnection);
    connect(
        &records, &Records::registerChanged, this,
        [this] {
            enforceVisits();
            offer({});
        },
        Qt::QueuedConnection);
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
    qDeleteAll(findChildren<Link*>(Qt::FindDirectChildrenOnly));
}

QString Hub::listen(const Address& address) {
    m_door = std::make_unique<Door>();
    connect(m_door.get(), &Door::called, this, [this](QWebSocket* socket) { answer(socket); });
    connect(m_door.get(), &Door::asked, this, [this](QTcpSocket* socket, const Request& request) {
        sendPage(socket, request, m_pages, "hub");
    });
    connect(this, &Hub::welcomed, m_door.get(), &Door::trust);
    QString cause = m_door->listen(address);
    if (cause.isEmpty()) {
        m_address = {address.host, m_door->port()};
        m_beacon = std::make_unique<Beacon>(m_keys.id(), m_address);
        m_beacon->setAdmitting(m_admitting);
    }
    return cause;
}

bool Hub::servesPages() const {
    return m_pages.exist();
}

void Hub::sendAway() {
    for (Link* link : QList(m_links))
        refuse(link, Refusal::Busy);
}

void Hub::answer(QWebSocket* socket, const QByteArray& first) {
    Link* link = Link::answer(socket, Cipher::ofHub(m_keys, m_version), this, first);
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
    using Standing = std::pair<std::optional<Visit>, std::optional<Admission>>;
    const QString secret = m_callers[link].hello.secret;
    const auto read = [key = link->cipher().peer(), secret,
                       now = m_school.records().now()](Keyring& keyring) {
        const std::optional<Visit> visit = visitOf(keyring, Invited::idOf(secret), now);
        return Standing(visit, visit ? std::nullopt : admissionOf(keyring, key, secret, now));
    };
    withKeyring(m_school.records(), link, read, [this, link, secret](const Keyed<Standing>& found) {
        if (link->hasEnded() || m_callers[link].peer)
            return;
        if (!found.fault.isEmpty() || !m_school.records().hasReadRegister()) {
            refuse(link, Refusal::Busy);
            return;
        }
        auto [visit, admission] = found.value;
        if (!visit && !admission && !secret.isEmpty())
            visit = visitOf(
                pupilWithCard(m_school,
                              [&](const QString& card) { return secretOfCard(card, m_keys) == secret; }),
                secret, m_keys);
        visit ? welcome(link, *visit) : decide(link, admission);
    });
}

void Hub::decide(Link* link, const std::optional<Admission>& admission) {
    const Hello hello = m_callers[link].hello;
    if (admission && !admission->removed && (!hello.knocks || hello.role <= admission->grant.role)) {
        askJournal(
            m_school.records(), link,
            [key = link->cipher().peer()](const Journal& journal) {
                return Collector::receiptOf(journal, key);
            },
            [this, link, admitted = *admission](std::optional<std::uint64_t> receipt) {
                receipt ? welcome(link, admitted, *receipt) : refuse(link, Refusal::Busy);
            });
    } else if (admission && !hello.knocks) {
        refuse(link, Refusal::Removed);
    } else {
        keepWaiting(link);
    }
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
    const Hello hello = m_callers[link].hello;
    Contact contact = m_roll.contactOf(key);
    const bool isNew = contact.time == 0;
    contact.name = hello.name;
    contact.version = hello.version;
    m_roll.note(key, admission);
    begin(link, {narrowed(admission.grant, hello.role, *link), admission.number, m_oneRoom, receipt}, contact,
          u"device %1 (%2)"_s.arg(admission.number).arg(hello.name));
    // Other processes list the devices from the keyring.
    if (isNew)
        m_roll.updateSoon();
}

// Its secret was given out over HTTPS, so its page is not veiled.
void Hub::welcome(Link* link, const Visit& visit) {
    if (!visit.staff.isEmpty())
        m_roll.note(Invited::idOf(m_callers[link].hello.secret), visit);
    begin(link, {visit.grant}, {}, visit.staff);
}

void Hub::begin(Link* link, const Welcome& terms, const Contact& contact, const QString& who) {
    // A visitor can make as many keys as it likes, so it goes by its secret.
    const auto nameOf = [this](const Link& each, const Grant& grant) {
        return grant.visiting ? m_callers[&each].hello.secret : each.cipher().peer();
    };
    QList<Peer*> same = peers();
    same.removeIf([&, own = nameOf(*link, terms.grant)](const Peer* each) {
        return (each->grant().visiting ? nameOf(each->link(), each->grant()) : each->key()) != own;
    });
    if (same.size() >= limits::linksOfOneDevice)
        same.first()->link().cut();

    auto* peer = new Peer(*link, {m_school, m_collector, m_lender}, terms.grant, contact, terms.receipt);
    m_callers[link].peer = peer;
    m_peers << peer;
    if (terms.grant.role == Role::Teacher)
        m_teachers << peer;
    emit welcomed(link);
    connect(peer, &Peer::changed, this, [this, peer] { noteContact(*peer); });
    connect(peer, &Peer::said, this, [this, peer](const Live& word) { pass(word, peer); });
    connect(peer, &Peer::showed, this, [this, link](const Rulings& held) { hearRulings(link, held); });
    connect(peer, &Peer::stored, this, &Hub::stored);
    connect(peer, &Peer::did, this,
            [this, who, line = QPointer(link)](const Deed& deed, const std::optional<Act>& report) {
                noteDeed({who, deed.verb, deed.what, deed.subjects}, report.value_or(Act{}), [line, report] {
                    if (line && report)
                        line->send(*report);
                });
            });
    link->send(Welcome{terms.grant, terms.number, m_oneRoom, terms.receipt, m_roll.rulings().seal, m_site});
    noteContact(*peer);
}

void Hub::noteDeed(const Deed& deed, const Act& report, const std::function<void()>& then) {
    if (m_oneRoom) {
        then();
        return;
    }
    withKeyring(
        m_school.records(), this,
        [deed, report, now = m_school.records().now()](Keyring& keyring) {
            auditOnce(keyring, deed, report, now);
            return true;
        },
        [this, deed, report, then](const Keyed<bool>& kept) {
            constexpr int retryMs = 2000;
            if (kept.fault.isEmpty())
                then();
            else
                QTimer::singleShot(retryMs, this,
                                   [this, deed, report, then] { noteDeed(deed, report, then); });
        });
}

void Hub::part(Link* link) {
    const Caller caller = m_callers.take(link);
    m_links.removeOne(link);
    m_peers.removeOne(caller.peer);
    m_teachers.removeOne(caller.peer);
    if (const Cipher::State state = link->cipher().state();
        state == Cipher::State::PeerIsOlder || state == Cipher::State::PeerIsNewer) {
        m_strangeVersion = state;
        m_sinceStrange.start();
        emit changed();
    } else if (caller.peer) {
        const QString key = caller.peer->key();
        caller.peer->disconnect(this);
        noteContact(*caller.peer);
        if (caller.peer->grant().pupil.isEmpty() &&
            std::ranges::count(std::as_const(m_peers), key, &Peer::key) == 0)
            pass({{}, {}, {}, key, caller.peer->grant().role}, nullptr);
    } else if (caller.waiting) {
        emit changed();
    }
}

void Hub::noteContact(const Peer& peer) {
    const bool teacher = peer.grant().role == Role::Teacher;
    if (!peer.grant().visiting) {
        m_roll.note(peer.key(), peer.contact());
    } else if (const QString author = peer.contact().author;
               teacher && !author.isEmpty() && !m_roll.teachers().contains(author)) {
        m_roll.update(
            [author, id = Invited::idOf(m_callers.value(&peer.link()).hello.secret)](Keyring& keyring) {
                if (std::optional<Session> session = keyring.find<Session>(id)) {
                    session->author = author;
                    keyring.put(*session, id);
                }
            });
    }
    if (teacher)
        m_collector.guard(m_roll.teachers());
    emit changed();
}

void Hub::pass(const Live& word, const Peer* sender) {
    if (sender && (word.body.isEmpty() || !hasClass(m_school, sender->grant(), word.classId)))
        return;
    const bool forAll = word.classId.isEmpty() && (!sender || sender->grant().isHeads());
    deliver(word, forAll, sender);
    emit passed(word, forAll);
    if (!word.from.isEmpty() && word.to.isEmpty())
        emit heard(word);
}

void Hub::deliver(const Live& word, bool forAll, const Peer* sender) {
    QByteArray bytes;
    for (const Peer* peer : QList(word.role == Role::Teacher ? m_peers : m_teachers)) {
        const bool mayHear =
            forAll ? peer->grant().pupil.isEmpty() : hasClass(m_school, peer->grant(), word.classId);
        if (peer == sender || !mayHear || !peer->hasBegun() ||
            (!word.to.isEmpty() && !word.to.contains(peer->key())))
            continue;
        if (bytes.isEmpty())
            bytes = encoded(Live{word.body, word.classId, {}, word.from, word.role});
        peer->link().sendEncoded(bytes);
    }
}

void Hub::offer(const QStringList& subjects) {
    const bool shared = subjects.isEmpty() || std::ranges::any_of(subjects, [](const QString& id) {
                            return id == schoolSubject || id.startsWith(classPrefix);
                        });
    for (Peer* peer : QList(shared ? m_peers : m_teachers)) {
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

} // namespace numberyard::sync
