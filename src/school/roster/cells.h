#pragma once

#include "school/roster/table.h"

#include <QSet>

namespace numberyard::roster {

// As it may be kept: NFC, single spaces, nothing invisible.
[[nodiscard]] QString cleaned(const QString& cell);
// Cleaned; empty if there is no such column.
[[nodiscard]] QString cellAt(const QStringList& row, qsizetype column);
[[nodiscard]] qsizetype filledCells(const QStringList& row);
[[nodiscard]] qsizetype filledRows(const Table& table);

// For comparing words: lower case, with no accents or punctuation.
[[nodiscard]] QStringList wordsOf(const QString& text);
// The words run together, so that "First name", "first_name" and "FirstName" are one.
[[nodiscard]] QString keyOf(const QString& text);
// The keys of a list written with | between its items.
[[nodiscard]] QSet<QString> keysOf(QStringView list);

[[nodiscard]] bool hasLetter(const QString& text);
// Strict, for telling columns apart. Under a heading, far odder names are taken.
[[nodiscard]] bool looksLikeName(const QString& text);
// Such as "-" or "n/a".
[[nodiscard]] bool isPlaceholder(const QString& text);
// Without the "3." or the bullet of a typed list.
[[nodiscard]] QString unnumbered(QString text);

} // namespace numberyard::roster
