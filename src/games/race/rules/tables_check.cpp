#include "games/race/rules/tables_check.h"

#include "learning/topics.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace numberyard::race {
namespace {

// By table, from 0: how many questions have it as their first factor.
using Counts = std::array<int, lastTable + 1>;
constexpr Counts fewestOfTable{0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 0, 1, 2};
constexpr Counts mostOfTable{0, 0, 2, 3, 3, 3, 4, 4, 4, 4, 2, 3, 4};
constexpr int fewestOfFirstTables = 3;
constexpr int mostOfFirstTables = 7;
constexpr int mostShared = 7;
constexpr std::size_t longestTyped = 3;

// The 25 factors of one side, in any order.
std::vector<int> factorsFor(Random& random) {
    std::vector<int> factors;
    std::vector<int> spare;
    for (int table = firstTable; table <= lastTable; ++table) {
        factors.insert(factors.end(), fewestOfTable.at(table), table);
        spare.insert(spare.end(), mostOfTable.at(table) - fewestOfTable.at(table), table);
    }
    random.shuffle(spare);
    spare.resize(TablesCheck::questions - factors.size());
    factors.insert(factors.end(), spare.begin(), spare.end());
    random.shuffle(factors);
    return factors;
}

// Each first factor takes a second that makes no fact twice, either way round. Nothing if one cannot.
std::optional<Paper> pairedUp(const std::vector<int>& firsts, std::vector<int> seconds) {
    Paper paper;
    for (const int first : firsts) {
        const auto second = std::ranges::find_if(seconds, [&](int each) {
            return std::ranges::count(paper, Product{first, each}) +
                       std::ranges::count(paper, Product{each, first}) ==
                   0;
        });
        if (second == seconds.end())
            return std::nullopt;
        paper.push_back({first, *second});
        seconds.erase(second);
    }
    return paper;
}

std::optional<Attempt> close(TablesCheck& check) {
    const bool counts = !check.isPractice();
    const Attempt attempt =
        check.asked.at(check.given.size()).question().attempt(check.typed, check.phaseTime);
    check.given.push_back(std::exchange(check.typed, {}));
    check.phaseTime = 0;
    if (check.given.size() == check.asked.size())
        check.phase = TablesCheck::Phase::Done;
    else
        check.phase = counts || check.isPractice() ? TablesCheck::Phase::Pausing : TablesCheck::Phase::Ready;
    return counts ? std::optional(attempt) : std::nullopt;
}

} // namespace

Question Product::question() const {
    return Question::named(TopicId::TimesTables, say("#*#=?", first, second));
}

Paper checkPaper(Random& random, std::span<const Product> last) {
    for (;;) {
        const std::vector<int> firsts = factorsFor(random);
        const auto early =
            std::ranges::count_if(firsts, [](int table) { return table == 2 || table == 5 || table == 10; });
        const std::optional<Paper> paper = pairedUp(firsts, factorsFor(random));
        const auto isShared = [last](const Product& product) {
            return std::ranges::count(last, product) > 0;
        };
        if (paper && early >= fewestOfFirstTables && early <= mostOfFirstTables &&
            (std::ssize(last) > TablesCheck::questions ||
             std::ranges::count_if(*paper, isShared) <= mostShared))
            return *paper;
    }
}

TablesCheck TablesCheck::start(Random random, std::span<const Product> last, bool nextKey, bool untimed) {
    std::vector<int> tables(lastTable - 1);
    std::iota(tables.begin(), tables.end(), firstTable);
    random.shuffle(tables);
    Paper asked;
    for (const int table : std::span(tables).first(practiceQuestions))
        asked.push_back({1, table});
    std::ranges::copy(checkPaper(random, last), std::back_inserter(asked));
    return {asked, nextKey, untimed};
}

std::optional<Attempt> TablesCheck::step() {
    if (phase == Phase::Done || waitsForKey())
        return std::nullopt;
    phaseTime += stepMs;
    if (phase == Phase::Asking)
        return phaseTime >= answerTime && !untimed ? close(*this) : std::nullopt;
    if (phaseTime >= pauseTime) {
        phase = Phase::Asking;
        phaseTime = 0;
    }
    return std::nullopt;
}

std::optional<Attempt> TablesCheck::enter() {
    if (waitsForKey()) {
        phase = Phase::Asking;
        phaseTime = 0;
    } else if (phase == Phase::Asking && !typed.empty()) {
        return close(*this);
    }
    return std::nullopt;
}

void TablesCheck::type(int digit) {
    if (phase == Phase::Asking && typed.size() < longestTyped)
        typed += std::to_string(digit);
}

void TablesCheck::erase() {
    if (!typed.empty())
        typed.pop_back();
}

Paper TablesCheck::missed() const {
    Paper missed;
    for (std::size_t place = practiceQuestions; place < given.size(); ++place) {
        if (!asked[place].question().accepts(given[place]))
            missed.push_back(asked[place]);
    }
    return missed;
}

int TablesCheck::score() const {
    return std::max(0, static_cast<int>(given.size() - missed().size()) - practiceQuestions);
}

bool TablesCheck::isSound() const {
    return std::ssize(asked) == practiceQuestions + questions && given.size() < asked.size() &&
           phase != Phase::Done &&
           std::ranges::none_of(
               asked, [](const Product& product) { return product.question().item().empty(); });
}

} // namespace numberyard::race
