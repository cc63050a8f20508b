#include "base/tokens.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace numberyard {

QString randomToken() {
    return QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
}

QString tokenOf(const QByteArray& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace numberyard
