#include "school/policy/pin.h"

#include "base/tokens.h"

#include <QCryptographicHash>
#include <QPasswordDigestor>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::pin {
namespace {

constexpr int formatVersion = 1;
constexpr int rounds = 100000;
constexpr int keyBytes = 32;
constexpr int freeTries = 3;
constexpr int firstWait = 10;
constexpr int longestWait = 300;

QRegularExpressionMatch partsOf(const QString& hash) {
    static const QRegularExpression form(u"^pbkdf2-sha256:([1-9][0-9]{3,6}):([0-9a-f]{32}):[0-9a-f]{64}$"_s);
    return form.match(hash.toLower());
}

QString derive(const QString& digits, int count, const QString& salt) {
    const QByteArray key = QPasswordDigestor::deriveKeyPbkdf2(
        QCryptographicHash::Sha256, digits.toLatin1(), QByteArray::fromHex(salt.toLatin1()), count, keyBytes);
    return u"pbkdf2-sha256:%1:%2:%3"_s.arg(count).arg(salt, QString::fromLatin1(key.toHex()));
}

} // namespace

bool isValid(const QString& digits) {
    return digits.size() >= fewestDigits && digits.size() <= mostDigits &&
           std::ranges::all_of(digits, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

bool isHash(const QString& text) {
    return partsOf(text).hasMatch();
}

QString hash(const QString& digits) {
    return derive(digits, rounds, randomToken() + randomToken());
}

bool matches(const QString& secret, const QString& digits) {
    const QRegularExpressionMatch parts = partsOf(secret);
    return isValid(digits) &&
           secret.toLower() ==
               (parts.hasMatch() ? derive(digits, parts.captured(1).toInt(), parts.captured(2)) : digits);
}

int waitSeconds(int failures) {
    return failures < freeTries ? 0 : std::min(longestWait, firstWait << std::min(failures - freeTries, 8));
}

DocumentKey Record::key() {
    return {Shelf::Preferences, u"pin"_s};
}

Record Record::from(const Document& document) {
    return {document.body["hash"_L1].toString(), document.body["failures"_L1].toInt()};
}

Document Record::document() const {
    return {formatVersion, {{u"hash"_s, hash}, {u"failures"_s, failures}}};
}

} // namespace numberyard::pin
