#include "games/race/rules/typed_answer.h"

#include <utility>

namespace numberyard::race {

std::optional<int> TypedAnswer::type(int digit, int rightAnswer, int largestAnswer) {
    const std::optional<int> accepted = std::exchange(m_accepted, std::nullopt);
    if (std::exchange(m_sinceKey, 0) < leftoverTime && accepted && (10 * *accepted) + digit <= largestAnswer)
        return std::nullopt;

    const int value = (10 * m_pending.value_or(0)) + digit;
    const bool couldGrow = value > 0 && 10 * value <= largestAnswer;
    m_pending = value;
    if (couldGrow && value != rightAnswer)
        return std::nullopt;
    if (couldGrow)
        m_accepted = value;
    return confirm();
}

std::optional<int> TypedAnswer::step(int rightAnswer) {
    m_sinceKey = std::min(patience, m_sinceKey + stepMs);
    // A small child may need a long time to find the 0 of 10.
    const bool onTheWay = m_pending == rightAnswer / 10;
    return m_sinceKey >= patience && !onTheWay ? confirm() : std::nullopt;
}

bool TypedAnswer::erase() {
    const std::optional<int> typed = confirm();
    if (typed && *typed >= 10)
        m_pending = *typed / 10;
    return typed.has_value();
}

std::optional<int> TypedAnswer::confirm() {
    return std::exchange(m_pending, std::nullopt);
}

std::string withKey(std::string typed, char key) {
    constexpr std::size_t longest = 10;
    if (key == '-')
        return typed.starts_with('-') ? typed.substr(1) : '-' + typed;
    const bool afterDigit = !typed.empty() && typed.back() >= '0';
    const bool whole = typed.find_first_of("./ ") == std::string::npos;
    const bool top = typed.find_first_of("./") == std::string::npos;
    const bool fits = (key >= '0' && key <= '9') || (key == '.' && whole) ||
                      (key == '/' && afterDigit && top) || (key == ' ' && afterDigit && whole);
    return fits && typed.size() < longest ? typed + key : typed;
}

} // namespace numberyard::race
