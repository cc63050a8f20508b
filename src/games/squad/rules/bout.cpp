#include "games/squad/rules/bout.h"

#include "core/names.h"

namespace numberyard::squad {

Bout Bout::start(int rung, std::uint64_t whim) {
    Bout bout;
    bout.m_state = {.rung = {std::clamp(rung, 0, rungs - 1)}, .whim = whim};
    bout.m_state.first = 5 + (3 * bout.captain().rows());
    return bout;
}

std::optional<Bout> Bout::from(const State& state) {
    Bout bout;
    bout.m_state = state;
    const bool sound = state.first >= 0 && (!state.unmarked || !state.throws.empty()) &&
                       (!state.unmarked || bout.row()) && bout.left(Side::Red) >= 0 &&
                       bout.left(Side::Blue) >= 0;
    return sound ? std::optional(bout) : std::nullopt;
}

Bout Bout::rematch(std::uint64_t whim) const {
    const auto thrown = static_cast<int>(m_state.throws.size());
    if (thrown > 20 * captain().rows() || warmUpLeft() > 0 || m_state.unmarked)
        return start(m_state.rung.value, whim);
    Bout bout = *this;
    bout.m_state.whim = whim;
    bout.m_state.first = thrown;
    return bout;
}

bool Bout::pick(Weapon weapon) {
    if (m_state.unmarked || winner())
        return false;
    std::vector<Throw>& throws = m_state.throws;
    m_state.unmarked = row().has_value();
    // Forked, because neighbouring streams begin with the same number.
    const Weapon theirs = captain().pickAfter(throws, Random(m_state.whim, throws.size()).fork());
    throws.push_back({weapon, theirs});
    return true;
}

bool Bout::mark(Weapon weapon) {
    if (!m_state.unmarked || weapon != m_state.throws.back().blue)
        return false;
    m_state.unmarked = false;
    return true;
}

std::span<const Throw> Bout::marked() const {
    return std::span(m_state.throws).first(m_state.throws.size() - (m_state.unmarked ? 1 : 0));
}

std::optional<int> Bout::row() const {
    return captain().rowAfter(marked());
}

PerWeapon<int> Bout::marksIn(int row) const {
    PerWeapon<int> marks;
    for (std::size_t count = 0; const Throw& each : marked())
        marks[each.blue] += captain().rowAfter(marked().first(count++)) == row ? 1 : 0;
    return marks;
}

int Bout::left(Side side) const {
    int standing = squads[side];
    for (int count = 0; const Throw& each : m_state.throws) {
        const bool lost = side == Side::Red ? beats(each.blue, each.red) : beats(each.red, each.blue);
        standing -= count++ >= m_state.first && lost ? 1 : 0;
    }
    return standing;
}

std::optional<Side> Bout::winner() const {
    if (m_state.unmarked || std::min(left(Side::Red), left(Side::Blue)) > 0)
        return std::nullopt;
    return left(Side::Red) > 0 ? Side::Red : Side::Blue;
}

int Bout::stars() const {
    return winner() == Side::Red ? std::min(3, 1 + (left(Side::Red) / 2)) : 0;
}

Duel Bout::lastDuel() const {
    const Throw& last = m_state.throws.back();
    const Outcome decided = beats(last.red, last.blue) ? Outcome::AttackerWon : Outcome::DefenderWon;
    return {.attackerWeapon = last.red,
            .defenderWeapon = last.blue,
            .outcome = last.red == last.blue ? Outcome::Tie : decided};
}

std::optional<Attempt> Bout::attemptWith(Weapon weapon) const {
    constexpr int clearLead = 3;
    const std::optional<int> now = row();
    const PerWeapon<int> marks = now ? marksIn(*now) : PerWeapon<int>{};
    const int best = gainOf(bestAgainst(marks), marks);
    if (best < clearLead || m_state.unmarked || warmUpLeft() > 0 || winner())
        return std::nullopt;
    std::string item;
    for (const Weapon each : weapons)
        item.append(item.empty() ? "" : " ")
            .append(nameOf(each))
            .append(" ")
            .append(std::to_string(marks[each]));
    // Where two are close, either is a fair reading.
    return Attempt{tallyTopic, item, std::string(nameOf(weapon)), 2 * gainOf(weapon, marks) >= best};
}

} // namespace numberyard::squad
