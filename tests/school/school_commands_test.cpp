#include "support/files.h"
#include "support/suite.h"
#include "support/tablet.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

class SchoolCommandsTest : public Suite {
    Q_OBJECT

    int run(const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("numberyard-cli"), QProcess::splitCommand(arguments));
        process.waitForFinished(120000);
        m_output = process.readAllStandardOutput().trimmed();
        m_errors = QString::fromUtf8(process.readAllStandardError()).trimmed();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir m_folder;
    QByteArray m_output;
    QString m_errors;

private slots:
    void initTestCase() {
        writeFile(m_folder.filePath("my list.csv"),
                  "Surname,Forename,Class\nZola,Yara,Oak\nO'Neil,Al,Oak\nBirch,Bo,Elm\n");
        writeFile(m_folder.filePath("list.pdf"), "%PDF-1.4\n");
    }

    void aClassIsImportedListedBackedUpAndMerged() {
        const QByteArray oak = QJsonDocument(QJsonArray{QJsonObject{{"given", "Yara"}, {"family", "Zola"}},
                                                        QJsonObject{{"given", "Al"}, {"family", "O'Neil"}}})
                                   .toJson(QJsonDocument::Compact);
        QCOMPARE(run("roster import \"my list.csv\" --class Oak --only Oak --data-dir board --json"), 0);
        QCOMPARE(m_output, oak);
        QCOMPARE(run("--data-dir board roster import --only Oak --class oak \"my list.csv\""), 0);
        QVERIFY(m_output.contains(": 0. Already there: 2. Moved from another class: 0."));
        QCOMPARE(run("backup \"the board.numberyard\" --data-dir board"), 0);

        Tablet tablet;
        tablet.play("guest", 7, 3);
        tablet.backUp(m_folder.filePath("a tablet.numberyard"));
        QCOMPARE(run("merge \"the board.numberyard\" \"a tablet.numberyard\" --data-dir new --json"), 0);
        QCOMPARE(QJsonDocument::fromJson(m_output).object(),
                 QJsonObject({{"answers", 3}, {"files", 2}, {"matches", 0}, {"pupils", 2}}));
        QCOMPARE(run("roster list --class Oak --data-dir new --json"), 0);
        QCOMPARE(m_output, oak);
    }

    // A class, a folder or a file may be called after another command.
    void anArgumentIsNeverTakenForACommand() {
        QCOMPARE(run("roster import \"my list.csv\" --class merge --data-dir backup"), 0);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(run("--data-dir backup backup report"), 0);
        QCOMPARE(run("--data-dir backup merge report"), 0);
        QVERIFY(m_output.startsWith("Merged"));
    }

    void badInputIsNamedAndChangesNothing() {
        QCOMPARE(run("roster import \"my list.csv\" --class Oak --data-dir kept"), 0);
        const QStringList before = query(recordsIn(m_folder.filePath("kept")), "SELECT * FROM edits");
        for (const auto& [arguments, cause] :
             {std::pair{"roster import list.pdf --class Oak", "PDF"},
              {"roster import \"my list.csv\"", "--class"},
              {"roster import \"my list.csv\" --class Fir --only Fir", "nobody"},
              {"roster list --class Fir", "The classes are: Oak"},
              {"backup", "Name the file"},
              {"backup nowhere/a.numberyard", "cannot be written"},
              {"backup list.pdf", "not a backup"},
              {"merge", "Name the backups"},
              {"merge list.pdf", "not a Numberyard backup"},
              {"merge missing", "cannot be read"}}) {
            QCOMPARE(run(QString(arguments) + " --data-dir kept"), 2);
            QVERIFY2(m_errors.contains(cause) && !m_errors.contains('\n'), qPrintable(m_errors));
        }
        QCOMPARE(query(recordsIn(m_folder.filePath("kept")), "SELECT * FROM edits"), before);
    }
};

NUMBERYARD_SUITE(SchoolCommandsTest)
#include "school_commands_test.moc"
