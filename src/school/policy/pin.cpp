#include "school/policy/pin.h"

#include "base/tokens.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard::pin {
namespace {

constexpr int formatVersion = 1;
constexpr int rounds = 100000;
constexpr int roundsInAStep = 1000;
constexpr int freeTries = 3;
constexpr int firstWait = 10;
constexpr int longestWait = 300;

QRegularExpressionMatch partsOf(const QString& hash) {
    static const QRegularExpression form(u"^pbkdf2-sha256:([1-9][0-9]{3,6}):([0-9a-f]{32}):[0-9a-f]{64}$"_s);
    return form.match(hash.toLower());
}

// PBKDF2's loop over Qt's HMAC. QPasswordDigestor gives the same key, but cannot pause.
Steps<QString> deriving(const QString& digits, int count, const QString& salt) {
    const auto hmac =
        std::make_shared<QMessageAuthenticationCode>(QCryptographicHash::Sha256, digits.toLatin1());
    QByteArray link = QByteArray::fromHex(salt.toLatin1() + "00000001");
    QByteArray key(QCryptographicHash::hashLength(QCryptographicHash::Sha256), 0);
    return [hmac, link, key, count, salt, done = 0]() mutable -> std::optional<QString> {
        for (const int until = std::min(count, done + roundsInAStep); done < until; ++done) {
            (*hmac).reset();
            hmac->addData(link);
            link = hmac->result();
            std::ranges::transform(key, std::as_const(link), key.begin(), std::bit_xor<>());
        }
        if (done < count)
            return {};
        return u"pbkdf2-sha256:%1:%2:%3"_s.arg(count).arg(salt, QString::fromLatin1(key.toHex()));
    };
}

} // namespace

bool isValid(const QString& digits) {
    return digits.size() >= fewestDigits && digits.size() <= mostDigits &&
           std::ranges::all_of(digits, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

bool isHash(const QString& text) {
    return partsOf(text).hasMatch();
}

Steps<QString> hashing(const QString& digits) {
    return deriving(digits, rounds, randomToken() + randomToken());
}

Steps<bool> checking(const QString& secret, const QString& digits) {
    const QRegularExpressionMatch parts = partsOf(secret);
    if (!isValid(digits) || !parts.hasMatch())
        return [same = isValid(digits) && secret == digits] { return same; };
    return converted(deriving(digits, parts.captured(1).toInt(), parts.captured(2)),
                     [secret](const QString& hash) { return hash == secret.toLower(); });
}

int waitSeconds(int failures) {
    return failures < freeTries ? 0 : std::min(longestWait, firstWait << std::min(failures - freeTries, 8));
}

DocumentKey Record::key() {
    return shelves::pinKey();
}

Record Record::from(const Document& document) {
    return {document.body["hash"_L1].toString(), document.body["failures"_L1].toInt(),
            document.body["cover"_L1].toString(), document.body["wasPupils"_L1].toBool()};
}

Document Record::document() const {
    QJsonObject body{{u"hash"_s, hash}, {u"failures"_s, failures}};
    if (!cover.isEmpty())
        body["cover"_L1] = cover;
    if (wasPupils)
        body["wasPupils"_L1] = true;
    return {formatVersion, body};
}

} // namespace numberyard::pin
