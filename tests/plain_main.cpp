#include "support/suite.h"

#include <QCoreApplication>

// PROGRAM SUITE [Qt Test options], for the suites that need no window.
int main(int argc, char* argv[]) {
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication app(argc, argv);
    return numberyard::test::Suite::runNamed(QCoreApplication::arguments().mid(1));
}
