#include "devices/folders.h"
#include "devices/tablet.h"
#include "records/database.h"
#include "records/feed.h"
#include "records/kept.h"
#include "support/files.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

namespace {

struct Best {
    static constexpr int formatVersion = 1;

    int score = 0;

    void absorb(const Best& other) { score = std::max(score, other.score); }
    static void fields(auto& self, auto&& field) { field("score", self.score); }
};

} // namespace

class JournalTest : public Suite {
    Q_OBJECT

    static constexpr Time june2027 = 20970 * oneDay;

    // A device whose clock is out by `error`, which may change.
    struct Timed : Tablet {
        Timed(const Time& now, const Time& error)
            : Tablet({.clock = [&now, &error] { return now + error; }}) {}

        void setCalm(bool on) {
            school.setSupport(pupil("Ada").id, "calm", on);
            settle();
        }
        [[nodiscard]] bool calm() const { return pupil("Ada").supports.calm; }
    };

    static SequenceVector vectorIn(Tablet& tablet) {
        SequenceVector vector;
        tablet.inspect([&](const Journal& journal) { vector = vectorOf(journal); });
        return vector;
    }

    static qsizetype foldedFor(Tablet& tablet, const QString& subject) {
        qsizetype folded = 0;
        tablet.inspect([&](const Journal& journal) {
            Projections projections(journal, tablet.records.now());
            projections.summary({{subject}});
            folded = projections.folded();
        });
        return folded;
    }

    static Batch batchOf(const QString& type, int version, const QString& subject, const QJsonObject& body) {
        const qint64 run = 7 + version + static_cast<qint64>(qHash(bytesOf(body)) >> 8);
        return {{{run, "school", "newer" + QString::number(run), 1}},
                {{{run, 1, systemClock()}, 0, type, version, subject, {}, bytesOf(body)}}};
    }

    static constexpr Time right = 0;

private slots:
    void beingBusierWinsNothing() {
        Time now = june2027;
        Timed board(now, right);
        Timed tablet(now, right);
        board.school.enrol("Oak", {listed("Ada")});
        tablet.takeFrom(board);
        const QString ada = board.pupil("Ada").id;
        tablet.play(guestPupil, 1, 500);
        tablet.play(ada, 3, 4, false);
        tablet.setCalm(true);
        now += 60 * oneDay;
        board.play(ada, 3, 20);
        board.setCalm(false);
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        for (Timed* each : {&board, &tablet}) {
            QCOMPARE(each->standing(ada, 3), Standing::Fluent);
            QVERIFY(!each->calm());
        }
    }

    void aWrongClockNeitherWinsForEverNorPoisonsOthers_data() {
        QTest::addColumn<Time>("error");
        QTest::newRow("1970") << 1 - june2027;
        QTest::newRow("2010") << -17 * oneYear;
        QTest::newRow("three months slow") << -90 * oneDay;
        QTest::newRow("five minutes fast") << 300 * oneSecond;
        QTest::newRow("a month fast") << 30 * oneDay;
        QTest::newRow("2040") << 13 * oneYear;
    }

    void aWrongClockNeitherWinsForEverNorPoisonsOthers() {
        const QFETCH(Time, error);
        Time now = june2027;
        Timed board(now, right);
        Timed wrong(now, error);
        Timed third(now, right);
        board.school.enrol("Oak", {listed("Ada")});
        const QString ada = board.pupil("Ada").id;
        board.play(ada, 3, 5);
        board.setCalm(false);
        third.takeFrom(board);
        // Whatever is done in the knowledge of something comes after it.
        wrong.takeFrom(board);
        now += oneSecond;
        wrong.setCalm(true);
        wrong.play(ada, 3, 9, false);
        board.takeFrom(wrong);
        QVERIFY(board.calm() && board.standing(ada, 3) == Standing::Wrong);
        board.setCalm(false);
        board.play(ada, 3, 20);
        board.play(ada, 4, 9, false);
        QVERIFY(!board.calm() && board.standing(ada, 3) == Standing::Fluent);
        // And the board's own work is still ordered by real time against a device that heard none of this.
        now += oneDay;
        third.setCalm(true);
        third.play(ada, 4, 20);
        board.takeFrom(third);
        third.takeFrom(board);
        wrong.takeFrom(board);
        for (Timed* each : {&board, &wrong, &third}) {
            QVERIFY(each->calm());
            QCOMPARE(each->standing(ada, 3), Standing::Fluent);
            QCOMPARE(each->standing(ada, 4), Standing::Fluent);
        }
        QCOMPARE(board.history(ada).answers.front().day, dayOf(june2027));
        QCOMPARE(board.history(ada).answers.back().day, dayOf(now));
    }

    void aClockThatIsPutRightTakesItsOwnFutureBack() {
        const Time now = june2027;
        Time error = 13 * oneYear;
        Timed tablet(now, error);
        tablet.play(guestPupil, 3, 60, false);
        error = 0;
        tablet.play(guestPupil, 3, 20);
        QCOMPARE(tablet.standing(guestPupil, 3), Standing::Fluent);
        QCOMPARE(tablet.history(guestPupil).answers.front().day, dayOf(now));
    }

    void soDoesOneThatAnotherDeviceHasDoubtedFirst() {
        const Time now = june2027;
        Time error = 13 * oneYear;
        Timed board(now, right);
        Timed tablet(now, error);
        tablet.play(guestPupil, 3, 1);
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        error = oneSecond;
        tablet.play(guestPupil, 3, 1);
        QCOMPARE(tablet.history(guestPupil).answers.back().day, dayOf(now));
    }

    void aClockThatIsBehindStillTellsHowMuchTimeHasPassed() {
        Time now = june2027;
        const Time error = -17 * oneYear;
        Timed board(now, right);
        Timed tablet(now, error);
        board.play(guestPupil, 1, 1);
        tablet.takeFrom(board);
        tablet.play(guestPupil, 1, 1);
        now += 30 * oneDay;
        board.play(guestPupil, 3, 9, false);
        now += 30 * oneDay;
        tablet.play(guestPupil, 3, 20);
        board.takeFrom(tablet);
        QCOMPARE(board.standing(guestPupil, 3), Standing::Fluent);
    }

    void syncCostsWhatIsNewAndItsVectorHasOneEntryForEachDevice() {
        const QTemporaryDir folder(quickFolderTemplate());
        Tablet board;
        for (int launch = 0; launch < 5; ++launch) {
            Tablet tablet(folder.path());
            tablet.play(guestPupil, 7, 30);
            QCOMPARE(board.takeFrom(tablet, 7), 31);
            QCOMPARE(board.takeFrom(tablet) + tablet.takeFrom(board), 0);
        }
        QCOMPARE(vectorIn(board).size(), 1);
        QCOMPARE(vectorIn(board).first().highest, 5 * 31);
    }

    void anExchangeThatBreaksOffGoesOnFromThere() {
        Tablet tablet;
        Tablet board;
        tablet.play(guestPupil, 7, 99);
        QCOMPARE(board.takeFrom(tablet, 10, 4), 40);
        QCOMPARE(board.takeFrom(tablet), 60);
    }

    void aCloneThatNothingTellsApartBecomesASecondDevice() {
        Tablet original;
        original.play(guestPupil, 7, 5);
        const QTemporaryDir folder;
        copyFolder(original.folder, folder.path());
        Tablet clone({.folder = folder.path()});
        original.play(guestPupil, 6, 3);
        clone.play(guestPupil, 5, 8);
        original.takeFrom(clone);
        clone.takeFrom(original);
        original.play(guestPupil, 6, 1);
        clone.play(guestPupil, 5, 1);
        QCOMPARE(original.takeFrom(clone), 2);
        QCOMPARE(clone.takeFrom(original), 2);
        QCOMPARE(original.answers(guestPupil), 18);
        QCOMPARE(clone.answers(guestPupil), 18);
        QCOMPARE(vectorIn(clone), vectorIn(original));
    }

    void aLateEventRefoldsOnePupilAndOnlyTheyAreAnnounced() {
        Time now = june2027;
        Timed board(now, right);
        Timed tablet(now, right);
        board.records.keepUp();
        tablet.play("ada", 3, 4, false);
        now += oneDay;
        for (const char* pupil : {"ada", "bo"}) {
            board.play(pupil, 3, 99);
            board.of(pupil);
            QCOMPARE(foldedFor(board, pupil), 0);
        }
        now += oneDay;
        tablet.play("bo", 3, 2);
        tablet.play("ada", 2, 2);
        board.play("cy", 3, 1);
        const QSignalSpy play(&board.records, &Records::playChanged);
        const QSignalSpy others(&board.records, &Records::registerChanged);
        board.takeFrom(tablet, 8, 1);
        QCOMPARE(foldedFor(board, "ada"), 105);
        QCOMPARE(foldedFor(board, "bo"), 3);
        QStringList announced = play.value(0).value(0).toStringList();
        announced.sort();
        QCOMPARE(announced, QStringList({"ada", "bo"}));
        QVERIFY(play.size() == 1 && others.isEmpty());
        QCOMPARE(board.standing("ada", 3), Standing::Fluent);
    }

    void progressMadeApartIsAllTakenIn() {
        Tablet board;
        Tablet tablet;
        const SharedRecords records = board.of("ada");
        Kept<Best> open(*records, {Shelf::Progress, "best"});
        Kept<Best>(*tablet.of("ada"), {Shelf::Progress, "best"}).set({9});
        board.takeFrom(tablet);
        // By a game that was open before the other arrived.
        open.set({4});
        Kept<Best> later(*records, {Shelf::Progress, "best"});
        QCOMPARE(later->score, 9);
        later.set(*later);
        QCOMPARE(records->heads("best").size(), 1);
    }

    void newerEventsAreKeptAndPassedOnAndTheTeacherIsTold_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("version");
        QTest::addColumn<QJsonObject>("body");
        const QJsonObject answer{{"skill", "bonds.10"}, {"item", "secret"}};
        QTest::newRow("a new type") << "badge" << 1 << answer;
        QTest::newRow("a new version") << "answer" << 2 << answer;
        QTest::newRow("a new skill") << "answer" << 1
                                     << QJsonObject{{"skill", "juggling"}, {"item", "secret"}};
        QTest::newRow("newer progress")
            << "progress" << 1
            << QJsonObject{
                   {"id", "secret"}, {"topic", "best"}, {"version", 2}, {"body", QJsonObject{{"score", 5}}}};
    }

    void newerEventsAreKeptAndPassedOnAndTheTeacherIsTold() {
        const QFETCH(QString, type);
        const QFETCH(int, version);
        const QFETCH(QJsonObject, body);
        Tablet old;
        old.school.enrol("Oak", {listed("Ada")});
        const QString ada = old.pupil("Ada").id;
        old.records.take(batchOf(type, version, ada, body), this, [](const Transfer&) {});
        const SharedRecords records = old.of(ada);
        Kept<Best> best(*records, {Shelf::Progress, "best"});
        QVERIFY(records->answerCount() == 0 && best->score == 0);
        best.set({1});
        old.settle();
        QVERIFY(old.records.status().has(Trouble::Kind::NeedsUpdate));

        Tablet next;
        next.merge({old.backUp()});
        QCOMPARE(query(recordsIn(next.folder),
                       "SELECT type, version FROM events LEFT JOIN register USING (position) "
                       "WHERE ifnull(events.body, register.body) LIKE '%secret%'"),
                 QStringList{type + '|' + QString::number(version)});
        next.school.erase(ada);
        next.settle();
        QCOMPARE(filesHolding(next.folder, "secret"), QStringList());
    }

    void recordsOfFormat3Open() {
        Tablet tablet;
        QCOMPARE(tablet.merge({sourcePath("tests/fixtures/backup-v3.numberyard")}).newAnswers, 54);
        const QTemporaryDir folder;
        installFixture("records-v3.sqlite", folder.path());
        Tablet own(folder.path());
        for (Tablet* each : {&tablet, &own}) {
            QVERIFY(each->records.status().troubles.isEmpty());
            QCOMPARE(each->roll(), "Elm: Di Dale; Oak: Ada Ash, Bo Birch");
            QVERIFY(each->pupil("Ada").supports.leftHanded);
            QCOMPARE(each->answers(each->pupil("Ada").id) + each->answers(each->pupil("Bo").id), 54);
            QVERIFY(each->of(each->pupil("Ada").id)->read({Shelf::Saves, "race"}).exists());
        }
    }
};

NUMBERYARD_SUITE(JournalTest)
#include "journal_test.moc"
