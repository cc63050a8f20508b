#pragma once

#include "learning/topics.h"

namespace numberyard {

// Finds how far along each line a new child is. It keeps the chance of every frontier, where a child is
// taken to be about as far on in one line as in another.
class Placement {
public:
    static constexpr int mostQuestions = 20;

    Placement();

    // Those that are hardest to guess.
    static std::vector<Question> itemsToAsk(TopicId topic);

    void notice(TopicId topic, bool right);
    // One of those offered, which are in the order that they are taught; or nothing once it knows enough. It
    // begins with the first, and goes no great way beyond a right answer.
    [[nodiscard]] std::optional<TopicId> next(std::span<const TopicId> offered = allStations()) const;
    // How many of the line's stations they know.
    [[nodiscard]] int frontierOf(Strand line) const;
    [[nodiscard]] bool hasTested(Strand line) const;

private:
    // For each number of stations known, from none to all.
    using Chances = std::vector<double>;

    [[nodiscard]] Chances beliefOn(Strand line) const;
    // Whatever the odds, nobody is put past a station that they missed, unless they got it or a later one
    // right.
    [[nodiscard]] int furthestOn(Strand line) const;

    std::array<Chances, mainLines.size()> m_likelihoods;
    std::vector<TopicId> m_asked;
    std::vector<TopicId> m_right;
};

} // namespace numberyard
