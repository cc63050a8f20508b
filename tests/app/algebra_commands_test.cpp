#include "support/cli.h"
#include "support/suite.h"

#include <QDir>

using namespace numberyard::test;

class AlgebraCommandsTest : public Suite {
    Q_OBJECT

private slots:
    void aLineMustKeepTheUnknown() {
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2x+3=11 2y=8 --json").json()["verdict"], "unreadable");
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2y+3=11 2Y=8 --json").json()["verdict"], "nearer");
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2y+3=11 2X=8 --json").json()["verdict"], "nearer");
    }

    void theCommandLineChecks() {
        Cli slip(QDir::tempPath(), "algebra check \"3(X+2)=21\" 3X+2=21 --json");
        QCOMPARE(slip.exitCode(), 0);
        QVERIFY(slip.json()["verdict"] == "false" && slip.json()["slip"] == "part-of-bracket");
        Cli step(QDir::tempPath(), "--json algebra check 16-X=3 -X=-13");
        QVERIFY(step.json()["verdict"] == "nearer" && step.json()["slip"].isNull());
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2x=4 \"x=?\" --json").json()["verdict"], "unreadable");
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2x x=2").exitCode(), 2);
        QCOMPARE(Cli(QDir::tempPath(), "algebra check 2x=4").exitCode(), 2);
    }
};

NUMBERYARD_SUITE(AlgebraCommandsTest)
#include "algebra_commands_test.moc"
