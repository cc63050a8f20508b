#pragma once

#include "school/roster/columns.h"

namespace numberyard::roster {

// In NFC, trimmed, and with no control characters. `given` is empty only if the row has no name.
struct Entry {
    QString given;
    QString family;
    // School-wide, or empty: never a roll number or an e-mail address.
    QString id;
    QString className;

    [[nodiscard]] QString fullName() const { return (given + u' ' + family).trimmed(); }

    bool operator==(const Entry&) const = default;
};

// What a row's cells say. Its id has yet to be vetted.
[[nodiscard]] Entry entryOf(const QStringList& row, const Columns& columns);

} // namespace numberyard::roster
