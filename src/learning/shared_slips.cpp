// The slips that several pupils of a class keep making.
#include "learning/findings.h"
#include "learning/insight.h"
#include "learning/schoolwork.h"

#include <algorithm>
#include <map>

namespace numberyard {

namespace {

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
