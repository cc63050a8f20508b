#include "games/race/window/race_player.h"
#include "support/suite.h"
#include "ui/input/tap_area.h"

using namespace numberyard;
using namespace numberyard::test;

namespace {

// A race at its first question, counting the taps that each tile takes.
struct Board {
    explicit Board(QSize size = {1920, 1080}) : app({.size = size}) {
        player.openSetUp();
        player.start("endurance");
        for (int tile = 1; tile <= 10; ++tile)
            QObject::connect(key(tile), &TapArea::tapped, app.window(), [this, tile] { taps << tile; });
    }

    [[nodiscard]] TapArea* key(int tile) const {
        return qobject_cast<TapArea*>(app.item(QStringLiteral("tile-%1").arg(tile)));
    }
    [[nodiscard]] QPointF at(int tile) const { return boundsOf(key(tile)).center(); }
    Hands& hands() { return app.hands(); }

    void click(QPointF position) {
        hands().pressMouse(position);
        hands().releaseMouse(position);
    }

    AppFixture app;
    RacePlayer player{app};
    QList<int> taps;
};

constexpr QSizeF palm(220, 170);

} // namespace

class TouchTest : public Suite {
    Q_OBJECT

private slots:
    void aTapCountsOnceHoweverLongItLasts() {
        Board board;
        for (const Millis length : {20, 1000, 2000}) {
            board.player.awaitQuestion();
            const int answers = board.player.tally().count();
            board.hands().land(1, board.at(3));
            board.app.advance(length);
            board.hands().lift(1);
            QCOMPARE(board.player.tally().count(), answers + 1);
        }
        QCOMPARE(board.taps, (QList{3, 3, 3}));
    }

    void aKeyAnswersInTheNextFrame() {
        Board board;
        const QRect area = boundsOf(board.key(3)).toRect();
        const QImage before = board.app.screenshot().copy(area);
        board.hands().land(1, board.at(3));
        QVERIFY(board.app.screenshot().copy(area) != before);
        board.hands().cancel();
        QCOMPARE(board.app.screenshot().copy(area), before);
    }

    void aTapMaySlideInsideTheKey() {
        Board board;
        board.hands().land(1, board.at(3) - QPointF(15, 0));
        for (int step = -10; step <= 15; step += 5) {
            board.hands().slide(1, board.at(3) + QPointF(step, step));
            board.app.advance(20);
        }
        board.hands().lift(1);
        QCOMPARE(board.taps, QList{3});
    }

    void aTapSharedWithAKnuckleCountsOnce() {
        Board board;
        for (const auto& [first, second] : {std::pair{1, 2}, {2, 1}}) {
            board.hands().land(1, board.at(4));
            board.hands().land(2, board.at(4) + QPointF(30, 30));
            board.hands().lift(first);
            board.app.advance(40);
            board.hands().lift(second);
        }
        QCOMPARE(board.taps, (QList{4, 4}));
    }

    void slidingOffOrCancellingDoesNothingAndLeavesNothingStuck() {
        Board board;
        board.hands().land(1, board.at(3));
        board.hands().slide(1, board.at(4));
        board.app.render();
        QVERIFY(!board.key(3)->pressed() && !board.key(4)->pressed());
        board.hands().lift(1);

        board.hands().land(1, board.at(3));
        board.hands().cancel();
        QVERIFY(!board.key(3)->pressed());

        board.app.advance(600);
        board.hands().pressMouse(board.at(3));
        board.hands().releaseMouse(board.at(5));
        QVERIFY(!board.key(3)->pressed());
        QVERIFY(board.taps.isEmpty());
        board.app.tapAt(board.at(3));
        QCOMPARE(board.taps, QList{3});
    }

    void tenContactsWorkAtOnce() {
        Board board;
        for (int tile = 1; tile <= 10; ++tile)
            board.hands().land(tile, board.at(tile));
        for (int tile = 1; tile <= 10; ++tile)
            QVERIFY(board.key(tile)->pressed());
        const QList order{5, 1, 10, 2, 9, 3, 8, 4, 7, 6};
        for (const int tile : order)
            board.hands().lift(tile);
        QCOMPARE(board.taps, order);
        QCOMPARE(board.player.tally().count(), 1);
    }

    void aRestingHandBlocksNothing() {
        Board board;
        board.hands().land(1, {300, 500});
        board.hands().land(2, board.app.centre("question"));
        board.hands().land(3, board.at(7));
        board.hands().land(4, board.at(9));
        board.app.tapAt(board.at(2));
        board.app.tapAt(board.at(7) + QPointF(20, 0));
        board.app.advance(6000);
        for (const int finger : {1, 2, 3, 4})
            board.hands().lift(finger);
        QCOMPARE(board.taps, (QList{2, 7}));
    }

    void aMouseEchoIsDroppedButARealClickIsNot() {
        Board board;
        board.app.tapAt(board.at(3));
        board.app.advance(60);
        board.click(board.at(3) + QPointF(3, 2));
        QCOMPARE(board.taps, QList{3});

        board.hands().land(1, board.at(4));
        board.hands().pressMouse(board.at(4));
        board.hands().lift(1);
        board.hands().releaseMouse(board.at(4));
        board.app.advance(600);
        board.hands().pressMouse(board.at(5));
        board.hands().land(1, board.at(5));
        board.hands().releaseMouse(board.at(5));
        board.hands().lift(1);
        QCOMPARE(board.taps, (QList{3, 4, 5}));

        board.click(board.at(9));
        board.app.advance(600);
        board.click(board.at(5));
        QCOMPARE(board.taps, (QList{3, 4, 5, 9, 5}));
    }

    void twoQuickTapsAreTwo() {
        Board board;
        board.app.tapAt(board.at(1));
        board.app.advance(60);
        board.app.tapAt(board.at(1));
        board.click(board.at(6));
        board.app.advance(60);
        board.click(board.at(6));
        QCOMPARE(board.taps, (QList{1, 1, 6, 6}));
    }

    void aPalmIsRejectedUntilItLifts() {
        Board board;
        board.hands().land(1, board.at(3), palm);
        QVERIFY(!board.key(3)->pressed());
        board.app.tapAt(board.at(8));
        board.hands().spread(1, {20, 20});
        board.hands().lift(1);

        board.hands().land(1, board.at(4), {20, 20});
        board.hands().spread(1, palm);
        QVERIFY(!board.key(4)->pressed());
        board.hands().lift(1);

        board.hands().land(1, board.at(4), {20, 20});
        board.hands().lift(1);
        QCOMPARE(board.taps, (QList{8, 4}));
    }

    void neitherNoSizeNorAStripIsAPalm() {
        Board board;
        for (const QSizeF size :
             {QSizeF(0, 0), QSizeF(1920, 12), QSizeF(1920, 200), QSizeF(15, 1080), QSizeF(45, 45)}) {
            board.hands().land(1, board.at(5), size);
            board.hands().lift(1);
        }
        QCOMPARE(board.taps, (QList{5, 5, 5, 5, 5}));
    }

    void theFilterCanBeSwitchedOff() {
        Board board;
        for (const QString key : {"pause", "touchFilter", "resume"})
            board.app.press(key);
        board.hands().land(1, board.at(3), palm);
        board.hands().lift(1);
        QCOMPARE(board.taps, QList{3});
    }

    void aPenThatJumpsDoesNothing() {
        Board board;
        board.hands().land(1, board.at(1));
        board.hands().slide(1, board.at(9));
        board.hands().slide(1, board.at(1));
        board.hands().lift(1);
        QVERIFY(board.taps.isEmpty());
        QVERIFY(!board.key(1)->pressed());
    }

    void tapsDoNotPassThroughADialog() {
        Board board;
        const QPointF tile = board.at(1);
        const QPointF farTile = board.at(10);
        board.hands().land(1, board.at(2));
        board.app.hit("pause");
        board.hands().lift(1);
        board.app.tapAt(tile);
        board.app.advance(600);
        board.app.tapAt(tile);
        board.click(farTile);
        QVERIFY(board.taps.isEmpty());
        QVERIFY(board.player.model().paused() && !board.player.model().helping());
    }

    void aDoubleTapDoesNotLandOnTheNextScreen() {
        for (const Input input : {Input::Touch, Input::Mouse}) {
            AppFixture app({.input = input});
            const RacePlayer player(app);
            app.press("game-race");
            QVERIFY2(boundsOf(app.item("start")).contains(app.centre("closeHelp")),
                     "Start should lie under the intro's key");
            app.hit("closeHelp");
            app.advance(160);
            const QPointF start = app.centre("start") - QPointF(0, 20);
            app.tapAt(start);
            app.hands().pressMouse(start);
            app.hands().releaseMouse(start);
            QVERIFY(!player.playing());
            app.advance(600);
            app.press("start");
            QVERIFY(player.playing());
        }
    }

    void aFingerThatLandedBeforeTheQuestionDoesNotAnswerIt() {
        Board board;
        board.player.give(board.player.rightAnswer());
        board.hands().land(1, board.at(3));
        board.player.awaitQuestion();
        board.hands().lift(1);
        QCOMPARE(board.player.tally().count(), 1);
    }

    void hoverShowsOnlyForAMouse() {
        Board board;
        const QRect area = boundsOf(board.key(3)).toRect();
        const QImage plain = board.app.screenshot().copy(area);
        board.hands().moveMouse(board.at(3));
        QVERIFY(board.app.screenshot().copy(area) != plain);
        board.hands().land(1, board.at(3));
        board.hands().cancel();
        QCOMPARE(board.app.screenshot().copy(area), plain);
    }
};

NUMBERYARD_SUITE(TouchTest)
#include "touch_test.moc"
