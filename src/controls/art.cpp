#include "controls/art.h"

#include "controls/image_node.h"

#include <QQuickWindow>

#include <cmath>
#include <memory>
#include <tuple>

namespace numberyard {
namespace {

// One band of a picture, shown once or as a row of tiles.
class BandNode : public ImageNode {
public:
    BandNode(QQuickWindow* window, const Source& band) : ImageNode(window, band), m_area(band.part) {}

    // Lays copies every `period` pixels from `left`, cut to 0..`right`.
    void layOut(int left, int period, int right, qreal pixelRatio) {
        std::vector<Copy> tiles;
        for (int x = left; x < right; x += period) {
            const QRect placed = m_area.translated(x, 0);
            if (const QRect seen = placed & QRect(0, placed.y(), right, placed.height()); !seen.isEmpty())
                tiles.push_back({{QPointF(seen.topLeft()) / pixelRatio, QSizeF(seen.size()) / pixelRatio},
                                 seen.translated(-placed.topLeft())});
        }
        show(tiles);
    }

private:
    QRect m_area;
};

struct PictureNode : QSGTransformNode {
    using Look = std::tuple<QString, QColor, QColor>;

    PictureNode(QQuickWindow* window, const Picture& picture, Look shown, bool smooth)
        : look(std::move(shown)) {
        if (!picture.translucent.isEmpty())
            appendChildNode(new BandNode(window, {picture.image, picture.translucent, false, smooth}));
        if (!picture.solid.isEmpty())
            appendChildNode(new BandNode(window, {picture.image, picture.solid, true, smooth}));
    }

    Look look;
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
    else if (change == ItemVisibleHasChanged && !m_plain)
        update();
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
    update();
}

std::optional<Drawing> Art::drawing() const {
    const QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (pixels.isEmpty() || (m_name.isEmpty() && m_markup.isEmpty()))
        return std::nullopt;
    return Drawing{m_name,  {m_tiled ? 0 : pixels.width(), pixels.height()}, m_mirrored, m_turn, m_pivot,
                   m_markup};
}

QSGNode* Art::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    std::unique_ptr<PictureNode> node(static_cast<PictureNode*>(old));
    if (!m_drawing || (!m_plain && !isVisible()))
        return nullptr;
    if (!m_plain)
        m_plain = Picture::of(*m_drawing);
    const int period = m_plain->image.size().width();
    if (period <= 0)
        return nullptr;
    if (const PictureNode::Look look{m_plain->key, m_light, m_wash}; !node || node->look != look)
        node = std::make_unique<PictureNode>(window(), m_plain->lit(m_light, m_wash), look, smooth());

    const qreal shift = m_tiled ? std::round(m_scroll * m_pixelRatio) : 0;
    const int left = -static_cast<int>(shift - (period * std::floor(shift / period)));
    const int right = m_tiled ? qRound(width() * m_pixelRatio) : period;
    for (QSGNode* band = node->firstChild(); band; band = band->nextSibling())
        static_cast<BandNode*>(band)->layOut(left, period, right, m_pixelRatio);
    return node.release();
}

} // namespace numberyard
