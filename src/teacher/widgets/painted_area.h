#pragma once

#include "ui/input/tap_area.h"

#include <QQuickPaintedItem>

namespace numberyard::teacher {

// One stop for the keyboard that paints all its own parts, and says which is pointed at.
class PaintedArea : public TapArea {
    Q_OBJECT
    QML_ANONYMOUS
    // The size of its text, in pixels.
    Q_PROPERTY(qreal em MEMBER m_em NOTIFY styleChanged)
    Q_PROPERTY(bool mirrored MEMBER m_mirrored NOTIFY styleChanged)

signals:
    void styleChanged();

protected:
    explicit PaintedArea(QQuickItem* parent) : TapArea(parent) {
        connect(this, &QQuickItem::activeFocusChanged, this, &PaintedArea::repaint);
    }

    virtual void draw(QPainter& painter) = 0;
    void repaint() { m_face.update(); }
    [[nodiscard]] qreal em() const { return m_em; }
    [[nodiscard]] bool isMirrored() const { return m_mirrored; }

    void geometryChange(const QRectF& now, const QRectF& before) override {
        TapArea::geometryChange(now, before);
        m_face.setSize(now.size());
        if (now.size() != before.size())
            emit styleChanged();
    }

private:
    class Face : public QQuickPaintedItem {
    public:
        explicit Face(PaintedArea& owner) : QQuickPaintedItem(&owner), m_owner(owner) {
            setFillColor(Qt::white);
            setOpaquePainting(true);
        }

        void paint(QPainter* painter) override { m_owner.draw(*painter); }

    private:
        PaintedArea& m_owner;
    };

    qreal m_em = 14;
    bool m_mirrored = false;
    Face m_face{*this};
};

} // namespace numberyard::teacher
