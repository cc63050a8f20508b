#pragma once

#include <QStringList>

namespace numberyard::host {

// The places of these names, in the order that the user's language lists them. Numbers go by their value, and
// equal names keep their order.
QList<qsizetype> alphabeticalOrder(const QStringList& names);

} // namespace numberyard::host
