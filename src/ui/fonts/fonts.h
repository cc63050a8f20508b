#pragma once

#include <QFont>

// The fonts among the assets. Each is loaded when first needed, and none is copied into memory.
namespace numberyard::fonts {

// Andika, unhinted. The screen uses only the bold.
QFont bold();
QFont regular();

// Loads the Arabic or the Chinese font, if the text has such letters. Andika then falls back on it.
void cover(QStringView text);

} // namespace numberyard::fonts
