#pragma once

#include <QObject>
#include <QRectF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::algebra {

struct PanLoad {
    Q_GADGET
    QML_VALUE_TYPE(panLoad)
    // box, weight, balloon or tray, which are also the names of their drawings.
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QRectF place MEMBER place CONSTANT)
    Q_PROPERTY(int term MEMBER term CONSTANT)

public:
    QString kind;
    QString label;
    QRectF place;
    int term = 0;
};

// Heaps the things of one side of a line on a pan, as large as they can be.
class PanLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    // In notation.
    Q_PROPERTY(QString line MEMBER m_line NOTIFY asked)
    Q_PROPERTY(QString letter MEMBER m_letter NOTIFY asked)
    Q_PROPERTY(int side MEMBER m_side NOTIFY asked)
    // The room above the pan.
    Q_PROPERTY(QSizeF room MEMBER m_room NOTIFY asked)
    // The least side of a thing that is worth showing singly.
    Q_PROPERTY(qreal least MEMBER m_least NOTIFY asked)
    Q_PROPERTY(QList<numberyard::algebra::PanLoad> loads READ loads NOTIFY laidOut)
    // The same side, in symbols.
    Q_PROPERTY(QString text READ text NOTIFY laidOut)

public:
    explicit PanLayout(QObject* parent = nullptr);

    [[nodiscard]] QList<PanLoad> loads() const { return m_loads; }
    [[nodiscard]] QString text() const { return m_text; }
    // Of the thing that is nearest to a place; -1 if the pan is empty.
    Q_INVOKABLE [[nodiscard]] int termAt(QPointF place) const;

signals:
    void asked();
    void laidOut();

private:
    void layOut();

    QString m_line;
    QString m_letter;
    int m_side = 0;
    QSizeF m_room;
    qreal m_least = 0;
    QList<PanLoad> m_loads;
    QString m_text;
};

} // namespace numberyard::algebra
