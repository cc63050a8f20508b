#include "games/photon/rules/code.h"
#include "games/photon/words/campaign.h"
#include "support/photon_player.h"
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
            Rig rig;
            PhotonPlayer player(rig);
            player.openMenu();
            rig.press("workshop-mode");
            for (const auto& [tool, row, column, verdict] : {std::tuple{"source", 3, 3, "on the edge"},
                                                             {"source", 3, 0, "needs a crystal"},
                                                             {"target", 3, 7, "lit already"},
                                                             {"block", 3, 6, "Par is 3"},
                                                             {"block", 3, 1, "cannot be won"},
                                                             {"empty", 3, 1, "Par is 3"}}) {
                rig.press(QString("tool-") + tool);
                player.tap(player.cellAt(row, column));
                QVERIFY2(rig.text("advice").contains(verdict), qPrintable(rig.text("advice")));
            }
            rig.hands().land(1, player.centreOf(player.cellAt(3, 7)));
            rig.hands().slide(1, player.centreOf(player.cellAt(2, 6)));
            rig.hands().slide(1, player.centreOf(player.cellAt(0, 2)));
            rig.hands().lift(1);
            for (const char* key : {"size", "size", "size", "size", "clear"})
                rig.press(key);
            rig.relaunch();
            player.openMenu();
            for (const char* key : {"workshop-mode", "undo", "showCode"})
                rig.press(key);
            code = rig.text("levelCode");
            rig.press("closeSheet");
            rig.press("tryLevel");
            rig.relaunch();
            rig.press("game-photon");
            rig.press("resume");
            player.win();
            rig.press("resultsMenu");
            QCOMPARE(rig.text("advice"), "It can be won!\nPar is 1.");
        }
        Rig tablet({.size = {800, 1280}, .seed = 2});
        PhotonPlayer player(tablet);
        player.openMenu();
        tablet.press("enterCode");
        player.typeCode(code);
        tablet.press("accept");
        QVERIFY((player.puzzle().rows == Rows{"..T.....", "........", "........", ">.....#.", "........",
                                              "........", "........", "........"}));
    }

    void aCampaignCodeOpensItsLevelButEarnsNoProgress() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("enterCode");
        player.typeCode(QString::fromStdString(campaign()[4].puzzle.code));
        for (const char* key : {"closeSheet", "enterCode", "accept"})
            rig.press(key);
        QCOMPARE(rig.text("levelTitle"), "5. Big Smile");
        player.win();
        QCOMPARE(player.model().records()->totalScore(), 0);
    }

    void aBadCodeIsToldWhyAndLosesNoWork() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("workshop-mode");
        player.tap(player.cellAt(2, 0));
        const Puzzle wave = generate(Recipe::of(5, 12));
        const QString code = QString::fromStdString(wave.code);
        rig.press("enterCode");
        player.typeCode(code.chopped(1) + (code.endsWith('A') ? 'B' : 'A'));
        rig.press("accept");
        QVERIFY(rig.text("refusal").contains("mistake") &&
                findAll(rig.item("bench"), "piece-source").size() == 1);
        rig.hands().key(Qt::Key_Backspace);
        rig.hands().type(code.right(1).toLower());
        rig.hands().key(Qt::Key_Return);
        rig.advance(500);
        QVERIFY(player.model().workshop()->puzzle().rows == wave.rows);
        rig.press("undo");
        QVERIFY(findAll(rig.item("bench"), "piece-source").size() == 1 &&
                findAll(rig.item("bench"), "piece-block").isEmpty());

        rig.press("back-to-modes");
        rig.press("enterCode");
        QGuiApplication::clipboard()->setText(codeTooBigToCheck());
        QTest::keySequence(rig.window(), QKeySequence::Paste);
        rig.hit("accept");
        QCOMPARE(rig.text("refusal"), "Checking the level…");
        rig.advance(100);
        QVERIFY(rig.text("refusal").contains("too big to check"));
        QCOMPARE(rig.text("typed"), codeTooBigToCheck().replace('-', ' '));
    }

    void backspaceUndoesOnlyWhileTheBoardIsUncovered() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        player.tap(player.cellAt(1, 1));
        QCOMPARE(player.mirrors().size(), 1U);
        rig.press("showCode");
        rig.hands().key(Qt::Key_Backspace);
        QCOMPARE(player.mirrors().size(), 1U);
        rig.hands().key(Qt::Key_Escape);
        rig.advance(500);
        rig.hands().key(Qt::Key_Backspace);
        QVERIFY(player.mirrors().empty());
    }

    void aBoardLeftAloneComesToRest() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("workshop-mode");
        player.tap(player.cellAt(2, 0));
        const QImage lively = rig.screenshot();
        rig.advance(200);
        QVERIFY(rig.screenshot() != lively);
        rig.advance(59000);
        const QImage still = rig.screenshot();
        rig.advance(700);
        QVERIFY(rig.screenshot() == still && !rig.ticker().isRunning());
    }
};

NUMBERYARD_SUITE(WorkshopTest)
#include "workshop_test.moc"
