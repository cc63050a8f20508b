#include "school/print/size.h"

#include <QLocale>

#include <algorithm>

namespace numberyard::paper {

Size localSize(const QLocale& locale) {
    constexpr std::array letterLands{
        QLocale::UnitedStates, QLocale::Canada,     QLocale::Mexico,    QLocale::PuertoRico, QLocale::Belize,
        QLocale::Guatemala,    QLocale::ElSalvador, QLocale::Nicaragua, QLocale::CostaRica,  QLocale::Panama,
        QLocale::Colombia,     QLocale::Venezuela,  QLocale::Chile,     QLocale::Philippines};
    return std::ranges::count(letterLands, locale.territory()) > 0 ? Size::Letter : Size::A4;
}

} // namespace numberyard::paper
