#pragma once

#include <QString>

#include <optional>

namespace numberyard::roster {

struct CodePage {
    // As iconv and Java know it.
    const char* name = "";
    // As Windows does.
    unsigned number = 0;
};

// By the system's own converter, since Qt has these pages only where it is built with ICU. Empty if the bytes
// are not text in that page.
[[nodiscard]] std::optional<QString> textIn(QByteArray bytes, CodePage page);

} // namespace numberyard::roster
