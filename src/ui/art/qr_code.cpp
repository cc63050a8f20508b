#include "ui/art/qr_code.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace numberyard {

QrCode::QrCode(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setFillColor(Qt::white);
    connect(this, &QrCode::contentsChanged, this, [this] { update(); });
}

void QrCode::paint(QPainter* painter) {
    constexpr int border = 3;
    const auto code =
        qrcodegen::QrCode::encodeText(m_contents.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    const int side = qRound(std::min(width(), height()));
    const int module = std::max(1, side / (code.getSize() + (2 * border)));
    const int edge = (side - (module * code.getSize())) / 2;
    for (int row = 0; row < code.getSize(); ++row) {
        for (int column = 0; column < code.getSize(); ++column) {
            if (code.getModule(column, row))
                painter->fillRect(edge + (column * module), edge + (row * module), module, module, Qt::black);
        }
    }
}

} // namespace numberyard
