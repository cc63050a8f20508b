#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace numberyard::test;

class PredictionTest : public Suite {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString cleanAnswers() {
        return "pupil,topic,item,correct\n"
               "Ann,tables,7*8=?,1\n"
               "Zoë,tables,7*8=?,0\n"
               "Ann,Café sums,q1,1\n"
               "Zoë,Café sums,q2,1\n"
               "Ann,tables,8*7=?,0\n"
               "Zoë,tables,7*8=?,1\n";
    }

    QJsonArray chancesFor(const QByteArray& bytes) {
        writeFile(m_folder.filePath("answers.csv"), bytes);
        return Cli(m_folder.path(), "mastery predict answers.csv --json").json().array();
    }

private slots:
    void eachChanceComesBeforeItsAnswer() {
        const QJsonArray chances = chancesFor(cleanAnswers().toUtf8());
        QCOMPARE(chances.size(), 6);
        for (const QJsonValue chance : chances)
            QVERIFY(chance.toDouble() > 0 && chance.toDouble() < 1);
        QCOMPARE(chancesFor(cleanAnswers().chopped(2).toUtf8() + "0\n"), chances);

        const QJsonArray changed =
            chancesFor(cleanAnswers().replace("Zoë,tables,7*8=?,0", "Zoë,tables,7*8=?,1").toUtf8());
        QCOMPARE(changed[1], chances[1]);
        QVERIFY(changed[5].toDouble() > chances[5].toDouble());
    }

    void howTheFileWasSavedMakesNoDifference() {
        const QString clean = cleanAnswers();
        const QJsonArray expected = chancesFor(clean.toUtf8());
        QCOMPARE(expected.size(), 6);
        const auto with = [&clean](const QString& before, const QString& after) {
            return QString(clean).replace(before, after).toUtf8();
        };
        const QList<QByteArray> variants{
            "\xef\xbb\xbf" + with("\n", "\r\n"),
            clean.toLatin1(),
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(clean).replace(',', '\t')),
            with(",", ";"),
            with(",", " , "),
            with("\n", ",\n\n"),
            "Autumn term\nExported,2027-01-04\n\n" + clean.toUtf8(),
            with("pupil,topic", "Pupil,\"TOPIC\""),
            with(",1\n", ",TRUE\n"),
            with(",0\n", ",0.0\n"),
            with("Ann,tables,8", "ANN,Tables.,8"),
            with("Zoë,Café", "Zoe\u0308,Ｃafe\u0301"),
            QString(clean).replace(QRegularExpression("(.*),(\\w+)\n"), "\\2,note,\\1\n").toUtf8()};
        for (const QByteArray& variant : variants)
            QVERIFY2(chancesFor(variant) == expected, variant.toPercentEncoding(" ,;*=?").constData());
    }

    void aRefusalNamesItsCause() {
        const QByteArray header = "pupil,topic,item,correct\n";
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "is empty"},
            {"Ann,tables,q1,1\n", "No row of answers.csv names the columns"},
            {"pupil,topic,correct\nAnn,tables,1\n", "no \"item\""},
            {"pupil,topic,item,correct,correct\n", "more than one \"correct\""},
            {header + "Ann,tables,q1,1\nAnn,tables,q2,n/a\n", "Row 3 has \"n/a\""},
            {header + "Ann,tables,q1,0.5\n", "Row 2 has \"0.5\""},
            {header + "Ann,tables,q1\n", "Row 2 has \"\""},
            {header + ",tables,q1,1\n", "Row 2 names no pupil"},
            {header + "Ann,Mean, mode,1,0\n", "Row 2 has more cells"},
            {header + "Ann,\"tables,q1,1\n", "quot"}};
        for (const auto& [bytes, cause] : cases) {
            writeFile(m_folder.filePath("answers.csv"), bytes);
            Cli run(m_folder.path(), "mastery predict answers.csv");
            QCOMPARE(run.exitCode(), 2);
            QVERIFY2(run.errors().contains(cause) && !run.errors().contains('\n'), qPrintable(run.errors()));
            QVERIFY(run.output().isEmpty());
        }
        QVERIFY(Cli(m_folder.path(), "mastery predict missing.csv")
                    .errors()
                    .contains("missing.csv cannot be read"));
        QCOMPARE(Cli(m_folder.path(), "mastery predict").exitCode(), 2);
    }
};

NUMBERYARD_SUITE(PredictionTest)
#include "prediction_test.moc"
