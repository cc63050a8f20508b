#include "devices/folders.h"
#include "devices/tablet.h"
#include "records/connection.h"
#include "school/policy/pin.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>

using namespace numberyard;
using namespace numberyard::test;

// Several programs on one machine's records at once.
class ProcessesTest : public Suite {
    Q_OBJECT

    QTemporaryDir m_folder{quickFolderTemplate()};

private slots:
    void initTestCase() {
        writeFile(m_folder.filePath("oak.csv"), "Given name,Family name\nAda,Ash\nBo,Birch\n");
        writeFile(m_folder.filePath("elm.csv"), "Given name,Family name\nCy,Cedar\n");
    }

    void importsIntoANewFolderAllArrive() {
        for (int trial = 0; trial < 12; ++trial) {
            const QString data = " --data-dir new" + QString::number(trial);
            if (trial % 2 == 1)
                installFixture("race-v2.sqlite", m_folder.filePath(data.section(' ', -1)));
            Cli oak(m_folder.path(), "roster import oak.csv --class Oak" + data);
            Cli again(m_folder.path(), "roster import oak.csv --class Oak" + data);
            Cli elm(m_folder.path(), "roster import elm.csv --class Elm" + data);
            const QRegularExpression said(
                "\\Anumberyard-cli: Row 1 is left out \\(headings\\): Given name, Family name"
                "(?:\\n.*PIN, so it is now (\\d{6})\\..*)?\\z");
            QString digits;
            for (Cli* each : {&oak, &again, &elm}) {
                QVERIFY2(each->exitCode() == 0 && each->errors().contains(said), qPrintable(each->errors()));
                digits += said.match(each->errors()).captured(1);
            }
            const QString folder = m_folder.filePath(data.section(' ', -1));
            QCOMPARE(Tablet(folder).roll(), "Elm: Cy Cedar; Oak: Ada Ash, Bo Birch");
            QCOMPARE(QDir(folder).entryList({"device-*"}).size(), 1);
            // Just one of them made a PIN, and it is the one that holds.
            const QString hash =
                pin::Record::from(Tablet(folder).records.device().read(pin::Record::key())).hash;
            QVERIFY2(finished(pin::checking(hash, digits)), qPrintable(digits));
        }
    }

    void listingDuringAMergeHarmsNeither() {
        Tablet tablet;
        tablet.play(guestPupil, 7, 20000);
        QCOMPARE(Cli(m_folder.path(), "roster import oak.csv --class Oak --data-dir busy").exitCode(), 0);
        Cli merge(m_folder.path(), "merge --json --data-dir busy " + tablet.backUp());
        do {
            Cli list(m_folder.path(), "roster list --class Oak --json --data-dir busy");
            QVERIFY2(list.json().array().size() == 2 && list.errors().isEmpty(), qPrintable(list.errors()));
        } while (merge.process.state() != QProcess::NotRunning && !merge.process.waitForFinished(1));
        QVERIFY2(merge.json()["answers"] == 20000 && merge.errors().isEmpty(), qPrintable(merge.errors()));
    }

    void aFileThatIsLockedForTwelveSecondsIsWaitedFor() {
        const QString import = "roster import oak.csv --class Oak --data-dir locked";
        QCOMPARE(Cli(m_folder.path(), import).exitCode(), 0);
        Connection holder(recordsIn(m_folder.filePath("locked")), Connection::Use::Shared);
        holder.run("BEGIN EXCLUSIVE");
        Cli cli(m_folder.path(), import);
        QVERIFY(!cli.process.waitForFinished(12000));
        holder.run("ROLLBACK");
        QVERIFY(cli.output().contains("Oak: 0. Already there: 2."));
    }

    void aLongListIsImportedWhole() {
        QByteArray list = "Given name,Family name,Student ID\n";
        for (int number = 0; number < 5000; ++number) {
            QByteArray name = QByteArray::number(number);
            for (char& digit : name)
                digit = static_cast<char>(digit - '0' + 'a');
            list += "Ada,K" + name + ",S" + QByteArray::number(10000 + number) + '\n';
        }
        writeFile(m_folder.filePath("long.csv"), list);
        for (const char* outcome : {"All: 5000. Already there: 0.", "All: 0. Already there: 5000."})
            QVERIFY(Cli(m_folder.path(), "roster import long.csv --class All --data-dir long")
                        .output()
                        .contains(outcome));
    }
};

NUMBERYARD_SUITE(ProcessesTest)
#include "processes_test.moc"
