#pragma once

#include <QObject>
#include <QPointF>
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
    // The side of a glyph's drawing.
    Q_PROPERTY(int side READ side NOTIFY laidOut)
    // The centre of each character, and of one more.
    Q_PROPERTY(QList<qreal> across READ across NOTIFY laidOut)
    Q_PROPERTY(QList<qreal> down READ down NOTIFY laidOut)

public:
    explicit Typesetter(QObject* parent = nullptr);

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] QList<qreal> across() const { return m_across; }
    [[nodiscard]] QList<qreal> down() const { return m_down; }

signals:
    void asked();
    void laidOut();

private:
    void layOut();

    QString m_text;
    QSizeF m_box;
    qreal m_largest = 1;
    bool m_centred = true;
    int m_side = 1;
    QList<qreal> m_across;
    QList<qreal> m_down;
};

} // namespace numberyard::algebra
