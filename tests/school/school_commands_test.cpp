#include "devices/folders.h"
#include "devices/tablet.h"
#include "school/words/learning_words.h"
#include "support/files.h"
#include "support/suite.h"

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

    void aWholeSchoolGoesIntoItsOwnClasses() {
        const QByteArray header = "Forename,Surname,Reg,UPN\n";
        writeFile(m_folder.filePath("first.csv"),
                  header + "Leo,Dale,3 Ash,B8011\nAva,Tarn,4 Oak,B8012\nBo,Fox,,B8013\n");
        QCOMPARE(run("roster import first.csv --data-dir school --json"), 0);
        QVERIFY(m_output.startsWith(R"([{"class":"3 Ash","family":"Dale","given":"Leo"},{"class":"4 Oak")"));
        QVERIFY(m_output.contains(R"("class":"No class")"));
        // A new Leo Dale, with no id yet, takes the place of the one who moves up.
        writeFile(m_folder.filePath("next.csv"),
                  header + "Leo,Dale,3 Ash,\nLeo,Dale,4 oak,B8011\nAva,Tarn,4 Oak,B8012\n");
        for (const char* option : {"--dry-run", ""}) {
            QCOMPARE(run(QString("roster import next.csv --data-dir school ") + option), 0);
            QVERIFY2(m_output.endsWith(": 1. Already there: 1. Moved from another class: 1."), m_output);
            QVERIFY(m_errors.contains("Leo Dale moves from 3 Ash to 4 Oak."));
        }
        QCOMPARE(run("roster list --class \"4 Oak\" --data-dir school"), 0);
        QCOMPARE(m_output.simplified(), "Leo Dale Ava Tarn");
        QCOMPARE(run("roster list --class \"3 Ash\" --data-dir school"), 0);
        QCOMPARE(m_output, "Leo\tDale");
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
        QCOMPARE(QJsonDocument::fromJson(m_output).object(), QJsonObject({{"answers", 3},
                                                                          {"files", 2},
                                                                          {"matches", 0},
                                                                          {"pupils", 2},
                                                                          {"erased", QJsonArray()},
                                                                          {"perhapsErased", QJsonArray()}}));
        QCOMPARE(run("roster list --class Oak --data-dir new --json"), 0);
        QCOMPARE(m_output, oak);
    }

    void everyAnswerIsExported() {
        {
            Tablet board(m_folder.filePath("played"));
            board.school.enrol("Oak", {listed("=Al", "Ash", "S1"), listed("Bo", "Birch")});
            board.play(board.pupil("Bo").id, 7, 2, false);
            const SharedRecords al = board.of(board.pupil("=Al").id);
            al->record(al->beginRound("algebra", {}),
                       {TopicId::UndoingSums, "-X+3=1", "10-3", true, true, 2500});
        }
        QCOMPARE(run("export --class oak --out all.csv --data-dir played --json"), 0);
        QCOMPARE(QJsonDocument::fromJson(m_output).object(),
                 QJsonObject({{"answers", 3}, {"file", "all.csv"}}));
        const QString time = R"(20\d\d-\d\d-\d\d \d\d:\d\d:\d\d)";
        const QString bo = "Oak,Bo,Birch,,T,race,1,Friends of 10,7+?=10,4,No,No,1.5,,7 + ? = 10,3,\r\n";
        QCOMPARE(QString::fromUtf8(readFile(m_folder.filePath("all.csv")).mid(3))
                     .replace(QRegularExpression(time), "T"),
                 "Class,Given name,Family name,School "
                 "id,Time,Game,Round,Skill,Question,Answer,Right,Helped,Seconds,Slip,As asked,Right "
                 "answer,Slip in words\r\n"
                 "Oak,'=Al,Ash,S1,T,algebra,1," +
                     topicName(TopicId::UndoingSums) + ",'-X+3=1,'10-3,Yes,Yes,2.5,,,,\r\n" + bo + bo);
        QCOMPARE(run("export --class Oak --pupil bo --out bo.csv --data-dir played --json"), 0);
        QCOMPARE(QJsonDocument::fromJson(m_output)["answers"], 2);
    }

    void aPupilOrAClassIsErased() {
        Tablet(m_folder.filePath("leavers"))
            .school.enrol("Oak", {listed("Sam", "Silva", "S1"), listed("Sam", "Silva", "S2"),
                                  listed("Bo", "Birch"), listed("Cy")});
        const QString erase = "erase --json --data-dir leavers --class Oak";
        QCOMPARE(run(erase + " --pupil \"Sam Silva\""), 2);
        for (const auto& [which, pupils] : {std::pair{" --pupil Bo", 1}, {" --pupil s2", 1}, {"", 2}}) {
            QCOMPARE(run(erase + which), 0);
            QCOMPARE(QJsonDocument::fromJson(m_output).object(), QJsonObject({{"pupils", pupils}}));
            QCOMPARE(filesHolding(m_folder.filePath("leavers"), "Birch"), QStringList());
        }
        QCOMPARE(Tablet(m_folder.filePath("leavers")).roll(), "");
    }

    void aMergeNamesWhomItErasedAndWhomItKept() {
        const auto file = [](const QString& name) {
            return sourcePath("tests/fixtures/merges/" + name + ".numberyard ");
        };
        QCOMPARE(run("merge --data-dir true " + file("true-erasure-tablet")), 0);
        QCOMPARE(run("merge --data-dir true " + file("true-erasure-board")), 0);
        QVERIFY(m_output.contains("Erased, as on another device: Poppy Ashgrove."));
        QCOMPARE(run("merge --json --data-dir doubt " + file("erased-september") + file("erased-july")), 0);
        QCOMPARE(QJsonDocument::fromJson(m_output)["perhapsErased"],
                 QJsonArray({"Leo Marsh", "Poppy Ashgrove"}));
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
        const QStringList before = query(recordsIn(m_folder.filePath("kept")), "SELECT * FROM events");
        for (const auto& [arguments, cause] :
             {std::pair{"roster import list.pdf --class Oak", "PDF"},
              {"roster import \"my list.csv\" --classes none", "--class"},
              {"roster import \"my list.csv\" --class Fir --only Fir", "nobody"},
              {"roster list --class Fir", "The classes are: Oak"},
              {"erase", "--class"},
              {"erase --class Fir", "The classes are: Oak"},
              {"erase --class Oak --pupil Nobody", "no pupil called"},
              {"erase --class Oak --pupil=", "no pupil called"},
              {"export --class Oak --out a.pdf", ".csv"},
              {"export --class Oak --out nowhere/a.csv", "Cannot write"},
              {"backup", "Name the file"},
              {"backup nowhere/a.numberyard", "cannot be written"},
              {"backup list.pdf", "not a backup"},
              {"merge", "Name the backups"},
              {"merge list.pdf", "not a Numberyard backup"},
              {"merge missing", "cannot be read"}}) {
            QCOMPARE(run(QString(arguments) + " --data-dir kept"), 2);
            QVERIFY2(m_errors.contains(cause) && !m_errors.contains('\n'), qPrintable(m_errors));
        }
        QCOMPARE(query(recordsIn(m_folder.filePath("kept")), "SELECT * FROM events"), before);
    }
};

NUMBERYARD_SUITE(SchoolCommandsTest)
#include "school_commands_test.moc"
