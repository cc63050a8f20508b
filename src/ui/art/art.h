#pragma once

#include "ui/art/picture.h"

#include <QQuickItem>

#include <optional>

namespace numberyard {

// An SVG drawing rendered at exactly the size it is shown. Unlike Image it can be lit, recoloured and
// scrolled, and looks the same with a GPU and without one. Set `smooth: false` on
// large art that is never scaled or turned: it is then copied rather than filtered.
class Art : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // A path under resources/, without ".svg".
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged)
    // SVG text, for shapes that depend on the window. It wins over `name`.
    Q_PROPERTY(QString markup MEMBER m_markup NOTIFY markupChanged)
    Q_PROPERTY(QColor light MEMBER m_light NOTIFY lightChanged)
    Q_PROPERTY(QColor wash MEMBER m_wash NOTIFY washChanged)
    // Left to right, in the pixels, so that it costs nothing to draw.
    Q_PROPERTY(bool mirrored MEMBER m_mirrored NOTIFY mirroredChanged)
    // Likewise: degrees about a point, which is given in shares of the width and height.
    Q_PROPERTY(qreal turn MEMBER m_turn NOTIFY turnChanged)
    Q_PROPERTY(QPointF pivot MEMBER m_pivot NOTIFY turnChanged)
    // Repeats the drawing sideways at its own aspect, shifted left by `scroll`.
    Q_PROPERTY(bool tiled MEMBER m_tiled NOTIFY tiledChanged)
    Q_PROPERTY(qreal scroll MEMBER m_scroll NOTIFY scrollChanged)
    // The share of it that shows, from the left. Unlike a new drawing, a change of it uploads nothing.
    Q_PROPERTY(qreal revealed MEMBER m_revealed NOTIFY scrollChanged)

public:
    explicit Art(QQuickItem* parent = nullptr);

signals:
    void nameChanged();
    void markupChanged();
    void lightChanged();
    void washChanged();
    void mirroredChanged();
    void turnChanged();
    void tiledChanged();
    void scrollChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    [[nodiscard]] std::optional<Drawing> drawing() const;
    void collectBeforeNextFrame();

    QString m_name;
    QString m_markup;
    QColor m_light = Qt::white;
    QColor m_wash = Qt::transparent;
    bool m_mirrored = false;
    qreal m_turn = 0;
    QPointF m_pivot;
    bool m_tiled = false;
    qreal m_scroll = 0;
    qreal m_revealed = 1;

    qreal m_pixelRatio = 1;
    std::optional<Drawing> m_drawing;
    std::optional<Picture> m_plain;
    QMetaObject::Connection m_collecting;
};

} // namespace numberyard
