#pragma once

#include "ui/art/picture.h"

#include <QFont>
#include <QQuickItem>

namespace numberyard::algebra {

// Centred letters with outlines, shadows or a glow, baked into a picture. All come from one map of the
// distance to the letters, since stroking their curves takes a hundred times as long.
class Lettering : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    // Its pixel size is the em.
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(Style style MEMBER m_style NOTIFY changed)

public:
    enum class Style : quint8 { Outlined, Carved, Glow };
    Q_ENUM(Style)

    explicit Lettering(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    QString m_text;
    QFont m_font;
    QColor m_color;
    Style m_style = Style::Outlined;
    Picture m_picture;
    bool m_fresh = false;
};

} // namespace numberyard::algebra
