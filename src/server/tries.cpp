#include "server/tries.h"

#include "base/tokens.h"

using namespace Qt::StringLiterals;

namespace numberyard::server {
namespace {

// By a hash of what is rationed, since people type their passwords into the wrong box.
struct Tries {
    static constexpr auto shelf = "tries";
    static constexpr bool routine = true;

    // When all that were spent will have come back.
    std::uint64_t until = 0;

    static void fields(auto& self, auto&& field) { field("until", self.until); }
};

// One household has a whole block of IPv6 addresses.
QString networkOf(const QHostAddress& address) {
    bool four = false;
    const quint32 number = address.toIPv4Address(&four);
    return four ? QString::number(number)
                : QString::fromLatin1(
                      QByteArray(reinterpret_cast<const char*>(address.toIPv6Address().c), 8).toHex());
}

// How far its tries are in debt. What a clock that was far ahead wrote counts for nothing.
Time debtOf(sync::Keyring& directory, const Ration& ration, Time now) {
    const auto until =
        static_cast<Time>(directory.find<Tries>(tokenOf(ration.of.toUtf8())).value_or(Tries{}).until);
    return until - now > oneDay ? 0 : std::max<Time>(0, until - now);
}

void addTries(sync::Keyring& directory, const QList<Ration>& rations, Time now, int count) {
    for (const Ration& ration : rations)
        directory.put(
            Tries{static_cast<std::uint64_t>(now + debtOf(directory, ration, now) + (count * ration.gap))},
            tokenOf(ration.of.toUtf8()));
}

} // namespace

QList<Ration> rationsForPassword(const QHostAddress& from, const QString& school, const QString& name) {
    const QString account = school + u' ' + name;
    return {{"account "_L1 + account, 20, 60 * oneSecond},
            {"pair "_L1 + networkOf(from) + u' ' + account, 5, 120 * oneSecond},
            {"passwords "_L1 + networkOf(from), 40, 10 * oneSecond}};
}

QList<Ration> rationsForCard(const QHostAddress& from) {
    return {{"cards "_L1 + networkOf(from), 40, 10 * oneSecond}};
}

int spendTry(sync::Keyring& directory, const QList<Ration>& rations, Time now) {
    Time wait = 0;
    for (const Ration& ration : rations)
        wait = std::max(wait, debtOf(directory, ration, now) - ((ration.burst - 1) * ration.gap));
    if (wait == 0)
        addTries(directory, rations, now, 1);
    return static_cast<int>((wait + oneSecond - 1) / oneSecond);
}

void refundTry(sync::Keyring& directory, const QList<Ration>& rations, Time now) {
    addTries(directory, rations, now, -1);
}

void forgetOldTries(sync::Keyring& directory, Time now) {
    for (const auto& [id, tries] : directory.all<Tries>()) {
        if (std::cmp_less(tries.until, now))
            directory.remove<Tries>(id);
    }
}

} // namespace numberyard::server
