#include "games/race/rules/crew.h"

#include <algorithm>
#include <numeric>

namespace numberyard::race {
namespace {

// Far more than a child can give in a run, or a run has sittings.
constexpr int mostRight = 400;
constexpr std::size_t mostSittings = 8;

} // namespace

int Crew::Hand::right() const {
    int sum = 0;
    for (const auto& [sitting, count] : rights)
        sum += count;
    return sum;
}

double Crew::day() const {
    return 1 - std::min(1.0, static_cast<double>(m_left) / runTime);
}

int Crew::right() const {
    return std::accumulate(m_hands.begin(), m_hands.end(), 0,
                           [](int sum, const Hand& hand) { return sum + hand.right(); });
}

void Crew::arrive(const std::string& pupil, double strength) {
    auto hand = std::ranges::find(m_hands, pupil, &Hand::pupil);
    const bool changed = hand == m_hands.end() || hand->strength != strength;
    if (hand == m_hands.end()) {
        if (m_phase == Phase::Finished)
            return;
        hand = m_hands.insert(m_hands.end(), {pupil, neediestTeam(m_hands.size())});
    }
    hand->present = true;
    hand->strength = strength;
    if (changed && m_phase == Phase::Gathering)
        deal();
}

void Crew::leave(const std::string& pupil) {
    const auto hand = std::ranges::find(m_hands, pupil, &Hand::pupil);
    if (hand == m_hands.end())
        return;
    hand->present = false;
    if (m_phase == Phase::Gathering)
        gather();
}

bool Crew::count(const std::string& pupil, int run, const std::string& sitting, int right) {
    const auto hand = std::ranges::find(m_hands, pupil, &Hand::pupil);
    if (hand == m_hands.end() || run != m_run || m_phase == Phase::Gathering || right <= 0 ||
        (hand->rights.size() >= mostSittings && !hand->rights.contains(sitting)))
        return false;
    int& known = hand->rights[sitting];
    const int before = known;
    known = std::clamp(right, known, mostRight);
    return known != before;
}

void Crew::setTeams(int teams) {
    if (m_phase != Phase::Gathering)
        return;
    m_teams = std::clamp(teams, 1, mostTeams);
    deal();
}

void Crew::gather() {
    m_phase = Phase::Gathering;
    m_left = countdownTime + runTime;
    std::erase_if(m_hands, [](const Hand& hand) { return !hand.present; });
    for (Hand& hand : m_hands)
        hand = {hand.pupil, hand.team, hand.strength};
    deal();
}

void Crew::start() {
    if (m_phase != Phase::Gathering || m_hands.empty())
        return;
    m_phase = Phase::Running;
    ++m_run;
}

void Crew::step() {
    if (m_phase != Phase::Running)
        return;
    m_left -= stepMs;
    // A child whose link has dropped plays on, and their count comes later.
    for (Hand& hand : m_hands)
        hand.timeHere += m_left < runTime ? stepMs : 0;
    if (m_left <= 0)
        m_phase = Phase::Finished;
}

int Crew::neediestTeam(std::size_t among) const {
    std::vector<std::pair<int, double>> teams(static_cast<std::size_t>(m_teams));
    for (std::size_t place = 0; place < among; ++place) {
        auto& [size, strength] = teams.at(static_cast<std::size_t>(m_hands[place].team));
        size += m_hands[place].present ? 1 : 0;
        strength += m_hands[place].present ? m_hands[place].strength : 0;
    }
    return static_cast<int>(std::ranges::min_element(teams) - teams.begin());
}

// The strongest are placed first. Then children change places for as long as that evens the teams' averages.
void Crew::deal() {
    const std::vector<Hand> asTheyCame = m_hands;
    std::ranges::stable_sort(m_hands, std::greater(), &Hand::strength);
    for (std::size_t place = 0; place < m_hands.size(); ++place)
        m_hands[place].team = neediestTeam(place);

    std::vector<double> sizes(static_cast<std::size_t>(m_teams));
    std::vector<double> sums = sizes;
    for (const Hand& hand : m_hands) {
        ++sizes.at(hand.team);
        sums.at(hand.team) += hand.strength;
    }
    const auto gapOf = [&](int one, int other, double moved) {
        return std::abs(((sums.at(one) - moved) / sizes.at(one)) -
                        ((sums.at(other) + moved) / sizes.at(other)));
    };
    for (int pass = 0; pass < mostTeams; ++pass) {
        for (Hand& one : m_hands) {
            for (Hand& other : m_hands) {
                const double moved = one.strength - other.strength;
                if (one.team == other.team ||
                    gapOf(one.team, other.team, moved) >= gapOf(one.team, other.team, 0) - 1e-9)
                    continue;
                sums.at(one.team) -= moved;
                sums.at(other.team) += moved;
                std::swap(one.team, other.team);
            }
        }
    }
    std::ranges::sort(m_hands, {}, [&](const Hand& hand) {
        return std::ranges::find(asTheyCame, hand.pupil, &Hand::pupil) - asTheyCame.begin();
    });
}

double Crew::scoreOf(int team) const {
    double right = 0;
    double time = 0;
    for (const Hand& hand : m_hands) {
        right += hand.team == team ? hand.right() : 0;
        time += hand.team == team ? hand.timeHere : 0;
    }
    return time == 0 ? 0 : right * day() * runTime / time;
}

std::vector<double> Crew::places() const {
    std::vector<double> places;
    places.reserve(static_cast<std::size_t>(m_teams));
    for (int team = 0; team < m_teams; ++team)
        places.push_back(scoreOf(team));
    std::vector<double> sorted = places;
    std::ranges::sort(sorted);
    const double least = sorted.at(m_teams > 2 ? 1 : 0);
    // The leader keeps pace with the clock, and nobody falls out of sight.
    for (double& place : places)
        place = sorted.back() == 0 ? 0 : day() * (0.4 + (0.6 * std::max(place, least) / sorted.back()));
    return places;
}

std::vector<int> Crew::winners() const {
    double best = 0;
    for (int team = 0; team < m_teams; ++team)
        best = std::max(best, scoreOf(team));
    std::vector<int> winners;
    for (int team = 0; team < m_teams; ++team) {
        if (scoreOf(team) >= best - 1e-9)
            winners.push_back(team);
    }
    return winners;
}

} // namespace numberyard::race
