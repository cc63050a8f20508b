#pragma once

#include "core/ticks.h"

#include <optional>
#include <string>

namespace numberyard::race {

// Turns digits that are typed for tiles into answers. Each method returns the answer to judge now, if there
// is one.
class TypedAnswer {
public:
    // How long a digit that could start a longer answer, but not the right one, waits for the next.
    static constexpr Millis patience = 1500;
    // The rest of a number whose first digit was accepted must not answer the next question.
    static constexpr Millis leftoverTime = 700;

    std::optional<int> type(int digit, int rightAnswer, int largestAnswer);
    std::optional<int> step(int rightAnswer);
    std::optional<int> confirm();
    // The last digit. Returns whether there was one.
    bool erase();
    void clear() { m_pending.reset(); }

    [[nodiscard]] std::optional<int> pending() const { return m_pending; }

private:
    std::optional<int> m_pending;
    std::optional<int> m_accepted;
    Millis m_sinceKey = 0;
};

// What has been typed on a keypad, with one more key: a digit, "-", ".", "/" or a space. A key that could
// lead to no number changes nothing.
std::string withKey(std::string typed, char key);

} // namespace numberyard::race
