#include "simulation/school_year.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace numberyard::simulation;

// numberyard-simulate [YEARS [FIRST-SEED]]. It exits 1 if any year disagrees with the model.
int main(int argc, char* argv[]) {
    const QCoreApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::uint64_t years = arguments.value(1, "10000").toULongLong();
    const std::uint64_t first = arguments.value(2).toULongLong();
    QTextStream out(stdout);
    Verdict all;
    int wrong = 0;
    for (std::uint64_t seed = first; seed < first + years; ++seed) {
        const Verdict verdict = liveAYear(seed);
        all.add(verdict);
        if (verdict.faults.isEmpty())
            continue;
        ++wrong;
        out << "seed " << seed << ": " << verdict.faults.mid(0, 3).join("; ") << Qt::endl;
    }
    out << years << " years from seed " << first << ", of which " << wrong << " went wrong. They had "
        << all.answers << " answers and " << all.erasures << " erased enrolments. " << all.standings
        << " standings were compared, and " << all.unknowable << " could not be known." << Qt::endl;
    return wrong == 0 && all.standings > 0 ? 0 : 1;
}
