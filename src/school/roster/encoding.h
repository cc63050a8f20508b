#pragma once

#include <QStringList>

namespace numberyard::roster {

struct Decoded {
    QString text;
    // Empty for Unicode.
    QString encoding = {};
};

// Those that are read besides Unicode, such as "windows-1250".
[[nodiscard]] QStringList encodings();
// Text that is not Unicode is read in `encoding`, or else in the one that uchardet finds. Throws a Refusal.
[[nodiscard]] Decoded decoded(const QByteArray& bytes, const QString& encoding = {});

} // namespace numberyard::roster
