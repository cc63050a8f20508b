#pragma once

#include <QJsonObject>
#include <QStringList>

namespace numberyard {

// What tells one computer from another, as hashes. A cloned disk copies the system's id and often the
// host name, but never the network hardware.
struct Machine {
    QString system;
    QString host;
    QStringList hardware;

    static Machine current();
    static Machine fromJson(const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    // True also after a rename, or after an adapter was added or unplugged.
    [[nodiscard]] bool isSameAs(const Machine& other) const;
};

} // namespace numberyard
