#include "platform/host/alphabet/alphabet.h"
#include "platform/host/page/page.h"

#include <QLocale>

namespace numberyard::host {

// QCollator goes by code points here.
QList<qsizetype> alphabeticalOrder(const QStringList& names) {
    const QJsonArray order =
        page::call("alphabeticalOrder", {QJsonArray::fromStringList(names), QLocale().bcp47Name()}).toArray();
    QList<qsizetype> places;
    for (const auto place : order)
        places << place.toInt();
    return places;
}

} // namespace numberyard::host
