#pragma once

#include "games/photon/rules/level.h"

#include <QByteArray>
#include <QString>

namespace numberyard::photon {

inline constexpr qsizetype mostLevelBytes = 65536;

struct LevelFile {
    Level level;
    // Lines of "row column mirror" after an empty line, as the campaign's files have.
    Mirrors solution;
    // Why the file cannot be used, in plain words. Empty if it can.
    QString refusal;
};

// Rows, one a line, as editors and spreadsheets save them: in UTF-8, UTF-16 or Windows-1252, with any
// line ends, and with or without separators between the cells.
LevelFile readLevel(const QByteArray& bytes);

} // namespace numberyard::photon
