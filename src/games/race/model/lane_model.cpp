#include "games/race/model/lane_model.h"

#include "games/race/words/race_words.h"
#include "session/snapshot.h"

namespace numberyard::race {

const Lane& LaneModel::lane() const {
    static const Lane idle;
    return m_round ? m_round->race.lane(m_index) : idle;
}

LaneModel::Phase LaneModel::phase() const {
    const auto& answers = lane().tally.answers;
    switch (lane().phase) {
    case LanePhase::Waiting: return Phase::Waiting;
    case LanePhase::Asking: return Phase::Asking;
    case LanePhase::Praising: return Phase::Right;
    case LanePhase::Correcting: return Phase::Missed;
    case LanePhase::Finished: break;
    }
    const bool endedOnAnswer =
        !answers.empty() && answers.back().right() && answers.back().fact == lane().question;
    return endedOnAnswer ? Phase::Right : Phase::Waiting;
}

int LaneModel::given() const {
    if (!judged())
        return m_typed.pending().value_or(-1);
    const Answer& last = lane().tally.answers.back();
    return last.outcome == Outcome::TimeUp ? -1 : last.given;
}

QString LaneModel::display() const {
    const Display display = m_round ? m_round->settings.display : Display::Numeral;
    const int questionNumber = lane().tally.count() - (judged() ? 1 : 0);
    constexpr std::array mix{Display::Numeral, Display::TenFrame, Display::Beads};
    return snapshot::textOf(display == Display::Mix ? mix.at(questionNumber % mix.size()) : display);
}

QList<int> LaneModel::pad() const {
    const std::vector<int> answers = m_round ? m_round->pad() : std::vector<int>{};
    return {answers.begin(), answers.end()};
}

double LaneModel::correction() const {
    return phase() == Phase::Missed
               ? std::min(1.0, static_cast<double>(lane().phaseTime) / Lane::correctionTime)
               : 0;
}

void LaneModel::give(int answer) {
    emit active();
    emit gave(m_index, answer);
}

void LaneModel::typeDigit(int digit) {
    emit active();
    if (phase() != Phase::Asking)
        return;
    giveTyped(m_typed.type(digit, lane().question.answer(), pad().constLast()));
    emit changed();
}

bool LaneModel::confirmTyping() {
    const std::optional<int> typed = m_typed.confirm();
    giveTyped(typed);
    return typed.has_value();
}

bool LaneModel::eraseTyping() {
    const bool erased = m_typed.confirm().has_value();
    emit changed();
    return erased;
}

void LaneModel::giveTyped(std::optional<int> answer) {
    if (answer)
        emit gave(m_index, *answer);
}

void LaneModel::beginRound() {
    m_typed = {};
    emit roundChanged();
    emit changed();
    emit timeChanged();
}

void LaneModel::step() {
    giveTyped(m_typed.step(lane().question.answer()));
    emit timeChanged();
}

void LaneModel::notice(const Event& event) {
    if (event.kind == EventKind::Finished)
        emit changed();
    if (event.who != m_index)
        return;
    if (event.kind == EventKind::Mastered || event.kind == EventKind::NeedsHelp) {
        m_noted = lane().tally.answers.back().fact;
        emit noted(noteText(event.kind, m_noted), event.kind == EventKind::Mastered);
    }
    if (event.kind == EventKind::Asked && whole() == m_noted.result &&
        (shown() == m_noted.first || shown() == m_noted.second))
        emit noteWithdrawn();
    if (event.kind != EventKind::Asked && event.kind != EventKind::Answered)
        return;

    m_typed.clear();
    emit timeChanged();
    emit changed();
    if (event.kind == EventKind::Asked)
        return;
    if (lane().tally.answers.back().right())
        emit answeredRight();
    else
        emit missed();
}

} // namespace numberyard::race
