#include "learning/contrast.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace numberyard {
namespace {

// How far a child's form moves from day to day: in logits, and as a share of their time.
constexpr double dailyForm = 0.35;
constexpr double dailyPace = 0.1;
// How much one right answer's time varies, as a share of it.
constexpr double answerPace = 0.6;

// What is compared of one topic.
struct Measured {
    double before = 0;
    double now = 0;
    // Of one answer.
    double variance = 0;
    // What an ordinary good or bad day adds to each answer.
    double daily = 0;
};

// A day's share in the difference.
struct DayShare {
    int day = 0;
    bool later = false;
    double share = 0;
};

// Adds what whole days bring to the variance, and counts them.
void addDays(Contrast& contrast, std::vector<DayShare>& shares) {
    std::ranges::sort(shares, {}, &DayShare::day);
    std::array<int, 2> days{};
    for (auto each = shares.begin(); each != shares.end();) {
        double sum = 0;
        std::array<int, 2> seen{};
        for (const int day = each->day; each != shares.end() && each->day == day; ++each) {
            sum += each->share;
            seen.at(each->later ? 1 : 0) = 1;
        }
        contrast.variance += sum * sum;
        days = {days[0] + seen[0], days[1] + seen[1]};
    }
    contrast.days = std::min(days[0], days[1]);
    contrast.span = shares.back().day - shares.front().day;
}

// `count` gives the answers that count, and `measure` gives nothing for a topic that does not.
Contrast contrastOf(std::span<const Pairing> topics, const auto& count, const auto& measure) {
    Contrast contrast;
    std::vector<DayShare> shares;
    double weights = 0;
    for (const auto& [first, last] : topics) {
        const Totals before = sumOf(first);
        const Totals now = sumOf(last);
        if (count(before) <= 0 || count(now) <= 0)
            continue;
        const std::optional<Measured> measured = measure(first.front().topic, before, now);
        if (!measured)
            continue;
        // As Mantel and Haenszel weigh their strata.
        const double weight = 1 / ((1.0 / count(before)) + (1.0 / count(now)));
        weights += weight;
        contrast.before += weight * measured->before;
        contrast.now += weight * measured->now;
        contrast.variance += weight * measured->variance;
        contrast.answers += std::min(count(before), count(now));
        const double daily = weight * measured->daily;
        for (const Ledger::Entry& entry : first)
            shares.push_back({entry.day, false, -daily * count(entry.totals) / count(before)});
        for (const Ledger::Entry& entry : last)
            shares.push_back({entry.day, true, daily * count(entry.totals) / count(now)});
    }
    if (shares.empty())
        return {};
    addDays(contrast, shares);
    contrast.before /= weights;
    contrast.now /= weights;
    contrast.variance /= weights * weights;
    return contrast;
}

} // namespace

Contrast accuracyContrast(std::span<const Pairing> topics) {
    return contrastOf(
        topics, [](const Totals& totals) { return totals.unaided(); },
        [](TopicId, const Totals& before, const Totals& now) {
            // One more right and one more wrong, so that a few right answers are no certainty.
            const double share = (before.right + now.right + 1.0) / (before.unaided() + now.unaided() + 2.0);
            const double variance = share * (1 - share);
            return std::optional(Measured{before.accuracy(), now.accuracy(), variance, dailyForm * variance});
        });
}

Contrast speedContrast(std::span<const Pairing> topics) {
    return contrastOf(
        topics, [](const Totals& totals) { return totals.right; },
        [](TopicId topic, const Totals& before, const Totals& now) -> std::optional<Measured> {
            if (!topicOf(topic).facts || before.rightMillis <= 0 || now.rightMillis <= 0)
                return std::nullopt;
            return Measured{std::log(before.seconds()), std::log(now.seconds()), answerPace * answerPace,
                            dailyPace};
        });
}

Totals sumOf(Entries entries) {
    Totals sum;
    for (const Ledger::Entry& entry : entries)
        sum += entry.totals;
    return sum;
}

// A counting sort, since a whole school's year goes through it.
EntriesByTopic::EntriesByTopic(Entries entries) {
    std::vector<std::size_t> places(allTopics().size());
    const auto placeOf = [&](const Ledger::Entry& entry) -> std::size_t& {
        return places.at(static_cast<std::size_t>(entry.topic));
    };
    m_entries.reserve(entries.size());
    for (const Ledger::Entry& entry : entries)
        placeOf(entry) += entry.totals.unaided() > 0 ? 1U : 0U;
    for (std::size_t& place : places) {
        const std::size_t size = std::exchange(place, m_entries.size());
        m_entries.resize(place + size);
        if (size > 0)
            m_topics.push_back(Entries(m_entries).last(size));
    }
    for (const Ledger::Entry& entry : entries) {
        if (entry.totals.unaided() > 0)
            m_entries[placeOf(entry)++] = entry;
    }
}

} // namespace numberyard
