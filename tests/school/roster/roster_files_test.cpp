#include "core/names.h"
#include "school/roster/listing_words.h"
#include "support/files.h"
#include "support/suite.h"
#include "workbooks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStringEncoder>

using namespace numberyard;
using namespace numberyard::test;

namespace {

QString fixture(const QString& name) {
    return sourcePath("tests/fixtures/rosters/" + name);
}

// As the .expected files have it, or the refusal.
QString outcomeOf(const QByteArray& bytes, const QString& encoding = {}) {
    try {
        const roster::Source source = roster::readBytes(bytes, encoding);
        const roster::Listing listing = roster::listingOf(source, roster::guessColumns(source.table()));
        QString lines;
        for (const roster::Entry& pupil : listing.pupils())
            lines += pupil.given + '\t' + pupil.family + '\n';
        return lines.isEmpty() ? "Refused: " + roster::whyNobody(listing) : lines;
    } catch (const roster::Refusal& refusal) {
        return "Refused: " + refusal.text();
    }
}

QByteArray odsRow(const QByteArray& name, const QByteArray& times) {
    return "<table-row number-rows-repeated='" + times + "'><table-cell><p>" + name +
           "</p></table-cell></table-row>";
}

// "3 Ava=Oak", or with the omission in place of the class.
QStringList rowsOf(const QByteArray& bytes) {
    const roster::Source source = roster::readBytes(bytes);
    QStringList rows;
    for (const roster::Row& row : roster::listingOf(source, roster::guessColumns(source.table())).rows)
        rows << row.label + ' ' + row.entry.given + '=' +
                    (row.omission ? QString(std::string(nameOf(*row.omission)).c_str())
                                  : row.entry.className);
    return rows;
}

} // namespace

class RosterFilesTest : public Suite {
    Q_OBJECT

private slots:
    void everyExampleGivesItsPupils_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(fixture({})).entryList({"*.csv", "*.txt", "*.xlsx", "*.ods", "*.zip"});
        QCOMPARE(names.size(), QDir(fixture({})).entryList({"*.expected"}).size());
        QVERIFY(names.size() > 20);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyExampleGivesItsPupils() {
        const QFETCH(QString, name);
        const QString pupils = QString::fromUtf8(readFile(fixture(name.section('.', 0, 0) + ".expected")));
        const QString outcome = outcomeOf(readFile(fixture(name)));
        QCOMPARE(pupils.isEmpty() && outcome.startsWith("Refused") ? QString() : outcome, pupils);
    }

    void olderEncodingsAreTold() {
        const QByteArray polish = "Imi\xea;Nazwisko\nPawe\xb3;Wa\xb3\xeasik\nMa\xb3gorzata;D\xb9"
                                  "browska\n\xa3ukasz;Wi\x9cniewski\n";
        QVERIFY(outcomeOf(polish).endsWith("Paweł\tWałęsik\nMałgorzata\tDąbrowska\nŁukasz\tWiśniewski\n"));
        const roster::Source source = roster::readBytes(polish);
        QVERIFY(roster::doubtsAbout(source, {}).join(' ').contains("windows-1250"));
        QVERIFY(outcomeOf(polish, "windows-1252").contains("Refused"));
        QCOMPARE(outcomeOf("\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\n\xcc\xe0\xf0\xe8\xff "
                           "\xd1\xec\xe8\xf0\xed\xee\xe2\xe0\n"),
                 "Иван Петров\t\nМария Смирнова\t\n");
        QCOMPARE(outcomeOf("\xd0\xd5\xc3\xfb\n\xc1\xd6\xd0\xa1\xba\xcc\n", "GB18030"), "林小禾\t\n");
        // With letters that only Microsoft's versions of these have.
        QCOMPARE(outcomeOf("\xfb\xfc\x8b\xb4\n\x8e\x52\xfa\xb1\n", "Shift_JIS"), "髙橋\t\n山﨑\t\n");
        QCOMPARE(outcomeOf("\xb1\xe8\x8c\x63\n", "EUC-KR"), "김똠\t\n");
        QCOMPARE(outcomeOf("Chlo\x8e\nAva\n", "macintosh"), "Chloé\t\nAva\t\n");
        // uchardet alone takes this for an old Mac's.
        QCOMPARE(outcomeOf("Zo\xeb,Smith\nSe\xe1n,Evans\nLeo,Green\n"),
                 "Zoë\tSmith\nSeán\tEvans\nLeo\tGreen\n");
    }

    void everyWayOfSavingGivesTheSamePupils() {
        const QString list = "Prénom|Nom|Note\nŽofie|Lebœuf|\"1|5\"\nSeán|D’Arvelle|\n";
        const QString pupils = "Žofie\tLebœuf\nSeán\tD’Arvelle\n";
        using enum QStringConverter::Encoding;
        for (const QString separator : {",", ";", "\t", "|", ", ", " ; ", "，", "؛", "   "}) {
            for (const QString lineEnd : {"\n", "\r\n", "\r", "\r\r\n"}) {
                const QString text = QString(list).replace('|', separator).replace('\n', lineEnd);
                for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
                    QCOMPARE(outcomeOf(QStringEncoder(encoding)(text)), pupils);
                    QCOMPARE(outcomeOf(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)),
                             pupils);
                }
            }
        }
        QCOMPARE(outcomeOf(("sep=|\n" + list).normalized(QString::NormalizationForm_D).toUtf8()), pupils);
        QCOMPARE(outcomeOf("PrÃ©nom;Nom\nChloÃ©;LebÅ“uf"), "Chloé\tLebœuf\n");
        QCOMPARE(outcomeOf("Ren\xe9\x65\nZo\xc3\xab\n"), "Renée\t\nZoë\t\n");
    }

    void otherFilesAreNamed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& bytes) {
            static int count = 0;
            QTest::addRow("%d %s", ++count, cause) << bytes << cause;
        };
        const auto office = [](const QString& part) {
            return "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" +
                   QByteArray(QStringEncoder(QStringConverter::Utf16LE)(part));
        };
        const QByteArray workbook = readFile(fixture("excel_sheets.xlsx"));
        row("empty", "");
        row("empty", " \r\n,,\r\n");
        row("empty", xlsxOf(""));
        row("PDF", "%PDF-1.7\n");
        row("picture", "\x89PNG\r\n");
        row(".xls)", office("Workbook"));
        row("Word", office("WordDocument"));
        row("password", office("EncryptedPackage"));
        row("Word", "{\\rtf1 Ava}");
        row("Word", zipOf({{"word/document.xml", "<a/>"}}));
        row("Word",
            zipOf({{"mimetype", "application/vnd.oasis.opendocument.text"}, {"content.xml", "<a/>"}}));
        row("Numbers", zipOf({{"Index/Document.iwa", "x"}}));
        row(".xlsb", zipOf({{"xl/workbook.bin", "x"}}));
        row("archive", zipOf({{"photo.jpg", "x"}}));
        row("password", zipOf({{"META-INF/manifest.xml", "<encryption-data/>"}, {"content.xml", "x"}}));
        row("password", zipOf({{.name = "users.csv", .bytes = "x", .flags = 1}}));
        row("HTML", "<html><table><tr><td>Ava");
        row("JSON", R"([{"given": "Ava"}])");
        row("binary", QByteArray(400, '\0'));
        row("damaged", workbook.left(workbook.size() / 2));
        row("damaged", odsOf("<table>" + odsRow("Ava", "1") + "</table>").replace("Ava", "Eva"));
        row("damaged", xlsxOf("<row><c t='s'><v>7</v></c></row>"));
        row("damaged", zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}}));
        row("were lost", "Chlo\x8e\nAva\n");
        row("were lost", "Name\n???\n?? ??\n");
        row("Line 3", "Name\nAva\n\"Ashgrove, Pop");
        row("No pupils", "First name,Surname\n");
        row("No pupils", "1,2\n3,4\n");
        row("No pupils", "School_id,Section_id,Student_id\nnorth,maths,abc\n");
        row("No pupils", "Dear parents, the trip on Friday leaves at nine and returns at three.\n");
        row("staff", "Name,Role\nTom Haddick,Teacher\n");
        row("staff", "Teacher_id,Teacher_email,First_name,Last_name\n7,t@school.example,Tom,Haddick\n");
    }

    void otherFilesAreNamed() {
        const QFETCH(QByteArray, bytes);
        const QFETCH(QString, cause);
        const QString outcome = outcomeOf(bytes);
        QVERIFY2(outcome.startsWith("Refused") && outcome.contains(cause) && !outcome.contains('\n'),
                 qPrintable(outcome));
    }

    void theLimitsHold() {
        QCOMPARE(outcomeOf("Name\n" + QByteArray("Ava\n\n").repeated(5000)).count('\n'), 5000);
        QVERIFY(outcomeOf("Name\n" + QByteArray("Ava\n").repeated(5001)).contains("5,000 rows"));
        QVERIFY(
            outcomeOf(odsOf("<table>" + odsRow("Ava", "99999999999") + "</table>")).contains("5,000 rows"));
        QVERIFY(outcomeOf(QByteArray(roster::mostBytes + 1, 'a')).contains("5 MB"));
        QVERIFY(
            outcomeOf(zipOf({{"content.xml", "<a/>", 0, roster::mostUnpackedBytes + 1}})).contains("50 MB"));
    }

    void aZipThatLiesAboutItsSizeIsStopped() {
        const QByteArray spaces(roster::mostUnpackedBytes + 1, ' ');
        const QString outcome = outcomeOf(zipOf({{"content.xml", spaces, 1, 100}}));
        // Newer libzip stops at the size that was claimed.
        QVERIFY2(outcome.contains("50 MB") || outcome.contains("damaged"), qPrintable(outcome));
    }

    void spreadsheetCellsAreReadAsShown() {
        const QByteArray strings = "<si><r><t>Ha</t></r><r><t>na_x000D_</t></r><rPh><t>ハナ</t></rPh></si>";
        const QByteArray cells =
            "<row><c t='s'><v>0</v></c><c><v>1.001E3</v></c><c r='D1' t='e'><v>#N/A</v></c>"
            "<c t='str'><f>A1</f><v>Bo</v></c><c r='XFD1'><v>1</v></c></row>";
        QCOMPARE(roster::readBytes(xlsxOf(cells, strings)).table(),
                 (roster::Table{{"Hana ", "1001", "", "", "Bo"}}));
        QCOMPARE(outcomeOf(odsOf("<table>" + odsRow("Leo B", "2") + "</table>")), "Leo B\t\nLeo B\t\n");
        QCOMPARE(
            outcomeOf(odsOf("<table>" + odsRow("Nom;Prénom", "1") + odsRow("Dale;Sam", "1") + "</table>")),
            "Sam\tDale\n");
    }

    void staffAndHiddenSheetsArePassedOver() {
        const auto sheet = [](const QByteArray& attributes, const QByteArray& name) {
            return "<table " + attributes + ">" + odsRow("Name", "1") + odsRow(name, "1") + "</table>";
        };
        QCOMPARE(rowsOf(odsOf("<style name='h'><table-properties display='false'/></style>" +
                              sheet("style-name='h'", "Old") + sheet("name='Staff'", "Tom") +
                              sheet("name='Oak'", "Ava") + sheet("name='Ash'", "Leo"))),
                 (QStringList{"1 Name=heading", "2 Ava=Oak", "Staff!1 Name=heading", "Staff!2 Tom=adult",
                              "Ash!1 Name=heading", "Ash!2 Leo=other-sheet"}));
    }

    void aFilteredSheetsHiddenRowsAreLeftOutByName() {
        const auto row = [](const QByteArray& attributes, const QByteArray& name) {
            return "<row " + attributes + "><c t='str'><v>" + name + "</v></c></row>";
        };
        QCOMPARE(rowsOf(xlsxOf(row("r='2'", "Name") + row("r='3' hidden='1'", "Ava") +
                               row("r='7' hidden='0'", "Leo"))),
                 (QStringList{"2 Name=heading", "3 Ava=hidden", "7 Leo="}));
        QCOMPARE(rowsOf(odsOf("<table>" + odsRow("Ava", "1' visibility='filter") + odsRow("Leo", "1") +
                              "</table>")),
                 (QStringList{"1 Ava=hidden", "2 Leo="}));
    }

    void aBundlesOtherTablesGiveRolesAndClasses() {
        const Zipped users{"export/users.csv",
                           "sourcedId,givenName,familyName\nu1,Ava,Tarn\nu2,Tom,Haddick\nu3,Leo,Dale\n"};
        const Zipped classes{"export/classes.csv",
                             "sourcedId,title,classType\nc1,Choir,scheduled\nc2,4 Oak,homeroom\nc3,3 Ash,\n"};
        const Zipped enrolments{
            "export/enrollments.csv",
            "sourcedId,status,classSourcedId,userSourcedId,role\ne1,,c1,u1,student\ne2,,c2,u1,student\n"
            "e3,,c2,u2,teacher\ne4,tobedeleted,c2,u3,student\ne5,,c3,u3,student\n"};
        QCOMPARE(rowsOf(zipOf({users, classes, enrolments})).mid(1),
                 (QStringList{"2 Ava=4 Oak", "3 Tom=adult", "4 Leo=3 Ash"}));
        const Zipped alike{classes.name,
                           "sourcedId,title,classCode\nc1,Choir,\nc2,Homeroom,4A\nc3,Homeroom,\n"};
        QCOMPARE(rowsOf(zipOf({users, alike, enrolments})).last(), "4 Leo=Homeroom c3");
    }

    void aOneRosterBundleIsOpened() {
        const QByteArray users = readFile(fixture("oneroster_users.csv"));
        QCOMPARE(outcomeOf(zipOf({{"orgs.csv", "name\nLarkfield"}, {"users.csv", users, 6}})),
                 outcomeOf(users));
    }

    void theCommandLinePreviews() {
        QProcess cli;
        const auto preview = [&](const QString& path, const QStringList& options = {}) {
            cli.start(programPath("numberyard-cli"),
                      QStringList{"roster", "preview", path, "--json"} + options);
            return cli.waitForFinished() ? cli.exitCode() : -1;
        };
        QCOMPARE(preview(fixture("one_column.txt")), 0);
        const QJsonDocument pupils = QJsonDocument::fromJson(cli.readAllStandardOutput());
        QCOMPARE(pupils[3]["given"].toString(), "Renée");
        QCOMPARE(pupils[3]["family"], QJsonValue(""));
        QCOMPARE(preview(fixture("withdrawn.csv")), 0);
        QVERIFY(cli.readAllStandardError().contains("Row 3 is left out (has left): Hugo Bejarano Olid\n"));
        QCOMPARE(preview(fixture("withdrawn.csv"), {"--keep", "3", "--left-out"}), 0);
        const QJsonArray rest = QJsonDocument::fromJson(cli.readAllStandardOutput()).array();
        QVERIFY(rest.size() == 2 && rest[1]["row"] == "4" && rest[1]["reason"] == "leaver");
        QCOMPARE(preview(fixture("no_header.csv")), 0);
        QVERIFY(cli.readAllStandardError().contains("It is a guess"));
        QCOMPARE(preview(fixture("no_header.csv"), {"--given", "2", "--family", "1"}), 0);
        QCOMPARE(QJsonDocument::fromJson(cli.readAllStandardOutput())[0]["given"], "Norcliff");
        QCOMPARE(preview(fixture("staff_file.csv")), 2);
        QCOMPARE(preview(fixture("staff_file.csv"), {"--keep", "adult"}), 0);
        QCOMPARE(preview(fixture("missing.csv")), 2);
        QVERIFY(cli.readAllStandardError().contains("missing.csv"));
        QCOMPARE(preview(fixture({})), 2);
        QVERIFY(cli.readAllStandardError().contains("folder"));
    }
};

NUMBERYARD_SUITE(RosterFilesTest)
#include "roster_files_test.moc"
