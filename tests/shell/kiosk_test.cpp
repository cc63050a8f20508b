#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <qpa/qwindowsysteminterface.h>

using namespace numberyard;
using namespace numberyard::test;

// The kiosk, the PIN, the policy, and a tablet's life cycle.
class KioskTest : public Suite {
    Q_OBJECT

    static KioskModel& kioskOf(AppFixture& app) { return *app.application().shell().kiosk(); }

    static void enter(AppFixture& app, const QString& digits) {
        for (const QChar digit : digits)
            app.hit(QString("digit-") + digit);
        app.press("accept");
    }

    static QString progressAfterTwoAnswers(AppFixture& app) {
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        player.answer(true);
        return app.text("progress");
    }

private slots:
    void aKioskHasAPinChosenBeforeItLocksAndLeavesByTouch() {
        AppFixture app({.policy = "kiosk=yes"});
        QVERIFY(app.shows("pinSheet") && !kioskOf(app).isLocked());
        enter(app, "12");
        QVERIFY(app.text("refusal").contains("at least 4"));
        enter(app, "34");
        enter(app, "1243");
        QVERIFY(app.text("refusal").contains("not the same"));
        enter(app, "975310");
        enter(app, "975310");
        QVERIFY(!app.shows("pinSheet") && kioskOf(app).isLocked());

        app.relaunch();
        QVERIFY(!readFile(recordsIn(app.dataFolder())).contains("975310"));
        QVERIFY(!app.shows("pinSheet") && app.window()->visibility() == QWindow::FullScreen);
        const QSignalSpy left(&kioskOf(app), &KioskModel::left);
        app.press("leaveKiosk");
        app.press("closeSheet");
        app.press("leaveKiosk");
        enter(app, "975311");
        QVERIFY(left.isEmpty() && app.text("refusal") == "That is not the PIN.");
        enter(app, "975310");
        QCOMPARE(left.size(), 1);
    }

    void settingsOutlastAPupilOnlyWithThePin() {
        AppFixture app({.language = "", .policy = "kiosk=yes\npin=2468"});
        ShellModel& shell = app.application().shell();
        app.school().enrol("Oak", {{.id = {}, .given = "Ada"}});
        shell.signIn()->signIn(app.school().pupilsOf(app.school().classes().first().id).first().id);
        app.advance(500);
        for (const char* key : {"settings", "language-ar", "calm", "closeSettings"})
            app.press(key);
        QVERIFY(shell.preferences()->language() == "ar" && shell.preferences()->calm());
        shell.handOver();
        QVERIFY(shell.preferences()->language() == "en" && !shell.preferences()->calm());

        shell.closePicker();
        app.advance(500);
        for (const char* key : {"settings", "language-de"})
            app.press(key);
        app.relaunch();
        for (const char* key : {"asGuest", "settings", "language-es", "keepSettings"})
            app.press(key);
        enter(app, "2468");
        app.application().shell().standBy();
        app.relaunch();
        QCOMPARE(app.application().shell().preferences()->language(), "es");
    }

    void decliningToChooseAPinLeaves() {
        AppFixture app({.policy = "kiosk=yes"});
        const QSignalSpy left(&kioskOf(app), &KioskModel::left);
        app.press("closeSheet");
        QCOMPARE(left.size(), 1);
    }

    void closingQuittingAndMinimisingDoNothing() {
        AppFixture app({.policy = "kiosk=yes\npin=2468"});
        const QSignalSpy backedOut(&app.application().shell(), &ShellModel::backedOut);
        QVERIFY(!QWindowSystemInterface::handleCloseEvent<QWindowSystemInterface::SynchronousDelivery>(
            app.window()));
        QVERIFY(!QWindowSystemInterface::handleApplicationTermination<
                QWindowSystemInterface::SynchronousDelivery>());
        app.hands().key(Qt::Key_Escape);
        app.hands().key(Qt::Key_Back);
        app.window()->showMinimized();
        app.advance(500);
        QCOMPARE(app.window()->visibility(), QWindow::FullScreen);
        QVERIFY(backedOut.isEmpty() && kioskOf(app).isLocked() && app.application().shell().needsDisplay());
    }

    void wrongTriesAreSlowedEvenAcrossARestart() {
        AppFixture app({.policy = "kiosk=yes\npin=2468"});
        app.press("leaveKiosk");
        for (const char* guess : {"1111", "2222", "3333"})
            enter(app, guess);
        QCOMPARE(app.text("refusal"), "Too many wrong tries. Wait 10 seconds.");
        enter(app, "2468");
        QVERIFY(kioskOf(app).isLocked() && app.text("typed").isEmpty());
        app.advance(9500);
        enter(app, "4444");
        QCOMPARE(app.text("refusal"), "Too many wrong tries. Wait 20 seconds.");

        app.relaunch();
        app.press("leaveKiosk");
        enter(app, "2468");
        QVERIFY(kioskOf(app).isLocked());
        app.advance(19000);
        app.hands().type("2468");
        app.hands().key(Qt::Key_Return);
        app.advance(100);
        QVERIFY(!kioskOf(app).isOn());
    }

    void thePinDoesNotShowOnTheBoard() {
        AppFixture app({.policy = "kiosk=yes\npin=2468"});
        app.press("leaveKiosk");
        const QImage untouched = app.screenshot();
        app.hands().moveMouse(app.centre("digit-7"));
        QVERIFY(app.screenshot() == untouched);
        app.hands().land(0, app.centre("digit-2"));
        QVERIFY(app.screenshot() == untouched);
        app.hands().lift(0);
        QCOMPARE(app.text("typed"), "•");
    }

    void anIdleKioskGoesHomeAndKeepsTheRound() {
        AppFixture app({.policy = "kiosk=yes\npin=2468\nidle-minutes=1"});
        const QString progress = progressAfterTwoAnswers(app);
        app.press("pause");
        app.advance(50000);
        app.press("calm");
        app.advance(50000);
        QVERIFY(app.shows("pauseSheet"));
        app.advance(11000);
        app.press("settings");
        app.advance(61000);
        QVERIFY(!app.shows("settingsSheet"));
        app.press("game-race");
        QVERIFY(app.shows("pauseSheet") && app.text("progress") == progress && progress == "2/20");
    }

    void aBadPinLineIsNamedAndNeitherRevivesTheOldPinNorLetsOneBeChosen() {
        const QTemporaryDir folder;
        Tablet(folder.path())
            .records.device()
            .put(pin::Record::key(), pin::Record{finished(pin::hashing("2408"))}.document());
        AppFixture app({.dataFolder = folder.path(), .policy = "kiosk=yes\npin=24b8"});
        QVERIFY(app.text("noticeText").contains("Line 2: pin must be"));
        app.press("closeNotice");
        app.press("settings");
        QVERIFY(!app.shows("choosePin"));
        app.press("closeSettings");
        app.press("leaveKiosk");
        enter(app, "2408");
        QVERIFY(kioskOf(app).isLocked() && app.text("refusal").contains("policy file"));
    }

    void whatThePolicyFixesCannotBeChanged() {
        AppFixture app({.policy = "language=es\nsound=off\ncalm=yes\npin=2468"});
        Preferences& preferences = *app.application().shell().preferences();
        app.press("settings");
        for (const char* key : {"language-en", "mute", "calm", "choosePin", "leaveKiosk"})
            QVERIFY2(!app.shows(key), key);
        QVERIFY(app.shows("lowReach") && app.text("closeSettings") == "Listo");
        preferences.setCalm(false);
        QVERIFY(preferences.calm() && preferences.muted());
    }

    void aPinGuardsTheTeachersControlsAndCanBeChanged() {
        AppFixture app;
        app.press("settings");
        app.press("choosePin");
        enter(app, "1357");
        enter(app, "1357");
        app.press("choosePin");
        for (const char* digits : {"1357", "8642", "8642"})
            enter(app, digits);
        for (const char* key : {"closeSettings", "game-photon", "closeHelp", "options", "allOpen"})
            app.press(key);
        enter(app, "1357");
        QVERIFY(!app.item("allOpen")->property("on").toBool());
        enter(app, "8642");
        QVERIFY(app.item("allOpen")->property("on").toBool());

        for (const char* key : {"closeOptions", "home", "game-algebra", "closeHelp"})
            app.press(key);
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        app.press("ownEquations");
        QVERIFY(app.shows("pinSheet") && !app.shows("addEquation"));
        enter(app, "8642");
        QVERIFY(app.shows("addEquation"));
    }

    void aSuspendedAppHasSavedAndLetsTheDisplaySleep() {
        AppFixture app;
        const ShellModel& shell = app.application().shell();
        QVERIFY(!shell.needsDisplay());
        progressAfterTwoAnswers(app);
        QVERIFY(shell.needsDisplay());
        app.advance(stepMs);
        app.settle();
        const auto save = [&] {
            return query(recordsIn(app.dataFolder()), "SELECT body FROM shelves WHERE shelf = 'saves'");
        };
        const QStringList before = save();
        using Now = QWindowSystemInterface::SynchronousDelivery;
        // Nothing more is run before the look at the disk, as nothing would be on a tablet.
        QWindowSystemInterface::handleApplicationStateChanged<Now>(Qt::ApplicationSuspended);
        QVERIFY(save() != before && !shell.needsDisplay());
        QWindowSystemInterface::handleApplicationStateChanged<Now>(Qt::ApplicationActive);
        app.advance(500);
        QVERIFY(app.shows("pauseSheet"));
    }

    void onlyTheSystemsBackAtHomeStepsAside() {
        AppFixture app;
        const QSignalSpy backedOut(&app.application().shell(), &ShellModel::backedOut);
        app.press("settings");
        app.hands().key(Qt::Key_Back);
        app.hands().key(Qt::Key_Escape);
        QVERIFY(backedOut.isEmpty());
        app.hands().key(Qt::Key_Back);
        QCOMPARE(backedOut.size(), 1);
    }
};

NUMBERYARD_SUITE(KioskTest)
#include "kiosk_test.moc"
