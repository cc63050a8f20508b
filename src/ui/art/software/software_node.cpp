#include "ui/art/software/software_node.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGRenderNode>

#include <atomic>
#include <cmath>
#include <utility>

namespace numberyard {
namespace {

std::atomic<qint64> directBlits = 0;

// Qt takes a browser's canvas for translucent, and so clears it for each frame and blends in 64 bits.
void makeOpaqueAfterFrame(const QQuickWindow& window, QImage& screen) {
    const auto replace = [&screen] {
        if (screen.format() == QImage::Format_RGBA8888)
            screen = screen.convertToFormat(QImage::Format_RGBX8888);
    };
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, replace, Qt::SingleShotConnection);
}

// The software renderer's own image node cuts every image into rows and shares them out among
// threads, which for small ones costs far more than the pixels. This one paints runs.
class BlitNode : public QSGRenderNode {
public:
    BlitNode(QQuickWindow* window, SoftwareNode::Pixels& source) : m_window(window), m_source(source) {}

    void place(const ImageNode::Copy& copy) { m_copy = copy; }

    [[nodiscard]] RenderingFlags flags() const override {
        return m_source.opaque ? BoundedRectRendering | OpaqueRendering : BoundedRectRendering;
    }

    [[nodiscard]] QRectF rect() const override { return m_copy.target; }

    void render(const RenderState* state) override {
        auto* painter = static_cast<QPainter*>(
            m_window->rendererInterface()->getResource(m_window, QSGRendererInterface::PainterResource));
        auto* screen = painter->device()->devType() == QInternal::Image
                           ? static_cast<QImage*>(painter->device())
                           : nullptr;
        if (screen && screen->format() == QImage::Format_RGBA8888)
            makeOpaqueAfterFrame(*m_window, *screen);
        const qreal ratio = painter->device()->devicePixelRatio();
        const QTransform toPixels = QTransform::fromScale(ratio, ratio);
        const QTransform transform = matrix()->toTransform();
        const QRectF placed = (transform * toPixels).mapRect(m_copy.target);
        const QRect pixels(placed.topLeft().toPoint(), m_copy.source.size());

        if (!screen || !RunImage::canPaintOn(*screen) || transform.type() > QTransform::TxTranslate ||
            placed.size() != QSizeF(pixels.size()) || ratio != std::floor(ratio)) {
            drawTransformed(*painter, transform, *state->clipRegion());
            return;
        }
        ++directBlits;
        const QPoint shift = m_source.part.topLeft() + m_copy.source.topLeft() - pixels.topLeft();
        for (const QRect& dirty : *state->clipRegion()) {
            const QRect part = toPixels.mapRect(QRectF(dirty)).toRect() & pixels;
            m_source.image.paint(*screen, part.topLeft(), part.translated(shift), inheritedOpacity());
        }
    }

private:
    void drawTransformed(QPainter& painter, const QTransform& transform, const QRegion& dirty) {
        painter.setOpacity(inheritedOpacity());
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_source.smooth);
        // A small image goes in bands that are too low to be shared out among threads.
        const QRect whole = dirty.boundingRect();
        const int band = whole.height() < 300 ? 80 : whole.height();
        for (int top = whole.top(); top <= whole.bottom(); top += band) {
            painter.resetTransform();
            painter.setClipRegion(dirty & QRect(whole.x(), top, whole.width(), band));
            painter.setTransform(transform);
            painter.drawImage(m_copy.target, m_source.unpacked(), m_copy.source);
        }
    }

    QQuickWindow* m_window;
    SoftwareNode::Pixels& m_source;
    ImageNode::Copy m_copy;
};

std::vector<ImageNode::Copy> cutUp(const std::vector<ImageNode::Copy>& copies, QSize piece) {
    std::vector<ImageNode::Copy> pieces;
    for (const auto& [target, source] : copies) {
        const qreal scale = target.width() / source.width();
        for (int y = 0; y < source.height(); y += piece.height()) {
            for (int x = 0; x < source.width(); x += piece.width()) {
                const QRect part = QRect(source.topLeft() + QPoint(x, y), piece) & source;
                pieces.push_back(
                    {{target.topLeft() + (scale * QPointF(x, y)), scale * QSizeF(part.size())}, part});
            }
        }
    }
    return pieces;
}

} // namespace

const QImage& SoftwareNode::Pixels::unpacked() {
    if (plain.isNull()) {
        plain = image.toImage(part);
        if (opaque)
            plain.reinterpretAsFormat(QImage::Format_RGB32);
    }
    return plain;
}

// All of a blit goes to the screen when any of it is repainted, so a backdrop is cut into pieces. Those
// would show their seams if they were filtered, and a backdrop that may be is left to Qt.
SoftwareNode::SoftwareNode(QQuickWindow* window, const Source& source, const Tint& tint)
    : m_window(window), m_picture(source.picture), m_tint(tint),
      m_pixels{source.picture.tinted(tint).image, source.part, source.opaque, source.smooth},
      m_piece(source.part.size()) {
    const qreal ratio = window->effectiveDevicePixelRatio();
    const QSize screen = window->size() * ratio;
    if (m_piece.isEmpty() || m_piece.width() * m_piece.height() < screen.width() * screen.height() / 3)
        return;
    if (source.smooth || ratio != std::floor(ratio))
        makeTexture();
    else
        m_piece = QSize(1 + (window->width() / 3), 1 + (window->height() / 3)) * ratio;
}

SoftwareNode::~SoftwareNode() = default;

qint64 SoftwareNode::blitsSoFar() {
    return directBlits;
}

void SoftwareNode::makeTexture() {
    std::unique_ptr<QSGTexture> texture(m_window->createTextureFromImage(m_pixels.unpacked()));
    m_pixels.plain = {};
    for (QSGNode* node = firstChild(); node; node = node->nextSibling())
        static_cast<QSGImageNode*>(node)->setTexture(texture.get());
    m_texture = std::move(texture);
}

void SoftwareNode::setTint(const Tint& tint) {
    if (std::exchange(m_tint, tint) == tint)
        return;
    m_pixels.image = m_picture.tinted(tint).image;
    m_pixels.plain = {};
    if (m_texture)
        makeTexture();
    for (QSGNode* node = firstChild(); node; node = node->nextSibling())
        node->markDirty(DirtyMaterial);
}

void SoftwareNode::show(const std::vector<Copy>& copies) {
    // Slow scenery is asked for in every frame, but moves by a whole pixel in few of them.
    if (m_piece.isEmpty() || std::exchange(m_copies, copies) == copies)
        return;
    QSGNode* next = firstChild();
    for (const Copy& copy : m_piece == m_pixels.part.size() ? copies : cutUp(copies, m_piece)) {
        QSGNode* node = next ? next : addCopy();
        if (m_texture) {
            static_cast<QSGImageNode*>(node)->setRect(copy.target);
            static_cast<QSGImageNode*>(node)->setSourceRect(copy.source);
        } else {
            static_cast<BlitNode*>(node)->place(copy);
        }
        node->markDirty(DirtyGeometry);
        next = node->nextSibling();
    }
    while (next)
        delete std::exchange(next, next->nextSibling());
}

QSGNode* SoftwareNode::addCopy() {
    if (m_texture) {
        QSGImageNode* textured = m_window->createImageNode();
        textured->setTexture(m_texture.get());
        textured->setFiltering(m_pixels.smooth ? QSGTexture::Linear : QSGTexture::Nearest);
        appendChildNode(textured);
    } else {
        appendChildNode(new BlitNode(m_window, m_pixels));
    }
    return lastChild();
}

} // namespace numberyard
