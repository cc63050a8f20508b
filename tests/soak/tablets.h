#pragma once

#include "core/random.h"
#include "devices/room.h"

#include <QLocalSocket>

namespace numberyard::test {

// The trolley's tablets, each with records of its own. They have a process to themselves, so that the soak's
// memory is the board's alone.
//
// Each order is a line: `answer N`, `arrive N INVITATION`, `leave N`, `collect N INVITATION` or `restart`.
// They say `gave N PUPIL`, `removed N`, and `done` after each of the last two orders.
class Tablets {
public:
    static constexpr int count = 12;
    static constexpr QLatin1StringView option{"--tablets"};

    explicit Tablets(std::uint64_t seed) : m_random(seed, 3) {}

    // Until the trolley, which listens under that name, hangs up.
    void serve(const QString& trolley);

private:
    void obey(const QStringList& order);
    Device& pickUp(int place);
    void answer(int place);
    void noteRemoval(int place);
    void say(const QString& line);

    Random m_random;
    QLocalSocket m_trolley;
    QTemporaryDir m_folders{quickFolderTemplate()};
    std::array<std::unique_ptr<Device>, count> m_tablets;
    int m_given = 0;
};

} // namespace numberyard::test
