#include "learning/ledger.h"

#include "learning/insight.h"

#include <algorithm>

namespace numberyard {
namespace {

// Past this, the child is taken to have walked away.
double longestSecondsFor(const Attempt& attempt) {
    if (strandOf(attempt.topic) == Strand::Branches)
        return 180;
    return std::max(attempt.helped ? 60.0 : 30.0, 3 * topicOf(attempt.topic).slowSeconds);
}

// An answer with no time was not timed, and an empty one is no guess.
bool isHasty(const Attempt& attempt) {
    const double least = std::clamp(topicOf(attempt.topic).slowSeconds / 4, 1.5, 4.0);
    return !attempt.right && !attempt.given.empty() && attempt.time > 0 && toSeconds(attempt.time) < least;
}

template <typename Row>
std::span<const Row> rowsWithin(const std::vector<Row>& rows, Dates dates) {
    const auto first = std::ranges::lower_bound(rows, dates.from, {}, &Row::day);
    return {first, std::ranges::upper_bound(first, rows.end(), dates.until, {}, &Row::day)};
}

// The row of that day which has the same `key`. It is added if there is none.
template <typename Row, typename Key>
Row& rowLike(std::vector<Row>& rows, const Row& wanted, Key Row::* key) {
    const auto day = std::ranges::equal_range(rows, wanted.day, {}, &Row::day);
    const auto found = std::ranges::find(day, wanted.*key, key);
    return found != day.end() ? *found : *rows.insert(day.end(), wanted);
}

template <typename Row>
Totals sumOfRows(const std::vector<Row>& rows, Dates dates, const auto& isWanted) {
    Totals sum;
    for (const Row& row : rowsWithin(rows, dates)) {
        if (isWanted(row))
            sum += row.totals;
    }
    return sum;
}

} // namespace

void Totals::add(const Attempt& attempt) {
    const auto spent = std::clamp<std::int64_t>(attempt.time, 0,
                                                static_cast<std::int64_t>(1000 * longestSecondsFor(attempt)));
    ++answers;
    millis += spent;
    hasty += isHasty(attempt) ? 1 : 0;
    if (attempt.helped) {
        ++(attempt.right ? helped : helpedWrong);
    } else if (attempt.right) {
        ++right;
        rightMillis += spent;
    }
}

Totals& Totals::operator+=(const Totals& other) {
    answers += other.answers;
    right += other.right;
    helped += other.helped;
    hasty += other.hasty;
    millis += other.millis;
    rightMillis += other.rightMillis;
    helpedWrong += other.helpedWrong;
    return *this;
}

double Totals::accuracy() const {
    return unaided() > 0 ? 1.0 * right / unaided() : 0;
}

double Totals::seconds() const {
    return right > 0 ? static_cast<double>(rightMillis) / 1000 / right : 0;
}

void Ledger::add(int day, const Attempt& attempt) {
    rowLike(entries, {day, attempt.topic}, &Entry::topic).totals.add(attempt);
}

void Ledger::addWork(const std::string& assignment, int day, const Attempt& attempt) {
    rowLike(work, {assignment, day}, &Work::assignment).totals.add(attempt);
}

void Ledger::learn(int day, TopicId topic) {
    if (std::ranges::count(learnt, topic, &Learnt::topic) == 0)
        learnt.insert(std::ranges::upper_bound(learnt, day, {}, &Learnt::day), {day, topic});
}

void Ledger::mark(int day, const Mastery& mastery) {
    static const std::vector<Question> facts = allFacts();
    for (const TopicId topic : allTopics()) {
        if (std::ranges::count(learnt, topic, &Learnt::topic) == 0 && mastery.hasMastered(topic))
            learn(day, topic);
    }
    const auto fluent = std::ranges::count_if(
        facts, [&](const Question& fact) { return mastery.standingOf(fact) == Standing::Fluent; });
    rowLike(marks, {day}, &Mark::day);
    for (auto each = marks.rbegin(); each != marks.rend() && each->day >= day; ++each)
        *each = {each->day, static_cast<int>(learnt.size()), static_cast<int>(fluent)};
}

std::span<const Ledger::Entry> Ledger::entriesOf(Dates dates) const {
    return rowsWithin(entries, dates);
}

Totals Ledger::totalsOf(Dates dates) const {
    return sumOfRows(entries, dates, [](const Entry&) { return true; });
}

Totals Ledger::totalsOf(Dates dates, TopicId topic) const {
    return sumOfRows(entries, dates, [topic](const Entry& entry) { return entry.topic == topic; });
}

Totals Ledger::factTotalsOf(Dates dates) const {
    return sumOfRows(entries, dates,
                     [](const Entry& entry) { return topicOf(entry.topic).facts != nullptr; });
}

Totals Ledger::workOn(std::string_view assignment, Dates dates) const {
    return sumOfRows(work, dates, [assignment](const Work& each) { return each.assignment == assignment; });
}

int Ledger::daysPlayed(Dates dates) const {
    int days = 0;
    for (std::optional<int> last; const Entry& entry : entriesOf(dates)) {
        days += last == entry.day ? 0 : 1;
        last = entry.day;
    }
    return days;
}

std::optional<int> Ledger::lastDay() const {
    return entries.empty() ? std::nullopt : std::optional(entries.back().day);
}

Ledger::Mark Ledger::markOn(int day) const {
    const auto later = std::ranges::upper_bound(marks, day, {}, &Mark::day);
    return later == marks.begin() ? Mark{} : *std::prev(later);
}

} // namespace numberyard
