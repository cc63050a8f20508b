#include "games/squad/window/squad_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;

namespace {

QString poseOf(const AppFixture& app, const QString& side) {
    return app.item("combatant-" + side)->property("pose").toString();
}

// Red's fighter of the front row that meets this outcome in its own column, as two players can arrange.
void attackWithOutcome(SquadPlayer& player, Outcome wanted) {
    for (int column = 0; column < 5; ++column) {
        Match trial = player.model().match();
        const std::array moves{Action::move(20 + column, 15 + column), Action::move(5 + column, 10 + column),
                               Action::move(15 + column, 10 + column)};
        trial.apply(moves[0]);
        trial.apply(moves[1]);
        if (const Events events = trial.apply(moves[2]);
            std::get<Duel>(events.front()).outcome != wanted || events.size() > 1)
            continue;
        player.perform(moves[0]);
        player.perform(moves[1]);
        player.tap(moves[2].from);
        return;
    }
}

// Deals again until it can be done. Returns the square to tap.
int arrangeDuel(AppFixture& app, SquadPlayer& player, Outcome wanted) {
    for (int deals = 0; deals < 40; ++deals) {
        player.start("memory", "friend");
        attackWithOutcome(player, wanted);
        if (player.model().board()->aim() >= 0)
            return player.model().board()->aim();
        app.press("pause");
        app.giveUp();
    }
    throw std::runtime_error("no deal had that duel");
}

} // namespace

// Two players at one board, who can arrange any duel.
class SquadDuelTest : public Suite {
    Q_OBJECT

private slots:
    void eachPictureAndSoundOfADuelComesOnItsBeat_data() {
        QTest::addColumn<int>("outcome");
        QTest::addColumn<bool>("calm");
        for (const Outcome outcome : {Outcome::AttackerWon, Outcome::Tie, Outcome::Absorbed}) {
            for (const bool calm : {false, true})
                QTest::addRow("%s, %d", std::string(nameOf(outcome)).c_str(), calm)
                    << static_cast<int>(outcome) << calm;
        }
    }

    // The clock's steps are 20 ms, so the beats at 350 and 450 fall on 360 and 460.
    void eachPictureAndSoundOfADuelComesOnItsBeat() {
        const QFETCH(int, outcome);
        const QFETCH(bool, calm);
        AppFixture app({.supports = {.calm = calm}});
        SquadPlayer player(app);
        player.openMenu();
        const int square = arrangeDuel(app, player, static_cast<Outcome>(outcome));
        app.advance(500);
        takeSounds(app);
        player.tap(square);
        const DuelCard duel = player.model().playModel()->duel();
        const bool won = outcome == static_cast<int>(Outcome::AttackerWon);
        const bool tie = outcome == static_cast<int>(Outcome::Tie);

        QStringList seen;
        QString before;
        for (Millis time = 0; app.shows("duel"); time += stepMs, app.advance(stepMs)) {
            const QString now = poseOf(app, "red") + '/' + poseOf(app, "blue");
            const QStringList news =
                (std::exchange(before, now) == now ? QStringList() : QStringList{now}) + takeSounds(app);
            if (!news.isEmpty())
                seen << QString::number(time) + ' ' + news.join(", ");
            QCOMPARE(app.shows("winnerFlash"), time >= 450 && !tie);
            QCOMPARE(findAll(app.item("duel"), "plate").size(), time >= 300 ? 2 : 0);
            QVERIFY(time < 1000 && hiddenFighters(app) == 20);
            if (time == 980)
                seen << "980";
        }
        QStringList expected{"0 wind-up/wind-up, battle-start 0.7",
                             "300 throw/throw, " + duel.attacker.weapon + " 0.8",
                             "360 " + duel.defender.weapon + " 0.8"};
        if (won)
            expected << "460 point/hit-" + duel.attacker.weapon + ", jump 0.6" << "700 jump-1/slump"
                     << "780 jump-2/slump"
                     << "860 jump-3/slump" << "940 jump-4/slump";
        else
            expected << (tie ? QStringList{"460 idle/idle, shuffle 0.7", "700 shrug/shrug"}
                             : QStringList{"460 idle/absorb, shuffle 0.7", "700 shrug/absorb"});
        QCOMPARE(seen, expected << "980");
        QCOMPARE(hiddenFighters(app), won ? 19 : 20);
        QCOMPARE(app.shows("badge-decoy"), !won && !tie);
        if (!tie)
            player.perform(player.advice(Level::Easy));
    }

    void twoPlayersPickAtOnceOnPadsThatKeepTheSecret() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.tap(arrangeDuel(app, player, Outcome::Tie));
        app.advance(1600);
        const QImage untouched = app.screenshot();
        app.hands().land(0, app.centre("red-paper"));
        app.hands().land(1, app.centre("blue-rock"));
        QVERIFY(app.screenshot() == untouched);
        app.hands().lift(1);
        QVERIFY(app.item("pad-blue")->property("done").toBool() && !app.shows("duel"));
        app.hands().lift(0);
        app.advance(500);
        QCOMPARE(app.text("duelTitle"), "Paper beats rock!");
    }

    void theKeyboardsPlaceOnASecretPadDoesNotShow() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.tap(arrangeDuel(app, player, Outcome::Tie));
        app.advance(1600);
        const QImage untouched = app.screenshot();
        app.item("red-rock")->forceActiveFocus();
        const QImage onRock = app.screenshot();
        app.hands().key(Qt::Key_Tab);
        QVERIFY(app.item("red-paper")->hasActiveFocus());
        QVERIFY(app.screenshot() == onRock && onRock != untouched);
    }

    void aPlayerSeesTheirOwnSquadOnlyWhileHoldingAndNotByALateTapOnReady() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.start("classic", "friend");
        app.hands().land(0, app.centre("peek-blue"));
        app.advance(20);
        QCOMPARE(hiddenFighters(app), 20);
        app.hands().lift(0);
        app.advance(600);
        app.hands().land(0, app.centre("peek-blue"));
        app.advance(20);
        QVERIFY(hiddenFighters(app) == 10 &&
                boundsOf(app.item("badge-flag")).bottom() < app.centre("board").y());
        app.hands().lift(0);
        app.advance(20);
        QVERIFY(hiddenFighters(app) == 20 && !app.shows("badge-flag"));
    }

    void aLookHeldOpenByTheKeyboardEndsWithTheTurn() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.start("memory", "friend");
        app.advance(1100);
        app.item("peek-red")->forceActiveFocus();
        app.hands().key(Qt::Key_Space);
        app.advance(100);
        QCOMPARE(hiddenFighters(app), 10);
        player.perform(player.advice(squad::Level::Easy));
        app.advance(20);
        QCOMPARE(hiddenFighters(app), 20);
    }
};

NUMBERYARD_SUITE(SquadDuelTest)
#include "squad_duel_test.moc"
