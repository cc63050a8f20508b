#include "support/suite.h"
#include "window/endless_race.h"
#include "window/headless.h"
#include "window/puppet.h"

#include <QGuiApplication>

using numberyard::test::Suite;

namespace {

int runSuite(int argc, char** argv) {
    const QGuiApplication app(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0) == "--race-until-killed")
        return numberyard::test::raceUntilKilled(arguments.value(1));
    if (arguments.value(0) == "--puppet")
        return numberyard::test::bePuppet(arguments.value(1), arguments.value(2));
    return Suite::runNamed(arguments);
}

} // namespace

// numberyard-tests SUITE [Qt Test options]
int main(int argc, char* argv[]) {
    numberyard::test::useHeadlessDefaults();
    return runSuite(argc, argv);
}
