#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QHash>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

class QPainter;
class QTextLayout;

namespace numberyard::teacher {

// One size and weight of the desk's type. Text wraps, and is never cut short.
class DeskType {
public:
    DeskType(qreal pixels, bool bold);

    [[nodiscard]] qreal widthOf(const QString& text) const;
    [[nodiscard]] qreal longestWordOf(const QString& text) const;
    [[nodiscard]] qreal heightOf(const QString& text, qreal width) const;
    // From the top of the box, in the painter's pen.
    void draw(QPainter& painter, QRectF box, const QString& text, Qt::Alignment side) const;

private:
    // Returns the number of lines.
    int breakLines(QTextLayout& layout, qreal width, Qt::Alignment side) const;

    QFont m_font;
    QFontMetricsF m_metrics;
    qreal m_pitch;
    mutable QHash<QString, qreal> m_widths;
};

// The games use only the bold, so the regular is loaded when the desk first asks for it.
class DeskFont : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString family READ family CONSTANT)

public:
    [[nodiscard]] static QString family();
};

} // namespace numberyard::teacher
