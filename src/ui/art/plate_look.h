#pragma once

#include <QColor>
#include <QSizeF>

namespace numberyard {

// A rounded rectangle whose edge lies inside it.
struct PlateLook {
    QSizeF size;
    qreal radius = 0;
    qreal edgeWidth = 0;
    QColor color;
    QColor edgeColor;
};

} // namespace numberyard
