#include "records/former_dates.h"

#include "records/timeline.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace numberyard::former {
namespace {

// 1 January 2020.
constexpr qint64 firstBelievable = 1577836800;
constexpr qint64 lastSecond = (latestTime - oneYear) / oneSecond;

} // namespace

Dates::Dates(const Rows& rows, Time now)
    : m_lastBelievable(isBeforeRelease(now) ? lastSecond : (now + oneYear) / oneSecond) {
    const auto note = [this](const Connection::Row& row) {
        const Place place = placeOf(row);
        const Mark mark{place.counter, std::clamp<qint64>(row.value(3).toLongLong(), 1, lastSecond)};
        m_devices[place.device].push_back(mark);
        if (isBelievable(mark.second))
            m_believable.push_back(mark);
    };
    rows.each(u"0, device, counter, started_at"_s, u"rounds"_s, note);
    rows.each(u"0, device, counter, answered_at"_s, u"answers"_s, note);
    const auto order = [](const Mark& mark) { return std::pair(mark.counter, mark.second); };
    std::ranges::sort(m_believable, {}, order);
    for (Marks& marks : m_devices) {
        std::ranges::sort(marks, {}, order);
        repair(marks);
    }
}

// A row from the far past is put after those that it may have seen, and one from the far future before
// those that may have seen it.
void Dates::repair(Marks& marks) const {
    qint64 next = 0;
    for (Mark& mark : std::views::reverse(marks)) {
        if (isBelievable(mark.second))
            next = mark.second;
        else if (mark.second < firstBelievable)
            mark.second = std::max(mark.second, before(m_believable, mark.counter));
        else if (const qint64 seen = next > 0 ? next : after(m_believable, mark.counter); seen > 0)
            mark.second = next > 0 ? next : seen - 1;
    }
    for (qint64 latest = 0; Mark & mark : marks)
        latest = mark.second = std::max(latest, mark.second);
}

Time Dates::of(const Place& place) const {
    const Marks& own = marksOf(place);
    qint64 second = before(own, place.counter);
    if (second == 0) {
        const qint64 seen = before(m_believable, place.counter - 1);
        second = own.empty() || (seen > 0 && seen < own.front().second) ? seen : own.front().second;
    }
    // The counter orders the rows of one second.
    return (second * oneSecond) + (place.counter % oneSecond);
}

bool Dates::isSurelyBefore(const Place& one, const Place& other) const {
    const qint64 latest = after(marksOf(one), one.counter);
    return latest > 0 && latest < before(marksOf(other), other.counter);
}

qint64 Dates::before(const Marks& marks, qint64 counter) {
    const auto next = std::ranges::upper_bound(marks, counter, {}, &Mark::counter);
    return next == marks.begin() ? 0 : std::prev(next)->second;
}

qint64 Dates::after(const Marks& marks, qint64 counter) {
    const auto next = std::ranges::upper_bound(marks, counter, {}, &Mark::counter);
    return next == marks.end() ? 0 : next->second;
}

const Dates::Marks& Dates::marksOf(const Place& place) const {
    static const Marks none;
    const auto found = m_devices.constFind(place.device);
    return found == m_devices.cend() ? none : *found;
}

bool Dates::isBelievable(qint64 second) const {
    return second >= firstBelievable && second <= m_lastBelievable;
}

} // namespace numberyard::former
