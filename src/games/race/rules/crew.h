#pragma once

#include "core/ticks.h"

#include <map>
#include <string>
#include <vector>

namespace numberyard::race {

// A whole class at their own devices, as the board counts them: one crew for the train, or teams for a race.
// Each device runs its own clock and its own questions, and tells only how many it has had right.
class Crew {
public:
    static constexpr Millis countdownTime = 4000;
    static constexpr Millis runTime = 120000;
    static constexpr int fewestTeams = 2;
    static constexpr int mostTeams = 6;

    enum class Phase : std::uint8_t { Gathering, Running, Finished };

    struct Hand {
        std::string pupil;
        int team = 0;
        // The right answers to be expected of them in a minute.
        double strength = 0;
        bool present = true;
        // By sitting, since a child may change devices in mid-run, and the new one counts from 0.
        std::map<std::string, int> rights = {};
        // Of this run.
        Millis timeHere = 0;

        [[nodiscard]] int right() const;
    };

    [[nodiscard]] Phase phase() const { return m_phase; }
    // From 1, once it has started.
    [[nodiscard]] int run() const { return m_run; }
    [[nodiscard]] int teams() const { return m_teams; }
    // In the order that they came.
    [[nodiscard]] const std::vector<Hand>& hands() const { return m_hands; }
    // With the countdown.
    [[nodiscard]] Millis timeLeft() const { return m_left; }
    // How much of the run has gone, 0 to 1.
    [[nodiscard]] double day() const;
    [[nodiscard]] int right() const;

    // A latecomer goes to the smallest team, and of those to the weakest.
    void arrive(const std::string& pupil, double strength);
    void leave(const std::string& pupil);
    // Returns whether it is news. A count that comes after the end is still taken, so a slow link costs
    // nothing.
    bool count(const std::string& pupil, int run, const std::string& sitting, int right);
    // Only while gathering.
    void setTeams(int teams);
    void gather();
    void start();
    void step();

    // Right answers for each child who was there throughout, so that a smaller team is at no loss.
    [[nodiscard]] double scoreOf(int team) const;
    // How far along each team is shown, 0 to 1. Among three or more, the last is drawn level with the next.
    [[nodiscard]] std::vector<double> places() const;
    // Those with the best score.
    [[nodiscard]] std::vector<int> winners() const;

private:
    void deal();
    [[nodiscard]] int neediestTeam(std::size_t among) const;

    Phase m_phase = Phase::Gathering;
    int m_run = 0;
    int m_teams = 1;
    Millis m_left = countdownTime + runTime;
    std::vector<Hand> m_hands;
};

} // namespace numberyard::race
