#include "games/algebra/model/lettering.h"

#include "ui/art/image_node.h"

#include <QPainter>
#include <QQuickWindow>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace numberyard::algebra {
namespace {

// In hundredths of an em: how far down and right it lies, how far it reaches beyond the letters, and over
// how much of that it fades.
struct Layer {
    QColor colour;
    float shift = 0;
    float reach = 0;
    float fade = 0;
};

// From the back.
std::vector<Layer> layersOf(Lettering::Style style, QColor colour) {
    if (style == Lettering::Style::Outlined)
        return {{Qt::black, 0, 8}, {colour, 0, 0.6F}};
    if (style == Lettering::Style::Carved)
        return {{Qt::black, 7, 3.5F},
                {colour.darker(450), 6, 2},
                {colour.darker(220), 3, 2.5F},
                {Qt::black, 0, 2.75F},
                {colour, 0, 0.6F}};
    colour.setAlphaF(0.38F);
    return {{colour, 0, 30, 26}};
}

// How far each pixel lies outside the letters, with a border of one pixel for the sweeps to start from.
class Distances {
public:
    explicit Distances(const QImage& mask)
        : m_stride(mask.width() + 2),
          m_field(static_cast<std::size_t>(m_stride) * (mask.height() + 2), unreached) {
        for (int y = 0; y < mask.height(); ++y) {
            const uchar* cover = mask.constScanLine(y);
            for (int x = 0, width = mask.width(); x < width; ++x) {
                if (cover[x] > 0)
                    m_field[indexOf(x, y)] = 0.5F - (static_cast<float>(cover[x]) / 255);
            }
        }
        for (int y = 0; y < mask.height(); ++y)
            sweep(indexOf(0, y), 1);
        for (int y = mask.height() - 1; y >= 0; --y)
            sweep(indexOf(mask.width() - 1, y), -1);
    }

    [[nodiscard]] const float* row(int y) const { return &m_field[indexOf(0, y)]; }

private:
    static constexpr float unreached = 1e6;

    [[nodiscard]] qsizetype indexOf(int x, int y) const { return ((y + 1) * m_stride) + x + 1; }

    void sweep(qsizetype from, qsizetype step) {
        for (qsizetype at = from, left = m_stride - 2; left > 0; --left, at += step) {
            const qsizetype behind = at - (step * m_stride);
            const float slanting =
                std::min(m_field[behind - 1], m_field[behind + 1]) + std::numbers::sqrt2_v<float>;
            m_field[at] = std::min({m_field[at], m_field[behind] + 1, slanting, m_field[at - step] + 1});
        }
    }

    qsizetype m_stride;
    std::vector<float> m_field;
};

QImage maskOf(const QString& text, const QFont& font, QSize size) {
    QImage mask(size, QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    painter.drawText(QPointF(size.width() - metrics.horizontalAdvance(text),
                             size.height() + metrics.tightBoundingRect(QStringLiteral("X")).height()) /
                         2,
                     text);
    return mask;
}

void paint(QPainter& painter, const Distances& distances, QImage& cover, const Layer& layer, float em) {
    const float reach = layer.reach * em / 100;
    const float fade = std::max(1.0F, layer.fade * em / 100);
    std::array<QRgb, 256> shades{};
    for (int share = 0; QRgb & shade : shades)
        shade = qPremultiply(qRgba(layer.colour.red(), layer.colour.green(), layer.colour.blue(),
                                   layer.colour.alpha() * share++ / 255));
    for (int y = 0; y < cover.height(); ++y) {
        const float* distance = distances.row(y);
        auto* pixels = reinterpret_cast<QRgb*>(cover.scanLine(y));
        for (int x = 0, width = cover.width(); x < width; ++x)
            pixels[x] = shades[static_cast<std::size_t>(
                255 * std::clamp((reach + 0.5F - distance[x]) / fade, 0.0F, 1.0F))];
    }
    const int shift = qRound(layer.shift * em / 100);
    painter.drawImage(shift, shift, cover);
}

} // namespace

Lettering::Lettering(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Lettering::changed, this, &Lettering::polish);
    connect(this, &Lettering::widthChanged, this, &Lettering::polish);
    connect(this, &Lettering::heightChanged, this, &Lettering::polish);
}

void Lettering::updatePolish() {
    if (Picture::isFrameSpent()) {
        QMetaObject::invokeMethod(this, &Lettering::polish, Qt::QueuedConnection);
        return;
    }
    const qreal ratio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * ratio).toSize();
    m_picture = {};
    m_fresh = true;
    update();
    if (pixels.isEmpty() || m_text.isEmpty())
        return;

    QFont font = m_font;
    font.setPixelSize(std::max(1, qRound(font.pixelSize() * ratio)));
    const Distances distances(maskOf(m_text, font, pixels));
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    QImage cover(pixels, image.format());
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const Layer& layer : layersOf(m_style, m_color))
        paint(painter, distances, cover, layer, static_cast<float>(font.pixelSize()));
    painter.end();
    RunImage::Builder builder;
    builder.add(image);
    const QString key = QStringLiteral("lettering %1x%2 %3 %4 %5 %6")
                            .arg(QString::number(pixels.width()), QString::number(pixels.height()),
                                 QString::number(static_cast<int>(m_style)), m_color.name(QColor::HexArgb),
                                 font.key(), m_text);
    m_picture = {key, builder.finish()};
}

QSGNode* Lettering::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    if (old && !m_fresh)
        return old;
    delete old;
    m_fresh = false;
    const QRect part = m_picture.image.paintedArea();
    const qreal ratio = window()->effectiveDevicePixelRatio();
    auto node = ImageNode::make(window(), {m_picture, part, false, false});
    node->show({{{QPointF(part.topLeft()) / ratio, QSizeF(part.size()) / ratio}, {{}, part.size()}}});
    return node.release();
}

} // namespace numberyard::algebra
