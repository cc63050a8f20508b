#include "sync/addresses/address.h"

#include <QHostAddress>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace numberyard::sync {
namespace {

constexpr auto securePrefix = "https://"_L1;

int usualPortOf(bool secure) {
    return secure ? 443 : Address::usualPort;
}

} // namespace

std::optional<Address> Address::parse(const QString& text) {
    static const QRegularExpression form(
        uR"(\A(?:\[([0-9A-Fa-f:.]{2,45})\]|([A-Za-z0-9][A-Za-z0-9.-]{0,252}))(?::([0-9]{1,5}))?\z)"_s);
    const bool secure = text.trimmed().startsWith(securePrefix);
    const QRegularExpressionMatch match = form.match(text.trimmed().mid(secure ? securePrefix.size() : 0));
    const int port = match.captured(3).isEmpty() ? usualPortOf(secure) : match.captured(3).toInt();
    if (!match.hasMatch() || !std::in_range<quint16>(port))
        return {};
    return Address{(match.captured(1) + match.captured(2)).toLower(), static_cast<quint16>(port), secure};
}

QString Address::text() const {
    const QString shown =
        (secure ? QString(securePrefix) : QString()) + (host.contains(u':') ? u'[' + host + u']' : host);
    return port == usualPortOf(secure) ? shown : shown + u':' + QString::number(port);
}

bool Address::isLoopback() const {
    return host == "localhost"_L1 || QHostAddress(host).isLoopback();
}

bool Address::isWildcard() const {
    const QHostAddress address(host);
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
}

} // namespace numberyard::sync
