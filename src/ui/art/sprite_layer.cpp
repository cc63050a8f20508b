#include "ui/art/sprite_layer.h"

#include "ui/art/image_node.h"
#include "ui/art/repaint_area.h"

#include <QQuickWindow>

namespace numberyard {
namespace {

class SpriteNode : public QSGTransformNode {
public:
    explicit SpriteNode(QQuickWindow* window) : m_window(window) { appendChildNode(m_fade); }

    void setPicture(const Picture& picture, const Tint& tint) {
        if (std::exchange(m_key, picture.key) == picture.key) {
            static_cast<ImageNode*>(m_fade->firstChild())->setTint(tint);
            return;
        }
        const QRect& part = picture.translucent;
        const QPoint middle(picture.image.size().width() / 2, picture.image.size().height() / 2);
        ImageNode* node = ImageNode::make(m_window, {picture, part}, tint).release();
        node->show({{part.translated(-middle), {{}, part.size()}}});
        delete m_fade->firstChild();
        m_fade->appendChildNode(node);
    }

    void setOpacity(qreal opacity) { m_fade->setOpacity(opacity); }

private:
    QQuickWindow* m_window;
    QSGOpacityNode* m_fade = new QSGOpacityNode;
    QString m_key;
};

} // namespace

SpriteLayer::SpriteLayer(QQuickItem* parent) : QQuickItem(parent), m_repaint(new RepaintArea(this)) {
    setFlag(ItemHasContents);
}

SpriteLayer::Look SpriteLayer::lookOf(const QString& name, qreal side, QColor light) const {
    const int pixels = std::max(2, qRound(side * pixelRatio()));
    return {Picture::of({name, {pixels, pixels}}), light};
}

QPointF SpriteLayer::onAPixel(QPointF place) const {
    return QPointF((place * pixelRatio()).toPoint()) / pixelRatio();
}

void SpriteLayer::show(std::vector<Sprite> sprites) {
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.look.picture.translucent.isEmpty(); });
    if (sprites.empty() && m_sprites.empty())
        return;
    m_sprites = std::move(sprites);
    QRectF bounds;
    for (const Sprite& sprite : m_sprites) {
        const qreal reach = 0.6 * sprite.scale * sprite.look.picture.image.size().width() / pixelRatio();
        bounds |= QRectF(sprite.centre.x() - reach, sprite.centre.y() - reach, 2 * reach, 2 * reach);
    }
    m_repaint->setPosition(bounds.toRect().topLeft());
    m_repaint->setSize(bounds.toRect().size());
    m_repaint->update();
    update();
}

QSGNode* SpriteLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    // A transform node, for the reason that ImageNode is one.
    QSGNode* layer = old ? old : new QSGTransformNode;
    QSGNode* next = layer->firstChild();
    for (const Sprite& sprite : m_sprites) {
        auto* node = next ? static_cast<SpriteNode*>(next) : new SpriteNode(window());
        node->setPicture(sprite.look.picture, {sprite.look.light});
        node->setOpacity(sprite.opacity);
        const qreal scale = sprite.scale / pixelRatio();
        node->setMatrix(QTransform::fromTranslate(sprite.centre.x(), sprite.centre.y())
                            .rotate(sprite.degrees)
                            .scale(scale, sprite.flipped ? -scale : scale));
        if (!next)
            layer->appendChildNode(node);
        next = node->nextSibling();
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
    return layer;
}

qreal SpriteLayer::pixelRatio() const {
    return window() ? window()->effectiveDevicePixelRatio() : 1;
}

} // namespace numberyard
