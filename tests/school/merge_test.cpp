#include "devices/folders.h"
#include "devices/tablet.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

using Fault = Transfer::Fault;

namespace {

QStringList contentsOf(Tablet& tablet) {
    tablet.settle();
    return query(recordsIn(tablet.folder), "SELECT * FROM events") +
           query(recordsIn(tablet.folder), "SELECT * FROM runs");
}

} // namespace

class MergeTest : public Suite {
    Q_OBJECT

private slots:
    void anyOrderAndAnyNumberOfTimesGiveTheSame() {
        std::array<Tablet, 3> tablets;
        QStringList files;
        for (int answers = 1; Tablet & tablet : tablets) {
            tablet.school.enrol("Oak", {listed("Ada", "Ash"), listed(QString::number(answers))});
            tablet.play(tablet.pupil("Ada").id, 7, answers *= 2);
            files << tablet.backUp();
        }
        files.sort();
        do {
            Tablet board;
            Merged merged;
            board.school.merge(files + files, this, [&](const Merged& done) { merged = done; });
            board.settle();
            QVERIFY(merged.newPupils == 4 && merged.transfer.newAnswers == 14);
            const QStringList once = contentsOf(board);
            QCOMPARE(board.merge(files).newAnswers, 0);
            QCOMPARE(contentsOf(board), once);
            QCOMPARE(board.roll(), "Oak: 1, 2, 4, Ada Ash");
            QCOMPARE(board.answers(board.pupil("Ada").id), 14);
        } while (std::ranges::next_permutation(files).found);
    }

    void aBadFileAmongGoodOnesChangesNothing_data() {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<Fault>("fault");
        for (const auto& [harm, fault] : {std::pair{"missing", Fault::Unreadable},
                                          {"empty", Fault::Foreign},
                                          {"text", Fault::Foreign},
                                          {"another program's", Fault::Foreign},
                                          {"cut short", Fault::Damaged},
                                          {"one letter changed", Fault::Damaged},
                                          {"an event changed, with no seal", Fault::Damaged},
                                          {"a trigger", Fault::Damaged},
                                          {"newer", Fault::Newer}})
            QTest::newRow(harm) << harm << fault;
    }

    void aBadFileAmongGoodOnesChangesNothing() {
        const QFETCH(QString, harm);
        const QFETCH(Fault, fault);
        Tablet tablet;
        tablet.school.enrol("Oak", {{"", "Ada", "Ash"}});
        tablet.play(tablet.pupil("Ada").id, 7, 200);
        const QString good = tablet.backUp();
        tablet.play(guestPupil, 7, 5);
        const QString bad = tablet.temporary.filePath("bad");
        const auto change = [&](const QString& sql) {
            QFile::copy(recordsIn(tablet.folder), bad);
            query(bad, sql);
        };
        if (harm == "empty" || harm == "text")
            writeFile(bad, harm == "text" ? "Name\nAda\n" : "");
        else if (harm == "cut short")
            writeFile(bad, readFile(good).left(16384));
        else if (harm == "one letter changed")
            writeFile(bad, readFile(good).replace("Ada", "Eda"));
        else if (harm == "another program's")
            change("PRAGMA application_id = 7");
        else if (harm.startsWith("an event changed"))
            change("UPDATE events SET time = time + 1 WHERE position = 205");
        else if (harm == "newer")
            change("PRAGMA user_version = 99");
        else if (harm == "a trigger")
            change("CREATE TRIGGER t AFTER INSERT ON events BEGIN DELETE FROM runs; END");

        Tablet board;
        board.play("guest", 6, 2);
        const QStringList before = contentsOf(board);
        const Transfer refused = board.merge({good, bad});
        QCOMPARE(refused.fault, fault);
        QCOMPARE(refused.path, bad);
        QCOMPARE(contentsOf(board), before);
        QCOMPARE(board.merge({good}).newAnswers, 200);
    }

    void undoTakesAnotherSchoolsClassesOutAgainAndErasesNothing() {
        Tablet board;
        Tablet stranger;
        const auto merge = [&] {
            board.school.merge({stranger.backUp(board.folder + "/stranger.numberyard")}, &board.school,
                               [](const Merged&) {});
            board.settle();
        };
        board.school.enrol("Oak", {listed("Ada")});
        stranger.school.enrol("Oak", {listed("Bo")});
        stranger.school.enrol("Elm", {listed("Cy")});
        stranger.play(stranger.pupil("Cy").id, 7, 3);
        merge();
        QCOMPARE(board.roll(), "Elm: Cy; Oak: Ada, Bo");
        QCOMPARE(board.school.lastChange(), "Merge records");
        board.school.undo();
        QCOMPARE(board.roll(), "Oak: Ada; Leavers: Bo, Cy");
        QCOMPARE(board.answers(board.pupil("Cy").id), 3);

        // The same file brings them back, and after that it is no change to the classes.
        for (int time = 0; time < 2; ++time) {
            merge();
            QCOMPARE(board.roll(), "Elm: Cy; Oak: Ada, Bo");
        }
        board.school.undo();
        QCOMPARE(board.roll(), "Oak: Ada; Leavers: Bo, Cy");
        QCOMPARE(board.school.lastChange(), "Import a list");
    }

    void aDevicesOwnSettingsStayOnIt() {
        Tablet board;
        board.records.device().put({Shelf::Preferences, "pin"}, {1, {{"hash", "the-secret-hash"}}});
        QVERIFY(!readFile(board.backUp()).contains("the-secret-hash"));
    }

    void gamesInPlayComeOnlyToADeviceThatHasNothing() {
        Tablet board;
        board.of(guestPupil)->put({Shelf::Saves, "race"}, {1, {}});
        Tablet replacement;
        Tablet inUse;
        inUse.play(guestPupil, 7, 1);
        for (Tablet* each : {&replacement, &inUse}) {
            each->merge({board.backUp()});
            QCOMPARE(each->of(guestPupil)->read({Shelf::Saves, "race"}).exists(), each == &replacement);
        }
    }
};

NUMBERYARD_SUITE(MergeTest)
#include "merge_test.moc"
