#include "support/suite.h"

#include <QCoreApplication>

// numberyard-thread-tests SUITE: those that need no window, for the thread sanitizer.
int main(int argc, char* argv[]) {
    const QCoreApplication app(argc, argv);
    return numberyard::test::Suite::runNamed(QCoreApplication::arguments().mid(1));
}
