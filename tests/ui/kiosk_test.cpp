#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <qpa/qwindowsysteminterface.h>

using namespace numberyard;
using namespace numberyard::test;

// The kiosk, the PIN, the policy, and a tablet's life cycle.
class KioskTest : public Suite {
    Q_OBJECT

    static KioskModel& kioskOf(Rig& rig) { return *rig.application().shell().kiosk(); }

    static void enter(Rig& rig, const QString& digits) {
        for (const QChar digit : digits)
            rig.hit(QString("digit-") + digit);
        rig.press("accept");
    }

    static QString progressAfterTwoAnswers(Rig& rig) {
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        player.answer(true);
        return rig.text("progress");
    }

private slots:
    void aKioskHasAPinChosenBeforeItLocksAndLeavesByTouch() {
        Rig rig({.policy = "kiosk=yes"});
        QVERIFY(rig.shows("pinSheet") && !kioskOf(rig).isLocked());
        enter(rig, "12");
        QVERIFY(rig.text("refusal").contains("at least 4"));
        enter(rig, "34");
        enter(rig, "1243");
        QVERIFY(rig.text("refusal").contains("not the same"));
        enter(rig, "975310");
        enter(rig, "975310");
        QVERIFY(!rig.shows("pinSheet") && kioskOf(rig).isLocked());

        rig.relaunch();
        QVERIFY(!readFile(recordsIn(rig.dataFolder())).contains("975310"));
        QVERIFY(!rig.shows("pinSheet") && rig.window()->visibility() == QWindow::FullScreen);
        const QSignalSpy left(&kioskOf(rig), &KioskModel::left);
        rig.press("leaveKiosk");
        rig.press("closeSheet");
        rig.press("leaveKiosk");
        enter(rig, "975311");
        QVERIFY(left.isEmpty() && rig.text("refusal") == "That is not the PIN.");
        enter(rig, "975310");
        QCOMPARE(left.size(), 1);
    }

    void settingsOutlastAPupilOnlyWithThePin() {
        Rig rig({.language = "", .policy = "kiosk=yes\npin=2468"});
        ShellModel& shell = rig.application().shell();
        rig.school().enrol("Oak", {{.id = {}, .given = "Ada"}});
        shell.signIn()->signIn(rig.school().pupilsOf(rig.school().classes().first().id).first().id);
        rig.advance(500);
        for (const char* key : {"settings", "language-ar", "calm", "closeSettings"})
            rig.press(key);
        QVERIFY(shell.preferences()->language() == "ar" && shell.preferences()->calm());
        shell.handOver();
        QVERIFY(shell.preferences()->language() == "en" && !shell.preferences()->calm());

        shell.closePicker();
        rig.advance(500);
        for (const char* key : {"settings", "language-de"})
            rig.press(key);
        rig.relaunch();
        for (const char* key : {"settings", "language-es", "keepSettings"})
            rig.press(key);
        enter(rig, "2468");
        rig.application().shell().standBy();
        rig.relaunch();
        QCOMPARE(rig.application().shell().preferences()->language(), "es");
    }

    void decliningToChooseAPinLeaves() {
        Rig rig({.policy = "kiosk=yes"});
        const QSignalSpy left(&kioskOf(rig), &KioskModel::left);
        rig.press("closeSheet");
        QCOMPARE(left.size(), 1);
    }

    void closingQuittingAndMinimisingDoNothing() {
        Rig rig({.policy = "kiosk=yes\npin=2468"});
        const QSignalSpy backedOut(&rig.application().shell(), &ShellModel::backedOut);
        QVERIFY(!QWindowSystemInterface::handleCloseEvent<QWindowSystemInterface::SynchronousDelivery>(
            rig.window()));
        QVERIFY(!QWindowSystemInterface::handleApplicationTermination<
                QWindowSystemInterface::SynchronousDelivery>());
        rig.hands().key(Qt::Key_Escape);
        rig.hands().key(Qt::Key_Back);
        rig.window()->showMinimized();
        rig.advance(500);
        QCOMPARE(rig.window()->visibility(), QWindow::FullScreen);
        QVERIFY(backedOut.isEmpty() && kioskOf(rig).isLocked() && rig.application().shell().needsDisplay());
    }

    void wrongTriesAreSlowedEvenAcrossARestart() {
        Rig rig({.policy = "kiosk=yes\npin=2468"});
        rig.press("leaveKiosk");
        for (const char* guess : {"1111", "2222", "3333"})
            enter(rig, guess);
        QCOMPARE(rig.text("refusal"), "Too many wrong tries. Wait 10 seconds.");
        enter(rig, "2468");
        QVERIFY(kioskOf(rig).isLocked() && rig.text("typed").isEmpty());
        rig.advance(9500);
        enter(rig, "4444");
        QCOMPARE(rig.text("refusal"), "Too many wrong tries. Wait 20 seconds.");

        rig.relaunch();
        rig.press("leaveKiosk");
        enter(rig, "2468");
        QVERIFY(kioskOf(rig).isLocked());
        rig.advance(19000);
        rig.hands().type("2468");
        rig.hands().key(Qt::Key_Return);
        rig.advance(100);
        QVERIFY(!kioskOf(rig).isOn());
    }

    void thePinDoesNotShowOnTheBoard() {
        Rig rig({.policy = "kiosk=yes\npin=2468"});
        rig.press("leaveKiosk");
        const QImage untouched = rig.screenshot();
        rig.hands().moveMouse(rig.centre("digit-7"));
        QVERIFY(rig.screenshot() == untouched);
        rig.hands().land(0, rig.centre("digit-2"));
        QVERIFY(rig.screenshot() == untouched);
        rig.hands().lift(0);
        QCOMPARE(rig.text("typed"), "•");
    }

    void anIdleKioskGoesHomeAndKeepsTheRound() {
        Rig rig({.policy = "kiosk=yes\npin=2468\nidle-minutes=1"});
        const QString progress = progressAfterTwoAnswers(rig);
        rig.press("pause");
        rig.advance(50000);
        rig.press("calm");
        rig.advance(50000);
        QVERIFY(rig.shows("pauseSheet"));
        rig.advance(11000);
        rig.press("settings");
        rig.advance(61000);
        QVERIFY(!rig.shows("settingsSheet"));
        rig.press("game-race");
        QVERIFY(rig.shows("pauseSheet") && rig.text("progress") == progress && progress == "2/20");
    }

    void aBadPinLineIsNamedAndNeitherRevivesTheOldPinNorLetsOneBeChosen() {
        const QTemporaryDir folder;
        Tablet(folder.path())
            .records.device()
            .put(pin::Record::key(), pin::Record{pin::hash("2408")}.document());
        Rig rig({.dataFolder = folder.path(), .policy = "kiosk=yes\npin=24b8"});
        QVERIFY(rig.text("noticeText").contains("Line 2: pin must be"));
        rig.press("closeNotice");
        rig.press("settings");
        QVERIFY(!rig.shows("choosePin"));
        rig.press("closeSettings");
        rig.press("leaveKiosk");
        enter(rig, "2408");
        QVERIFY(kioskOf(rig).isLocked() && rig.text("refusal").contains("policy file"));
    }

    void whatThePolicyFixesCannotBeChanged() {
        Rig rig({.policy = "language=es\nsound=off\ncalm=yes\npin=2468"});
        Preferences& preferences = *rig.application().shell().preferences();
        rig.press("settings");
        for (const char* key : {"language-en", "mute", "calm", "choosePin", "leaveKiosk"})
            QVERIFY2(!rig.shows(key), key);
        QVERIFY(rig.shows("lowReach") && rig.text("closeSettings") == "Listo");
        preferences.setCalm(false);
        QVERIFY(preferences.calm() && preferences.muted());
    }

    void aPinGuardsTheTeachersControlsAndCanBeChanged() {
        Rig rig;
        rig.press("settings");
        rig.press("choosePin");
        enter(rig, "1357");
        enter(rig, "1357");
        rig.press("choosePin");
        for (const char* digits : {"1357", "8642", "8642"})
            enter(rig, digits);
        for (const char* key : {"closeSettings", "game-photon", "closeHelp", "options", "allOpen"})
            rig.press(key);
        enter(rig, "1357");
        QVERIFY(!rig.item("allOpen")->property("on").toBool());
        enter(rig, "8642");
        QVERIFY(rig.item("allOpen")->property("on").toBool());

        for (const char* key : {"closeOptions", "home", "game-algebra", "closeHelp"})
            rig.press(key);
        rig.hands().key(Qt::Key_Return);
        rig.advance(500);
        rig.press("ownEquations");
        QVERIFY(rig.shows("pinSheet") && !rig.shows("addEquation"));
        enter(rig, "8642");
        QVERIFY(rig.shows("addEquation"));
    }

    void aSuspendedAppHasSavedAndLetsTheDisplaySleep() {
        Rig rig;
        const ShellModel& shell = rig.application().shell();
        QVERIFY(!shell.needsDisplay());
        progressAfterTwoAnswers(rig);
        QVERIFY(shell.needsDisplay());
        rig.advance(stepMs);
        rig.settle();
        const auto save = [&] {
            return query(recordsIn(rig.dataFolder()), "SELECT body FROM shelves WHERE shelf = 'saves'");
        };
        const QStringList before = save();
        using Now = QWindowSystemInterface::SynchronousDelivery;
        // Nothing more is run before the look at the disk, as nothing would be on a tablet.
        QWindowSystemInterface::handleApplicationStateChanged<Now>(Qt::ApplicationSuspended);
        QVERIFY(save() != before && !shell.needsDisplay());
        QWindowSystemInterface::handleApplicationStateChanged<Now>(Qt::ApplicationActive);
        rig.advance(500);
        QVERIFY(rig.shows("pauseSheet"));
    }

    void onlyTheSystemsBackAtHomeStepsAside() {
        Rig rig;
        const QSignalSpy backedOut(&rig.application().shell(), &ShellModel::backedOut);
        rig.press("settings");
        rig.hands().key(Qt::Key_Back);
        rig.hands().key(Qt::Key_Escape);
        QVERIFY(backedOut.isEmpty());
        rig.hands().key(Qt::Key_Back);
        QCOMPARE(backedOut.size(), 1);
    }
};

NUMBERYARD_SUITE(KioskTest)
#include "kiosk_test.moc"
