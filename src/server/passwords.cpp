#include "server/passwords.h"

#include <QRandomGenerator>

#include <array>
#include <sodium.h>

using namespace Qt::StringLiterals;

namespace numberyard::server::passwords {
namespace {

// Keyboards differ in how they spell an accent.
QByteArray typedBytesOf(const QString& password) {
    return password.normalized(QString::NormalizationForm_KC).toUtf8();
}

} // namespace

QString nameIn(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

QString madeUp() {
    constexpr auto letters = "23456789abcdefghjkmnpqrstuvwxyz"_L1;
    QString password;
    while (password.size() < 14)
        password += password.size() % 5 == 4
                        ? QChar(u'-')
                        : QChar(letters[QRandomGenerator::system()->bounded(letters.size())]);
    return password;
}

QString hashOf(const QString& password) {
    const QByteArray bytes = typedBytesOf(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    const bool made =
        sodium_init() >= 0 &&
        crypto_pwhash_str(hash.data(), bytes.constData(), static_cast<std::size_t>(bytes.size()),
                          crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE) == 0;
    return made ? QString::fromLatin1(hash.data()) : QString();
}

bool matches(const QString& hash, const QString& password) {
    if (hash.isEmpty()) {
        hashOf(password);
        return false;
    }
    const QByteArray bytes = typedBytesOf(password);
    return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.toLatin1().constData(), bytes.constData(),
                                                          static_cast<std::size_t>(bytes.size())) == 0;
}

} // namespace numberyard::server::passwords
