#pragma once

#include <QString>

#include <optional>

namespace numberyard::sync {

// Where a hub listens.
struct Address {
    // For its connections, and for finding it.
    static constexpr quint16 usualPort = 47474;

    QString host;
    quint16 port = usualPort;
    // It is called through TLS, as a page that came over HTTPS must.
    bool secure = false;

    // From HOST or HOST:PORT, after "https://" if it is secure. An IPv6 host is in square brackets.
    static std::optional<Address> parse(const QString& text);
    // Without the usual port.
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isLoopback() const;
    // It means all of a machine's addresses, and so cannot be called.
    [[nodiscard]] bool isWildcard() const;

    bool operator==(const Address&) const = default;
};

} // namespace numberyard::sync
