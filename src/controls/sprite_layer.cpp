#include "controls/sprite_layer.h"

#include <QQuickWindow>
#include <QSGImageNode>

#include <memory>

namespace numberyard {
namespace {

class SpriteNode : public QSGTransformNode {
public:
    explicit SpriteNode(QQuickWindow* window) : m_window(window), m_image(window->createImageNode()) {
        m_image->setFiltering(QSGTexture::Linear);
        m_fade->appendChildNode(m_image);
        appendChildNode(m_fade);
    }

    void setPicture(const Picture& picture) {
        if (std::exchange(m_key, picture.key) == picture.key)
            return;
        const QImage& image = picture.translucent.image;
        std::unique_ptr<QSGTexture> texture(
            m_window->createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas));
        m_image->setTexture(texture.get());
        m_texture = std::move(texture);
        const QPointF middle(picture.size.width() / 2.0, picture.size.height() / 2.0);
        m_image->setRect({picture.translucent.offset - middle, image.size()});
        m_image->setSourceRect(image.rect());
    }

    void setOpacity(qreal opacity) { m_fade->setOpacity(opacity); }

private:
    QQuickWindow* m_window;
    QSGOpacityNode* m_fade = new QSGOpacityNode;
    QSGImageNode* m_image;
    std::unique_ptr<QSGTexture> m_texture;
    QString m_key;
};

} // namespace

SpriteLayer::SpriteLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

Picture SpriteLayer::pictureOf(const QString& name, qreal side, QColor light) const {
    const int pixels = std::max(2, qRound(side * pixelRatio()));
    return Picture::fromResource(name, {pixels, pixels}).lit(light, Qt::transparent);
}

void SpriteLayer::show(std::vector<Sprite> sprites) {
    std::erase_if(sprites, [](const Sprite& sprite) { return sprite.picture.translucent.image.isNull(); });
    if (sprites.empty() && m_sprites.empty())
        return;
    m_sprites = std::move(sprites);
    update();
}

QSGNode* SpriteLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    // A transform node, for the reason that Art's are.
    QSGNode* layer = old ? old : new QSGTransformNode;
    QSGNode* next = layer->firstChild();
    for (const Sprite& sprite : m_sprites) {
        auto* node = next ? static_cast<SpriteNode*>(next) : new SpriteNode(window());
        node->setPicture(sprite.picture);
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
