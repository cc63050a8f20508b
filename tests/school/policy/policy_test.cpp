#include "core/random.h"
#include "school/policy/pin.h"
#include "school/policy/policy.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace numberyard;
using namespace numberyard::test;

class PolicyTest : public Suite {
    Q_OBJECT

    static QString place() { return QDir::temp().filePath("school/policy.ini"); }
    static Policy parsed(const QByteArray& bytes) { return Policy::parse(bytes, place()); }

    static QByteArray withMark(const QString& text, QStringConverter::Encoding encoding) {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    }

private slots:
    void everyWayOfSavingGivesTheSamePolicy_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text =
            QString::fromUtf8(readFile(sourcePath("tests/fixtures/policy-v1.ini"))).remove('\r');
        const auto changed = [&](const char* from, const QString& to) {
            return QString(text).replace(QRegularExpression(from), to);
        };
        const QString windows = changed("\n", "\r\n");
        QTest::newRow("plain") << text.toUtf8();
        QTest::newRow("UTF-8 with a mark") << withMark(windows, QStringConverter::Utf8);
        QTest::newRow("UTF-16") << withMark(windows, QStringConverter::Utf16LE);
        QTest::newRow("UTF-16, big-endian") << withMark(windows, QStringConverter::Utf16BE);
        QTest::newRow("ANSI") << windows.toLatin1();
        QTest::newRow("old Mac") << changed("\n", "\r").toUtf8();
        QTest::newRow("capitals") << text.toUpper().replace("RECORDS\\NEW, É", "records\\new, é").toUtf8();
        QTest::newRow("no section or last line end") << changed("\\[.*", "").trimmed().toUtf8();
        QTest::newRow("quotes and comments") << changed("= (.*)", "=\t\"\\1\" ; why").toUtf8();
        QTest::newRow("curly quotes") << changed("= (.*)", "= “\\1”").toUtf8();
        QTest::newRow("colons") << changed(" = (.*)", ": \\1  # why").toUtf8();
        QTest::newRow("spaces in names") << changed("([a-z])-(?=[a-z]+ =)", "\\1 ").toUtf8();
        QTest::newRow("twice over") << withMark(text, QStringConverter::Utf8).repeated(2);
    }

    void everyWayOfSavingGivesTheSamePolicy() {
        const QFETCH(QByteArray, bytes);
        const Policy policy = parsed(bytes);
        QCOMPARE(policy.complaint(), "");
        QVERIFY(policy.kiosk && !policy.fullScreen && policy.idleMinutes == 12);
        QVERIFY(policy.sound == false && policy.calm == true && policy.lowReach == false &&
                policy.touchFilter == true);
        QVERIFY(policy.language == "es" && policy.renderer == "software");
        QVERIFY(finished(pin::checking(policy.pin, "2468")) && !finished(pin::checking(policy.pin, "2469")));
        QCOMPARE(policy.dataFolder, QDir::temp().filePath("school/records/new, é"));
    }

    void theExampleFixesNothingUntilItsLinesAreFreed() {
        const QString example = QString::fromUtf8(readFile(sourcePath("packaging/policy.example.ini")));
        QVERIFY(!parsed(example.toUtf8()).kiosk && parsed(example.toUtf8()).faults.isEmpty());
        const Policy freed =
            parsed(QString(example).replace(QRegularExpression("\n;(?=\\w)"), "\n").toUtf8());
        QCOMPARE(freed.complaint(), "");
        QVERIFY(freed.kiosk);
        QCOMPARE(freed.dataFolder, QDir::home().filePath("Numberyard records"));
    }

    void foldersAreReadAsTheSystemWritesThem() {
        qputenv("NUMBERYARD_ROOM", "room 7");
        QCOMPARE(parsed("data-dir = ..\\%NUMBERYARD_ROOM%\\class #3\\").dataFolder,
                 QDir::temp().filePath("room 7/class #3"));
        const Policy share = parsed(R"(data-dir = \\server\maths$\new)");
        const Policy drive = parsed(R"(DATA_DIR=D:\temp\new)");
#ifdef Q_OS_WIN
        QCOMPARE(share.dataFolder, "//server/maths$/new");
        QCOMPARE(drive.dataFolder, "D:/temp/new");
#else
        QVERIFY(share.dataFolder.isEmpty() &&
                share.complaint().contains("Line 1: data-dir must be a folder"));
        QVERIFY(drive.dataFolder.isEmpty() && drive.faults.size() == 1);
#endif
    }

    void aBadLineIsNamedAndTheRestStillHolds_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("named");
        QTest::addColumn<bool>("locks");
        const auto row = [](const char* line, const char* named, bool locks) {
            QTest::newRow(QByteArray(line).simplified()) << QByteArray(line) << QString(named) << locks;
        };
        row("kiosk = ys", "Line 3: kiosk must be one of yes, no", true);
        row("kiosk =", "Line 3: kiosk must be", true);
        row("kiosk yes", "Line 3 is not of the form", true);
        row("[kiosk=yes", "Line 3 is not of the form", true);
        row("kisok = yes", "no setting called \"kisok\"", true);
        row("kiosk mode = yes", "no setting called \"kiosk mode\"", true);
        row("kiosk = no\nkiosk = yes", "Line 4: kiosk has already", true);
        row("kiosk = yes\nkiosk = no", "Line 4: kiosk has already", true);
        row("language=es kiosk=yes", "Line 3: language must be", true);
        row("data-dir=records kiosk=yes", "Line 3 is not of the form", true);
        row("[kiosk]\nenabled=yes", "Line 4: there is no setting", true);
        row("quiosco = sí", "no setting called \"quiosco\"", true);
        row("pin = 975", "Line 3: pin must be 4 to 12 digits", false);
        row("pin 9753", "Line 3 is not of the form", false);
        row("pin = pbkdf2-sha256:9753", "Line 3: pin must be", false);
        row("idle-minutes = -1", "from 0 to 600", false);
        row("language = tlh", "en, ", false);
        row("renderer = fast", "auto, gpu, software", false);
        row("data-dir = %NUMBERYARD_UNSET%\\x", "the variable %NUMBERYARD_UNSET% is not set", false);
        row("volume = 3", "no setting called \"volume\"", false);
    }

    void aBadLineIsNamedAndTheRestStillHolds() {
        const QFETCH(QByteArray, line);
        const QFETCH(QString, named);
        const QFETCH(bool, locks);
        const Policy policy = parsed("calm=on\r\n\r\n" + line + "\r\nsound=off");
        QVERIFY2(policy.complaint().contains(named), qPrintable(policy.complaint()));
        QVERIFY(!policy.faults.first().text().contains("975"));
        QVERIFY(policy.faults.size() == 1 && policy.calm == true && policy.sound == false &&
                policy.pin.isEmpty());
        QCOMPARE(policy.kiosk, locks);
        QCOMPARE(policy.pinInDoubt, line.startsWith("pin"));
    }

    void aFileThatCannotBeReadLocks() {
        for (const Policy& policy :
             {Policy::read(QDir::tempPath()), parsed(QByteArray("PK\3\4\0\0", 6)), parsed("{\\rtf1 calm=on}"),
              parsed(QByteArray(Policy::mostBytes + 1, '\n'))})
            QVERIFY(policy.kiosk && policy.faults.size() == 1);
    }

    // Unless the slip makes a comment of the line, which is no fault.
    void noSingleSlipInTheKioskLineUnlocks() {
        const QByteArray line = "kiosk = yes";
        QList<QByteArray> slips;
        for (qsizetype at = 0; at < line.size(); ++at) {
            slips << QByteArray(line).remove(at, 1)
                  << QByteArray(line).remove(at, 1).insert(std::min(at + 1, line.size() - 1), line[at]);
            for (char typed = ' '; typed <= '~'; ++typed)
                slips << QByteArray(line).insert(at, typed)
                      << QByteArray(line).replace(at, 1, QByteArray(1, typed));
        }
        for (const QByteArray& slip : slips)
            QVERIFY2(parsed(slip).kiosk || slip.startsWith(';') || slip.startsWith('#'), slip);
    }

    void damageToOtherLinesNeverUnlocks() {
        const QByteArray whole = "kiosk=yes\ncalm=yes\npin=2468\ndata-dir=x\n";
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QByteArray bytes = whole;
            for (int count = random.between(1, 6); count-- > 0;)
                bytes[random.between(10, static_cast<int>(bytes.size()) - 1)] =
                    static_cast<char>(random.next());
            QVERIFY2(parsed(bytes).kiosk, bytes.toPercentEncoding());
        }
    }

    void aPinIsSaltedAndItsRecordOpens() {
        const QString hash = finished(pin::hashing("0042"));
        QVERIFY(hash != finished(pin::hashing("0042")) && pin::isHash(hash));
        QVERIFY(finished(pin::checking(hash, "0042")) && !finished(pin::checking(hash, "42")) &&
                !finished(pin::checking({}, {})));
        const Document stored{
            1, QJsonDocument::fromJson(readFile(sourcePath("tests/fixtures/pin-v1.json"))).object()};
        const pin::Record record = pin::Record::from(stored);
        QVERIFY(record.failures == 2 && finished(pin::checking(record.hash, "2468")));
        QCOMPARE(record.document().body, stored.body);
    }

    void theWaitDoublesUpToFiveMinutes() {
        QList<int> waits;
        for (const int failures : {0, 2, 3, 4, 5, 7, 8, 1000})
            waits << pin::waitSeconds(failures);
        QCOMPARE(waits, (QList{0, 0, 10, 20, 40, 160, 300, 300}));
    }
};

NUMBERYARD_SUITE(PolicyTest)
#include "policy_test.moc"
