#include "games/algebra/model/pan_layout.h"

#include "games/algebra/rules/loads.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/typeset.h"

#include <QLineF>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

// Things that stand together, measured in sides of a box, from the foot of their left edge.
struct Heap {
    QList<PanLoad> loads;
    QSizeF size{0, 0};
    int tray = 0;
    bool floats = false;
};

constexpr qreal trayRim = 0.12;
constexpr qreal heapGap = 0.05;

QList<Heap> heapsOf(const std::vector<Load>& loads, QChar letter) {
    QList<Heap> heaps;
    for (const Load& load : loads) {
        const qreal rim = load.tray == 0 ? 0 : trayRim;
        if (heaps.isEmpty() || load.tray == 0 || heaps.last().tray != load.tray)
            heaps << Heap{{}, {rim, 0}, load.tray};
        Heap& heap = heaps.last();
        const QString label = printed(load.label, letter);
        const SetLine set = typeset(label, true);
        const auto kind = static_cast<std::size_t>(load.kind);
        const qreal grown = set.depth > 1 ? 1.3 : 1;
        const QSizeF size(std::max(grown * std::array{1.0, 1.15, 1.15}.at(kind),
                                   (0.66 * set.width) + (kind == 0 ? 0.4 : 0.55)),
                          grown * std::array{1.0, 1.2, 1.9}.at(kind));
        heap.loads << PanLoad{std::array{u"box"_s, u"weight"_s, u"balloon"_s}.at(kind),
                              label,
                              {{heap.size.width(), -rim - size.height()}, size},
                              load.term};
        heap.size = {heap.size.width() + size.width(), std::max(heap.size.height(), rim + size.height())};
        heap.floats |= load.kind == Load::Kind::Balloon;
    }
    for (Heap& heap : heaps) {
        if (heap.tray == 0)
            continue;
        heap.size.rwidth() += trayRim;
        heap.loads << PanLoad{
            u"tray"_s, {}, {0, -3 * trayRim, heap.size.width(), 3 * trayRim}, heap.loads.first().term};
    }
    return heaps;
}

// In rows from the pan upwards, each in the middle. Empty if they do not fit at that size.
QList<PanLoad> piled(QList<Heap> heaps, QSizeF room, qreal side) {
    const auto widthFrom = [&heaps](qsizetype count) {
        qreal width = -heapGap;
        for (const Heap& heap : heaps.first(count))
            width += heap.size.width() + heapGap;
        return width;
    };
    // Nothing can stand on a balloon.
    if (side * widthFrom(heaps.size()) > room.width())
        std::ranges::stable_sort(heaps, {}, &Heap::floats);
    QList<PanLoad> loads;
    qreal floor = room.height();
    while (!heaps.isEmpty()) {
        qsizetype count = heaps.size();
        while (count > 0 && side * widthFrom(count) > room.width())
            --count;
        qreal x = (room.width() - (side * widthFrom(count))) / 2;
        qreal top = floor;
        for (const Heap& heap : heaps.first(count)) {
            for (PanLoad load : heap.loads) {
                load.place =
                    QRectF(QPointF(x, floor) + (side * load.place.topLeft()), side * load.place.size())
                        .toRect();
                loads << load;
            }
            x += side * (heap.size.width() + heapGap);
            top = std::min(top, floor - (side * heap.size.height()));
        }
        if (count == 0 || top < 0)
            return {};
        heaps.remove(0, count);
        floor = top;
    }
    return loads;
}

} // namespace

PanLayout::PanLayout(QObject* parent) : QObject(parent) {
    connect(this, &PanLayout::asked, this, &PanLayout::layOut);
}

int PanLayout::termAt(QPointF place) const {
    const auto distance = [place](const PanLoad& load) {
        return QLineF(load.place.center(), place).length();
    };
    return m_loads.isEmpty() ? -1 : std::ranges::min(m_loads, {}, distance).term;
}

void PanLayout::layOut() {
    const std::optional<Statement> statement = anyStatementIn(m_line.toStdString());
    const QChar letter = m_letter.isEmpty() ? u'x' : m_letter.front();
    const qreal largest = std::min(m_room.width() / 3.4, m_room.height() / 1.7);
    m_loads.clear();
    m_text.clear();
    if (statement) {
        const Sum& sum = statement->sides.at(m_side == 0 ? 0 : 1);
        // Or the pans would give away a line that the pupil has yet to work out.
        const QStringList sides = m_line.split(u'=');
        const bool unworked = sides.size() == 2 && (m_line.contains(u'*') || m_line.contains(u'/')) &&
                              !m_line.contains(u'<') && !m_line.contains(u'>');
        const std::string written = unworked ? sides.at(m_side == 0 ? 0 : 1).toStdString() : std::string();
        m_text = printed(unworked ? written : notationOf(sum, statement->decimals), letter);
        // Where there is little room, a letter's boxes become one.
        for (const auto& [most, least] : {std::pair{6, m_least}, {3, m_least}, {1, 1.0}}) {
            const QList<Heap> heaps = heapsOf(unworked ? writtenLoadsOf(written, statement->decimals, most)
                                                       : loadsOf(sum, statement->decimals, most),
                                              letter);
            for (int side = static_cast<int>(largest); m_loads.isEmpty() && side >= std::max(1.0, least);
                 side = side * 92 / 100)
                m_loads = piled(heaps, m_room, side);
        }
    }
    emit laidOut();
}

} // namespace numberyard::algebra
