#include "base/snapshot.h"
#include "devices/folders.h"
#include "devices/former_device.h"
#include "devices/tablet.h"
#include "records/connection.h"
#include "school/policy/pin.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class Format2Test : public Suite {
    Q_OBJECT

    // The classes, and then each pupil's answers and standing in 3 + ? = 10, and the questions for the
    // teacher.
    static QString shownBy(Tablet& tablet) {
        QStringList parts{tablet.roll()};
        for (const Pupil& pupil : tablet.pupils()) {
            if (const int answers = tablet.answers(pupil.id); answers > 0)
                parts << QString("%1 %2 %3")
                             .arg(pupil.given)
                             .arg(answers)
                             .arg(snapshot::textOf(tablet.standing(pupil.id, 3)));
            if (pupil.supports.calm)
                parts << pupil.given + " calm";
        }
        for (const PupilMatch& match : tablet.school.matches())
            parts << match.first.fullName() + " = " + match.second.fullName() + '?';
        for (const Pupil& pupil : tablet.school.perhapsErased())
            parts << pupil.given + " erased?";
        return parts.join(" | ");
    }

    // In every order; on one device, on a device each and then together, and with each as the device's own.
    static void expect(QStringList files, const QString& expected) {
        files.sort();
        do {
            Tablet one;
            Tablet hub;
            const QTemporaryDir folder(quickFolderTemplate());
            writeFile(folder.filePath("device-old/machine.json"), R"({"system": "system", "version": 1})");
            const QByteArray first = readFile(files.first());
            writeFile(folder.filePath("device-old/records.sqlite"), first.left(first.size() / 512 * 512));
            Tablet upgraded({.folder = folder.path()});
            for (const QString& file : std::as_const(files)) {
                Tablet each;
                QCOMPARE(each.merge({file}).fault, Transfer::Fault::None);
                hub.merge({each.backUp()});
                one.merge({file});
                upgraded.merge({file});
            }
            for (Tablet* tablet : {&one, &hub, &upgraded})
                QCOMPARE(shownBy(*tablet), expected);
            QCOMPARE(hub.merge(files).newAnswers, 0);
            one.takeFrom(hub);
            QCOMPARE(shownBy(one), expected);
        } while (std::ranges::next_permutation(files).found);
    }

    static QString released(const QString& name) {
        return sourcePath("tests/fixtures/merges/" + name + ".numberyard");
    }
    static int daysAgo(int days) { return dayOf(systemClock()) - days; }

    const QStringList m_numbered{"Ava,Ash,101", "Bo,Birch,102"};

private slots:
    void theReleasedFaultsMergeRightly_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("expected");
        QTest::newRow("erased")
            << "erased-july" << "erased-september"
            << "Beech: Leo Marsh, Poppy Ashgrove | Poppy 40 fluent | Leo erased? | Poppy erased?";
        QTest::newRow("same id") << "same-id-elm" << "same-id-oak"
                                 << "Elm: Imran Vale, Tess Birch; Oak: Leo Marsh, Poppy Ashgrove | Imran 20 "
                                    "wrong | Poppy 30 fluent";
        QTest::newRow("reused name") << "reused-name-board" << "reused-name-tablet"
                                     << "Juniors: Imran Vale, Tess Birch; Seniors: Leo Marsh, Poppy Ashgrove";
        QTest::newRow("late") << "late-board" << "late-tablet"
                              << "Oak: Leo Marsh, Poppy Ashgrove | Leo 200 fluent | Poppy 24 fluent";
        QTest::newRow("true erasure") << "true-erasure-board" << "true-erasure-tablet" << "Oak: Leo Marsh";
    }

    void theReleasedFaultsMergeRightly() {
        const QFETCH(QString, one);
        const QFETCH(QString, other);
        const QFETCH(QString, expected);
        expect({released(one), released(other)}, expected);
    }

    void aMergeSaysWhomItErasedAndLeavesNothingOfThem() {
        Tablet tablet;
        tablet.merge({released("true-erasure-tablet")});
        const QString backup = tablet.backUp();
        QCOMPARE(tablet.merge({released("true-erasure-board")}).erased, QStringList{"Poppy Ashgrove"});
        QCOMPARE(filesHolding(tablet.temporary.path(), "Ashgrove"), QStringList());
        QCOMPARE(Tablet().merge({backup}).newAnswers, 0);
    }

    void theTeacherDecidesWhatTheRowsCannotShow() {
        Tablet board;
        board.merge({released("erased-september"), released("erased-july")});
        board.school.keep(board.pupil("Poppy").id);
        board.school.erase(board.pupil("Leo").id);
        Tablet tablet;
        tablet.merge({released("erased-july"), board.backUp(), released("erased-september")});
        QCOMPARE(shownBy(tablet), "Beech: Poppy Ashgrove | Poppy 40 fluent");
    }

    void childrenWhoWereAlreadyMadeOneAreParted() {
        FormerDevice oak("oak");
        FormerDevice elm("elm");
        FormerDevice tablet("tablet");
        const QString id = oak.import("Oak", {"Ava,Ash,101"}).first();
        elm.import("Elm", {"Ava,Birch,101"});
        tablet.merge(oak);
        tablet.play(id, 5, true, daysAgo(3));
        oak.play(id, 7, true, daysAgo(2));
        elm.play(id, 4, false, daysAgo(1));
        elm.merge(oak);
        elm.merge(tablet);
        expect({elm.save(), tablet.save()},
               "Elm: Ava Birch; Oak: Ava Ash | Ava 4 wrong | Ava 12 fluent | Ava Ash = Ava Birch?");
    }

    void aClassMadeOnTwoDevicesStaysOneThroughARename() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        board.import("Year 2", m_numbered);
        tablet.play(tablet.import("Year 2", m_numbered).first(), 3, true, daysAgo(9));
        const QString before = tablet.save();
        board.merge(tablet);
        board.edit(FormerDevice::classId("Year 2"), "name", "Year 3");
        expect({board.save(), before}, "Year 3: Ava Ash, Bo Birch | Ava 3 fluent");
    }

    void anErasureMadeOnATabletReachesTheListThatItHadMerged() {
        for (const QStringList& list : {m_numbered, QStringList{"Ava,Ash", "Bo,Birch"}}) {
            FormerDevice board("board");
            FormerDevice tablet("tablet");
            const QStringList ids = board.import("Oak", list);
            tablet.merge(board);
            board.play(ids.first(), 3, true, daysAgo(1));
            tablet.erase(ids.first());
            expect({board.save(), tablet.save()}, "Oak: Bo Birch");
        }
    }

    void anErasureOfAnotherChildWithTheSameNumberTakesOnlyThatChild() {
        FormerDevice oak("oak");
        FormerDevice elm("elm");
        const QString id = oak.import("Oak", m_numbered).first();
        const QString before = oak.save();
        oak.erase(id);
        elm.play(guestPupil, 9, true, daysAgo(1));
        elm.play(elm.import("Elm", {"Cy,Cedar,101"}).first(), 3, true, daysAgo(1));
        expect({before, oak.save(), elm.save()}, "Elm: Cy Cedar; Oak: Bo Birch | Cy 3 fluent");
    }

    void aLaterImportThatOnlyMovedAChildOutlivesAnErasure_data() {
        QTest::addColumn<bool>("boardErases");
        QTest::addColumn<int>("busy");
        QTest::newRow("the board erases") << true << 0;
        QTest::newRow("a busy board erases") << true << 30;
        QTest::newRow("a busy tablet erases") << false << 30;
    }

    void aLaterImportThatOnlyMovedAChildOutlivesAnErasure() {
        const QFETCH(bool, boardErases);
        const QFETCH(int, busy);
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QString id = board.import("Oak", m_numbered).first();
        board.play(id, 4, false, daysAgo(90));
        tablet.merge(board);
        const QString before = tablet.save();
        FormerDevice& eraser = boardErases ? board : tablet;
        FormerDevice& importer = boardErases ? tablet : board;
        eraser.play(guestPupil, busy, true, daysAgo(61));
        eraser.erase(id);
        importer.import("Beech", {});
        importer.edit(id, "class", FormerDevice::classId("Beech"));
        importer.play(id, 6, true, daysAgo(2));
        expect({before, importer.save()}, "Beech: Ava Ash; Oak: Bo Birch | Ava 10 fluent");
        const QString kept = "Beech: Ava Ash; Oak: Bo Birch | Ava 6 fluent | Ava erased?";
        expect({before, eraser.save(), importer.save()}, kept);

        // The importer's own file of format 2 is cleared of the one enrolment, and keeps the other.
        const QTemporaryDir folder(quickFolderTemplate());
        writeFile(folder.filePath("device-other/records.sqlite"), readFile(importer.save()));
        Tablet(folder.path()).merge({eraser.save()});
        Tablet reader;
        reader.merge({folder.filePath("device-other/records.sqlite")});
        QCOMPARE(shownBy(reader), "Beech: Ava Ash; Oak: Bo Birch | Ava 6 fluent");
        reader.merge({eraser.save(), importer.save()});
        QCOMPARE(shownBy(reader), kept);
    }

    void anErasureReachesTheMovesThatItsOwnDeviceMade() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QString id = board.import("Oak", m_numbered).first();
        board.import("Beech", {});
        board.edit(id, "class", FormerDevice::classId("Beech"));
        tablet.merge(board);
        tablet.play(id, 6, true, daysAgo(2));
        board.erase(id);
        expect({board.save(), tablet.save()}, "Beech:; Oak: Bo Birch");
    }

    void whatTheOldMergeDestroyedComesBackFromAnIntactFile() {
        FormerDevice july("july");
        FormerDevice september("september");
        for (const QString& id : july.import("Oak", m_numbered) + QStringList{FormerDevice::classId("Oak")})
            july.erase(id);
        september.play(september.import("Beech", {"Ava,Ash,101"}).first(), 6, true, daysAgo(2));
        july.merge(september);
        september.play(guestPupil, 1, true, daysAgo(1));
        expect({july.save(), september.save()}, "Beech: Ava Ash | Ava 6 fluent | Ava erased?");
    }

    void aBusyTabletsOldEditLosesToTheTeachersNewOne() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QString id = board.import("Oak", {"Ava,Ash"}).first();
        tablet.merge(board);
        tablet.play(guestPupil, 40, true, daysAgo(60));
        tablet.edit(id, "support.calm", "0");
        tablet.play(guestPupil, 1, true, daysAgo(59));
        board.play(guestPupil, 1, true, daysAgo(2));
        board.edit(id, "support.calm", "1");
        expect({board.save(), tablet.save()}, "Oak: Ava Ash | Ava calm");
        board.merge(tablet);
        expect({board.save()}, "Oak: Ava Ash | Ava calm");
    }

    void anEditMadeAfterAMergeWinsThoughItsDeviceHasNoLaterDate() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QString id = board.import("Oak", {"Ava,Ash"}).first();
        board.play(guestPupil, 1, true, daysAgo(90));
        tablet.merge(board);
        tablet.play(guestPupil, 1, true, daysAgo(30));
        tablet.edit(id, "support.calm", "0");
        board.merge(tablet);
        board.edit(id, "support.calm", "1");
        expect({board.save(), tablet.save()}, "Oak: Ava Ash | Ava calm");
    }

    void answersFromAWrongClockKeepTheirPlace() {
        for (const int wrongDay : {14610, 25570}) {
            FormerDevice board("board");
            FormerDevice tablet("tablet");
            const QString id = board.import("Oak", {"Ava,Ash"}).first();
            tablet.merge(board);
            tablet.play(id, 9, false, wrongDay);
            board.merge(tablet);
            board.play(id, 20, true, daysAgo(1));
            expect({board.save(), tablet.save()}, "Oak: Ava Ash | Ava 29 fluent");
            tablet.play(id, 1, true, daysAgo(3));
            tablet.play(id, 9, false, wrongDay);
            Tablet upgraded;
            upgraded.merge({tablet.save()});
            QCOMPARE(upgraded.standing(upgraded.pupil("Ava").id, 3), Standing::Wrong);
            upgraded.play(upgraded.pupil("Ava").id, 3, 20);
            QCOMPARE(upgraded.standing(upgraded.pupil("Ava").id, 3), Standing::Fluent);
        }
    }

    void aReassignedRoundCountsOnce() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QStringList ids = board.import("Oak", m_numbered);
        tablet.merge(board);
        const QString round = tablet.play(ids[0], 5, true, daysAgo(1));
        board.merge(tablet);
        board.reassign(round, ids[1]);
        expect({board.save(), tablet.save()}, "Oak: Ava Ash, Bo Birch | Bo 5 fluent");
    }

    void namesakesStayTwoAndDecisionsStand() {
        FormerDevice board("board");
        FormerDevice tablet("tablet");
        const QStringList ours = board.import("Oak", {"Sam,Silva", "Ava,Ash", "Bo,Birch"});
        board.import("Oak", {"Sam,Silva"});
        const QStringList theirs = tablet.import("Oak", {"Ava,Ash"}) + tablet.import("Elm", {"Bo,Birch"});
        board.merge(tablet);
        board.edit(ours[1], "apart." + theirs[0], "1");
        board.edit(ours[2], "same", theirs[1]);
        board.edit(ours[2], "class", FormerDevice::classId("Oak"));
        expect({board.save(), tablet.save()}, "Elm:; Oak: Ava Ash, Ava Ash, Bo Birch, Sam Silva, Sam Silva");
    }

    void aClassThatWasImportedWithTwoKindsOfIdIsOneAgain() {
        FormerDevice board("board");
        board.play(board.import("Oak", {"Ava,Ash,A8230001", "Bo,Birch,A8230002"}).first(), 2, true,
                   daysAgo(2));
        board.play(board.import("Oak", m_numbered).first(), 3, true, daysAgo(1));
        expect({board.save()}, "Oak: Ava Ash, Bo Birch | Ava 5 fluent");
    }

    void aFolderOpensWithItsPinAndEveryAnswerAsItWas() {
        const QTemporaryDir folder;
        installFixture("played-v2.sqlite", folder.path());
        const QString records = recordsIn(folder.path());
        const pin::Record pin{"the hash", 2};
        Connection(records, Connection::Use::Draft)
            .run("INSERT INTO preferences VALUES ('', 'pin', 1, ?)",
                 {QString::fromUtf8(bytesOf(pin.document().body))});
        const QStringList before =
            query(records, "SELECT skill, item, given, correct, helped, millis, answered_at FROM answers "
                           "WHERE pupil = 'pupil-000b077f10ac6a88' ORDER BY counter");
        Tablet tablet(folder.path());
        QVERIFY(tablet.records.status().troubles.isEmpty());
        QCOMPARE(tablet.records.device().read(pin::Record::key()), pin.document());
        const History history = tablet.history(tablet.pupil("Ada Lee").id);
        QStringList after;
        for (std::size_t place = 0; const auto& [attempt, day] : history.answers)
            after << QString("%1|%2|%3|%4|%5|%6|%7")
                         .arg(snapshot::textOf(attempt.topic), attempt.item.c_str(), attempt.given.c_str())
                         .arg(attempt.right ? 1 : 0)
                         .arg(attempt.helped ? 1 : 0)
                         .arg(attempt.time)
                         .arg(history.occasions[place++].date / oneSecond);
        QVERIFY(before.size() > 100);
        QCOMPARE(after, before);
    }

    void format1IsNotOurs() {
        FormerDevice device("device");
        const QString file = device.save();
        query(file, "PRAGMA user_version = 1");
        QCOMPARE(Tablet().merge({file}).fault, Transfer::Fault::Foreign);
    }
};

NUMBERYARD_SUITE(Format2Test)
#include "format2_test.moc"
