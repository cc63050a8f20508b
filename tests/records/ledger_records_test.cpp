#include "devices/tablet.h"
#include "records/baseline.h"
#include "records/database.h"
#include "records/packing.h"
#include "support/facts.h"
#include "support/suite.h"

#include <QScopeGuard>

#include <ctime>

using namespace numberyard;
using namespace numberyard::test;

class LedgerRecordsTest : public Suite {
    Q_OBJECT

    static constexpr int june = 20970;
    static constexpr Time hour = 3600 * oneSecond;

    // It keeps checkpoints, and has Ada and Bo.
    struct Board : Tablet {
        explicit Board(const Time& now, Executors::Threads threads = Executors::Threads::None)
            : Tablet({.clock = [&now] { return now; }, .threads = threads}) {
            records.keepUp();
            school.enrol("Oak", {listed("Ada"), listed("Bo")});
            settle();
            ada = pupil("Ada").id;
            bo = pupil("Bo").id;
        }

        QString ada;
        QString bo;
    };

    static Time midday(int day) { return (day * oneDay) + (11 * hour); }

    static void answer(Tablet& tablet, const QString& pupil, const QString& round, int right, int wrong = 0) {
        const SharedRecords own = tablet.of(pupil);
        for (int count = 0; count < right + wrong; ++count) {
            const Question fact = friendOfTen(count % 10);
            own->record(round, fact.attempt(count < right ? fact.answer() : "99", 2000));
        }
        tablet.settle();
    }

    static QString playRound(Tablet& tablet, const QString& pupil, const QJsonObject& settings, int right,
                             int wrong = 0) {
        QString round = tablet.of(pupil)->beginRound("race", settings);
        answer(tablet, pupil, round, right, wrong);
        return round;
    }

    static QList<Ledger> ledgersOf(Tablet& tablet, const QList<QStringList>& ids) {
        QList<Ledger> found;
        tablet.records.ledgers(ids, &tablet.records,
                               [&](const auto& ledgers) { found = ledgers.value_or(QList<Ledger>()); });
        tablet.settle();
        return found;
    }

    // Every way to read it must give what a fold of all the events does.
    static Ledger ledgerOf(Tablet& tablet, const QString& pupil) {
        Ledger whole = tablet.history(pupil).ledger;
        if (tablet.of(pupil)->ledger() != whole ||
            ledgersOf(tablet, {{pupil}, {pupil}}) != QList{whole, whole} ||
            ledgersOf(tablet, {{pupil}}) != QList{whole})
            QTest::qFail("the ledgers differ", __FILE__, __LINE__);
        return whole;
    }

    static qsizetype foldedForLedger(Tablet& tablet, const QString& pupil) {
        qsizetype folded = 0;
        tablet.inspect([&](const Journal& journal) {
            Projections projections(journal, tablet.records.now());
            projections.ledger({{pupil}});
            folded = projections.folded();
        });
        return folded;
    }

    static QStringList checkpointsNaming(Tablet& tablet, const QString& pupil) {
        QStringList names;
        tablet.inspect([&](const Journal& journal) {
            names = journal.file().column("SELECT name FROM checkpoints WHERE instr(name, ?)", {pupil});
        });
        return names;
    }

    static QJsonObject paperFor(const QString& assignment) {
        return {{rounds::assignment, assignment}, {rounds::outOf, 25}};
    }

private slots:
    void checkpointsGiveWhatAWholeFoldDoes_data() {
        QTest::addColumn<bool>("threads");
        QTest::newRow("threads") << true;
        QTest::newRow("none") << false;
    }

    void checkpointsGiveWhatAWholeFoldDoes() {
        const QFETCH(bool, threads);
        Time now = midday(june);
        Board board(now, threads ? Executors::Threads::Some : Executors::Threads::None);
        QCOMPARE(ledgerOf(board, board.ada), Ledger{});
        for (int day = 0; day < 4; ++day) {
            now = midday(june + (2 * day));
            playRound(board, board.ada, {}, day == 0 ? 5 : 60);
            const Ledger ledger = ledgerOf(board, board.ada);
            QCOMPARE(ledger.totalsOf({}).answers, 5 + (60 * day));
            QCOMPARE(ledger.marks.back(),
                     (Ledger::Mark{board.records.schoolDay(), day == 0 ? 0 : 1, day == 0 ? 5 : 10}));
            QCOMPARE(ledger.marks.front().facts, 5);
        }
        QCOMPARE(checkpointsNaming(board, board.ada).size(), 2);
        QCOMPARE(board.of(board.ada)->mastery(), board.history(board.ada).mastery);
    }

    void aLedgersCheckpointServesUntilThatPupilPlays() {
        const Time now = midday(june);
        Board board(now);
        playRound(board, board.ada, {}, 10);
        QCOMPARE(foldedForLedger(board, board.ada), 11);
        ledgerOf(board, board.ada);
        playRound(board, board.bo, {}, 10);
        QCOMPARE(foldedForLedger(board, board.ada), 0);
        playRound(board, board.ada, {}, 1);
        QCOMPARE(foldedForLedger(board, board.ada), 13);
    }

    void aDamagedCheckpointIsFoldedAgain() {
        const Time now = midday(june);
        Board board(now);
        playRound(board, board.ada, {}, 60);
        const Ledger before = ledgerOf(board, board.ada);
        board.records.take(
            [](Journal& journal) { journal.file().run("UPDATE checkpoints SET checksum = 1"); },
            &board.records, [](const Transfer&) {});
        QCOMPARE(foldedForLedger(board, board.ada), 61);
        QCOMPARE(ledgerOf(board, board.ada), before);
    }

    void aSchoolIsReadInStepsAndInOrder() {
        const Time now = midday(june);
        Board board(now);
        playRound(board, board.bo, {}, 3);
        QList<QStringList> ids;
        for (int place = 0; place < 250; ++place)
            ids << QStringList{place == 240 ? board.bo : QString::number(place)};
        QCOMPARE(ledgersOf(board, ids).value(240).totalsOf({}).right, 3);
        QStringList order;
        board.records.ledgers(ids, &board.records, [&](const auto&) { order << "ledgers"; });
        const SharedRecords ada = board.records.of({board.ada});
        ada->whenReady(&board.records, [&] { order << "sign-in"; });
        board.settle();
        QCOMPARE(order, QStringList({"sign-in", "ledgers"}));
        bool answered = false;
        board.records.ledgers({}, &board.records,
                              [&](const auto& none) { answered = none && none->isEmpty(); });
        board.settle();
        QVERIFY(answered);
    }

    void aRoundThatIsResumedDaysLaterStillCounts() {
        Time now = midday(june);
        Board board(now);
        const int first = board.records.schoolDay();
        const QString saved = board.of(board.ada)->beginRound("soroban", paperFor("beads"));
        answer(board, board.ada, saved, 8, 2);
        for (int count = 0; count < 2 * Bookkeeper::roundsRemembered; ++count)
            playRound(board, board.ada, {{rounds::assignment, "tables"}}, 1);
        playRound(board, board.ada, {{rounds::outOf, 5}, {rounds::untimed, true}}, 4);
        playRound(board, board.ada, paperFor("never begun"), 0);
        ledgerOf(board, board.ada);
        now = midday(june + 3);
        answer(board, board.ada, saved, 12, 3);
        const Ledger ledger = ledgerOf(board, board.ada);
        QCOMPARE(ledger.workOn("beads", {first, first}).right, 8);
        QCOMPARE(ledger.workOn("beads", {first + 3}).right, 12);
        QCOMPARE(ledger.workOn("tables", {}).right, 2 * Bookkeeper::roundsRemembered);
        QCOMPARE(ledger.scores,
                 (std::vector<Ledger::Score>{{first, 4, 4, 5, true}, {first + 3, 20, 25, 25}}));
    }

    void lateEventsTakeTheirPlace() {
        Time now = midday(june);
        Board board(now);
        Tablet tablet({.clock = [&now] { return now; }});
        tablet.takeFrom(board);
        const int first = board.records.schoolDay();
        playRound(tablet, board.ada, paperFor("early"), 3);
        now = midday(june + 1);
        playRound(board, board.ada, {}, 60);
        QCOMPARE(ledgerOf(board, board.ada).markOn(first).facts, 0);
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        const Ledger ledger = ledgerOf(board, board.ada);
        QCOMPARE(ledger.markOn(first).facts, 3);
        QCOMPARE(ledger.workOn("early", {}).right, 3);
        QCOMPARE(ledgerOf(tablet, board.ada), ledger);
    }

    void aReassignedRoundTakesItsWorkAndItsScoreAndOutlivesAnErasure() {
        const Time now = midday(june);
        Board board(now);
        playRound(board, board.ada, {}, 60);
        playRound(board, board.bo, {}, 60);
        const QString round = playRound(board, board.ada, paperFor("check"), 15);
        ledgersOf(board, {{board.ada}, {board.bo}});
        board.school.reassign(round, board.ada, board.bo);
        board.settle();
        QCOMPARE(ledgerOf(board, board.bo).workOn("check", {}).answers, 15);
        // The game goes on under the name that it began with.
        answer(board, board.ada, round, 7, 3);
        const Ledger ada = ledgerOf(board, board.ada);
        QVERIFY(ada.work.empty() && ada.scores.empty() && ada.totalsOf({}).answers == 60);
        QCOMPARE(ledgerOf(board, board.bo).scores,
                 (std::vector<Ledger::Score>{{board.records.schoolDay(), 22, 25, 25}}));

        QVERIFY(!checkpointsNaming(board, board.ada).isEmpty());
        board.school.erase(board.ada);
        board.settle();
        QCOMPARE(checkpointsNaming(board, board.ada), QStringList());
        QCOMPARE(ledgerOf(board, board.ada), Ledger{});
        QVERIFY(ledgerOf(board, board.bo).workOn("check", {}).answers >= 15);
    }

    void anErasureTakesEveryCheckpointOfTheChildAndNobodyElses() {
        const Time now = midday(june);
        Board board(now);
        // She has three ids by the end, and checkpoints from before each.
        for (int list = 0; list < 3; ++list) {
            for (const QString& pupil : {board.ada, board.bo})
                playRound(board, pupil, {}, 60);
            ledgersOf(board, {board.pupil("Ada").ids, {board.bo}});
            if (list < 2)
                board.school.enrol("Oak", {listed("Ada")});
        }
        board.settle();
        QCOMPARE(checkpointsNaming(board, board.ada).size(), 2);
        const QString later = board.pupil("Ada").ids.last();
        board.records.append({erasureOf({{later}})});
        board.settle();
        QCOMPARE(checkpointsNaming(board, board.ada), QStringList());
        QCOMPARE(foldedForLedger(board, board.bo), 0);
    }

    void daysAreThoseOfTheDeviceThatWasPlayedOn() {
        const Attempt right = friendOfTen(3).attempt("7", 2000);
        PlaySummary summary;
        const auto dayAfter = [&](std::optional<int> offset, Time time) {
            const Draft round = roundOf("ada", "round", "race", {}, offset);
            summary.apply(round.type, round.body, time);
            summary.apply(types::answer, answerOf("ada", "round", right).body, time);
            return summary.ledger().lastDay();
        };
        QCOMPARE(dayAfter({}, (10 * oneDay) + (23 * hour)), 10);
        QCOMPARE(dayAfter(13 * 60, (20 * oneDay) + (21 * hour)), 21);
        QCOMPARE(dayAfter({}, (30 * oneDay) + (21 * hour)), 31);
        QCOMPARE(dayAfter(1000000, (40 * oneDay) + (21 * hour)), 41);
        QCOMPARE(dayAfter(-8 * 60, (50 * oneDay) + hour), 49);
    }

    void aReaderInAnotherTimeZoneSeesTheSameDays() {
#ifdef Q_OS_UNIX
        const auto moveTo = [](const QByteArray& zone) {
            zone.isNull() ? qunsetenv("TZ") : qputenv("TZ", zone);
            tzset();
        };
        const auto restore = qScopeGuard([&, zone = qgetenv("TZ")] { moveTo(zone); });
        const Time now = (june * oneDay) + (21 * hour);
        moveTo("NZST-12");
        Board board(now);
        QCOMPARE(board.records.schoolDay(), june + 1);
        playRound(board, board.ada, {}, 3);
        moveTo("PST8");
        Tablet tablet({.clock = [&now] { return now; }});
        tablet.takeFrom(board);
        QCOMPARE(tablet.records.schoolDay(), june);
        QCOMPARE(ledgerOf(tablet, board.ada).lastDay(), june + 1);
#else
        QSKIP("A process cannot choose its time zone here.");
#endif
    }

    void aBaselineCarriesTheLedgerAndTheRoundsInPlay() {
        Time now = midday(june);
        Board board(now);
        const QString round = playRound(board, board.ada, paperFor("check"), 10);
        QByteArray packed;
        board.inspect([&](const Journal& journal) {
            const Selection ada{{board.ada}};
            packed = Baseline::of(journal, ada, Projections(journal, now).summary(ada)).packed();
        });
        Tablet tablet({.clock = [&now] { return now; }});
        tablet.records.keepUp();
        QCOMPARE(ledgersOf(tablet, {{board.ada}}), QList{Ledger{}});
        tablet.records.take([&](Journal& journal) { baselines::put(journal, board.ada, "token", packed); },
                            &tablet.records, [](const Transfer&) {});
        now = midday(june + 1);
        answer(tablet, board.ada, round, 15);
        board.takeFrom(tablet);
        const Ledger ledger = ledgerOf(board, board.ada);
        QCOMPARE(ledger.scores.at(0).right, 25);
        QCOMPARE(tablet.of(board.ada)->ledger(), ledger);
        QCOMPARE(ledgersOf(tablet, {{board.ada}}), QList{ledger});
    }

    void packingLosesNothingAndRefusesWhatIsCutShort() {
        Attempt attempt = friendOfTen(3).attempt("é", 2000);
        attempt.difficulty = {-0.25, 0.3, 1e-7, 0};
        PlaySummary summary;
        for (const Draft& draft :
             {roundOf("ada", "r", "race", paperFor("a"), -300), answerOf("ada", "r", attempt),
              progressOf("ada", "journey", {"h", {2, {{"班", 1.5}}}}, {})})
            summary.apply(draft.type, draft.body, midday(june));
        const QByteArray bytes = packing::pack(summary);
        const PlaySummary read = packing::unpack<PlaySummary>(bytes).value_or(PlaySummary{});
        QCOMPARE(read.mastery, summary.mastery);
        QCOMPARE(read.recent, summary.recent);
        QCOMPARE(read.ledger(), summary.ledger());
        QCOMPARE(snapshot::toJson(read.progress), snapshot::toJson(summary.progress));
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!packing::unpack<PlaySummary>(bytes.left(size)));
        QVERIFY(!packing::unpack<PlaySummary>(QByteArray(bytes + '\0')));
        PlayLedger unknown{{.entries = {{1, static_cast<TopicId>(allTopics().size())}},
                            .marks = {},
                            .scores = {},
                            .work = {},
                            .learnt = {}}};
        QVERIFY(!packing::unpack<PlayLedger>(packing::pack(unknown)));
    }

    // Packed fields go by their order, so a device would misread a hub that had other ones.
    void whatIsPackedChangesOnlyWithTheFoldsVersion() {
        QStringList names;
        const auto list = [&]<typename Value>(const auto& again, Value&& value) -> void {
            using Plain = std::remove_cvref_t<Value>;
            if constexpr (snapshot::Struct<Plain>) {
                Plain::fields(value, [&](const char* name, auto& field) {
                    names << name;
                    again(again, field);
                });
            } else if constexpr (snapshot::Native<Plain>) {
            } else if constexpr (snapshot::Map<Plain>) {
                again(again, typename Plain::mapped_type{});
            } else if constexpr (requires { typename Plain::value_type; }) {
                again(again, typename Plain::value_type{});
            }
        };
        list(list, Baseline{});
        QCOMPARE(QString("%1 %2").arg(foldVersion).arg(checksumOf(names.join(' ').toUtf8())), "3 108010865");
    }
};

NUMBERYARD_SUITE(LedgerRecordsTest)
#include "ledger_records_test.moc"
