#pragma once

#include <QString>

#include <optional>

namespace numberyard::roster {

struct CodePage {
    // As iconv and Java know it.
    const char* name = "";
    // As Windows does.
    unsigned number = 0;
    // Microsoft's page of that number has more letters, such as the 髙 of many Japanese names.
    bool extended = false;

    [[nodiscard]] QByteArray converter() const {
        return extended ? QByteArray::number(number).prepend("CP") : QByteArray(name);
    }
};

// By the system's own converter, since Qt has these pages only where it is built with ICU. Empty if the bytes
// are not text in that page.
[[nodiscard]] std::optional<QString> textIn(QByteArray bytes, CodePage page);

} // namespace numberyard::roster
