#include "learning/growth.h"

#include "learning/contrast.h"
#include "learning/findings.h"

#include <algorithm>
#include <cmath>

namespace numberyard {
namespace {

constexpr int questionsInTheCheck = 25;
// On each side: of one topic, and of all that are compared.
constexpr int fewestOfATopic = 6;
constexpr int fewestCompared = 20;
constexpr int fewestDaysASide = 2;
constexpr int shortestSpan = 7;
// A change must be so many standard errors, and large enough to matter.
constexpr double beyondLuck = 2.5;
constexpr double leastAccuracyChange = 0.05;
constexpr double leastSpeedChange = 0.1;
// A child stays at a topic after an unlucky day and leaves after a lucky one, so even one who never changes
// seems to gain in each: by about this share of its standard error, however many topics there are.
constexpr double luckyEnding = 0.25;
// With more doubt than this, a large change could have been missed.
constexpr double widestSteadyError = 0.08;

// How many entries from one end hold a third of the answers, or else enough. It is all of them if too few do.
std::size_t thirdOf(auto entry, std::size_t size, int answers) {
    std::size_t taken = 0;
    for (int held = 0; taken < size && (held < fewestOfATopic || 3 * held < answers); ++taken)
        held += entry++->totals.unaided();
    return taken;
}

std::vector<Pairing> firstAndLast(const EntriesByTopic& sorted) {
    std::vector<Pairing> pairings;
    for (const Entries entries : sorted.topics()) {
        const int answers = sumOf(entries).unaided();
        const std::size_t first = thirdOf(entries.begin(), entries.size() - 1, answers);
        const std::size_t last = thirdOf(entries.rbegin(), entries.size() - first, answers);
        const Pairing pairing{entries.first(first), entries.last(last)};
        if (std::min(sumOf(pairing.before).unaided(), sumOf(pairing.now).unaided()) >= fewestOfATopic)
            pairings.push_back(pairing);
    }
    return pairings;
}

class MeanComparison {
public:
    void add(double before, double now) {
        m_sum = {m_sum.before + before, m_sum.now + now};
        ++m_count;
    }

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] std::optional<Comparison> mean() const {
        return m_count == 0 ? std::nullopt
                            : std::optional(Comparison{m_sum.before / m_count, m_sum.now / m_count});
    }

private:
    Comparison m_sum;
    int m_count = 0;
};

// Of the pupils who have enough answers over enough days.
class MeanChange {
public:
    void add(const Contrast& contrast) {
        if (contrast.answers < fewestCompared || contrast.days < fewestDaysASide ||
            contrast.span < shortestSpan)
            return;
        ++m_count;
        m_sum += contrast.change();
        m_squares += contrast.change() * contrast.change();
        m_variance += contrast.variance;
        m_topicErrors += contrast.topicError;
    }

    // A few cannot speak for the rest.
    [[nodiscard]] bool speaksFor(int players) const { return m_count > 0 && 2 * m_count >= players; }
    [[nodiscard]] double mean() const { return m_sum / m_count; }
    // From the pupils' own luck, or from how they differ, if that is more.
    [[nodiscard]] double error() const {
        const double between = m_count > 1 ? (m_squares - (m_sum * mean())) / (m_count - 1) : 0;
        return std::sqrt(std::max(between, m_variance / m_count) / m_count);
    }
    [[nodiscard]] bool hasFallen(double least) const {
        return -mean() >= std::max(least, beyondLuck * error());
    }
    [[nodiscard]] bool hasRisen(double least) const {
        return mean() - (luckyEnding * m_topicErrors / m_count) >= std::max(least, beyondLuck * error());
    }

private:
    int m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
    double m_variance = 0;
    double m_topicErrors = 0;
};

Trend trendFrom(const MeanChange& accuracy, const MeanChange& time, int players) {
    if (!accuracy.speaksFor(players))
        return Trend::Unknown;
    if (accuracy.hasRisen(leastAccuracyChange))
        return Trend::Up;
    if (accuracy.hasFallen(leastAccuracyChange))
        return Trend::Down;
    // Harder facts come as easier ones are learnt, which holds accuracy level and can slow a child. So
    // quicker is better, unless it is bought with mistakes, but slower is not worse.
    if (time.speaksFor(players) && time.hasFallen(leastSpeedChange) && accuracy.mean() > -leastAccuracyChange)
        return Trend::Up;
    return accuracy.error() <= widestSteadyError ? Trend::Steady : Trend::Unknown;
}

// They have played between the dates.
Ledger::Mark baselineMark(const Ledger& ledger, Dates dates) {
    const int first = ledger.entries.front().day;
    return ledger.markOn(first < dates.from ? dates.from - 1 : std::min(first + 6, dates.until));
}

std::vector<int> checkScores(const Ledger& ledger, Dates dates) {
    std::vector<int> scores;
    for (const Ledger::Score& score : ledger.scores) {
        if (dates.has(score.day) && score.outOf == questionsInTheCheck && score.isComplete() &&
            !score.untimed)
            scores.push_back(score.right);
    }
    return scores;
}

} // namespace

Growth growthOf(const Ledger& ledger, Dates dates) {
    return growthOf(std::array{&ledger}, dates);
}

Growth growthOf(std::span<const Ledger* const> ledgers, Dates dates) {
    Totals played;
    MeanComparison topics;
    MeanComparison facts;
    MeanComparison accuracy;
    MeanComparison seconds;
    MeanComparison twoChecks;
    MeanComparison anyCheck;
    MeanChange accuracyChange;
    MeanChange timeChange;
    for (const Ledger* ledger : ledgers) {
        const Entries entries = ledger->entriesOf(dates);
        if (entries.empty())
            continue;
        played += sumOf(entries);
        const Ledger::Mark before = baselineMark(*ledger, dates);
        const Ledger::Mark now = ledger->markOn(dates.until);
        topics.add(before.topics, now.topics);
        facts.add(before.facts, now.facts);

        const EntriesByTopic sorted(entries);
        const std::vector<Pairing> pairings = firstAndLast(sorted);
        const Contrast right = accuracyContrast(pairings);
        const Contrast time = speedContrast(pairings);
        if (right.answers >= fewestCompared)
            accuracy.add(right.before, right.now);
        if (time.answers >= fewestCompared)
            seconds.add(std::exp(time.before), std::exp(time.now));
        accuracyChange.add(right);
        timeChange.add(time);

        const std::vector<int> scores = checkScores(*ledger, dates);
        if (!scores.empty())
            anyCheck.add(scores.front(), scores.back());
        if (scores.size() > 1)
            twoChecks.add(scores.front(), scores.back());
    }
    const int players = topics.count();
    const std::optional<Comparison> last = anyCheck.mean();
    // One child's slide of a week or two is lost in a long comparison, which must not deny what Today says.
    const bool slipping = ledgers.size() == 1 && players == 1 && isSlipping(*ledgers.front(), dates.until);
    return {.pupils = static_cast<int>(ledgers.size()),
            .players = players,
            .minutesEach = played.minutes() / std::max(1, players),
            .topics = topics.mean().value_or(Comparison{}),
            .facts = facts.mean().value_or(Comparison{}),
            .accuracy = accuracy.mean(),
            .seconds = seconds.mean(),
            .trend = slipping ? Trend::Down : trendFrom(accuracyChange, timeChange, players),
            .check = twoChecks.mean(),
            .checked = twoChecks.count(),
            .lastCheck = last ? std::optional(last->now) : std::nullopt,
            .satCheck = anyCheck.count()};
}

int mondayOf(int day) {
    // 1970 began on a Thursday.
    return day - (((day % 7) + 10) % 7);
}

std::vector<Week> weeksOf(std::span<const Ledger* const> ledgers, Dates dates) {
    std::vector<const Ledger*> players;
    Dates played{dates.until, dates.from};
    for (const Ledger* ledger : ledgers) {
        if (const Entries entries = ledger->entriesOf(dates); !entries.empty()) {
            players.push_back(ledger);
            played = {std::min(played.from, entries.front().day), std::max(played.until, entries.back().day)};
        }
    }
    if (players.empty())
        return {};
    std::vector<Week> weeks;
    const int end = dates.until == Dates{}.until ? played.until : dates.until;
    for (int monday = mondayOf(played.from); monday <= end; monday += 7)
        weeks.push_back({.dates = {std::max(monday, dates.from), std::min(monday + 6, end)}});
    for (const Ledger* ledger : players) {
        for (Week& week : weeks) {
            const Totals totals = ledger->totalsOf(week.dates);
            const Ledger::Mark mark = ledger->markOn(week.dates.until);
            week.players += totals.answers > 0 ? 1 : 0;
            week.totals += totals;
            week.factTotals += ledger->factTotalsOf(week.dates);
            week.topics += mark.topics;
            week.facts += mark.facts;
        }
    }
    for (Week& week : weeks) {
        week.topics /= static_cast<double>(players.size());
        week.facts /= static_cast<double>(players.size());
    }
    return weeks;
}

} // namespace numberyard
