#include "devices/room.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

// A hub and its devices with their records on threads, as the programs have them. The thread sanitizer runs
// it too.
class HubThreadsTest : public Suite {
    Q_OBJECT

private slots:
    void devicesThatComeAndGoLoseNothing() {
        const Tablet::Setup threaded{.threads = Executors::Threads::Some};
        Board board(threaded);
        board.school.enrol("Oak", {listed("Ada"), listed("Bo")});
        board.settle();
        const QString ada = board.pupil("Ada").id;
        const sync::Invitation invitation = board.invite();
        std::array<Device, 4> tablets{Device(threaded), Device(threaded), Device(threaded), Device(threaded)};
        for (Device& tablet : tablets)
            tablet.join(invitation);

        constexpr int turns = 120;
        Random random(1);
        for (int turn = 0; turn < turns; ++turn) {
            Device& tablet = tablets.at(turn % tablets.size());
            tablet.play(ada, 7, 2);
            if (random.chance(0.2))
                tablet.member ? tablet.hangUp() : tablet.callAgain();
            QCoreApplication::processEvents();
        }
        for (Device& tablet : tablets)
            tablet.sync();
        QCOMPARE(board.answers(ada), 2 * turns);
    }
};

NUMBERYARD_SUITE(HubThreadsTest)
#include "hub_threads_test.moc"
