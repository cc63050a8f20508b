#include "core/random.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class ErasureTest : public Suite {
    Q_OBJECT

    static void erase(Tablet& tablet, const QString& name) {
        tablet.school.erase(tablet.pupil(name).id);
        tablet.settle();
    }

    const QList<Pupil> m_list{listed("Zebedee", "Quaint", "S-4471"), listed("Bo", "Birch")};

private slots:
    void itLeavesNoTraceInAnyFileOnTheDevice() {
        Tablet board;
        board.records.keepUp();
        board.school.enrol("Oak", m_list);
        const QString id = board.pupil("Zebedee").id;
        board.play(id, 7, 300);
        board.play(board.pupil("Bo").id, 6, 4);
        board.of(id)->put({Shelf::Saves, "race"}, {1, {{"mark", "his-own-save"}}});
        board.of(guestPupil)->put({Shelf::Saves, "race"}, {1, {{"lane", id}, {"mark", "his-lane"}}});
        board.of(guestPupil)->put({Shelf::Saves, "squad"}, {1, {}});
        board.records.renewBackup();
        const QString backup = board.backUp();
        QCOMPARE(filesHolding(board.temporary.path(), "Zebedee"),
                 QStringList({"1.numberyard", "backup.sqlite", "records.sqlite"}));

        erase(board, "Zebedee");
        for (const char* trace :
             {"Zebedee", "zebedee", "Quaint", "S-4471", "7+?=10", "his-own-save", "his-lane"})
            QCOMPARE(filesHolding(board.temporary.path(), trace), QStringList());
        QVERIFY(board.of(guestPupil)->read({Shelf::Saves, "squad"}).exists());
        Tablet restored;
        QCOMPARE(restored.merge({backup}).newAnswers, 4);
        QCOMPARE(restored.roll(), "Oak: Bo Birch");
    }

    // Each one moves other pupils' rows about.
    void norDoesTheLastOfMany() {
        Tablet board;
        Random random(2);
        QList<Pupil> list;
        for (int number = 100; number < 220; ++number)
            list << listed(QString("Name%1x").arg(number), QString(random.between(1, 60), 'y'));
        board.school.enrol("Oak", list);
        while (list.size() > 5) {
            const QString name = list.takeAt(random.between(0, static_cast<int>(list.size()) - 1)).given;
            erase(board, name);
            QCOMPARE(filesHolding(board.folder, name.toUtf8()), QStringList());
        }
    }

    void itReachesInheritedFoldersOfEitherFormat() {
        for (const bool former : {false, true}) {
            const QTemporaryDir folder;
            installFixture("played-v2.sqlite", folder.path());
            const QString old = folder.filePath("device-old");
            writeFile(old + "/backup.sqlite", readFile(old + "/records.sqlite"));
            if (!former)
                Tablet(folder.path()).settle();
            for (const QString name : {"/damaged-1.sqlite", "/parcel-AbCdEf", "/backing-up.sqlite"})
                writeFile(old + name, "Ada Lee");
            {
                Tablet clone({.folder = folder.path(), .machine = {"another", {}}});
                erase(clone, "Ada Lee");
                QVERIFY(clone.records.status().troubles.isEmpty());
            }
            QCOMPARE(filesHolding(folder.path(), "Ada Lee"), QStringList());
            QCOMPARE(query(old + "/records.sqlite", "PRAGMA user_version"), QStringList{former ? "2" : "3"});
            Tablet original(folder.path());
            QCOMPARE(original.roll(), "Owls: Ben Fox");
            QVERIFY(original.answers(original.pupil("Ben Fox").id) > 0);
        }
    }

    void itReachesABackupThatTheFirstReleaseWrote() {
        const QTemporaryDir folder;
        installFixture("records-v2.sqlite", folder.path());
        const QString backup = folder.filePath("old.numberyard");
        writeFile(backup, readFile(sourcePath("tests/fixtures/backup-v2.numberyard")));
        query(recordsIn(folder.path()), "INSERT INTO backups VALUES ('" + backup + "')");
        Tablet board(folder.path());
        erase(board, "Bo");
        QCOMPARE(filesHolding(folder.path(), "Birch"), QStringList());
        Tablet restored;
        restored.merge({backup});
        QCOMPARE(restored.roll(), "Oak: Ada Ash");
    }

    void itReachesAStickThatIsPluggedInAgain() {
        Tablet board;
        board.school.enrol("Oak", m_list);
        const QString backup = board.backUp();
        QVERIFY(QFile::rename(backup, backup + "-unplugged"));
        erase(board, "Zebedee");
        QVERIFY(board.records.status().troubles.isEmpty());
        QVERIFY(QFile::rename(backup + "-unplugged", backup));
        board.records.catchUp();
        board.settle();
        QVERIFY(!readFile(backup).contains("Zebedee"));
    }

    void itReachesABackupOfItsOwnThatItKnowsOnlyFromAMerge() {
        const QTemporaryDir folder;
        const QTemporaryDir stick;
        const QString backup = stick.filePath("board.numberyard");
        {
            Tablet board(folder.path());
            board.school.enrol("Oak", m_list);
            writeFile(backup, readFile(board.backUp()));
        }
        Tablet board(folder.path());
        board.merge({backup});
        erase(board, "Zebedee");
        QVERIFY(!readFile(backup).contains("Zebedee"));
    }

    void aFileThatItCannotClearIsNamed() {
        Tablet board;
        board.school.enrol("Oak", m_list);
        const QString backup = board.backUp();
        writeFile(backup, readFile(backup).replace("Birch", "Larch"));
        erase(board, "Zebedee");
        QCOMPARE(board.records.status().find(Trouble::Kind::NotCleared).value_or(Trouble{}).path, backup);
    }

    void itTravelsAndNoMergeUndoesIt() {
        Tablet board;
        Tablet tablet;
        board.school.enrol("Oak", m_list);
        const QString before = board.carry();
        const QString cleared = board.backUp();
        tablet.merge({before});
        tablet.school.rename(tablet.pupil("Zebedee").id, "Zeb", "Quaint");
        tablet.play(tablet.pupil("Zeb").id, 7, 3);
        erase(board, "Zebedee");
        QCOMPARE(board.merge({before, tablet.carry()}).newAnswers, 0);
        QCOMPARE(tablet.merge({cleared}).erased, QStringList{"Zeb Quaint"});
        for (const Tablet* each : {&board, &tablet}) {
            QCOMPARE(each->roll(), "Oak: Bo Birch");
            QCOMPARE(filesHolding(each->folder, "Quaint"), QStringList());
        }
    }

    void itNeverReachesALaterOrIndependentEnrolment() {
        Tablet july;
        Tablet september;
        july.school.enrol("Oak", m_list);
        july.play(july.pupil("Zebedee").id, 7, 3);
        const QString before = july.carry();
        july.school.eraseClass(july.pupil("Bo").classId);
        july.settle();
        QTest::qSleep(20);
        september.school.enrol("Oak", m_list);
        september.play(september.pupil("Zebedee").id, 6, 5);
        // For a while the two are one child.
        september.merge({before});
        september.play(september.pupil("Zebedee").id, 6, 2);
        Merged merged;
        september.school.merge({july.carry()}, this, [&](const Merged& done) { merged = done; });
        september.settle();
        QVERIFY(merged.transfer.erased.isEmpty() && september.school.perhapsErased().size() == 2);
        september.school.keep(september.pupil("Bo").id);
        QCOMPARE(september.school.perhapsErased().size(), 1);
        july.takeFrom(september);
        for (Tablet* each : {&july, &september}) {
            QCOMPARE(each->roll(), "Oak: Bo Birch, Zebedee Quaint");
            QCOMPARE(each->answers(each->pupil("Zebedee").id), 7);
        }
    }

    void norAnImportOnADeviceThatStillHadTheOldClass() {
        for (const QString name : {"Beech", "Oak"}) {
            Tablet board;
            Tablet tablet;
            board.school.enrol("Oak", m_list.first(1));
            board.play(board.pupil("Zebedee").id, 7, 3);
            tablet.takeFrom(board);
            erase(board, "Zebedee");
            QCOMPARE(tablet.school.enrol(name, m_list.first(1)), 0);
            tablet.play(tablet.pupil("Zebedee").id, 6, 7);
            board.takeFrom(tablet);
            tablet.takeFrom(board);
            for (Tablet* each : {&board, &tablet}) {
                QVERIFY(each->roll().contains(name + ": Zebedee Quaint"));
                QCOMPARE(each->answers(each->pupil("Zebedee").id), 7);
                QCOMPARE(each->school.perhapsErased().size(), 1);
            }
        }
    }

    void norTheSameListImportedAgainWhereItFirstWas() {
        Tablet board;
        Tablet tablet;
        board.school.enrol("Oak", m_list);
        board.play(board.pupil("Zebedee").id, 7, 3);
        tablet.takeFrom(board);
        erase(tablet, "Zebedee");
        board.school.enrol("Oak", m_list);
        board.play(board.pupil("Zebedee").id, 6, 7);
        Transfer told;
        board.school.merge({tablet.backUp()}, &board.records,
                           [&](const Merged& merged) { told = merged.transfer; });
        board.settle();
        QVERIFY(told.erased.isEmpty() && told.partlyErased == QStringList{"Zebedee Quaint"});
        QCOMPARE(board.answers(board.pupil("Zebedee").id), 7);
    }

    void norNamesakesWithNoIdsWhoAreImportedAgain() {
        const QList<Pupil> twins{listed("Mo", "Ali"), listed("Mo", "Ali")};
        for (const int rows : {1, 2}) {
            Tablet board;
            Tablet tablet;
            board.school.enrol("Oak", twins);
            tablet.takeFrom(board);
            for (const Pupil& each : tablet.pupils())
                tablet.school.erase(each.id);
            QCOMPARE(board.school.enrol("Oak", twins.first(rows)), 0);
            QVERIFY(board.pupils().size() == 2 && board.school.matches().isEmpty());
            board.play(board.pupils()[0].id, 6, 3);
            board.play(board.pupils()[1].id, 6, 5);
            board.takeFrom(tablet);
            QCOMPARE(board.roll(), "Oak: Mo Ali, Mo Ali");
            QCOMPARE(board.answers(board.pupils()[0].id), 3);
            QCOMPARE(board.answers(board.pupils()[1].id), 5);
            QVERIFY(board.school.matches().isEmpty());
        }
    }

    void itReachesABackupThatAnotherDeviceMovedAside() {
        Tablet board;
        Tablet tablet;
        board.school.enrol("Oak", m_list);
        tablet.school.enrol("Elm", {listed("Cy")});
        const QString aside = tablet.tryBackUp(board.backUp()).keptAside;
        QVERIFY(readFile(aside).contains("Zebedee"));
        erase(board, "Zebedee");
        QVERIFY(readFile(aside).contains("Birch") && !readFile(aside).contains("Zebedee"));
    }

    void aReassignedRoundGoesWithWhoeverReallyPlayedIt() {
        Tablet board;
        Tablet tablet;
        board.school.enrol("Oak", m_list + QList{listed("Cy")});
        const QString his = board.play(board.pupil("Bo").id, 7, 3);
        const QString hers = board.play(board.pupil("Zebedee").id, 6, 4);
        tablet.takeFrom(board);
        tablet.school.reassign(his, tablet.pupil("Bo").id, tablet.pupil("Zebedee").id);
        tablet.school.reassign(hers, tablet.pupil("Zebedee").id, tablet.pupil("Cy").id);
        erase(board, "Zebedee");
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        for (Tablet* each : {&board, &tablet}) {
            QCOMPARE(each->answers(each->pupil("Cy").id), 4);
            QCOMPARE(filesHolding(each->folder, "7+?=10"), QStringList());
        }
    }
};

NUMBERYARD_SUITE(ErasureTest)
#include "erasure_test.moc"
