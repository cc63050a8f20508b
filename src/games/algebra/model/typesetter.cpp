#include "games/algebra/model/typesetter.h"

namespace numberyard::algebra {
namespace {

// In sides of a glyph's drawing, which has room round it for its glow.
constexpr qreal glyphWidth = 0.68;
constexpr qreal spaceWidth = 0.16;
constexpr qreal rowHeight = 0.85;

qreal widthOf(QStringView text) {
    qreal width = 0;
    for (const QChar character : text)
        width += character == u' ' ? spaceWidth
                                   : glyphWidth * (QStringView(u"()[]{}.").contains(character) ? 0.55 : 1);
    return width;
}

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

void Typesetter::layOut() {
    QStringList rows;
    for (m_side = std::max(1, qRound(m_largest));; m_side = m_side * 94 / 100) {
        rows = wrapped(m_text, m_box.width() / m_side);
        // One row is worth some size.
        if (rows.size() > 1 && widthOf(m_text) * m_side < 1.4 * m_box.width() && m_side > 4)
            continue;
        if (m_side <= 4 || rowHeight * m_side * static_cast<qreal>(rows.size()) <= m_box.height())
            break;
    }
    m_across.clear();
    m_down.clear();
    qreal x = 0;
    qreal y = (m_box.height() - (rowHeight * m_side * static_cast<qreal>(rows.size() + 1))) / 2;
    for (const QString& row : std::as_const(rows)) {
        x = m_centred ? (m_box.width() - (m_side * widthOf(row))) / 2 : 0;
        y += rowHeight * m_side;
        for (const QChar character : row) {
            const qreal width = m_side * widthOf({&character, 1});
            m_across << x + (width / 2);
            m_down << y;
            x += width;
        }
    }
    m_across << x + (m_side * glyphWidth / 2);
    m_down << y;
    emit laidOut();
}

} // namespace numberyard::algebra
