#include "devices/site.h"
#include "server/tries.h"
#include "support/files.h"
#include "support/suite.h"
#include "sync/wire/batches.h"

#include <QJsonArray>
#include <QTest>

using namespace numberyard;
using namespace numberyard::sync;
using namespace numberyard::test;

// What a password opens, what a homework card opens, and that neither can be guessed at speed.
class VisitsTest : public Suite {
    Q_OBJECT

    struct Peopled : Site {
        explicit Peopled(const QString& options = {}) {
            start(options);
            enrolThrough(office);
        }

        QString cardOf(const QString& name) {
            QString code =
                office.school.issueCards({office.pupil(name)}, office.member->membership().hub).first();
            office.awaitQuiet();
            return code;
        }
        [[nodiscard]] Reply show(const QString& code, const QString& from = "127.0.0.1") const {
            return post("/card", {{"code", code}}, from);
        }

        Device office;
    };

    static bool isOut(const Device& device) {
        return device.member->state() == Member::State::SpentInvitation;
    }

    static QStringList auditOf(const Site& site) {
        QStringList lines;
        const QJsonArray deeds = site.ask("audit").array();
        for (const auto deed : deeds)
            lines << QStringList{deed[u"who"].toString(), deed[u"did"].toString(), deed[u"what"].toString(),
                                 textsIn(deed[u"whom"]).join('+')}
                         .join(' ')
                         .simplified();
        return lines;
    }

private slots:
    void aFirstPasswordOnlyChoosesAnother() {
        const Peopled site;
        const QString first = site.ask("staff add Kim@School.test --head")["password"].toString();
        QCOMPARE(site.signIn("kim@school.test", first).text("verdict"), "must-choose");
        QCOMPARE(site.signIn("kim@school.test", first).text("secret"), "");
        const auto choose = [&](const QString& wanted) {
            return site
                .post("/sign-in",
                      {{"name", " KIM@school.test "}, {"password", first}, {"newPassword", wanted}})
                .text("verdict");
        };
        QCOMPARE(choose("short"), "too-short");
        QCOMPARE(choose(first), "must-choose");
        QCOMPARE(choose("caf\u00e9 au lait"), "in");
        QCOMPARE(site.signIn("kim@school.test", first).text("verdict"), "wrong");
        QCOMPARE(site.signIn("kim@school.test", "cafe\u0301 au lait").status, 200);
        QCOMPARE(site.signIn("nobody", first).body, site.signIn("kim@school.test", first).body);

        site.order("backup copy");
        QCOMPARE(filesHolding(site.folder.filePath("copy"), "$argon2id$"), QStringList{"school.keys"});
        QCOMPARE(filesHolding(site.folder.path(), "au lait"), QStringList());
    }

    void aTeacherHasOnlyTheirClasses() {
        Peopled site;
        const Pupil cy = site.office.pupil("Cy");
        site.office.play(site.office.pupil("Ada").id, 7, 4);
        site.office.play(cy.id, 7, 3);
        site.office.awaitQuiet();
        site.addStaff("kim", "--class oak");
        Device browser;
        browser.join(site.invitationIn(site.signIn("kim")));
        QCOMPARE(browser.roll(), "Oak: Ada Ashgrove, Bo Birchall");
        QCOMPARE(browser.answers(browser.pupil("Ada").id), 4);
        browser.member->exchange()->summarise({cy}, true);
        browser.member->exchange()->refresh({cy}, true);
        browser.awaitQuiet();
        for (const QByteArray& secret : {QByteArray("Cedarwood"), QByteArray("Elm"), cy.id.toUtf8()})
            QCOMPARE(filesHolding(browser.folder, secret), QStringList());

        browser.records.append({erasureOf({{cy.id}})});
        browser.school.rename(browser.pupil("Bo").id, "Bob", "Birchall");
        browser.awaitQuiet();
        site.office.sync();
        QCOMPARE(site.office.roll(), "Elm: Cy Cedarwood; Oak: Ada Ashgrove, Bob Birchall");
        QCOMPARE(site.ask("devices").array().size(), 1);
        Device trolley;
        trolley.join(site.invite("--role pupil --class Oak --class Elm"));
        QCOMPARE(trolley.roll(), site.office.roll());
    }

    void aHeadHasEveryClassWithoutEveryAnswer() {
        Peopled site;
        const Pupil ada = site.office.pupil("Ada");
        site.office.play(ada.id, 7, 60);
        site.office.awaitQuiet();
        site.addStaff("kim", "--head");
        Device browser;
        browser.call(site.invitationIn(site.signIn("kim")));
        const auto isSettled = [&] {
            return browser.member->exchange() && browser.member->exchange()->isSettled();
        };
        NUMBERYARD_UNTIL(isSettled());
        browser.member->exchange()->summarise(browser.pupils(), false);
        QVERIFY(browser.member->lacksFigures({ada}));
        NUMBERYARD_UNTIL(isSettled());
        QVERIFY(!browser.member->lacksFigures({ada}) && browser.member->lacksAnswers({ada}));
        QCOMPARE(browser.answers(ada.id), 0);
        QCOMPARE(browser.of(ada.id)->ledger().totalsOf({}).answers, 60);
        browser.school.enrol("Yew", {listed("Di", "Dogwood")});
        browser.awaitQuiet();
        QCOMPARE(browser.answers(ada.id), 60);
        QCOMPARE(browser.of(ada.id)->ledger().totalsOf({}).answers, 60);
        NUMBERYARD_UNTIL(site.office.roll() == browser.roll());
    }

    void aResetARemovalAndSigningOutEachEndASession() {
        const Peopled site;
        for (const QString ending : {"reset", "remove", "set", "out"}) {
            site.addStaff(ending, "--head");
            const Site::Reply reply = site.signIn(ending);
            Device browser;
            browser.join(site.invitationIn(reply));
            if (ending == "out")
                QCOMPARE(site.post("/sign-out", objectIn(reply.body)).status, 200);
            else
                site.order(QString("staff %1 %1 %2").arg(ending, ending == "set" ? "--class Elm" : ""));
            NUMBERYARD_UNTIL(isOut(browser));
            browser.callAgain();
            NUMBERYARD_UNTIL(isOut(browser));
            QCOMPARE(site.signIn(ending).status, ending.startsWith("re") ? 403 : 200);
        }
    }

    void aSessionEndsAfterAWorkingDay() {
        const QTemporaryDir folder;
        Keyring keyring(folder.filePath("keys"));
        const Staff head{.head = true};
        keyring.put(head, "kim");
        const QString id = Invited::idOf(beginSession(keyring, "kim", head, oneYear));
        QVERIFY(visitOf(keyring, id, oneYear + (oneDay / 3)));
        QVERIFY(visitsIn(keyring, oneYear + oneDay).empty());
        QCOMPARE(keyring.count<Session>(), 0);
    }

    void aCardOpensOneChild() {
        Peopled site;
        const Pupil ada = site.office.pupil("Ada");
        const Pupil bo = site.office.pupil("Bo");
        site.office.play(ada.id, 7, 4);
        site.office.play(bo.id, 7, 2);
        site.office.school.addGroup(ada.classId, "Strugglers", {ada.id});
        site.cardOf("Bo");
        const QString code = site.cardOf("Ada");
        QCOMPARE(filesHolding(site.office.folder, code.right(9).toUtf8()), QStringList());

        const Invitation card = site.invitationIn(
            site.show(' ' + code.toLower().replace('-', ' ').replace('0', 'o').replace('1', 'l')));
        Device home;
        home.join(card);
        QCOMPARE(home.roll(), "Oak: Ada Ashgrove");
        QCOMPARE(home.of(ada.id)->answerCount(), 4);
        home.member->exchange()->refresh({bo}, true);
        home.awaitQuiet();
        for (const QByteArray& secret :
             {QByteArray("Birchall"), QByteArray("Strugglers"), QByteArray("Elm"), bo.id.toUtf8()})
            QCOMPARE(filesHolding(home.folder, secret), QStringList());

        for (const QString& subject : {bo.id, ada.classId, ada.id})
            home.play(subject, 3, 5);
        home.awaitQuiet();
        site.office.sync();
        QCOMPARE(site.office.answers(ada.id), 9);
        QCOMPARE(site.office.answers(bo.id) + site.office.answers(ada.classId), 2);

        // It asks in vain to be a teacher's, and has no part in the lesson at school.
        Rogue rogue(card.address, KeyPair::random(), {"x", "1", Role::Teacher, card.secret});
        QCOMPARE(rogue.await<Welcome>().grant.role, Role::Pupil);
        Device tablet;
        tablet.join(site.invite("--role pupil"));
        QList<Live> heard;
        for (const Device* each : {&home, &tablet, &site.office})
            connect(each->member.get(), &Member::heard, this, [&](const Live& word) { heard << word; });
        home.member->say({{{"say", "report"}}, ada.classId});
        site.office.member->say({{{"say", "hold"}}});
        site.office.member->say({{{"say", "hold"}}, ada.classId});
        NUMBERYARD_UNTIL(heard.size() >= 2);
        for (Device* each : {&home, &site.office}) {
            each->play(ada.id, 3, 1);
            each->awaitQuiet();
        }
        QCOMPARE(heard.size(), 2);
    }

    void aCardDiesWhenItIsWithdrawnOrReplacedOrTheChildGoes() {
        Peopled site;
        School& school = site.office.school;
        const QString ada = site.office.pupil("Ada").id;
        const std::array<std::function<void()>, 4> endings{
            [&] { school.withdrawCard(ada); }, [&] { site.cardOf("Ada"); }, [&] { school.leave(ada); },
            [&] { school.erase(ada); }};
        for (const auto& end : endings) {
            school.move(ada, school.classNamed("Oak").id);
            const QString code = site.cardOf("Ada");
            Device home;
            home.join(site.invitationIn(site.show(code)));
            end();
            NUMBERYARD_UNTIL(isOut(home));
            QCOMPARE(site.show(code).text("verdict"), "wrong");
            home.callAgain();
            NUMBERYARD_UNTIL(isOut(home));
        }
    }

    void guessingIsSlowedWithoutLockingOthersOut() {
        Peopled site;
        site.addStaff("kim", "--head");
        for (int tries = 0; tries < 5; ++tries)
            QCOMPARE(site.signIn("kim", "a wrong guess", {}, "127.0.0.2").status, 403);
        site.start();
        QCOMPARE(site.signIn("kim", Site::password, {}, "127.0.0.2").status, 429);
        // Nor does it help to claim another address.
        QCOMPARE(site.post("/sign-in", {{"name", "kim"}, {"password", Site::password}}, "127.0.0.2",
                           "X-Forwarded-For: 192.0.2.9\r\nX-Forwarded-Proto: https\r\n")
                     .text("secret"),
                 "");
        QCOMPARE(site.signIn("kim").status, 200);

        site.office.sync();
        const QString code = site.cardOf("Ada");
        int guesses = 0;
        while (guesses < 200 &&
               site.show(code.left(15) + QString::number(1000 + guesses), "127.0.0.3").status == 403)
            ++guesses;
        QVERIFY2(guesses >= 40 && guesses < 200, qPrintable(QString::number(guesses)));
        // A whole class may show its cards from one address.
        for (int child = 0; child < 45; ++child)
            QCOMPARE(site.show(code).status, 200);
    }

    void manyAddressesGainFewTriesAtOneAccount() {
        const QTemporaryDir folder(quickFolderTemplate());
        Keyring directory(folder.filePath("directory"));
        int allowed = 0;
        directory.transaction([&] {
            for (quint32 second = 0; second < 3600; ++second)
                allowed +=
                    server::spendTry(directory,
                                     server::rationsForPassword(QHostAddress(second + 1), "school", "kim"),
                                     oneYear + (second * oneSecond)) == 0
                        ? 1
                        : 0;
        });
        QCOMPARE(allowed, 20 + 59);
    }

    void aProxyIsBelievedAndPlainHttpTakesNoPassword() {
        const Peopled site("--proxy 127.0.0.2");
        site.addStaff("kim", "--head");
        const auto through = [&](const QByteArray& said, const QByteArray& scheme, const QString& typed) {
            return site
                .post("/sign-in", {{"name", "kim"}, {"password", typed}}, "127.0.0.2",
                      "X-Forwarded-For: " + said + "\r\nX-Forwarded-Proto: " + scheme + "\r\n")
                .status;
        };
        QCOMPARE(through("192.0.2.1", "http", Site::password), 403);
        for (int tries = 0; tries < 5; ++tries)
            QCOMPARE(through("10.9.9." + QByteArray::number(tries) + ", 192.0.2.1", "https", "a wrong guess"),
                     403);
        QCOMPARE(through("192.0.2.1", "https", Site::password), 429);
        QCOMPARE(through("192.0.2.2", "https", Site::password), 200);
    }

    void theAuditLogSaysWhoSawExportedAndErasedWhat() {
        Peopled site;
        site.addStaff("kim", "--class Oak");
        QCOMPARE(site.signIn("kim", "a wrong guess").status, 403);
        Device browser;
        browser.join(site.invitationIn(site.signIn("kim")));
        const Pupil ada = browser.pupil("Ada");
        const QString bo = browser.pupil("Bo").id;
        for (const Act& act :
             {Act{false, "Pupil", {bo}}, Act{false, "Pupil", {bo}}, Act{true, "Every answer", {ada.id}}})
            browser.member->report(act);
        NUMBERYARD_UNTIL(auditOf(site).filter("kim exported").size() == 1);
        browser.school.erase(bo);
        browser.awaitQuiet();
        NUMBERYARD_UNTIL(auditOf(site).filter("kim erased").size() == 1);
        QCOMPARE(auditOf(site).filter(QRegularExpression("^kim")),
                 (QStringList{"kim signed-in with a new password", "kim was-refused", "kim signed-in",
                              "kim received Oak", "kim saw Pupil " + bo + " (erased)",
                              "kim exported Every answer Ada Ashgrove", "kim erased " + bo + " (erased)"}));
        QCOMPARE(auditOf(site).filter("ran staff add kim").size(), 1);
        QVERIFY(!site.server->process.readAll().contains("Ada"));
    }

    void whatIsDoneOfflineReachesTheAuditLogAfterARestart() {
        Peopled site;
        Device laptop;
        laptop.join(site.invite("--role teacher"));
        const QString ada = laptop.pupil("Ada").id;
        site.server.reset();
        NUMBERYARD_UNTIL(!laptop.member->isUp());
        for (const Act& act :
             {Act{false, "Pupil", {ada}}, Act{false, "Pupil", {ada}}, Act{true, "Marks", {ada}}})
            laptop.member->report(act);
        laptop.settle();
        laptop.hangUp();

        site.start();
        laptop.sync();
        NUMBERYARD_UNTIL(!auditOf(site).filter("exported Marks Ada Ashgrove").isEmpty());
        // Neither is sent twice.
        laptop.awaitQuiet();
        laptop.sync();
        laptop.member->report({true, "The last"});
        NUMBERYARD_UNTIL(!auditOf(site).filter("The last").isEmpty());
        QCOMPARE(auditOf(site).filter("saw Pupil Ada Ashgrove").size(), 1);
        QCOMPARE(auditOf(site).filter("exported Marks").size(), 1);
    }
};

NUMBERYARD_SUITE(VisitsTest)
#include "visits_test.moc"
