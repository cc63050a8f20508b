#include "games/photon/model/trial_model.h"

#include "base/snapshot.h"
#include "games/photon/words/forge_words.h"
#include "games/photon/words/world_levels.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::photon {

QString TrialModel::title() const {
    if (isEndless())
        return QCoreApplication::translate("PlayScreen", "Wave %1").arg(m_outing.run.wave);
    if (!m_outing.place)
        return QCoreApplication::translate("PlayScreen", "Puzzle");
    return QCoreApplication::translate("PlayScreen", "%1. %2")
        .arg(m_outing.place->number)
        .arg(forge::worldName(m_outing.place->world));
}

QString TrialModel::advice() const {
    if (QString remark = forge::remarkOn(m_trial); !remark.isEmpty())
        return remark;
    const forge::WorldLevel* level = m_outing.place ? forge::worldLevel(*m_outing.place) : nullptr;
    return level ? level->tip() : forge::taskOf(layout());
}

QString TrialModel::rule() const {
    return snapshot::textOf(layout().rule);
}

int TrialModel::missedCell() const {
    return m_trial.mismatch() && placed() > 0 ? m_trial.mismatch()->cell : m_trial.missedCell();
}

void TrialModel::drop(int stock, int cell) {
    const forge::Placed* standing = placedAt(m_trial.board(), cell);
    if (cell >= 0 && stock == held() && layout().leftOf(stock, m_trial.board()) > 0 &&
        (!standing || standing->stock != stock))
        emit moved({Kind::Tap, cell});
}

int TrialModel::pointedCell() const {
    const bool isFirst = m_outing.place == forge::InWorld{forge::World::Lenses, 1};
    return isFirst && m_trial.board().empty() ? state().puzzle.answer.front().cell : -1;
}

PieceView TrialModel::hintPiece() const {
    const forge::Placed* wanted = m_trial.hintedPiece();
    return wanted && !placedAt(m_trial.board(), hintCell())
               ? viewOf(layout().partOf(*wanted), layout().isNumbered())
               : PieceView{};
}

QString TrialModel::hintGlyph() const {
    const forge::Placed* standing = placedAt(m_trial.board(), hintCell());
    const forge::Placed* wanted = m_trial.hintedPiece();
    if (!standing)
        return u"bulb"_s;
    return wanted && wanted->stock == standing->stock ? u"again"_s : u"eraser"_s;
}

} // namespace numberyard::photon
