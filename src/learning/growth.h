#pragma once

#include "learning/ledger.h"

#include <span>

// Whether practice is working. Questions get harder as a pupil improves, so only like is compared with like.
namespace numberyard {

// It is Unknown until there are enough answers over enough days.
enum class Trend : std::uint8_t { Unknown, Down, Steady, Up };

// A baseline beside a later figure.
struct Comparison {
    double before = 0;
    double now = 0;
};

// Of one pupil, or the mean of several, between two dates.
struct Growth {
    int pupils = 0;
    // Those who played between the dates. The rest is of them alone.
    int players = 0;
    double minutesEach = 0;
    // As in Ledger::Mark. For a pupil who had not played before the dates, the baseline is their first week.
    Comparison topics = {};
    Comparison facts = {};
    // The first answers to each topic beside the last ones, among topics with enough of both. Seconds are of
    // facts alone.
    std::optional<Comparison> accuracy = {};
    std::optional<Comparison> seconds = {};
    Trend trend = Trend::Unknown;
    // The first and the last timed tables check, of those who sat two, and how many they are.
    std::optional<Comparison> check = {};
    int checked = 0;
    // The last timed tables check, of all who sat one, and how many they are.
    std::optional<double> lastCheck = {};
    int satCheck = 0;
};

Growth growthOf(const Ledger& ledger, Dates dates);
Growth growthOf(std::span<const Ledger* const> ledgers, Dates dates);

// Monday to Sunday, cut to the dates that were asked for.
struct Week {
    Dates dates = {};
    int players = 0;
    Totals totals = {};
    Totals factTotals = {};
    // The means at its end, of all who play between the dates.
    double topics = 0;
    double facts = 0;
};

int mondayOf(int day);
// Every week from the first play between the dates until their end, which must be a real day.
std::vector<Week> weeksOf(std::span<const Ledger* const> ledgers, Dates dates);

} // namespace numberyard
