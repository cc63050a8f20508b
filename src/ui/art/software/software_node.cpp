#include "ui/art/software/software_node.h"

#include <QQuickWindow>
#include <QSGImageNode>

#include <cmath>
#include <utility>

namespace numberyard {
namespace {

class BlitNode : public QSGRenderNode {
public:
    BlitNode(QQuickWindow* window, Pixels& source) : m_window(window), m_source(source) {}

    void place(const ImageNode::Copy& copy) { m_copy = copy; }

    [[nodiscard]] RenderingFlags flags() const override {
        return m_source.opaque ? BoundedRectRendering | OpaqueRendering : BoundedRectRendering;
    }

    [[nodiscard]] QRectF rect() const override { return m_copy.target; }

    void render(const RenderState* state) override {
        Surface(*m_window, *state).paint(m_source, m_copy, matrix()->toTransform(), inheritedOpacity());
    }

private:
    QQuickWindow* m_window;
    Pixels& m_source;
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
