#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

// Sums and the kit's figures, laid out once for both the screen and paper.
namespace numberyard::kit {

// As the theme has them.
namespace colour {
inline constexpr QColor ink(0x2b, 0x2a, 0x4c);
inline constexpr QColor soft(0x5c, 0x58, 0x78);
inline constexpr QColor faint(0xb9, 0xb6, 0xc9);
inline constexpr QColor card(0xff, 0xfd, 0xf8);
inline constexpr QColor sand(0xf6, 0xea, 0xd2);
inline constexpr QColor tray(0xe8, 0xd0, 0xa2);
inline constexpr QColor sun(0xff, 0xc9, 0x3c);
inline constexpr QColor blank(0xff, 0xdb, 0x7d);
inline constexpr QColor wrong(0xdc, 0x35, 0x45);
inline constexpr QColor wrongFill(0xf8, 0xd7, 0xda);
inline constexpr QColor wrongInk(0xb0, 0x1e, 0x2d);
inline constexpr QColor right(0x28, 0xa7, 0x45);
inline constexpr QColor rightFill(0xd4, 0xed, 0xda);
// The tones of a figure's amounts, pale enough to write on.
inline constexpr QColor first(0xff, 0xa8, 0x5c);
inline constexpr QColor second(0x7c, 0xc8, 0xf8);
inline constexpr QColor third(0x92, 0xdc, 0x7e);
inline constexpr QColor gone(0xe9, 0xe4, 0xee);
inline constexpr QColor none(0, 0, 0, 0);
} // namespace colour

struct Look {
    QColor fill = colour::none;
    QColor edge = colour::ink;
    // Of the scene's pen.
    double weight = 1;
    bool dashed = false;
};

class Scene {
public:
    struct Words {
        QString text;
        // As high as a digit.
        QRectF box;
        double size = 0;
        QColor colour;
    };

    // `pen` is the width of an ordinary line.
    explicit Scene(double pen = 1, QColor ink = colour::ink) : m_pen(pen), m_ink(ink) {}

    // At a size of 1.
    [[nodiscard]] static double widthOf(const QString& text);

    [[nodiscard]] double pen() const { return m_pen; }
    [[nodiscard]] const std::vector<Words>& words() const { return m_words; }
    [[nodiscard]] QRectF bounds() const;

    void shape(const QPainterPath& path, const Look& look);
    void box(QRectF box, double corner, const Look& look);
    void disc(QRectF box, const Look& look);
    // A piece that could be picked up: it has a darker lip. One that is dashed is only its outline.
    void tile(QRectF box, double corner, Look look);
    void counter(QRectF box, Look look);
    void line(QPointF from, QPointF to, const Look& look = {});
    void write(const QString& text, QPointF centre, double size, QColor ink = colour::ink);
    // It lies over the words.
    void strike(QPointF from, QPointF to, QColor ink, double weight = 1);

    void paint(QPainter& painter) const;

private:
    struct Shape {
        QPainterPath path;
        Look look;
    };

    [[nodiscard]] Look suited(Look look, QRectF box) const;
    [[nodiscard]] QColor inked(QColor wanted) const;
    void paintShapes(QPainter& painter, const std::vector<Shape>& shapes) const;

    double m_pen;
    QColor m_ink;
    std::vector<Shape> m_shapes;
    std::vector<Words> m_words;
    std::vector<Shape> m_strikes;
};

// `share` of the way from one colour to the other.
QColor blend(QColor from, QColor to, double share);
// The side of a piece that is away from the light.
QColor shadeOf(QColor fill);
// About the same centre.
QRectF scaled(QRectF box, double share);
QRectF inset(QRectF box, double by);
QRectF around(QPointF centre, double width, double height);

} // namespace numberyard::kit
