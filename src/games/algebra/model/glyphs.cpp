#include "games/algebra/model/glyphs.h"

#include "games/algebra/words/typeset.h"
#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QFont>
#include <QPainterPath>
#include <QTransform>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {

QString Glyphs::artOf(const QString& symbol) {
    static const QStringList names = u"0 1 2 3 4 5 6 7 8 9 x y plus minus equals divide times point power "
                                     u"slash open close open close open close "
                                     "less greater at-most at-least unequal first second query"_s.split(u' ');
    const qsizetype index =
        symbol.size() == 1 ? QStringView(u"0123456789xy+−=÷×.^/()[]{}<>≤≥≠①②?").indexOf(symbol) : -1;
    return index < 0 || digits::shown(symbol.front()) != symbol.front() ? QString()
                                                                        : u"algebra/glyphs/"_s + names[index];
}

QString Glyphs::markupOf(const QString& symbol) {
    if (symbol.size() != 1 || !symbol.front().isLetterOrNumber() || !artOf(symbol).isEmpty())
        return {};
    fonts::cover(symbol);
    QFont font(u"Andika"_s);
    font.setPixelSize(78);
    QPainterPath letter;
    letter.addText(0, 0, font, digits::shown(symbol.front()));
    letter = QTransform().shear(isLetter(symbol) ? -0.16 : 0, 0).map(letter);
    const qreal shrink = std::min(1.0, 52 / std::max(1.0, letter.boundingRect().width()));
    letter = QTransform::fromScale(shrink, 1).map(letter);
    letter.translate(50 - letter.boundingRect().center().x(), 79);
    QString path;
    for (const QPolygonF& outline : letter.toSubpathPolygons()) {
        for (const QPointF& point : outline)
            path += u"%1%2 %3"_s.arg(QChar(&point == outline.data() ? u'M' : u'L'))
                        .arg(point.x(), 0, 'f', 1)
                        .arg(point.y(), 0, 'f', 1);
    }
    QString markup = uR"(<svg viewBox="0 0 100 100"><g fill="#fff" stroke="#fff" stroke-linejoin="round">)"_s;
    for (const auto& [width, opacity] : {std::pair{16.0, 0.075}, {9.0, 0.14}, {3.0, 1.0}})
        markup +=
            uR"(<path d="%1" stroke-width="%2" stroke-opacity="%3"/>)"_s.arg(path).arg(width).arg(opacity);
    return markup + u"</g></svg>"_s;
}

TypeColumn Glyphs::columnOf(const QStringList& lines, QSizeF row, qreal largest) {
    const qreal depth = columnFor(lines, row.width(), largest).depth;
    const Column column = columnFor(lines, row.width(), std::floor(std::min(largest, row.height() / depth)));
    return {std::max(1, static_cast<int>(column.side)), column.axis};
}

} // namespace numberyard::algebra
