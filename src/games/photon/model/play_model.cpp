#include "games/photon/model/play_model.h"

#include "base/snapshot.h"
#include "games/photon/words/campaign.h"
#include "games/photon/words/photon_words.h"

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

QString PlayModel::hintMirror() const {
    const std::optional<Tilt> tilt = m_outing.round.hintedTilt();
    return tilt ? snapshot::textOf(*tilt) : QString();
}

} // namespace numberyard::photon
