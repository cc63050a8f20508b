#include "learning/findings.h"

#include "learning/contrast.h"
#include "learning/insight.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace numberyard {
namespace {

// Long enough to reach over a fortnight's holiday.
constexpr int freshDays = 21;
constexpr std::size_t mostDaysShown = 5;

// A finding, and how much it weighs against others of its kind.
struct Concern {
    Finding finding;
    double weight = 0;
};

// A wrong move in a puzzle or against an opponent is a part of the game.
bool isSchoolwork(TopicId topic) {
    return topic != TopicId::PlanningReflections && topic != TopicId::WeighingChances;
}

Entries entriesFrom(Entries entries, int day) {
    return {std::ranges::lower_bound(entries, day, {}, &Ledger::Entry::day), entries.end()};
}

Entries entriesBefore(Entries entries, int day) {
    return entries.first(entries.size() - entriesFrom(entries, day).size());
}

// Newest first.
std::vector<int> daysAmong(Entries entries) {
    std::vector<int> days;
    for (const Ledger::Entry& entry : std::views::reverse(entries)) {
        if (days.empty() || days.back() != entry.day)
            days.push_back(entry.day);
    }
    return days;
}

// The latest days running on which many answers were hasty.
std::optional<Concern> guessingIn(Entries fresh) {
    constexpr int fewestToJudgeADay = 8;
    Finding found{.kind = Finding::Kind::Guessing};
    std::map<TopicId, int> hasty;
    int hastyDays = 0;
    for (const int day : daysAmong(fresh) | std::views::take(mostDaysShown)) {
        const Entries entries = entriesBefore(entriesFrom(fresh, day), day + 1);
        const Totals totals = sumOf(entries);
        const bool isHastyDay = 5 * totals.hasty >= totals.answers;
        if (!isHastyDay && totals.answers >= fewestToJudgeADay)
            break;
        hastyDays += isHastyDay ? 1 : 0;
        found.dates = {day, fresh.back().day};
        found.totals += totals;
        ++found.days;
        for (const Ledger::Entry& entry : entries)
            hasty[entry.topic] += entry.totals.hasty;
    }
    const Totals& all = found.totals;
    // A quick and careless child is still mostly right.
    if (all.hasty < (hastyDays > 1 ? 12 : 20) || 10 * all.hasty < 3 * all.answers || all.accuracy() >= 0.6)
        return std::nullopt;
    found.topic = std::ranges::max_element(hasty, {}, [](const auto& each) { return each.second; })->first;
    return Concern{found, 1.0 * all.hasty / all.answers};
}

// By how many standard errors the share that is right falls short of `mark`.
double shortfallOf(const Totals& totals, double mark) {
    return (mark - totals.accuracy()) / std::sqrt(mark * (1 - mark) / totals.unaided());
}

// `entries` are one topic's fresh ones.
std::optional<Concern> stuckIn(Entries entries) {
    constexpr std::size_t fewestDays = 3;
    constexpr int fewestAnswers = 15;
    constexpr int fewestLately = 8;
    constexpr double coping = 0.65;
    entries = entries.last(std::min(entries.size(), mostDaysShown));
    const Totals all = sumOf(entries);
    if (entries.size() < fewestDays || all.unaided() < fewestAnswers || all.accuracy() > 0.5 ||
        shortfallOf(all, coping) < 2)
        return std::nullopt;
    // Every topic is hard at first. The last day, and the later half, must show no way out.
    std::size_t lately = 1;
    while (sumOf(entries.last(lately)).unaided() < fewestLately)
        ++lately;
    if (sumOf(entries.last(lately)).accuracy() >= coping ||
        sumOf(entries.last((entries.size() + 1) / 2)).accuracy() > 0.55)
        return std::nullopt;
    return Concern{{.kind = Finding::Kind::Stuck,
                    .topic = entries.front().topic,
                    .dates = {entries.front().day, entries.back().day},
                    .totals = all,
                    .days = static_cast<int>(entries.size())},
                   shortfallOf(all, coping)};
}

// The days from `from` beside those before, in the same topics.
std::optional<Concern> slippingSince(const EntriesByTopic& sorted, int from) {
    constexpr int fewestBefore = 8;
    constexpr double leastFall = 0.15;
    std::vector<Pairing> pairings;
    Finding found{.kind = Finding::Kind::Slipping};
    // How many more were right on each day than the earlier answers foretold, and of how many.
    std::map<int, std::pair<double, int>> gains;
    double mostLost = 0;
    for (const Entries entries : sorted.topics()) {
        const Pairing pairing{entriesBefore(entries, from), entriesFrom(entries, from)};
        const Totals before = sumOf(pairing.before);
        const Totals now = sumOf(pairing.now);
        if (before.unaided() < fewestBefore || pairing.now.empty())
            continue;
        pairings.push_back(pairing);
        found.before += before;
        found.totals += now;
        if (const double lost = (before.accuracy() * now.unaided()) - now.right; lost > mostLost) {
            mostLost = lost;
            found.topic = entries.front().topic;
        }
        for (const auto& [day, topic, totals] : pairing.now) {
            gains[day].first += totals.right - (before.accuracy() * totals.unaided());
            gains[day].second += totals.unaided();
        }
    }
    const Contrast contrast = accuracyContrast(pairings);
    if (contrast.days < 3 || contrast.answers < 30 || contrast.now >= 0.75)
        return std::nullopt;
    const double errors = -contrast.change() / std::sqrt(contrast.variance);
    // The teacher is shown the plain totals, so those must have fallen too.
    if (-contrast.change() < leastFall || errors < 3 ||
        found.before.accuracy() - found.totals.accuracy() < leastFall / 2)
        return std::nullopt;
    // One bad day is no slide, and nor is one that is over.
    const auto isDown = [](const auto& day) {
        return day.second.first <= -leastFall / 2 * day.second.second;
    };
    if (std::ranges::count_if(gains, isDown) < 3 ||
        std::ranges::none_of(gains | std::views::reverse | std::views::take(2), isDown))
        return std::nullopt;
    found.dates = {gains.begin()->first, gains.rbegin()->first};
    found.days = static_cast<int>(gains.size());
    return Concern{found, errors};
}

void keepWeightier(std::optional<Concern>& kept, const std::optional<Concern>& other) {
    if (other && (!kept || other->weight > kept->weight))
        kept = other;
}

std::optional<Concern> troubleOf(const Observed& pupil, int today) {
    constexpr int daysLookedBack = 120;
    std::vector<Ledger::Entry> entries;
    std::ranges::copy_if(pupil.ledger.entriesOf({today - daysLookedBack, today}), std::back_inserter(entries),
                         [](const Ledger::Entry& entry) { return isSchoolwork(entry.topic); });
    const Entries fresh = entriesFrom(entries, today - freshDays);
    if (fresh.empty())
        return std::nullopt;
    // Guesses say nothing of what a child can do.
    if (const std::optional<Concern> guessing = guessingIn(fresh))
        return guessing;

    const EntriesByTopic sorted(entries);
    const int last = fresh.back().day;
    std::optional<Concern> slipping;
    for (const int weeks : {1, 2, 3})
        keepWeightier(slipping, slippingSince(sorted, last - (7 * weeks) + 1));

    const std::vector<int> days = daysAmong(fresh);
    const int stillMet = days[std::min(days.size(), mostDaysShown) - 1];
    std::optional<Concern> stuck;
    for (const Entries topic : sorted.topics()) {
        if (topic.back().day < stillMet || pupil.mastery.hasMastered(topic.front().topic))
            continue;
        // What went well before the slide is a part of it.
        if (!slipping || sumOf(entriesBefore(topic, slipping->finding.dates.from)).accuracy() < 0.65)
            keepWeightier(stuck, stuckIn(entriesFrom(topic, last - freshDays)));
    }
    return stuck ? stuck : slipping;
}

// The share of the class who played, on each day before today that a third of them did.
std::map<int, double> turnoutOf(std::span<const Observed> pupils, int today) {
    std::map<int, int> players;
    for (const Observed& pupil : pupils) {
        for (const int day : daysAmong(pupil.ledger.entriesOf({.until = today - 1})))
            ++players[day];
    }
    std::map<int, double> turnout;
    for (const auto& [day, count] : players) {
        if (count > 1 && 3 * std::ptrdiff_t{count} >= std::ssize(pupils))
            turnout[day] = count / static_cast<double>(pupils.size());
    }
    return turnout;
}

std::optional<Concern> absenceOf(const Ledger& ledger, const std::map<int, double>& turnout, int today) {
    constexpr int fewestDays = 4;
    constexpr double mostLuck = 0.01;
    const Entries played = ledger.entriesOf({.until = today});
    const auto first = played.empty() ? turnout.begin() : turnout.upper_bound(played.back().day);
    // That a child who takes turns like the others would miss all these.
    double luck = 1;
    int days = 0;
    for (auto each = first; each != turnout.end(); ++each, ++days)
        luck *= 1 - each->second;
    if (days < fewestDays || luck > mostLuck)
        return std::nullopt;
    return Concern{{.kind = Finding::Kind::Absent, .dates = {first->first, today}, .days = days}, 1.0 * days};
}

// The slips that one pupil keeps making, and is not past.
std::map<SlipKey, Slip> habitsOf(const Observed& pupil, int today) {
    // The answers have no dates, but the ledger says how many are fresh.
    const auto fresh = static_cast<std::size_t>(pupil.ledger.totalsOf({today - freshDays}).answers);
    const auto answers = std::span(pupil.recent).last(std::min(fresh, pupil.recent.size()));
    std::map<SlipKey, Slip> slips;
    for (const Attempt& attempt : answers) {
        if (attempt.right || attempt.given.empty() || !isSchoolwork(attempt.topic))
            continue;
        Slip& slip = slips[slipKeyOf(attempt)];
        slip = {attempt, slip.times + 1};
    }
    std::erase_if(slips, [&](const auto& each) {
        const auto& [example, times] = each.second;
        const bool ofOneQuestion = each.first.first == example.item;
        int chances = 0;
        int rightSince = 0;
        for (const Attempt& attempt : answers) {
            if (ofOneQuestion ? attempt.item != example.item : attempt.topic != example.topic)
                continue;
            ++chances;
            if (attempt.right)
                rightSince += attempt.helped ? 0 : 1;
            else if (slipKeyOf(attempt) == each.first)
                rightSince = 0;
        }
        return ofOneQuestion ? times < 2 || 3 * times < chances || rightSince >= 3
                             : times < 3 || 7 * times < chances || rightSince >= 10;
    });
    return slips;
}

} // namespace

std::vector<Finding> findingsIn(std::span<const Observed> pupils, int today) {
    const std::map<int, double> turnout = turnoutOf(pupils, today);
    std::vector<Concern> concerns;
    for (int place = 0; const Observed& pupil : pupils) {
        std::optional<Concern> concern = absenceOf(pupil.ledger, turnout, today);
        if (!concern)
            concern = troubleOf(pupil, today);
        if (concern) {
            concern->finding.pupil = place;
            concerns.push_back(*concern);
        }
        ++place;
    }
    std::ranges::stable_sort(concerns, {},
                             [](const Concern& each) { return std::pair(each.finding.kind, -each.weight); });
    std::vector<Finding> findings;
    std::ranges::transform(concerns, std::back_inserter(findings), &Concern::finding);
    return findings;
}

std::vector<SharedSlip> sharedSlipsIn(std::span<const Observed> pupils, int today, std::size_t most) {
    std::map<SlipKey, SharedSlip> byKey;
    std::map<SlipKey, int> latest;
    for (int place = 0; const Observed& pupil : pupils) {
        for (const auto& [key, slip] : habitsOf(pupil, today)) {
            SharedSlip& shared = byKey[key];
            if (const int day = pupil.ledger.lastDay().value_or(0); day >= latest[key]) {
                latest[key] = day;
                shared.example = slip.example;
            }
            shared.pupils.push_back(place);
            shared.times += slip.times;
        }
        ++place;
    }
    std::vector<SharedSlip> slips;
    for (const auto& [key, shared] : byKey) {
        if (shared.pupils.size() > 1)
            slips.push_back(shared);
    }
    std::ranges::stable_sort(slips, std::greater{}, [](const SharedSlip& each) {
        return std::pair(each.pupils.size(), each.times);
    });
    slips.resize(std::min(most, slips.size()));
    return slips;
}

} // namespace numberyard
