#include "games/squad/model/peek_model.h"

#include "core/names.h"

namespace numberyard::squad {
namespace {

// The keys for looking take Ready's place, and a late tap on that must show nothing.
constexpr Millis graceTime = 1000;
constexpr Millis latchTime = 3000;

} // namespace

PeekModel::PeekModel(Ticker& ticker, bool oneSwitch)
    : m_oneSwitch(oneSwitch), m_grace(ticker, [this] { emit changed(); }), m_latchEnd(ticker, [this] {
          m_latched.reset();
          emit looked();
      }) {}

void PeekModel::hold(const QString& side, bool down) {
    const std::optional<Side> named = fromName<Side>(side.toStdString());
    if (down && isReady())
        m_held = named;
    else if (m_held == named)
        m_held.reset();
    emit looked();
}

void PeekModel::latch(const QString& side) {
    const std::optional<Side> named = fromName<Side>(side.toStdString());
    m_latched = isReady() && m_latched != named ? named : std::nullopt;
    if (m_latched && !m_oneSwitch)
        m_latchEnd.start(latchTime);
    emit looked();
}

void PeekModel::follow(std::optional<Side> turn) {
    const std::optional<Side> before = std::exchange(m_turn, turn);
    if (before == turn)
        return;
    m_latched.reset();
    if (!before || !turn) {
        end();
        m_grace.start(graceTime);
        emit changed();
    }
}

void PeekModel::end() {
    m_held.reset();
    m_latched.reset();
}

} // namespace numberyard::squad
