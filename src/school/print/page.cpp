#include "school/print/page.h"

#include "base/assets.h"
#include "school/print/paper_words.h"
#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QFile>
#include <QFontMetricsF>
#include <QTextLayout>

#include <utility>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

// Fonts come in whole pixels, so the device has this many to a point.
constexpr int fine = 10;
constexpr double margin = 42;
// Andika's own leaves room for stacked accents, and looks double spaced.
constexpr double leading = 1.3;
constexpr double leastShrink = 0.4;
constexpr double leastSize = 6;

QFont fontOf(double size, bool bold) {
    QFont font = bold ? fonts::bold() : fonts::regular();
    font.setPixelSize(qRound(size * fine));
    // Too little to see, but it stops ligatures, whose letters would be lost to a search or a screen reader.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02);
    return font;
}

void wrap(QTextLayout& layout, double width, const Type& type, QTextOption::WrapMode mode) {
    fonts::cover(layout.text());
    QTextOption option = layout.textOption();
    option.setWrapMode(mode);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.setFont(fontOf(type.size, type.bold));
    if (type.lead > 0) {
        QTextCharFormat strong;
        strong.setFont(fontOf(type.size, true));
        strong.setForeground(colour::ink);
        layout.setFormats({{0, static_cast<int>(type.lead), strong}});
    }
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width * fine);
    layout.endLayout();
}

bool fits(const QTextLayout& layout, QSizeF room, double size) {
    for (int row = 0; row < layout.lineCount(); ++row) {
        if (layout.lineAt(row).naturalTextWidth() > (room.width() * fine) + 1)
            return false;
    }
    return layout.lineCount() <= 1 || layout.lineCount() * size * leading <= room.height() + 0.01;
}

// Returns the size that it came to. A word is broken only if it would otherwise be too small.
double fit(QTextLayout& layout, QSizeF room, const Type& type) {
    const auto shrink = [&](double least, QTextOption::WrapMode mode) {
        Type smaller = type;
        wrap(layout, room.width(), smaller, mode);
        while (!fits(layout, room, smaller.size) && smaller.size > least) {
            smaller.size = std::max(least, smaller.size * 0.94);
            wrap(layout, room.width(), smaller, mode);
        }
        return smaller.size;
    };
    const double size = shrink(std::max(leastSize, type.size * leastShrink), QTextOption::WordWrap);
    return fits(layout, room, size) ? size : shrink(1, QTextOption::WrapAtWordBoundaryOrAnywhere);
}

Qt::Alignment alignmentOf(Align align, bool mirrored) {
    if (align == Align::Centre)
        return Qt::AlignHCenter;
    return Qt::AlignAbsolute | ((align == Align::End) == mirrored ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

Page::Page(Size size, const QString& title)
    : m_writer(&m_bytes), m_mirrored(Paper::tr("Answer key").isRightToLeft()) {
    const QPageSize sheet(size == Size::A4 ? QPageSize::A4 : QPageSize::Letter);
    m_size = sheet.sizePoints();
    m_bytes.open(QIODevice::WriteOnly);
    m_writer.setPageLayout({sheet, QPageLayout::Portrait, {}});
    m_writer.setResolution(72 * fine);
    m_writer.setTitle(title);
    m_writer.setCreator(u"Numberyard"_s);
    m_painter.begin(&m_writer);
    m_painter.scale(fine, fine);
}

QRectF Page::begin(const QString& note) {
    if (std::exchange(m_begun, true))
        m_writer.newPage();
    QRectF room = QRectF({}, m_size).marginsRemoved({margin, margin, margin, margin - 12});
    QRectF foot = takeBottom(room, 20, 12);
    picture(takeStart(foot, 80, 16), u"common/logo"_s);
    // The mark keeps the parts in order where the first of them is in Latin letters.
    text(foot, m_mirrored ? u'\u200f' + note : note,
         {.size = 7.5, .colour = colour::soft, .align = Align::End});
    return room;
}

QByteArray Page::finish() {
    m_painter.end();
    return m_bytes.data();
}

void Page::text(QRectF box, const QString& words, const Type& type) {
    QTextLayout layout(digits::shown(words.simplified()));
    QTextOption option(alignmentOf(type.align, m_mirrored));
    option.setTextDirection(!type.sum && words.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    const double size = fit(layout, box.size(), type);

    // Digits and capitals sit in the middle of their line, whichever font a name falls back on.
    const double first = box.center().y() + (size * (0.36 - ((layout.lineCount() - 1) * leading / 2)));
    m_painter.save();
    m_painter.scale(1.0 / fine, 1.0 / fine);
    m_painter.setPen(type.colour);
    for (int row = 0; row < layout.lineCount(); ++row) {
        const QTextLine line = layout.lineAt(row);
        line.draw(&m_painter,
                  {placed(box).left() * fine, ((first + (row * size * leading)) * fine) - line.ascent()});
    }
    m_painter.restore();
}

double Page::widthOf(const QString& words, const Type& type) const {
    fonts::cover(words);
    return (QFontMetricsF(fontOf(type.size, type.bold), &m_writer).horizontalAdvance(digits::shown(words)) /
            fine) +
           0.5;
}

double Page::heightOf(const QString& words, double width, const Type& type) {
    QTextLayout layout(digits::shown(words.simplified()));
    wrap(layout, width, type, QTextOption::WrapAtWordBoundaryOrAnywhere);
    return layout.lineCount() * type.size * leading;
}

void Page::panel(QRectF box, double corner, QColor fill, QColor edge, double weight) {
    m_painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : roundPen(edge, weight));
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(placed(box), corner, corner);
}

void Page::line(QPointF from, QPointF to, QColor ink, double weight) {
    m_painter.setPen(roundPen(ink, weight));
    m_painter.drawLine(placed({from, from}).topLeft(), placed({to, to}).topLeft());
}

void Page::dashes(QPointF from, QPointF to) {
    QPen pen(colour::soft, 0.5);
    pen.setDashPattern({8, 6});
    m_painter.setPen(pen);
    m_painter.drawLine(placed({from, from}).topLeft(), placed({to, to}).topLeft());
}

void Page::shape(const QPolygonF& corners, QColor fill, QColor edge, double weight) {
    QPolygonF outline;
    for (const QPointF& corner : corners)
        outline << placed({corner, corner}).topLeft();
    m_painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : roundPen(edge, weight));
    m_painter.setBrush(fill);
    m_painter.drawPolygon(outline);
}

void Page::chart(QRectF box, const Chart& chart) {
    figure(box, [&chart](QPainter& painter, QRectF place) {
        painter.scale(1.0 / fine, 1.0 / fine);
        ChartLayout(chart, {place.topLeft() * fine, place.size() * fine}, fontOf(7, false)).draw(painter);
    });
}

void Page::picture(QRectF box, const QString& name) {
    QSvgRenderer& art = m_pictures.try_emplace(name, assets::pathOf(name + u".svg"_s)).first->second;
    art.render(&m_painter,
               centredIn(placed(box), art.viewBoxF().size().scaled(box.size(), Qt::KeepAspectRatio)));
}

void Page::portrait(QRectF box, const QString& picture) {
    // A later version's records may name a picture that this one lacks.
    const bool drawn = QFile::exists(assets::pathOf(u"pupils/%1.svg"_s.arg(picture)));
    panel(box, box.width() / 2, colour::cream, colour::ink, box.width() / 55);
    this->picture(centredIn(box, box.size() * 0.72), u"pupils/"_s + (drawn ? picture : u"guest"_s));
}

void Page::figure(QRectF box, const std::function<void(QPainter&, QRectF)>& draw) {
    const QRectF place = placed(box);
    const bool mirrored = std::exchange(m_mirrored, false);
    m_painter.save();
    draw(m_painter, place);
    m_painter.restore();
    m_mirrored = mirrored;
}

QRectF Page::placed(QRectF box) const {
    if (m_mirrored)
        box.moveLeft(m_size.width() - box.right());
    return box;
}

QRectF takeTop(QRectF& room, double height, double gap) {
    const QRectF strip(room.left(), room.top(), room.width(), height);
    room.setTop(strip.bottom() + gap);
    return strip;
}

QRectF takeBottom(QRectF& room, double height, double gap) {
    const QRectF strip(room.left(), room.bottom() - height, room.width(), height);
    room.setBottom(strip.top() - gap);
    return strip;
}

QRectF takeStart(QRectF& room, double width, double gap) {
    const QRectF strip(room.left(), room.top(), width, room.height());
    room.setLeft(strip.right() + gap);
    return strip;
}

QRectF takeEnd(QRectF& room, double width, double gap) {
    const QRectF strip(room.right() - width, room.top(), width, room.height());
    room.setRight(strip.left() - gap);
    return strip;
}

QRectF cellOf(QRectF room, QSize grid, int index, QSizeF gap) {
    const double across = (room.width() + gap.width()) / grid.width();
    const double down = (room.height() + gap.height()) / grid.height();
    const int row = index / grid.width();
    return {room.left() + (index % grid.width() * across), room.top() + (row * down), across - gap.width(),
            down - gap.height()};
}

QRectF centredIn(QRectF room, QSizeF size) {
    QRectF box({}, size);
    box.moveCenter(room.center());
    return box;
}

QPen roundPen(QColor ink, double weight) {
    return {ink, weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace numberyard::paper
