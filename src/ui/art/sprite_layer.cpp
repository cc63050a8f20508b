#include "ui/art/sprite_layer.h"

#include "ui/art/image_node.h"
#include "ui/art/software/swarm_node.h"

#include <QQuickWindow>

namespace numberyard {
namespace {

class SpriteNode : public QSGTransformNode {
public:
    explicit SpriteNode(QQuickWindow* window) : m_window(window) { appendChildNode(m_fade); }

    void setLookOf(const Sprite& sprite) {
        const Picture& picture = sprite.look.picture;
        const Tint tint{sprite.look.light};
        if (std::exchange(m_key, picture.key) == picture.key) {
            static_cast<ImageNode*>(m_fade->firstChild())->setTint(tint);
            return;
        }
        const QRect& part = picture.translucent;
        ImageNode* node = ImageNode::make(m_window, {picture, part}, tint).release();
        node->show({{sprite.area(), {{}, part.size()}}});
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

SpriteLayer::SpriteLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

Sprite::Look SpriteLayer::lookOf(const QString& name, qreal side, QColor light) const {
    const int pixels = std::max(2, qRound(side * pixelRatio()));
    const std::pair key(name, pixels);
    if (!m_pictures.contains(key))
        m_pictures.insert(key, new Picture(Picture::of({name, {pixels, pixels}})));
    return {*m_pictures[key], light};
}

QPointF SpriteLayer::onAPixel(QPointF place) const {
    return QPointF((place * pixelRatio()).toPoint()) / pixelRatio();
}

void SpriteLayer::show(std::vector<Sprite> sprites) {
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.look.picture.translucent.isEmpty(); });
    if (sprites.empty() && m_sprites.empty())
        return;
    m_sprites = std::move(sprites);
    update();
}

QSGNode* SpriteLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    if (drawsInSoftware(*window())) {
        auto* swarm = old ? static_cast<SwarmNode*>(old) : new SwarmNode(window());
        swarm->show(m_sprites);
        return swarm;
    }
    // A transform node, for the reason that ImageNode is one.
    QSGNode* layer = old ? old : new QSGTransformNode;
    QSGNode* next = layer->firstChild();
    for (const Sprite& sprite : m_sprites) {
        auto* node = next ? static_cast<SpriteNode*>(next) : new SpriteNode(window());
        node->setLookOf(sprite);
        node->setOpacity(sprite.opacity);
        node->setMatrix(sprite.placing(pixelRatio()));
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
