#pragma once

#include <QJsonObject>
#include <QStringList>

namespace numberyard {

// What tells apart the computers that share a data folder, as hashes. A cloned disk copies the system's id,
// but never the network hardware. Host names change by themselves, so they are no part of it.
struct Machine {
    // Of machine.json. Version 1 also has a host name.
    static constexpr int version = 2;

    QString system;
    QStringList hardware;

    static Machine current();
    static Machine fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    // Only hardware that both have, with none in common, tells two machines of one system apart.
    [[nodiscard]] bool isSameAs(const Machine& other) const;
};

// Empty where every device has the same one, as on Android and in a browser.
QString hostName();

} // namespace numberyard
