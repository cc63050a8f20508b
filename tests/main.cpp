#include "app/ending.h"
#include "support/endless_race.h"
#include "support/headless.h"
#include "support/suite.h"

#include <QGuiApplication>

using numberyard::test::Suite;

namespace {

int runSuite(int argc, char** argv) {
    const QGuiApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == "--race-until-killed")
        return numberyard::test::raceUntilKilled(arguments.value(1));
    return Suite::runNamed(arguments);
}

} // namespace

// numberyard-tests SUITE [Qt Test options]
int main(int argc, char* argv[]) {
    numberyard::test::useHeadlessDefaults();
    return numberyard::ending(runSuite(argc, argv));
}
