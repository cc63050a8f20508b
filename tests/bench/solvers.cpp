#include "bench/solvers.h"

#include "bench/timing.h"
#include "games/photon/rules/forge/maker.h"
#include "games/squad/rules/match.h"
#include "games/squad/rules/opponent.h"

#include <QElapsedTimer>

namespace numberyard::test {

namespace {

bool hardestAreInBudget(QTextStream& out, const char* name, double budget,
                        const std::function<void(photon::Recipe)>& make) {
    QList<double> times;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        QElapsedTimer timer;
        timer.start();
        make(photon::Recipe::of(seed, photon::Recipe::hardest));
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    out << "\nMaking a level of difficulty 16, in ms; 99 % must be under " << budget << '\n';
    printRow(out, name, times);
    return verdict(out, percentile(times, 99) < budget);
}

} // namespace

bool wavesAreInBudget(QTextStream& out) {
    const bool mirrors = hardestAreInBudget(out, "waves", 100, photon::generate);
    return hardestAreInBudget(out, "numbers", 200, photon::forge::make) && mirrors;
}

bool hardIsInBudget(QTextStream& out) {
    constexpr double budget = 300;
    QList<double> times;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        squad::Match match({seed % 2 == 0 ? squad::Rules::Memory : squad::Rules::Classic, false, seed});
        for (Random random(seed, 1); !match.progress().result;) {
            const bool hard = !match.progress().awaited[squad::Side::Red];
            QElapsedTimer timer;
            timer.start();
            const squad::Action action =
                choose(hard ? squad::Level::Hard : squad::Level::Medium,
                       match.observationsOf(hard ? squad::Side::Blue : squad::Side::Red), random.fork());
            if (hard && action.kind == squad::Action::Kind::Move)
                times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
            match.apply(action);
        }
    }
    out << "\nA move of Squad RPS's Hard, in ms; all must be under " << budget << '\n';
    printRow(out, "hard", times);
    return verdict(out, percentile(times, 100) < budget);
}

} // namespace numberyard::test
