#include "ui/abacus/model/abacus_area.h"
#include "ui/abacus/words/place_words.h"

#include <QCoreApplication>

namespace numberyard::abacus {

ScanStops AbacusArea::scanStops() {
    const Value value = m_scene.handling.value();
    const BeadSet disabled = m_scene.disabled.covered();
    ScanStops rods;
    for (int place = m_rodCount - 1; place >= 0; --place) {
        ScanStops beads;
        for (int slot = 0; slot < Bead::perRod; ++slot) {
            const Bead bead = Bead::at((place * Bead::perRod) + slot);
            if ((movedBetween(value, afterTap(value, bead)) & disabled).none())
                beads.push_back(stopAt(bead));
        }
        if (!beads.empty())
            rods.push_back(ScanStop::group(placeName(place), std::move(beads)));
    }
    return ScanStop::gathered(std::move(rods));
}

ScanStop AbacusArea::stopAt(Bead bead) {
    const QSizeF size(m_field.width() / m_rodCount, m_field.height() / field::height);
    const double top = field::topOf(bead, isActive(m_scene.handling.value(), bead) ? 1 : 0);
    const QPointF corner(m_field.right() - ((bead.place + 1) * size.width()),
                         m_field.top() + (top * size.height()));
    const auto name = [bead] {
        return bead.deck == Deck::Heaven
                   ? QCoreApplication::translate("AbacusArea", "Top bead")
                   : QCoreApplication::translate("AbacusArea", "Bead %1").arg(bead.rank + 1);
    };
    const auto tap = [this, bead] {
        m_scene.handling.tryValue(afterTap(m_scene.handling.value(), bead));
        offerValue();
        emit letGo();
    };
    return {
        .id = {this, bead.index()}, .area = mapRectToScene(QRectF(corner, size)), .name = name, .press = tap};
}

} // namespace numberyard::abacus
