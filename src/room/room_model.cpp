#include "room/room_model.h"

#include "base/assets.h"
#include "sync/device/member_words.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QHostAddress>

using namespace Qt::StringLiterals;

namespace numberyard::room {
namespace {

using sync::Keyring;
using sync::Member;
using sync::Membership;

struct PartWords {
    Q_DECLARE_TR_FUNCTIONS(Room)
};

// The class at this device is kept within a minute of the hub, and the others within half an hour.
constexpr Millis refreshTime = 60000;
constexpr int refreshesForAll = 30;
// A server has thousands to answer. The picker and signing in still ask at once.
constexpr Millis serversRefreshTime = 15 * refreshTime;
// A teacher is watching.
constexpr Millis teachersRefreshTime = 10000;
constexpr QLatin1StringView linkScheme{"numberyard"};

// Any web page can hold a link, so one must not lead out of the building.
bool isPrivate(const QString& host) {
    return std::ranges::any_of(
        std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/8"},
        [address = QHostAddress(host)](const char* range) {
            return address.isInSubnet(QHostAddress::parseSubnet(QLatin1StringView(range)));
        });
}

} // namespace

RoomModel::RoomModel(Classroom& classroom, std::span<const GameDescriptor> games, GameContext& context,
                     Policy policy)
    : m_classroom(classroom), m_games(games), m_context(context), m_policy(std::move(policy)),
      m_refreshing(context.ticker, [this] { refreshClasses(++m_refreshes % refreshesForAll == 0); }) {
    if (!m_policy.rooms)
        return;
    QDesktopServices::setUrlHandler(linkScheme, this, "followLink");
    connect(&classroom, &Classroom::changed, this, &RoomModel::fetchNewcomers);
    records().ask(
        this, [](const Database& database) { return QFile::exists(Keyring::pathIn(database.folder())); },
        [this](bool known) {
            if (known || m_policy.invitation || m_policy.servedBy)
                read([this](const Saved& saved) { resume(saved); });
        });
}

RoomModel::~RoomModel() {
    QDesktopServices::unsetUrlHandler(linkScheme);
    qDeleteAll(findChildren<QObject*>(Qt::FindDirectChildrenOnly));
}

void RoomModel::read(const std::function<void(const Saved&)>& then) {
    sync::withKeyring(
        records(), this,
        [](Keyring& keyring) {
            return Saved{keyring.ownKeys(), keyring.find<sync::Hosting>().value_or(sync::Hosting{}).open,
                         keyring.find<Membership>()};
        },
        [this, then](const sync::Keyed<Saved>& saved) {
            m_fault = saved.fault.isEmpty()
                          ? QString()
                          : PartWords::tr("The room's keys cannot be used (%1).").arg(saved.fault);
            if (m_fault.isEmpty())
                then(saved.value);
            emit changed();
        });
}

void RoomModel::resume(const Saved& saved) {
    const std::optional<sync::Invitation>& invitation = m_policy.invitation;
    // A school may give the board the same policy as its tablets.
    const bool invited = invitation && invitation->hub != saved.keys.id() &&
                         saved.membership.value_or(Membership{}).secret != invitation->secret;
    if (saved.hosting)
        host(saved.keys);
    else if (invited)
        belong(saved.keys, Membership::of(*invitation, saved.membership));
    else if (saved.membership)
        belong(saved.keys, *saved.membership);
    else if (m_policy.servedBy)
        join(false);
}

RoomModel::Part RoomModel::part() const {
    if (m_hub)
        return Part::Board;
    if (!m_member || m_member->state() == Member::State::Removed)
        return Part::Alone;
    const Membership& membership = m_member->membership();
    const sync::Role role = membership.number == 0 ? membership.role : membership.grant.role;
    return role == sync::Role::Teacher ? Part::TeachersDevice : Part::PupilsDevice;
}

sync::LiveLine* RoomModel::line() const {
    return m_hub ? static_cast<sync::LiveLine*>(m_hub.get()) : m_member.get();
}

sync::Address RoomModel::address() const {
    sync::Address address = m_hub ? m_hub->address() : sync::Address{};
    if (address.isWildcard())
        address.host = sync::localHosts().value(0);
    return address;
}

int RoomModel::toCome() const {
    if (hub())
        return static_cast<int>(std::ranges::count(m_hub->devices(), false, &sync::Hub::Device::collected));
    // Only the hub knows of them all.
    return m_director && isConnected() ? m_director->dropouts() : 0;
}

QString RoomModel::mark() const {
    if (!m_hub && toCome() == 0)
        return isConnected() ? PartWords::tr("In the room") : PartWords::tr("Out of reach");
    if (hub() && m_hub->devices().isEmpty())
        return PartWords::tr("No devices yet");
    return toCome() == 0 ? PartWords::tr("All collected")
                         : PartWords::tr("Devices to come: %1").arg(toCome());
}

QString RoomModel::status() const {
    if (!m_fault.isEmpty() || !line())
        return m_fault;
    if (isVisiting() && m_member)
        return isConnected()
                   ? PartWords::tr("This page is in touch with the school. Its work is collected by itself.")
                   : PartWords::tr("The school cannot be reached just now. Work is kept here, and is sent "
                                   "when it can be.");
    if (m_member)
        return wasRefused() ? sync::ownChangesText() : textOf(m_member->state(), m_member->membership());
    if (!m_hub->fault().isEmpty())
        return PartWords::tr("The room's keys cannot be used (%1).").arg(m_hub->fault());
    const std::optional<sync::Cipher::State> strange = m_hub->strangeVersion();
    if (!strange)
        return {};
    return strange == sync::Cipher::State::PeerIsOlder
               ? PartWords::tr("A device with an older Numberyard is calling. Update it. Its work is kept.")
               : PartWords::tr(
                     "A device with a newer Numberyard is calling. Update this one. Its work is kept.");
}

void RoomModel::open() {
    if (m_policy.rooms && part() == Part::Alone)
        read([this](const Saved& saved) { host(saved.keys); });
}

void RoomModel::host(const sync::KeyPair& keys) {
    if (m_hub || !canHost)
        return;
    drop();
    auto hub = std::make_unique<sync::Hub>(m_classroom.school(), keys, true);
    hub->servePages({assets::pathOf(u"web"_s), m_policy.digits, m_policy.translationFile});
    const sync::Address wanted = m_policy.roomAt.value_or(sync::Address{u"0.0.0.0"_s});
    QString cause = hub->listen(wanted);
    // Devices learn the port when they find the room.
    if (!cause.isEmpty() && !m_policy.roomAt)
        cause = hub->listen({wanted.host, 0});
    if (!cause.isEmpty()) {
        m_fault = PartWords::tr("The room cannot be opened (%1).").arg(cause);
        return;
    }
    m_hub = std::move(hub);
    sync::withKeyring(
        records(), this,
        [listening = m_hub->address().text()](Keyring& keyring) {
            keyring.put(sync::Hosting{true, listening});
            return keyring.remove<Membership>();
        },
        [](const sync::Keyed<bool>&) {});
    connect(m_hub.get(), &sync::Hub::changed, this, &RoomModel::changed);
    m_director = std::make_unique<Director>(*m_hub, m_classroom, m_context.ticker);
    m_announced = part();
    emit partChanged();
}

QString RoomModel::link() const {
    if (hub() && m_hub->servesPages() && !address().host.isEmpty())
        return u"http://%1:%2"_s.arg(sync::Address{address().host}.text()).arg(address().port);
    return isPrivate(address().host) ? linkScheme + u"://"_s + address().text() : QString();
}

void RoomModel::followLink(const QUrl& link) {
    if (!isFree() || part() != Part::Alone || !isPrivate(link.host()))
        return;
    if (m_joining) {
        m_joining->tryAddress(link.authority());
        return;
    }
    m_linked = link.authority();
    emit joinWanted();
}

void RoomModel::join(bool asTeacher) {
    if (!isFree() || m_hub)
        return;
    read([this, asTeacher](const Saved& saved) {
        if (m_joining)
            return;
        m_joining = new JoinModel(
            saved.keys,
            sync::helloOf(m_policy.deviceName, asTeacher ? sync::Role::Teacher : sync::Role::Pupil),
            m_policy);
        m_joining->setParent(this);
        if (!m_linked.isEmpty())
            m_joining->tryAddress(std::exchange(m_linked, {}));
        connect(&m_joining->joining(), &sync::Joining::joined, this,
                [this, keys = saved.keys](const Membership& membership) {
                    stopJoining();
                    belong(keys, membership);
                });
        emit screenChanged();
    });
}

void RoomModel::stopJoining() {
    if (JoinModel* closing = std::exchange(m_joining, nullptr)) {
        closing->joining().disconnect(this);
        emit screenChanged();
        closing->deleteLater();
    }
}

void RoomModel::belong(const sync::KeyPair& keys, const Membership& membership) {
    drop();
    m_member = std::make_unique<Member>(
        m_classroom.school(), Member::Setup{keys, membership, m_policy.deviceName, m_policy.roomAt});
    connect(m_member.get(), &Member::changed, this, &RoomModel::followMember);
    connect(m_member.get(), &Member::caughtUp, this, [this] {
        refreshClasses(std::exchange(m_refreshed, m_member->exchange()) != m_member->exchange());
    });
    followMember();
}

void RoomModel::followMember() {
    if (std::exchange(m_announced, part()) != part()) {
        // It has been removed, and a lesson that the board sent is the school's too.
        if (part() == Part::Alone)
            m_classroom.setTypedLesson({});
        closeLive();
        m_director.reset();
        if (part() == Part::TeachersDevice) {
            m_director = std::make_unique<Director>(*m_member, m_classroom, m_context.ticker);
            connect(m_director.get(), &Director::dropoutsChanged, this, &RoomModel::changed);
        }
        emit partChanged();
    }
    emit changed();
}

bool RoomModel::isFetching() const {
    return lacksAnswers(m_classroom.school().pupilsOf(m_classroom.current().id));
}

QString RoomModel::site() const {
    if (part() != Part::TeachersDevice)
        return {};
    const sync::Address own = m_policy.invitation.value_or(sync::Invitation{}).address;
    return m_member->membership().site.isEmpty() && isVisiting() && own.secure ? own.text()
                                                                               : m_member->membership().site;
}

void RoomModel::report(const sync::Act& act) const {
    if (part() == Part::TeachersDevice)
        m_member->report(act);
}

void RoomModel::drop() {
    closeLive();
    m_refreshing.stop();
    // They last until those who use them have heard.
    const auto hub = std::exchange(m_hub, {});
    const auto member = std::exchange(m_member, {});
    m_director.reset();
    m_announced = Part::Alone;
    emit partChanged();
    emit changed();
}

void RoomModel::leave() {
    drop();
    sync::withKeyring(
        records(), this,
        [](Keyring& keyring) {
            keyring.put(
                sync::Hosting{false, keyring.find<sync::Hosting>().value_or(sync::Hosting{}).address});
            return keyring.remove<Membership>();
        },
        [](const sync::Keyed<bool>&) {});
}

void RoomModel::showLive() {
    if (m_live || !m_director)
        return;
    // A device that has joined a board is in the teacher's hand. One that has joined a server may be a board.
    m_live = new LiveModel(*m_director, m_classroom, m_games, m_context, m_member && m_member->isOneRoom());
    m_live->setParent(this);
    emit screenChanged();
}

void RoomModel::closeLive() {
    if (LiveModel* closing = std::exchange(m_live, nullptr)) {
        closing->endGame();
        // Or nothing on the screen would show that the class is still held.
        closing->setHolding(false);
        emit screenChanged();
        closing->deleteLater();
    }
}

void RoomModel::prepareFor(const QList<Pupil>& pupils, bool urgent) const {
    if (m_member && m_member->exchange())
        m_member->exchange()->refresh(pupils, urgent);
}

// A browser starts with nothing, so baselines give it its figures while the answers come. A head's could not
// hold a whole school's, and has them only for the classes that are opened.
void RoomModel::fetchClass(const QString& id, bool inHand) const {
    sync::Exchange* exchange = m_member ? m_member->exchange() : nullptr;
    if (!exchange)
        return;
    const bool teacher = part() == Part::TeachersDevice;
    QList<Pupil> pupils = m_classroom.school().pupilsOf(id);
    if (teacher && isVisiting()) {
        exchange->summarise(pupils, inHand);
        if (!inHand)
            pupils.removeIf([this](const Pupil& each) { return lacksAnswers({each}); });
    }
    exchange->refresh(pupils, teacher && inHand);
}

void RoomModel::fetchNewcomers() const {
    if (part() != Part::TeachersDevice)
        return;
    fetchClass(m_classroom.current().id, true);
    for (const SchoolClass& each : m_classroom.school().classes()) {
        if (lacksFigures(m_classroom.school().pupilsOf(each.id)))
            fetchClass(each.id, false);
    }
}

void RoomModel::refreshClasses(bool all) {
    const bool teacher = part() == Part::TeachersDevice;
    const Millis pupilsTime = m_member && !m_member->isOneRoom() ? serversRefreshTime : refreshTime;
    m_refreshing.start(teacher ? teachersRefreshTime : pupilsTime);
    fetchClass((teacher ? m_classroom.current() : m_classroom.playing()).id, true);
    for (const SchoolClass& each : all ? m_classroom.school().classes() : QList<SchoolClass>())
        fetchClass(each.id, false);
}

} // namespace numberyard::room
