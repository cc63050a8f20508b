#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

// Runs a command again and again, with each of its file calls in turn made to fail by tests/disk/shim.cpp.
class FailingDiskTest : public Suite {
    Q_OBJECT

    // All that a user could find: the records as the next launch shows them, and the files beside them.
    static QString stateOf(const QString& folder) {
        const auto shownBy = [](Tablet& tablet) {
            QString text =
                tablet.roll() + (tablet.records.status().troubles.isEmpty() ? "" : " with trouble");
            for (const Pupil& pupil : tablet.pupils())
                text += ' ' + QString::number(tablet.answers(pupil.id));
            return text;
        };
        QString state;
        if (QFile::exists(folder + "/out.csv"))
            state += QString::fromUtf8(readFile(folder + "/out.csv"));
        if (Tablet reader; QFile::exists(folder + "/out.numberyard"))
            state += reader.merge({folder + "/out.numberyard"}).fault == Transfer::Fault::None
                         ? shownBy(reader)
                         : "spoilt";
        Tablet tablet(folder + "/data");
        return state + '\n' + shownBy(tablet);
    }

    void restore(const QString& start) const {
        QDir(work()).removeRecursively();
        copyFolder(m_folder.filePath(start), work());
    }

    [[nodiscard]] QString work() const { return m_folder.filePath("work"); }

    QTemporaryDir m_folder{quickFolderTemplate()};

private slots:
    void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("The shim needs LD_PRELOAD.");
#endif
        Tablet tablet;
        tablet.school.enrol("Elm", {listed("Cy", "Cedar")});
        tablet.play(tablet.pupil("Cy").id, 7, 40);
        // Where it will be run, since the records remember where their backups are.
        {
            Tablet board(work() + "/data");
            board.school.enrol("Oak", {listed("Ada", "Ash"), listed("Zebedee", "Quaint")});
            board.backUp(work() + "/out.numberyard");
            board.play(board.pupil("Ada").id, 7, 5);
        }
        writeFile(work() + "/out.csv", "an earlier file");
        writeFile(work() + "/list.csv", "Given name,Family name\nAda,Ash\nBo,Birch\n");
        writeFile(work() + "/new.numberyard", readFile(tablet.backUp()));
        writeFile(work() + "/old.numberyard",
                  readFile(sourcePath("tests/fixtures/merges/same-id-elm.numberyard")));
        // Or each of the hundreds of imports and merges would stretch a new one.
        QCOMPARE(Cli(work(), "pin set 2468 --data-dir data").exitCode(), 0);
        copyFolder(work(), m_folder.filePath("used"));
        QDir(work() + "/data").removeRecursively();
        copyFolder(work(), m_folder.filePath("empty"));
        installFixture("records-v2.sqlite", work() + "/data");
        copyFolder(work(), m_folder.filePath("former"));
    }

    void aCommandSucceedsOrSaysSoAndChangesNothing_data() {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("calls");
        QTest::addColumn<QString>("fault");
        const QString import = "roster import list.csv --class Oak";
        for (const auto& [name, start, command] : QList<std::tuple<const char*, QString, QString>>{
                 {"first import", "empty", import},
                 {"import", "used", import},
                 {"merge", "used", "merge new.numberyard old.numberyard"},
                 {"backup", "used", "backup out.numberyard"},
                 {"migration", "former", "roster list --class Oak"},
                 {"export", "used", "export --class Oak --out out.csv"},
                 {"erase", "used", "erase --class Oak --pupil Zebedee"}}) {
            // The others differ only where the records are made anew, and would double the time.
            const bool all = start == "used" || qEnvironmentVariableIsSet("NUMBERYARD_EVERY_FAULT");
            QTest::addRow("%s, one write", name) << start << command << "writes" << "once";
            if (all)
                QTest::addRow("%s, every write from one on", name)
                    << start << command << "writes" << "onwards";
            if (qEnvironmentVariableIsSet("NUMBERYARD_EVERY_FAULT"))
                QTest::addRow("%s, killed at a write", name) << start << command << "writes" << "kill";
            if (command == import || qEnvironmentVariableIsSet("NUMBERYARD_EVERY_FAULT"))
                QTest::addRow("%s, one read", name) << start << command << "reads" << "once";
        }
    }

    void aCommandSucceedsOrSaysSoAndChangesNothing() {
        const QFETCH(QString, start);
        const QFETCH(QString, command);
        const QFETCH(QString, calls);
        const QFETCH(QString, fault);
        const QString arguments = command + " --data-dir data";
        restore(start);
        const QString before = stateOf(work());
        restore(start);
        Cli clean(work(), arguments);
        QCOMPARE(clean.exitCode(), 0);
        const QString after = stateOf(work());
        QVERIFY(before != after || start == "former");

        int refusals = 0;
        int call = 1;
        for (;; ++call) {
            restore(start);
            Cli cli(work(), arguments,
                    {"LD_PRELOAD=" + programPath("libnumberyard-disk-shim.so"),
                     "ASAN_OPTIONS=verify_asan_link_order=0", "NUMBERYARD_SHIM_FOLDER=" + work(),
                     "NUMBERYARD_SHIM_CALLS=" + calls, "NUMBERYARD_SHIM_FAULT=" + fault,
                     "NUMBERYARD_SHIM_AT=" + QString::number(call)});
            QByteArrayList lines = cli.output().split('\n');
            if (lines.removeIf([](const QByteArray& line) { return line.startsWith("FAULT"); }) == 0)
                break;
            const bool traces = !filesHolding(work(), "Quaint").isEmpty();
            const bool unmigrated = start == "former" && query(recordsIn(work() + "/data"),
                                                               "PRAGMA user_version") == QStringList{"2"};
            // The next launch finishes an erasure, in the backup too.
            Tablet(work() + "/data").settle();
            const QString state = stateOf(work());
            const QString story =
                QString("call %1: %2\n%3\n%4").arg(call).arg(cli.output(), cli.errors(), state);
            if (fault == "kill") {
                QVERIFY2(state == before || state == after, qPrintable(story));
            } else if (cli.exitCode() == 0) {
                QVERIFY2(state == after && lines.join('\n') == clean.output(), qPrintable(story));
                QVERIFY2(!traces || !command.startsWith("erase"), qPrintable(story));
                QVERIFY2(!unmigrated || cli.errors().contains("stay as they were"), qPrintable(story));
            } else {
                QVERIFY2(cli.exitCode() == 2 && !cli.errors().isEmpty() && !cli.errors().contains('\n'),
                         qPrintable(story));
                QVERIFY2(state == (cli.errors().contains("Erased from the records") ? after : before),
                         qPrintable(story));
            }
            refusals += cli.exitCode() != 0 || unmigrated ? 1 : 0;
        }
        qInfo() << call - 1 << "calls, of which" << refusals << "stopped it";
        QVERIFY(refusals > 0 || calls == "reads" || fault == "once");
        QVERIFY(call > 3);
    }

    void anErasureFindsWhatAKilledBackupLeft() {
        int drafts = 0;
        for (int call = 1;; call += 3) {
            restore("used");
            if (Cli(work(), "backup other.numberyard --data-dir data",
                    {"LD_PRELOAD=" + programPath("libnumberyard-disk-shim.so"),
                     "ASAN_OPTIONS=verify_asan_link_order=0", "NUMBERYARD_SHIM_FOLDER=" + work(),
                     "NUMBERYARD_SHIM_FAULT=kill", "NUMBERYARD_SHIM_AT=" + QString::number(call)})
                    .exitCode() == 0)
                break;
            drafts += static_cast<int>(filesHolding(work(), "Quaint").filter(".part").size());
            QCOMPARE(Cli(work(), "erase --class Oak --pupil Zebedee --data-dir data").exitCode(), 0);
            QCOMPARE(filesHolding(work(), "Quaint"), QStringList());
        }
        QVERIFY(drafts > 0);
    }

    void withNoRoomTheOldFileStays() {
        restore("used");
        for (const QString command : {"report --class Oak --out out.csv", "backup out.numberyard"}) {
            const QString file = work() + '/' + command.section(' ', -1);
            const QByteArray before = readFile(file);
            QProcess shell;
            shell.setWorkingDirectory(work());
            shell.start("sh", {"-c", "ulimit -f 1; exec \"$0\" " + command + " --data-dir data",
                               programPath("numberyard-cli")});
            QVERIFY(shell.waitForFinished());
            QVERIFY(shell.exitStatus() == QProcess::NormalExit && shell.exitCode() == 2);
            QCOMPARE(readFile(file), before);
        }
        QCOMPARE(QDir(work()).entryList({"*.part"}, QDir::Files | QDir::Hidden), QStringList());
    }
};

NUMBERYARD_SUITE(FailingDiskTest)
#include "failing_disk_test.moc"
