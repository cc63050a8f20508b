#include "devices/tablet.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

// A whole school at once: its list, and its new year.
class NewYearTest : public Suite {
    Q_OBJECT

    using Fate = NewYear::Fate;
    using Leaving = Enrolment::Leaving;

    // "Ada,3 Oak,17;Bo,4 Oak"
    static QList<Listed> listOf(const QString& rows) {
        QList<Listed> list;
        for (const QString& row : rows.split(';'))
            list << Listed{listed(row.section(',', 0, 0), {}, row.section(',', 2)), row.section(',', 1, 1)};
        return list;
    }

    static void import(Tablet& tablet, const QString& rows) {
        tablet.school.enrol(tablet.school.enrolmentOf(listOf(rows)));
        pause(tablet);
    }

    // Or two devices could seem to act in the same instant.
    static void pause(Tablet& tablet) {
        tablet.settle();
        QTest::qSleep(2);
    }

    static NewYear proposalOf(const Tablet& tablet) { return NewYear::proposedFor(tablet.school.classes()); }

    static void alter(NewYear& year, const QString& name, Fate fate, const QString& nextName = {}) {
        NewYear::Class& each = *std::ranges::find(year.classes, name, &NewYear::Class::name);
        each.fate = fate;
        each.nextName = nextName;
    }

    static QStringList namesOf(const QList<Enrolment::Leaver>& leavers) {
        QStringList names;
        for (const Enrolment::Leaver& each : leavers)
            names << each.name + ' ' + each.className;
        return names;
    }

    // Each class has one pupil, so two in one would be a merger.
    static void hearOneEventAtATime(Tablet& listener, Tablet& board) {
        int events = 0;
        for (; listener.takeFrom(board, 1, 1) > 0 || listener.roll() != board.roll(); ++events) {
            QVERIFY(events < 100);
            for (const SchoolClass& each : listener.school.taughtClasses())
                QVERIFY2(listener.school.pupilsOf(each.id).size() <= 1, qPrintable(listener.roll()));
        }
        QVERIFY(events > 2);
    }

    static constexpr auto oaks = "Ada,3 Oak;Bo,4 Oak;Cy,5 Oak";

private slots:
    void receptionMovesOnToItsYearOne() {
        Tablet board;
        import(board, "Ada,Reception Oak;Bo,Reception Elm;Cy,Year 1 Oak;Di,Year 1 Elm;Ed,Year 2 Oak");
        QVERIFY(board.school.beginYear(NewYear::proposedFor(board.school.classes())));
        QCOMPARE(board.roll(), "Reception Elm:; Reception Oak:; Year 1 Elm: Bo; Year 1 Oak: Ada; Year 2 Elm: "
                               "Di; Year 2 Oak: Cy; Leavers: Ed");
    }

    void aListShowsItsJoinersMoversAndLeaversFirst() {
        Tablet board;
        import(board, "Ada,Oak,1;Bo,Oak,2;Cy,Elm,3;Di,Elm,4;Ed,Yew,5");
        const QString before = board.roll();
        const Enrolment list = board.school.enrolmentOf(listOf("Ada,Elm,1;Cy,Elm,3;Flo,Oak,6"));
        QVERIFY(list.joiners.size() == 1 && list.joiners[0].name == "Flo" &&
                list.joiners[0].className == "Oak");
        QVERIFY(list.moves.size() == 1 && list.moves[0].name == "Ada");
        QCOMPARE(namesOf(list.leavers(Leaving::FromListedClasses)), QStringList({"Di Elm", "Bo Oak"}));
        QCOMPARE(namesOf(list.leavers(Leaving::FromWholeSchool)),
                 QStringList({"Di Elm", "Bo Oak", "Ed Yew"}));
        QCOMPARE(namesOf(board.school.enrolmentOf(listOf("Ada,Oak,1")).leavers(Leaving::FromWholeSchool)),
                 QStringList{"Bo Oak"});
        QCOMPARE(board.roll(), before);

        board.school.enrol(list, list.leavers(Leaving::FromWholeSchool));
        QCOMPARE(board.roll(), "Elm: Ada, Cy; Oak: Flo; Yew:; Leavers: Bo, Di, Ed");
        board.school.undo();
        QCOMPARE(board.roll(), before + "; Leavers: Flo");
        import(board, "Ada,Elm,1;Cy,Elm,3;Flo,Oak,6");
        QCOMPARE(board.roll(), "Elm: Ada, Cy, Di; Oak: Bo, Flo; Yew: Ed");
    }

    void neitherNamesakeLeavesOnAGuess() {
        Tablet board;
        import(board, "Sam,Oak;Sam,Oak");
        QVERIFY(board.school.enrolmentOf(listOf("Sam,Oak")).leavers(Leaving::FromListedClasses).isEmpty());
    }

    void aLeaverWhoProvesToBeAJoinerStays() {
        Tablet board;
        import(board, "Ada,Oak;Bo,Oak");
        const Enrolment list = board.school.enrolmentOf(listOf("Ada,Elm;Bo,Oak"));
        board.school.enrol(list, list.leavers(Leaving::FromWholeSchool));
        board.school.decide(board.school.matches(), true);
        QCOMPARE(board.roll(), "Elm: Ada; Oak: Bo");
    }

    void theTopYearLeavesAndTheRestGoUp() {
        QVERIFY(yearOf("2026 4b") == 4 && yearOf("Year 10") == 10 && !yearOf("Reception"));
        Tablet board;
        import(board, QString(oaks) + ";Di,Reception");
        const QString three = board.pupil("Ada").classId;
        const QString cy = board.pupil("Cy").id;
        board.play(cy, 7, 3);
        board.school.setLesson(three, "ABCD");
        board.school.setAssignment(three, {.id = "class"});
        board.school.setAssignment(three, {.id = "own", .pupil = board.pupil("Ada").id});
        const QString before = board.roll();

        QVERIFY(board.school.beginYear(proposalOf(board)));
        QCOMPARE(board.roll(), "4 Oak: Ada; 5 Oak: Bo; Reception: Di; Leavers: Cy");
        QVERIFY(board.school.classWithId(three).lesson.isEmpty());
        QVERIFY(assignmentsOf(board.pupil("Ada"), board.school.classWithId(three)).isEmpty());
        QCOMPARE(board.answers(cy), 3);
        board.school.undo();
        QCOMPARE(board.roll(), before);
        QCOMPARE(board.school.classWithId(three).lesson, "ABCD");
        QCOMPARE(assignmentsOf(board.pupil("Ada"), board.school.classWithId(three)).size(), 2);
    }

    void aLoneYearGoesUp() {
        QCOMPARE(NewYear::proposedFor({{"a", "3 Oak"}, {"b", "3 Elm"}}).classes.last(),
                 (NewYear::Class{"b", "3 Elm", Fate::GoesOn, "4 Elm"}));
    }

    void twoClassesCannotBeGivenOneName() {
        Tablet board;
        import(board, QString(oaks) + ";Di,Reception");
        const QString before = board.roll();
        NewYear year = proposalOf(board);
        alter(year, "Reception", Fate::GoesOn, "4 oak");
        QCOMPARE(year.clashes().size(), 2);
        QVERIFY(!board.school.beginYear(year));
        // One that the proposal does not know of.
        year = proposalOf(board);
        year.classes.removeIf([](const NewYear::Class& each) { return each.name == "4 Oak"; });
        QVERIFY(!board.school.beginYear(year));
        QCOMPARE(board.roll(), before);
    }

    void classesWithNoNumberPassTheirPupilsOn() {
        Tablet board;
        import(board, "Ada,Robins;Bo,Owls;Cy,Eagles;Di,Reception");
        const QString eagles = board.pupil("Cy").classId;
        const QString before = board.roll();
        NewYear year = proposalOf(board);
        alter(year, "Reception", Fate::PupilsMoveOn, "Wrens");
        alter(year, "Robins", Fate::PupilsMoveOn, "Owls");
        alter(year, "Owls", Fate::PupilsMoveOn, "Eagles");
        alter(year, "Eagles", Fate::Leaves);
        QVERIFY(board.school.beginYear(year));
        QCOMPARE(board.roll(), "Eagles: Bo; Owls: Ada; Reception:; Robins:; Wrens: Di; Leavers: Cy");
        QCOMPARE(board.pupil("Bo").classId, eagles);
        board.school.undo();
        QCOMPARE(board.roll(), before);
    }

    void receptionMovesOnIntoTheNameThatIsFreed() {
        Tablet board;
        import(board, QString(oaks) + ";Di,Reception");
        const QString before = board.roll();
        NewYear year = proposalOf(board);
        alter(year, "Reception", Fate::PupilsMoveOn, "3 Oak");
        QVERIFY(board.school.beginYear(year));
        QCOMPARE(board.roll(), "3 Oak: Di; 4 Oak: Ada; 5 Oak: Bo; Reception:; Leavers: Cy");
        board.school.undo();
        QCOMPARE(board.roll(), before);
    }

    void aDeviceThatHearsInPartsNeverMergesClasses_data() {
        QTest::addColumn<bool>("ownLists");
        QTest::addColumn<bool>("exchange");
        QTest::newRow("going up") << false << false;
        QTest::newRow("exchanging names") << false << true;
        QTest::newRow("with its own lists") << true << false;
    }

    void aDeviceThatHearsInPartsNeverMergesClasses() {
        const QFETCH(bool, ownLists);
        const QFETCH(bool, exchange);
        Tablet board;
        Tablet tablet;
        import(board, oaks);
        if (ownLists)
            import(tablet, oaks);
        tablet.takeFrom(board);
        const QString before = board.roll();
        NewYear year = proposalOf(board);
        if (exchange)
            alter(year, "4 Oak", Fate::GoesOn, "3 Oak");
        QVERIFY(board.school.beginYear(year));
        hearOneEventAtATime(tablet, board);
        QCOMPARE(tablet.school.taughtClasses().size(), 2);
        board.school.undo();
        hearOneEventAtATime(tablet, board);
        QCOMPARE(tablet.roll(), before);
    }

    void twoDevicesThatEachBeginTheYearGoUpOnce() {
        Tablet board;
        Tablet tablet;
        for (Tablet* each : {&board, &tablet})
            import(*each, "Ada,3 Oak;Bo,4 Oak;Cy,5 Oak,17");
        for (Tablet* each : {&board, &tablet}) {
            QVERIFY(each->school.beginYear(proposalOf(*each)));
            pause(*each);
        }
        import(tablet, "Di,3 Oak");
        board.takeFrom(tablet);
        QCOMPARE(board.roll(), "3 Oak: Di; 4 Oak: Ada; 5 Oak: Bo; Leavers: Cy");
    }

    void aChildWhoWasAlsoEnrolledInTheYearBelowGoesUpWithTheirOwn() {
        Tablet board;
        import(board, "Ada,3 Oak");
        import(board, "Ada,4 Oak;Cy,5 Oak");
        board.school.decide(board.school.matches(), true);
        QVERIFY(board.school.beginYear(proposalOf(board)));
        QCOMPARE(board.roll(), "4 Oak:; 5 Oak: Ada; Leavers: Cy");
    }

    void undoDoesNotMergeAClassWithTheOneThatHasTakenItsName() {
        Tablet board;
        Tablet tablet;
        import(board, oaks);
        QVERIFY(board.school.beginYear(proposalOf(board)));
        pause(board);
        import(tablet, "Di,3 Oak");
        board.takeFrom(tablet);
        board.school.undo();
        QCOMPARE(board.roll(), "3 Oak: Di; 4 Oak: Ada; 5 Oak: Bo; Leavers: Cy");
    }

    void erasingTheLeaversTakesTheirOldClass() {
        Tablet board;
        import(board, oaks);
        board.school.addGroup(board.pupil("Cy").classId, "Wobblers");
        QVERIFY(board.school.beginYear(proposalOf(board)));
        board.settle();
        QVERIFY(!filesHolding(board.folder, "Wobblers").isEmpty());
        board.school.eraseClass({});
        board.settle();
        QCOMPARE(board.roll(), "4 Oak: Ada; 5 Oak: Bo");
        QCOMPARE(filesHolding(board.folder, "Wobblers"), QStringList());
    }
};

NUMBERYARD_SUITE(NewYearTest)
#include "new_year_test.moc"
