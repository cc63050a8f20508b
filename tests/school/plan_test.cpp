#include "devices/tablet.h"
#include "learning/ledger.h"
#include "school/classroom.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

// Assignments, groups, pictures, passwords and leavers.
class PlanTest : public Suite {
    Q_OBJECT

    struct Oak : Tablet {
        Oak() {
            school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
            school.enrol("Elm", {listed("Cy", "Cedar")});
        }

        [[nodiscard]] QString id(const QString& name) const {
            return pupil(name).id + school.classNamed(name).id;
        }
    };

    static QString lessonsOf(const Tablet& tablet, const QString& name) {
        const Pupil pupil = tablet.pupil(name);
        QStringList lessons;
        for (const Assignment& each : assignmentsOf(pupil, tablet.school.classWithId(pupil.classId)))
            lessons << each.lesson;
        return lessons.join(' ');
    }

    static QList<Pupil> numbered(const QString& given, int count) {
        QList<Pupil> list;
        for (int number = 0; number < count; ++number)
            list << listed(given + QString::number(number), "Ash", given + QString::number(number));
        return list;
    }

    // By name.
    template <typename Value>
    static QMap<QString, Value> each(const Tablet& tablet, const QString& className, Value Pupil::* member) {
        QMap<QString, Value> values;
        for (const Pupil& pupil : tablet.school.pupilsOf(tablet.school.classNamed(className).id))
            values[pupil.given] = pupil.*member;
        return values;
    }

    template <typename Value>
    static qsizetype distinct(const QMap<QString, Value>& values) {
        return QSet<Value>(values.cbegin(), values.cend()).size();
    }

    template <typename Value>
    static bool keeps(const QMap<QString, Value>& now, const QMap<QString, Value>& before) {
        return std::ranges::all_of(before.keys(),
                                   [&](const QString& name) { return now[name] == before[name]; });
    }

private slots:
    void aChildsOwnWorkComesFirstThenTheirGroupsThenTheClasss() {
        Oak board;
        const QString oak = board.id("Oak");
        const QString group = board.school.addGroup(oak, "Owls", {board.id("Ada"), board.id("Cy")});
        for (const char* lesson : {"C1", "C2", "C3"})
            board.school.setAssignment(oak, {.id = {}, .lesson = lesson});
        board.school.setAssignment(oak, {.id = {}, .lesson = "G", .group = group});
        Assignment own{{}, "P", {20001, 20003}, Assignment::Unit::Minutes, 5, true, {}, board.id("Ada")};
        own.id = board.school.setAssignment(oak, own);
        Assignment first = board.school.classWithId(oak).assignments.first();
        first.lesson = "C0";
        board.school.setAssignment(oak, first);

        Tablet other;
        other.takeFrom(board);
        QCOMPARE(lessonsOf(other, "Ada"), "P G C0 C2 C3");
        QCOMPARE(lessonsOf(other, "Bo"), "C0 C2 C3");
        QVERIFY(other.pupil("Cy").groups.isEmpty());
        QVERIFY(other.pupil("Ada").assignments == QList{own});

        own.pupil = board.id("Bo");
        board.school.setAssignment(oak, own);
        board.school.removeAssignment(oak, first.id);
        QCOMPARE(lessonsOf(board, "Ada"), "G C2 C3");
        QCOMPARE(lessonsOf(board, "Bo"), "P C2 C3");
        board.school.removeGroup(oak, group);
        QCOMPARE(board.school.classWithId(oak).assignments.size(), 2);
        QVERIFY(board.pupil("Ada").groups.isEmpty());
    }

    void aTargetCountsWhatItSays() {
        Ledger ledger;
        ledger.work = {{"a", 5, {.answers = 10, .right = 7, .millis = 90000}},
                       {"b", 5, {.answers = 50, .right = 50}},
                       {"a", 6, {.answers = 4, .right = 3, .millis = 45000}}};
        Assignment assignment{.id = "a", .target = 10};
        QVERIFY(assignment.isDone(ledger, 6));
        assignment.unit = Assignment::Unit::Minutes;
        QCOMPARE(assignment.amountDone(ledger, 6), 2);
        assignment.unit = Assignment::Unit::Answers;
        assignment.daily = true;
        QVERIFY(assignment.isDone(ledger, 5) && assignment.amountDone(ledger, 6) == 4);
    }

    void aMoverLeavesTheOldClasssGroupsForGood() {
        Oak board;
        const QString group = board.school.addGroup(board.id("Oak"), "Owls", {board.id("Ada")});
        QCOMPARE(board.pupil("Ada").groups, QStringList{group});
        board.school.move(board.id("Ada"), board.id("Elm"));
        QVERIFY(board.pupil("Ada").groups.isEmpty());
        board.school.move(board.id("Ada"), board.id("Oak"));
        QVERIFY(board.pupil("Ada").groups.isEmpty());
    }

    void erasuresTakeAssignmentsMembershipsAndNames() {
        Oak board;
        const QString oak = board.id("Oak");
        const QString group = board.school.addGroup(oak, "Strugglers", {board.id("Ada")});
        board.school.renameGroup(oak, group, "Wobblers");
        board.school.setAssignment(oak, {.id = {}, .lesson = "HER-OWN", .pupil = board.id("Ada")});
        Tablet other;
        other.takeFrom(board);
        const QByteArray membership = "member." + group.toUtf8();
        const auto holds = [&](const QByteArray& text) {
            other.takeFrom(board);
            return !(filesHolding(board.folder, text) + filesHolding(other.folder, text)).isEmpty();
        };
        QVERIFY(holds("HER-OWN") && holds(membership));
        board.school.erase(board.id("Ada"));
        QVERIFY(!holds("HER-OWN") && !holds(membership) && holds("Wobblers"));
        board.school.eraseClass(oak);
        QVERIFY(!holds("Strugglers") && !holds("Wobblers"));
    }

    void everyoneHasAPictureAndAPasswordOfTheirOwnHoweverTheyCame() {
        Tablet board;
        Tablet other;
        board.school.enrol("Oak", numbered("a", 15));
        board.school.enrol("Elm", numbered("b", 10));
        QVERIFY(board.pupil("a0").password.isEmpty());
        for (const char* name : {"Oak", "Elm"})
            board.school.setPasswords(board.school.classNamed(name).id, true);
        const auto pictures = each(board, "Oak", &Pupil::picture);
        const auto passwords = each(board, "Oak", &Pupil::password);
        board.school.move(board.pupil("b9").id, board.pupil("a0").classId);
        const QList<Pupil> list = numbered("b", 9) + numbered("a", 15) + numbered("c", 3);
        board.school.enrol("Oak", list);
        board.school.addPupil(board.pupil("a0").classId, "d", "");
        board.settle();
        QTest::qSleep(2);
        other.school.enrol("Oak", numbered("e", 11));
        board.takeFrom(other);
        other.takeFrom(board);

        QCOMPARE(distinct(each(board, "Oak", &Pupil::picture)), 40);
        QCOMPARE(distinct(each(board, "Oak", &Pupil::password)), 40);
        QVERIFY(keeps(each(board, "Oak", &Pupil::picture), pictures));
        QVERIFY(keeps(each(board, "Oak", &Pupil::password), passwords));
        QCOMPARE(each(other, "Oak", &Pupil::picture), each(board, "Oak", &Pupil::picture));
        QCOMPARE(each(other, "Oak", &Pupil::password), each(board, "Oak", &Pupil::password));
        for (const QList<int>& password : each(board, "Oak", &Pupil::password)) {
            QVERIFY(password.size() == 2 && password[0] != password[1]);
            QVERIFY(std::ranges::min(password) >= 0 &&
                    std::ranges::max(password) < passwordPictures().size());
        }

        // A printed card stays right when the child who had the picture first has gone.
        const auto merged = each(board, "Oak", &Pupil::picture);
        board.school.erase(board.pupil("a0").id);
        board.school.leave(board.pupil("a1").id);
        QVERIFY(keeps(merged, each(board, "Oak", &Pupil::picture)));
    }

    void aClassLargerThanTheSupplyUsesAllThereAre() {
        Tablet board;
        board.school.enrol("Oak", numbered("a", 75));
        board.school.setPasswords(board.pupil("a0").classId, true);
        QCOMPARE(distinct(each(board, "Oak", &Pupil::picture)), pupilPictures().size());
        QCOMPARE(distinct(each(board, "Oak", &Pupil::password)), 72);
    }

    void aRenewedPasswordIsNewAndNobodyElses() {
        Tablet board;
        board.school.enrol("Oak", numbered("a", 70));
        const QString oak = board.pupil("a0").classId;
        board.school.setPasswords(oak, true);
        auto others = each(board, "Oak", &Pupil::password);
        for (int time = 0; time < 5; ++time) {
            const QList<int> old = board.pupil("a0").password;
            board.school.renewPassword(board.pupil("a0").id);
            QVERIFY(board.pupil("a0").password != old);
        }
        others["a0"] = board.pupil("a0").password;
        board.school.setPasswords(oak, false);
        QVERIFY(board.pupil("a0").password.isEmpty());
        board.school.setPasswords(oak, true);
        QCOMPARE(each(board, "Oak", &Pupil::password), others);
        QCOMPARE(distinct(others), 70);
    }

    void aTakenPictureIsSwapped() {
        Oak board;
        const QString adas = board.pupil("Ada").picture;
        const QString bos = board.pupil("Bo").picture;
        board.school.setPicture(board.id("Ada"), bos);
        QVERIFY(board.pupil("Ada").picture == bos && board.pupil("Bo").picture == adas);
    }

    void noShortNameIsAnothers() {
        Tablet board;
        board.school.enrol("Oak", {listed("Sam", "Tan"), listed("Sam T"), listed("Sam", "Silva"),
                                   listed("Sam", "Silva"), listed("Sam Silva (1)")});
        QStringList names;
        for (const Pupil& pupil : board.school.pupilsAsListed(board.school.classNamed("Oak").id))
            names << pupil.shortName;
        QCOMPARE(names, QStringList({"Sam Tan", "Sam T", "Sam Silva (2)", "Sam Silva (3)", "Sam Silva (1)"}));
    }

    void aLeaverKeepsTheirRecordsAndComesBackWithAList() {
        Oak board;
        board.play(board.id("Ada"), 7, 3);
        Tablet other;
        other.school.enrol("Oak", {listed("Ada", "Ash")});
        board.takeFrom(other);
        board.school.leave(board.id("Ada"));
        QCOMPARE(board.roll(), "Elm: Cy Cedar; Oak: Bo Birch; Leavers: Ada Ash");
        QCOMPARE(board.school.enrol("Oak", {listed("Ada", "Ash")}), 0);
        QCOMPARE(board.roll(), "Elm: Cy Cedar; Oak: Ada Ash, Bo Birch");
        QCOMPARE(board.answers(board.id("Ada")), 3);
    }

    void childrenAreNeverShownTheLeavers() {
        Oak board;
        Classroom classroom(board.records);
        board.school.leave(board.id("Ada"));
        QCOMPARE(board.school.taughtClasses().size(), 2);
        QCOMPARE(classroom.current().name, "Elm");
        classroom.choose({});
        QCOMPARE(classroom.current().name, "Leavers");
        QCOMPARE(classroom.playing().name, "Elm");
    }
};

NUMBERYARD_SUITE(PlanTest)
#include "plan_test.moc"
