#pragma once

#include <QElapsedTimer>

#include <algorithm>

// docs/room.md states these. Each is well above what a school brings.
namespace numberyard::sync {

// Raise it with any change to a message, to a baseline, or to the types of event.
inline constexpr int protocolVersion = 2;

namespace limits {

// The head of an HTTP request, with any cookies that another program at that address has left.
inline constexpr int request = 16 << 10;
inline constexpr int strangersMessage = 4 << 10;
inline constexpr int message = 4 << 20;
// What a sender aims at, unless one event is larger.
inline constexpr int batchBytes = 256 << 10;
inline constexpr int batchEvents = 500;
inline constexpr int pupilsInARefresh = 64;
// Waiting to be sent to a device that has stopped reading.
inline constexpr int backlog = 16 << 20;

// A message counts once, and once more for each `bytesInAMessage`.
inline constexpr int messagesASecond = 500;
inline constexpr int messagesInABurst = 2000;
inline constexpr int bytesInAMessage = 32 << 10;

// Under the 1,024 open files that most systems allow a program.
inline constexpr int connections = 900;
inline constexpr int strangers = 400;
inline constexpr int strangersFromOneAddress = 64;
// An app and a command may share a key, and a dead link takes a while to show it.
inline constexpr int linksOfOneDevice = 3;
inline constexpr int callsASecondFromOneAddress = 20;
// Each knock is one chance to hit on another device's pictures.
inline constexpr int knocksASecond = 2;
inline constexpr int callsInABurst = 400;

inline constexpr int beatMs = 3000;
inline constexpr int silenceMs = 15000;
// Thirty browsers may share one slow link.
inline constexpr int stalledPageMs = 120000;

} // namespace limits

// A budget that refills at a steady rate.
class Allowance {
public:
    Allowance(double perSecond, double most) : m_perSecond(perSecond), m_most(most), m_left(most) {
        m_clock.start();
    }

    // Returns false, and spends nothing, if there is not enough.
    bool spend(double cost = 1) {
        const bool enough = left() >= cost;
        m_left -= enough ? cost : 0;
        return enough;
    }

    double left() {
        const qint64 now = m_clock.elapsed();
        const double seconds = static_cast<double>(now - std::exchange(m_then, now)) / 1000;
        return m_left = std::min(m_most, m_left + (m_perSecond * seconds));
    }

private:
    double m_perSecond;
    double m_most;
    double m_left;
    QElapsedTimer m_clock;
    qint64 m_then = 0;
};

} // namespace numberyard::sync
