#pragma once

#include "school/roster/refusals.h"

#include <QMap>

#include <memory>

struct zip;

namespace numberyard::roster {

// Reads a zip in memory. All that is unpacked from it counts towards one limit.
class Zip {
public:
    explicit Zip(QByteArray bytes);

    // In lower case. Names are matched in any case, as Office does.
    [[nodiscard]] QStringList names() const { return m_members.keys(); }
    [[nodiscard]] bool has(const QString& name) const { return m_members.contains(name.toLower()); }
    // Empty if there is no such member.
    [[nodiscard]] QByteArray unpack(const QString& name);

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    QMap<QString, quint64> m_members;
    qsizetype m_allowance = mostUnpackedBytes;
};

} // namespace numberyard::roster
