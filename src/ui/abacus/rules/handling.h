#pragma once

#include "ui/abacus/rules/field.h"

#include <map>
#include <optional>

namespace numberyard::abacus {

// A bead that a finger is dragging.
struct Hold {
    Bead bead;
    // As in field::topOf.
    double offset = 0;
    // How many of its deck were active when the drag began.
    int activeBefore = 0;
};

// What contacts do to the beads: taps, drags and the clearing sweep. Every contact is followed by
// itself, and one that only rests is in nobody's way.
class Handling {
public:
    // In bead heights.
    static constexpr double dragsAfter = 0.12;
    static constexpr double commitsAfter = 0.3;
    // In milliseconds. A quick tap may slide; a contact that stays long was leaning.
    static constexpr std::uint64_t quickTap = 250;
    static constexpr std::uint64_t longestTap = 5000;

    [[nodiscard]] Value value() const { return m_value; }
    [[nodiscard]] std::optional<Hold> holdOn(int place, Deck deck) const;
    [[nodiscard]] bool isTouched(Bead bead) const;

    void setRods(int rods);
    // Ends the drags on decks that it changes.
    void setValue(Value value);
    void setDisabled(const BeadSet& disabled) { m_disabled = disabled; }
    // Where the arrows lead. A touch on an arrow takes the bead that it stands for.
    void setTarget(std::optional<Value> target) { m_target = target; }

    void land(int id, field::Point point, std::uint64_t time);
    void move(int id, field::Point point);
    // Returns the bead that the contact meant to move, if a disabled one stopped it.
    std::optional<Bead> lift(int id, std::uint64_t time);
    // Undoes the contact's drag.
    void cancel(int id);

    // False, and nothing moves, if a disabled bead would have to.
    bool tryValue(Value value);

private:
    enum class Gesture : std::uint8_t { Undecided, Drag, Stuck, Sweep, Over };

    struct Contact {
        Gesture gesture = Gesture::Undecided;
        field::Point from;
        std::uint64_t landedAt = 0;
        Hold hold;
        bool passedCommit = false;
    };

    [[nodiscard]] int placeAt(double across) const;
    [[nodiscard]] Bead nearest(field::Point point) const;
    [[nodiscard]] bool allows(Value value) const;
    void decide(Contact& contact, field::Point point);
    void drag(Contact& contact, field::Point point);
    void sweep(Contact& contact, field::Point point);
    void endDrags(int place, Deck deck);
    void undoDrag(const Contact& contact);

    Value m_value = 0;
    int m_rods = 1;
    BeadSet m_disabled;
    std::optional<Value> m_target;
    std::map<int, Contact> m_contacts;
};

} // namespace numberyard::abacus
