#include "games/soroban/rules/grades.h"
#include "games/soroban/rules/round.h"

// A round that is a kyu paper. Nothing is marked until it is handed in.
namespace numberyard::soroban {

void Round::turnTo(Value question) {
    if (!isPaper() || work().phase != Phase::Working || question >= m_tasks.size())
        return;
    m_state.at.task = static_cast<int>(question);
    ask();
    m_state.work.typed = m_state.entries.at(question).text;
}

void Round::turnToBlank() {
    const std::size_t count = m_tasks.size();
    for (std::size_t ahead = 1; ahead < count; ++ahead) {
        const std::size_t question = (static_cast<std::size_t>(m_state.at.task) + ahead) % count;
        if (m_state.entries.at(question).text.empty()) {
            turnTo(question);
            return;
        }
    }
    m_events.push_back(Event::Filled);
}

void Round::runClock() {
    m_state.entries.at(m_state.at.task).time += stepMs;
    const Millis left = timeLeft().value_or(1);
    if (left <= 0)
        handIn();
    else if (left % 1000 == 0)
        m_events.push_back(Event::Ticked);
}

void Round::handIn() {
    if (!isPaper() || work().phase != Phase::Working)
        return;
    enter(Phase::Finished);
    m_events.push_back(Event::Finished);
}

std::optional<Millis> Round::timeLeft() const {
    if (!isPaper() || !plan().paced)
        return std::nullopt;
    Millis left = gradeOf(plan().kyu).minutes * 60000;
    for (const Entry& entry : m_state.entries)
        left -= entry.time;
    return left;
}

std::vector<Attempt> Round::marked() const {
    std::vector<Attempt> attempts;
    for (std::size_t index = 0; const Entry& entry : m_state.entries) {
        const Task& asked = m_tasks.at(index++);
        attempts.push_back({.topic = topic(),
                            .item = asked.id(),
                            .given = entry.text,
                            .right = asked.accepts(entry.text),
                            .time = entry.time});
    }
    return attempts;
}

int Round::score() const {
    int marks = 0;
    for (std::size_t index = 0; const Attempt& each : marked()) {
        const Task& asked = m_tasks.at(index++);
        marks += each.right ? marksFor(asked) : 0;
    }
    return marks;
}

} // namespace numberyard::soroban
