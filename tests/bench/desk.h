#pragma once

#include <QSize>
#include <QTextStream>

namespace numberyard::test {

// Each of the desk's pages, in the invented school grown to 1,000 pupils.
bool deskIsInBudget(QTextStream& out, QSize size);

} // namespace numberyard::test
