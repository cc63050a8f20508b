#include "devices/room.h"
#include "support/suite.h"
#include "sync/hub/rulings.h"

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// What a hub has taken back stays so after a restore.
class RulingsTest : public Suite {
    Q_OBJECT

private slots:
    void whatAHubTookBackHoldsAtOnceWhenItsFolderIsRestored() {
        const QTemporaryDir folder(quickFolderTemplate());
        std::optional<Board> board(std::in_place, Tablet::Setup{folder.filePath("board")});
        const quint16 port = board->hub.address().port;
        board->school.enrol("Oakleaf", {listed("Adaeze", "Ashgrove")});
        const Invitation invitation = board->invite();
        Device lost;
        lost.join(invitation);
        lost.hangUp();
        board->copyTo(folder.filePath("copy"));
        onKeyring(*board, ruling(0, [](Keyring& keyring) { return withdraw(keyring); }));
        board->hub.remove(lost.keys.id());
        NUMBERYARD_UNTIL(board->hub.devices().isEmpty());

        board.emplace(Tablet::Setup{folder.filePath("copy")}, port);
        Rogue removed(board->hub.address(), lost.keys, {"x", "1"});
        QCOMPARE(removed.await<Refused>().reason, Refusal::Removed);
        Rogue invited(board->hub.address(), KeyPair::random(),
                      {"rogue", "1", Role::Pupil, invitation.secret});
        QCOMPARE(invited.await<Refused>().reason, Refusal::SpentInvitation);
    }

    void devicesRemindAHubWhoseWholeDiskIsRestored() {
        const QTemporaryDir folder(quickFolderTemplate());
        std::optional<Board> board(std::in_place, Tablet::Setup{folder.filePath("board")});
        const quint16 port = board->hub.address().port;
        board->school.enrol("Oakleaf", {listed("Adaeze", "Ashgrove")});
        board->school.enrol("Elmtree", {listed("Cyrus", "Cedarwood")});
        const Invitation invitation = board->invite();
        std::array<Device, 4> devices;
        auto& [witness, lost, narrowed, newer] = devices;
        for (Device* each : {&witness, &lost, &narrowed})
            each->join(invitation);
        board->copyTo(folder.filePath("copy"));

        newer.join(invitation);
        for (Device* each : {&lost, &narrowed, &newer})
            each->hangUp();
        onKeyring(*board, [](Keyring& keyring) { return withdraw(keyring); });
        board->hub.regrant(narrowed.keys.id(), {Role::Pupil, {board->pupil("Adaeze").classId}});
        board->hub.remove(lost.keys.id());
        board->hub.remove(newer.keys.id());
        NUMBERYARD_UNTIL(witness.member->membership().rulings.text.contains(newer.keys.id()));
        Rulings forged = witness.member->membership().rulings;
        witness.settle();
        witness.hangUp();

        board.reset();
        const QByteArray settings = qgetenv("XDG_CONFIG_HOME");
        const auto putBack = qScopeGuard([&] { qputenv("XDG_CONFIG_HOME", settings); });
        qputenv("XDG_CONFIG_HOME", folder.filePath("old-settings").toLocal8Bit());
        board.emplace(Tablet::Setup{folder.filePath("copy")}, port);
        forged.text.replace(lost.keys.id(), witness.keys.id());
        Rogue forger(board->hub.address(), lost.keys, {"x", "1"});
        forger.await<Welcome>();
        forger.send(forged);
        QCOMPARE(forger.await<Rulings>(), Rulings{});
        witness.sync();
        QCOMPARE(forger.await<Refused>().reason, Refusal::Removed);
        newer.callAgain();
        NUMBERYARD_UNTIL(newer.member->state() == Member::State::Removed && newer.roll().isEmpty());
        narrowed.sync();
        QVERIFY(narrowed.pupil("Cyrus").id.isEmpty());
        Rogue invited(board->hub.address(), KeyPair::random(),
                      {"rogue", "1", Role::Pupil, invitation.secret});
        QCOMPARE(invited.await<Refused>().reason, Refusal::SpentInvitation);
    }
};

NUMBERYARD_SUITE(RulingsTest)
#include "rulings_test.moc"
