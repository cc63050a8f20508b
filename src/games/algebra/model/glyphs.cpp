#include "games/algebra/model/glyphs.h"

using namespace Qt::StringLiterals;

namespace numberyard::algebra {

QString Glyphs::artOf(const QString& symbol) {
    static const QStringList names =
        u"0 1 2 3 4 5 6 7 8 9 x plus minus equals divide times point power slash open close open close open close"_s
            .split(u' ');
    const qsizetype index =
        symbol.size() == 1 ? QStringView(u"0123456789X+−=÷×.^/()[]{}").indexOf(symbol) : -1;
    return index < 0 ? QString() : u"algebra/glyphs/"_s + names[index];
}

} // namespace numberyard::algebra
