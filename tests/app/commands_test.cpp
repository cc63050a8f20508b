#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

namespace {

QJsonDocument jsonFrom(const QString& arguments) {
    return QJsonDocument::fromJson(runProgram("numberyard-cli", arguments).output);
}

} // namespace

// The two programs, run as a user or a script would run them.
class CommandsTest : public Suite {
    Q_OBJECT

private slots:
    void simulatePrintsCounts() {
        const QString options =
            "--style endurance --pace normal --accuracy 0.9 --answer-seconds 2.5 --runs 500 --seed 1";
        const QJsonObject counts = jsonFrom("race simulate --json " + options).object();
        QCOMPARE(counts.keys(), (QStringList{"bronze", "gold", "runs", "silver"}));
        QCOMPARE(counts["runs"].toInt(), 500);
        QCOMPARE(counts["gold"].toInt() + counts["silver"].toInt() + counts["bronze"].toInt(), 500);
        NUMBERYARD_NEAR(counts["gold"].toInt(), 325, 75);
        QCOMPARE(jsonFrom(options + " race --json simulate").object(), counts);
        QVERIFY(jsonFrom("race simulate --json --seed 2").object() != counts);
        QVERIFY(runProgram("numberyard-cli", "race simulate")
                    .output.contains(QByteArray::number(counts["gold"].toInt())));
    }

    void simulateCoversEveryStyleAndAHopelessPupil() {
        QCOMPARE(
            jsonFrom("race simulate --json --style sprint --accuracy 1 --answer-seconds 1 --runs 5")["gold"]
                .toInt(),
            5);
        QCOMPARE(jsonFrom("race simulate --json --style survival --pace auto --runs 3")["gold"].toInt(), 3);
        QCOMPARE(jsonFrom("race simulate --json --accuracy 0 --runs 2").object(),
                 (QJsonObject{{"runs", 2}, {"gold", 0}, {"silver", 0}, {"bronze", 0}}));
    }

    void theBandsAreShownForEveryPace() {
        QSet<QString> paces;
        for (const auto& row : jsonFrom("race simulate --bands --json --runs 200").array()) {
            paces << row.toObject().value("pace").toString();
            QVERIFY(row.toObject().value("fair").toBool());
        }
        QCOMPARE(paces.size(), 8);
    }

    void badInputGetsOneLineThatNamesIt_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("named");
        const auto row = [](const char* program, const char* arguments, const char* named) {
            QTest::addRow("%s %s", program, arguments)
                << QString(program) << QString(arguments) << QByteArray(named);
        };
        row("numberyard-cli", "", "command");
        row("numberyard-cli", "race fly", "race fly");
        row("numberyard-cli", "race simulate extra", "extra");
        row("numberyard-cli", "race simulate --wings", "wings");
        row("numberyard-cli", "race simulate --runs", "--runs");
        row("numberyard-cli", "race simulate --runs 0", "--runs");
        row("numberyard-cli", "race simulate --runs 2.5", "--runs");
        row("numberyard-cli", "race simulate --seed -1", "--seed");
        row("numberyard-cli", "race simulate --accuracy 90", "--accuracy");
        row("numberyard-cli", "race simulate --accuracy nan", "--accuracy");
        row("numberyard-cli", "race simulate --pace warp", "expert");
        row("numberyard-cli", "race simulate --bands --pace fast", "--pace");
        row("numberyard-cli", "soroban steps", "Type a sum");
        row("numberyard-cli", "soroban steps -5+8", "below zero");
        row("numberyard-cli", "soroban steps --json 8-99", "below zero");
        row("numberyard-cli", "soroban steps 8/0", "divided by 0");
        row("numberyard-cli", "soroban steps abc", "does not belong");
        row("numberyard-cli", "soroban steps 99+8 --rods 2", "needs 3 rods");
        row("numberyard-cli", "soroban steps 1+1 --rods 19", "1 to 18");
        row("numberyard-cli", "soroban steps 1+1 --complement never", "last, first");
        row("numberyard-cli", "soroban steps 1+1 --fast", "fast");
        row("numberyard-cli", "photon generate --difficulty 0", "--difficulty");
        row("numberyard-cli", "photon generate --count -1", "--count");
        row("numberyard-cli", "photon solve", "Name a file");
        row("numberyard-cli", "photon solve nowhere.txt", "nowhere.txt");
        row("numberyard-cli", "photon solve .", "folder");
        row("numberyard-cli", "algebra solve", "Type an equation");
        row("numberyard-cli", "algebra solve -x*x=4", "not linear");
        row("numberyard-cli", "algebra list --level hard", "medium-too");
        row("numberyard-cli", "policy check nowhere.ini", "cannot be read");
        row("numberyard-cli", "pin hash 12", "4 to 12 digits");
        row("numberyard-cli", "pin forget --data-dir nowhere", "no records");
        row("numberyard", "--policy nowhere.ini", "nowhere.ini");
        row("numberyard", "--wings", "wings");
        row("numberyard", "race", "race");
        row("numberyard", "--game chess", "chess");
        row("numberyard", "--size big", "--size");
        row("numberyard", "--size 100x100", "--size");
        row("numberyard", "--lang xx", "--lang");
        row("numberyard", "--renderer fast", "--renderer");
        row("numberyard", "--seed x", "--seed");
        row("numberyard", "--data-dir=", "--data-dir");
    }

    void badInputGetsOneLineThatNamesIt() {
        const QFETCH(QString, program);
        const QFETCH(QString, arguments);
        const QFETCH(QByteArray, named);
        const Finished finished = runProgram(program, arguments);
        QCOMPARE(finished.exitCode, 2);
        QCOMPARE(finished.output, "");
        QCOMPARE(finished.errors.count('\n'), 1);
        QVERIFY2(finished.errors.contains(named), finished.errors.constData());
    }

    void stepsPrintsEveryTerm() {
        const QJsonObject worked = jsonFrom("soroban steps 99+8 --json").object();
        QCOMPARE(worked["start"], "99");
        QCOMPARE(worked["result"], "107");
        const auto column = [](const QJsonObject& sum, const char* field) {
            QStringList cells;
            for (const auto& step : sum["steps"].toArray())
                cells << step.toObject()[field].toString();
            return cells.join(' ');
        };
        QCOMPARE(column(worked, "term"), "+100 -90 -2");
        QCOMPARE(column(worked, "value"), "199 109 107");
        QCOMPARE(column(worked, "rule"), "ten ten ten");
        QVERIFY(column(worked, "text").endsWith("two earth beads down."));
        QCOMPARE(jsonFrom("--json soroban steps 99 + 8").object(), worked);
        QCOMPARE(column(jsonFrom("soroban steps --complement first 6 -3 --json").object(), "term"), "+2 -5");
        QCOMPARE(jsonFrom("soroban steps --json \"999,999,999,999,999,998 + 1\"")["result"],
                 "999999999999999999");
        QVERIFY(runProgram("numberyard-cli", "soroban steps 4+3").output.startsWith("4 + 3 = 7\n"));
    }

    void stepsMultipliesAndDivides() {
        QVERIFY(runProgram("numberyard-cli", "soroban steps 37*6").output.contains("keep 2 rods free"));
        for (const auto& [sum, answer, beads] : {std::tuple{"37×432", "15984  ", 15984},
                                                 {"85÷28", "3 1 ", 3001},
                                                 {"84/28", "3 0 ", 3000},
                                                 {"3.7*0.6", "2.22  ", 222},
                                                 {"0.2/3", "0.0666 0.0002 0.067", 66602}}) {
            const QJsonObject worked = jsonFrom(QString("soroban steps --json ") + sum).object();
            QCOMPARE(QStringList({worked["result"].toString(), worked["remainder"].toString(),
                                  worked["rounded"].toString()})
                         .join(' '),
                     answer);
            int value = worked["start"].toString().toInt();
            for (const auto& step : worked["steps"].toArray()) {
                value += step.toObject()["term"].toString().toInt();
                QCOMPARE(step.toObject()["value"].toString().toInt(), value);
            }
            QCOMPARE(value, beads);
        }
    }

    void photonListsLevelsWithTheirAnswers() {
        const QJsonArray campaign = jsonFrom("photon campaign --json").array();
        const QJsonArray waves =
            jsonFrom("photon generate --difficulty 12 --seed 4 --count 3 --json").array();
        QVERIFY(campaign.size() == 20 && waves.size() == 3);
        QCOMPARE(campaign[19].toObject()["id"], 20);
        QCOMPARE(waves[2], jsonFrom("photon generate --difficulty 12 --seed 6 --json")[0]);

        const QTemporaryDir folder;
        for (const QJsonValue& each : {campaign[0], campaign[19], waves[0]}) {
            const QJsonObject level = each.toObject();
            QCOMPARE(level.keys(), (QStringList{"code", "id", "par", "rows", "solution"}));
            QStringList rows = level["rows"].toVariant().toStringList();
            const auto solved = [&] {
                writeFile(folder.filePath("a level.txt"), rows.join("\r\n").toUtf8());
                return jsonFrom("photon solve --json \"" + folder.filePath("a level.txt") + '"').object();
            };
            QCOMPARE(solved()["par"], level["par"]);
            for (const auto& mirror : level["solution"].toArray()) {
                const QJsonObject placed = mirror.toObject();
                rows[placed["row"].toInt()].replace(placed["col"].toInt(), 1, placed["mirror"].toString());
            }
            QVERIFY(solved()["solvable"].toBool() && solved()["par"] == 0);
        }
    }

    void photonSolveSaysWhatStandsInTheWay() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.txt");
        writeFile(path, ">#.\n...\n..T");
        const QJsonObject walled = jsonFrom("photon solve --json " + path).object();
        QVERIFY(walled["solvable"] == false && walled["par"].isNull() && walled["solution"] == QJsonArray());

        QByteArray huge;
        for (int row = 0; row < 16; ++row)
            huge += QByteArray(16, '.').replace(((row * 5) + 3) % 16, 1, "T") + '\n';
        for (const auto& [bytes, cause] : {std::pair{QByteArray(">..\n..\nT.."), "row 2"},
                                           {huge.replace(17, 1, ">"), "too big to check"}}) {
            writeFile(path, bytes);
            const Finished run = runProgram("numberyard-cli", "photon solve " + path);
            QVERIFY2(run.exitCode == 2 && run.errors.count('\n') == 1 && run.errors.contains(cause),
                     run.errors);
        }
    }

    void algebraPrintsTheWorking() {
        const QJsonObject worked = jsonFrom("algebra solve 2(x+3)=14 --json").object();
        QCOMPARE(worked["equation"], "2(X + 3) = 14");
        QCOMPARE(worked["answer"], "4");
        QCOMPARE(worked["steps"][1], (QJsonObject{{"line", "2X = 8"}, {"why", "Take 6 from both sides"}}));
        QCOMPARE(jsonFrom("algebra --json solve -5x=7")["answer"], "-7/5");
        QCOMPARE(jsonFrom("algebra solve -h+1=3 --json")["answer"], "-2");
        const QJsonArray level = jsonFrom("algebra list --level medium-too --json").array();
        QVERIFY(level.size() == 50 && level[49].toObject().keys() == worked.keys());
    }

    void aTechnicianHashesAPinChecksAPolicyAndForgetsALostPin() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("école 班.ini");
        writeFile(path, "Kiosk=On\r\n" + runProgram("numberyard-cli", "pin hash 0042").output);
        QVERIFY(finished(pin::checking(Policy::read(path).pin, "0042")));
        const QJsonObject checked = jsonFrom("policy check --json \"" + path + '"').object();
        QVERIFY(checked["kiosk"] == true && checked["pin"] == true && !checked.contains("language"));

        Tablet(folder.path()).records.device().put(pin::Record::key(), pin::Record{"lost", 9}.document());
        QCOMPARE(jsonFrom("pin forget --json --data-dir \"" + folder.path() + '"')["forgotten"], true);
        QCOMPARE(pin::Record::from(Tablet(folder.path()).records.device().read(pin::Record::key())).hash, "");
    }

    void theSelfCheckOpensEveryGame() {
        const Finished check = runProgram("numberyard", "--self-check", true);
        QVERIFY2(check.exitCode == 0 && !check.output.contains("FAILED"), check.output + check.errors);
        QVERIFY(check.output.contains("ok      squad") && check.output.contains("ok      language es"));
    }

#ifdef Q_OS_UNIX
    void aKioskThatIsEndedWithoutThePinAsksToBeStartedAgain() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("policy.ini"), "pin=2468\ndata-dir=records");
        QProcess app;
        launch(app, "numberyard",
               {"--kiosk", "--policy", folder.filePath("policy.ini"), "--data-dir", folder.path()}, true);
        QVERIFY(QTest::qWaitFor([&] { return QFile::exists(recordsIn(folder.filePath("records"))); }, 30000));
        app.terminate();
        QVERIFY(app.waitForFinished() && app.exitCode() == 4 && recordsIn(folder.path()).isEmpty());
    }
#endif

    void helpAndVersionNeedNoDisplay() {
        for (const QString program : {"numberyard", "numberyard-cli"}) {
            QVERIFY(runProgram(program, "--help").output.contains("--seed"));
            QVERIFY(runProgram(program, "--version").output.startsWith("Numberyard 0."));
        }
#ifdef Q_OS_LINUX
        QVERIFY(runProgram("numberyard", "").errors.contains("no display"));
#endif
    }

    // With the real ticker, and the real speakers on a machine that may have no sound card.
    void aKilledAppLeavesNoLockAndItsRaceResumes() {
        const QTemporaryDir folder;
        int progress = 0;
        {
            AppFixture app({.dataFolder = folder.path()});
            RacePlayer player(app);
            player.openSetUp();
            player.start("endurance");
            for (; progress < 3; ++progress)
                player.answer(true);
        }
        const auto launches = [&] {
            return query(recordsIn(folder.path()), "SELECT value FROM settings WHERE name = 'opened'")[0]
                .toLongLong();
        };
#ifdef Q_OS_WIN
        // There a polite end is a message to a window, and off screen there is none.
        const QList endings{true, true};
#else
        const QList endings{true, false};
#endif
        for (const bool killed : endings) {
            const qint64 before = launches();
            QProcess app;
            launch(app, "numberyard", {"--game", "race", "--data-dir", folder.path()}, true);
            QVERIFY(QTest::qWaitFor([&] { return launches() > before; }, 30000));
            const Finished second =
                runProgram("numberyard", QStringLiteral("--data-dir \"%1\"").arg(folder.path()), true);
            QCOMPARE(second.exitCode, 0);
            QVERIFY(second.errors.contains("already open"));
            killed ? app.kill() : app.terminate();
            QVERIFY(app.waitForFinished());
            QVERIFY(killed || (app.exitStatus() == QProcess::NormalExit && app.exitCode() == 0));
        }
        AppFixture app({.dataFolder = folder.path()});
        app.press("game-race");
        QCOMPARE(app.text("progress"), "3/20");
    }
};

NUMBERYARD_SUITE(CommandsTest)
#include "commands_test.moc"
