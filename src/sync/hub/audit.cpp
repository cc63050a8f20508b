#include "sync/hub/audit.h"

#include "base/tokens.h"

namespace numberyard::sync {
namespace {

// The latest from one device or member of staff.
struct Reports {
    static constexpr auto shelf = "reports";
    static constexpr bool routine = true;
    static constexpr qsizetype remembered = 200;

    QStringList ids;

    static void fields(auto& self, auto&& field) { field("ids", self.ids); }
};

} // namespace

QString Deed::idAt(Time time) {
    return tokenInOrder(time).left(timeDigits);
}

void audit(Keyring& keyring, Deed deed, Time now) {
    deed.time = static_cast<std::uint64_t>(now);
    keyring.put(deed, tokenInOrder(now));
}

void auditOnce(Keyring& keyring, const Deed& deed, const Act& report, Time now) {
    if (!report.id.isEmpty()) {
        const QString id = tokenOf(report.id.toUtf8());
        const QStringList had = keyring.find<Reports>(deed.who).value_or(Reports{}).ids;
        if (had.contains(id))
            return;
        keyring.put(Reports{had.last(std::min(had.size(), Reports::remembered)) << id}, deed.who);
    }
    // A device's clock may have jumped, and must not put a line years back.
    constexpr int longestWait = 90 * 24 * 60;
    audit(keyring, deed, now - (Time{60'000} * std::clamp(report.minutesAgo, 0, longestWait)));
}

} // namespace numberyard::sync
