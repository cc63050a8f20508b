#include "server/crowds.h"

#include <QAbstractEventDispatcher>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace numberyard::server {

int makeRoomForSockets() {
    constexpr int most = 20000;
#ifdef Q_OS_UNIX
    // For the database, and the files of the schools that are open.
    constexpr int others = 200;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, rlim_t{4} * most)),
                        limit.rlim_max};
    const rlim_t files = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return std::max(others, static_cast<int>(std::min<rlim_t>(files, most + others)) - others);
#else
    return most;
#endif
}

void paceEventLoop(QObject* owner, const std::function<int()>& sockets) {
    using Steady = std::chrono::steady_clock;
    constexpr int fewestWorthIt = 500;
    constexpr std::chrono::microseconds forEachSocket{2};
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, owner,
                     [sockets, forEachSocket, last = Steady::now()]() mutable {
                         if (const int count = sockets(); count >= fewestWorthIt)
                             std::this_thread::sleep_until(last + (count * forEachSocket));
                         last = Steady::now();
                     });
}

} // namespace numberyard::server
