#include "platform/host/alphabet/alphabet.h"

#include <QCollator>

#include <algorithm>
#include <numeric>

namespace numberyard::host {

QList<qsizetype> alphabeticalOrder(const QStringList& names) {
    // The C locale would put every capital before any small letter.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    QList<qsizetype> places(names.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, collator, [&](qsizetype place) { return names[place]; });
    return places;
}

} // namespace numberyard::host
