#pragma once

#include <QString>

namespace numberyard {

// 64 random bits, in hexadecimal.
QString randomToken();
// The same form, from the start of the text's SHA-256.
QString tokenOf(const QByteArray& text);

} // namespace numberyard
