#pragma once

#include "soak/tablets.h"
#include "window/pretend_room.h"

#include <QLocalServer>
#include <QProcess>

namespace numberyard::test {

// Sends tablets to the app's room on loopback, to come, answer and go at random, and counts their answers.
// The app is their board, and whoever is using it may erase a pupil or remove a tablet.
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
    // Each tablet opens its records again when it is next picked up.
    void restart();
    // Calls every tablet in, and looks for each answer on the board's disk a last time. It throws if the
    // tablets have crashed or warned.
    Count collect();

private:
    struct Answer {
        QString pupil;
        int tablet = 0;
        bool forfeited = false;
        // The most that the board's disk has held at once.
        int copies = 0;
    };

    void order(const QString& line);
    void awaitDone();
    void hear();
    void arrive(const QString& verb, int tablet);
    void teach();
    // Returns how many copies of each answer are on the board's disk now.
    std::vector<int> takeStock();

    AppFixture& m_board;
    Random m_random;
    QProcess m_process;
    QLocalServer m_listener;
    QLocalSocket* m_tablets = nullptr;
    std::array<bool, Tablets::count> m_present{};
    bool m_done = false;
    // Each gives its place in this list as its answer.
    std::vector<Answer> m_answers;
    // The answers share these, to take little memory.
    QSet<QString> m_pupils;
    // One for each lesson, as a teacher would show.
    std::optional<sync::Invitation> m_invitation;
    int m_arrivals = 0;
};

} // namespace numberyard::test
