#include "records/machine.h"

#include "base/tokens.h"

#include <QJsonArray>
#include <QNetworkInterface>
#include <QSysInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QString hashed(const QByteArray& mark) {
    return tokenOf("numberyard" + mark);
}

#if QT_CONFIG(networkinterface)
// Addresses that software made up (virtual adapters, Wi-Fi privacy) have this bit set, and come and go.
bool isBuiltIn(const QString& address) {
    constexpr int madeUp = 0x02;
    return !address.isEmpty() && address != "00:00:00:00:00:00"_L1 &&
           (address.left(2).toInt(nullptr, 16) & madeUp) == 0;
}
#endif

} // namespace

QString hostName() {
    const QString name = QSysInfo::machineHostName().section(u'.', 0, 0);
    return name == u"localhost" || name == u"emscripten" ? QString() : name;
}

Machine Machine::current() {
    Machine machine{hashed(QSysInfo::machineUniqueId()), {}};
#if QT_CONFIG(networkinterface)
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        const bool physical =
            adapter.type() == QNetworkInterface::Ethernet || adapter.type() == QNetworkInterface::Wifi;
        if (physical && isBuiltIn(adapter.hardwareAddress()))
            machine.hardware << hashed(adapter.hardwareAddress().toLatin1());
    }
#endif
    return machine;
}

Machine Machine::fromJson(const QJsonObject& json) {
    return {json["system"_L1].toString(), json["hardware"_L1].toVariant().toStringList()};
}

QJsonObject Machine::toJson() const {
    return {{u"version"_s, version},
            {u"system"_s, system},
            {u"hardware"_s, QJsonArray::fromStringList(hardware)}};
}

bool Machine::isSameAs(const Machine& other) const {
    if (system != other.system)
        return false;
    if (hardware.isEmpty() || other.hardware.isEmpty())
        return true;
    return std::ranges::any_of(hardware, [&](const QString& mark) { return other.hardware.contains(mark); });
}

} // namespace numberyard
