#pragma once

#include <QString>

namespace numberyard {

// 64 random bits, in hexadecimal.
QString randomToken();
// A random token with the time in front, so that such tokens sort in the order in which they were made.
QString tokenInOrder(qint64 time);
inline constexpr int timeDigits = 17;
// The form of a random one, from the start of the text's SHA-256.
QString tokenOf(const QByteArray& text);

} // namespace numberyard
