#include "games/algebra/model/typesetter.h"

namespace numberyard::algebra {
namespace {

constexpr qreal rowHeight = 0.85;

// Where the next row begins: at the equals sign, or at a sign outside brackets, or after any space.
qsizetype breakIn(QStringView row) {
    qsizetype best = row.contains(u' ') ? row.lastIndexOf(u' ') + 1 : row.size() - 1;
    int depth = 0;
    for (qsizetype index = 0; index < row.size(); ++index) {
        depth += (QStringView(u"([{").contains(row[index]) ? 1 : 0) -
                 (QStringView(u")]}").contains(row[index]) ? 1 : 0);
        if (row[index] == u'=' && 3 * index > row.size())
            return index;
        if (index > 0 && depth <= 0 && QStringView(u"+−=").contains(row[index]))
            best = index;
    }
    return best;
}

QStringList wrapped(const QString& text, qreal room) {
    QStringList rows{QString()};
    for (const QChar character : text) {
        rows.last() += character;
        if (widthOf(rows.last()) <= room || character == u' ' || rows.last().size() == 1)
            continue;
        const QString carried = rows.last().mid(breakIn(rows.last()));
        rows.last().chop(carried.size());
        rows << carried;
    }
    return rows;
}

} // namespace

Typesetter::Typesetter(QObject* parent) : QObject(parent) {
    connect(this, &Typesetter::asked, this, &Typesetter::layOut);
}

int Typesetter::indexAt(QPointF place) const {
    const auto distance = [&](qsizetype at) {
        return (QPointF(m_across[at], m_down[at]) - place).manhattanLength();
    };
    qsizetype nearest = 0;
    for (qsizetype at = 0; at < m_text.size(); ++at)
        nearest = distance(at) < distance(nearest) ? at : nearest;
    return static_cast<int>(nearest);
}

void Typesetter::place(const SetLine& line, QPointF start) {
    const qreal height = m_side * line.depth;
    m_extent |= QRectF(start.x(), start.y() - (height / 2), m_side * line.width, height).toRect();
    for (const Sort& sort : line.sorts) {
        m_across << start.x() + (m_side * sort.centre.x());
        m_down << start.y() + (m_side * sort.centre.y());
        m_scales << sort.scale;
        m_bars << sort.bar;
    }
}

void Typesetter::layOut() {
    const SetLine whole = typeset(m_text, m_stacked);
    const qreal largest = std::max(1.0, std::round(m_largest));
    const qreal inOneRow =
        std::min({largest, m_box.width() / std::max(0.1, whole.width), m_box.height() / (0.9 * whole.depth)});
    QStringList rows;
    for (m_side = static_cast<int>(largest);; m_side = m_side * 94 / 100) {
        rows = wrapped(m_text, m_box.width() / m_side);
        if (m_side <= 4 || rowHeight * m_side * static_cast<qreal>(rows.size()) <= m_box.height())
            break;
    }
    // One row is worth some size, and more if a side would be split: its second half reads as an equation.
    const bool splitsASide =
        std::ranges::any_of(rows.mid(1), [](const QString& row) { return row.indexOf(u'=') > 0; });
    if ((splitsASide ? 2 : 1.4) * inOneRow >= m_side || rows.size() == 1) {
        m_side = std::max(1, static_cast<int>(inOneRow));
        rows = {m_text};
    }
    for (QList<qreal>* list : {&m_across, &m_down, &m_scales, &m_bars})
        list->clear();
    m_extent = {};
    QPointF end(0, (m_box.height() - (rowHeight * m_side * static_cast<qreal>(rows.size() + 1))) / 2);
    for (const QString& row : std::as_const(rows)) {
        const SetLine line = rows.size() == 1 ? whole : typeset(row, false);
        const qreal spare = m_box.width() - (m_side * line.width);
        const qreal wanted = m_axis < 0 || rows.size() > 1 ? spare / 2 : m_axis - (m_side * line.axis);
        const QPointF start(m_centred ? std::max(0.0, std::min(wanted, spare)) : 0,
                            end.y() + (rowHeight * m_side));
        place(line, start);
        end = start + QPointF(m_side * line.width, 0);
    }
    m_across << end.x() + (m_side * widthOf(u"+") / 2);
    m_down << end.y();
    emit laidOut();
}

} // namespace numberyard::algebra
