#include "games/algebra/window/algebra_player.h"
#include "games/photon/window/forge_player.h"
#include "games/race/window/traveller.h"
#include "games/soroban/window/soroban_player.h"
#include "games/squad/window/squad_player.h"
#include "support/suite.h"
#include "window/assigned_class.h"

using namespace numberyard;
using namespace numberyard::test;

class AssignmentsTest : public Suite {
    Q_OBJECT

    using Stage = GameModel::Stage;
    using Unit = Assignment::Unit;

    static ShellModel& shellOf(AppFixture& app) { return app.application().shell(); }

    static bool isInAssignment(AppFixture& app) {
        return shellOf(app).game() && shellOf(app).game()->isAssigned();
    }

    static bool showsAWayOut(const AppFixture& app) {
        return std::ranges::any_of(QStringList{"menu", "options", "start", "resultsMenu", "nextLevel",
                                               "coach", "endless-back-to-menu"},
                                   [&app](const QString& key) { return app.shows(key); });
    }

    static void sitCheck(AppFixture& app) {
        const race::CheckModel& check = *RacePlayer(app).model().check();
        for (; !app.shows("checkResults"); app.advance(1000)) {
            if (check.isWaiting())
                app.hit("checkNext");
            if (check.sum().isEmpty())
                continue;
            app.advance(1000);
            app.hands().type(QString::number(check.sum().section(' ', 0, 0).toInt() *
                                             check.sum().section(' ', 2, 2).toInt()));
            app.hit("enter");
        }
    }

    // With the coach, the first tap on a foe may only show the odds.
    static void playMatch(AppFixture& app) {
        SquadPlayer player(app);
        for (player.awaitTurn(); player.progress().phase != squad::Phase::Over; player.awaitTurn()) {
            const squad::Action action = player.advice(squad::Level::Medium);
            const auto made = [&player] { return player.model().match().record().actions.size(); };
            const std::size_t before = made();
            if (action.kind == squad::Action::Kind::Move) {
                player.tap(action.from);
                player.tap(action.to);
                player.answerCoach();
            }
            if (made() == before)
                player.perform(action);
        }
    }

    static void playToResults(AppFixture& app, const Lesson& lesson) {
        if (lesson.choices["style"].contains("check")) {
            sitCheck(app);
        } else if (lesson.game == "race") {
            Traveller(app).travel();
        } else if (lesson.game == "soroban") {
            SorobanPlayer(app).finishLesson();
        } else if (lesson.choices.contains("world")) {
            app.advance(2000);
            ForgePlayer(app).solve();
        } else if (lesson.choices.contains("rung")) {
            SquadPlayer(app).finishBout();
        } else if (lesson.game == "photon") {
            app.advance(2000);
            PhotonPlayer(app).win();
        } else if (lesson.game == "algebra") {
            AlgebraPlayer(app).solve();
            AlgebraPlayer(app).awaitResults();
        } else {
            while (app.shows("ready"))
                app.press("ready");
            playMatch(app);
        }
        app.advance(4000);
    }

    static QList<Lesson> lessonsOfEveryKind() {
        return {tensLesson(),
                {"race", {{"sets", {"bonds.10"}}, {"style", {"learn"}}}},
                {"race", {{"sets", {"bonds.10"}}, {"style", {"prove"}}}},
                {"race", {{"style", {"check"}}}},
                {"photon", {{"mode", {"worlds"}}, {"world", {"fractions"}}}},
                {"squad", {{"rival", {"ladder"}}, {"rung", {"5"}}}},
                {"soroban", {{"mode", {"lesson"}}}},
                {"photon", {{"mode", {"campaign"}}, {"level", {"2"}}}},
                {"photon", {{"mode", {"endless"}}}},
                {"algebra", {{"deck", {"easy"}}}},
                {"squad", {{"rules", {"classic"}}, {"coach", {"true"}}}}};
    }

private slots:
    void goStartsEachInTurnAndThenTheClassesLesson() {
        AppFixture app;
        AssignedClass oak(app);
        app.school().setLesson(oak.id(), oak.codeOf({"squad"}));
        const int today = app.records().schoolDay();
        oak.assign({"algebra"}, {.id = {}, .days = {today + 1}});
        oak.assign({"soroban"}, {.id = {}, .pupil = oak.pupil("Bo").id});
        oak.assign(tensLesson(), {.id = {}, .target = 2});
        oak.assign({"photon"}, {.id = {}, .target = 1});
        // A guest who taps Go is asked who they are, and then has their own.
        app.press("playNext");
        app.press("pupil-Ada");
        app.press("closeHelp");
        RacePlayer player(app);
        player.awaitQuestion();
        player.answer(true);
        player.answer(false);
        QCOMPARE(accessibleName(app.item("assignmentGauge")), "1 of 2");
        QVERIFY(!app.shows("assignmentTick") && !app.audio().sounds.contains("common/sounds/victory"));
        player.answer(true);
        player.answer(true);
        QVERIFY(app.shows("assignmentTick"));
        QCOMPARE(app.audio().sounds.count("common/sounds/victory"), 1);
        app.press("pause");
        app.press("pauseHome");
        QCOMPARE(findAll(app.item("assignment-0"), "assignmentTick").size(), 1);
        QVERIFY(findAll(app.item("assignment-1"), "assignmentTick").isEmpty() && !app.shows("assignment-2"));

        oak.go();
        PhotonPlayer(app).win();
        QCOMPARE(app.text("resultsMain"), "Done!");
        app.press("resultsMain");
        QCOMPARE(findAll(app.window()->contentItem(), "assignmentTick").size(), 2);
        oak.go();
        QVERIFY(shellOf(app).game()->id() == "squad" && !isInAssignment(app));

        app.comeBackIn(1);
        oak.signIn("Ada");
        oak.go();
        QVERIFY(shellOf(app).game()->id() == "algebra" && isInAssignment(app));
    }

    void aDailyTargetBeginsAgainEachDay() {
        AppFixture app;
        AssignedClass oak(app);
        const int today = app.records().schoolDay();
        oak.assign(tensLesson(), {.id = {}, .days = {today, today + 1}, .target = 2, .daily = true});
        for (int day = 0; day < 2; ++day) {
            oak.signIn("Ada");
            QVERIFY(!app.shows("assignmentTick"));
            oak.go();
            if (day > 0)
                app.press("resume");
            RacePlayer player(app);
            player.awaitQuestion();
            player.answer(true);
            QVERIFY(!app.shows("assignmentTick"));
            player.answer(true);
            QVERIFY(app.shows("assignmentTick"));
            app.comeBackIn(1);
        }
    }

    void aCodeTypedTodayComesFirstEvenIfItIsTheClassesOwn() {
        AppFixture app;
        AssignedClass oak(app);
        app.school().setLesson(oak.id(), oak.codeOf({"squad"}));
        oak.assign(tensLesson());
        oak.signIn("Ada");
        QCOMPARE(shellOf(app).next()->enter(oak.codeOf({"squad"})), "");
        app.advance(500);
        shellOf(app).goHome();
        app.advance(500);
        app.press("playNext");
        QCOMPARE(shellOf(app).game()->id(), "squad");
        shellOf(app).goHome();
        app.advance(500);
        app.press("assignment-0");
        QVERIFY(isInAssignment(app));
    }

    void whatCannotBePlayedOrCountedStrandsNobody() {
        AppFixture app;
        AssignedClass oak(app);
        app.school().setHidden(oak.id(), "squad", true);
        app.school().setHidden(oak.id(), "race/bonds.10", true);
        oak.assign({"squad"});
        oak.assign(tensLesson());
        oak.assign({"algebra", {{"deck", {"own"}}, {"set", {madeValue("absent", "x=1")}}}});
        app.school().setAssignment(oak.id(),
                                   {.id = {}, .lesson = "NOT-A-CODE", .days = {app.records().schoolDay()}});
        oak.assign({"soroban", {{"mode", {"explore"}}}});
        oak.assign({"photon"});
        oak.signIn("Ada");
        QVERIFY(app.shows("assignment-1") && !app.shows("assignment-2"));
        oak.go();
        QCOMPARE(shellOf(app).game()->id(), "soroban");
        app.press("pause");
        app.press("pauseHome");
        oak.go();
        QCOMPARE(shellOf(app).game()->id(), "photon");
    }

    void itsSettingsAreHeldAndItsWorkCounts_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const Lesson& lesson : lessonsOfEveryKind())
            QTest::addRow("%s-%s", qPrintable(lesson.game), qPrintable(lesson.choices.last().first()))
                << place++;
    }

    void itsSettingsAreHeldAndItsWorkCounts() {
        const QFETCH(int, place);
        const Lesson lesson = lessonsOfEveryKind().at(place);
        AppFixture app;
        AssignedClass oak(app);
        const QString id = oak.assign(lesson, {.id = {}, .target = 500});
        oak.signIn("Ada");
        app.press("playNext");
        QVERIFY(app.shows("closeHelp") && !showsAWayOut(app));
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QVERIFY(shellOf(app).game()->stage() == Stage::Playing && !showsAWayOut(app));
        app.press("pause");
        QVERIFY(!showsAWayOut(app));
        app.giveUp();
        QVERIFY(shellOf(app).game()->stage() == Stage::Playing && !app.shows("resume"));

        app.relaunch();
        oak.signIn("Ada");
        oak.go();
        QVERIFY(isInAssignment(app) && !showsAWayOut(app));
        app.press("resume");
        playToResults(app, lesson);
        QVERIFY(app.shows("resultsHome") && !showsAWayOut(app));
        const Totals work = oak.workOf("Ada", id);
        QVERIFY(work.answers > 0 && work.millis > 0);
        QVERIFY2(shellOf(app).assignments()->inPlay().share > 0, "No right answer was counted.");

        app.press("resultsMain");
        QVERIFY(shellOf(app).game()->stage() == Stage::Playing && !showsAWayOut(app));
        if (lesson.choices.contains("level"))
            QCOMPARE(PhotonPlayer(app).puzzle().id, 2);
        playToResults(app, lesson);
        QVERIFY(oak.workOf("Ada", id).answers > work.answers);
        QCOMPARE(oak.workOf("Ada", id).answers, app.recordsOf(oak.pupil("Ada").id)->answerCount());
        for (int presses = 0; presses < 2 && shellOf(app).game(); ++presses) {
            QVERIFY(shellOf(app).game()->stage() != Stage::SetUp);
            app.hands().key(Qt::Key_Back);
            app.advance(500);
        }
        QVERIFY(app.shows("assignment-0"));
    }

    void aFreeRoundIsNeitherLostNorCountedAndItsChoicesStayOut() {
        AppFixture app;
        AssignedClass oak(app);
        const QString id = oak.assign(tensLesson());
        oak.signIn("Ada");
        RacePlayer player(app);
        player.openSetUp();
        player.model().setUp()->setQuestionClock(false);
        player.start("endurance");
        for (int answers = 0; answers < 3; ++answers)
            player.answer(true);
        app.press("pause");
        app.press("pauseHome");

        app.school().setPace(oak.id(), "expert");
        oak.go();
        player.awaitQuestion();
        QVERIFY(app.text("progress") == "0/20" && player.model().lane()->timed());
        QCOMPARE(player.model().setUp()->pace(), "slow");
        player.answer(true);
        for (const char* key : {"pause", "pauseHome", "game-race", "resume"})
            app.press(key);
        QCOMPARE(app.text("progress"), "3/20");
        player.answer(true);
        QCOMPARE(oak.workOf("Ada", id).answers, 1);

        app.relaunch();
        oak.signIn("Ada");
        oak.go();
        app.press("resume");
        QCOMPARE(app.text("progress"), "1/20");
        player.answer(true);
        QCOMPARE(oak.workOf("Ada", id).answers, 2);
        QCOMPARE(oak.workOf("Bo", id).answers, 0);
    }

    void aSavedRoundIsNotResumedForAnotherLesson() {
        AppFixture app;
        AssignedClass oak(app);
        const QString id = oak.assign(tensLesson());
        oak.signIn("Ada");
        oak.go();
        app.press("pause");
        app.press("pauseHome");
        oak.assign({"race", {{"style", {"check"}}}}, {.id = id});
        oak.go();
        QVERIFY(RacePlayer(app).model().isChecking() && !app.shows("resume"));
    }

    void twoAssignmentsOfOneGameEachKeepTheirRound() {
        AppFixture app;
        AssignedClass oak(app);
        oak.assign({"soroban", {{"mode", {"paper"}}}});
        oak.assign({"soroban", {{"mode", {"anzan"}}}});
        oak.signIn("Ada");
        QCOMPARE(shellOf(app).assignments()->cards().first().text, "Kyu paper");
        oak.go();
        SorobanPlayer player(app);
        QVERIFY(app.text("advice").startsWith("Kyu 10 · Pass with 60 of 200 marks."));
        player.write("123");
        for (const char* key :
             {"pause", "pauseHome", "assignment-1", "pause", "pauseHome", "assignment-0", "resume"})
            app.press(key);
        QCOMPARE(player.round().state().entries.at(0).text, "123");
    }

    void minutesAreReached() {
        AppFixture app;
        AssignedClass oak(app);
        oak.assign(tensLesson(), {.id = {}, .unit = Unit::Minutes, .target = 1});
        oak.signIn("Ada");
        oak.go();
        RacePlayer player(app);
        player.awaitQuestion();
        for (int answers = 0; answers < 16; ++answers) {
            QVERIFY(answers > 13 || !app.shows("assignmentTick"));
            player.answer(true, 4000);
        }
        QVERIFY(app.shows("assignmentTick"));
    }

    void theTablesCheckIsAPaperWithNoQuestionsOrPaceToChoose() {
        AppFixture app;
        AssignedClass oak(app);
        const Lesson check{"race", {{"sets", {"tables"}}, {"style", {"check"}}}};
        QStringList asked;
        for (const LessonSetting& setting : gameCalled("race", shellOf(app).games())->lessonSettings()) {
            if (setting.applies(check.choices))
                asked << setting.key;
        }
        QCOMPARE(asked, QStringList{"style"});

        app.school().setSupport(oak.pupil("Ada").id, "noClocks", true);
        oak.assign(check, {.id = {}, .unit = Unit::Answers, .target = 25});
        oak.signIn("Ada");
        oak.go();
        playToResults(app, check);
        QVERIFY(app.shows("assignmentTick") && app.shows("checkHistoryTitle") && app.shows("checkScale-25"));
        const Ledger ledger = app.recordsOf(oak.pupil("Ada").id)->ledger();
        QVERIFY(ledger.scores == (std::vector<Ledger::Score>{{app.records().schoolDay(), 25, 25, 25, true}}));
    }
};

NUMBERYARD_SUITE(AssignmentsTest)
#include "assignments_test.moc"
