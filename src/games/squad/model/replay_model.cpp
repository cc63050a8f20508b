#include "games/squad/model/replay_model.h"

#include "games/squad/words/squad_words.h"

namespace numberyard::squad {

QString ReplayModel::account() const {
    if (m_frames.empty())
        return {};
    const Frame& frame = m_frames.at(static_cast<std::size_t>(m_step));
    return accountOf(frame.events, frame.view);
}

void ReplayModel::load(std::vector<Frame> frames) {
    m_frames = std::move(frames);
    m_open = false;
    m_step = 0;
    emit changed();
}

void ReplayModel::setRolling(bool rolling) {
    constexpr Millis stepTime = 1100;
    if (rolling && m_step == last())
        show(0);
    rolling&& m_open ? m_nextStep.start(stepTime) : m_nextStep.stop();
    emit changed();
}

void ReplayModel::rollOn() {
    show(m_step + 1);
    setRolling(m_step < last());
}

void ReplayModel::show(int step) {
    m_nextStep.stop();
    if (!m_open)
        return;
    step = std::clamp(step, 0, last());
    // Fighters hop only from one step to the next.
    if (std::abs(step - std::exchange(m_step, step)) > 1)
        m_board.wipe();
    const Frame& frame = m_frames.at(static_cast<std::size_t>(m_step));
    m_board.mark(frame.events);
    m_board.show(frame.view, false);
    emit changed();
}

void ReplayModel::begin() {
    m_open = !m_frames.empty();
    m_step = std::max(0, last());
    show(0);
}

void ReplayModel::close() {
    show(last());
    m_open = false;
    emit changed();
}

} // namespace numberyard::squad
