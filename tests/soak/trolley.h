#pragma once

#include "window/pretend_room.h"

namespace numberyard::test {

// Tablets with records of their own, which come to the app's room on loopback, answer, and go, at random. The
// app is their board, and whoever is using it may erase a pupil or remove a tablet.
class Trolley {
public:
    struct Count {
        int given = 0;
        int arrivals = 0;
        // Before they were seen on the board: with their pupil, or on a tablet that was removed.
        int erased = 0;
        int lost = 0;
        int doubled = 0;
    };

    Trolley(AppFixture& board, std::uint64_t seed);

    // One thing at random, and whatever the network has brought.
    void act();
    // Only the board is then in memory. Each tablet opens its records again when it is next picked up.
    void switchOff();
    // Calls every tablet in, and looks for each answer on the board's disk a last time.
    Count collect();

private:
    struct Answer {
        QString tabletsFolder;
        QString pupil;
        bool forfeited = false;
        // The most that the board's disk has held at once.
        int copies = 0;
    };

    Device& pickUp(int place);
    void arrive(Device& tablet);
    void answer(Device& tablet);
    void teach();
    void noteRemoval(const Device& tablet);
    // Returns how many copies of each answer are on the board's disk now.
    QList<int> takeStock();

    AppFixture& m_board;
    Random m_random;
    QTemporaryDir m_folders{quickFolderTemplate()};
    std::array<std::unique_ptr<Device>, 12> m_tablets;
    // Each gives its place in this list as its answer.
    QList<Answer> m_answers;
    // The answers share these, to take little memory.
    QSet<QString> m_texts;
    // One for each lesson, as a teacher would show.
    std::optional<sync::Invitation> m_invitation;
    int m_arrivals = 0;
};

} // namespace numberyard::test
