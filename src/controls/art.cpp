#include "controls/art.h"

#include "controls/image_node.h"

#include <QQuickWindow>

#include <cmath>
#include <memory>

namespace numberyard {
namespace {

// One band of a picture, shown once or as a row of tiles.
class BandNode : public ImageNode {
public:
    BandNode(QQuickWindow* window, const Picture::Band& band)
        : ImageNode(window, band.image), m_area(band.offset, band.image.size()) {}

    // Lays copies every `period` pixels from `left`, cut to 0..`right`.
    void layOut(int left, int period, int right, qreal pixelRatio, bool smooth) {
        std::vector<Copy> tiles;
        for (int x = left; x < right; x += period) {
            const QRect placed = m_area.translated(x, 0);
            if (const QRect seen = placed & QRect(0, placed.y(), right, placed.height()); !seen.isEmpty())
                tiles.push_back({{QPointF(seen.topLeft()) / pixelRatio, QSizeF(seen.size()) / pixelRatio},
                                 seen.translated(-placed.topLeft())});
        }
        show(tiles, smooth);
    }

private:
    QRect m_area;
};

struct PictureNode : QSGTransformNode {
    PictureNode(QQuickWindow* window, const Picture& picture) : key(picture.key) {
        appendChildNode(new BandNode(window, picture.translucent));
        appendChildNode(new BandNode(window, picture.solid));
    }

    QString key;
};

} // namespace

Art::Art(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto changed : {&Art::nameChanged, &Art::markupChanged, &Art::mirroredChanged,
                               &Art::turnChanged, &Art::tiledChanged})
        connect(this, changed, this, &Art::redraw);
    for (const auto changed : {&Art::lightChanged, &Art::washChanged})
        connect(this, changed, this, &Art::polish);
    connect(this, &Art::scrollChanged, this, &Art::update);
}

void Art::redraw() {
    m_stale = true;
    polish();
}

void Art::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        redraw();
}

void Art::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        redraw();
}

// Drawing waits for the polish, when the bindings that set the size have all settled.
void Art::updatePolish() {
    if (std::exchange(m_stale, false)) {
        m_pixelRatio = window()->effectiveDevicePixelRatio();
        QSize pixels = (size() * m_pixelRatio).toSize();
        const bool blank = pixels.isEmpty() || (m_name.isEmpty() && m_markup.isEmpty());
        if (m_tiled)
            pixels.setWidth(0);
        if (blank)
            m_plain = {};
        else if (m_markup.isEmpty())
            m_plain = Picture::fromResource(m_name, pixels, {m_mirrored, m_turn, m_pivot});
        else
            m_plain = Picture::fromMarkup(m_markup, pixels);
    }
    m_shown = m_plain.lit(m_light, m_wash);
    update();
}

QSGNode* Art::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    std::unique_ptr<PictureNode> node(static_cast<PictureNode*>(old));
    if (m_shown.size.isEmpty())
        return nullptr;
    if (!node || node->key != m_shown.key)
        node = std::make_unique<PictureNode>(window(), m_shown);

    const int period = m_shown.size.width();
    const qreal shift = m_tiled ? std::round(m_scroll * m_pixelRatio) : 0;
    const int left = -static_cast<int>(shift - (period * std::floor(shift / period)));
    const int right = m_tiled ? qRound(width() * m_pixelRatio) : period;
    for (QSGNode* band = node->firstChild(); band; band = band->nextSibling())
        static_cast<BandNode*>(band)->layOut(left, period, right, m_pixelRatio, smooth());
    return node.release();
}

} // namespace numberyard
