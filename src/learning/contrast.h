#pragma once

#include "learning/ledger.h"

// Earlier answers beside later ones, topic by topic, so that a change in what is asked is no change in the
// pupil.
namespace numberyard {

using Entries = std::span<const Ledger::Entry>;

// One topic's entries, oldest first. No day is on both sides.
struct Pairing {
    Entries before;
    Entries now;
};

// Each topic weighs the same on both sides.
struct Contrast {
    double before = 0;
    double now = 0;
    // Of the difference, from the luck of each answer, and from a child's good and bad days.
    double variance = 0;
    // On whichever side has fewer.
    int answers = 0;
    int days = 0;
    // From the first day to the last.
    int span = 0;

    [[nodiscard]] double change() const { return now - before; }
};

// The share that is right, of the answers given with no help.
Contrast accuracyContrast(std::span<const Pairing> topics);
// The logarithm of the seconds for a right answer, among facts.
Contrast speedContrast(std::span<const Pairing> topics);

Totals sumOf(Entries entries);

// Some entries, sorted into their topics. Days on which every answer was helped are left out.
class EntriesByTopic {
public:
    explicit EntriesByTopic(Entries entries);
    EntriesByTopic(const EntriesByTopic&) = delete;
    EntriesByTopic& operator=(const EntriesByTopic&) = delete;

    // Each is oldest first, and none is empty.
    [[nodiscard]] const std::vector<Entries>& topics() const { return m_topics; }

private:
    std::vector<Ledger::Entry> m_entries;
    std::vector<Entries> m_topics;
};

} // namespace numberyard
