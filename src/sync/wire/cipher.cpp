#include "sync/wire/cipher.h"

#include <QtEndian>

#include <sodium.h>

namespace numberyard::sync {
namespace {

constexpr QByteArrayView magic("NYRD");
constexpr qsizetype greetingSize = 5;
constexpr qsizetype keySize = crypto_kx_PUBLICKEYBYTES;
constexpr qsizetype headerSize = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr qsizetype sealSize = crypto_secretstream_xchacha20poly1305_ABYTES;

struct SessionKeys {
    QByteArray in = QByteArray(crypto_kx_SESSIONKEYBYTES, 0);
    QByteArray out = QByteArray(crypto_kx_SESSIONKEYBYTES, 0);
};

std::optional<SessionKeys> sessionKeysOf(const KeyPair& own, const QByteArray& peer, bool isHub) {
    SessionKeys keys;
    const auto exchange = isHub ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    const int failed = exchange(roomIn(keys.in), roomIn(keys.out), bytesIn(own.publicKey),
                                bytesIn(own.secretKey), bytesIn(peer));
    return failed ? std::nullopt : std::optional(keys);
}

} // namespace

struct Cipher::Streams {
    crypto_secretstream_xchacha20poly1305_state in;
    crypto_secretstream_xchacha20poly1305_state out;
    QByteArray inKey;
};

Cipher::Cipher(KeyPair own, bool isHub, int version)
    : m_own(std::move(own)), m_isHub(isHub), m_version(version), m_streams(std::make_shared<Streams>()) {}

Cipher Cipher::ofDevice(const KeyPair& own, const QString& hub, int version) {
    Cipher cipher(own, false, version);
    cipher.m_peer = QByteArray::fromHex(hub.toLatin1());
    return cipher;
}

Cipher Cipher::ofHub(const KeyPair& own, int version) {
    return {own, true, version};
}

QByteArray Cipher::greeting() const {
    return magic.toByteArray() + static_cast<char>(m_version);
}

QByteArray Cipher::opening() const {
    return m_isHub ? QByteArray() : greeting() + hashOf(ownKeys());
}

QByteArray Cipher::shake(const QByteArray& frame) {
    const State before = std::exchange(m_state, State::Broken);
    if (before == State::Opening)
        return hearGreeting(frame);
    if (before == State::Answered && m_isHub)
        return hearKeys(frame);
    if (before == State::Answered && frame.size() == headerSize)
        listen(frame);
    return {};
}

QByteArray Cipher::hearGreeting(const QByteArray& frame) {
    if (frame.size() < greetingSize || !frame.startsWith(magic))
        return {};
    if (const int version = static_cast<quint8>(frame[magic.size()]); version != m_version) {
        m_state = version < m_version ? State::PeerIsOlder : State::PeerIsNewer;
        return m_isHub ? greeting() : QByteArray();
    }
    const QByteArray rest = frame.mid(greetingSize);
    if (m_isHub) {
        m_promise = rest;
        m_state = State::Answered;
        return greeting() + ownKeys();
    }
    if (!m_peer.isEmpty() && !rest.startsWith(m_peer)) {
        m_state = State::WrongHub;
        return {};
    }
    const QByteArray header = agree(rest);
    if (header.isEmpty())
        return {};
    m_state = State::Answered;
    return ownKeys() + header;
}

QByteArray Cipher::hearKeys(const QByteArray& frame) {
    const QByteArray keys = frame.left(2 * keySize);
    if (frame.size() != (2 * keySize) + headerSize || !isSameSecret(hashOf(keys), m_promise))
        return {};
    QByteArray header = agree(keys);
    if (!header.isEmpty())
        listen(frame.right(headerSize));
    return header;
}

// The lasting keys show who each end is. The passing ones keep a recording shut, even to a thief of those.
QByteArray Cipher::agree(const QByteArray& peerKeys) {
    if (peerKeys.size() != 2 * keySize)
        return {};
    m_peer = peerKeys.left(keySize);
    const auto lasting = sessionKeysOf(m_own, m_peer, m_isHub);
    const auto passing = sessionKeysOf(m_passing, peerKeys.right(keySize), m_isHub);
    if (!lasting || !passing)
        return {};
    m_transcript = hashOf(greeting() + (m_isHub ? ownKeys() + peerKeys : peerKeys + ownKeys()));
    m_streams->inKey = hashOf(m_transcript, lasting->in + passing->in);
    QByteArray header(headerSize, 0);
    crypto_secretstream_xchacha20poly1305_init_push(
        &m_streams->out, roomIn(header), bytesIn(hashOf(m_transcript, lasting->out + passing->out)));
    return header;
}

void Cipher::listen(const QByteArray& header) {
    if (crypto_secretstream_xchacha20poly1305_init_pull(&m_streams->in, bytesIn(header),
                                                        bytesIn(m_streams->inKey)) == 0)
        m_state = State::Secure;
}

QList<int> Cipher::pictures(int choices) const {
    QList<int> pictures;
    const auto base = static_cast<quint64>(choices);
    for (auto left = qFromBigEndian<quint64>(m_transcript.constData()); pictures.size() < pictureCount;
         left /= base)
        pictures << static_cast<int>(left % base);
    return pictures;
}

QByteArray Cipher::seal(const QByteArray& plain) {
    QByteArray sealed(plain.size() + sealSize, 0);
    crypto_secretstream_xchacha20poly1305_push(&m_streams->out, roomIn(sealed), nullptr, bytesIn(plain),
                                               static_cast<size_t>(plain.size()), nullptr, 0, 0);
    return sealed;
}

std::optional<QByteArray> Cipher::open(const QByteArray& sealed) {
    QByteArray plain(std::max<qsizetype>(0, sealed.size() - sealSize), 0);
    if (m_state == State::Secure && crypto_secretstream_xchacha20poly1305_pull(
                                        &m_streams->in, roomIn(plain), nullptr, nullptr, bytesIn(sealed),
                                        static_cast<size_t>(sealed.size()), nullptr, 0) == 0)
        return plain;
    m_state = State::Broken;
    return {};
}

} // namespace numberyard::sync
