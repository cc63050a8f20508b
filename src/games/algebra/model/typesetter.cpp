#include "games/algebra/model/typesetter.h"

namespace numberyard::algebra {
namespace {

// In sides of a glyph's drawing, which has room round it for its glow.
constexpr qreal glyphWidth = 0.68;
constexpr qreal spaceWidth = 0.16;
constexpr qreal rowHeight = 0.85;

qreal widthOf(QStringView text) {
    const auto spaces = static_cast<qreal>(text.count(u' '));
    return (spaceWidth * spaces) + (glyphWidth * (static_cast<qreal>(text.size()) - spaces));
}

// Breaks only after a space, unless one word is too wide.
QStringList wrapped(const QString& text, qreal room) {
    QStringList rows{QString()};
    for (const QChar character : text) {
        rows.last() += character;
        if (widthOf(rows.last()) <= room || character == u' ' || rows.last().size() == 1)
            continue;
        const qsizetype space = rows.last().lastIndexOf(u' ');
        const QString carried = rows.last().mid(space < 0 ? rows.last().size() - 1 : space + 1);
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
