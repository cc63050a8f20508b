#include "base/tokens.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <atomic>

namespace numberyard {

QString randomToken() {
    return QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, u'0');
}

QString tokenInOrder(qint64 time) {
    // The clock counts milliseconds, and this keeps the order within one.
    static std::atomic<quint64> count;
    return QString::number(time).rightJustified(timeDigits, u'0') +
           QString::number(++count, 36).rightJustified(8, u'0') + randomToken().left(6);
}

QString tokenOf(const QByteArray& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace numberyard
