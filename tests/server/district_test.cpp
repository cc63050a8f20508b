#include "devices/postgres.h"
#include "devices/site.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// What only a database allows: a move into it, several servers, and its being down.
class DistrictTest : public Suite {
    Q_OBJECT

private slots:
    void aSchoolMovesWithOneCommandAndLosesNothing() {
        Site site{QString()};
        site.start();
        Device office;
        site.enrolThrough(office);
        const Pupil ada = office.pupil("Ada");
        const QString cy = office.pupil("Cy").id;
        const QString code = office.school.issueCards({ada}, office.member->membership().hub).first();
        office.play(ada.id, 7, 1200);
        office.play(cy, 7, 3);
        office.school.setSupport(ada.id, "calm", true);
        office.school.erase(cy);
        office.awaitQuiet();
        office.hangUp();
        site.addStaff("kim", "--class Oak");
        site.order("retention 400");
        site.order("backup before");
        const Invitation unused = site.invite("--role teacher");
        Device tablet;
        Device lost;
        for (Device* each : {&tablet, &lost}) {
            each->join(site.invite("--role pupil --class Oak"));
            each->hangUp();
        }
        site.order("remove 3");
        const QString database = Postgres::shared().newDatabase();
        site.database = database;
        QVERIFY(site.run("move").errors().contains("Stop the server first"));
        site.database.clear();
        site.server.reset();
        tablet.play(ada.id, 3, 2);
        const QJsonDocument devices = site.ask("devices");
        const QJsonDocument schools = site.ask("schools list");
        const qsizetype deeds = site.ask("audit").array().size();

        site.database = database;
        QCOMPARE(site.ask("move")["answers"], 1200);
        QCOMPARE(site.ask("move")["answers"], 0);
        QVERIFY(QDir(site.folder.filePath("server")).removeRecursively());
        QCOMPARE(site.ask("devices"), devices);
        QCOMPARE(site.ask("schools list"), schools);
        QVERIFY(site.ask("audit").array().size() > deeds);

        site.start();
        tablet.sync();
        Device laptop;
        laptop.join(unused);
        QCOMPARE(laptop.roll(), office.roll());
        QVERIFY(laptop.pupil("Ada").supports.calm);
        QCOMPARE(laptop.answers(ada.id), 1202);
        QCOMPARE(site.signIn("kim").status, 200);
        QCOMPARE(site.post("/card", {{"code", code}}).status, 200);
        lost.callAgain();
        NUMBERYARD_UNTIL(lost.member->state() == Member::State::Removed);
        laptop.school.erase(laptop.pupil("Bo").id);
        NUMBERYARD_UNTIL(filesHolding(site.folder.filePath("before"), "Birchall").isEmpty());
    }

    void aDatabaseThatGoesBackUnderARunningServerShowsNoErasedChild() {
        const Postgres postgres;
        Site site(postgres.url());
        site.start();
        Device office;
        site.enrolThrough(office);
        const Invitation invitation = site.invite("--role teacher");
        postgres.execute(
            "CREATE TABLE e AS TABLE school_school.events; CREATE TABLE r AS TABLE school_school.register");
        office.school.erase(office.pupil("Cy").id);
        office.sync();
        office.sync();
        office.hangUp();
        postgres.execute("SET search_path = school_school; TRUNCATE events, register, erased; "
                         "INSERT INTO events TABLE public.e; INSERT INTO register TABLE public.r");
        Device laptop;
        QStringList seen;
        connect(&laptop.school, &School::changed, this, [&] { seen << laptop.roll(); });
        laptop.join(invitation);
        QCOMPARE(laptop.roll(), office.roll());
        QCOMPARE(seen.filter("Cedarwood"), QStringList());
    }

    void serversShareRecordsLessonsAndTries() {
        Site site(Postgres::shared().newDatabase());
        site.start();
        Device board;
        site.enrolThrough(board);
        const Pupil ada = board.pupil("Ada");
        site.addStaff("kim", "--head");
        Invitation invitation = site.invite("--role pupil --class Oak");
        const Site::Server second(site, 0, {});
        invitation.address.port = second.port;
        Device tablet;
        tablet.join(invitation);

        QList<Live> atBoard;
        connect(board.member.get(), &Member::heard, this, [&](const Live& word) { atBoard << word; });
        // Longer than one notice can be, however it is packed.
        QString report;
        while (report.size() < 60000)
            report += randomSecret();
        connect(tablet.member.get(), &Member::heard, this, [&](const Live& word) {
            if (word.body["say"] == "roll" && word.role == Role::Teacher)
                tablet.member->say({{{"say", report}}, ada.classId});
        });
        board.member->say({{{"say", "roll"}}, board.pupil("Cy").classId});
        board.member->say({{{"say", "roll"}}, ada.classId});
        NUMBERYARD_UNTIL(!atBoard.isEmpty());
        QCOMPARE(atBoard.first().body["say"], report);
        QCOMPARE(atBoard.first().from, tablet.keys.id());

        // Both write at once, and a reader that follows the journal misses nothing.
        Device other;
        other.join(site.invite(QString("--role pupil --address 127.0.0.1:%1").arg(site.port)));
        for (int turn = 1; turn <= 20; ++turn) {
            tablet.play(ada.id, 7, 1);
            other.play(ada.id, 3, 1);
            NUMBERYARD_UNTIL(tablet.member->exchange()->sent() >= 2 * turn);
        }
        NUMBERYARD_UNTIL(board.answers(ada.id) == 40);
        board.school.rename(ada.id, "Adele", "Ashgrove");
        NUMBERYARD_UNTIL(tablet.pupil("Adele").id == ada.id);
        QCOMPARE(atBoard.size(), 1);

        for (int tries = 0; tries < 5; ++tries)
            QCOMPARE(site.signIn("kim", "a wrong guess").status, 403);
        site.port = second.port;
        QCOMPARE(site.signIn("kim").status, 429);
    }

    void whileTheDatabaseIsDownDevicesWaitPlayOnAndCatchUp() {
        Postgres postgres;
        Site site(postgres.url());
        site.start();
        Device office;
        site.enrolThrough(office);
        const QString ada = office.pupil("Ada").id;
        const Invitation invitation = site.invite("--role pupil");
        Device tablet;
        tablet.join(invitation);
        tablet.play(ada, 7, 2);
        tablet.awaitQuiet();

        postgres.stop();
        tablet.play(ada, 7, 3);
        Device newcomer;
        newcomer.call(invitation);
        NUMBERYARD_UNTIL(site.get("/health").status == 503);
        for (const Device* each : {&tablet, &office, &newcomer})
            NUMBERYARD_UNTIL(each->member->state() == Member::State::Busy);
        QCOMPARE(site.get("/alive").status, 200);
        QVERIFY(site.get("/metrics").body.contains("\nnumberyard_database_up 0\n"));
        QCOMPARE(site.signIn("kim").text("verdict"), "busy");
        tablet.play(ada, 3, 4);
        QCOMPARE(tablet.of(ada)->answerCount(), 9);

        postgres.start();
        NUMBERYARD_UNTIL(office.answers(ada) == 9 && newcomer.roll() == office.roll());
        QCOMPARE(site.get("/health").status, 200);
        const QByteArray log = site.server->process.readAll();
        QVERIFY2(log.contains("told to wait") && !log.contains("Ada"), log);
    }

    void aNewerDatabaseIsLeftAlone() {
        const Site site(Postgres::shared().url());
        site.order("schools add north");
        Postgres::shared().execute("UPDATE numberyard.settings SET value = '2' WHERE name = 'format'");
        QVERIFY(site.run("schools list").errors().contains("newer format"));
    }
};

NUMBERYARD_SUITE(DistrictTest)
#include "district_test.moc"
