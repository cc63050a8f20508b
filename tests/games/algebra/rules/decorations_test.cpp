#include "games/algebra/words/algebra_words.h"
#include "games/algebra/words/decorations.h"
#include "games/algebra/words/equation_reader.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

class DecorationsTest : public Suite {
    Q_OBJECT

    static QString answerTo(const QString& text, const char* locale = "en_US") {
        const auto read = readAsTyped(text, {QLocale(locale)});
        const Problem* problem = std::get_if<Problem>(&read);
        return problem ? QString::fromStdString(problem->answer.text()) : "refuse";
    }

private slots:
    void eachExampleGivesAnAcceptableAnswer() {
        const QStringList rows = QString::fromUtf8(readFile(sourcePath("tests/fixtures/equations.tsv")))
                                     .remove('\r')
                                     .split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 9);
        for (const QString& row : rows.mid(1))
            QVERIFY2(row.section('\t', 1).split('|').contains(answerTo(row.section('\t', 0, 0))),
                     qPrintable(row + ": " + answerTo(row.section('\t', 0, 0))));
    }

    void noDecorationGivesAnotherAnswer() {
        const QStringList sure{"",
                               "3) ",
                               "12. ",
                               "b) ",
                               "(b) ",
                               "iv) ",
                               "③",
                               "③ ",
                               "❸ ",
                               "⑶",
                               "⒊",
                               "• ",
                               "Q3. ",
                               "3.- ",
                               "3a) ",
                               "Nr. 3 ",
                               "Exercise 3: ",
                               "#3 ",
                               "3、",
                               "b. ",
                               "Solve: ",
                               "3. Solve for x: "};
        const QStringList unsure{"(3) ", "(3)", "（3）", "[3] ",        "3: ", "3\t", "3   ",
                                 "3- ",  "- ",  "– ",    "Solve: (3) ", "3/ ", "3．", "-\t"};
        const QStringList sureEnds{
            "", ".", ";", " [2]", " [2 marks]", " (1 mark)", " (1,5 points)", " ①", "（3分）", " ____"};
        const QStringList unsureEnds{" (2)",   "[2]",   "\t2",     "   /2",   "\t(2)", " (0,5)",
                                     " (½)",   " /2",   " [1.5]",  " (2019)", " (-3)", "[-3]",
                                     " [7/2]", " [2m]", "   / -1", "   | :2"};
        const QList<std::pair<QString, QString>> equations{{"5x + 4 = 19", "3"}, {"x + 1 = 7", "6"},
                                                           {"-x + 2 = 5", "-3"}, {"12 = 2(x - 1)", "7"},
                                                           {"7 + x = 2x", "7"},  {"x/2 = 1.5", "3"}};
        for (const auto& [equation, answer] : equations) {
            for (const QString& before : sure + unsure) {
                for (const QString& after : sureEnds + unsureEnds) {
                    const QString text = before + equation + after;
                    const bool mayAsk = unsure.contains(before) || unsureEnds.contains(after);
                    QVERIFY2(answerTo(text) == answer || (mayAsk && answerTo(text) == "refuse"),
                             qPrintable(text + ": " + answerTo(text)));
                }
            }
        }
    }

    void numbersAreReadAsPrinted_data() {
        QTest::addColumn<QString>("answer");
        const auto rows = [](const char* answer, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(qUtf8Printable(text)) << answer;
        };
        rows("4", {"x : 2/5 = 10", "x / 2/5 = 10", "x ÷ 2 / 5 = 10", "x ÷ ⅖ = 10", "x ÷ ²⁄₅ = 10",
                   "x ÷ -2/5 = -10", "x ÷ 2 ÷ 2 = 1", "¹⁄₂x = 2"});
        rows("5/2",
             {"x + 2½ = 5", "x + 2 ¹/₂ = 5", "x + 2\u2009½ = 5", "x + 2 1⁄2 = 5", "2\u20623 = x + 3.5"});
        rows("refuse",
             {"3x = 0.666…",   "3x = 0,6...",        "3x = 0.6\u0307", "3x = 0.6\u0305", "3x = 0,8(3)",
              "3x = 0.(6)",    "3x = 0.6 recurring", "2x = 1.000",     "x + 1 = 2.500",  "x + 1 = 51⁄2",
              "x + 2-1/2 = 5", "12 ÷ 3x = 2",        "3x2 + x = 8",    "2x₁ + x = 6",    "x + ② = 5",
              "0·5x + x = 3",  "x + 3·75 = 10",      "x+3·5=10",       "2x=0⋅5",         "2x=3∙75",
              "2x=3•5",        "2·4x = 12",          "x + 1·2 = 3·4",  "3 x+1=7",        "（2）(x+1)×2=8"});
        rows("8", {"3·4 + x = 20", "0．5x = 4", "3 x + 1 = 25", "1 x+1=9"});
        rows("25/8", {"x + 1 = 4.125"});
    }

    void numbersAreReadAsPrinted() {
        const QFETCH(QString, answer);
        QCOMPARE(answerTo(QString::fromUtf8(QTest::currentDataTag())), answer);
    }

    void aBritishTeacherIsAskedAboutAnyRaisedPoint() {
        QCOMPARE(answerTo("3·4 + x = 20", "en_GB"), "refuse");
        QCOMPARE(answerTo("3 · 4 + x = 20", "en_GB"), "8");
        QCOMPARE(std::get<Problem>(readEquation("x + 3·5 = 20")).answer.text(), "5");
    }

    void aListLosesItsBareNumbers() {
        QCOMPARE(withoutNumbering({"1 x + 1 = 7", "2 3x = 9", "3 (x + 1)/2 = 4"}),
                 QStringList({"x + 1 = 7", "3x = 9", "(x + 1)/2 = 4"}));
        for (const QStringList& lines :
             {QStringList{"2 x = 8", "3 x = 9"}, QStringList{"1 + x = 3", "2 + x = 5"},
              QStringList{"1 1/2 x = 3", "2 1/2 x = 5"}, QStringList{"1 x 4 + y = 8", "2 x 4 + y = 9"}})
            QCOMPARE(withoutNumbering(lines), lines);
    }

    void whereACommaIsTheDecimalMarkAPointMayGroup() {
        for (const char* language : {"de", "es_ES"})
            QCOMPARE(answerTo("x + 1 = 4.125", language), "refuse");
        QCOMPARE(answerTo("x + 0,5 = 4.125", "de"), "8249/2");
        QCOMPARE(faultText(std::get<Fault>(readEquation("2x = 1.000"))),
                 "“1.000” can be read two ways. Write 1000 for the whole number, or 1 for the decimal.");
    }
};

NUMBERYARD_SUITE(DecorationsTest)
#include "decorations_test.moc"
