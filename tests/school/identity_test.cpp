#include "devices/tablet.h"
#include "school/parting.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

// Who is one child, and who is two.
class IdentityTest : public Suite {
    Q_OBJECT

    // "Ava,Ash,101;Bo,Birch"
    static void import(Tablet& tablet, const QString& className, const QString& rows) {
        QList<Pupil> list;
        for (const QString& row : rows.split(';'))
            list << listed(row.section(',', 0, 0), row.section(',', 1, 1), row.section(',', 2));
        tablet.school.enrol(className, list);
        tablet.settle();
        // Or two devices could seem to act in the same instant.
        QTest::qSleep(2);
    }

    static void exchange(Tablet& one, Tablet& other) {
        one.takeFrom(other);
        other.takeFrom(one);
    }

private slots:
    void aNameThatTwoClassesShareIsNeverJoinedWithoutAsking() {
        Tablet board;
        board.school.enrol("Reception",
                           {listed("Omar", "Begum"), listed("Ada", "Ash"), listed("Bo", "Birch")});
        board.school.enrol("Year 6", {listed("Omar", "Begum"), listed("Cy", "Cole"), listed("Di", "Dale")});
        const QList<PupilMatch> matches = board.school.matches();
        QVERIFY(matches.size() == 1 && !matches[0].plain);
    }

    void twoLists_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("className");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("roll");
        QTest::addColumn<int>("questions");
        QTest::newRow("id and name agree")
            << "Ava,Ash,17" << "Elm" << "ASH,ava,17" << "Elm: Ava Ash; Oak:" << 0;
        QTest::newRow("class and name agree") << "Ava,Ash" << "oak" << "Ava Ash," << "Oak: Ava Ash" << 0;
        QTest::newRow("UPNs, then student ids")
            << "Ava,Ash,A823000117;Bo,Birch,A823000118" << "Oak" << "Bo,Birch,4402;Ava,Ash,4401"
            << "Oak: Ava Ash, Bo Birch" << 0;
        QTest::newRow("numbered alike")
            << "Poppy,Ash,101" << "Elm" << "Imran,Vale,101" << "Elm: Imran Vale; Oak: Poppy Ash" << 0;
        QTest::newRow("numbered alike, with a word shared")
            << "Ava,Ashgrove,101;Luis,de Marco,102" << "Elm" << "Ava,Birch,101;Inés,de Vega,102"
            << "Elm: Ava Birch, Inés de Vega; Oak: Ava Ashgrove, Luis de Marco" << 1;
        QTest::newRow("only the name agrees")
            << "Ava,Ash" << "Elm" << "Ava,Ash" << "Elm: Ava Ash; Oak: Ava Ash" << 1;
        QTest::newRow("a new name under a known id")
            << "Ava,Ash,17" << "Oak" << "Eve,Elm,17" << "Oak: Ava Ash, Eve Elm" << 1;
        QTest::newRow("accents lost")
            << "Inés,Muñoz,17" << "Elm" << "Ines,Munoz,17" << "Elm: Ines Munoz; Oak: Inés Muñoz" << 1;
        QTest::newRow("namesakes with ids")
            << "Sam,Silva,11;Sam,Silva,12" << "Oak" << "Sam,Silva,12;Sam,Silva,11"
            << "Oak: Sam Silva, Sam Silva" << 0;
    }

    // On one device, and on two.
    void twoLists() {
        const QFETCH(QString, first);
        const QFETCH(QString, className);
        const QFETCH(QString, second);
        const QFETCH(QString, roll);
        const QFETCH(int, questions);
        Tablet alone;
        Tablet board;
        Tablet tablet;
        for (Tablet* each : {&alone, &board})
            import(*each, "Oak", first);
        for (Tablet* each : {&alone, &tablet})
            import(*each, className, second);
        exchange(board, tablet);
        for (const Tablet* each : {&alone, &board, &tablet}) {
            QCOMPARE(each->roll().toLower(), roll.toLower());
            QCOMPARE(each->school.matches().size(), questions);
        }
    }

    void eitherKindOfIdIsThenKnown() {
        Tablet board;
        import(board, "Oak", "Ava,Ash,A823000117");
        import(board, "Oak", "Ava,Ash,4401");
        for (const QString id : {"A823000117", "4401"}) {
            import(board, id, "Ava,Ash," + id);
            QCOMPARE(board.pupils().size(), 1);
        }
    }

    void anIdThatJoinsTwoEnrolmentsLeavesTheChildInTheListsClass() {
        Tablet board;
        import(board, "Elm", "Kai,Lind");
        import(board, "Oak", "Kai,Kowalski,17");
        board.school.rename(board.pupil("Kai Lind").id, "Kai", "Kowalski");
        board.school.rename(board.pupil("Kai").id, "Kai", "Lind");
        import(board, "Elm", "Kai,Lind,17");
        QCOMPARE(board.roll(), "Elm: Kai Lind; Oak:");
    }

    void aChangedNameIsOfferedAsARename() {
        Tablet board;
        import(board, "Oak", "Ann,,S48");
        board.play(board.pupil("Ann").id, 7, 3);
        import(board, "Elm", "Ann,Lee,S48");
        const QList<PupilMatch> matches = board.school.matches();
        QVERIFY(matches.size() == 1 && matches[0].kind == PupilMatch::Kind::Renamed && !matches[0].plain);
        board.school.decide(matches, true);
        QCOMPARE(board.roll(), "Elm: Ann Lee; Oak:");
        QCOMPARE(board.answers(board.pupil("Ann").id), 3);
    }

    void aNewcomerWithAClassmatesNameIsAnotherChild() {
        Tablet board;
        import(board, "Oak", "Sam,Silva,11;Ava,Ash,12");
        import(board, "Oak", "Sam,Silva,13;Ava,Ash,12");
        board.school.addPupil(board.pupil("Ava").classId, "Ava", "Ash");
        QCOMPARE(board.roll(), "Oak: Ava Ash, Ava Ash, Sam Silva, Sam Silva");
    }

    void neitherAMoveNorARenameJoinsNamesakes() {
        Tablet board;
        import(board, "Oak", "Sam,Silva;Bo,Birch");
        import(board, "Elm", "Sam,Silva");
        const QString oak = board.pupil("Bo").classId;
        board.school.move(board.pupil("Sam").id, oak);
        board.school.rename(board.pupil("Bo").id, "Sam", "Silva");
        QCOMPARE(board.roll(), "Elm:; Oak: Sam Silva, Sam Silva, Sam Silva");
    }

    void namesakesWithNoIdsAreLeftToTheTeacher() {
        Tablet board;
        Tablet tablet;
        for (Tablet* each : {&board, &tablet})
            import(*each, "Oak", "Sam,Silva;Sam,Silva");
        exchange(board, tablet);
        QCOMPARE(board.school.matches().size(), 4);
        QVERIFY(std::ranges::none_of(board.school.matches(), &PupilMatch::plain));
        for (int left = 2; left > 0; --left)
            board.school.decide({board.school.matches().first()}, true);
        exchange(board, tablet);
        QVERIFY(tablet.pupils().size() == 2 && tablet.school.matches().isEmpty());
    }

    void nextYearsClassOfTheSameNameIsAnotherInAnyOrder() {
        Tablet board;
        Tablet tablet;
        import(board, "Juniors", "Poppy,Ash");
        const QString before = board.carry();
        board.school.renameClass(board.pupil("Poppy").classId, "Seniors");
        import(tablet, "Juniors", "Imran,Vale");
        QStringList files{before, board.carry(), tablet.carry()};
        files.sort();
        do {
            Tablet office;
            for (const QString& file : std::as_const(files))
                office.merge({file});
            QCOMPARE(office.roll(), "Juniors: Imran Vale; Seniors: Poppy Ash");
        } while (std::ranges::next_permutation(files).found);
    }

    void aTabletThatMissedTheMoveUpDoesNotPullTheClassBack() {
        Tablet board;
        Tablet tablet;
        for (Tablet* each : {&board, &tablet})
            import(*each, "Year 2", "Ava,Ash,17");
        board.school.renameClass(board.pupil("Ava").classId, "Year 3");
        exchange(board, tablet);
        QCOMPARE(tablet.roll(), "Year 2:; Year 3: Ava Ash");
    }

    void whatWasJoinedStaysJoinedThroughATeachersChanges() {
        Tablet board;
        Tablet tablet;
        for (Tablet* each : {&board, &tablet}) {
            import(*each, "Oak", "Ava,Ash");
            each->play(each->pupil("Ava").id, 7, 2);
        }
        board.takeFrom(tablet);
        board.school.enrol("Fir", {});
        board.school.renameClass(board.pupil("Ava").classId, "Elm");
        board.school.rename(board.pupil("Ava").id, "Eve", "Ash");
        board.school.move(board.pupil("Eve").id, board.school.classNamed("Fir").id);
        exchange(board, tablet);
        QCOMPARE(tablet.roll(), "Elm:; Fir: Eve Ash");
        QCOMPARE(tablet.answers(tablet.pupil("Eve").id), 4);
    }

    void aJoinCanBeUndoneAndMadeAgain() {
        Tablet board;
        Tablet tablet;
        for (int answers = 2; Tablet * each : {&board, &tablet}) {
            import(*each, "Oak", "Ava,Ash,17");
            each->play(each->pupil("Ava").id, 7, answers++);
        }
        board.takeFrom(tablet);
        board.school.separate(board.pupil("Ava").ids.last(1));
        exchange(board, tablet);
        const QList<PupilMatch> matches = tablet.school.matches();
        QCOMPARE(matches.size(), 1);
        QCOMPARE(tablet.answers(matches[0].first.id), 2);
        QCOMPARE(tablet.answers(matches[0].second.id), 3);
        tablet.school.decide(matches, true);
        QCOMPARE(tablet.answers(tablet.pupil("Ava").id), 5);
    }

    void soCanOneThatAnImportMade() {
        Tablet board;
        import(board, "Oak", "Mo,Ali,501");
        board.play(board.pupil("Mo").id, 7, 2);
        import(board, "Oak", "Mo,Ali,777");
        board.school.separate(board.pupil("Mo").ids.last(1));
        const PupilMatch match = board.school.matches().value(0);
        QCOMPARE(match.first.schoolId + ' ' + match.second.schoolId, "501 777");
        QCOMPARE(board.answers(match.first.id), 2);
    }

    void undoingAJoinMakesTwoChildrenHoweverManyListsTheyWereOn() {
        Tablet board;
        for (int answers = 1; answers <= 3; ++answers) {
            import(board, "Oak", "Mo,Ali,501");
            board.play(board.pupil("Mo").id, 7, answers);
        }
        for (int list = 0; list < 2; ++list) {
            import(board, "Oak", "Mo,Ali,777");
            board.play(board.pupil("Mo").id, 7, 10);
        }
        const QStringList ids = board.pupil("Mo").ids;
        const QList<QStringList> parts = partsOf(board.records.facts(), ids);
        QCOMPARE(parts, (QList{ids.first(3), ids.mid(1, 2), ids.mid(2, 1), ids.mid(3)}));
        board.school.separate(parts.last());
        QCOMPARE(board.roll(), "Oak: Mo Ali, Mo Ali");
        const QList<PupilMatch> matches = board.school.matches();
        QCOMPARE(matches.size(), 1);
        QCOMPARE(board.answers(matches[0].first.id), 6);
        QCOMPARE(board.answers(matches[0].second.id), 20);
        board.school.undo();
        QCOMPARE(board.pupil("Mo").ids, ids);
    }

    void playAfterAWrongJoinStaysWithTheChildOfThatClass_data() {
        QTest::addColumn<QString>("kept");
        QTest::addColumn<bool>("byUndo");
        for (const char* kept : {"Oak", "Elm"}) {
            QTest::addRow("%s, by Undo", kept) << kept << true;
            QTest::addRow("%s, by Undo a join", kept) << kept << false;
        }
    }

    void playAfterAWrongJoinStaysWithTheChildOfThatClass() {
        const QFETCH(QString, kept);
        const QFETCH(bool, byUndo);
        Tablet board;
        const auto moOf = [&](const QString& name) {
            return board.school.pupilsOf(board.school.classNamed(name).id).value(0).id;
        };
        for (const QString name : {"Oak", "Elm"}) {
            import(board, name, "Mo,Ali,");
            board.play(moOf(name), 7, 1);
        }
        board.school.decide(board.school.matches(), true, board.school.classNamed(kept).id);
        board.play(moOf(kept), 7, 4);
        if (byUndo)
            board.school.undo();
        else
            board.school.separate(partsOf(board.records.facts(), board.pupil("Mo").ids).first());
        QCOMPARE(board.roll(), "Elm: Mo Ali; Oak: Mo Ali");
        QCOMPARE(board.answers(moOf(kept)), 5);
        QCOMPARE(board.answers(moOf(kept == "Oak" ? "Elm" : "Oak")), 1);
        QVERIFY(byUndo || !board.school.matches().first().plain);
    }

    void aListWithBothIdsPartsNamesakesWhoWereJoined() {
        Tablet board;
        import(board, "Oak", "Mo,Ali,501");
        board.play(board.pupil("Mo").id, 7, 2);
        import(board, "Oak", "Mo,Ali,777");
        for (int time = 0; time < 2; ++time) {
            board.school.enrol(board.school.enrolmentOf(
                {{listed("Mo", "Ali", "777"), "Oak"}, {listed("Mo", "Ali", "501"), "Elm"}}));
            board.settle();
            QCOMPARE(board.roll(), "Elm: Mo Ali; Oak: Mo Ali");
            const Pupil moved = board.school.pupilsOf(board.school.classNamed("Elm").id).first();
            QVERIFY(moved.schoolId == "501" && board.answers(moved.id) == 2);
        }
    }

    void importingTheSameListAgainAndAgainSoonWritesNothing() {
        const QTemporaryDir folder;
        for (const int events : {3, 7, 11, 15, 15, 15}) {
            Tablet board(folder.path());
            import(board, "Oak", "Mo,Ali,501;Bo,Birch");
            QCOMPARE(board.records.facts().count, events);
        }
    }

    void aChildInTwoClassesStaysInTheTeachers() {
        Tablet board;
        Tablet tablet;
        import(board, "Oak", "Ada,Ash;Bo,Birch");
        import(tablet, "Year 3", "Ada,Ash;Bo,Birch");
        board.takeFrom(tablet);
        const QList<PupilMatch> matches = board.school.matches();
        board.school.decide({matches[0]}, true, board.school.classNamed("Oak").id);
        board.school.decide({matches[1]}, false);
        exchange(board, tablet);
        QCOMPARE(tablet.roll(), "Oak: Ada Ash, Bo Birch; Year 3: Bo Birch");
        QVERIFY(tablet.school.matches().isEmpty());
    }
};

NUMBERYARD_SUITE(IdentityTest)
#include "identity_test.moc"
