#include "sync/wire/keys.h"

#include <sodium.h>

namespace numberyard::sync {
namespace {

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started)
        qFatal("The system gives no random numbers.");
}

} // namespace

KeyPair KeyPair::random() {
    return fromSeed(randomSecret() + randomSecret());
}

KeyPair KeyPair::fromSeed(const QString& seed) {
    KeyPair pair{QByteArray(crypto_kx_PUBLICKEYBYTES, 0), QByteArray(crypto_kx_SECRETKEYBYTES, 0)};
    crypto_kx_seed_keypair(roomIn(pair.publicKey), roomIn(pair.secretKey), bytesIn(hashOf(seed.toUtf8())));
    return pair;
}

QString randomSecret() {
    startSodium();
    QByteArray bytes(16, 0);
    randombytes_buf(bytes.data(), static_cast<size_t>(bytes.size()));
    return QString::fromLatin1(bytes.toHex());
}

QByteArray hashOf(const QByteArray& bytes, const QByteArray& key) {
    startSodium();
    QByteArray hash(crypto_generichash_BYTES, 0);
    crypto_generichash(roomIn(hash), crypto_generichash_BYTES, bytesIn(bytes),
                       static_cast<size_t>(bytes.size()), key.isEmpty() ? nullptr : bytesIn(key),
                       static_cast<size_t>(key.size()));
    return hash;
}

bool isSameSecret(const QByteArray& one, const QByteArray& other) {
    return one.size() == other.size() &&
           sodium_memcmp(one.constData(), other.constData(), static_cast<size_t>(one.size())) == 0;
}

} // namespace numberyard::sync
