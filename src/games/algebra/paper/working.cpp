#include "games/algebra/paper/working.h"

#include "games/algebra/words/typeset.h"
#include "ui/fonts/digits.h"

namespace numberyard::algebra {
namespace {

// A glyph's side is a little more than the size of its type.
constexpr double typeShare = 0.98;

void drawLine(QPainter& painter, QRectF row, const PaperLine& line, const Column& column) {
    const SetLine set = typeset(line.text, true);
    const double side = std::min(column.side, row.width() / set.width);
    const double left =
        std::clamp(column.axis - (side * set.axis), 0.0, std::max(0.0, row.width() - (side * set.width)));
    // Type has whole sizes, so it is set large and shrunk.
    constexpr int em = 100;
    QFont font = painter.font();
    font.setFamily(QStringLiteral("Andika"));
    font.setPixelSize(em);
    font.setBold(line.given);
    const QColor ink = line.given ? paper::colour::ink : paper::colour::answer;
    for (qsizetype at = 0; const Sort& sort : set.sorts) {
        const QChar character = line.text[at++];
        const QPointF centre = QPointF(row.left() + left, row.center().y()) + (side * sort.centre);
        painter.save();
        painter.translate(centre);
        painter.setPen(paper::roundPen(ink, 0.06 * side));
        if (sort.bar > 0) {
            painter.drawLine(QPointF(-side * sort.bar / 2, 0), QPointF(side * sort.bar / 2, 0));
        } else if (sort.scale > 0) {
            const double advance = QFontMetricsF(font).horizontalAdvance(digits::shown(character));
            // An m has no more room than an x.
            const double squeeze = std::min(1.0, em * widthOf({&character, 1}) / std::max(1.0, advance));
            const double scale = typeShare * side * sort.scale / em;
            painter.scale(squeeze * scale, scale);
            painter.shear(character.isLetter() ? -0.18 : 0, 0);
            painter.setFont(font);
            painter.drawText(QPointF(-advance / 2, 0.33 * em), digits::shown(character));
        }
        painter.restore();
    }
}

} // namespace

void drawWorking(paper::Page& page, QRectF cell, const QString& prompt, const QList<PaperLine>& lines,
                 int rows, bool solved) {
    using namespace paper;
    cell.adjust(18, 4, -12, -8);
    if (!prompt.isEmpty())
        page.text(takeTop(cell, std::min(46.0, Page::heightOf(prompt, cell.width(), {})), 2), prompt, {});
    QStringList texts;
    for (const PaperLine& line : lines)
        texts << line.text;
    const bool worded = solved && texts.value(0).size() < 24;
    const double width = cell.width() * (worded ? 0.64 : 1);
    const double pitch = cell.height() / rows;
    const Column column = columnFor(texts, width, std::min(15.0, pitch / columnFor(texts, width, 1).depth));
    for (int index = 0; index < rows; ++index) {
        QRectF row = takeTop(cell, pitch);
        const PaperLine line = lines.value(index);
        if (!line.given)
            page.line(row.bottomLeft(), row.bottomRight());
        if (line.text.isEmpty() || !(line.given || solved))
            continue;
        page.figure(takeStart(row, width, 4),
                    [&](QPainter& painter, QRectF box) { drawLine(painter, box, line, column); });
        if (worded)
            page.text(row, line.move, {.size = 7, .colour = colour::soft, .align = Align::End});
    }
}

} // namespace numberyard::algebra
