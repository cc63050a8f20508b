#pragma once

#include "games/algebra/words/typeset.h"

#include <QObject>
#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

// Lays a line of glyphs out in a box, as large as they can be, and on several rows if that helps.
class Typesetter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY asked)
    Q_PROPERTY(QSizeF box MEMBER m_box NOTIFY asked)
    Q_PROPERTY(qreal largest MEMBER m_largest NOTIFY asked)
    Q_PROPERTY(bool centred MEMBER m_centred NOTIFY asked)
    Q_PROPERTY(bool stacked MEMBER m_stacked NOTIFY asked)
    // Where the equals sign goes, if it is not negative and the line fits so.
    Q_PROPERTY(qreal axis MEMBER m_axis NOTIFY asked)
    // The side of a glyph's drawing.
    Q_PROPERTY(int side READ side NOTIFY laidOut)
    // The centre of each character, and of one more.
    Q_PROPERTY(QList<qreal> across READ across NOTIFY laidOut)
    Q_PROPERTY(QList<qreal> down READ down NOTIFY laidOut)
    // What the characters cover.
    Q_PROPERTY(QRectF extent MEMBER m_extent NOTIFY laidOut)
    // As in Sort.
    Q_PROPERTY(QList<qreal> scales READ scales NOTIFY laidOut)
    Q_PROPERTY(QList<qreal> bars READ bars NOTIFY laidOut)

public:
    explicit Typesetter(QObject* parent = nullptr);

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] QList<qreal> across() const { return m_across; }
    [[nodiscard]] QList<qreal> down() const { return m_down; }
    [[nodiscard]] QList<qreal> scales() const { return m_scales; }
    [[nodiscard]] QList<qreal> bars() const { return m_bars; }

    // The character that is nearest to a place.
    Q_INVOKABLE [[nodiscard]] int indexAt(QPointF place) const;

signals:
    void asked();
    void laidOut();

private:
    void layOut();
    void place(const SetLine& line, QPointF start);

    QString m_text;
    QSizeF m_box;
    qreal m_largest = 1;
    bool m_centred = true;
    bool m_stacked = true;
    qreal m_axis = -1;
    int m_side = 1;
    QRectF m_extent;
    QList<qreal> m_across;
    QList<qreal> m_down;
    QList<qreal> m_scales;
    QList<qreal> m_bars;
};

} // namespace numberyard::algebra
