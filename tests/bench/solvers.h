#pragma once

#include <QTextStream>

namespace numberyard::test {

bool wavesAreInBudget(QTextStream& out);
bool hardIsInBudget(QTextStream& out);

} // namespace numberyard::test
