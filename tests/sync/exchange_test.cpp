#include "core/random.h"
#include "devices/folders.h"
#include "devices/room.h"
#include "records/journal.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;
using sync::Role;

// That records travel whole, once, and only as far as they should.
class ExchangeTest : public Suite {
    Q_OBJECT

    static void enrolTwoClasses(Tablet& tablet) {
        tablet.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
        tablet.school.enrol("Elm", {listed("Cy", "Cedarwood")});
        tablet.settle();
    }

    static int answersKnown(Tablet& tablet, const QString& name) {
        return tablet.of(tablet.pupil(name).id)->answerCount();
    }

private slots:
    void theRegisterAndTheAnswersTravelByThemselves() {
        Board board;
        enrolTwoClasses(board);
        Device tablet;
        tablet.join(board.invite());
        QCOMPARE(tablet.roll(), board.roll());

        const QString ada = tablet.pupil("Ada").id;
        tablet.play(ada, 7, 5);
        NUMBERYARD_UNTIL(board.answers(ada) == 5);
        board.school.setSupport(ada, "largeText", true);
        board.of(schoolSubject)->put({Shelf::Progress, "algebra/sets"}, {1, {{"sets", 3}}});
        NUMBERYARD_UNTIL(tablet.pupil("Ada").supports.largeText);
        NUMBERYARD_UNTIL(tablet.of(schoolSubject)->read({Shelf::Progress, "algebra/sets"}).exists());
        NUMBERYARD_UNTIL(board.hub.devices().first().collected);

        tablet.sync();
        QCOMPARE(tablet.member->exchange()->sent(), 0);
        tablet.sync();
        QCOMPARE(tablet.member->exchange()->received(), 0);
        QCOMPARE(board.answers(ada), 5);
    }

    void aChildFindsTheirProgressOnAnyTabletWhichDoesNotHoldTheirAnswers() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        const DocumentKey railway{Shelf::Progress, "railway"};
        Device first;
        Device second;
        first.join(board.invite());
        first.play(ada, 7, 1200);
        first.of(ada)->put(railway, {1, {{"points", 9}}});
        first.awaitQuiet();
        second.join(board.invite());
        QCOMPARE(second.answers(ada), 0);
        QCOMPARE(second.of(ada)->read(railway).body["points"], 9);
        QVERIFY(second.of(ada)->mastery() == board.of(ada)->mastery());

        // Offline it goes on from there, and no answer then counts twice.
        second.hangUp();
        second.play(ada, 3, 4, false);
        QCOMPARE(answersKnown(second, "Ada"), 1204);
        second.sync();
        first.sync();
        for (Tablet* each : std::initializer_list<Tablet*>{&board, &first, &second}) {
            QCOMPARE(answersKnown(*each, "Ada"), 1204);
            QVERIFY(each->of(ada)->mastery() == board.of(ada)->mastery());
        }
    }

    // Its backup must not tell anyone that it has what it has only been spared.
    void aTabletsBackupHidesNothingFromALaterMerge() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        board.play(ada, 7, 6);
        board.school.setPace(board.school.classNamed("Oak").id, "slow");
        Device tablet;
        tablet.join(board.invite(Role::Pupil, {"Oak"}));
        Tablet laptop;
        laptop.merge({tablet.backUp()});
        laptop.merge({board.backUp()});
        QCOMPARE(laptop.roll(), board.roll());
        QCOMPARE(laptop.answers(ada), 6);
    }

    void aTeachersDeviceHoldsEverythingAndChangesIt() {
        Board board;
        Device laptop;
        enrolTwoClasses(laptop);
        const QString ada = laptop.pupil("Ada").id;
        laptop.play(ada, 7, 1100);
        laptop.join(board.invite(Role::Teacher));
        QCOMPARE(board.roll(), laptop.roll());
        QCOMPARE(board.answers(ada), 1100);

        Device tablet;
        tablet.join(board.invite());
        tablet.play(ada, 3, 2);
        NUMBERYARD_UNTIL(laptop.answers(ada) == 1102);
        laptop.school.rename(ada, "Adele", "Ash");
        NUMBERYARD_UNTIL(tablet.pupil("Adele").id == ada);
        laptop.sync();
        QCOMPARE(laptop.member->exchange()->sent() + laptop.member->exchange()->received(), 0);
    }

    void aTeacherOfOneClassHasItsAnswersAndChangesOnlyIt() {
        Board board;
        enrolTwoClasses(board);
        board.play(board.pupil("Ada").id, 7, 700);
        board.play(board.pupil("Cy").id, 7, 3);
        Device laptop;
        laptop.join(board.invite(Role::Teacher, {"Oak"}));
        QCOMPARE(laptop.roll(), "Oak: Ada Ash, Bo Birch");
        QCOMPARE(laptop.answers(laptop.pupil("Ada").id), 700);
        QCOMPARE(filesHolding(laptop.folder, board.pupil("Cy").id.toUtf8()), QStringList());

        const QString oak = laptop.school.classNamed("Oak").id;
        laptop.school.addPupil(oak, "Di", "Dogwood");
        laptop.school.erase(laptop.pupil("Bo").id);
        laptop.awaitQuiet();
        QVERIFY(!laptop.member->exchange()->hasOwnChanges());
        laptop.school.renameClass(oak, "elm");
        laptop.records.append({erasureOf({{board.pupil("Cy").id}})});
        laptop.awaitQuiet();
        QCOMPARE(board.roll(), "Elm: Cy Cedarwood; Oak: Ada Ash, Di Dogwood");
        QVERIFY(laptop.member->exchange()->hasOwnChanges());
    }

    void answersThatATabletTookFromABackupAreCollected() {
        Board board;
        enrolTwoClasses(board);
        const QString cy = board.pupil("Cy").id;
        Tablet offline;
        offline.merge({board.backUp()});
        offline.play(cy, 7, 8);
        offline.school.enrol("Yew", {listed("Ed", "Elder")});
        Device tablet;
        tablet.join(board.invite());
        tablet.merge({offline.backUp()});
        tablet.sync();
        QCOMPARE(board.answers(cy), 8);
        QVERIFY(board.pupil("Ed").id.isEmpty());
        NUMBERYARD_UNTIL(board.hub.devices().first().contact.ownChanges);

        // What the room did not take still comes by file.
        board.merge({tablet.backUp()});
        QVERIFY(!board.pupil("Ed").id.isEmpty());
        NUMBERYARD_UNTIL(!board.hub.devices().first().contact.ownChanges);
    }

    void aLinkThatDropsAnywhereLosesAndDoublesNothing() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        Wiretap tap(board.hub.address());
        sync::Invitation invitation = board.invite();
        invitation.address = tap.address();
        Device tablet;
        tablet.join(invitation);
        Random random(5);
        for (int round = 1; round <= 25; ++round) {
            tablet.hangUp();
            tablet.play(ada, 7, 3);
            board.school.addPupil(board.pupil("Ada").classId, QString("Child%1").arg(round), "New");
            tap.cutAfter = random.between(0, 3500);
            tablet.callAgain();
            NUMBERYARD_UNTIL(tap.cutAfter < 0 ||
                             (tablet.member->exchange() && tablet.member->exchange()->isSettled()));
        }
        QVERIFY(tap.cuts >= 15);
        tap.cutAfter = -1;
        tablet.sync();
        QCOMPARE(board.answers(ada), 75);
        QCOMPARE(answersKnown(tablet, "Ada"), 75);
        QCOMPARE(tablet.roll(), board.roll());
    }

    void aHubThatIsRestoredFromAnOldCopyGetsEverythingBack() {
        const QTemporaryDir folder(quickFolderTemplate());
        std::optional<Board> board(std::in_place, Tablet::Setup{folder.filePath("board")});
        const quint16 port = board->hub.address().port;
        enrolTwoClasses(*board);
        const QString ada = board->pupil("Ada").id;
        Device tablet;
        Device other;
        tablet.join(board->invite());
        other.join(board->invite());
        tablet.play(ada, 7, 4);
        tablet.awaitQuiet();
        board->copyTo(folder.filePath("copy"));

        const QString di = board->school.addPupil(board->pupil("Ada").classId, "Di", "Dogwood");
        board->school.erase(board->pupil("Cy").id);
        board->school.setSupport(ada, "calm", true);
        tablet.sync();
        tablet.play(ada, 7, 5);
        tablet.play(di, 7, 2);
        tablet.sync();
        const QString roll = board->roll();
        tablet.hangUp();
        other.hangUp();

        board.emplace(Tablet::Setup{folder.filePath("copy")}, port);
        QCOMPARE(board->answers(ada), 4);
        other.play(ada, 3, 1);
        other.sync();
        tablet.sync();
        QCOMPARE(board->roll(), roll);
        QVERIFY(board->pupil("Ada").supports.calm);
        QCOMPARE(board->answers(ada), 10);
        QCOMPARE(board->answers(di), 2);
        other.sync();
        QCOMPARE(other.roll(), roll);
        QCOMPARE(answersKnown(other, "Ada"), 10);
    }

    void aTabletWhoseDiskIsRolledBackStillHasItsNewAnswersCollected() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        const QTemporaryDir folder(quickFolderTemplate());
        std::optional<Device> tablet(std::in_place, Tablet::Setup{folder.filePath("tablet")});
        tablet->join(board.invite());
        copyFolder(folder.filePath("tablet"), folder.filePath("frozen"));
        tablet->play(ada, 7, 20);
        tablet->sync();
        tablet.emplace(Tablet::Setup{folder.filePath("frozen")});
        tablet->play(ada, 3, 2);
        tablet->sync();
        QCOMPARE(board.answers(ada), 22);
        QCOMPARE(answersKnown(*tablet, "Ada"), 22);
    }

    void anErasureReachesEveryFileOfEveryDevice() {
        Board board;
        enrolTwoClasses(board);
        const QString cy = board.pupil("Cy").id;
        Device here;
        Device away;
        here.join(board.invite());
        away.join(board.invite());
        away.hangUp();
        away.play(cy, 7, 3);
        away.records.renewBackup();
        away.settle();
        QCOMPARE(filesHolding(away.folder, "Cedarwood").size(), 2);

        board.school.erase(cy);
        NUMBERYARD_UNTIL(here.pupil("Cy").id.isEmpty() && board.hub.devices()[0].hasErasures &&
                         !board.hub.devices()[1].hasErasures);
        away.sync();
        NUMBERYARD_UNTIL(board.hub.devices()[1].hasErasures);
        for (Tablet* each : std::initializer_list<Tablet*>{&board, &here, &away}) {
            each->settle();
            QCOMPARE(each->placesHolding("Cedarwood"), QStringList());
            QCOMPARE(each->answers(cy), 0);
        }
    }

    void aPupilWhoMovesAwayIsCollectedAndThenForgottenAndMayComeBack() {
        Board board;
        enrolTwoClasses(board);
        const QString bo = board.pupil("Bo").id;
        Device tablet;
        tablet.join(board.invite(Role::Pupil, {"Oak"}));
        tablet.hangUp();
        tablet.play(bo, 7, 3);
        tablet.records.renewBackup();
        board.school.move(bo, board.school.classNamed("Elm").id);
        tablet.sync();
        QCOMPARE(tablet.roll(), "Oak: Ada Ash");
        QCOMPARE(board.answers(bo), 3);
        QCOMPARE(filesHolding(tablet.folder, "Birch"), QStringList());

        board.school.move(bo, board.school.classNamed("Oak").id);
        NUMBERYARD_UNTIL(tablet.roll() == "Oak: Ada Ash, Bo Birch");
        tablet.awaitQuiet();
        QCOMPARE(answersKnown(tablet, "Bo"), 3);
    }

    void nothingIsAcknowledgedThatTheHubCouldNotWrite() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        Device tablet;
        tablet.join(board.invite());
        board.allowWriting(false);
        tablet.play(ada, 7, 3);
        NUMBERYARD_UNTIL(tablet.member->state() == sync::Member::State::Busy);
        QCOMPARE(board.answers(ada), 0);
        board.allowWriting(true);
        NUMBERYARD_UNTIL(board.answers(ada) == 3);
    }

    void twoVersionsSayWhichToUpdateAndLoseNothing() {
        Board board;
        enrolTwoClasses(board);
        const QString ada = board.pupil("Ada").id;
        const sync::Invitation invitation = board.invite();
        Device tablet;
        tablet.join(invitation);
        tablet.hangUp();
        tablet.play(ada, 7, 3);
        tablet.call(invitation, sync::protocolVersion + 1);
        NUMBERYARD_UNTIL(tablet.member->state() == sync::Member::State::HubIsOlder);
        QCOMPARE(board.hub.strangeVersion(), sync::Cipher::State::PeerIsNewer);
        tablet.call(invitation, sync::protocolVersion - 1);
        NUMBERYARD_UNTIL(tablet.member->state() == sync::Member::State::HubIsNewer);
        QCOMPARE(board.answers(ada), 0);
        tablet.sync();
        QCOMPARE(board.answers(ada), 3);
    }
};

NUMBERYARD_SUITE(ExchangeTest)
#include "exchange_test.moc"
