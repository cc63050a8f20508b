#include "games/photon/rules/code.h"
#include "games/photon/window/photon_player.h"
#include "games/photon/words/campaign.h"
#include "support/suite.h"

#include <QClipboard>

using namespace numberyard;
using namespace numberyard::photon;
using namespace numberyard::test;

namespace {

// Sixteen targets, no two in a line.
QString codeTooBigToCheck() {
    Level level(mostSize);
    level.put(mostSize, {Kind::Source});
    for (int row = 0; row < mostSize; ++row)
        level.put((row * mostSize) + (((row * 5) + 3) % mostSize), {Kind::Target});
    return QString::fromStdString(codeOf(level));
}

} // namespace

// Photon Forge's Workshop, and level codes.
class WorkshopTest : public Suite {
    Q_OBJECT

private slots:
    void aLevelMadeHereIsPlayedOnAnotherDevice() {
        QString code;
        {
            AppFixture app;
            PhotonPlayer player(app);
            player.openMenu();
            app.press("workshop-mode");
            for (const auto& [tool, row, column, verdict] : {std::tuple{"source", 3, 3, "on the edge"},
                                                             {"source", 3, 0, "needs a crystal"},
                                                             {"target", 3, 7, "lit already"},
                                                             {"block", 3, 6, "Par is 3"},
                                                             {"block", 3, 1, "cannot be won"},
                                                             {"empty", 3, 1, "Par is 3"}}) {
                app.press(QString("tool-") + tool);
                player.tap(player.cellAt(row, column));
                QVERIFY2(app.text("advice").contains(verdict), qPrintable(app.text("advice")));
            }
            app.hands().land(1, player.centreOf(player.cellAt(3, 7)));
            app.hands().slide(1, player.centreOf(player.cellAt(2, 6)));
            app.hands().slide(1, player.centreOf(player.cellAt(0, 2)));
            app.hands().lift(1);
            for (const char* key : {"size", "size", "size", "size", "clear"})
                app.press(key);
            app.relaunch();
            player.openMenu();
            for (const char* key : {"workshop-mode", "undo", "showCode"})
                app.press(key);
            code = app.text("levelCode");
            app.press("closeSheet");
            app.press("tryLevel");
            app.relaunch();
            app.press("game-photon");
            app.press("resume");
            player.win();
            app.press("resultsMenu");
            QCOMPARE(app.text("advice"), "It can be won!\nPar is 1.");
        }
        AppFixture tablet({.size = {800, 1280}, .seed = 2});
        PhotonPlayer player(tablet);
        player.openMenu();
        tablet.press("enterCode");
        player.typeCode(code);
        tablet.press("accept");
        QVERIFY((player.puzzle().rows == Rows{"..T.....", "........", "........", ">.....#.", "........",
                                              "........", "........", "........"}));
    }

    void aCampaignCodeOpensItsLevelButEarnsNoProgress() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("enterCode");
        player.typeCode(QString::fromStdString(campaign()[4].puzzle.code));
        for (const char* key : {"closeSheet", "enterCode", "accept"})
            app.press(key);
        QCOMPARE(app.text("levelTitle"), "5. Big Smile");
        player.win();
        QCOMPARE(player.model().records()->totalScore(), 0);
    }

    void aBadCodeIsToldWhyAndLosesNoWork() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("workshop-mode");
        player.tap(player.cellAt(2, 0));
        const Puzzle wave = generate(Recipe::of(5, 12));
        const QString code = QString::fromStdString(wave.code);
        app.press("enterCode");
        player.typeCode(code.chopped(1) + (code.endsWith('A') ? 'B' : 'A'));
        app.press("accept");
        QVERIFY(app.text("refusal").contains("mistake") &&
                findAll(app.item("bench"), "piece-source").size() == 1);
        app.hands().key(Qt::Key_Backspace);
        app.hands().type(code.right(1).toLower());
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QVERIFY(player.model().workshop()->puzzle().rows == wave.rows);
        app.press("undo");
        QVERIFY(findAll(app.item("bench"), "piece-source").size() == 1 &&
                findAll(app.item("bench"), "piece-block").isEmpty());

        app.press("back-to-modes");
        app.press("enterCode");
        QGuiApplication::clipboard()->setText(codeTooBigToCheck());
        QTest::keySequence(app.window(), QKeySequence::Paste);
        app.hit("accept");
        QCOMPARE(app.text("refusal"), "Checking the level…");
        app.advance(100);
        QVERIFY(app.text("refusal").contains("too big to check"));
        QCOMPARE(app.text("typed"), codeTooBigToCheck().replace('-', ' '));
    }

    void backspaceUndoesOnlyWhileTheBoardIsUncovered() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        player.tap(player.cellAt(1, 1));
        QCOMPARE(player.mirrors().size(), 1U);
        app.press("showCode");
        app.hands().key(Qt::Key_Backspace);
        QCOMPARE(player.mirrors().size(), 1U);
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        app.hands().key(Qt::Key_Backspace);
        QVERIFY(player.mirrors().empty());
    }

    void aBoardLeftAloneComesToRest() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("workshop-mode");
        player.tap(player.cellAt(2, 0));
        const QImage lively = app.screenshot();
        app.advance(200);
        QVERIFY(app.screenshot() != lively);
        app.advance(59000);
        const QImage still = app.screenshot();
        app.advance(700);
        QVERIFY(app.screenshot() == still && !app.ticker().isRunning());
    }
};

NUMBERYARD_SUITE(WorkshopTest)
#include "workshop_test.moc"
