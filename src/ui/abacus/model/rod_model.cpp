#include "ui/abacus/model/rod_model.h"

#include "core/names.h"
#include "ui/abacus/words/place_words.h"

namespace numberyard::abacus {

QString BeadModel::part() const {
    return QString::fromStdString(std::string(nameOf(partOf(m_bead))));
}

void BeadModel::show(const Scene& scene, const BeadSet& disabled) {
    const Look look{abacus::isActive(scene.handling.value(), m_bead), scene.highlighted.beads[m_bead.index()],
                    disabled[m_bead.index()], scene.handling.isTouched(m_bead)};
    if (std::exchange(m_look, look) != look)
        emit changed();
}

void BeadModel::show(const Motion& motion) {
    if (std::exchange(m_offset, motion.offsetOf(m_bead)) != motion.offsetOf(m_bead))
        emit moved();
}

RodModel::RodModel(int place, QObject* parent) : QObject(parent), m_place(place) {
    for (int slot = 0; slot < Bead::perRod; ++slot)
        m_beads << new BeadModel(Bead::at((place * Bead::perRod) + slot), this);
}

QString RodModel::name() const {
    return placeName(m_place);
}

QString RodModel::shortName() const {
    return shortPlaceName(m_place);
}

void RodModel::show(const Scene& scene, const BeadSet& disabled) {
    const Value value = scene.handling.value();
    const auto towardsBar = [&](Deck deck) {
        return std::clamp(
            activeOn(scene.target.value_or(value), m_place, deck) - activeOn(value, m_place, deck), -1, 1);
    };
    const Look look{digitOf(value, m_place), scene.highlighted.places[m_place], towardsBar(Deck::Heaven),
                    -towardsBar(Deck::Earth)};
    if (std::exchange(m_look, look) != look)
        emit changed();
    for (BeadModel* bead : std::as_const(m_beads))
        bead->show(scene, disabled);
}

void RodModel::show(const Motion& motion) {
    for (BeadModel* bead : std::as_const(m_beads))
        bead->show(motion);
}

} // namespace numberyard::abacus
