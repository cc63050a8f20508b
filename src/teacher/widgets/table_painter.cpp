#include "teacher/widgets/table_painter.h"

#include "base/assets.h"

#include <QPainter>
#include <QSvgRenderer>

#include <cmath>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

// Desk.qml has the same.
constexpr QColor deskInk(0x2b, 0x2a, 0x4c);
constexpr QColor deskSoft(0x5c, 0x58, 0x78);
constexpr QColor deskAccent(0x12, 0x70, 0x67);
constexpr QColor deskWash(0xe6, 0xf4, 0xf1);
constexpr QColor deskRule(0xec, 0xe8, 0xe0);
constexpr QColor deskEdge(0xd5, 0xd0, 0xc6);
constexpr QColor deskBand(0xf9, 0xf7, 0xf2);

QColor inkOf(Tone tone) {
    switch (tone) {
    case Tone::Plain: return deskInk;
    case Tone::Quiet: return deskSoft;
    case Tone::Accent: return deskAccent;
    case Tone::Good: return {0x17, 0x5e, 0x33};
    case Tone::Fair: return {0x74, 0x4a, 0x00};
    case Tone::Poor: return {0x9c, 0x1f, 0x19};
    }
    return deskInk;
}

QColor tintOf(Tone tone) {
    switch (tone) {
    case Tone::Plain: return Qt::transparent;
    case Tone::Quiet: return {0xf2, 0xf0, 0xeb};
    case Tone::Accent: return deskWash;
    case Tone::Good: return {0xc6, 0xe9, 0xce};
    case Tone::Fair: return {0xfd, 0xe8, 0xae};
    case Tone::Poor: return {0xfa, 0xc9, 0xc2};
    }
    return Qt::transparent;
}

// Figures line up at their ends, unless they have a bar.
Qt::Alignment sideOf(Column::Kind kind, bool bar) {
    if (kind == Column::Kind::Heat)
        return Qt::AlignHCenter;
    return kind == Column::Kind::Number && !bar ? Qt::AlignRight : Qt::AlignLeft;
}

QRectF squareAt(qreal left, qreal middle, qreal side) {
    return {std::round(left), std::round(middle - (side / 2)), std::round(side), std::round(side)};
}

} // namespace

void TablePainter::paint() const {
    m_painter.setRenderHint(QPainter::Antialiasing);
    const QRectF body(0, m_layout.body().top(), m_view.size.width(), m_layout.body().height());
    if (m_table.columns.isEmpty())
        return;
    if (body.height() > 0) {
        const int last = m_layout.rowAt(body.bottom() - 0.5, m_view.scrolled);
        for (int row = m_layout.rowAt(body.top(), m_view.scrolled); row <= last; ++row)
            drawRow(row);
    }
    const QRectF titles(0, 0, body.width(), body.top());
    acrossColumns(TableLayout::titles, titles, [this](int column, QRectF box) { drawTitle(column, box); });
    if (titles.height() > 0)
        rule(titles.bottom(), deskEdge);
    if (!m_table.totals.isEmpty()) {
        const QRectF foot(0, body.bottom(), body.width(), m_layout.cell(TableLayout::totals, 0, {}).height());
        fill(foot, deskBand);
        acrossColumns(TableLayout::totals, foot, [this](int column, QRectF box) {
            drawCell(m_table.totals.value(column), m_table.columns[column].kind, box, true, false);
        });
        rule(foot.top() + 1, deskEdge);
    }
    drawScrollBars();
}

void TablePainter::acrossColumns(int row, QRectF band, const std::function<void(int, QRectF)>& draw) const {
    const QRectF scrolling(QPointF(m_layout.body().left(), band.top()), band.bottomRight());
    for (int column = 0; column < m_table.columns.size() && !band.isEmpty(); ++column) {
        const QRectF box = m_layout.cell(row, column, m_view.scrolled);
        const QRectF room = column == 0 ? band : scrolling;
        if (!box.intersects(room))
            continue;
        m_painter.setClipRect(placed(room));
        draw(column, box);
        if (m_view.cursor == QPoint(column, row)) {
            const qreal pen = std::max<qreal>(2, m_style.em / 8);
            m_painter.setPen(QPen(deskAccent, pen));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(placed(box.adjusted(pen, pen, -pen, -pen)), 2 * pen, 2 * pen);
        }
    }
    m_painter.setClipping(false);
    // Where the columns slide under the first.
    if (m_layout.farthest().x() > 0)
        fill({scrolling.left() - 1, band.top(), 1, band.height()}, deskEdge);
}

void TablePainter::drawRow(int row) const {
    const Row& shown = m_table.rows[row];
    const QRectF first = m_layout.cell(row, 0, m_view.scrolled);
    const QRectF whole(0, first.top(), m_view.size.width(), first.height());
    const QRectF band = whole & QRectF(0, m_layout.body().top(), whole.width(), m_layout.body().height());
    if (shown.isHeading()) {
        m_painter.setClipRect(band);
        drawHeading(whole, shown.cells.value(0));
        m_painter.setClipping(false);
        return;
    }
    const bool grid = m_table.columns.last().kind == Column::Kind::Heat;
    if (shown.chosen || m_view.pointed.y() == row)
        fill(band, shown.chosen ? deskWash : deskBand);
    if (!grid && band.bottom() == whole.bottom())
        rule(band.bottom(), deskRule);
    acrossColumns(row, band, [&](int column, QRectF box) {
        drawCell(shown.cells.value(column), m_table.columns[column].kind, box, false,
                 m_view.pointed == QPoint(column, row));
    });
}

void TablePainter::drawHeading(QRectF band, const Cell& cell) const {
    const qreal padding = m_style.padding(Column::Kind::Text);
    fill(band, deskBand);
    rule(band.bottom(), deskRule);
    QRectF box = band.adjusted(padding, 0, -padding, 0);
    const qreal words = m_style.strong.heightOf(cell.text, box.width());
    box.setTop(band.center().y() - ((words + m_style.small.heightOf(cell.note, box.width())) / 2));
    drawWords(m_style.strong, box, cell.text, deskInk, Qt::AlignLeft);
    drawWords(m_style.small, box.translated(0, words), cell.note, deskSoft, Qt::AlignLeft);
}

void TablePainter::drawTitle(int column, QRectF box) const {
    const Column& shown = m_table.columns[column];
    const qreal padding = m_style.padding(shown.kind);
    const bool sorted = column == m_view.sortedColumn;
    const bool bars =
        std::ranges::any_of(m_table.rows, [&](const Row& row) { return row.cells.value(column).share >= 0; });
    const Qt::Alignment side = sideOf(shown.kind, bars);
    if (m_view.pointed == QPoint(column, TableLayout::titles))
        fill(box, deskBand);
    QRectF words = box.adjusted(padding, 0, -padding, 0);
    const qreal title = m_style.title.heightOf(shown.title, words.width());
    words.setTop(box.bottom() - title - m_style.small.heightOf(shown.note, words.width()) -
                 (0.45 * m_style.em));
    drawWords(m_style.title, words, shown.title, sorted || shown.opens ? deskAccent : deskSoft, side);
    drawWords(m_style.small, words.translated(0, title), shown.note, deskSoft, side);
    if (!sorted)
        return;
    const qreal half = 0.26 * m_style.em;
    const qreal reach = std::min(words.width() - half, m_style.title.widthOf(shown.title) + (2 * half));
    const QPointF middle =
        placed({QPointF(side == Qt::AlignRight ? words.right() - reach : words.left() + reach,
                        words.top() + (title / 2)),
                QSizeF(0, 0)})
            .topLeft();
    const qreal point = m_view.descending ? 0.7 * half : -0.7 * half;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(deskAccent);
    m_painter.drawPolygon(QPolygonF{
        {middle + QPointF(-half, -point), middle + QPointF(half, -point), middle + QPointF(0, point)}});
}

// `held` is where the icon and the words are.
void TablePainter::drawGround(const Cell& cell, Column::Kind kind, QRectF box, QRectF held,
                              bool pointed) const {
    const qreal em = m_style.em;
    const qreal gap = std::max(1.0, std::round(em / 14));
    const QRectF lozenge(held.left() - (0.55 * em), box.center().y() - (0.85 * em), held.width() + (1.1 * em),
                         1.7 * em);
    if (kind == Column::Kind::Heat)
        fill(box.adjusted(gap, gap, -gap, -gap), tintOf(cell.tone), 0.22 * em,
             pointed && (cell.tone != Tone::Plain || !cell.isEmpty()) ? deskInk : QColor(Qt::transparent));
    else if (kind == Column::Kind::Tag && !cell.isEmpty())
        fill(lozenge, tintOf(cell.tone), 0.85 * em);
    else if (kind == Column::Kind::Action && !cell.isEmpty())
        fill(lozenge.adjusted(0, -0.1 * em, 0, 0.1 * em), pointed ? deskWash : QColor(Qt::white), 0.4 * em,
             pointed ? deskAccent : deskEdge);
}

void TablePainter::drawCell(const Cell& cell, Column::Kind kind, QRectF box, bool strong,
                            bool pointed) const {
    const qreal em = m_style.em;
    const DeskType& type = strong ? m_style.strong : m_style.typeOf(kind);
    const qreal padding = m_style.padding(kind);
    const qreal before = m_style.before(cell);
    const Qt::Alignment side = sideOf(kind, false);
    QRectF room = box.adjusted(padding, 0, -padding, 0);
    if (cell.share >= 0) {
        const qreal figure =
            std::min(room.width() - m_style.after(cell), std::max(2.6 * em, type.widthOf(cell.text)));
        drawBar(cell, room.adjusted(figure + (0.6 * em), 0, 0, 0));
        room.setWidth(figure);
    }
    QRectF held = room;
    held.setWidth(
        std::min(room.width(), before + std::max(type.widthOf(cell.text), m_style.small.widthOf(cell.note))));
    if (side != Qt::AlignLeft)
        held.translate(std::round((room.width() - held.width()) / (side == Qt::AlignRight ? 1 : 2)), 0);
    drawGround(cell, kind, box, held, pointed);
    const QColor ink = kind == Column::Kind::Action ? deskAccent : inkOf(cell.tone);
    if (!cell.picture.isEmpty())
        drawPicture(squareAt(held.left(), box.center().y(), 1.8 * em), cell.picture, {});
    else if (!cell.icon.isEmpty())
        drawPicture(squareAt(held.left(), box.center().y(), (kind == Column::Kind::Heat ? 0.85 : 1) * em),
                    u"common/icons/"_s + cell.icon, ink);
    if (cell.starred)
        drawPicture(squareAt(box.right() - (0.8 * em), box.top() + (0.5 * em), 0.65 * em),
                    u"common/icons/star"_s, ink);
    QRectF words = held.adjusted(before, 0, 0, 0);
    const qreal height = type.heightOf(cell.text, words.width());
    words.setTop(
        std::round(box.center().y() - ((height + m_style.small.heightOf(cell.note, words.width())) / 2)));
    drawWords(type, words, cell.text, ink, side);
    drawWords(m_style.small, words.translated(0, height), cell.note, deskSoft, side);
}

void TablePainter::drawBar(const Cell& cell, QRectF box) const {
    const qreal thick = std::round(0.45 * m_style.em);
    QRectF bar(box.left(), std::round(box.center().y() - (thick / 2)), std::min(box.width(), 9 * m_style.em),
               thick);
    fill(bar, deskRule, thick / 2);
    bar.setWidth(std::max(thick, bar.width() * std::min(1.0, cell.share)));
    if (cell.share > 0)
        fill(bar, {0x4f, 0xae, 0xa1}, thick / 2);
}

void TablePainter::drawScrollBars() const {
    const QRectF body = m_layout.body();
    const QPointF far = m_layout.farthest();
    const qreal thick = std::round(0.35 * m_style.em);
    const auto thumb = [this](qreal length, qreal hidden, qreal scrolled) {
        const qreal size = std::max(2 * m_style.em, length * length / (length + hidden));
        return std::pair((length - size) * scrolled / hidden, size);
    };
    const QColor colour(0x5c, 0x58, 0x78, 0x80);
    if (far.y() > 0) {
        const auto [from, size] = thumb(body.height(), far.y(), m_view.scrolled.y());
        fill({body.right() - thick - 1, body.top() + from, thick, size}, colour, thick / 2);
    }
    if (far.x() > 0) {
        const auto [from, size] = thumb(body.width(), far.x(), m_view.scrolled.x());
        fill({body.left() + from, body.bottom() - thick - 1, size, thick}, colour, thick / 2);
    }
}

void TablePainter::drawPicture(QRectF box, const QString& name, QColor tint) const {
    const int side = qRound(box.width() * m_painter.deviceTransform().m11());
    QImage& image = m_pictures[u"%1 %2 %3"_s.arg(name, tint.name()).arg(side)];
    if (image.isNull()) {
        image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QSvgRenderer drawing(assets::pathOf(name + u".svg"_s));
        drawing.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&image);
        drawing.render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        if (tint.isValid())
            painter.fillRect(image.rect(), tint);
    }
    m_painter.drawImage(placed(box), image);
}

void TablePainter::drawWords(const DeskType& type, QRectF box, const QString& text, QColor ink,
                             Qt::Alignment side) const {
    if (m_view.mirrored && side != Qt::AlignHCenter)
        side = side == Qt::AlignLeft ? Qt::AlignRight : Qt::AlignLeft;
    m_painter.setPen(ink);
    type.draw(m_painter, placed(box), text, side);
}

void TablePainter::fill(QRectF box, QColor colour, qreal corner, QColor edge) const {
    if (corner == 0) {
        m_painter.fillRect(placed(box), colour);
        return;
    }
    const qreal pen = std::max(1.0, std::round(m_style.em / 14));
    m_painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : QPen(edge, pen));
    m_painter.setBrush(colour);
    const qreal inset = edge.alpha() == 0 ? 0 : pen / 2;
    m_painter.drawRoundedRect(QRectF(placed(box).toRect()).adjusted(inset, inset, -inset, -inset), corner,
                              corner);
}

// Just above `y`.
void TablePainter::rule(qreal y, QColor colour) const {
    const qreal thick = std::max(1.0, std::floor(m_style.em / 16));
    fill({0, y - thick, m_view.size.width(), thick}, colour);
}

QRectF TablePainter::placed(QRectF box) const {
    if (m_view.mirrored)
        box.moveLeft(m_view.size.width() - box.right());
    return box;
}

} // namespace numberyard::teacher
