#include "games/race/model/lane_model.h"

#include "base/snapshot.h"
#include "games/race/words/race_words.h"

namespace numberyard::race {
namespace {

// They are of one family, such as 3 x 4 = 12 and 12 / 4 = 3.
bool givesAway(const Question& solved, const Question& asked) {
    return std::ranges::is_permutation(solved.numbers(), asked.numbers());
}

} // namespace

const Lane& LaneModel::lane() const {
    static const Lane idle;
    return m_round && m_index < m_round->lanes() ? m_round->race.lane(m_index) : idle;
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
    const Display display = m_round && fitsAFrame(fact()) ? m_round->settings.display : Display::Numeral;
    const int questionNumber = lane().tally.count() - (judged() ? 1 : 0);
    constexpr std::array mix{Display::Numeral, Display::TenFrame, Display::Beads};
    return snapshot::textOf(display == Display::Mix ? mix.at(questionNumber % mix.size()) : display);
}

double LaneModel::correction() const {
    return phase() == Phase::Missed
               ? std::min(1.0, static_cast<double>(lane().phaseTime) / lane().showingTime())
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
    if (m_keypad)
        m_typed.append(digit);
    else
        giveTyped(m_typed.type(digit, fact().wholeAnswer(), m_pad.constLast()));
    emit changed();
}

bool LaneModel::confirmTyping() {
    const std::optional<int> typed = m_typed.confirm();
    giveTyped(typed);
    return typed.has_value();
}

bool LaneModel::eraseTyping() {
    const bool erased = m_typed.erase();
    emit changed();
    return erased;
}

void LaneModel::giveTyped(std::optional<int> answer) {
    if (answer)
        emit gave(m_index, *answer);
}

void LaneModel::beginRound(const QList<Pupil>& classmates) {
    if (m_round && m_index < m_round->lanes()) {
        const std::vector<Question> facts = m_round->facts(m_index);
        m_keypad = needsKeypad(facts);
        const std::vector<int> tiles = m_keypad ? std::vector<int>() : possibleAnswers(facts);
        m_pad = {tiles.begin(), tiles.end()};
    }
    m_player = Player::among(classmates, QString::fromStdString(lane().pupil));
    m_typed = {};
    emit roundChanged();
    emit changed();
    emit timeChanged();
}

void LaneModel::step() {
    if (!m_keypad)
        giveTyped(m_typed.step(lane().question.wholeAnswer()));
    emit timeChanged();
}

void LaneModel::notice(const Event& event) {
    const bool turnPassed =
        event.kind == Event::Kind::Asked && event.who != m_index && phase() == Phase::Waiting;
    if (event.kind == Event::Kind::Finished || turnPassed)
        emit changed();
    if (event.who != m_index)
        return;
    if (event.kind == Event::Kind::Mastered || event.kind == Event::Kind::NeedsHelp) {
        m_noted = lane().tally.answers.back().fact;
        emit noted(noteText(event.kind, m_noted), event.kind == Event::Kind::Mastered);
    }
    if (event.kind == Event::Kind::Asked && givesAway(m_noted, fact()))
        emit noteWithdrawn();
    if (event.kind != Event::Kind::Asked && event.kind != Event::Kind::Answered)
        return;

    m_typed.clear();
    emit timeChanged();
    emit changed();
    if (event.kind == Event::Kind::Asked)
        return;
    if (lane().tally.answers.back().right())
        emit answeredRight();
    else
        emit missed();
}

} // namespace numberyard::race
