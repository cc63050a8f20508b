#pragma once

#include <QColor>

namespace numberyard {

// A picture is multiplied by `light`, and then mixed towards `wash` by that one's alpha.
struct Tint {
    QColor light = Qt::white;
    QColor wash = Qt::transparent;

    [[nodiscard]] bool isPlain() const { return light == Qt::white && wash.alpha() == 0; }

    bool operator==(const Tint&) const = default;
};

} // namespace numberyard
