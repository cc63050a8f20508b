#include "games/race/rules/pupils.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

namespace numberyard::test {
namespace {

// Each line is up to this many years either side of the pupil's level. One pupil in five is further behind on
// one of them.
constexpr double unevenYears = 1;
constexpr double gapChance = 0.2;
constexpr double gapYears = 1.5;
// What is missing of the last station known, and what is there of the next. Each is a third as much with
// every station further from the frontier.
constexpr double missingAtFrontier = 0.2;
constexpr double presentAtFrontier = 0.3;
constexpr double knownStrength = 0.9;

// The share of what is left to learn that one question teaches. As much again is spread over its topic, and a
// fact gives half as much to others of the same three numbers.
constexpr double kindLearning = 0.1;
constexpr double factLearning = 0.25;
constexpr int questionsInATask = 3;
// With none of the prerequisites.
constexpr double leastReadiness = 0.25;

// Forgetting stops at this share of the best that they have been.
constexpr double neverForgotten = 0.5;
constexpr double oldHalfLives = 10;
// With each day on which it is recalled.
constexpr double halfLifeGrowth = 1.5;

double guessChance(const Question& question) {
    switch (question.input()) {
    case AnswerInput::Choice: return 1.0 / static_cast<double>(question.parts().choices.size());
    case AnswerInput::Tiles: return 1.0 / topicOf(question.topic()).tiles;
    case AnswerInput::Line: return 0.1;
    case AnswerInput::Keypad: break;
    }
    return 0.02;
}

const std::set<std::string>& twinsOf(const Question& fact) {
    static const auto twins = [] {
        std::map<std::multiset<int>, std::set<std::string>> byNumbers;
        for (const TopicId topic : factTopics()) {
            for (const Question& each : factsOf(topic)) {
                const std::vector<int> numbers = each.numbers();
                byNumbers[{numbers.begin(), numbers.end()}].insert(each.item());
            }
        }
        std::map<std::string, std::set<std::string>> byItem;
        for (const auto& [numbers, items] : byNumbers) {
            for (const std::string& item : items) {
                byItem[item] = items;
                byItem[item].erase(item);
            }
        }
        return byItem;
    }();
    return twins.at(fact.item());
}

} // namespace

std::vector<int> schoolDays() {
    std::vector<int> days;
    int week = 0;
    // Six half terms, and the holiday after each.
    for (const auto& [term, holiday] : {std::pair{7, 1}, {7, 2}, {6, 1}, {6, 2}, {6, 1}, {6, 0}}) {
        for (const int end = week + term; week < end; ++week)
            days.insert(days.end(), {7 * week, (7 * week) + 2, (7 * week) + 4});
        week += holiday;
    }
    return days;
}

ModelPupil::ModelPupil(const Temperament& temperament, double level, Random random)
    : m_temperament(temperament), m_level(level), m_random(random), m_slowness(m_random.uniform(0.7, 1.4)) {
    const int gapLine = m_random.chance(gapChance) ? m_random.between(0, mainLines.size() - 1) : -1;
    for (int line = 0; const Strand strand : mainLines) {
        const double own =
            level + m_random.uniform(-unevenYears, unevenYears) - (line == gapLine ? gapYears : 0);
        const std::vector<TopicId>& stations = stationsOf(strand);
        const int frontier = static_cast<int>(
            std::ranges::count_if(stations, [own](TopicId each) { return levelOf(each) < own; }));
        m_frontiers.at(line++) = frontier;
        for (int place = 0; const TopicId station : stations) {
            const bool known = place < frontier;
            const double near = std::pow(3, known ? place + 1 - frontier : frontier - place);
            ++place;
            for (const Question& item : itemsOf(station)) {
                const double blur = near * m_random.uniform(0.5, 1.5);
                const double strength = known ? 1 - (missingAtFrontier * blur) : presentAtFrontier * blur;
                const Memory memory{strength, strength, temperament.memoryDays * (known ? oldHalfLives : 1),
                                    m_random.uniform(0.5, 1.5)};
                // A fact of two topics is known if either is.
                if (Memory& kept = m_memories[item.item()]; strength > kept.strength)
                    kept = memory;
            }
        }
    }
}

bool ModelPupil::knows(const Question& question) const {
    return m_memories.at(question.item()).strength >= knownStrength;
}

bool ModelPupil::answersRightly(const Question& question) {
    const double strength = m_memories.at(question.item()).strength;
    return m_random.chance(std::lerp(guessChance(question), 1 - m_temperament.slip, strength));
}

// Log-normal. What is unknown takes half as long again.
Millis ModelPupil::thinkingTime(const Question& question) {
    const double radius = std::sqrt(-2 * std::log(1 - m_random.uniform()));
    const double normal = radius * std::cos(2 * std::numbers::pi * m_random.uniform());
    const double doubt = std::lerp(1.5, 1, m_memories.at(question.item()).strength);
    return toMillis(0.7 * topicOf(question.topic()).slowSeconds * m_slowness * doubt *
                    std::exp(0.3 * normal));
}

void ModelPupil::learnFrom(const Question& question, bool right, bool built) {
    const TopicId topic = question.topic();
    double readiness = 1;
    for (const TopicId need : needsOf(topic))
        readiness = std::min(readiness, std::lerp(leastReadiness, 1, strengthOf(need)));
    // It halves with each year that the topic is beyond their age.
    const double maturity = std::exp2(-std::max(0.0, levelOf(topic) - m_level - (m_day / 365.0)));
    const double rate =
        (question.isFact() ? factLearning : kindLearning) * m_temperament.learning * readiness * maturity;
    Memory& memory = m_memories.at(question.item());
    for (int time = 0; time < (built ? questionsInATask : 1); ++time) {
        memory.gain(rate);
        for (const Question& other : itemsOf(topic))
            m_memories.at(other.item()).gain(rate / static_cast<double>(itemsOf(topic).size()));
        for (const std::string& twin : question.isFact() ? twinsOf(question) : std::set<std::string>())
            m_memories.at(twin).gain(rate / 2);
    }
    if (right && std::exchange(memory.lastRecalled, m_day) != m_day)
        memory.halfLife *= halfLifeGrowth;
}

void ModelPupil::wakeOn(int day) {
    for (auto& [item, memory] : m_memories)
        memory.strength = std::lerp(neverForgotten * memory.best, memory.strength,
                                    std::exp2((m_day - day) / memory.halfLife));
    m_day = day;
}

void ModelPupil::Memory::gain(double share) {
    strength = std::lerp(strength, 1, std::min(1.0, share * ease));
    best = std::max(best, strength);
}

double ModelPupil::strengthOf(TopicId topic) const {
    double sum = 0;
    for (const Question& item : itemsOf(topic))
        sum += m_memories.at(item.item()).strength;
    return sum / static_cast<double>(itemsOf(topic).size());
}

} // namespace numberyard::test
