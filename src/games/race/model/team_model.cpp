#include "games/race/model/team_model.h"

#include "games/race/rules/team.h"

namespace numberyard::race {

TeamModel::TeamModel(const CurrentRound& round) : m_round(round) {
    for (int index = 0; index < mostLanes; ++index) {
        auto* lane = m_lanes.emplace_back(new LaneModel(round, index));
        lane->setParent(this);
        connect(lane, &LaneModel::acted, this, &TeamModel::acted);
        connect(lane, &LaneModel::answeredRight, this, &TeamModel::answeredRight);
        connect(lane, &LaneModel::active, this, [this, index] {
            if (!turns())
                m_typist = index;
            emit active();
        });
    }
}

int TeamModel::right() const {
    return m_round ? teamForm(m_round->state()).right : 0;
}

QList<qreal> TeamModel::places() const {
    QList<qreal> places;
    if (m_round) {
        for (const double progress : teamProgress(m_round->state()))
            places << trackPlace(progress, m_round->state().course.goal);
    }
    return places;
}

LaneModel* TeamModel::lane(int index) const {
    return m_lanes[std::clamp(index, 0, mostLanes - 1)];
}

void TeamModel::beginRound(const QList<Pupil>& classmates, int record) {
    m_record = record;
    m_typist = 0;
    m_timed = std::ranges::any_of(m_lanes.first(count()), &LaneModel::timed);
    for (int index = 0; index < mostLanes; ++index) {
        lane(index)->beginRound(classmates);
        if (turns() && lane(index)->phase() != LaneModel::Phase::Waiting)
            m_typist = index;
    }
    emit roundChanged();
    emit moved();
}

void TeamModel::step() const {
    for (int index = 0; index < count(); ++index)
        lane(index)->step();
}

void TeamModel::notice(const Event& event) {
    for (int index = 0; index < count(); ++index)
        lane(index)->notice(event);
    if (event.kind == Event::Kind::Asked && turns())
        m_typist = event.who;
    if (event.kind == Event::Kind::Answered)
        emit moved();
}

} // namespace numberyard::race
