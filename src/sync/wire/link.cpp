#include "sync/wire/link.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QWebSocket>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

// Small, so that a long message on a slow link still shows signs of life.
constexpr int frameBytes = 16 << 10;
constexpr int beatsOfSilence = limits::silenceMs / limits::beatMs;
constexpr int partingMs = 2000;
// WebSocket's code for trouble in the server itself.
constexpr auto waitCode = QWebSocketProtocol::CloseCodeBadOperation;

double costOf(const QByteArray& frame) {
    return 1 + (static_cast<double>(frame.size()) / limits::bytesInAMessage);
}

// Every WebSocket looks for TLS, which only a browser's link uses and the packages leave out. Qt would say so
// each time.
void doWithoutTls() {
    QLoggingCategory::setFilterRules(u"qt.network.ssl.warning=false"_s);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(doWithoutTls)

Link::Link(QWebSocket* socket, Cipher cipher, QObject* parent)
    : QObject(parent), m_socket(socket), m_cipher(std::move(cipher)) {
    socket->setParent(this);
    socket->setOutgoingFrameSize(frameBytes);
    socket->setMaxAllowedIncomingMessageSize(limits::strangersMessage);
    socket->setMaxAllowedIncomingFrameSize(limits::strangersMessage);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &Link::hear);
    connect(socket, &QWebSocket::binaryFrameReceived, this, [this](const QByteArray& frame) {
        m_silentBeats = 0;
        if (m_hearing && !m_hearing->spend(costOf(frame) - (frame.size() == frameBytes ? 1 : 0)))
            cut();
    });
    connect(socket, &QWebSocket::textFrameReceived, this, &Link::cut);
    connect(socket, &QWebSocket::bytesWritten, this,
            [this](qint64 bytes) { m_backlog = std::max<qint64>(0, m_backlog - bytes); });
    // A call that fails gives no other signal on every Qt.
    connect(socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::UnconnectedState)
            QMetaObject::invokeMethod(this, &Link::cut, Qt::QueuedConnection);
    });
    connect(&m_beat, &QTimer::timeout, this, &Link::beat);
    m_beat.start(limits::beatMs);
}

// Later Qts warn if a WebSocket goes before the socket that carries it.
Link::~Link() {
    m_socket->disconnect(this);
    // With the normal code, since a browser throws at any other.
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->close();
    delete m_socket->findChild<QTcpSocket*>();
}

Link* Link::call(const Address& address, Cipher cipher, QObject* parent) {
    auto* socket = new QWebSocket;
    auto* link = new Link(socket, std::move(cipher), parent);
    // A school's proxy is for the internet.
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QWebSocket::connected, link,
            [link] { link->m_socket->sendBinaryMessage(link->m_cipher.opening()); });
    // The path tells a server which of its schools is meant.
    QUrl url((address.secure ? u"wss://hub/"_s : u"ws://hub/"_s) + schoolOf(link->m_cipher.peer()));
    url.setHost(address.host);
    url.setPort(address.port);
    socket->open(url);
    return link;
}

Link* Link::answer(QWebSocket* socket, Cipher cipher, QObject* parent, const QByteArray& first) {
    auto* link = new Link(socket, std::move(cipher), parent);
    link->m_hearing.emplace(limits::messagesASecond, limits::messagesInABurst);
    if (!first.isEmpty())
        QMetaObject::invokeMethod(link, [link, first] { link->hear(first); }, Qt::QueuedConnection);
    return link;
}

void Link::tellToWait(QWebSocket* socket) {
    // A link sees it out, though with no key it can make nothing of what it hears.
    auto* link = new Link(socket, Cipher::ofDevice({}, {}), socket->parent());
    socket->close(waitCode);
    link->close();
}

bool Link::wasToldToWait() const {
    return m_socket->closeCode() == waitCode;
}

bool Link::isFromAPage() const {
    return !m_socket->origin().isEmpty();
}

void Link::trust() {
    m_socket->setMaxAllowedIncomingMessageSize(limits::message);
    m_socket->setMaxAllowedIncomingFrameSize(limits::message);
}

void Link::sendEncoded(const QByteArray& message) {
    if (m_ended || m_cipher.state() != Cipher::State::Secure)
        return;
    // Only a hub sends without waiting for replies, and a browser's socket never says what it has written.
    m_backlog += m_hearing ? message.size() : 0;
    if (m_backlog > limits::backlog) {
        // Later, since the caller may be walking a list of links.
        QMetaObject::invokeMethod(this, &Link::cut, Qt::QueuedConnection);
        return;
    }
    m_sending.spend(costOf(message));
    m_sentSinceBeat = !message.isEmpty();
    m_socket->sendBinaryMessage(m_cipher.seal(message));
}

void Link::hear(const QByteArray& frame) {
    if (m_ended)
        return;
    m_reached = true;
    m_silentBeats = 0;
    if (m_cipher.state() != Cipher::State::Secure) {
        shake(frame);
        return;
    }
    const std::optional<QByteArray> plain = m_cipher.open(frame);
    // An empty one is a beat.
    if (plain && plain->isEmpty())
        return;
    const std::optional<Message> message = plain ? messageIn(*plain) : std::nullopt;
    m_spoken = true;
    message ? emit received(*message) : cut();
}

void Link::shake(const QByteArray& frame) {
    if (const QByteArray reply = m_cipher.shake(frame); !reply.isEmpty())
        m_socket->sendBinaryMessage(reply);
    if (m_cipher.state() == Cipher::State::Secure)
        emit secured();
    else if (m_cipher.state() > Cipher::State::Secure)
        close();
}

void Link::beat() {
    ++m_beats;
    if (++m_silentBeats >= beatsOfSilence || (!m_spoken && m_beats >= beatsOfSilence))
        cut();
    else if (!std::exchange(m_sentSinceBeat, false))
        sendEncoded({});
}

void Link::close() {
    if (m_ended)
        return;
    // Qt would try to write its goodbye, and warn.
    if (m_socket->state() < QAbstractSocket::ConnectedState) {
        cut();
        return;
    }
    m_socket->close();
    QTimer::singleShot(partingMs, this, &Link::cut);
    end();
}

void Link::cut() {
    m_socket->disconnect(this);
    // Not from within the socket's own reading.
    QMetaObject::invokeMethod(m_socket, [socket = m_socket] { socket->abort(); }, Qt::QueuedConnection);
    deleteLater();
    end();
}

void Link::end() {
    m_beat.stop();
    if (!std::exchange(m_ended, true))
        emit ended();
}

} // namespace numberyard::sync
