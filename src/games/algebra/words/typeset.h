#pragma once

#include <QList>
#include <QPointF>
#include <QString>

// Sets a line as a textbook would, for the screen and for paper. Lengths are in sides of a glyph's drawing.
namespace numberyard::algebra {

// The place of one character.
struct Sort {
    QPointF centre;
    // 0 for a space, and for a bracket that a bar makes needless.
    qreal scale = 1;
    // The length of the bar that it has become, if it has.
    qreal bar = 0;
};

struct SetLine {
    static constexpr qreal plainDepth = 0.95;

    // From the left end, and from the middle of the line.
    QList<Sort> sorts;
    qreal width = 0;
    // The middle of its equals sign, or of the line if it has none.
    qreal axis = 0;
    qreal depth = plainDepth;
};

qreal widthOf(QStringView text);
// When `stacked`, a division is a fraction unless it is a sum to work out, such as 12 ÷ 4.
SetLine typeset(QStringView text, bool stacked);

// One size and one place for the equals signs, at which lines fit a width.
struct Column {
    qreal side = 1;
    qreal axis = 0;
    qreal depth = SetLine::plainDepth;
};

// The equals signs are as near the middle as they can be.
Column columnFor(const QStringList& lines, qreal width, qreal largest);

} // namespace numberyard::algebra
