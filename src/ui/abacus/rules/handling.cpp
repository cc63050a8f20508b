#include "ui/abacus/rules/handling.h"

#include <algorithm>
#include <cmath>

namespace numberyard::abacus {
namespace {

// In rods: further than a tap ever slides.
constexpr double sweepsAfter = 0.75;
// In bead heights from the middle of the bar. A sweep begins on it, and may then wander.
constexpr double sweepStartsWithin = 0.8;
constexpr double sweepStaysWithin = 1.8;

bool nearBar(field::Point point, double distance) {
    return std::abs(point.down - field::barMiddle) <= distance;
}

} // namespace

std::optional<Hold> Handling::holdOn(int place, Deck deck) const {
    for (const auto& [id, contact] : m_contacts) {
        if (contact.gesture == Gesture::Drag && contact.hold.bead.place == place &&
            contact.hold.bead.deck == deck)
            return contact.hold;
    }
    return std::nullopt;
}

bool Handling::isTouched(Bead bead) const {
    return std::ranges::any_of(m_contacts, [bead](const auto& entry) {
        const Contact& contact = entry.second;
        return contact.hold.bead == bead && contact.gesture != Gesture::Sweep &&
               contact.gesture != Gesture::Over;
    });
}

void Handling::setRods(int rods) {
    m_rods = std::clamp(rods, 1, mostRods);
    m_contacts.clear();
}

void Handling::setValue(Value value) {
    for (int place = 0; place < mostRods; ++place) {
        for (const Deck deck : decks) {
            if (activeOn(value, place, deck) != activeOn(m_value, place, deck))
                endDrags(place, deck);
        }
    }
    m_value = value;
}

bool Handling::tryValue(Value value) {
    if (!allows(value))
        return false;
    setValue(value);
    return true;
}

void Handling::land(int id, field::Point point, std::uint64_t time) {
    m_contacts[id] = {.from = point, .landedAt = time, .hold = {nearest(point)}};
}

void Handling::move(int id, field::Point point) {
    const auto found = m_contacts.find(id);
    if (found == m_contacts.end())
        return;
    Contact& contact = found->second;
    decide(contact, point);
    if (contact.gesture == Gesture::Drag)
        drag(contact, point);
    else if (contact.gesture == Gesture::Sweep)
        sweep(contact, point);
}

std::optional<Bead> Handling::lift(int id, std::uint64_t time) {
    const auto node = m_contacts.extract(id);
    if (!node)
        return std::nullopt;
    const Contact& contact = node.mapped();
    const Bead bead = contact.hold.bead;
    const std::uint64_t stayed = time - contact.landedAt;
    const bool slidALittle = contact.gesture == Gesture::Drag && !contact.passedCommit && stayed <= quickTap;
    if (!slidALittle && (contact.gesture != Gesture::Undecided || stayed > longestTap))
        return contact.gesture == Gesture::Stuck ? std::optional(bead) : std::nullopt;

    // Whatever else is on the bead, a knuckle say, was part of the same tap.
    std::erase_if(m_contacts, [bead](const auto& entry) {
        return entry.second.gesture == Gesture::Undecided && entry.second.hold.bead == bead;
    });
    return tryValue(afterTap(m_value, bead)) ? std::nullopt : std::optional(bead);
}

void Handling::cancel(int id) {
    if (const auto node = m_contacts.extract(id))
        undoDrag(node.mapped());
}

int Handling::placeAt(double across) const {
    return static_cast<int>(std::clamp(across, 0.0, m_rods - 0.5));
}

Bead Handling::nearest(field::Point point) const {
    const int place = placeAt(point.across);
    const Deck deck = point.down < field::barMiddle ? Deck::Heaven : Deck::Earth;
    const int active = activeOn(m_value, place, deck);
    const double intoGap = point.down - field::gapTop(deck, active);
    if (m_target && activeOn(*m_target, place, deck) != active && intoGap >= 0 && intoGap <= field::travel)
        return leadBetween(m_value, *m_target, place, deck);

    const auto distance = [&](Bead bead) {
        return std::abs(field::topOf(bead, isActive(m_value, bead) ? 1 : 0) + 0.5 - point.down);
    };
    Bead best{place, deck, 0};
    for (Bead bead = best; bead.rank < sizeOf(deck); ++bead.rank) {
        if (distance(bead) < distance(best))
            best = bead;
    }
    return best;
}

bool Handling::allows(Value value) const {
    return (movedBetween(m_value, value) & m_disabled).none();
}

void Handling::decide(Contact& contact, field::Point point) {
    const double sideways = std::abs(point.across - contact.from.across);
    const double upOrDown = std::abs(point.down - contact.from.down);
    const bool undecided = contact.gesture == Gesture::Undecided;
    const bool onCourse = nearBar(contact.from, sweepStartsWithin) && nearBar(point, sweepStaysWithin);
    // A sweep is never quite level, so what began as a drag may still turn out to be one.
    const bool maySweep = contact.gesture != Gesture::Sweep && contact.gesture != Gesture::Over;
    if (maySweep && onCourse && sideways > sweepsAfter && sideways > 1.5 * upOrDown) {
        undoDrag(contact);
        contact.gesture = Gesture::Sweep;
    } else if (undecided && upOrDown > dragsAfter) {
        const Bead bead = contact.hold.bead;
        const bool free = allows(afterTap(m_value, bead));
        if (free)
            endDrags(bead.place, bead.deck);
        contact.hold.activeBefore = activeOn(m_value, bead.place, bead.deck);
        contact.gesture = free ? Gesture::Drag : Gesture::Stuck;
    } else if (undecided && sideways > sweepsAfter) {
        contact.gesture = Gesture::Over;
    }
    contact.passedCommit = contact.passedCommit || upOrDown >= commitsAfter || sideways > sweepsAfter;
}

void Handling::drag(Contact& contact, field::Point point) {
    Hold& hold = contact.hold;
    const Bead bead = hold.bead;
    const bool wasActive = bead.rank < hold.activeBefore;
    const double towardsBar = (point.down - contact.from.down) * (bead.deck == Deck::Heaven ? 1 : -1);
    const double travelled = wasActive ? -towardsBar : towardsBar;

    const Value before = withActive(m_value, bead.place, bead.deck, hold.activeBefore);
    const Value now = travelled >= commitsAfter ? afterTap(before, bead) : before;
    if (!allows(now)) {
        contact.gesture = Gesture::Over;
        return;
    }
    m_value = now;
    const double share = std::clamp(travelled / field::travel, 0.0, 1.0);
    hold.offset = wasActive ? 1 - share : share;
}

void Handling::sweep(Contact& contact, field::Point point) {
    if (!nearBar(point, sweepStaysWithin)) {
        contact.gesture = Gesture::Over;
        return;
    }
    const int from = placeAt(contact.from.across);
    const int to = placeAt(point.across);
    for (int place = std::min(from, to); place <= std::max(from, to); ++place) {
        for (const Deck deck : decks)
            tryValue(withActive(m_value, place, deck, 0));
    }
    contact.from = point;
}

void Handling::endDrags(int place, Deck deck) {
    for (auto& [id, contact] : m_contacts) {
        if (contact.gesture == Gesture::Drag && contact.hold.bead.place == place &&
            contact.hold.bead.deck == deck)
            contact.gesture = Gesture::Over;
    }
}

void Handling::undoDrag(const Contact& contact) {
    const Bead bead = contact.hold.bead;
    if (contact.gesture == Gesture::Drag)
        tryValue(withActive(m_value, bead.place, bead.deck, contact.hold.activeBefore));
}

} // namespace numberyard::abacus
