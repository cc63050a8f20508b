#pragma once

#include <QFont>

// The fonts among the assets. Each is loaded when first needed, and none is copied into memory.
namespace numberyard::fonts {

// Andika, unhinted. The screen uses only the bold.
QFont bold();
QFont regular();

// Loads a font for each script in the text that Andika lacks, which then falls back on it.
void cover(QStringView text);
// Japanese and Chinese share characters, and draw many of them differently.
void preferJapanese(bool preferred);

} // namespace numberyard::fonts
