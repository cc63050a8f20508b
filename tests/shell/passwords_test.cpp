#include "games/race/window/race_player.h"
#include "support/suite.h"
#include "window/assigned_class.h"
#include "window/switch_player.h"

#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

// Who may come in: the picker, picture passwords, and the two PINs.
class PasswordsTest : public Suite {
    Q_OBJECT

    static ShellModel& shellOf(AppFixture& app) { return app.application().shell(); }

    static void enter(AppFixture& app, const QString& digits) {
        for (const QChar digit : digits)
            app.hit(QString("digit-") + digit);
        app.press("accept");
    }

    static void lock(AppFixture& app) {
        shellOf(app).closeTeacher();
        app.advance(500);
    }

    // The teacher's PIN must be 2468. The cover PIN becomes 1357.
    static void chooseCover(AppFixture& app) {
        app.press("teacher");
        enter(app, "2468");
        shellOf(app).pin()->chooseCover();
        app.advance(500);
        enter(app, "1357");
        enter(app, "1357");
        lock(app);
    }

private slots:
    void withAClassPlayBeginsAtThePicker() {
        AppFixture app;
        QVERIFY(app.shows("game-race") && !app.shows("asGuest"));
        const AssignedClass oak(app);
        app.relaunch();
        QVERIFY(app.shows("pupil-Ada") && !app.shows("game-race"));
        app.press("asGuest");
        QVERIFY(app.shows("game-race") && !app.shows("pupilBand"));

        app.relaunch();
        app.press("notice");
        QVERIFY(app.text("noticeText").contains("no teacher's PIN"));
        for (const char* key : {"closeNotice", "teacher"})
            app.press(key);
        enter(app, "2468");
        enter(app, "2468");
        QVERIFY(shellOf(app).teacher() && !shellOf(app).isCovering());
        lock(app);
        QVERIFY(app.shows("pupil-Ada") && !app.shows("notice"));
    }

    void thoseWhoHaveLeftAreNotOffered() {
        AppFixture app;
        AssignedClass oak(app);
        const QString bo = oak.pupil("Bo").id;
        app.school().leave(bo);
        app.relaunch();
        QVERIFY(app.shows("pupil-Ada") && !app.shows("pupil-Bo") && !app.shows("otherClass"));
        shellOf(app).signIn()->signIn(bo);
        app.advance(500);
        QVERIFY(shellOf(app).signIn()->isGuest());

        oak.signIn("Ada");
        app.school().leave(oak.pupil("Ada").id);
        app.school().eraseClass(oak.id());
        QVERIFY(shellOf(app).signIn()->isGuest());
        app.relaunch();
        QVERIFY(app.shows("game-race"));
    }

    void aPupilComesInWithTheirPicturesAlone_data() {
        QTest::addColumn<Input>("input");
        QTest::newRow("touch") << Input::Touch;
        QTest::newRow("keyboard") << Input::Keyboard;
    }

    void aPupilComesInWithTheirPicturesAlone() {
        const QFETCH(Input, input);
        AppFixture app({.input = input});
        AssignedClass oak(app);
        app.school().setPasswords(oak.id(), true);
        app.relaunch();
        app.press("pupil-Ada");
        oak.givePassword("Ada", false);
        QVERIFY(shellOf(app).signIn()->isGuest() && app.text("passwordAdvice").startsWith("Not quite"));
        oak.givePassword("Ada");
        QCOMPARE(app.text("pupilName"), "Ada");

        // The model asks too, whoever calls it.
        shellOf(app).signIn()->signIn(oak.pupil("Bo").id);
        app.advance(500);
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QVERIFY(app.text("pupilName") == "Ada" && !app.shows("passwordSheet"));

        app.press("handOver");
        app.press("pupil-Bo");
        for (const int place : oak.pupil("Bo").password)
            app.hands().type(QString::number(place + 1));
        app.advance(500);
        QCOMPARE(app.text("pupilName"), "Bo");
    }

    void onlookersSeeTheSameWhicheverIsTapped() {
        AppFixture app;
        const AssignedClass oak(app);
        app.school().setPasswords(oak.id(), true);
        app.press("signIn");
        QList<QImage> seen;
        for (const char* key : {"password-apple", "password-star"}) {
            app.press("pupil-Ada");
            app.hands().land(1, app.centre(key));
            app.advance(100);
            seen << app.screenshot();
            app.hands().lift(1);
            app.advance(100);
            seen << app.screenshot();
            app.press("closeSheet");
        }
        QVERIFY(seen[0] == seen[2] && seen[1] == seen[3] && seen[0] != seen[1]);
    }

    void wrongTriesSlowThatPupilAloneAndOutlastARelaunch() {
        AppFixture app;
        AssignedClass oak(app);
        app.school().setPasswords(oak.id(), true);
        app.press("signIn");
        app.press("pupil-Ada");
        for (int tries = 0; tries < 3; ++tries)
            oak.givePassword("Ada", false);
        app.relaunch();
        oak.signIn("Bo");
        QCOMPARE(app.text("pupilName"), "Bo");
        oak.signIn("Ada");
        for (const int place : oak.pupil("Ada").password)
            shellOf(app).password()->tap(place);
        QVERIFY(app.shows("passwordWait") && shellOf(app).signIn()->isGuest());
        app.advance(10000);
        oak.givePassword("Ada", false);
        QCOMPARE(app.text("passwordWait"), "20");

        app.school().renewPassword(oak.pupil("Ada").id);
        app.advance(500);
        oak.signIn("Ada");
        QCOMPARE(app.text("pupilName"), "Ada");
    }

    void aPupilsSwitchAndVoiceAreThereForTheirPassword() {
        AppFixture app;
        const AssignedClass oak(app);
        app.school().setPasswords(oak.id(), true);
        for (const char* support : {"oneSwitch", "readAloud"})
            app.school().setSupport(oak.pupil("Ada").id, support, true);
        app.press("signIn");
        QVERIFY(!shellOf(app).readAloud());
        app.press("pupil-Ada");
        QVERIFY(shellOf(app).readAloud());
        shellOf(app).preferences()->setMuted(true);
        for (const QString& key : oak.keysOf("Ada"))
            SwitchPlayer(app).choose(key);
        app.advance(500);
        QCOMPARE(app.text("pupilName"), "Ada");
    }

    void aLaneAtTheBoardNeedsItsPupilsPassword() {
        AppFixture app;
        AssignedClass oak(app);
        app.school().setPasswords(oak.id(), true);
        oak.signIn("Ada");
        RacePlayer player(app);
        const auto inLane = [&](int lane) { return player.model().lineUp()->place(lane)->player().name; };
        player.openSetUp();
        player.choosePlayers("teams");
        player.seat({"Ada", "Bo"});
        oak.givePassword("Bo", false);
        QVERIFY(inLane(0) == "Ada" && inLane(1) == "Guest");
        oak.givePassword("Bo");
        QCOMPARE(inLane(1), "Bo");
        app.press("start");
        app.advance(4000);
        player.answerTogether([](int, const QString&) { return true; });
        QCOMPARE(app.recordsOf(oak.pupil("Bo").id)->answerCount(), 1);

        // Neither the saved race nor the remembered line-up lets Ada go on under his name.
        for (const char* key : {"pause", "pauseHome", "game-race", "resume"})
            app.press(key);
        app.advance(1000);
        player.answerTogether([](int, const QString&) { return true; });
        QCOMPARE(app.recordsOf(oak.pupil("Ada").id)->answerCount(), 2);
        QCOMPARE(app.recordsOf(oak.pupil("Bo").id)->answerCount(), 1);
        QCOMPARE(inLane(1), "Guest");
    }

    void theCoverPinOpensTheDeskAndNothingElse() {
        AppFixture app({.policy = "kiosk=yes\npin=2468"});
        chooseCover(app);
        app.relaunch();
        PinModel& pin = *shellOf(app).pin();
        const QSignalSpy left(shellOf(app).kiosk(), &KioskModel::left);
        app.press("leaveKiosk");
        enter(app, "1357");
        QVERIFY(left.isEmpty() && app.text("refusal") == "That is not the PIN.");
        app.press("closeSheet");

        app.press("teacher");
        enter(app, "1357");
        QVERIFY(shellOf(app).teacher() && shellOf(app).isCovering());
        pin.removeCover();
        pin.chooseCover();
        QVERIFY(pin.hasCover() && !pin.isOpen());
        lock(app);

        app.press("teacher");
        enter(app, "2468");
        QVERIFY(shellOf(app).teacher() && !shellOf(app).isCovering());
        pin.removeCover();
        lock(app);
        app.press("teacher");
        enter(app, "1357");
        QVERIFY(!shellOf(app).teacher());
    }

    void theTwoPinsDifferAndTheCoverPinChangesNeither() {
        AppFixture app;
        app.press("teacher");
        enter(app, "2468");
        enter(app, "2468");
        shellOf(app).pin()->chooseCover();
        app.advance(500);
        enter(app, "2468");
        QVERIFY(app.text("refusal").contains("must differ"));
        // Locking takes the pad away too.
        lock(app);
        QVERIFY(!app.shows("pinSheet") && !shellOf(app).pin()->hasCover());

        chooseCover(app);
        app.press("settings");
        app.press("choosePin");
        enter(app, "1357");
        QCOMPARE(app.text("refusal"), "That is not the PIN.");
        enter(app, "2468");
        enter(app, "1357");
        QVERIFY(app.text("refusal").contains("must differ"));
        enter(app, "9999");
        enter(app, "9999");
        QVERIFY(!app.shows("pinSheet") && shellOf(app).pin()->hasCover());
    }

    void theCoverPinBuysNoGuesses() {
        AppFixture app({.policy = "pin=2468"});
        chooseCover(app);
        app.press("teacher");
        for (const char* digits : {"0001", "0002", "1357"})
            enter(app, digits);
        lock(app);
        app.press("teacher");
        enter(app, "0003");
        QVERIFY(app.text("refusal").startsWith("Too many"));
    }

    void aDeviceThatWasAPupilsOffersNoPinToChoose() {
        AppFixture app;
        shellOf(app).pin()->noteDeviceIsPupils();
        app.relaunch();
        QVERIFY(app.shows("teacher"));
        const AssignedClass oak(app);
        app.relaunch();
        QVERIFY(!app.shows("teacher"));
        app.press("asGuest");
        app.press("settings");
        QVERIFY(!app.shows("choosePin"));
    }
};

NUMBERYARD_SUITE(PasswordsTest)
#include "passwords_test.moc"
