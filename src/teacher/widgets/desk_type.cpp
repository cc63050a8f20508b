#include "teacher/widgets/desk_type.h"

#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QLocale>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <cmath>

namespace numberyard::teacher {

namespace {

QFont deskFont(qreal pixels, bool bold) {
    QFont font = bold ? fonts::bold() : fonts::regular();
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace

// The font's own pitch leaves room for stacked accents, and looks double spaced.
DeskType::DeskType(qreal pixels, bool bold)
    : m_font(deskFont(pixels, bold)), m_metrics(m_font), m_pitch(std::round(1.28 * pixels)) {}

qreal DeskType::widthOf(const QString& text) const {
    const auto known = m_widths.constFind(text);
    return known != m_widths.cend()
               ? *known
               : m_widths[text] = std::ceil(m_metrics.horizontalAdvance(digits::shown(text)));
}

qreal DeskType::longestWordOf(const QString& text) const {
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    qreal longest = 0;
    for (qsizetype from = 0; breaks.toNextBoundary() > 0; from = breaks.position())
        longest = std::max(longest, widthOf(text.mid(from, breaks.position() - from).trimmed()));
    return longest;
}

qreal DeskType::heightOf(const QString& text, qreal width) const {
    if (text.isEmpty() || widthOf(text) <= width)
        return text.isEmpty() ? 0 : m_pitch;
    QTextLayout layout(digits::shown(text), m_font);
    return m_pitch * breakLines(layout, width, Qt::AlignLeft);
}

void DeskType::draw(QPainter& painter, QRectF box, const QString& text, Qt::Alignment side) const {
    if (text.isEmpty())
        return;
    QTextLayout layout(digits::shown(text), m_font);
    breakLines(layout, box.width(), side);
    layout.draw(&painter, box.topLeft());
}

int DeskType::breakLines(QTextLayout& layout, qreal width, Qt::Alignment side) const {
    QTextOption option(side | Qt::AlignAbsolute);
    option.setWrapMode(widthOf(layout.text()) <= width ? QTextOption::NoWrap
                                                       : QTextOption::WrapAtWordBoundaryOrAnywhere);
    // A pair of figures has no letters to say which way it runs.
    const bool fromTheRight = QLocale().textDirection() == Qt::RightToLeft || layout.text().isRightToLeft();
    option.setTextDirection(fromTheRight ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        // On one baseline, whichever font a script falls back on.
        const qreal baseline =
            std::round((m_pitch * (line.lineNumber() + 0.5)) + (0.35 * m_font.pixelSize()));
        line.setPosition({0, baseline - line.ascent()});
    }
    layout.endLayout();
    return layout.lineCount();
}

QString DeskFont::family() {
    return fonts::regular().family();
}

} // namespace numberyard::teacher
