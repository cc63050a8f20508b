#include "games/race/model/field_model.h"

#include "games/race/words/rival_lines.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

QString pupilExpression(const Lane& lane) {
    switch (lane.phase) {
    case LanePhase::Waiting: return u"determined"_s;
    case LanePhase::Correcting: return u"thinking"_s;
    case LanePhase::Asking: return lane.tally.streak >= 3 ? u"happy"_s : u"neutral"_s;
    case LanePhase::Praising:
    case LanePhase::Finished: break;
    }
    return u"happy"_s;
}

QString rivalExpression(const Rival& rival, const Lane& lane) {
    if (rival.finishedAt > 0)
        return u"happy"_s;
    if (lane.phase == LanePhase::Correcting)
        return u"kind"_s;
    if (rival.progress < lane.tally.right - 5)
        return u"worried"_s;
    return rival.side > 0 ? u"neutral"_s : u"determined"_s;
}

} // namespace

QList<int> FieldModel::laps() const {
    QList<int> laps;
    for (const qreal place : m_places)
        laps << static_cast<int>(place);
    return laps;
}

QStringList FieldModel::rivalNames() {
    return {rivalName(0), rivalName(1)};
}

QString FieldModel::speakerName() const {
    return rivalName(m_looks.line.rival);
}

QString FieldModel::speech() const {
    return utteranceOf(m_looks.line).text;
}

QString FieldModel::speechExpression() const {
    return utteranceOf(m_looks.line).expression;
}

void FieldModel::refresh(bool chatter) {
    if (!m_round || m_round->race.shared())
        return;
    const State& state = m_round->state();
    const Lane& lane = m_round->race.leader();
    const auto placeOf = [&state](double progress) {
        return state.course.style == Style::Survival ? progress / lapLength
                                                     : trackPlace(progress, state.course.goal);
    };
    const bool racing = state.phase == Phase::Racing;
    const std::optional<Line> speech =
        chatter && racing && !m_round->race.correcting() ? state.chatter.speech() : std::nullopt;

    QList<qreal> places{placeOf(lane.tally.right)};
    // The pause for a right answer is too short to be worth standing still for.
    Looks looks{racing && (lane.phase == LanePhase::Praising || !m_round->race.rivalsWaiting()),
                {pupilExpression(lane)},
                speech.has_value(),
                speech.value_or(m_looks.line)};
    for (const Rival& rival : state.rivals) {
        places << placeOf(rival.progress);
        looks.expressions << rivalExpression(rival, lane);
    }
    if (speech)
        looks.expressions[speech->rival + 1] = utteranceOf(*speech).expression;

    if (std::exchange(m_places, places) != places)
        emit moved();
    if (std::exchange(m_looks, looks) != looks)
        emit changed();
}

void FieldModel::notice(const Event& event) {
    if (event.kind == Event::Kind::LaneLap)
        emit lapped(0);
    else if (event.kind == Event::Kind::RivalLap)
        emit lapped(event.who + 1);
}

} // namespace numberyard::race
