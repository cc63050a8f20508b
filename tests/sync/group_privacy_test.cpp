#include "devices/room.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// What each kind of device is told of the teacher's plan, and may change of it.
class GroupPrivacyTest : public Suite {
    Q_OBJECT

    struct Planned : Board {
        Planned() {
            school.enrol("Oak", {listed("Ada", "Ashgrove"), listed("Bo", "Birchall")});
            school.enrol("Elm", {listed("Cy", "Cedarwood")});
            oak = pupil("Ada").classId;
            group = school.addGroup(oak, "Strugglers", {pupil("Ada").id});
            school.addGroup(pupil("Cy").classId, "Dawdlers");
            school.setAssignment(oak, {"shared", "ABCD", {20001}, Assignment::Unit::Minutes, 5, true, group});
            school.setAssignment(oak, {.id = "own", .lesson = "EFGH", .pupil = pupil("Ada").id});
            school.setPasswords(oak, true);
            settle();
        }

        QString oak;
        QString group;
    };

    static QList<Assignment> workOf(const Tablet& tablet, const QString& name) {
        return assignmentsOf(tablet.pupil(name), tablet.school.classWithId(tablet.pupil(name).classId));
    }

private slots:
    void aPupilsDeviceHasTheWorkAndNoGroupsName_data() {
        QTest::addColumn<bool>("oneClass");
        QTest::addColumn<bool>("veiled");
        QTest::newRow("a tablet") << false << false;
        QTest::newRow("one class's tablet") << true << false;
        QTest::newRow("a browser") << false << true;
    }

    void aPupilsDeviceHasTheWorkAndNoGroupsName() {
        const QFETCH(bool, oneClass);
        const QFETCH(bool, veiled);
        Planned board;
        const Grant grant{Role::Pupil, oneClass ? QStringList{board.oak} : QStringList(), veiled};
        Device tablet;
        tablet.join(onKeyring(board, [&](Keyring& keyring) {
            return invite(keyring, grant, board.hub.address(), systemClock(), systemClock() + oneDay);
        }));
        board.school.renameGroup(board.oak, board.group, "Wobblers");
        board.school.undo();
        board.school.rename(board.pupil("Bo").id, "Bob", "Beechcroft");
        board.school.undo();
        board.settle();
        tablet.sync();

        QCOMPARE(workOf(tablet, "Ada").size(), 2);
        QVERIFY(workOf(tablet, "Ada") == workOf(board, "Ada") && workOf(tablet, "Bo").isEmpty());
        QCOMPARE(tablet.pupil("Bo").password.size(), 2);
        QCOMPARE(tablet.pupil("Bo").password, board.pupil("Bo").password);
        QVERIFY(!board.placesHolding("Strugglers").isEmpty());
        for (const char* secret : {"Strugglers", "Wobblers", "Dawdlers"})
            QCOMPARE(filesHolding(tablet.folder, secret), QStringList());
        QCOMPARE(filesHolding(tablet.folder, "eechcroft").isEmpty(), veiled);
    }

    void aPupilsDeviceCannotChangeThePlan() {
        Planned board;
        Device tablet;
        tablet.join(board.invite());
        const int events = board.records.facts().count;
        const QString bo = tablet.pupil("Bo").id;
        tablet.school.setInGroup(bo, board.group, true);
        tablet.school.renameGroup(board.oak, board.group, "Stars");
        tablet.school.removeAssignment(board.oak, "own");
        tablet.school.renewPassword(bo);
        tablet.school.setPasswords(board.oak, false);
        tablet.school.leave(bo);
        tablet.settle();
        tablet.sync();
        QCOMPARE(board.records.facts().count, events);

        // Nor would the hub take them from a changed program.
        Scope scope(board.school, {Role::Pupil});
        int edits = 0;
        tablet.inspect([&](const Journal& journal) {
            for (const HeldEvent& event : journal.events("type = 'edit'", {})) {
                QVERIFY(!scope.letsAdd(event));
                ++edits;
            }
        });
        QVERIFY(edits > 6);
    }

    void oneClasssTeacherHasItsGroupsAndItsLeavers() {
        Planned board;
        Device laptop;
        Device tablet;
        laptop.join(board.invite(Role::Teacher, {"Oak"}));
        tablet.join(board.invite(Role::Pupil, {"Oak"}));
        QCOMPARE(laptop.school.classNamed("Oak").groups.first().name, "Strugglers");
        QCOMPARE(filesHolding(laptop.folder, "Dawdlers"), QStringList());
        laptop.school.renameGroup(board.oak, board.group, "Wobblers");
        laptop.school.leave(laptop.pupil("Bo").id);
        laptop.sync();
        tablet.sync();
        QCOMPARE(board.school.classNamed("Oak").groups.first().name, "Wobblers");
        QCOMPARE(laptop.roll(), "Oak: Ada Ashgrove; Leavers: Bo Birchall");
        QCOMPARE(tablet.roll(), "Oak: Ada Ashgrove");
        laptop.school.undo();
        laptop.sync();
        QCOMPARE(board.pupil("Bo").classId, board.oak);

        laptop.school.eraseClass(board.oak);
        laptop.sync();
        board.settle();
        QCOMPARE(board.roll(), "Elm: Cy Cedarwood");
        QCOMPARE(board.placesHolding("Wobblers"), QStringList());
    }

    void aTeacherCanUndoAMoveBetweenTheirClasses() {
        Planned board;
        board.school.enrol("Yew", {});
        Device laptop;
        laptop.join(board.invite(Role::Teacher, {"Oak", "Elm"}));
        laptop.school.move(laptop.pupil("Cy").id, board.oak);
        laptop.sync();
        QCOMPARE(board.pupil("Cy").classId, board.oak);
        laptop.school.undo();
        laptop.sync();
        QCOMPARE(board.roll(), "Elm: Cy Cedarwood; Oak: Ada Ashgrove, Bo Birchall; Yew:");
    }
};

NUMBERYARD_SUITE(GroupPrivacyTest)
#include "group_privacy_test.moc"
