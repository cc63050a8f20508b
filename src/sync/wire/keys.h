#pragma once

#include <QByteArray>
#include <QString>

// Thin wrappers round libsodium.
namespace numberyard::sync {

// What a hub or a device is known by.
struct KeyPair {
    QByteArray publicKey;
    QByteArray secretKey;

    static KeyPair random();
    // The same seed always gives the same pair.
    static KeyPair fromSeed(const QString& seed);

    [[nodiscard]] QString id() const { return QString::fromLatin1(publicKey.toHex()); }
};

// What a school is known by: the start of its hub's key.
inline QString schoolOf(const QString& hub) {
    return hub.left(16);
}

// 128 random bits, in hexadecimal.
QString randomSecret();
// BLAKE2b, of 32 bytes. With a key, only its holders can make or check the result.
QByteArray hashOf(const QByteArray& bytes, const QByteArray& key = {});
// In a time that does not tell where they differ.
bool isSameSecret(const QByteArray& one, const QByteArray& other);

inline const unsigned char* bytesIn(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

inline unsigned char* roomIn(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace numberyard::sync
