#include "learning/placement.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace numberyard {
namespace {

// A child's level in years is one of these steps, and in one line they differ from it by about this much.
constexpr int levels = 30;
constexpr double levelStep = 0.25;
constexpr double lineSpread = 0.6;
// Now and then a child has missed much of one line, and is this many years further behind on it.
constexpr double behindChance = 0.04;
constexpr double behindYears = 1.5;
// The chance of a right answer falls to that of a guess over about three stations.
constexpr double careless = 0.08;
constexpr double luckOnAKeypad = 0.03;
constexpr double luckOnALine = 0.1;
constexpr double sharpness = 1.7;
// In stations: the last that is known is surer to be right than the next is to be wrong.
constexpr double halfway = 0.35;

// Near enough, in stations either way.
constexpr int reach = 2;
// A station or two in is near enough for a child who knows none of a line, but it skips their first lessons.
// This is the cost of that, where a guess that is not near enough costs 1.
constexpr double skippedStart = 0.03;
constexpr double sureEnough = 0.995;
constexpr int fewestQuestions = 8;
constexpr int decidingQuestions = 2;
// Years beyond the hardest right answer. It grows with each right answer, so that the opening is gentle.
constexpr double shortestLeap = 0.5;
constexpr double leapGrowth = 0.5;
constexpr double longestLeap = 2;
// A written method would turn the race into a test.
constexpr double longestSeconds = 45;

int placeOf(TopicId station) {
    const std::vector<TopicId>& line = stationsOf(strandOf(station));
    return static_cast<int>(std::ranges::find(line, station) - line.begin());
}

double luckOf(const Question& item) {
    if (item.input() == AnswerInput::Choice)
        return 1.0 / static_cast<double>(item.parts().choices.size());
    if (item.input() == AnswerInput::Tiles)
        return 1.0 / topicOf(item.topic()).tiles;
    return item.input() == AnswerInput::Line ? luckOnALine : luckOnAKeypad;
}

// The chance that a child is less than that many years ahead of their own level, on one line.
double chanceBelow(double years) {
    const auto normal = [](double gap) { return std::erfc(-gap / lineSpread / std::numbers::sqrt2) / 2; };
    return std::lerp(normal(years), normal(years + behindYears), behindChance);
}

// By line and level: the chance of each frontier.
const std::vector<double>& expectedOn(std::size_t line, int level) {
    static const auto table = [] {
        std::vector<std::vector<double>> rows;
        for (const Strand strand : mainLines) {
            for (int step = 0; step < levels; ++step) {
                std::vector<double>& row = rows.emplace_back();
                double below = 0;
                for (const TopicId station : stationsOf(strand)) {
                    const double upTo = chanceBelow(levelOf(station) - (step * levelStep));
                    row.push_back(upTo - std::exchange(below, upTo));
                }
                row.push_back(1 - below);
            }
        }
        return rows;
    }();
    return table.at((line * levels) + static_cast<std::size_t>(level));
}

// Of a right answer at one station, for each frontier.
struct Response {
    std::vector<double> chances;
    std::vector<double> entropies;
};

double entropyOf(double chance) {
    return -(chance * std::log(chance)) - ((1 - chance) * std::log(1 - chance));
}

Response makeResponse(TopicId topic) {
    const std::vector<TopicId>& line = stationsOf(strandOf(topic));
    const double luck = luckOf(Placement::itemsToAsk(topic).front());
    Response response;
    for (std::ptrdiff_t known = 0; known <= std::ssize(line); ++known) {
        const double lead = static_cast<double>(known - placeOf(topic)) - halfway;
        response.chances.push_back(std::lerp(luck, 1 - careless, 1 / (1 + std::exp(-sharpness * lead))));
        response.entropies.push_back(entropyOf(response.chances.back()));
    }
    return response;
}

const Response& responseAt(TopicId station) {
    static const auto responses = [] {
        std::map<TopicId, Response> all;
        for (const TopicId each : allStations())
            all[each] = makeResponse(each);
        return all;
    }();
    return responses.at(station);
}

// The frontier, up to `most`, that is likeliest to be near enough, and that chance.
std::pair<int, double> bestGuess(const std::vector<double>& belief, int most) {
    std::pair<int, double> best;
    double bestScore = 0;
    for (int guess = 0; guess <= most; ++guess) {
        double near = 0;
        double score = 0;
        for (int known = std::max(0, guess - reach); known <= guess + reach && known < std::ssize(belief);
             ++known) {
            near += belief[known];
            // Of two that are as good, the closer.
            score += belief[known] * (1 - (0.003 * (known - guess) * (known - guess)));
        }
        if (guess > 0 && guess <= reach)
            score -= skippedStart * belief.front();
        if (score > bestScore) {
            bestScore = score;
            best = {guess, near};
        }
    }
    return best;
}

// How much the answer would tell of the frontier.
double worthOf(TopicId topic, const std::vector<double>& belief) {
    const auto& [chances, entropies] = responseAt(topic);
    return entropyOf(std::inner_product(belief.begin(), belief.end(), chances.begin(), 0.0)) -
           std::inner_product(belief.begin(), belief.end(), entropies.begin(), 0.0);
}

// How much likelier the answer would make it that the best guess is near enough.
double gainOf(TopicId topic, const std::vector<double>& belief, int most) {
    std::vector<double> right = belief;
    std::vector<double> wrong = belief;
    for (std::size_t known = 0; known < belief.size(); ++known) {
        right[known] *= responseAt(topic).chances[known];
        wrong[known] -= right[known];
    }
    const double after =
        bestGuess(right, std::max(most, placeOf(topic) + 1)).second + bestGuess(wrong, most).second;
    return std::max(0.0, after - bestGuess(belief, most).second);
}

} // namespace

Placement::Placement() {
    for (const Strand line : mainLines)
        m_likelihoods.at(static_cast<std::size_t>(line)).assign(stationsOf(line).size() + 1, 1);
}

std::vector<Question> Placement::itemsToAsk(TopicId topic) {
    std::vector<Question> items = itemsOf(topic);
    const double least = luckOf(std::ranges::min(items, {}, luckOf));
    std::erase_if(items, [least](const Question& item) { return luckOf(item) > least; });
    return items;
}

void Placement::notice(TopicId topic, bool right) {
    Chances& likelihood = m_likelihoods.at(static_cast<std::size_t>(strandOf(topic)));
    const Chances& chances = responseAt(topic).chances;
    for (std::size_t known = 0; known < likelihood.size(); ++known)
        likelihood[known] *= right ? chances[known] : 1 - chances[known];
    m_asked.push_back(topic);
    if (right)
        m_right.push_back(topic);
}

Placement::Chances Placement::beliefOn(Strand line) const {
    const auto own = static_cast<std::size_t>(line);
    Chances belief(m_likelihoods.at(own).size());
    for (int level = 0; level < levels; ++level) {
        double others = 1;
        for (std::size_t other = 0; other < mainLines.size(); ++other) {
            const Chances& likelihood = m_likelihoods.at(other);
            if (other != own)
                others *= std::inner_product(likelihood.begin(), likelihood.end(),
                                             expectedOn(other, level).begin(), 0.0);
        }
        for (std::size_t known = 0; known < belief.size(); ++known)
            belief[known] += others * expectedOn(own, level)[known] * m_likelihoods.at(own)[known];
    }
    const double total = std::accumulate(belief.begin(), belief.end(), 0.0);
    for (double& chance : belief)
        chance /= total;
    return belief;
}

int Placement::furthestOn(Strand line) const {
    int most = m_right.empty() ? 0 : static_cast<int>(stationsOf(line).size());
    for (const TopicId asked : m_asked) {
        const auto makesUp = [&](TopicId right) {
            return strandOf(right) == line && levelOf(right) >= levelOf(asked);
        };
        if (strandOf(asked) == line && std::ranges::none_of(m_right, makesUp))
            most = std::min(most, placeOf(asked));
    }
    return most;
}

std::optional<TopicId> Placement::next(std::span<const TopicId> offered) const {
    if (m_asked.empty())
        return offered.front();
    std::optional<TopicId> best;
    double bestWorth = 0;
    double mostDoubt = 0;
    const double highestRight =
        m_right.empty() ? topicOf(offered.front()).year : levelOf(std::ranges::max(m_right, {}, levelOf));
    const double leap =
        std::min(shortestLeap + (leapGrowth * static_cast<double>(m_right.size())), longestLeap);
    for (const Strand line : mainLines) {
        const Chances belief = beliefOn(line);
        const int most = furthestOn(line);
        const double doubt = 1 - bestGuess(belief, most).second;
        mostDoubt = std::max(mostDoubt, doubt);
        for (const TopicId topic : stationsOf(line)) {
            if (levelOf(topic) > highestRight + leap || topicOf(topic).slowSeconds > longestSeconds ||
                std::ranges::count(offered, topic) == 0)
                continue;
            // A child tires of one topic.
            const double fresh = 1 / (1 + (0.15 * static_cast<double>(std::ranges::count(m_asked, topic))));
            double worth = fresh * (doubt + 0.001) * worthOf(topic, belief);
            // At the very end, what is learnt is of no use unless it changes a guess.
            if (std::ssize(m_asked) + decidingQuestions >= mostQuestions)
                worth = gainOf(topic, belief, most) + (worth / 100);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = topic;
            }
        }
    }
    const bool sure = mostDoubt < 1 - sureEnough && std::ssize(m_asked) >= fewestQuestions;
    return sure || std::ssize(m_asked) >= mostQuestions ? std::nullopt : best;
}

int Placement::frontierOf(Strand line) const {
    return bestGuess(beliefOn(line), furthestOn(line)).first;
}

bool Placement::hasTested(Strand line) const {
    return std::ranges::count(m_asked, line, strandOf) > 0;
}

} // namespace numberyard
