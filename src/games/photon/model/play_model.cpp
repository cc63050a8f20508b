#include "games/photon/model/play_model.h"

#include "games/photon/words/campaign.h"
#include "games/photon/words/photon_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::photon {

PlayModel::ShownMode PlayModel::mode() const {
    return static_cast<ShownMode>(m_outing.mode);
}

QString PlayModel::title() const {
    const CampaignLevel* level = campaignLevel(state().puzzle.id);
    return level ? level->title() : QString();
}

QString PlayModel::advice() const {
    const CampaignLevel* level = campaignLevel(state().puzzle.id);
    const QString remark = remarkOn(m_outing.round);
    return remark.isEmpty() && level ? level->idea() : remark;
}

PieceView PlayModel::hintPiece() const {
    const std::optional<Tilt> tilt = m_outing.round.hintedTilt();
    return tilt && !isHintOnMirror() ? viewOf(Mirror{hintCell(), *tilt}) : PieceView{};
}

QString PlayModel::hintGlyph() const {
    if (!m_outing.round.hintedTilt())
        return u"eraser"_s;
    return isHintOnMirror() ? u"again"_s : u"bulb"_s;
}

} // namespace numberyard::photon
