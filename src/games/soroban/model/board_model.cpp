#include "games/soroban/model/board_model.h"

#include "base/snapshot.h"
#include "games/soroban/words/round_words.h"
#include "ui/abacus/rules/marks.h"

using namespace Qt::StringLiterals;

namespace numberyard::soroban {
namespace {

using namespace abacus;

QVariantMap markOf(int place, Part part) {
    return {{u"place"_s, place}, {u"part"_s, snapshot::textOf(part)}};
}

QVariantList marksOf(const BeadSet& beads, int rods) {
    QVariantList marks;
    for (int index = 0; index < rods * Bead::perRod; ++index) {
        if (beads[index])
            marks << markOf(Bead::at(index).place, partOf(Bead::at(index)));
    }
    return marks;
}

} // namespace

QString BoardModel::value() const {
    return QString::number(m_round.plan().flashBeads ? m_round.flashedNumber().value_or(m_round.work().beads)
                                                     : m_round.work().beads);
}

QString BoardModel::target() const {
    const std::optional<Guide> guide = m_round.guide();
    return guide ? QString::number(guide->target) : QString();
}

QVariantList BoardModel::highlighted() const {
    const Work& work = m_round.work();
    if (m_round.task().kind == TaskKind::Read && m_round.isHelping())
        return marksOf(movedBetween(0, work.beads), m_rods);
    const std::optional<Guide> guide = m_round.guide();
    if (!guide || arrowStrength() < 1)
        return {};
    return marksOf(movedBetween(work.judged, guide->target), m_rods) << markOf(firstPlace(), Part::Place);
}

QVariantList BoardModel::disabled() const {
    return marksOf(m_round.disabled(), m_rods);
}

bool BoardModel::isSecret() const {
    if (m_round.plan().mode == Mode::Explore || m_round.isSolved())
        return false;
    const TaskKind kind = m_round.task().kind;
    return kind == TaskKind::Set ? !m_round.work().guided : !m_round.task().usesBeads();
}

int BoardModel::firstPlace() const {
    if (m_round.plan().mode == Mode::Explore)
        return m_rods - 1;
    const std::optional<Guide> guide = m_round.guide();
    return guide ? highestChange(m_round.work().judged, guide->target) : m_round.task().sum.rodsNeeded() - 1;
}

QString BoardModel::band() const {
    return bandOf(m_round).text;
}

int BoardModel::bandPlace() const {
    return bandOf(m_round).place;
}

bool BoardModel::bandIsAnswer() const {
    return bandOf(m_round).isAnswer;
}

QString BoardModel::finger() const {
    const std::optional<Guide> guide = m_round.guide();
    if (!m_round.plan().fingers || !guide)
        return {};
    if (m_round.isPinching())
        return u"pinch"_s;
    const int place = firstPlace();
    const bool rises =
        activeOn(guide->target, place, Deck::Earth) > activeOn(m_round.work().judged, place, Deck::Earth);
    return rises ? u"thumb"_s : u"finger"_s;
}

void BoardModel::fit(int chosenRods) {
    m_rods = std::max(m_round.plan().guarded ? 1 : chosenRods, m_round.rodsNeeded());
    emit changed();
    emit turned();
}

} // namespace numberyard::soroban
