#pragma once

#include "school/print/chart.h"
#include "school/print/size.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

#include <functional>
#include <map>

namespace numberyard::paper {

// The app's colours, with only the pale ones as fills: they print in grey and spare the toner.
namespace colour {
inline constexpr QColor ink(0x2b, 0x2a, 0x4c);
inline constexpr QColor soft(0x5c, 0x58, 0x78);
inline constexpr QColor rule(0xb9, 0xb6, 0xc9);
inline constexpr QColor white(0xff, 0xff, 0xff);
inline constexpr QColor cream(0xfd, 0xf3, 0xe1);
inline constexpr QColor sun(0xff, 0xc9, 0x3c);
inline constexpr QColor mint(0xd3, 0xf1, 0xec);
inline constexpr QColor teal(0x17, 0x8a, 0x7d);
inline constexpr QColor answer(0xc2, 0x2f, 0x24);
} // namespace colour

enum class Align : std::uint8_t { Start, Centre, End };

struct Type {
    double size = 10;
    bool bold = false;
    QColor colour = colour::ink;
    Align align = Align::Start;
    // A sum or a code, which reads from the left in every language.
    bool sum = false;
    // How many of its first characters are bold and in ink, as a word is before its meaning.
    qsizetype lead = 0;
};

// The page being drawn of a PDF, measured in points. Boxes are given as for a left-to-right language,
// and are mirrored for the others.
class Page {
public:
    Page(Size size, const QString& title);

    // Starts a page, with the product's name and `note` at its foot. Returns the room above that.
    QRectF begin(const QString& note);
    [[nodiscard]] QByteArray finish();

    // Always plain. It wraps and shrinks, so it never leaves its box and is never cut short.
    void text(QRectF box, const QString& words, const Type& type);
    [[nodiscard]] double widthOf(const QString& words, const Type& type) const;
    // What it needs, wrapped to that width, so as not to shrink.
    [[nodiscard]] static double heightOf(const QString& words, double width, const Type& type);
    void panel(QRectF box, double corner, QColor fill, QColor edge = Qt::transparent, double weight = 0.8);
    void line(QPointF from, QPointF to, QColor ink = colour::rule, double weight = 0.6);
    // To cut along.
    void dashes(QPointF from, QPointF to);
    void shape(const QPolygonF& corners, QColor fill, QColor edge = Qt::transparent, double weight = 0.8);
    void chart(QRectF box, const Chart& chart);
    // By Art name, as large as fits.
    void picture(QRectF box, const QString& name);
    // A pupil's picture on a disc.
    void portrait(QRectF box, const QString& picture);
    // For sums, boards and rods, which are placed like anything else but never mirrored inside.
    void figure(QRectF box, const std::function<void(QPainter&, QRectF)>& draw);

private:
    [[nodiscard]] QRectF placed(QRectF box) const;

    QBuffer m_bytes;
    QPdfWriter m_writer;
    QPainter m_painter;
    QSizeF m_size;
    bool m_mirrored;
    bool m_begun = false;
    std::map<QString, QSvgRenderer> m_pictures;
};

// These cut a strip off `room`, and then a gap.
QRectF takeTop(QRectF& room, double height, double gap = 0);
QRectF takeBottom(QRectF& room, double height, double gap = 0);
QRectF takeStart(QRectF& room, double width, double gap = 0);
QRectF takeEnd(QRectF& room, double width, double gap = 0);
// Counted along the rows.
QRectF cellOf(QRectF room, QSize grid, int index, QSizeF gap);
QRectF centredIn(QRectF room, QSizeF size);

QPen roundPen(QColor ink, double weight);

} // namespace numberyard::paper
