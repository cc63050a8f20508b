#include "games/algebra/model/glyphs.h"

#include <QFontMetricsF>
#include <QPainterPath>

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

QString Glyphs::outlineOf(const QString& text, QFont font) {
    font.setPixelSize(100);
    const QFontMetricsF metrics(font);
    QPainterPath path;
    path.addText(-metrics.horizontalAdvance(text) / 2, metrics.tightBoundingRect(u"X"_s).height() / 2, font,
                 text);
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += QLatin1StringView("MLC ").at(element.type) + u"%1 %2"_s.arg(element.x).arg(element.y);
    }
    return data;
}

} // namespace numberyard::algebra
