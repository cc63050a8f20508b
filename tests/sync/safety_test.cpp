#include "devices/room.h"
#include "support/suite.h"
#include "sync/device/joining.h"
#include "sync/wire/batches.h"

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// Each promise of docs/protocol.md's threat model.
class SafetyTest : public Suite {
    Q_OBJECT

    struct School : Board {
        School() {
            school.enrol("Oakleaf", {listed("Adaeze", "Ashgrove")});
            school.enrol("Elmtree", {listed("Cyrus", "Cedarwood")});
            settle();
        }
    };

    static bool namesAnyone(const QByteArray& bytes) {
        return std::ranges::any_of(
            std::array{"Oakleaf", "Adaeze", "Ashgrove", "Elmtree", "Cyrus", "pupil-", "bonds.10"},
            [&](const char* name) { return bytes.contains(name); });
    }

    static QByteArray allHeardBy(const Rogue& rogue) {
        QByteArray all;
        for (const Message& message : rogue.heard)
            all += encoded(message);
        return all;
    }

    static Hello helloWith(const Invitation& invitation, Role role) {
        return {"rogue", "1", role, invitation.secret};
    }

    static Batch batchOf(const QList<Draft>& drafts, const Run& run = {77, "s", "rogue", 1}) {
        Batch batch{{run}, {}};
        for (const Draft& draft : drafts)
            batch.events << JournalEvent{{run.id, run.begins + batch.events.size(), systemClock()},
                                         0,
                                         draft.type,
                                         types::version,
                                         draft.subject,
                                         {},
                                         bytesOf(draft.body)};
        return batch;
    }

    static Draft anAnswer(const QString& pupil) {
        return answerOf(pupil, "r", {TopicId::BondsOfTen, "7+?=10", "3", true, false, 900});
    }

private slots:
    void aStrangerLearnsNoName() {
        School board;
        Rogue shutOut(board.hub.address(), KeyPair::random(), {.name = "x", .version = "1", .knocks = true});
        QCOMPARE(shutOut.await<Refused>().reason, Refusal::NotAdmitting);
        Rogue guessing(board.hub.address(), KeyPair::random(), {"x", "1", Role::Teacher, randomSecret()});
        QCOMPARE(guessing.await<Refused>().reason, Refusal::SpentInvitation);

        board.hub.setAdmitting(true);
        for (const Message& request : std::initializer_list<Message>{
                 Begin{}, Refresh{{{board.pupil("Adaeze").id}}}, Live{{{"say", "roll"}}}, Hello{}}) {
            Rogue waiting(board.hub.address(), KeyPair::random(),
                          {.name = "x", .version = "1", .knocks = true});
            waiting.await<Waiting>();
            board.hub.say({{{"pupil", "Adaeze"}}});
            waiting.send(request);
            NUMBERYARD_UNTIL(waiting.ended);
            QVERIFY(waiting.heard.isEmpty());
        }
    }

    void aRecordingHoldsNoName() {
        School board;
        const Wiretap tap(board.hub.address());
        Invitation invitation = board.invite(Role::Teacher);
        invitation.address = tap.address();
        Device laptop;
        laptop.join(invitation);
        laptop.school.rename(laptop.pupil("Cyrus").id, "Cyrus", "Ashgrove");
        laptop.play(laptop.pupil("Adaeze").id, 7, 3);
        laptop.awaitQuiet();
        QCOMPARE(board.pupil("Cyrus").family, "Ashgrove");
        const QByteArray recording = tap.unmasked();
        // The handshake's mark shows that both directions have been read aright.
        QCOMPARE(recording.count("NYRD"), 2);
        QVERIFY(!namesAnyone(recording) && !recording.contains(invitation.secret.toUtf8()));
    }

    void aDeviceIsAdmittedOnlyWhenBothEndsAgree() {
        School board;
        board.hub.setAdmitting(true);
        Device tablet;
        Joining joining(tablet.keys, helloOf("Trolley 7", Role::Pupil), board.hub.address());
        std::optional<Membership> joined;
        connect(&joining, &Joining::joined, this, [&](const Membership& membership) { joined = membership; });
        NUMBERYARD_UNTIL(joining.offers().size() == 1);
        const Hub::Knock knock = board.hub.knocks().first();
        QCOMPARE(knock.name, "Trolley 7");
        QCOMPARE(knock.pictures, joining.offers().first().pictures);

        // A hub that admits it is not thereby the teacher's.
        board.hub.admit({knock.key}, {});
        NUMBERYARD_UNTIL(board.hub.devices().value(0).connected);
        QVERIFY(!joined && tablet.roll().isEmpty());
        QCOMPARE(board.hub.knocks().first().pictures, knock.pictures);
        joining.choose(joining.offers().first().hub);
        NUMBERYARD_UNTIL(joined.has_value());
        tablet.member = std::make_unique<Member>(tablet.school,
                                                 Member::Setup{tablet.keys, joined.value_or(Membership{})});
        tablet.awaitQuiet();
        QCOMPARE(tablet.roll(), board.roll());
    }

    void someoneInTheMiddleShowsOtherPictures() {
        School board;
        board.hub.setAdmitting(true);
        Board impostor;
        impostor.hub.setAdmitting(true);
        const Joining tablet(KeyPair::random(), helloOf("Trolley 7", Role::Pupil), impostor.hub.address());
        const Joining inItsName(impostor.keys, helloOf("Trolley 7", Role::Pupil), board.hub.address());
        NUMBERYARD_UNTIL(!tablet.offers().isEmpty() && !inItsName.offers().isEmpty());
        QCOMPARE_NE(board.hub.knocks().first().pictures, tablet.offers().first().pictures);
    }

    void aDeviceThatHasJoinedTalksToNoOtherHub() {
        School board;
        const Board impostor;
        Invitation invitation = board.invite(Role::Teacher);
        invitation.address = impostor.hub.address();
        Device laptop;
        laptop.school.enrol("Yew", {listed("Ed")});
        laptop.call(invitation);
        NUMBERYARD_UNTIL(laptop.member->state() == Member::State::WrongHub);
        QVERIFY(impostor.roll().isEmpty() && impostor.hub.knocks().isEmpty());
    }

    void aHubCannotTalkAPupilsDeviceIntoSendingNames() {
        Board greedy;
        Invitation invitation = greedy.invite(Role::Teacher);
        invitation.role = Role::Pupil;
        Device tablet;
        tablet.school.enrol("Yew", {listed("Ed", "Elderberry")});
        tablet.join(invitation);
        QCOMPARE(greedy.placesHolding("Elderberry"), QStringList());
    }

    void aPupilsDeviceCannotActAsATeachers() {
        School board;
        const Pupil ada = board.pupil("Adaeze");
        const QString roll = board.roll();
        Rogue rogue(board.hub.address(), KeyPair::random(), helloWith(board.invite(), Role::Teacher));
        rogue.begin();
        const QList<Draft> drafts{erasureOf({{ada.id}}),
                                  editOf(ada.id, fields::name, namingOf("Hacked", "")),
                                  editOf(ada.id, QString(fields::support) + "calm", true),
                                  editOf(ada.classId, fields::lesson, "ABCD"),
                                  linkOf(ada.id, board.pupil("Cyrus").id, links::same),
                                  progressOf(schoolSubject, "algebra/sets", {"h", {1, {}}}, {}),
                                  {types::enrolment, "pupil-new", {{"given", "New"}, {"class", ada.classId}}},
                                  {types::roundCopy, ada.id, {}},
                                  {types::doubt, schoolSubject, {}},
                                  {"of-a-later-release", ada.id, {}},
                                  anAnswer(ada.id)};
        rogue.send(Upload{wireOf(batchOf(drafts)), true});
        const auto stored = rogue.await<Stored>();
        QCOMPARE(stored.taken, 1);
        QCOMPARE(stored.refused, drafts.size() - 1);
        // Nor by passing them off as the hub's own.
        rogue.send(HandBack{wireOf(batchOf(drafts.first(2), {78, "s", "rogue", 1})), {randomSecret(), ""}});
        rogue.await<Forget>();
        QCOMPARE(board.roll(), roll);
        QVERIFY(!board.pupil("Adaeze").supports.calm && board.school.classNamed("Oakleaf").lesson.isEmpty());
        QVERIFY(!board.of(schoolSubject)->read({Shelf::Progress, "algebra/sets"}).exists());
    }

    void aPupilsDeviceCannotTakeTheIdsOfATeachersLaterChanges() {
        School board;
        Device laptop;
        laptop.join(board.invite(Role::Teacher));
        laptop.school.setPace(laptop.school.classNamed("Oakleaf").id, "slow");
        laptop.sync();
        laptop.hangUp();
        Run run;
        laptop.inspect([&](const Journal& journal) { run = journal.runs("ORDER BY time DESC").first(); });
        Rogue rogue(board.hub.address(), KeyPair::random(), helloWith(board.invite(), Role::Pupil));
        rogue.begin();
        run.begins = run.highest + 1;
        run.through = run.highest + 100;
        rogue.send(Upload{wireOf(batchOf(QList<Draft>(5, anAnswer(guestPupil)), run)), true});
        rogue.await<Stored>();
        laptop.school.erase(laptop.pupil("Cyrus").id);
        laptop.sync();
        QVERIFY(board.pupil("Cyrus").id.isEmpty());
    }

    void aPupilsDeviceReadsNoOtherClassAndNoOtherDevice() {
        School board;
        const Pupil cyrus = board.pupil("Cyrus");
        board.play(cyrus.id, 7, 3);
        Rogue rogue(board.hub.address(), KeyPair::random(),
                    helloWith(board.invite(Role::Pupil, {"Oakleaf"}), Role::Pupil));
        rogue.begin();
        const QByteArray lent = encoded(rogue.await<Download>());
        QVERIFY(lent.contains("Adaeze") && !lent.contains("Cyrus") && !lent.contains("Elmtree"));
        rogue.send(Refresh{{{cyrus.id}}, true});
        QVERIFY(rogue.await<Refreshed>().loans.isEmpty());

        Device classmate;
        classmate.join(board.invite());
        QList<Live> heardByClassmate;
        QList<Live> heardByBoard;
        connect(classmate.member.get(), &Member::heard, this,
                [&](const Live& word) { heardByClassmate << word; });
        connect(&board.hub, &Hub::heard, this, [&](const Live& word) { heardByBoard << word; });
        const QString oak = board.pupil("Adaeze").classId;
        rogue.send(Live{{{"say", "other class"}}, cyrus.classId});
        rogue.send(Live{{{"say", "eyes"}}, oak, {}, "", Role::Teacher});
        classmate.member->say({{{"pupil", "Adaeze"}}, oak});
        NUMBERYARD_UNTIL(heardByBoard.size() == 2);
        QCOMPARE(std::ranges::count(heardByBoard, Role::Pupil, &Live::role), 2);
        board.hub.say({{{"pupil", "Cyrus"}}, cyrus.classId});
        board.hub.say({{{"say", "all"}}});
        QCOMPARE(rogue.await<Live>().body["say"], "all");
        NUMBERYARD_UNTIL(heardByClassmate.size() == 2);
        QCOMPARE(std::ranges::count(heardByClassmate, QString(), &Live::from), 2);
        QVERIFY(!namesAnyone(allHeardBy(rogue)));
    }

    void aRemovedDeviceIsRefusedAndForgets_data() {
        QTest::addColumn<bool>("teacher");
        QTest::newRow("pupil") << false;
        QTest::newRow("teacher") << true;
    }

    void aRemovedDeviceIsRefusedAndForgets() {
        const QFETCH(bool, teacher);
        School board;
        const Invitation invitation = board.invite(teacher ? Role::Teacher : Role::Pupil);
        const QString ada = board.pupil("Adaeze").id;
        board.play(ada, 7, 3);
        Device device;
        device.join(invitation);
        device.records.renewBackup();
        device.hangUp();
        board.hub.remove(device.keys.id());
        device.play(ada, 7, 2);
        device.callAgain();
        NUMBERYARD_UNTIL(device.member->state() == Member::State::Removed);
        device.records.renewBackup();
        device.settle();
        QCOMPARE(filesHolding(device.folder, "Ashgrove"), QStringList());
        QCOMPARE(device.of(ada)->answerCount(), 0);
        QCOMPARE(board.answers(ada), 3);
        QVERIFY(board.hub.devices().isEmpty());

        // Its old invitation does not bring it back, but a new one does, whole.
        Rogue again(board.hub.address(), device.keys, helloWith(invitation, invitation.role));
        QCOMPARE(again.await<Refused>().reason, Refusal::Removed);
        until([&, then = systemClock()] { return systemClock() > then; }, "the clock moves");
        device.join(board.invite(invitation.role));
        QCOMPARE(device.roll(), board.roll());
        QCOMPARE(device.of(ada)->answerCount(), 3);
        board.hub.remove(device.keys.id());
        NUMBERYARD_UNTIL(device.member->state() == Member::State::Removed && device.roll().isEmpty());
    }

    void anInvitationExpiresAndCanBeWithdrawn() {
        const auto ahead = std::make_shared<Time>(0);
        Board board({.clock = [ahead] { return systemClock() + *ahead; }});
        const Invitation lasting = board.invite();
        const Invitation withdrawn = board.invite();
        QCOMPARE(onKeyring(board, [&](Keyring& keyring) { return withdraw(keyring, withdrawn.secret); }), 1);
        Device early;
        early.call(withdrawn);
        NUMBERYARD_UNTIL(early.member->state() == Member::State::SpentInvitation);
        early.join(lasting);
        *ahead = 2 * oneDay;
        Device late;
        late.call(lasting);
        NUMBERYARD_UNTIL(late.member->state() == Member::State::SpentInvitation);
        early.sync();
        QCOMPARE(board.hub.devices().size(), 1);
    }

    void aFloodCutsOffItsSenderAndNobodyElse() {
        School board;
        const QString ada = board.pupil("Adaeze").id;
        Device tablet;
        tablet.join(board.invite());
        const Exchange* const exchange = tablet.member->exchange();
        const Live chatter{{{"say", "hello"}}, board.pupil("Adaeze").classId};
        const std::vector<std::pair<Message, int>> floods{
            {chatter, 10 * limits::messagesInABurst},
            {Upload{wireOf(batchOf({anAnswer(guestPupil)}))}, 100},
            {Live{{{"say", QString(limits::message, 'x')}}}, 1}};
        for (int answers = 0; const auto& [message, times] : floods) {
            Rogue rogue(board.hub.address(), KeyPair::random(), helloWith(board.invite(), Role::Pupil));
            rogue.begin();
            const QByteArray bytes = encoded(message);
            for (int count = 0; count < times; ++count)
                rogue.link->sendEncoded(bytes);
            tablet.play(ada, 7, 1);
            ++answers;
            NUMBERYARD_UNTIL(rogue.ended && board.answers(ada) == answers);
        }

        // Strangers who say nothing do not keep out a device at another address, nor drop one that is in.
        std::vector<std::unique_ptr<QTcpSocket>> idlers;
        for (int count = 0; count < 2 * limits::strangersFromOneAddress; ++count) {
            QTcpSocket& idler = *idlers.emplace_back(std::make_unique<QTcpSocket>());
            idler.bind(QHostAddress("127.0.0.2"));
            idler.connectToHost("127.0.0.1", board.hub.address().port);
        }
        NUMBERYARD_UNTIL(std::ranges::count(idlers, QAbstractSocket::UnconnectedState, &QTcpSocket::state) >=
                         limits::strangersFromOneAddress);
        QCOMPARE(tablet.member->exchange(), exchange);
        Device latecomer;
        latecomer.join(board.invite());
        QCOMPARE(latecomer.roll(), board.roll());
    }

    void aStrangerWhoIsCutOffGivesUpTheirPlace() {
        Board board;
        const Invitation invitation = board.invite();
        for (int count = 0; count <= limits::strangersFromOneAddress; ++count) {
            Rogue stranger(invitation.address, KeyPair::random(), {"Tablet", "1", Role::Pupil});
            connect(stranger.link, &Link::secured, &stranger, [&] { stranger.send(Hello{}); });
            NUMBERYARD_UNTIL(stranger.ended);
        }
        Device latecomer;
        latecomer.join(invitation);
        QCOMPARE(latecomer.roll(), board.roll());
    }

    void aCallCanBeEndedBeforeItIsAnswered() {
        const Board board;
        for (const auto end : {&Link::close, &Link::cut}) {
            const Rogue hasty(board.hub.address(), KeyPair::random(), {});
            std::invoke(end, hasty.link.get());
            NUMBERYARD_UNTIL(!hasty.link);
            QVERIFY(hasty.ended && hasty.heard.isEmpty());
        }
    }

    // As a whole school is, behind one router.
    void admittedDevicesDoNotCountAsStrangersOfTheirAddress() {
        Board board;
        const Invitation invitation = board.invite();
        std::vector<std::unique_ptr<Rogue>> tablets;
        while (tablets.size() <= limits::strangersFromOneAddress + 1) {
            tablets.push_back(std::make_unique<Rogue>(invitation.address, KeyPair::random(),
                                                      Hello{"Tablet", "1", Role::Pupil, invitation.secret}));
            tablets.back()->await<Welcome>();
        }
        QCOMPARE(board.hub.devices().size(), limits::strangersFromOneAddress + 2);
    }
};

NUMBERYARD_SUITE(SafetyTest)
#include "safety_test.moc"
