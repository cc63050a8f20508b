#include "learning/findings.h"

#include "learning/contrast.h"
#include "learning/schoolwork.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace numberyard {
namespace {

constexpr std::size_t mostDaysShown = 5;
// Over which a child's usual work is taken.
constexpr int usualDays = 56;
// The answers that say how things stand now.
constexpr int fewestLately = 8;

// A finding, and how much it weighs against others of its kind.
struct Concern {
    Finding finding;
    double weight = 0;
};

void keepWeightier(std::optional<Concern>& kept, const std::optional<Concern>& other) {
    if (other && (!kept || other->weight > kept->weight))
        kept = other;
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

// How strongly one day's answers at a topic point to being stuck. The points are in proportion to the log
// odds of a child who gets a third right, with help or without, against one who gets half right, and 85 %
// with help.
int stuckPointsOf(const Totals& day) {
    constexpr int forTheDay = 2;
    return forTheDay + (2 * (day.unaided() - day.right)) - (3 * day.right) + (10 * day.helpedWrong) -
           (6 * day.helped);
}

// The last days, as many as it takes to judge how things stand.
Entries latestOf(Entries entries) {
    std::size_t days = 1;
    while (days < entries.size() && sumOf(entries.last(days)).unaided() < fewestLately)
        ++days;
    return entries.last(days);
}

// Whether the later half of the days went better than luck would explain.
bool isClimbing(Entries entries) {
    const Totals earlier = sumOf(entries.first(entries.size() / 2));
    const Totals later = sumOf(entries.subspan(entries.size() / 2));
    const double share = (earlier.right + later.right + 1.0) / (earlier.unaided() + later.unaided() + 2.0);
    const double variance = share * (1 - share) * ((1.0 / earlier.unaided()) + (1.0 / later.unaided()));
    return later.accuracy() - earlier.accuracy() > 2 * std::sqrt(variance);
}

// Every topic is hard at first.
bool showsAWayOut(Entries entries) {
    const EntriesByTopic sorted(entries);
    const Entries unaided = sorted.topics().front();
    return sumOf(latestOf(unaided)).accuracy() >= 0.55 || (unaided.size() > 1 && isClimbing(unaided));
}

// The run of the topic's last days that says most, since a child may have done well before they stuck.
std::optional<Concern> stuckIn(Entries recent, TopicId topic) {
    constexpr std::size_t fewestDays = 3;
    constexpr int fewestAnswers = 3;
    constexpr int leastPoints = 24;
    std::vector<Ledger::Entry> tried;
    std::ranges::copy_if(recent, std::back_inserter(tried),
                         [topic](const Ledger::Entry& entry) { return entry.topic == topic; });
    std::optional<Concern> found;
    int points = 0;
    for (std::size_t days = 1; days <= tried.size(); ++days) {
        const Entries run = Entries(tried).last(days);
        points += stuckPointsOf(run.front().totals);
        const Totals all = sumOf(run);
        // So many answers in so few days need no weighing.
        const bool plain = days <= fewestDays + 1 && all.unaided() >= 40 && all.accuracy() <= 0.45;
        if (days < fewestDays || all.unaided() < fewestAnswers || all.accuracy() > 0.5 ||
            (points < leastPoints && !plain))
            continue;
        // Three days are too few to show a climb.
        if (showsAWayOut(Entries(tried).last(std::clamp(fewestDays + 1, days, tried.size()))))
            continue;
        keepWeightier(found, Concern{{.kind = Finding::Kind::Stuck,
                                      .topic = topic,
                                      .dates = {run.front().day, run.back().day},
                                      .totals = all,
                                      .days = static_cast<int>(days)},
                                     1.0 * points});
    }
    return found;
}

// The mean level of the stations, by the right answers at each. Nothing if there are too few.
std::optional<double> workingLevelIn(Entries entries, std::optional<TopicId> leftOut = {}) {
    constexpr int fewestRight = 20;
    double sum = 0;
    int right = 0;
    for (const auto& [day, topic, totals] : entries) {
        if (topic == leftOut || strandOf(topic) == Strand::Branches)
            continue;
        sum += totals.right * levelOf(topic);
        right += totals.right;
    }
    return right < fewestRight ? std::nullopt : std::optional(sum / right);
}

// Days with help count. Work that is set far ahead of a child is meant to be hard, and is given longer.
bool hasHadLongEnoughAt(TopicId topic, Entries all) {
    const int last = all.back().day;
    const auto days = std::ranges::count(entriesFrom(all, last - freshDays), topic, &Ledger::Entry::topic);
    const std::optional<double> level = workingLevelIn(entriesFrom(all, last - usualDays), topic);
    const bool isFarAhead = level && strandOf(topic) != Strand::Branches && levelOf(topic) > *level + 1;
    return days >= (isFarAhead ? 6 : 3);
}

// How a topic last went, which leaves out the days of learning it: the later half of its days, or enough.
Entries settledPartOf(Entries entries) {
    constexpr int enough = 20;
    std::size_t days = (entries.size() + 1) / 2;
    while (days < entries.size() && sumOf(entries.last(days)).unaided() < enough)
        ++days;
    return entries.last(days);
}

// A topic that a child should get right, and how it has gone since some day.
struct KnownTopic {
    Totals before;
    Entries now;
    double expected = 0;
};

// Those that went well before `from`, and easier ones that were hardly asked. Once a child falters, Go turns
// back to stations that placement passed, so much of a slide shows there.
std::vector<KnownTopic> knownTopicsOf(Entries all, const EntriesByTopic& sorted, int from) {
    constexpr int fewAnswers = 8;
    const Entries earlier = entriesFrom(entriesBefore(all, from), from - usualDays);
    const std::optional<double> level = workingLevelIn(earlier);
    // Known work goes a little better than a child's work as a whole.
    const double usual = earlier.empty() ? 0.85 : std::min(0.85, sumOf(earlier).accuracy() + 0.1);
    std::vector<KnownTopic> known;
    for (const Entries entries : sorted.topics()) {
        const Entries now = entriesFrom(entries, from);
        if (now.empty())
            continue;
        const TopicId topic = now.front().topic;
        const Totals before = sumOf(settledPartOf(entriesBefore(entries, from)));
        const bool isEasier = level && strandOf(topic) != Strand::Branches && levelOf(topic) <= *level - 0.25;
        if (before.accuracy() >= 0.7 || (isEasier && before.unaided() < fewAnswers))
            known.push_back(
                {before, now, (before.right + (fewAnswers * usual)) / (before.unaided() + fewAnswers)});
    }
    return known;
}

// One bad day is no slide, and nor is one that is over.
bool isStillDown(std::span<const KnownTopic> known, double least) {
    struct Day {
        // By how many answers it fell short of what was expected, and by more than `least`.
        double shortfall = 0;
        int answers = 0;
    };
    std::map<int, Day> days;
    for (const KnownTopic& each : known) {
        for (const auto& [day, topic, totals] : each.now) {
            days[day].shortfall += ((each.expected - least) * totals.unaided()) - totals.right;
            days[day].answers += totals.unaided();
        }
    }
    Day lately;
    for (auto each = days.rbegin(); each != days.rend() && lately.answers < fewestLately; ++each)
        lately = {lately.shortfall + each->second.shortfall, lately.answers + each->second.answers};
    return lately.shortfall > 0 &&
           std::ranges::count_if(days, [](const auto& day) { return day.second.shortfall > 0; }) >= 3;
}

// What the teacher is shown: the plain totals of the topics that have answers on both sides.
Finding slideShownBy(std::span<const KnownTopic> known) {
    Finding found{.kind = Finding::Kind::Slipping};
    std::set<int> days;
    double mostLost = 0;
    for (const KnownTopic& each : known) {
        if (each.before.unaided() == 0)
            continue;
        const Totals now = sumOf(each.now);
        found.before += each.before;
        found.totals += now;
        for (const Ledger::Entry& entry : each.now)
            days.insert(entry.day);
        found.dates = {*days.begin(), *days.rbegin()};
        if (const double lost = (each.expected * now.unaided()) - now.right; lost > mostLost) {
            mostLost = lost;
            found.topic = each.now.front().topic;
        }
    }
    found.days = static_cast<int>(days.size());
    return found;
}

std::optional<Concern> slippingIn(std::span<const KnownTopic> known) {
    constexpr double leastFall = 0.15;
    // Any one topic may have faded, so however long a child is kept at it, it weighs less than this.
    constexpr double mostAnswers = 20;
    double weights = 0;
    double lost = 0;
    double variance = 0;
    for (const KnownTopic& each : known) {
        const Totals now = sumOf(each.now);
        const double weight = 1 / ((1.0 / now.unaided()) + (1 / mostAnswers));
        weights += weight;
        lost += weight * (each.expected - now.accuracy());
        variance += weight * each.expected * (1 - each.expected);
    }
    if (known.empty() || lost < leastFall * weights || lost < 3 * std::sqrt(variance) ||
        !isStillDown(known, leastFall / 2))
        return std::nullopt;
    const Finding found = slideShownBy(known);
    if (!found.topic || found.totals.unaided() < fewestLately ||
        found.before.accuracy() - found.totals.accuracy() < leastFall / 2)
        return std::nullopt;
    return Concern{found, lost / std::sqrt(variance)};
}

// With no mastery, it does not look for where they are stuck.
std::optional<Concern> troubleOf(const Ledger& ledger, const Mastery* mastery, int today) {
    constexpr int daysLookedBack = 120;
    std::vector<Ledger::Entry> entries;
    std::ranges::copy_if(ledger.entriesOf({today - daysLookedBack, today}), std::back_inserter(entries),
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
    for (const int weeks : {1, 2, 3, 4})
        keepWeightier(slipping, slippingIn(knownTopicsOf(entries, sorted, last - (7 * weeks) + 1)));
    // Whoever is losing what they knew will also stick at what is new.
    if (slipping || !mastery)
        return slipping;

    const std::vector<int> days = daysAmong(fresh);
    const int stillMet = days[std::min(days.size(), mostDaysShown) - 1];
    std::optional<Concern> stuck;
    std::set<TopicId> met;
    for (const Ledger::Entry& entry : entriesFrom(entries, stillMet))
        met.insert(entry.topic);
    for (const TopicId topic : met) {
        const std::optional<Concern> concern = stuckIn(entriesFrom(entries, last - freshDays - 7), topic);
        if (concern && hasHadLongEnoughAt(topic, entries) && !mastery->hasMastered(topic))
            keepWeightier(stuck, concern);
    }
    return stuck;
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

} // namespace

bool isSlipping(const Ledger& ledger, int today) {
    const std::optional<Concern> concern = troubleOf(ledger, nullptr, today);
    return concern && concern->finding.kind == Finding::Kind::Slipping;
}

std::vector<Finding> findingsIn(std::span<const Observed> pupils, int today) {
    const std::map<int, double> turnout = turnoutOf(pupils, today);
    std::vector<Concern> concerns;
    for (int place = 0; const Observed& pupil : pupils) {
        std::optional<Concern> concern = absenceOf(pupil.ledger, turnout, today);
        if (!concern)
            concern = troubleOf(pupil.ledger, &pupil.mastery, today);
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

} // namespace numberyard
