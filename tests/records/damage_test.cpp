#include "core/random.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

using Kind = Trouble::Kind;

class DamageTest : public Suite {
    Q_OBJECT

    // Closing the records leaves a backup.
    void fill(int answers) {
        Tablet tablet(folder());
        tablet.records.device().put({Shelf::Preferences, "pin"}, {1, {{"mark", answers}}});
        tablet.play(guestPupil, 7, answers);
    }

    [[nodiscard]] QString folder() const {
        return m_folder.filePath(QTest::currentTestFunction() + QString(QTest::currentDataTag()));
    }
    [[nodiscard]] QString records() const { return recordsIn(folder()); }
    [[nodiscard]] QString beside(const QString& name) const {
        return QFileInfo(records()).dir().filePath(name);
    }
    static int markIn(const Tablet& tablet) {
        return tablet.records.device().read({Shelf::Preferences, "pin"}).body["mark"].toInt();
    }
    static QString asideIn(const Tablet& tablet, Kind kind) {
        return tablet.records.status().find(kind).value_or(Trouble{}).path;
    }

    QTemporaryDir m_folder{quickFolderTemplate()};

private slots:
    void theFileIsSetAsideAndTheBackupRestored_data() {
        QTest::addColumn<int>("kind");
        for (int kind = 0; const char* name : {"garbage", "empty", "cut short", "a page overwritten",
                                               "one letter changed", "a table dropped", "foreign"})
            QTest::newRow(name) << kind++;
    }

    void theFileIsSetAsideAndTheBackupRestored() {
        const QFETCH(int, kind);
        fill(300);
        const QByteArray whole = readFile(records());
        const QList<QByteArray> spoiled{
            "not a database at all", "", whole.left(whole.size() / 2),
            QByteArray(whole).replace(whole.size() - 8192, 4096, QByteArray(4096, 'x')),
            QByteArray(whole).replace(R"("given":"3")", R"("given":"4")")};
        if (kind < spoiled.size())
            writeFile(records(), spoiled[kind]);
        else
            query(records(), kind == 5 ? "DROP TABLE doubts" : "PRAGMA application_id = 7");
        const QByteArray damaged = readFile(records());

        Tablet tablet(folder());
        tablet.play(guestPupil, 7, 1);
        QCOMPARE(markIn(tablet), 300);
        QCOMPARE(tablet.answers(guestPupil), 301);
        QCOMPARE(tablet.history(guestPupil).answers.front().attempt.given, "3");
        QCOMPARE(readFile(asideIn(tablet, Kind::Restored)), damaged);
    }

    void whatIsNewerThanTheBackupIsSalvagedAndWhatIsLostIsAskedForAgain() {
        fill(10);
        const QByteArray oldBackup = readFile(beside("backup.sqlite"));
        fill(2000);
        Tablet board;
        board.merge({records()});
        writeFile(beside("backup.sqlite"), oldBackup);
        QByteArray bytes = readFile(records());
        for (const qsizetype near : {bytes.size() / 3, 2 * bytes.size() / 3})
            bytes.replace(bytes.indexOf("7+?=10", near) / 4096 * 4096, 4096, QByteArray(4096, 'x'));
        writeFile(records(), bytes);

        Tablet tablet(folder());
        QVERIFY(tablet.records.status().has(Kind::Restored));
        QCOMPARE(markIn(tablet), 2000);
        const int salvaged = tablet.answers(guestPupil);
        QVERIFY2(salvaged > 1900 && salvaged < 2010, qPrintable(QString::number(salvaged)));
        tablet.play(guestPupil, 7, 1);
        tablet.takeFrom(board);
        board.takeFrom(tablet);
        QCOMPARE(tablet.answers(guestPupil), 2011);
        QCOMPARE(board.answers(guestPupil), 2011);
    }

    void randomDamageAlwaysEndsInWorkingRecords() {
        fill(200);
        const QByteArray whole = readFile(records());
        const QByteArray backup = readFile(beside("backup.sqlite"));
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            QByteArray bytes = whole;
            // Past the header's version number, where a change rightly reads as a newer format.
            const int start =
                random.between(64, trial % 2 == 0 ? 4096 : static_cast<int>(bytes.size()) - 200);
            for (int i = random.between(1, 200); i-- > 0;)
                bytes[start + i] = static_cast<char>(random.next());
            writeFile(records(), bytes);
            writeFile(beside("backup.sqlite"), backup);
            Tablet tablet(folder());
            tablet.play(guestPupil, 7, 1);
            QVERIFY2(tablet.records.status().isSaving(), qPrintable(QString::number(trial)));
            QCOMPARE(tablet.answers(guestPupil), 201);
        }
    }

    void aDamagedFileOfFormat2IsSalvagedToo() {
        installFixture("played-v2.sqlite", folder());
        const qsizetype page =
            query(records(), "SELECT rootpage FROM sqlite_master WHERE name = 'answers_by_pupil'")[0].toInt();
        writeFile(records(), readFile(records()).replace((page - 1) * 4096, 4096, QByteArray(4096, 'x')));
        Tablet tablet(folder());
        QVERIFY(tablet.records.status().has(Kind::Restored));
        QCOMPARE(tablet.answers(tablet.pupil("Ada Lee").id) + tablet.answers(tablet.pupil("Ben Fox").id) +
                     tablet.answers(guestPupil),
                 180);
    }

    void aDamagedBackupIsMadeAgain() {
        fill(20);
        writeFile(beside("backup.sqlite"), "scribble");
        fill(1);
        QCOMPARE(query(beside("backup.sqlite"), "SELECT count(*) FROM answers"), QStringList{"21"});
        QVERIFY(!QFile::exists(beside("backup-old.sqlite")));
    }

    void theDamagedFileIsKeptUntilALaterErasure() {
        {
            Tablet tablet(folder());
            tablet.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
            tablet.school.erase(tablet.pupil("Ada").id);
        }
        writeFile(records(), readFile(records()).replace(0, 16, "spoiled header.."));
        for (int launch = 0; launch < 2; ++launch)
            QVERIFY(QFile::exists(asideIn(Tablet(folder()), Kind::Restored)));
        Tablet tablet(folder());
        tablet.school.erase(tablet.pupil("Bo").id);
        tablet.settle();
        QCOMPARE(filesHolding(folder(), "Birch"), QStringList());
        QCOMPARE(asideIn(tablet, Kind::Restored), "");
    }

    void anEarlierErasureThatComesBackWithABackupDoesNotDeleteIt() {
        QStringList backups;
        {
            Tablet tablet(folder());
            tablet.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
            backups << tablet.backUp(folder() + "/cleared.numberyard");
            tablet.school.erase(tablet.pupil("Ada").id);
            backups << tablet.backUp(folder() + "/later.numberyard");
        }
        for (const QString& backup : std::as_const(backups)) {
            writeFile(beside("backup.sqlite"), "blot");
            writeFile(records(), "scribble");
            Tablet tablet(folder());
            tablet.merge({backup});
            QCOMPARE(tablet.roll(), "Oak: Bo Birch");
            QCOMPARE(readFile(asideIn(tablet, Kind::Lost)), "scribble");
        }
    }

    void recordsThatWereDeletedNeverReplaceTheirOwnBackup() {
        fill(5);
        const QString good = Tablet(folder()).backUp(folder() + "/good.numberyard");
        QVERIFY(QFile::remove(records()));
        QCOMPARE(Tablet(folder()).records.status().troubles.value(0, {Kind::Lost}).path, "");
        QVERIFY(QFile::remove(beside("backup.sqlite")) && QFile::remove(records()));
        Tablet tablet(folder());
        tablet.school.enrol("Oak", {listed("Ada")});
        QCOMPARE(tablet.tryBackUp(good).fault, Transfer::Fault::HoldsMore);
    }

    void lostRecordsNeverReplaceAGoodBackupAndTheNextLaunchIsTold() {
        fill(5);
        const QString good = Tablet(folder()).backUp(folder() + "/good.numberyard");
        const QByteArray before = readFile(good);
        writeFile(beside("backup.sqlite"), "blot");
        writeFile(records(), "scribble");
        QCOMPARE(Tablet(folder()).tryBackUp(good).fault, Transfer::Fault::Lost);
        {
            Tablet tablet(folder());
            QCOMPARE(readFile(asideIn(tablet, Kind::Lost)), "scribble");
            tablet.records.acknowledge();
            tablet.school.enrol("Oak", {listed("Ada")});
        }
        Tablet tablet(folder());
        QVERIFY(tablet.records.status().troubles.isEmpty());
        QCOMPARE(tablet.tryBackUp(good).fault, Transfer::Fault::HoldsMore);
        QCOMPARE(readFile(good), before);
        QCOMPARE(tablet.answers(guestPupil), 0);
        QCOMPARE(tablet.merge({good}).newAnswers, 5);
        QCOMPARE(tablet.tryBackUp(good).fault, Transfer::Fault::None);
    }

    void norDoWipedOnes() {
        Tablet board;
        board.school.enrol("Oak", {listed("Ada")});
        const QString good = board.backUp();
        Tablet wiped;
        wiped.play(guestPupil, 7, 1);
        QCOMPARE(wiped.tryBackUp(good).fault, Transfer::Fault::HoldsMore);
    }

    void oneStickAndOneNameServeATrolleyAndNoBackupIsLost() {
        const QTemporaryDir stick;
        const QString path = stick.filePath("class.numberyard");
        std::array<Tablet, 2> tablets;
        tablets[0].school.enrol("Oak", {listed("Ada")});
        tablets[1].school.enrol("Elm", {listed("Bo")});
        QCOMPARE(tablets[0].tryBackUp(path).keptAside, "");
        QCOMPARE(tablets[0].tryBackUp(path).keptAside, "");
        for (int turn = 1; turn < 6; ++turn) {
            const QByteArray before = readFile(path);
            QCOMPARE(readFile(tablets.at(turn % 2).tryBackUp(path).keptAside), before);
            QVERIFY(readFile(path) != before);
        }
        QCOMPARE(QDir(stick.path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
        tablets[0].merge({path});
        QCOMPARE(tablets[0].tryBackUp(path).keptAside, "");
    }
};

NUMBERYARD_SUITE(DamageTest)
#include "damage_test.moc"
