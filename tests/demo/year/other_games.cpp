#include "demo/year/other_games.h"

#include "core/names.h"
#include "games/algebra/rules/judge.h"
#include "games/algebra/words/problems.h"
#include "games/photon/words/campaign.h"
#include "games/soroban/rules/practice.h"

#include <algorithm>

namespace numberyard::demo {
namespace {

Round sorobanRound(int year, double miss, Random& random) {
    soroban::Settings settings;
    settings.drill = static_cast<soroban::Drill>(random.between(0, std::min(year + 1, 4)));
    Round round{.game = "soroban",
                .settings = {{"mode", "practice"}, {"drill", std::string(nameOf(settings.drill))}}};
    for (const soroban::Task& task : soroban::practiceTasks(settings, {}, random)) {
        const bool right = !random.chance(miss);
        const soroban::Value given = task.sum.result() + (right ? 0 : random.anyOf({1, 5}));
        round.answers.push_back({task.topic(), task.id(), std::to_string(given), right, random.chance(0.1),
                                 random.between(3000, 12000)});
    }
    return round;
}

Round photonRound(int year, Random& random) {
    const photon::CampaignLevel& level = photon::campaign().at(random.between(0, 2 * year));
    const int mirrors = level.puzzle.par() + random.anyOf({0, 0, 1, 2});
    return {.game = "photon",
            .settings = {{"mode", "campaign"}},
            .answers = {{TopicId::PlanningReflections, "level " + level.name, std::to_string(mirrors), true,
                         random.chance(0.25), random.between(30000, 150000)}}};
}

Round squadRound(Random& random) {
    Round round{.game = "squad", .settings = {{"rules", "memory"}, {"rival", "easy"}}};
    for (int attacks = random.between(4, 8); attacks > 0; --attacks) {
        const std::array<double, 3> odds{1.0 * random.between(1, 4), 1.0 * random.between(0, 4),
                                         1.0 * random.between(0, 4)};
        const auto count = [&odds](std::size_t which) { return std::to_string(std::lround(odds.at(which))); };
        const std::size_t outcome = random.weighted(odds);
        round.answers.push_back({TopicId::WeighingChances,
                                 "win " + count(0) + " tie " + count(1) + " lose " + count(2),
                                 std::array{"attackerWon", "tie", "defenderWon"}.at(outcome),
                                 outcome == 0 || odds[0] >= odds[2], false, random.between(3000, 15000)});
    }
    return round;
}

// The move is made on the left side alone, or else the last digit is wrong.
std::string falseLine(const std::string& before, std::string line, Random& random) {
    if (random.chance(0.5))
        return line.substr(0, line.find('=')) + before.substr(before.find('='));
    char& digit = line.at(line.find_last_of("0123456789"));
    digit = digit == '9' ? '8' : static_cast<char>(digit + 1);
    return line;
}

Round algebraRound(int year, double miss, Random& random) {
    using namespace algebra;
    static const std::array decks{problemsOf(Level::Easy), problemsOf(Level::Medium)};
    const Level level = year == 6 && random.chance(0.5) ? Level::Medium : Level::Easy;
    Round round{.game = "algebra", .settings = {{"deck", std::string(nameOf(level))}, {"mode", "write"}}};
    for (int problems = 0; problems < 2; ++problems) {
        const Problem problem = random.anyOf(decks.at(static_cast<std::size_t>(level)));
        std::string before = notationOf(problem.equation);
        const auto write = [&](const std::string& line) {
            const Verdict verdict = judge(plainOf(lineOf(before)), plainOf(lineOf(line)), problem.answer);
            if (verdict.isFalse() || (verdict.isTrue() && verdict.kind != Verdict::Kind::Sound))
                round.answers.push_back({TopicId::SolvingWithWorking, before, line, verdict.isTrue(),
                                         random.chance(0.1), random.between(10000, 40000),
                                         verdict.slip ? std::string(nameOf(*verdict.slip)) : ""});
            if (verdict.isTrue())
                before = line;
        };
        for (const Line& line : problem.lines) {
            if (random.chance(miss))
                write(falseLine(before, notationOf(line.text), random));
            write(notationOf(line.text));
        }
    }
    return round;
}

} // namespace

Round otherGameFor(const Child& child, int year, Random& random) {
    const double miss = child.temperament.slip + (0.1 / child.temperament.learning);
    // Older children have more games to choose from.
    switch (random.between(0, std::array{0, 1, 1, 2, 2, 3, 4}.at(year))) {
    case 0: return sorobanRound(year, miss, random);
    case 1: return photonRound(year, random);
    case 2: return squadRound(random);
    default: return algebraRound(year, miss, random);
    }
}

} // namespace numberyard::demo
