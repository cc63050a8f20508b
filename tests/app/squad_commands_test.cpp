#include "support/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace numberyard::test;

namespace {

struct Played {
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;
};

Played squadMatch(const QString& options) {
    QProcess process;
    process.start(programPath("numberyard-cli"), QProcess::splitCommand("squad match " + options));
    if (!process.waitForFinished(120000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonObject countsOf(const QString& options) {
    return QJsonDocument::fromJson(squadMatch("--json " + options).output).object();
}

} // namespace

class SquadCommandsTest : public Suite {
    Q_OBJECT

private slots:
    void matchPrintsCountsThatFollowItsOptions() {
        const QString options = "--first random --second easy --games 101 ";
        const QJsonObject counts = countsOf(options + "--rules classic --seed 1");
        QCOMPARE(counts.keys(), (QStringList{"draws", "first", "games", "second"}));
        QCOMPARE(counts["games"].toInt(), 101);
        QCOMPARE(counts["first"].toInt() + counts["second"].toInt() + counts["draws"].toInt(), 101);
        QVERIFY(counts["second"].toInt() > counts["first"].toInt());
        QCOMPARE(countsOf(options + "--rules classic"), counts);
        QVERIFY(countsOf(options + "--rules classic --seed 2") != counts);
        QVERIFY(countsOf(options + "--rules memory") != counts);
    }

    void matchPrintsForPeople() {
        const Played run = squadMatch("--games 2");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.startsWith("hard against random, by memory rules") &&
                run.output.contains("100.0 %"));
    }

    void badInputGetsOneLineThatNamesIt() {
        for (const auto& [options, named] : {std::pair{"--rules chess", "memory, classic"},
                                             {"--first expert", "random, easy, medium, hard"},
                                             {"--second", "--second"},
                                             {"--games 0", "--games"},
                                             {"--games 2.5", "--games"},
                                             {"--seed -1", "--seed"},
                                             {"hard", "squad match hard"}}) {
            const Played run = squadMatch(options);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.output.isEmpty() && run.errors.count('\n') == 1 && run.errors.contains(named),
                     options);
        }
    }
};

NUMBERYARD_SUITE(SquadCommandsTest)
#include "squad_commands_test.moc"
