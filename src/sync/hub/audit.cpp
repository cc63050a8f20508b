#include "sync/hub/audit.h"

#include "base/tokens.h"

#include <atomic>

namespace numberyard::sync {

QString Deed::idAt(Time time) {
    return QString::number(time).rightJustified(17, u'0');
}

void audit(Keyring& keyring, Deed deed, Time now) {
    // The clock counts milliseconds, and this keeps the order within one.
    static std::atomic<quint64> count;
    deed.time = static_cast<std::uint64_t>(now);
    keyring.put(deed, Deed::idAt(now) + QString::number(++count, 36).rightJustified(8, u'0') +
                          randomToken().left(6));
}

} // namespace numberyard::sync
