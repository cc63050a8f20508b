#pragma once

#include "sync/wire/keys.h"
#include "sync/wire/limits.h"

#include <QList>

#include <memory>
#include <optional>

namespace numberyard::sync {

// One end of a connection's handshake, and then its two secret streams. It only turns frames into frames.
//
//     device   NYRD, version, a hash of its two keys
//     hub      NYRD, version, its lasting key, its passing key
//     device   its lasting key, its passing key, its stream's header
//     hub      its stream's header
//
// The device binds itself to its keys before it sees the hub's. So someone in the middle cannot search for
// keys that give both ends the same pictures.
class Cipher {
public:
    enum class State : std::uint8_t {
        Opening,
        Answered,
        Secure,
        // The other end speaks another version, is not the hub that was expected, or has sent nonsense.
        PeerIsOlder,
        PeerIsNewer,
        WrongHub,
        Broken,
    };

    static constexpr int pictureCount = 4;

    // With no `hub`, any will do, and only the pictures show which it is.
    static Cipher ofDevice(const KeyPair& own, const QString& hub, int version = protocolVersion);
    static Cipher ofHub(const KeyPair& own, int version = protocolVersion);

    [[nodiscard]] State state() const { return m_state; }
    // What a device sends first. A hub sends nothing.
    [[nodiscard]] QByteArray opening() const;
    // Takes a frame of the handshake, and returns any reply.
    QByteArray shake(const QByteArray& frame);

    // The rest are for a secure one. The peer holds this key only once one of its frames has opened.
    [[nodiscard]] QString peer() const { return QString::fromLatin1(m_peer.toHex()); }
    // Each is under `choices`. Both ends have the same, unless someone is between them.
    [[nodiscard]] QList<int> pictures(int choices) const;
    QByteArray seal(const QByteArray& plain);
    // Nothing if it was changed, repeated or out of order.
    std::optional<QByteArray> open(const QByteArray& sealed);

private:
    struct Streams;

    Cipher(KeyPair own, bool isHub, int version);
    [[nodiscard]] QByteArray greeting() const;
    [[nodiscard]] QByteArray ownKeys() const { return m_own.publicKey + m_passing.publicKey; }
    QByteArray hearGreeting(const QByteArray& frame);
    QByteArray hearKeys(const QByteArray& frame);
    // Returns the header of the stream that this end sends, or nothing if the keys are unsound.
    QByteArray agree(const QByteArray& peerKeys);
    void listen(const QByteArray& header);

    KeyPair m_own;
    KeyPair m_passing = KeyPair::random();
    bool m_isHub;
    int m_version;
    State m_state = State::Opening;
    QByteArray m_peer;
    QByteArray m_promise;
    QByteArray m_transcript;
    std::shared_ptr<Streams> m_streams;
};

} // namespace numberyard::sync
