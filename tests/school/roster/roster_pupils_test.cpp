#include "core/random.h"
#include "school/roster/listing.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard::roster;
using namespace numberyard::test;

namespace {

// "Poppy/Ashgrove; Bo"
QString namesOf(const QList<Entry>& pupils) {
    QStringList names;
    for (const Entry& pupil : pupils)
        names << (pupil.family.isEmpty() ? pupil.given : pupil.given + '/' + pupil.family);
    return names.join("; ");
}

QList<Entry> pupilsIn(const Source& source, const Columns& columns) {
    return listingOf(source, columns).pupils();
}

QList<Entry> pupilsOf(const Source& source) {
    try {
        return pupilsIn(source, guessColumns(source.table()));
    } catch (const Refusal& refusal) {
        return {{refusal.text(), {}, {}, {}}};
    }
}

void row(const char* name, const QString& text, const QString& expected) {
    QTest::newRow(name) << text << expected;
}

} // namespace

class RosterPupilsTest : public Suite {
    Q_OBJECT

    static void typedLists() {
        row("one name", "Ava", "Ava");
        row("a child called Given", "Ava\nGiven\nLeo", "Ava; Given; Leo");
        row("with their years", "Leo (Year 4)\nMia (Year 3)", "Leo (Year 4); Mia (Year 3)");
        row("stand-ins", "Pupil 1\nPupil 2\nPupil3", "Pupil 1; Pupil 2; Pupil3");
        row("a fixed space", "Ashgrove,\u00a0Poppy\nDale, Sam", "Poppy/Ashgrove; Sam/Dale");
        row("fenced", "```csv\nAva,Tarn\n```", "Ava/Tarn");
        row("running lines", "Ava, Leo, Mia, Bo,\nKit, Sam", "Ava; Leo; Mia; Bo; Kit; Sam");
        row("a line of pairs", "Ashgrove, Poppy; Dale, Sam", "Poppy/Ashgrove; Sam/Dale");
        row("one line", "Ava, Leo B, Mia", "Ava; Leo B; Mia");
        row("family first", "Ashgrove, Poppy\nBo\nDale, Sam", "Poppy/Ashgrove; Bo; Sam/Dale");
        row("one split among many", "Ava\nLeo\nMia\nBo\nDale, Sam", "Ava; Leo; Mia; Bo; Sam/Dale");
        row("under a heading", "Name\nAshgrove, Poppy\nBo", "Poppy/Ashgrove; Bo");
        row("unquoted", "Name,Class\nAshgrove, Poppy,4A\nBo,4A", "Poppy/Ashgrove; Bo");
        row("beside a class", "Ashgrove, Poppy;4A\nDale, Sam;4A", "Poppy/Ashgrove; Sam/Dale");
        row("junior", "Name\n\"Dale, Jr., Sam\"\n\"Kit Rowe, Jr.\"", "Sam/Dale Jr.; Kit Rowe, Jr.");
        row("bullets", "• Ava\n- Leo\n3) Mia\n4.Bo", "Ava; Leo; Mia; Bo");
        row("bare numbers", "1 Ava\n2 Leo\n3 Mia", "Ava; Leo; Mia");
        row("numbered namesakes", "4 Oak\nLeo 1\nLeo 2\nMia", "Leo 1; Leo 2; Mia");
        row("a nickname in quotes", "\"Bobby\" Dale\nAva", "\"Bobby\" Dale; Ava");
        row("addresses", "Ava Tarn <a@school.example>\nLeo Dale <l@school.example>", "Ava Tarn; Leo Dale");
        row("names like words", "Max\nJimmy Page\nMay\nAnna List\nNan",
            "Max; Jimmy Page; May; Anna List; Nan");
        row("names like titles", "Anna List\nSuma\nChild\nLeo", "Anna List; Suma; Child; Leo");
        row("a child first", "Child, Amy\nMarsh, Leo\nVale, Imran", "Amy/Child; Leo/Marsh; Imran/Vale");
        row("a last pair", "Ava, Leo and Mia", "Ava; Leo; Mia");
        row("one surname", "Ortega y Gasset, Ana\nPi y Margall, Luis",
            "Ana/Ortega y Gasset; Luis/Pi y Margall");
        row("a table in Markdown", "| First | Last |\n|---|---|\n| Ava | Tarn |", "Ava/Tarn");
        row("invisible marks", "\u200fAva\u200b\nLe\ao\nعلی\u200cرضا", "Ava; Le o; علی\u200cرضا");
    }

    static void listsWithNoKnownHeader() {
        row("numbers first", "1,Ava,Tarn,F\n2,Leo,Dale,M", "Ava/Tarn; Leo/Dale");
        row("flags beside", "Ava,Tarn,N,No\nLeo,Dale,Y,No", "Ava/Tarn; Leo/Dale");
        row("year first", "Year 4,Ava,Tarn\nYear 3,Leo,Dale", "Ava/Tarn; Leo/Dale");
        row("a title set apart", "Oak\n\nAva,Tarn\nLeo,Dale", "Ava/Tarn; Leo/Dale");
        row("labels above", "Teacher:,Jo,Class:,4\nAva,Tarn\nLeo,Dale", "Ava/Tarn; Leo/Dale");
        row("gender beside", "Ava Tarn,F\nLeo Dale,M", "Ava Tarn; Leo Dale");
        row("class beside", "Ava,Oak\nLeo,Oak\nMia,Oak\nBo,Oak", "Ava; Leo; Mia; Bo");
        row("capitals first", "TARN\tAva\nDALE\tLeo", "Ava/TARN; Leo/DALE");
        row("Chinese halves", "林,小禾\n周,然", "小禾/林; 然/周");
        row("roles", "Tom,Haddick,Teacher\nAva,Tarn,Student\nLeo,Dale,Student", "Ava/Tarn; Leo/Dale");
        row("another language", "Etunimi,Sukunimi,Ikä\nAino,Tarn,8\nLeo,Dale,9", "Aino/Tarn; Leo/Dale");
        row("an unknown name heading", "Who,Gender,DOB\nAva Tarn,F,1/2/18", "Ava Tarn");
        row("a log", "Ava,Joined,9:00\nLeo,Joined,9:01\nAva,Left,9:30", "Ava; Leo");
        row("title and total", "Larkfield School\n\nAva,Tarn\nLeo,Dale\nTotal,2", "Ava/Tarn; Leo/Dale");
    }

    static void headings() {
        row("whose", "Parent first name,Pupil's first name,Student Last Name\nJo,Ava,Tarn", "Ava/Tarn");
        row("name and surname", "Surname,Name\nTarn,Ava", "Ava/Tarn");
        row("whole and half", "Name,First name\nAva Tarn,Ava", "Ava Tarn");
        row("whole and halves", "Full name,Last,First\nAva Tarn,Tarn,Ava", "Ava/Tarn");
        row("Spanish", "Apellido(s);Nombre del alumno\nTarn;Ava", "Ava/Tarn");
        row("Spanish, whole", "Alumno/a;Curso\nQuirós Sáenz, Unai;3", "Unai/Quirós Sáenz");
        row("French", "Nom de l’élève;Prénom de l’élève\nTarn;Ava", "Ava/Tarn");
        row("German", "Schüler*in;Klasse\nTarn, Ava;3b", "Ava/Tarn");
        row("Arabic", "اسم الطالب؛الصف\nليان الوردي؛٣", "ليان الوردي");
        row("Chinese", "姓，名\n林，小禾", "小禾/林");
        row("two languages", "姓名 / Name,Age\n周然,8", "周然");
        row("a title that is a heading", "Students\nName,Spelling\nAva,9", "Ava");
        row("a form above", "Name:,Mrs Garnock\nClass:,4 Oak\n\nName,Gender\nAva,F", "Ava");
        row("preferred", "Name,Known as\n\"Dale, Robert\",Bobby\n\"Tarn, Ava\",-", "Bobby/Dale; Ava/Tarn");
        row("preferred in full", "First,Last,Preferred name\nRobert,Dale,Bobby Dale", "Bobby/Dale");
        row("a half missing", "First,Last\nAva,\n,Dale", "Ava; Dale");
        row("counts", "Nom;Prénom\nTarn;Ava\nNombre d'élèves;1\n1 élève;\nTotal;élèves", "Ava/Tarn");
        row("joins at times", "Name,Joined\nAva,9:00\nAva,9:12", "Ava");
        row("joins on dates", "Name,Joined\nAva,1/9/24\nAva,1/9/25", "Ava; Ava");
        row("a child called Child", "Name,Class\nAva,4A\nChild,4A", "Ava; Child");
        row("a sum at the foot", "Name,Score\nSuma,7\nAva,9\nSuma,16", "Suma; Ava");
        row("given names under any heading", "Roepnaam,Surname,Mother\nAva,Tarn,Jo\nLeo,Dale,Kim",
            "Ava/Tarn; Leo/Dale");
        row("family names under any heading", "First name,Efternamn\nAva,Tarn\nLeo,Dale",
            "Ava/Tarn; Leo/Dale");
        row("not a tutor's", "First name,Maths tutor\nAva,Tarn\nLeo,Dale", "Ava; Leo");
        row("averages", "Last Name,First Name,Quiz\nClass average,,7\nTarn,Ava,7", "Ava/Tarn");
    }

    static void layouts() {
        row("side by side", "No,Name,No,Name\n1,Ava,3,Mia\n2,Leo", "Ava; Leo; Mia");
        row("side by side, apart", "First,Last,,First,Last\nAva,Tarn,,Leo,Dale", "Ava/Tarn; Leo/Dale");
        row("a parent after", "First,Last,Relationship,First,Last\nAva,Tarn,Mother,Jo,Tarn", "Ava/Tarn");
        row("boys and girls", "Boys,Girls\nLeo Dale,Ava Tarn\nBo Vale,Mia Fox",
            "Leo Dale; Bo Vale; Ava Tarn; Mia Fox");
        row("a line of addresses", "Ava Tarn <a@s.example>; Leo Dale <l@s.example>", "Ava Tarn; Leo Dale");
        row("a parent first", "First name,Last name,Child's name\nJo,Tarn,Ava Tarn", "Ava Tarn");
        row("a parent's halves first",
            "First name,Surname,Child's first name,Child's surname\nJo,Fox,Ava,Tarn", "Ava/Tarn");
        row("under bands", "Parent,,Student\nFirst name,Last name,First name,Last name\nJo,Fox,Ava,Tarn",
            "Ava/Tarn");
        row("one heading over two", "Name,,Class\nAva,Tarn,4A\nLeo,Dale,4A", "Ava/Tarn; Leo/Dale");
        row("turned half way", "Surname,Forename\nTarn,Ava\n\nForename,Surname\nLeo,Dale",
            "Ava/Tarn; Leo/Dale");
        row("particles", "Roepnaam;Tussenvoegsel;Achternaam\nDaan;van der;Berg\nSanne;;Vos",
            "Daan/van der Berg; Sanne/Vos");
        row("words over classes", "Etunimi,Sukunimi,Luokka\nAino,Tarn,4A\nLeo,Dale,4.B",
            "Aino/Tarn; Leo/Dale");
        row("notes", "Ava (SEN)\nLeo - left\nMia *\nBo (EAL) nut allergy\nKit (left 12/10)", "Ava; Mia; Bo");
        row("tables", "Red table\nAva\n\nBlue table\nLeo", "Ava; Leo");
        row("a typed junior", "Ava Tarn\nSam Dale, Jr.\nLeo Fox", "Ava Tarn; Sam Dale, Jr.; Leo Fox");
        row("no other name", "Forename,Preferred name,Surname\nLeo,same,Dale", "Leo/Dale");
    }

    static void staff() {
        row("flags",
            "Name,Active,Leaver,Is teacher,Left handed\nAva,Yes,N,No,Yes\nLeo,No,,,\nMia,,Y,,\nTom,,,TRUE,",
            "Ava");
        row("marked", "Miss Garnock\nTom Haddick (TA)\nAva\nMissy\nLeo", "Ava; Missy; Leo");
        row("all titled", "Name\nMiss Ava Tarn\nMr Leo Dale", "Miss Ava Tarn; Mr Leo Dale");
        row("sections", "Teachers\nTom Haddick\nStudents\nAva\nLeo\nStaff\nJo Penhale", "Ava; Leo");
        row("any other role", "Name,Role\nJo,Librarian\nAva,Student\nLeo,", "Ava; Leo");
        row("a pupil's job", "Name,Role\nAva,Monitor\nLeo,\nTom,Teacher", "Ava; Leo");
        row("each one's teacher", "Name,Teacher\nAva,Mrs Garnock", "Ava");
        row("categories", "Name,Category\nAva,Pupil\nLeo,SEN\nMia,Staff child\nBo,Parent pays\nTom,Staff",
            "Ava; Leo; Mia; Bo");
        row("leavers",
            "Name,Enrolment status,EAL status\nAva,On roll,Exited\nLeo,Withdrawn,\nMia,Transferred in,",
            "Ava; Mia");
        row("leaving dates", "Name,Leaving date\nAva,\nLeo,14/07/2019\nMia,2099-07-14", "Ava; Mia");
        row("deleted", "status,givenName,familyName\ntobedeleted,Jo,Penhale\nactive,Ava,Tarn", "Ava/Tarn");
    }

private slots:
    void listsAreReadByMeaning_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        typedLists();
        listsWithNoKnownHeader();
        headings();
        layouts();
        staff();
    }

    void listsAreReadByMeaning() {
        const QFETCH(QString, text);
        const QFETCH(QString, expected);
        QCOMPARE(namesOf(pupilsOf(readPasted(text))), expected);
    }

    void onlySchoolWideIdsAreKept_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        row("one id, one pupil", "ID,Name\n4011,Ava\n4012,Ava\n4011,Ava T", "Ava=4011 Ava=4012");
        row("row numbers", "N°,Name\n101,Ava\n102,Leo", "Ava= Leo=");
        row("counted", "Student ID,Name\n1,Ava\n2,Leo\n2,Leo\n3,Mia", "Ava= Leo= Mia=");
        row("counted in each class", "学号,姓名\n01,Ava\n02,Leo\n01,Mia", "Ava= Leo= Mia=");
        row("part of a roll", "ID,Name\n17,Ava\n23,Leo", "Ava= Leo=");
        row("beside a roll", "Student ID,Name,UPN\n1,Ava,A823\n2,Leo,B824", "Ava=A823 Leo=B824");
        row("missing", "ID,Name\nn/a,Ava\nn/a,Leo\n,Mia\n,Mia\nA7,Bo", "Ava= Leo= Mia= Mia= Bo=A7");
        row("rounded by Excel", "ID,Name\n1.23457E+11,Ava\n1.23457E+11,Leo", "Ava= Leo=");
        row("shielded from Excel", "ID,Name\n=\"00412\",Ava", "Ava=00412");
        row("the class's", "ID,Name\n4011,Ava\n4011,Leo\n4011,Mia", "Ava= Leo= Mia=");
        row("a stand-in", "ID,Name\n4011,Ava\n9999,Leo\n9999,Mia\npending,Bo\npending,Bo",
            "Ava=4011 Leo= Mia= Bo= Bo=");
        row("an address", "ID,Name\njo@home.example,Ava\njo@home.example,Leo", "Ava= Leo=");
    }

    void onlySchoolWideIdsAreKept() {
        const QFETCH(QString, text);
        const QFETCH(QString, expected);
        QStringList ids;
        for (const Entry& pupil : pupilsOf(readPasted(text)))
            ids << pupil.given + '=' + pupil.id;
        QCOMPARE(ids.join(' '), expected);
    }

    void exportsGiveTheirIdAndClass() {
        const auto first = [](const QString& name) {
            const Entry pupil =
                pupilsOf(readBytes(bytesOf(sourcePath("tests/fixtures/rosters/" + name)))).value(0);
            return pupil.id + '|' + pupil.className;
        };
        QCOMPARE(first("oneroster_users.csv"), "s1|");
        QCOMPARE(first("clever_students.csv"), "70412|");
        QCOMPARE(first("sims_two_pages.csv"), "A823456789012|4 Oak");
        QCOMPARE(first("arbor_report.csv"), "2291|Hazel");
        QCOMPARE(first("webuntis_students.csv"), "880231|3b");
        QCOMPARE(first("pronote.csv"), "|6e A");
        QCOMPARE(first("teams_report.csv"), "|");
        QCOMPARE(first("excel_semicolon_cp1252.csv"), "|");
        QCOMPARE(first("calc_repeats.ods"), "40117|4 Oak");
        QCOMPARE(first("class_under_another_heading.csv"), "1111111111A|CE2 A");
        QCOMPARE(first("withdrawn.csv"), "7100001|4º A");
        QCOMPARE(first("schueler_prefix.csv"), "5001|3a");
        QCOMPARE(pupilsOf(readPasted("Name,Learner enrollment\nAva,Oak")).value(0).className, "Oak");
    }

    void classesAreToldApart() {
        const auto classesOf = [](const QString& text) {
            const Source source = readPasted(text);
            return listingOf(source, guessColumns(source.table())).classes().join("; ");
        };
        QCOMPARE(classesOf("Name,Year,Class\nAva,3,A\nLeo,4,A\nMia,4,B"), "3A; 4A; 4B");
        QCOMPARE(classesOf("Name,Class,Section\nAva,V,A\nLeo,VI,A\nMia,VI,B"), "V A; VI A; VI B");
        QCOMPARE(classesOf("姓名,年级,班级\n周然,三年级,1班\n林禾,四年级,1班"), "三年级1班; 四年级1班");
        QCOMPARE(classesOf("Name,Grade,Class\nAva,3,1\nLeo,3,2\nMia,4,1\nBo,4,2"), "3 1; 3 2; 4 1; 4 2");
        QCOMPARE(classesOf("Name,Year,Class\nAva,3,A\nLeo,4,A\nMia,4,B\nBo,3,Oak\nKit,4,Oak"),
                 "3A; 4A; 4B; Oak");
        QCOMPARE(classesOf("Name,Grade,Class\nAva,87,A\nLeo,92,A"), "A");
        QCOMPARE(classesOf("Class: 4A   Teacher: Mrs Garnock\nName\nAva"), "4A");
        QCOMPARE(classesOf("Class 4A,,,Class 4B\nFirst,Last,,First,Last\nAva,Tarn,,Leo,Dale"), "4A; 4B");
        QCOMPARE(classesOf("Name,Year,Class,Group\nAva,3,Oak,A\nLeo,4,Oak,B"), "Oak");
        QCOMPARE(classesOf("Name,Year,Class\nAva,1,1\nLeo,2,1\nMia,3,2\nBo,4,2"), "1; 2");
        QCOMPARE(classesOf("4A,4B,Year 5\nAva Tarn,Leo Dale,Mia Fox\nBo Vale,Kit Orr"), "4A; 4B; Year 5");
        QCOMPARE(classesOf("Class: 4A\nSurname,Forename\nTarn,Ava\nClass: 4B\nSurname,Forename\nDale,Leo"),
                 "4A; 4B");
    }

    void everyRowIsAPupilOrIsLeftOutAndCanBeBroughtBack() {
        const QStringList cells =
            QString(
                "Ava|Leo Dale|Child|Name|First name|Surname|Class|ID|Role|Status|Teacher|Student|Teachers|"
                "Mrs Garnock|Total: 3|Suma|4 Oak|4011|tbc|Withdrawn|Joined|9:00|Test|Page 1 of 2|-||")
                .split('|');
        numberyard::Random random(1);
        std::map<Omission, int> seen;
        for (int run = 0; run < 3000; ++run) {
            QStringList lines;
            QStringList filled;
            const int width = random.between(1, 4);
            for (int count = random.between(1, 9); count > 0; --count) {
                QStringList row;
                while (row.size() < width)
                    row << cells[random.between(0, static_cast<int>(cells.size()) - 1)];
                lines << row.join('\t');
                if (!lines.last().trimmed().isEmpty())
                    filled << QString::number(lines.size());
            }
            Listing listing;
            try {
                const Source source = readPasted(lines.join('\n'));
                listing = listingOf(source, guessColumns(source.table()));
            } catch (const Refusal&) {
                continue;
            }
            QStringList listed;
            qsizetype leftOut = 0;
            for (const Row& row : std::as_const(listing.rows)) {
                listed << row.label;
                leftOut += row.omission ? 1 : 0;
                seen[row.omission.value_or(Omission::Hidden)] += row.omission ? 1 : 0;
            }
            QCOMPARE(listing.pupils().size() + leftOut, listed.size());
            // Names that stand on one line share its number, and the line is below ten.
            listed.sort();
            listed.removeDuplicates();
            QVERIFY2(listed == filled, qPrintable(lines.join('\n')));
            for (Row& row : listing.rows)
                row.overruled = row.omission.has_value();
            QCOMPARE(listing.pupils().size(), std::ranges::count_if(listing.rows, [](const Row& row) {
                         return !row.entry.given.isEmpty();
                     }));
        }
        for (const Omission omission :
             {Omission::Leaver, Omission::Adult, Omission::Remark, Omission::NoName, Omission::Heading})
            QCOMPARE_GT(seen[omission], 0);
    }

    void theTeacherCanChangeTheColumns() {
        const Source table = readPasted("Oak class\nFirst,Last,Known as,\nRobert,Dale,Bobby,x\nAva,Tarn,,y");
        Columns columns = guessColumns(table.table());
        QCOMPARE(columnTitles(table.table(), columns), (QStringList{"First", "Last", "Known as", "x"}));
        std::swap(columns.given, columns.family);
        QCOMPARE(namesOf(pupilsIn(table, columns)), "Dale/Bobby; Tarn/Ava");
        columns.family = -1;
        QCOMPARE(namesOf(pupilsIn(table, columns)), "Dale; Tarn");
        std::swap(columns.given, columns.family);
        QCOMPARE(namesOf(pupilsIn(table, columns)), "Dale; Tarn");
        columns.family = 40;
        QVERIFY(pupilsIn(table, columns).isEmpty());
    }
};

NUMBERYARD_SUITE(RosterPupilsTest)
#include "roster_pupils_test.moc"
