#include "games/squad/window/squad_player.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/switch_player.h"

#include <QJsonDocument>

using namespace numberyard;
using namespace numberyard::squad;
using namespace numberyard::test;

// The guided match, the coach's questions, luck or judgement, and the ladder.
class SquadLearningTest : public Suite {
    Q_OBJECT

    static QStringList predictionsIn(AppFixture& app) {
        return app.recorded(
            "SELECT skill, correct FROM answers WHERE skill != 'chance.weigh' ORDER BY position");
    }

    static Action tapAnAttack(AppFixture& app, SquadPlayer& player) {
        const Action attack = player.reachAttack();
        player.tap(attack.from);
        player.tap(attack.to);
        app.advance(600);
        return attack;
    }

private slots:
    void theGuidedMatchIsWonByFollowingTheHand() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        QVERIFY(app.item("guided")->property("pointedAt").toBool());
        app.press("guided");
        QCOMPARE(findAll(app.item("board"), "fighter").size(), 6);
        for (int touches = 0; player.progress().phase != Phase::Over; ++touches) {
            QVERIFY(touches < 25);
            player.followGuide();
            if (touches != 4)
                continue;
            app.relaunch();
            app.press("game-squad");
            app.press("resume");
            player.awaitTurn();
        }
        app.advance(4000);
        QVERIFY(player.model().summary().winner == "red" && player.model().summary().ties == 1 &&
                !app.shows("luck"));
        app.press("resultsMenu");
        QVERIFY(!app.item("guided")->property("pointedAt").toBool());
    }

    void theCoachAsksBeforeItTells() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.model().setUp()->choose("turnClock", "10");
        player.start("memory", "easy");
        const Action attack = tapAnAttack(app, player);
        const int moves = player.progress().moves;
        QVERIFY(app.shows("askingSheet") && !app.shows("coach") && !app.shows("counted") &&
                !app.item("attack")->isEnabled());
        app.advance(15000);
        app.press("closeSheet");
        QVERIFY(player.progress().moves == moves && !app.shows("coach") && predictionsIn(app).isEmpty());

        player.tap(attack.to);
        app.advance(600);
        const Prediction asked = player.model().asking()->asked();
        app.press(QString("option-%1").arg((asked.right + 1) % 5));
        QVERIFY(
            app.text("question")
                .contains(
                    QString("It happens in %1 of %2 cases.").arg(asked.chance.part).arg(asked.chance.whole)));
        int counted = 0;
        for (const QQuickItem* heap : findAll(app.item("askingSheet"), "counted"))
            counted += heap->property("count").toInt();
        QCOMPARE(counted, asked.chance.part);
        QCOMPARE(predictionsIn(app), QStringList{"chance.words|0"});
        app.press("closeSheet");
        QVERIFY(app.shows("coach"));
        player.tap(attack.to);
        QVERIFY(app.shows("duel"));
    }

    void aLessonSetsTheDepthOfItsQuestions() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.model().offerLesson(
            {{"rival", {"easy"}}, {"rules", {"memory"}}, {"coach", {"true"}}, {"questions", {"trees"}}});
        app.advance(600);
        while (app.shows("ready"))
            app.press("ready");
        tapAnAttack(app, player);
        const Odds odds = player.model().asking()->asked().odds;
        QStringList branches;
        for (const QQuickItem* branch : findAll(app.item("tree"), "branch"))
            branches << branch->property("text").toString();
        QCOMPARE(branches.join(' '), QString("%1/%4 %2/%4 %3/%4 1/2 1/2")
                                         .arg(odds.wins())
                                         .arg(odds.ties())
                                         .arg(odds.losses())
                                         .arg(odds.cases.total()));
        player.answerCoach();
        QVERIFY(app.shows("duel"));
        QCOMPARE(predictionsIn(app), QStringList{"chance.trees|1"});
        QCOMPARE(app.recorded("SELECT item FROM answers"),
                 QStringList{"P(win the duel) " + QString::fromStdString(odds.chance().text())});
    }

    void anyDuelIsRunAHundredTimesAfterwards() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        player.start("memory", "easy");
        player.finish(Level::Easy);
        app.advance(4000);
        app.press("luck");
        QVERIFY(app.shows("choice-2"));
        app.press("choice-1");
        const LuckModel& luck = *player.model().luck();
        QVERIFY(!app.shows("run"));
        app.press(QString("guess-%1").arg(luck.guesses().indexOf(qRound(100 * luck.duel().chance))));
        app.advance(1500);
        const qsizetype early = findAll(app.item("runChart"), "run").size();
        app.advance(3000);
        QVERIFY(early > 0 && early < 100 && findAll(app.item("runChart"), "run").size() == 100);
        QVERIFY(app.text("account").contains("of 100.") &&
                app.text("account").endsWith("just what to expect."));
        QCOMPARE(predictionsIn(app).last(), "chance.expect|1");
        const int first = luck.chosen();
        for (int duel = 1; duel <= luck.count(); ++duel) {
            app.press("accept");
            QCOMPARE(luck.chosen(), (first + duel) % luck.count());
        }
        app.press("closeSheet");
        app.press("closeSheet");
        QVERIFY(app.shows("resultsMain"));
        app.relaunch();
        app.press("game-squad");
        QVERIFY(!app.shows("resume"));
    }

    void aRungIsWonByKeepingTheChart() {
        AppFixture app;
        SquadPlayer player(app);
        player.openMenu();
        app.press("ladder");
        QVERIFY(!app.item("rung-owl")->isEnabled());
        app.press("rung-rhino");
        app.hit("red-paper");
        app.relaunch();
        app.press("game-squad");
        app.press("resume");
        const QString theirs = app.item("front-blue")->property("pose").toString();
        app.press(theirs == "rock" ? "mark-paper" : "mark-rock");
        QVERIFY(app.text("prompt").startsWith("Look again") && !app.item("pad-red")->isEnabled());
        app.press("mark-" + theirs);
        player.finishBout();
        QCOMPARE(app.text("habit"), "I pick rock 8 times in 10.");
        app.press("resultsPeek");
        app.advance(3000);
        QVERIFY(!app.shows("habit") && app.text("prompt") == "I pick rock 8 times in 10.");
        app.press("showResults");
        QVERIFY(app.shows("habit"));
        const QStringList answers = predictionsIn(app);
        QVERIFY(answers.size() >= 8 && answers.first() == "chance.tally|0" &&
                answers.count("chance.tally|1") == answers.size() - 1);
        app.press("resultsMain");
        QVERIFY(app.text("stage").startsWith("Bookish Owl"));
        app.press("pause");
        app.giveUp();
        QVERIFY(app.item("rung-owl")->isEnabled() && !app.item("rung-sheep")->isEnabled());
    }

    void whatWasStoredOpens() {
        AppFixture app;
        const QJsonObject stored =
            QJsonDocument::fromJson(readFile(sourcePath("tests/fixtures/worlds-and-ladder.json"))).object();
        app.recordsOf(guestPupil)
            ->put(GameModel::saveKey("squad"), {2, {{"round", "r"}, {"game", stored["squad"]}}});
        app.recordsOf(guestPupil)->putProgress("squad/profile", {1, stored["squad/profile"].toObject()}, {});
        SquadPlayer player(app);
        player.openMenu();
        app.press("resume");
        app.press("mark-rock");
        const LadderModel& ladder = *player.model().ladder();
        QVERIFY(ladder.marks().first() == 1 && ladder.standing() == QList({6, 9}));
        QVERIFY(ladder.nextRung() == 2 && !player.model().isNewcomer());
    }

    void oneSwitchThrowsAndMarks() {
        AppFixture app({.supports = {.noClocks = true, .calm = true, .oneSwitch = true}});
        SquadPlayer player(app);
        SwitchPlayer pupil(app);
        player.openMenu();
        for (const char* key : {"ladder", "rung-rhino", "red-scissors"})
            pupil.choose(key);
        app.advance(1200);
        pupil.choose("mark-" + app.item("front-blue")->property("pose").toString());
        QVERIFY(player.model().ladder()->isPicking() && player.model().ladder()->marks().contains(1));
    }
};

NUMBERYARD_SUITE(SquadLearningTest)
#include "squad_learning_test.moc"
