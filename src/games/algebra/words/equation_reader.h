#pragma once

#include "games/algebra/rules/working.h"

#include <QString>

namespace numberyard::algebra {

// An equation as teachers type it and books print it. docs/algebra.md lists the forms.
std::variant<Problem, Fault> readEquation(const QString& text);

} // namespace numberyard::algebra
