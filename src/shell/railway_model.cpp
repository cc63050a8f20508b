#include "shell/railway_model.h"

using namespace Qt::StringLiterals;

namespace numberyard {

void RailwayModel::show(SharedRecords pupil, int points) {
    const bool same = std::exchange(m_pupil, std::move(pupil)) == m_pupil;
    m_now = *kept();
    const int before = earned();
    const int outfitsBefore = outfits();
    change({std::max(points, m_now.points), m_now.seen, m_now.outfit});
    if (same && outfits() > outfitsBefore)
        wear(outfits());
    for (int place = before; same && place < earned(); ++place)
        emit rewarded(pictureAt(place));
}

QString RailwayModel::next() const {
    return pointsToGo() == 0 ? QString() : pictureAt(earned());
}

QString RailwayModel::pictureAt(int place) const {
    constexpr std::array kinds{"carriage"_L1, "station"_L1, "outfit"_L1};
    const Reward& reward = m_rewards.at(static_cast<std::size_t>(place));
    return u"railway/%1-%2"_s.arg(kinds.at(static_cast<std::size_t>(reward.kind))).arg(reward.number);
}

double RailwayModel::nearness() const {
    return pointsToGo() == 0
               ? 1
               : 1 - (static_cast<double>(pointsToGo()) / (pointsFor(earned()) - pointsFor(earned() - 1)));
}

void RailwayModel::wear(int outfit) {
    change({m_now.points, m_now.seen, outfit});
}

void RailwayModel::admire() {
    change({m_now.points, earned(), m_now.outfit});
}

Kept<RailwayModel::Railway> RailwayModel::kept() const {
    return {*m_pupil, {Shelf::Progress, u"railway"_s}};
}

int RailwayModel::earned() const {
    return static_cast<int>(
        std::ranges::count_if(m_rewards, [this](const Reward& each) { return each.points <= m_now.points; }));
}

int RailwayModel::count(Reward::Kind kind) const {
    return static_cast<int>(std::ranges::count(std::span(m_rewards).first(static_cast<std::size_t>(earned())),
                                               kind, &Reward::kind));
}

int RailwayModel::pointsFor(int place) const {
    return place >= 0 && place < std::ssize(m_rewards) ? m_rewards[static_cast<std::size_t>(place)].points
                                                       : 0;
}

void RailwayModel::change(const Railway& railway) {
    if (std::exchange(m_now, railway) != railway && m_pupil)
        kept().set(railway);
    emit changed();
}

} // namespace numberyard
