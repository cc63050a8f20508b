#include "devices/tablet.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

namespace {

QStringList namesIn(const Tablet& tablet, const QString& className) {
    QStringList names;
    for (const Pupil& pupil : tablet.school.pupilsOf(tablet.school.classNamed(className).id))
        names << pupil.shortName;
    return names;
}

} // namespace

class SchoolTest : public Suite {
    Q_OBJECT

private slots:
    void importingAgainAddsNobodyTwice() {
        Tablet board;
        const QList list{listed("Sam", "Silva"), listed("Sam", "Silva"), listed("Sam", "Tan"),
                         listed("Ada", "Ash", "17")};
        QCOMPARE(board.school.enrol("Oak", list), 4);
        QCOMPARE(namesIn(board, "Oak"), QStringList({"Ada", "Sam Silva (1)", "Sam Silva (2)", "Sam T"}));
        board.school.rename(board.pupil("Ada").id, "Addy", "Ash");
        QCOMPARE(board.school.enrol("oak", list), 0);
        QCOMPARE(board.school.enrol("Oak", list + QList{listed("Bo", "Birch")}), 1);
        QCOMPARE(namesIn(board, "Oak").first(2), QStringList({"Addy", "Bo"}));
        QSet<QString> pictures;
        for (const Pupil& pupil : board.school.pupilsOf(board.pupil("Bo").classId))
            pictures << pupil.picture;
        QCOMPARE(pictures.size(), 5);
    }

    void nextYearsListFindsAPupilByTheirId() {
        Tablet board;
        board.school.enrol("Year 2", {listed("Ada", "Ash", "17"), listed("Bo", "Birch", "18")});
        board.play(board.pupil("Ada").id, 7, 3);
        QCOMPARE(board.school.enrol("Year 3", {listed("Ada", "Ash", "17"), listed("Cy", "Cedar", "18")}), 1);
        QCOMPARE(namesIn(board, "Year 2"), QStringList{"Bo"});
        QCOMPARE(namesIn(board, "Year 3"), QStringList({"Ada", "Cy"}));
        QCOMPARE(board.answers(board.pupil("Ada").id), 3);
    }

    void aClassMovesUpByItsNumber() {
        QCOMPARE(nameNextYear("Year 9"), "Year 10");
        QCOMPARE(nameNextYear("2026 4b"), "2026 5b");
        QCOMPARE(nameNextYear("Robins"), "Robins");
    }

    void namesStayText() {
        Tablet board;
        for (const QString name :
             {"=SUM(A1)", "<b>Al</b>", "O'Neil", "x'); DROP TABLE events;--", "\"%1\\", "محمد"}) {
            board.school.enrol(name, {listed(name, name)});
            Tablet other;
            other.takeFrom(board);
            QCOMPARE(namesIn(other, name), QStringList{name});
        }
    }

    void aChineseNameHasItsFamilyFirst() {
        Tablet board;
        board.school.enrol("Oak", {listed("小明", "王")});
        QCOMPARE(board.pupil("小明").fullName(), "王小明");
        board.school.rename(board.pupil("小明").id, "Ming", "Wang");
        QCOMPARE(board.school.enrol("Oak", {listed("王小明", "")}), 0);
    }

    void aRoundMovesWithItsAnswers() {
        Tablet board;
        board.school.enrol("Oak", {listed("Ada", "Ash"), listed("Bo", "Birch")});
        const QString ada = board.pupil("Ada").id;
        board.play(ada, 7, 2);
        const QString bo = board.pupil("Bo").id;
        const QString round = board.play(ada, 6, 5);
        board.school.reassign(round, ada, bo);
        board.settle();
        // The game was paused, and goes on.
        board.of(ada)->record(round, {TopicId::BondsOfTen, "6+?=10", "4", true});
        QCOMPARE(board.answers(ada), 2);
        QCOMPARE(board.history(bo).recentRounds(9).first().answers, 6);
        board.school.reassign(round, bo, ada);
        board.settle();
        QCOMPARE(board.of(ada)->answerCount(), 8);
        QCOMPARE(board.answers(bo), 0);
    }

    void anErasedPupilCanJoinAgainWithNoPast() {
        Tablet board;
        board.school.enrol("Oak", {listed("Ada", "Ash", "17")});
        board.play(board.pupil("Ada").id, 7, 3);
        board.school.eraseClass(board.pupil("Ada").classId);
        QVERIFY(board.school.classes().isEmpty());
        QCOMPARE(board.school.enrol("Oak", {listed("Ada", "Ash", "17")}), 1);
        QCOMPARE(board.answers(board.pupil("Ada").id), 0);
    }
};

NUMBERYARD_SUITE(SchoolTest)
#include "school_test.moc"
