#include "platform/process/termination.h"

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace numberyard {

void quitOnTermination() {
#ifdef Q_OS_UNIX
    // A signal handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
    struct sigaction action{};
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = write(ends[1], "", 1); };
    // A second signal ends even an app that is stuck.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGTERM, SIGINT})
        sigaction(signal, &action, nullptr);
#endif
}

} // namespace numberyard
