#pragma once

#include <QString>

// A homework card's code is sixteen characters. The first two help a server to find the school, and the other
// 70 bits are chance. Classmates' tablets hold the register, so that has only a salted hash.
namespace numberyard::homework {

// In groups of four. `hub` is the school's key.
QString newCode(const QString& hub);
// As newCode() gave it, however it was typed. Empty if it cannot be one.
QString codeIn(const QString& typed);
bool mayBeOf(const QString& code, const QString& hub);

// What the register keeps.
QString cardFor(const QString& code);
bool opens(const QString& code, const QString& card);

} // namespace numberyard::homework
