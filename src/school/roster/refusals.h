#pragma once

#include "school/roster/table.h"

namespace numberyard::roster {

constexpr qsizetype mostBytes = qsizetype{5} * 1024 * 1024;
constexpr qsizetype mostUnpackedBytes = 10 * mostBytes;
constexpr qsizetype mostRows = 5000;

enum class Cause : quint8 {
    Empty,
    TooBig,
    TooBigUnpacked,
    TooManyRows,
    Damaged,
    Encrypted,
    OtherEncoding,
    NoNames,
    // Kinds of file that are not read.
    OldExcel,
    BinaryExcel,
    Numbers,
    Pdf,
    Document,
    Slides,
    Picture,
    Archive,
    Markup,
    Json,
    Binary,
};

[[noreturn]] void refuse(Cause cause);
[[noreturn]] void refuseUnreadable(const QString& path, const QString& reason);
[[noreturn]] void refuseFolder(const QString& path);
[[noreturn]] void refuseOpenQuote(qsizetype line);
[[noreturn]] void refuseLostLetters(const QString& name);

} // namespace numberyard::roster
