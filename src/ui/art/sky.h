#pragma once

#include "ui/art/run_image.h"

#include <QColor>
#include <QQuickItem>

namespace numberyard {

// An opaque diagonal gradient from the top left, cheap enough to repaint several times a second.
class Sky : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // The colours at 0, 30, 70 and 100 %.
    Q_PROPERTY(QList<QColor> colors MEMBER m_colors NOTIFY colorsChanged)

public:
    explicit Sky(QQuickItem* parent = nullptr);

    static RunImage paint(QSize size, const QList<QColor>& colors);

signals:
    void colorsChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    QList<QColor> m_colors;
};

} // namespace numberyard
