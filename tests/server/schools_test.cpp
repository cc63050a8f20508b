#include "devices/site.h"
#include "support/files.h"
#include "support/suite.h"
#include "sync/wire/batches.h"

#include <QJsonArray>
#include <QTest>

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// Several schools on one server, and what outlasts a restore.
class SchoolsTest : public Suite {
    Q_OBJECT

    static QString rollOf(const Site& site, const QString& options = {}) {
        Device laptop;
        laptop.join(site.invite("--role teacher " + options));
        return laptop.roll();
    }

private slots:
    void nothingCrossesBetweenSchools() {
        Site site;
        site.order("schools add north");
        site.start();
        site.order("schools add south-2");
        Device north;
        Device south;
        site.enrolThrough(north, "--school north", "North");
        site.enrolThrough(south, "--school south-2", "South");
        QVERIFY(site.run("invite --role pupil").errors().contains("which school"));
        const Pupil ada = north.pupil("Ada");
        const QString code = north.school.issueCards({ada}, north.member->membership().hub).first();
        north.play(ada.id, 7, 3);
        north.awaitQuiet();

        // The other's head knows the ids, and tries all that a head can do.
        Device tablet;
        tablet.join(site.invite("--role pupil --school north"));
        QList<Live> heard;
        connect(tablet.member.get(), &Member::heard, this, [&](const Live& word) { heard << word; });
        south.member->say({{{"say", "south"}}});
        south.play(ada.id, 3, 5);
        south.records.append(
            {erasureOf({{north.pupil("Bo").id}}), editOf(ada.classId, fields::name, "Taken")});
        south.sync();
        north.sync();
        north.member->say({{{"say", "north"}}});
        NUMBERYARD_UNTIL(
            std::ranges::any_of(heard, [](const Live& word) { return word.body["say"] == "north"; }));
        QVERIFY(std::ranges::none_of(heard, [](const Live& word) { return word.body["say"] == "south"; }));
        QCOMPARE(rollOf(site, "--school north"),
                 "Elm: Cy NorthCedarwood; Oak: Ada NorthAshgrove, Bo NorthBirchall");
        QCOMPARE(north.answers(ada.id), 3);
        QCOMPARE(filesHolding(south.folder, "North") + filesHolding(north.folder, "South"), QStringList());

        // No key, invitation, password or card of one is anything at the other.
        site.addStaff("kim", "--head", "north");
        QCOMPARE(site.signIn("kim", Site::password, "south-2").status, 403);
        QCOMPARE(site.signIn("kim").status, 403);
        for (Invitation invitation : {site.invite("--role teacher --school north"),
                                      site.invitationIn(site.signIn("kim", Site::password, "North")),
                                      site.invitationIn(site.post("/card", {{"code", code}}))}) {
            QCOMPARE(invitation.hub, north.member->membership().hub);
            invitation.hub = south.member->membership().hub;
            tablet.call(invitation);
            NUMBERYARD_UNTIL(tablet.member->state() == Member::State::SpentInvitation);
        }
        QCOMPARE(site.ask("staff list --school south-2").array().size(), 0);
        QVERIFY(!site.ask("audit --school south-2").toJson().contains("kim"));
        QVERIFY(site.run("schools remove north").errors().contains("still has"));
    }

    void whatWasErasedOrWithdrawnStaysSoAfterARestore() {
        Site site;
        site.start();
        Device office;
        site.enrolThrough(office);
        const Pupil ada = office.pupil("Ada");
        const QString cy = office.pupil("Cy").id;
        const QString code = office.school.issueCards({ada}, office.member->membership().hub).first();
        for (const QString& each : {ada.id, cy})
            office.play(each, 7, 6);
        office.awaitQuiet();
        site.addStaff("kim", "--head");
        site.addStaff("lee", "--class Oak");
        Device tablet;
        tablet.join(site.invite("--role pupil"));
        site.order("backup nightly");
        // A copy that has left the machine, so that no erasure reaches it.
        copyFolder(site.folder.filePath("nightly"), site.folder.filePath("tape"));
        tablet.play(ada.id, 3, 2);
        tablet.awaitQuiet();
        tablet.hangUp();

        office.school.erase(cy);
        office.school.withdrawCard(ada.id);
        office.awaitQuiet();
        office.hangUp();
        site.order("staff remove kim");
        NUMBERYARD_UNTIL(filesHolding(site.folder.filePath("nightly"), "Cedarwood").isEmpty());
        QCOMPARE(filesHolding(site.folder.filePath("tape"), "Cedarwood"), QStringList{"school.numberyard"});
        const QString tape = site.folder.filePath("tape");
        QCOMPARE(site.ask("restore " + tape)["answers"], 0);
        QCOMPARE(rollOf(site), "Elm:; Oak: Ada Ashgrove, Bo Birchall");

        // All the records are lost, and a first start has made another school before anyone restores them.
        site.server.reset();
        Site again;
        again.port = site.port;
        again.start();
        again.order("staff add early --head");
        QCOMPARE(again.ask("restore " + tape)["answers"], 6);
        QCOMPARE(rollOf(again), "Elm:; Oak: Ada Ashgrove, Bo Birchall");
        QCOMPARE(again.post("/card", {{"code", code}}).status, 403);
        QCOMPARE(again.signIn("kim").status, 403);
        QCOMPARE(again.signIn("lee").status, 200);
        QCOMPARE(again.ask("staff list").array().size(), 2);
        again.order("backup after");
        QCOMPARE(filesHolding(again.folder.path(), "Cedarwood"), QStringList());

        // A device needs no new invitation, and brings what the backup lacked.
        tablet.sync();
        Device laptop;
        laptop.join(again.invite("--role teacher"));
        QCOMPARE(laptop.answers(ada.id), 8);
        QCOMPARE(laptop.answers(cy), 0);

        Site other;
        other.start();
        Device theirs;
        other.enrolThrough(theirs);
        QVERIFY(other.run("restore " + tape).errors().contains("Another school"));
    }

    void nothingOfARemovedSchoolPassesToTheNextOfItsName() {
        Site site;
        site.order("schools add elm");
        site.start();
        site.addStaff("kim", "--head");
        const Invitation old = site.invite("--role teacher");
        Device office;
        office.of(schoolSubject)->put({Shelf::Progress, "algebra/sets"}, {1, {{"sets", "their own"}}});
        office.join(old);
        office.hangUp();
        site.order("schools remove elm");
        site.order("schools add elm");

        Device next;
        site.enrolThrough(next);
        QVERIFY(next.member->membership().hub != old.hub);
        QCOMPARE(filesHolding(next.folder, "their own"), QStringList());
        QCOMPARE(site.signIn("kim").status, 403);
        QCOMPARE(site.ask("devices").array().size(), 1);
        office.callAgain();
        NUMBERYARD_UNTIL(office.member->state() == Member::State::WrongHub);
    }

    // With no device to notice it, or to remind the server.
    void anErasureByCommandHoldsWhenTheFolderIsPutBack() {
        Site site{QString()};
        const auto cli = [&](const QString& words) {
            return Cli(site.folder.path(), words + " --data-dir server").output();
        };
        writeFile(site.folder.filePath("oak.csv"), "Given name,Family name\nAda,Ash\nCy,Cedarwood\n");
        cli("roster import oak.csv --class Oak");
        const QString hub = site.invite("--role pupil").hub;
        copyFolder(site.folder.filePath("server"), site.folder.filePath("copy"));
        site.start();
        QVERIFY(cli("erase --class Oak --pupil Cy").contains("Erased"));
        NUMBERYARD_UNTIL(QFile::exists(qEnvironmentVariable("XDG_CONFIG_HOME") + "/numberyard-rulings/" +
                                       schoolOf(hub) + "-erasures.jsonl"));
        site.server.reset();
        QVERIFY(QDir(site.folder.filePath("server")).removeRecursively());
        copyFolder(site.folder.filePath("copy"), site.folder.filePath("server"));
        QVERIFY(cli("roster list --class Oak").contains("Cedarwood"));
        site.start();
        NUMBERYARD_UNTIL(!cli("roster list --class Oak").contains("Cedarwood"));
    }

    void aSchoolThatIsRestoredUnderARunningServerKeepsItsErasures() {
        Site site{QString()};
        site.start();
        NUMBERYARD_UNTIL(site.get("/metrics").body.contains("numberyard_schools_open 1"));
        const Site former{QString()};
        writeFile(former.folder.filePath("oak.csv"), "Given name,Family name\nAda,Ash\nBo,Birch\n");
        QCOMPARE(Cli(former.folder.path(), "roster import oak.csv --class Oak --data-dir server").exitCode(),
                 0);
        former.order("backup \"" + site.folder.filePath("old") + '"');
        site.order("restore old");
        const QString kept = qEnvironmentVariable("XDG_CONFIG_HOME") + "/numberyard-rulings/" +
                             schoolOf(site.invite("--role pupil").hub) + "-erasures.jsonl";
        const qint64 before = QFileInfo(kept).size();
        QVERIFY(Cli(site.folder.path(), "erase --class Oak --pupil Bo --data-dir server")
                    .output()
                    .contains("Erased"));
        NUMBERYARD_UNTIL(QFileInfo(kept).size() > before);
    }

    void aRemovedSchoolsBackupHarmsNeitherTheNextOfItsNameNorTheRest() {
        const Site site;
        for (const char* words :
             {"schools add ash", "schools add elm", "backup nightly", "schools remove elm", "schools add elm",
              "staff add kim --head --school elm"})
            site.order(words);
        QVERIFY(QFile::remove(site.folder.filePath("nightly/ash.keys")));
        QVERIFY(site.run("backup nightly").errors().contains("another school called elm"));
        QVERIFY(QFile::exists(site.folder.filePath("nightly/ash.keys")));
        QVERIFY(site.run("restore nightly").errors().contains("has classes or accounts"));
        QCOMPARE(site.ask("staff list --school elm").array().size(), 1);
    }

    void aBackupOfFormat1IsRestored() {
        Site site;
        copyFolder(sourcePath("tests/fixtures/server-backup-v1"), site.folder.filePath("old"));
        QCOMPARE(site.ask("restore old")["answers"], 54);
        site.start();
        Device browser;
        browser.join(site.invitationIn(site.signIn("kim")));
        Tablet same;
        same.merge({sourcePath("tests/fixtures/backup-v3.numberyard")});
        QCOMPARE(browser.roll(), same.roll());
        QCOMPARE(site.ask("schools list")[0]["retentionDays"], 36500);
    }

    void theRetentionPeriodErasesOnlyLeaversOfLongAgo() {
        Site site;
        site.start();
        const auto ago = std::make_shared<Time>(100 * oneDay);
        Device office({.clock = [ago] { return systemClock() - *ago; }});
        office.school.enrol("Oak",
                            {listed("Ada", "Ashgrove"), listed("Bo", "Birchall"), listed("Cy", "Cedarwood")});
        office.school.leave(office.pupil("Cy").id);
        office.settle();
        *ago = 0;
        office.school.leave(office.pupil("Bo").id);
        office.join(site.invite("--role teacher"));
        QCOMPARE(site.ask("retention 120")["erased"], 0);
        QCOMPARE(site.ask("retention 90")["erased"], 1);
        NUMBERYARD_UNTIL(office.roll() == "Oak: Ada Ashgrove; Leavers: Bo Birchall");
        QVERIFY(site.ask("audit").toJson().contains("the retention period"));

        // The server does the same by itself.
        *ago = 95 * oneDay;
        Device late({.clock = [ago] { return systemClock() - *ago; }});
        late.school.enrol("Yew", {listed("Di", "Dogwood")});
        late.school.leave(late.pupil("Di").id);
        late.settle();
        *ago = 0;
        late.join(site.invite("--role teacher"));
        site.start();
        NUMBERYARD_UNTIL(late.pupil("Di").id.isEmpty() && !late.pupil("Bo").id.isEmpty());
    }
};

NUMBERYARD_SUITE(SchoolsTest)
#include "schools_test.moc"
