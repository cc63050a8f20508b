#include "controls/art.h"

#include <QQuickWindow>
#include <QSGImageNode>

#include <cmath>
#include <memory>

namespace numberyard {
namespace {

// One band of a picture, shown once or as a row of tiles. A transform node, because the software
// renderer puts a tile that is added under a plain node at the window's origin.
class BandNode : public QSGTransformNode {
public:
    BandNode(QQuickWindow* window, const Picture::Band& band)
        : m_window(window), m_area(band.offset, band.image.size()) {
        if (!band.image.isNull())
            m_texture.reset(window->createTextureFromImage(band.image, QQuickWindow::TextureCanUseAtlas));
    }

    // Lays copies every `period` pixels from `left`, cut to 0..`right`.
    void layOut(int left, int period, int right, qreal pixelRatio, bool smooth) {
        if (!m_texture)
            return;
        QSGNode* next = firstChild();
        for (int x = left; x < right; x += period) {
            const QRect placed = m_area.translated(x, 0);
            const QRect seen = placed & QRect(0, placed.y(), right, placed.height());
            if (seen.isEmpty())
                continue;
            QSGImageNode* tile = next ? static_cast<QSGImageNode*>(next) : addTile();
            tile->setRect({QPointF(seen.topLeft()) / pixelRatio, QSizeF(seen.size()) / pixelRatio});
            tile->setSourceRect(seen.translated(-placed.topLeft()));
            tile->setFiltering(smooth ? QSGTexture::Linear : QSGTexture::Nearest);
            tile->markDirty(DirtyGeometry);
            next = tile->nextSibling();
        }
        while (next)
            delete std::exchange(next, next->nextSibling());
    }

private:
    QSGImageNode* addTile() {
        QSGImageNode* tile = m_window->createImageNode();
        tile->setTexture(m_texture.get());
        appendChildNode(tile);
        return tile;
    }

    QQuickWindow* m_window;
    QRect m_area;
    std::unique_ptr<QSGTexture> m_texture;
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
    for (const auto changed :
         {&Art::nameChanged, &Art::markupChanged, &Art::mirroredChanged, &Art::tiledChanged})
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
            m_plain = Picture::fromResource(m_name, pixels, m_mirrored);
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
