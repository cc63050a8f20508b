#include "devices/tablet.h"
#include "games/algebra/model/descriptor.h"
#include "school/school.h"
#include "support/files.h"
#include "support/suite.h"

#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

class PaperCommandsTest : public Suite {
    Q_OBJECT

    // With no display, and a platform setting that would ask for one.
    int run(const QString& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
#ifdef Q_OS_LINUX
        environment.insert("QT_QPA_PLATFORM", "xcb");
#endif
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(programPath("numberyard-cli"), QProcess::splitCommand(arguments));
        process.waitForFinished(120000);
        m_errors = QString::fromUtf8(process.readAllStandardError()).trimmed();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    [[nodiscard]] qsizetype pagesIn(const QString& file) const {
        return readFile(m_folder.filePath(file)).count("/MediaBox");
    }

    QTemporaryDir m_folder;
    QString m_errors;

private slots:
    void initTestCase() {
        Tablet board(m_folder.filePath("data"));
        board.school.enrol("report", {{"", "Ann", "Ash"}, {"", "Ann", "Birch"}, {"", "Cy", "Cedar"}});
        board.play(board.pupil("Cy").id, 7, 1, false);
        algebra::EquationSets sets;
        sets.put({"set-1", "Friday", std::vector<std::string>(9, "2x+1=7")});
        sets.put({"set-2", "Twin", {"x+1=2"}});
        sets.put({"set-3", "twin", {"x+1=3"}});
        const SharedRecords school = board.of(schoolSubject);
        algebra::setsIn(*school).set(sets);
        board.settle();
    }

    void reportsAndWorksheetsAreWrittenFromTheRecords() {
        QCOMPARE(run("report --class Report --out a.CSV --data-dir data"), 0);
        QVERIFY(readFile(m_folder.filePath("a.CSV")).contains("Cy,Cedar,,Friends of 10,7 + ? = 10,Wrong"));
        QCOMPARE(run("report --class report --out a.pdf --data-dir data --paper letter"), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(pagesIn("a.pdf"), 3);
        QVERIFY(readFile(m_folder.filePath("a.pdf")).contains("Andika"));
        QCOMPARE(run("report --class report --pupil cy --out a.pdf --data-dir data"), 0);
        QCOMPARE(pagesIn("a.pdf"), 1);
        QCOMPARE(run("--class report worksheet facts --out b.pdf --data-dir data"), 0);
        QCOMPARE(pagesIn("b.pdf"), 4);
        QCOMPARE(run("worksheet mirrors --level easy --seed 4 --out b.pdf"), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(pagesIn("b.pdf"), 2);
    }

    void tablesAndOwnEquationsCanBeChosen() {
        QCOMPARE(
            run("worksheet facts --tables 6,7 --operation both --class report --out c.pdf --data-dir data"),
            0);
        QCOMPARE(pagesIn("c.pdf"), 4);
        QCOMPARE(run("worksheet equations --set friday --out c.pdf --data-dir data"), 0);
        QCOMPARE(pagesIn("c.pdf"), 2 + 2);
        QCOMPARE(run("worksheet equations --set set-3 --class report --out c.pdf --data-dir data"), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(pagesIn("c.pdf"), 3 + 1);
    }

    void badInputIsNamedInOneLine() {
        for (const auto& [arguments, cause] :
             {std::pair{"report --out no.csv", "--class"},
              {"report --class report --out no.doc", ".csv or .pdf"},
              {"report --class report --out no.csv --data-dir nowhere", "no records"},
              {"report --class Elm --out no.csv --data-dir data", "no class \"Elm\""},
              {"report --class report --pupil Ann --out no.csv --data-dir data", "Several pupils"},
              {"report --class report --pupil Di --out no.csv --data-dir data", "no pupil"},
              {"worksheet --out no.pdf", "facts, equations, abacus, mirrors"},
              {"worksheet abacus --level 9 --out no.pdf", "1, 2, 3, 4"},
              {"worksheet abacus --paper a3 --out no.pdf", "a4, letter"},
              {"worksheet facts --tables 6,13 --out no.pdf", "some of 2, 3"},
              {"worksheet facts --operation multiply,divide --out no.pdf", "one of multiply, divide, both"},
              {"worksheet facts --tables 6 --level halves --out no.pdf", "--level chosen-tables"},
              {"worksheet abacus --tables 6 --out no.pdf", "takes no --tables"},
              {"worksheet abacus --set Friday --out no.pdf --data-dir data", "no sets"},
              {"worksheet equations --set Monday --out no.pdf --data-dir data", R"("Friday", "Twin")"},
              {"worksheet equations --set Twin --out no.pdf --data-dir data", "set-2, set-3"},
              {"worksheet equations --set Friday --level easy --out no.pdf", "not both"},
              {"worksheet abacus --seed x --out no.pdf", "--seed"},
              {"worksheet abacus --out nowhere/no.pdf", "Cannot write"}}) {
            QCOMPARE(run(arguments), 2);
            QVERIFY2(m_errors.contains(cause) && !m_errors.contains('\n'), qPrintable(m_errors));
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"no*"}), QStringList());
    }
};

NUMBERYARD_SUITE(PaperCommandsTest)

#include "paper_commands_test.moc"
