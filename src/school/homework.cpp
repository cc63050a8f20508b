#include "school/homework.h"

#include "base/tokens.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace numberyard::homework {
namespace {

// With none that is easily taken for another.
constexpr auto codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"_L1;
constexpr int codeLength = 16;
constexpr int ofTheHub = 2;

QString saltedHashOf(const QString& code, const QString& salt) {
    const QByteArray hash = QCryptographicHash::hash((salt + code).toUtf8(), QCryptographicHash::Sha256);
    return salt + u':' + QString::fromLatin1(hash.left(16).toHex());
}

} // namespace

QString newCode(const QString& hub) {
    QString code = hub.left(ofTheHub);
    while (code.size() < codeLength)
        code += codeLetters[QRandomGenerator::system()->bounded(codeLetters.size())];
    return codeIn(code);
}

QString codeIn(const QString& typed) {
    QString code;
    int count = 0;
    for (QChar each : typed.normalized(QString::NormalizationForm_KC).toUpper()) {
        if (!each.isLetterOrNumber())
            continue;
        if (each.isDigit())
            each = codeLetters[each.digitValue()];
        else if (each == u'O' || each == u'I' || each == u'L')
            each = each == u'O' ? u'0' : u'1';
        if (!codeLetters.contains(each))
            return {};
        if (count > 0 && count % 4 == 0)
            code += u'-';
        code += each;
        ++count;
    }
    return count == codeLength ? code : QString();
}

bool mayBeOf(const QString& code, const QString& hub) {
    return code.startsWith(hub.left(ofTheHub), Qt::CaseInsensitive);
}

QString cardFor(const QString& code) {
    return saltedHashOf(code, randomToken());
}

bool opens(const QString& code, const QString& card) {
    return !card.isEmpty() && saltedHashOf(code, card.section(u':', 0, 0)) == card;
}

} // namespace numberyard::homework
