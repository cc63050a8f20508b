#pragma once

#include "games/algebra/rules/working.h"

#include <QLocale>

#include <optional>

namespace numberyard::algebra {

// An equation as teachers type it and books print it. docs/algebra.md lists the forms.
std::variant<Problem, Fault> readEquation(const QString& text, Point point = Point::Decimal);
// The same for one that is being typed, by someone who uses these locales. It asks about more.
std::variant<Problem, Fault> readAsTyped(const QString& text, const QList<QLocale>& locales);
// A line of working, which has no decorations, as tokensOf() takes it.
std::variant<std::u32string, Fault> readLine(const QString& text);
// The ASCII digit or sign that a character stands for, or the letter that it is.
std::optional<char32_t> plainFor(char32_t code);

} // namespace numberyard::algebra
