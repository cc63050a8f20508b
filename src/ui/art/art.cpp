#include "ui/art/art.h"

#include "ui/art/image_node.h"

#include <QQuickWindow>
#include <QtMath>

#include <cmath>
#include <memory>

namespace numberyard {
namespace {

// A picture's translucent band and its solid one, each shown once or as a row of tiles.
class PictureNode : public QSGTransformNode {
public:
    PictureNode(QQuickWindow* window, const Picture& picture, const Tint& tint, bool smooth)
        : m_key(picture.key) {
        for (const auto& [area, opaque] : {std::pair(picture.translucent, false), {picture.solid, true}}) {
            if (area.isEmpty())
                continue;
            ImageNode* node = ImageNode::make(window, {picture, area, opaque, smooth}, tint).release();
            appendChildNode(node);
            m_bands.emplace_back(node, area);
        }
    }

    [[nodiscard]] const QString& key() const { return m_key; }

    // Lays copies every `period` pixels from `left`, cut to 0..`right`.
    void layOut(qreal left, qreal period, int right, qreal pixelRatio, const Tint& tint) {
        for (const auto& [node, area] : m_bands) {
            std::vector<ImageNode::Copy> tiles;
            const auto startOf = [&](int tile) { return qFloor(left + (tile * period)); };
            for (int tile = 0; startOf(tile) < right; ++tile) {
                const QRect placed = area.translated(startOf(tile), 0);
                const int end = std::min(right, startOf(tile + 1));
                if (const QRect seen = placed & QRect(0, placed.y(), end, placed.height()); !seen.isEmpty())
                    tiles.push_back({{QPointF(seen.topLeft()) / pixelRatio, QSizeF(seen.size()) / pixelRatio},
                                     seen.translated(-placed.topLeft())});
            }
            node->setTint(tint);
            node->show(tiles);
        }
    }

private:
    QString m_key;
    std::vector<std::pair<ImageNode*, QRect>> m_bands;
};

} // namespace

Art::Art(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto changed : {&Art::nameChanged, &Art::markupChanged, &Art::mirroredChanged,
                               &Art::turnChanged, &Art::tiledChanged})
        connect(this, changed, this, &Art::polish);
    for (const auto changed : {&Art::lightChanged, &Art::washChanged})
        connect(this, changed, this, &Art::update);
    connect(this, &Art::scrollChanged, this, &Art::update);
}

void Art::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        polish();
}

void Art::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
    else if ((change == ItemVisibleHasChanged || change == ItemSceneChange) && m_drawing && !m_plain)
        collectBeforeNextFrame();
}

// A backdrop is started on at once, so that another core draws it while the rest of its screen is made.
void Art::componentComplete() {
    QQuickItem::componentComplete();
    if (window() && isVisible() && width() * height() > window()->width() * window()->height() / 12.0) {
        if (const std::optional<Drawing> early = drawing())
            Picture::order(*early, true);
    }
}

// The rest wait for the polish, when the bindings that set the size have all settled. No frame waits for
// a hidden item.
void Art::updatePolish() {
    m_pixelRatio = window()->effectiveDevicePixelRatio();
    m_plain.reset();
    m_drawing = drawing();
    if (m_drawing)
        Picture::order(*m_drawing, isVisible());
    collectBeforeNextFrame();
}

// By then every item has been polished, so all the screen's drawings are being made at once. The GUI thread
// waits for them, so that a screen appears whole, and the render thread never does.
void Art::collectBeforeNextFrame() {
    disconnect(m_collecting);
    update();
    if (!window() || !isVisible())
        return;
    const auto collect = [this] {
        if (m_drawing && Picture::mustWaitAFrame(*m_drawing))
            QMetaObject::invokeMethod(this, &Art::collectBeforeNextFrame, Qt::QueuedConnection);
        else if (m_drawing)
            m_plain = Picture::of(*m_drawing);
    };
    m_collecting = connect(window(), &QQuickWindow::afterAnimating, this, collect, Qt::SingleShotConnection);
}

std::optional<Drawing> Art::drawing() const {
    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (pixels.isEmpty() || (m_name.isEmpty() && m_markup.isEmpty()))
        return std::nullopt;
    return Drawing{m_name,
                   {m_tiled ? 0 : pixels.width(), pixels.height()},
                   m_mirrored,
                   m_turn,
                   m_pivot,
                   m_markup,
                   window()->effectiveDevicePixelRatio()};
}

QSGNode* Art::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    std::unique_ptr<PictureNode> node(static_cast<PictureNode*>(old));
    const int breadth = m_plain ? m_plain->image.size().width() : 0;
    if (!m_plain || breadth <= 0)
        return nullptr;
    const Tint tint{m_light, m_wash};
    if (!node || node->key() != m_plain->key)
        node = std::make_unique<PictureNode>(window(), *m_plain, tint, smooth());

    const qreal shift = m_tiled ? std::round(m_scroll * m_pixelRatio) : 0;
    const qreal period =
        m_tiled ? std::max(1.0, std::floor((breadth + 0.01) / m_pixelRatio) * m_pixelRatio) : breadth;
    const qreal left = (period * std::floor(shift / period)) - shift;
    const int right = qRound(m_revealed * (m_tiled ? width() * m_pixelRatio : breadth));
    node->layOut(left, period, right, m_pixelRatio, tint);
    return node.release();
}

} // namespace numberyard
