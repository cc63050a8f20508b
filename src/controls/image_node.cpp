#include "controls/image_node.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGRenderNode>

namespace numberyard {
namespace {

// The software renderer's own image node cuts every image into rows and shares them out among
// threads, which for small ones costs far more than the pixels. This one copies rectangles.
class BlitNode : public QSGRenderNode {
public:
    BlitNode(QQuickWindow* window, QImage image) : m_window(window), m_image(std::move(image)) {}

    void place(const ImageNode::Copy& copy, bool smooth) {
        m_copy = copy;
        m_smooth = smooth;
    }

    [[nodiscard]] RenderingFlags flags() const override {
        return m_image.hasAlphaChannel() ? BoundedRectRendering : BoundedRectRendering | OpaqueRendering;
    }

    [[nodiscard]] QRectF rect() const override { return m_copy.target; }

    void render(const RenderState* state) override {
        auto* painter = static_cast<QPainter*>(
            m_window->rendererInterface()->getResource(m_window, QSGRendererInterface::PainterResource));
        const QTransform transform = matrix()->toTransform();
        const qreal ratio = painter->device()->devicePixelRatio();
        const QTransform toPixels = QTransform::fromScale(ratio, ratio);
        const QRectF placed = (transform * toPixels).mapRect(m_copy.target);
        const QRect pixels(placed.topLeft().toPoint(), m_copy.source.size());
        painter->setOpacity(inheritedOpacity());

        if (transform.type() > QTransform::TxTranslate || placed.size() != QSizeF(pixels.size()) ||
            ratio != std::floor(ratio)) {
            painter->setRenderHint(QPainter::Antialiasing, false);
            painter->setRenderHint(QPainter::SmoothPixmapTransform, m_smooth);
            // A small image goes in bands that are too low to be shared out among threads.
            const QRect whole = state->clipRegion()->boundingRect();
            const int band = whole.height() < 300 ? 80 : whole.height();
            for (int top = whole.top(); top <= whole.bottom(); top += band) {
                painter->resetTransform();
                painter->setClipRegion(*state->clipRegion() & QRect(whole.x(), top, whole.width(), band));
                painter->setTransform(transform);
                painter->drawImage(m_copy.target, m_image, m_copy.source);
            }
            return;
        }
        painter->setTransform(toPixels.inverted());
        for (const QRect& dirty : *state->clipRegion()) {
            if (const QRect part = toPixels.mapRect(QRectF(dirty)).toRect() & pixels; !part.isEmpty())
                painter->drawImage(part.topLeft(),
                                   viewOf(part.translated(m_copy.source.topLeft() - pixels.topLeft())));
        }
    }

private:
    [[nodiscard]] QImage viewOf(QRect part) const {
        return {m_image.constScanLine(part.y()) + (sizeof(QRgb) * static_cast<std::size_t>(part.x())),
                part.width(), part.height(), m_image.bytesPerLine(), m_image.format()};
    }

    QQuickWindow* m_window;
    QImage m_image;
    ImageNode::Copy m_copy;
    bool m_smooth = true;
};

// All of a blitted image goes to the screen when any of it is repainted, which does not suit a backdrop.
bool suitsBlitting(const QQuickWindow* window, const QImage& image) {
    const QSizeF screen = window->size() * window->effectiveDevicePixelRatio();
    return window->rendererInterface()->graphicsApi() == QSGRendererInterface::Software &&
           image.width() * image.height() < screen.width() * screen.height() / 3;
}

} // namespace

ImageNode::ImageNode(QQuickWindow* window, QImage image) : m_window(window), m_image(std::move(image)) {
    if (!m_image.isNull() && !suitsBlitting(window, m_image))
        m_texture.reset(window->createTextureFromImage(m_image, QQuickWindow::TextureCanUseAtlas));
}

ImageNode::~ImageNode() = default;

void ImageNode::show(const std::vector<Copy>& copies, bool smooth) {
    if (m_image.isNull())
        return;
    QSGNode* next = firstChild();
    for (const Copy& copy : copies) {
        QSGNode* node = next ? next : addCopy();
        if (m_texture) {
            auto* textured = static_cast<QSGImageNode*>(node);
            textured->setRect(copy.target);
            textured->setSourceRect(copy.source);
            textured->setFiltering(smooth ? QSGTexture::Linear : QSGTexture::Nearest);
        } else {
            static_cast<BlitNode*>(node)->place(copy, smooth);
        }
        node->markDirty(DirtyGeometry);
        next = node->nextSibling();
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
}

QSGNode* ImageNode::addCopy() {
    if (m_texture) {
        QSGImageNode* textured = m_window->createImageNode();
        textured->setTexture(m_texture.get());
        appendChildNode(textured);
    } else {
        appendChildNode(new BlitNode(m_window, m_image));
    }
    return lastChild();
}

} // namespace numberyard
