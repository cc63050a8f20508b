#include "server/server.h"

#include "server/log.h"

#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

// A whole school may be behind one router, and all its devices call again when a server dies.
sync::DoorLimits limitsOfAServer(const Server::Setup& setup) {
    return {.connections = setup.connections,
            .strangers = std::min(4000, setup.connections / 2),
            .strangersFromOneAddress = std::min(1000, setup.connections / 8),
            .callsASecondFromOneAddress = 200,
            .callsInABurst = 4000,
            .proxies = setup.proxies};
}

bool isOnAPrivateNetwork(const QHostAddress& address) {
    bool four = false;
    const QHostAddress plain(address.toIPv4Address(&four));
    return address.isLoopback() || address.isUniqueLocalUnicast() ||
           (four && std::ranges::any_of(
                        std::array{"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"},
                        [&](const char* range) {
                            return plain.isInSubnet(QHostAddress::parseSubnet(QLatin1StringView(range)));
                        }));
}

QByteArray statusOf(Reception::Verdict verdict) {
    using enum Reception::Verdict;
    switch (verdict) {
    case In: return "200 OK";
    case Slowed: return "429 Too Many Requests";
    case Busy: return "503 Service Unavailable";
    case Wrong:
    case MustChoose:
    case TooShort: break;
    }
    return "403 Forbidden";
}

} // namespace

Server::Server(const Storage& storage, const Listings& listings, Setup setup)
    : m_setup(std::move(setup)), m_limits(limitsOfAServer(m_setup)), m_schools(storage, listings) {
    if (!storage.database().isEmpty())
        m_relay = std::make_unique<Relay>(m_schools);
    connect(&m_schools, &Schools::opened, this, [this](const HostedSchool* school) {
        school->hub()->setSite(m_setup.site);
        connect(school->hub(), &sync::Hub::stored, this, [this](int events) {
            ++m_uploads;
            m_events += events;
        });
        for (const auto& door : m_doors)
            connect(school->hub(), &sync::Hub::welcomed, door.get(), &sync::Door::trust);
    });
}

QString Server::listen(sync::Address& address, std::unique_ptr<QTcpServer> secure) {
    const bool encrypted = secure != nullptr;
    sync::Door& door = *m_doors.emplace_back(std::make_unique<sync::Door>(
        m_limits, encrypted ? std::move(secure) : std::make_unique<QTcpServer>()));
    connect(&door, &sync::Door::called, this, &Server::takeCall);
    connect(&door, &sync::Door::asked, this,
            [this, encrypted](QTcpSocket* socket, const sync::Request& request) {
                takeRequest(socket, request, encrypted);
            });
    QString cause = door.listen(address);
    address.port = door.port();
    // So that one school's devices find it again if its address changes.
    if (cause.isEmpty() && !encrypted && m_schools.listings().size() == 1)
        m_beacon = std::make_unique<sync::Beacon>(m_schools.listings().begin()->second.hub, address);
    return cause;
}

int Server::connections() const {
    int count = 0;
    for (const auto& door : m_doors)
        count += door->connections();
    return count;
}

// A device speaks first, and then waits, so nothing is missed while its school is opened.
void Server::takeCall(QWebSocket* socket) {
    socket->setParent(this);
    socket->setMaxAllowedIncomingMessageSize(sync::limits::strangersMessage);
    socket->setMaxAllowedIncomingFrameSize(sync::limits::strangersMessage);
    QTimer::singleShot(sync::limits::silenceMs, socket, [this, socket] {
        if (socket->parent() == this)
            sync::Link::tellToWait(socket);
    });
    connect(
        socket, &QWebSocket::binaryMessageReceived, this,
        [this, socket](const QByteArray& first) { route(socket, first, false); }, Qt::SingleShotConnection);
}

void Server::route(QWebSocket* socket, const QByteArray& first, bool looked) {
    QString name = m_schools.nameOf(socket->requestUrl().path().section(u'/', -1));
    if (name.isEmpty() && !looked && m_schools.isHealthy()) {
        m_schools.lookAgain(socket, [this, socket, first] { route(socket, first, true); });
        return;
    }
    // Any school's key tells the device that this is not the hub that it wants.
    if (name.isEmpty() && !m_schools.listings().empty())
        name = m_schools.listings().begin()->first;
    m_schools.with(name, socket, [this, socket, first](const HostedSchool* school) {
        if (socket->parent() != this)
            return;
        m_toldToWait += school ? 0 : 1;
        school ? school->hub()->answer(socket, first) : sync::Link::tellToWait(socket);
    });
}

Server::Caller Server::callerOf(const QTcpSocket& socket, const sync::Request& request, bool secure) const {
    // The proxy adds its own word after any that the caller made up.
    const auto said = [&request](const char* name) {
        return request.headers.value(name).split(',').last().trimmed();
    };
    const bool proxied = request.headers.contains("x-forwarded-for") || request.headers.contains("forwarded");
    if (proxied && m_limits.isProxy(socket.peerAddress()))
        return {QHostAddress(QString::fromLatin1(said("x-forwarded-for"))),
                said("x-forwarded-proto") == "https", true};
    return {socket.peerAddress(), secure || (socket.peerAddress().isLoopback() && !proxied), proxied};
}

void Server::takeRequest(QTcpSocket* socket, const sync::Request& request, bool secure) {
    const Caller caller = callerOf(*socket, request, secure);
    const bool healthy = m_schools.isHealthy();
    if (request.method == "POST")
        receive(socket, request, caller);
    else if (request.path == "/alive")
        sync::send(socket, request, {}, "alive\n");
    else if (request.path == "/health")
        sync::send(socket, request, {healthy ? "200 OK" : "503 Service Unavailable"},
                   healthy ? "ok\n" : "The database cannot be used.\n");
    else if (request.path == "/metrics" && !caller.proxied && isOnAPrivateNetwork(caller.address))
        sync::send(socket, request, {.type = "text/plain; version=0.0.4"}, metrics());
    else if (request.path == "/schools")
        sync::send(socket, request, {.type = "application/json"},
                   bytesOf({{u"several"_s, m_schools.listings().size() > 1}}));
    else
        sync::sendPage(socket, request.path == "/" ? sync::Request{request.method, "/enter.html"} : request,
                       m_setup.pages, "server");
}

void Server::receive(QTcpSocket* socket, const sync::Request& request, const Caller& caller) {
    const QJsonObject asked = objectIn(request.body);
    const auto reply = [socket = QPointer(socket), request](const Reception::Answer& answer) {
        if (socket)
            sync::send(socket, request, {statusOf(answer.verdict), "application/json"},
                       bytesOf(snapshot::save(answer)));
    };
    const auto count = [this, reply, from = caller.address.toString()](const Reception::Answer& answer) {
        ++m_tries[nameOf(answer.verdict)];
        if (answer.verdict == Reception::Verdict::Wrong)
            logLine(u"A wrong password or card came from %1."_s.arg(from));
        reply(answer);
    };
    // No other site's page can send JSON here, so none can spend a school's tries from its own browsers.
    if (!caller.secure || !request.headers.value("content-type").startsWith("application/json"))
        sync::send(socket, request, {"403 Forbidden"},
                   "Passwords and cards are taken only as JSON, over HTTPS.\n");
    else if (request.path == "/sign-in")
        m_reception.signIn(caller.address,
                           snapshot::load<Reception::Claim>(asked).value_or(Reception::Claim{}), count);
    else if (request.path == "/card")
        m_reception.showCard(caller.address, asked["code"_L1].toString(), count);
    else if (request.path == "/sign-out")
        m_reception.signOut(asked["hub"_L1].toString(), asked["secret"_L1].toString(), reply);
    else
        sync::send(socket, request, {"404 Not Found"}, "There is no such page.\n");
}

QByteArray Server::metrics() const {
    QByteArray text;
    const auto describe = [&text](const QByteArray& name, const char* help) {
        text += "# HELP numberyard_" + name + ' ' + help + "\n# TYPE numberyard_" + name +
                (name.endsWith("_total") ? " counter\n" : " gauge\n");
    };
    const auto add = [&](const QByteArray& name, const char* help, qint64 value) {
        describe(name, help);
        text += "numberyard_" + name + ' ' + QByteArray::number(value) + '\n';
    };
    qint64 devices = 0;
    qint64 unsaved = 0;
    for (HostedSchool* school : m_schools.open()) {
        devices += school->hub()->linkCount();
        unsaved += school->school().records().status().isSaving() ? 0 : 1;
    }
    add("database_up", "Whether the database answered within the last second or so.",
        m_schools.isHealthy() ? 1 : 0);
    add("schools", "Schools in the directory.", std::ssize(m_schools.listings()));
    add("schools_open", "Schools that this server has open.", m_schools.open().size());
    add("schools_not_saving", "Open schools whose records cannot be written.", unsaved);
    add("devices", "Devices that are connected.", devices);
    add("most_connections", "How many connections each port takes.", m_limits.connections);
    add("uploads_total", "Uploads that have been acknowledged.", m_uploads);
    add("events_total", "Answers and other events that were new.", m_events);
    add("told_to_wait_total", "Calls that were told to wait.", m_toldToWait);
    describe("tries_total", "Passwords and homework cards that were tried.");
    for (const std::string_view verdict : namesOf(Reception::Verdict{}))
        text += "numberyard_tries_total{verdict=\"" + QByteArrayView(verdict).toByteArray() + "\"} " +
                QByteArray::number(m_tries.value(verdict)) + '\n';
    return text;
}

} // namespace numberyard::server
