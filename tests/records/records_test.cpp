#include "devices/folders.h"
#include "devices/tablet.h"
#include "records/database.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace numberyard;
using namespace numberyard::test;

using Kind = Trouble::Kind;

// The records' folder, with real threads.
class RecordsTest : public Suite {
    Q_OBJECT

    static Tablet::Setup in(const QString& folder, const Machine& machine = {"system", {}}) {
        return {.folder = folder, .machine = machine, .threads = Executors::Threads::Some};
    }

    static DocumentKey progress() { return {Shelf::Progress, "race/profile"}; }
    static Document marked(int mark) { return {1, {{"mark", mark}}}; }
    static int markIn(Tablet& tablet, const DocumentKey& key = progress()) {
        return tablet.of(guestPupil)->read(key).body["mark"].toInt();
    }
    static int answersIn(const QString& database) {
        return query(database, "SELECT count(*) FROM answers")[0].toInt();
    }

    static void fill(const Tablet::Setup& setup, int answers) {
        Tablet tablet(setup);
        tablet.of(guestPupil)->put(progress(), marked(answers));
        tablet.play(guestPupil, 7, answers);
    }

private slots:
    void documentsSurviveAndProgressIsAppended() {
        const QTemporaryDir folder;
        const DocumentKey save{Shelf::Saves, "race"};
        {
            Tablet tablet(in(folder.path()));
            const SharedRecords guests = tablet.of(guestPupil);
            QVERIFY(!guests->read(progress()).exists());
            for (const int mark : {1, 2, 3}) {
                guests->put(progress(), marked(mark));
                guests->put(save, marked(10 * mark));
                QCOMPARE(guests->read(save), marked(10 * mark));
                tablet.settle();
            }
        }
        Tablet tablet(in(folder.path()));
        QCOMPARE(markIn(tablet), 3);
        QCOMPARE(tablet.of(guestPupil)->heads(progress().topic).size(), 1);
        QCOMPARE(markIn(tablet, save), 30);
        QVERIFY(!tablet.of("someone")->read(save).exists());
        QCOMPARE(
            query(recordsIn(folder.path()), "SELECT (SELECT count(*) FROM events), count(*) FROM shelves"),
            QStringList{"3|1"});
    }

    void writesReachTheDiskUnaskedAndSurviveAPowerCut() {
        Tablet tablet(in({}));
        tablet.of(guestPupil)->record("round", {TopicId::BondsOfTen, "7+?=10", "3", true});
        QTRY_COMPARE(answersIn(recordsIn(tablet.folder)), 1);
        QVariantList settings;
        tablet.inspect([&](const Journal& journal) {
            settings = {journal.file().value("PRAGMA synchronous"), journal.file().value("PRAGMA fullfsync")};
        });
        constexpr int extra = 3;
        QCOMPARE(settings, QVariantList({extra, 1}));
    }

    void textStaysText() {
        const QTemporaryDir folder;
#ifdef Q_OS_WIN
        const QString path = folder.filePath("Zoë's class; 100% x=1 #2 班");
#else
        const QString path = folder.filePath("Zoë's class; 100% ?x=1 #2 班");
#endif
        const QString pupil = "O'Neil'); DROP TABLE events;--";
        const Attempt miss{TopicId::BondsOfFive, "=SUM(A1)", "<b>\"Al\"</b>", false, true, 7};
        Tablet tablet(in(path));
        tablet.of(pupil)->record("round", miss);
        Tablet other;
        QCOMPARE(other.merge({tablet.backUp(path + "/%41?.numberyard")}).newAnswers, 1);
        QCOMPARE(other.of(pupil)->recentAnswers(), std::vector{miss});
    }

    void answersAreWrittenAndReadBetweenTheStepsOfABackup() {
        Tablet tablet(in({}));
        tablet.play(guestPupil, 7, 5000);
        const QString file = tablet.temporary.filePath("copy.numberyard");
        bool backedUp = false;
        int seen = 0;
        tablet.records.backUpTo(file, this, [&](const Transfer&) { backedUp = true; });
        const SharedRecords pupil = tablet.records.of({"pupil"});
        pupil->record("round", {TopicId::Doubles, "2+2", "4", true});
        pupil->whenReady(this, [&] { seen = backedUp ? -1 : pupil->answerCount(); });
        tablet.settle();
        QVERIFY(backedUp);
        QCOMPARE(seen, 1);
        QCOMPARE(Tablet().merge({file}).newAnswers, 5001);
    }

    void aNewerFormatIsLeftUntouched() {
        const QTemporaryDir folder;
        fill(in(folder.path()), 3);
        const QString records = recordsIn(folder.path());
        query(records, "PRAGMA user_version = 99");
        const QByteArray before = readFile(records);
        {
            Tablet tablet(in(folder.path()));
            QVERIFY(tablet.records.status().has(Kind::NewerFormat));
            const SharedRecords guests = tablet.of(guestPupil);
            guests->put(progress(), marked(8));
            tablet.play(guestPupil, 7, 1);
            QCOMPARE(markIn(tablet), 8);
        }
        QCOMPARE(readFile(records), before);
    }

    void aFolderThatCannotBeMadeIsNamedAndTriedAgain() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("in-the-way"), "");
        const QString path = folder.filePath("in-the-way/data");
        Tablet tablet(in(path));
        QCOMPARE(tablet.records.status().find(Kind::NotSaving).value_or(Trouble{}).path, path);
        tablet.school.enrol("Oak", {listed("Ada")});
        tablet.play(tablet.pupil("Ada").id, 7, 2);
        QCOMPARE(tablet.answers(tablet.pupil("Ada").id), 2);

        QVERIFY(QFile::remove(folder.filePath("in-the-way")));
        tablet.play(tablet.pupil("Ada").id, 7, 1);
        QVERIFY(tablet.records.status().troubles.isEmpty());
        QCOMPARE(answersIn(recordsIn(path)), 3);
        QCOMPARE(tablet.roll(), "Oak: Ada");
    }

    // As a network folder does.
    void recordsThatGoAwayAreNotTakenForNone() {
        const QTemporaryDir folder;
        Tablet tablet(in(folder.filePath("share/data")));
        tablet.school.enrol("Oak", {listed("Ada")});
        tablet.settle();
        if (!QDir(folder.path()).rename("share", "away"))
            QSKIP("This system does not let an open file's folder be moved.");
        writeFile(folder.filePath("share"), "");
        tablet.play(tablet.pupil("Ada").id, 7, 2);
        tablet.records.look();
        tablet.settle();
        QVERIFY(!tablet.records.status().isSaving());
        QCOMPARE(tablet.roll(), "Oak: Ada");

        QVERIFY(QFile::remove(folder.filePath("share")) && QDir(folder.path()).rename("away", "share"));
        tablet.records.look();
        QCOMPARE(tablet.answers(tablet.pupil("Ada").id), 2);
        QVERIFY(tablet.records.status().troubles.isEmpty());
    }

#ifdef Q_OS_UNIX
    void aReadOnlyFolderStillShowsProgress_data() {
        QTest::addColumn<bool>("former");
        QTest::newRow("format 3") << false;
        QTest::newRow("format 2") << true;
    }

    void aReadOnlyFolderStillShowsProgress() {
        const QFETCH(bool, former);
        const QTemporaryDir folder;
        former ? installFixture("race-v2.sqlite", folder.path())
               : fill(in(folder.path(), Machine::current()), 4);
        const QString records = recordsIn(folder.path());
        const QByteArray before = readFile(records);
        const int answers = answersIn(records);
        const QString device = QFileInfo(records).path();
        const QStringList paths{folder.path(), device, records, device + "/machine.json"};
        for (const QString& path : paths)
            QFile::setPermissions(path, QFile::Permissions(0x5555));
        QFile::setPermissions(device + "/backup.sqlite", QFile::Permissions(0x4444));
        // Root may write anywhere, so it becomes nobody for a while.
        const uid_t user = geteuid();
        QVERIFY(user != 0 || seteuid(65534) == 0);
        const auto restore = qScopeGuard([&] {
            QVERIFY(seteuid(user) == 0);
            for (const QString& path : paths)
                QFile::setPermissions(path, QFile::Permissions(0x7700));
        });

        for (const Machine& machine : {Machine::current(), Machine { "another", {} }}) {
            Tablet tablet(in(folder.path(), machine));
            tablet.records.keepUp();
            QCOMPARE(tablet.answers(guestPupil), answers);
            QVERIFY(tablet.records.status().has(Kind::NotSaving));
            tablet.of(guestPupil)->put(progress(), marked(5));
            QCOMPARE(markIn(tablet), 5);
        }
        QCOMPARE(readFile(records), before);
    }

    void aFullDiskLosesNothingOnceThereIsRoom() {
        Tablet tablet(in({}));
        rlimit roomy{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &roomy), 0);
        const rlimit full{static_cast<rlim_t>(QFileInfo(recordsIn(tablet.folder)).size()), roomy.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        tablet.play(guestPupil, 7, 500);
        const int shown = tablet.answers(guestPupil);
        setrlimit(RLIMIT_FSIZE, &roomy);
        QVERIFY(tablet.records.status().has(Kind::NotSaving));
        QCOMPARE(shown, 500);

        tablet.records.look();
        tablet.settle();
        QVERIFY(tablet.records.status().troubles.isEmpty());
        QCOMPARE(answersIn(recordsIn(tablet.folder)), 500);
    }
#endif

    void aCloneGetsAFolderOfItsOwnAndKeepsTheRecords() {
        const QTemporaryDir folder;
        fill(in(folder.path(), {"system", {"card-a"}}), 5);
        const QString original = recordsIn(folder.path());
        const QByteArray before = readFile(original);

        Tablet clone(in(folder.path(), {"system", {"card-b"}}));
        QCOMPARE(markIn(clone), 5);
        clone.play(guestPupil, 7, 1);
        QCOMPARE(clone.answers(guestPupil), 6);
        QCOMPARE(readFile(original), before);
        QCOMPARE(QDir(folder.path()).entryList({"device-*"}).size(), 2);
    }

    void machinesThatShareAFolderShowEachOthersWork() {
        const QTemporaryDir folder;
        Tablet board(in(folder.path()));
        for (int day = 1; day <= 3; ++day) {
            board.play(guestPupil, 7, 2);
            Tablet office(in(folder.path(), {"another", {}}));
            QCOMPARE(office.answers(guestPupil), 2 * day);
            office.school.enrol(QString::number(day), {});
        }
        board.records.catchUp();
        board.settle();
        QCOMPARE(board.school.classes().size(), 3);
    }

    void aMachineWithNoPinTakesOneFromItsSharedFolderUntilItIsForgotten() {
        const QTemporaryDir folder;
        const auto hashOn = [](Tablet& machine) {
            machine.records.catchUp();
            machine.settle();
            return machine.records.device().read(shelves::pinKey()).body["hash"].toString();
        };
        Tablet office(in(folder.path(), {"office", {}}));
        Tablet suite(in(folder.path(), {"suite", {}}));
        QCOMPARE(hashOn(suite), "");
        office.records.device().put(shelves::pinKey(), {1, {{"hash", "first"}, {"failures", 5}}});
        office.school.enrol("Oak", {listed("Ada")});
        office.settle();
        QCOMPARE(hashOn(suite), "first");
        QVERIFY(!suite.records.device().read(shelves::pinKey()).body.contains("failures"));

        suite.records.device().put(shelves::pinKey(), {1, {{"hash", ""}}});
        office.play(guestPupil, 7, 1);
        QCOMPARE(hashOn(suite), "");
        QCOMPARE(hashOn(office), "first");
    }

    void aNeighbourThatCannotBeReadIsNamed() {
        const QTemporaryDir folder;
        fill(in(folder.path()), 1);
        writeFile(folder.filePath("device-other/records.sqlite"), QByteArray(4096, 'x'));
        const Tablet board(in(folder.path()));
        QVERIFY(board.records.status()
                    .find(Kind::NeighbourUnread)
                    .value_or(Trouble{})
                    .path.contains("device-other"));
    }

    void aMachineIsKnownWhateverItsNameAndAdapters() {
        const Machine machine{"system", {"wired", "dongle"}};
        QVERIFY(machine.isSameAs({"system", {"wired"}}));
        QVERIFY(machine.isSameAs({"system", {}}));
        QVERIFY(!machine.isSameAs({"other", {"dongle"}}));
        QVERIFY(Machine::current().isSameAs(Machine::fromJson(Machine::current().toJson())));
        for (const QString version : {"1", "2"}) {
            const QByteArray stored = readFile(sourcePath("tests/fixtures/machine-v" + version + ".json"));
            QVERIFY(machine.isSameAs(Machine::fromJson(QJsonDocument::fromJson(stored).object())));
        }
    }

    // Format 2 made a second folder when a machine with no network address changed its name.
    void foldersThatAHostNameSplitBecomeOneSetOfRecords() {
        const QTemporaryDir folder;
        installFixture("race-v2.sqlite", folder.path());
        const int guests = answersIn(recordsIn(folder.path()));
        QVERIFY(QDir(folder.path()).rename("device-old", "device-older"));
        installFixture("played-v2.sqlite", folder.path());
        const int before = query(folder.filePath("device-old/records.sqlite"),
                                 "SELECT count(*) FROM answers WHERE pupil = 'guest'")[0]
                               .toInt();
        for (int launch = 0; launch < 2; ++launch) {
            Tablet mac(in(folder.path(), Machine::current()));
            QCOMPARE(mac.roll(), "Owls: Ada Lee, Ben Fox");
            QCOMPARE(mac.answers(guestPupil), guests + before + launch);
            QCOMPARE(markIn(mac, {Shelf::Saves, "mark"}), launch);
            mac.of(guestPupil)->put({Shelf::Saves, "mark"}, marked(1));
            mac.play(guestPupil, 7, 1);
        }
        QCOMPARE(QDir(folder.path()).entryList({"device-*"}).size(), 2);
    }
};

NUMBERYARD_SUITE(RecordsTest)
#include "records_test.moc"
