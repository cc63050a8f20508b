#pragma once

#include "learning/ledger.h"

#include <span>

// Who needs the teacher today. docs/desk.md has the rules.
namespace numberyard {

// What is looked at of one pupil.
struct Observed {
    Ledger ledger;
    Mastery mastery;
    // Their latest answers, oldest first.
    std::vector<Attempt> recent;
};

struct Finding {
    enum class Kind : std::uint8_t { Guessing, Stuck, Slipping, Absent };

    // A place in the list of pupils.
    int pupil = 0;
    Kind kind = Kind::Stuck;
    // Where it shows most. An absence has none.
    std::optional<TopicId> topic = {};
    // The answers that show it, and their dates. An absence has only the dates.
    Dates dates = {};
    Totals totals = {};
    // For slipping, how the same topics went before.
    Totals before = {};
    // Days of play within the dates; for an absence, days on which the class played without them.
    int days = 0;
};

// One slip that several pupils keep making.
struct SharedSlip {
    // The latest of them.
    Attempt example;
    std::vector<int> pupils;
    int times = 0;
};

// At most one for each pupil of a class, the most pressing first.
std::vector<Finding> findingsIn(std::span<const Observed> pupils, int today);
// Whether that day would have found them slipping.
bool isSlipping(const Ledger& ledger, int today);
// The most widely shared first.
std::vector<SharedSlip> sharedSlipsIn(std::span<const Observed> pupils, int today, std::size_t most);

} // namespace numberyard
