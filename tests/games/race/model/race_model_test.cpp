#include "base/assets.h"
#include "base/snapshot.h"
#include "devices/folders.h"
#include "devices/tablet.h"
#include "games/race/model/profile.h"
#include "games/race/model/race_model.h"
#include "games/race/model/saved.h"
#include "platform/audio/speakers.h"
#include "support/facts.h"
#include "support/files.h"
#include "support/resuming.h"
#include "support/suite.h"
#include "window/fakes.h"

#include <QJsonDocument>
#include <QScopeGuard>

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

namespace {

// With no answer, but going on from each correction.
void waitOut(RaceModel& race, ManualTicker& ticker, Millis time) {
    for (Millis passed = 0; passed < time; passed += stepMs) {
        if (race.lane()->mayGoOn())
            race.lane()->goOn();
        ticker.advance(stepMs);
    }
}

struct Table {
    explicit Table(Supports supports = {})
        : context{GameRecords::of(tablet.records, theGuest()),
                  tablet.executors.work(),
                  ticker,
                  audio,
                  guestPupil,
                  supports,
                  Random(1)} {
        tablet.settle();
        reopen();
    }

    void reopen() {
        race.reset();
        race = std::make_unique<RaceModel>(context);
        race->open();
        race->closeHelp();
    }

    void start(const QString& style = "endurance", const QString& pace = "normal") {
        race->setUp()->setStyle(style);
        race->setUp()->setPace(pace);
        race->start();
        ticker.advance(4000);
    }

    void answer(bool rightly, Millis thinking = 1200) {
        ticker.advance(thinking);
        race->lane()->give(QString::number(wholeAnswer(race->lane()->fact()) + (rightly ? 0 : 1)));
        while (playing() && race->lane()->phase() != LaneModel::Phase::Asking) {
            if (race->lane()->mayGoOn())
                race->lane()->goOn();
            ticker.advance(stepMs);
        }
    }

    void finish(Millis thinking = 1200) {
        while (playing())
            answer(true, thinking);
    }

    [[nodiscard]] bool playing() const {
        return race->stage() == GameModel::Stage::Playing && !race->paused();
    }
    [[nodiscard]] State state() const {
        return race->round().value_or(Round::start({}, {}, {}, Random())).state();
    }

    Tablet tablet;
    ManualTicker ticker;
    RecordingAudio audio;
    GameContext context;
    std::unique_ptr<RaceModel> race;
};

DocumentKey saveKey() {
    return GameModel::saveKey("race");
}

} // namespace

class RaceModelTest : public Suite {
    Q_OBJECT

private slots:
    void everyAnswerIsRecorded() {
        Table table;
        table.start();
        const int shown = table.race->lane()->fact().numbers()[0];
        table.answer(true, 1240);
        table.answer(false);
        table.ticker.advance(6000);
        table.tablet.settle();

        const auto rows = query(recordsIn(table.tablet.folder),
                                "SELECT a.pupil, game, skill, item, given, correct, millis FROM answers a "
                                "JOIN rounds r ON r.id = a.round ORDER BY a.position");
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0], QStringLiteral("guest|race|bonds.5|%1+?=5|%2|1|1240").arg(shown).arg(5 - shown));
        QVERIFY(rows[1].endsWith("|0|1200"));
        QVERIFY(rows[2].contains("||0|"));
    }

    void pauseFreezesEveryClock() {
        for (const QString style : {"endurance", "survival", "sprint"}) {
            Table table;
            table.start(style);
            table.answer(true);
            table.race->pause();
            const State before = table.state();
            QVERIFY(!table.ticker.isRunning());
            table.ticker.advance(20000);
            table.race->lane()->give("1");
            table.race->typeDigit(2);
            QVERIFY(table.state() == before);
        }
    }

    void sleepAndAMinuteUntouchedPause() {
        Table table;
        table.start();
        emit table.ticker.woke();
        QVERIFY(table.race->paused());
        table.race->resume();
        table.ticker.advance(60000);
        QVERIFY(!table.race->paused());
        table.ticker.advance(stepMs);
        QVERIFY(table.race->paused());
    }

    void aSprintRunsItsWholeMinuteUnanswered() {
        Table table;
        table.start("sprint");
        QCOMPARE(table.race->train()->remaining(), 60);
        waitOut(*table.race, table.ticker, 59000);
        QVERIFY(table.playing());
        waitOut(*table.race, table.ticker, 2000);
        QCOMPARE(table.race->stage(), GameModel::Stage::Results);
        QVERIFY(!table.ticker.isRunning());
    }

    // Play at random, cut anywhere, save, load, go on, and match the uncut run.
    void aResumedRaceMatchesAnUncutOne() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Settings settings{.style = static_cast<Style>(seed % 3),
                                    .set = static_cast<FactSet>(seed / 3 % 9)};
            const Round round = Round::start(
                {{"guest", Pace::forTypicalAnswer(1.37), nullptr, {}}, {settings, seed % 2 == 0}}, {},
                seed % 5 == 0 ? Drive::Answers : Drive::Ticks, random.fork());
            const auto choose = [&](const Round&) {
                return [steps = random.between(1, 100), off = random.chance(0.25) ? 1 : 0](Round& each) {
                    std::vector<Events> events;
                    while (std::ssize(events) < steps && each.state().phase != Phase::Finished)
                        events.push_back(each.race.step());
                    events.push_back(each.race.apply(GoOn{0}));
                    events.push_back(
                        each.race.apply(Give{0, off == 0 ? each.race.lane(0).question.answer() : Term(200)}));
                    return events;
                };
            };
            // A race that is over is never saved.
            const auto reload = [](const Round& now) {
                const QByteArray text = QJsonDocument(now.save().body).toJson();
                return now.state().phase == Phase::Finished
                           ? now
                           : Round::load({Saved::formatVersion, QJsonDocument::fromJson(text).object()});
            };
            QVERIFY(goesOnAsIfUncut(round, 60, choose, reload));
        }
    }

    void aCrashLosesLessThanASecond() {
        Table table;
        table.start("sprint");
        for (int step = 0; step < 200; ++step) {
            table.ticker.advance(stepMs);
            const QJsonValue saved =
                table.context.records.own->read(saveKey()).body.value("game")["state"]["elapsed"];
            QVERIFY(table.state().elapsed - saved.toInt() < 1000);
        }
    }

    // Version 1 is among the fixtures of format 2.
    void aSaveOfVersion2Resumes() {
        Table table;
        const QByteArray saved = readFile(sourcePath("tests/fixtures/race-save-v2.json"));
        table.context.records.own->put(saveKey(), {2, QJsonDocument::fromJson(saved).object()});
        table.reopen();
        QVERIFY(table.race->paused());
        QCOMPARE(table.race->lane()->fact().id(), "3+?=5");
    }

    void aSpoiledSaveIsSetAside() {
        using Spoiler = std::function<void(State&)>;
        for (const Spoiler& spoil : std::vector<Spoiler>{
                 [](State& state) { state.lanes.clear(); }, [](State& state) { state.lanes[0].index = 7; },
                 [](State& state) { state.lanes[0].pace.starvationDivisor = 0; },
                 [](State& state) { state.lanes[0].phase = LanePhase::Correcting; },
                 [](State& state) { state.lanes[0].question = factsOf(TopicId::Halves).front(); },
                 [](State& state) { state.course.goal = 0; }}) {
            Table table;
            table.start();
            State state = table.state();
            spoil(state);
            const QJsonObject body{{"game", QJsonObject{{"state", snapshot::save(state)}}}};
            table.context.records.own->put(saveKey(), {Saved::formatVersion, body});
            table.reopen();
            QCOMPARE(table.race->stage(), GameModel::Stage::SetUp);
            QCOMPARE(table.context.records.own->read({Shelf::Saves, "race/unreadable"}).body, body);
        }
    }

    void choicesPairsPaceAndBestAreKeptWithThePupil() {
        Table table;
        table.race->setUp()->setFactSet("ten");
        table.race->setUp()->setFactSet("eleven");
        table.start("endurance", "auto");
        QCOMPARE(table.state().lanes[0].pace, Pace::named(PaceName::Relaxed));
        table.finish(2500);
        const Summary first = table.race->summary();
        const PairBook pairs = table.state().lanes[0].pairs;
        QVERIFY(first.newBest);

        table.reopen();
        QCOMPARE(table.race->stage(), GameModel::Stage::SetUp);
        QCOMPARE(table.race->setUp()->factSet(), "ten");
        table.race->start();
        QCOMPARE(table.state().lanes[0].pairs, pairs);
        QCOMPARE(table.state().lanes[0].pace, Pace::named(PaceName::Normal));
        table.ticker.advance(4000);
        table.answer(false);
        table.finish(2600);
        QVERIFY(!table.race->summary().newBest);
        QCOMPARE(table.race->summary().best, first.score);

        table.race.reset();
        table.context.pupil = "another";
        table.context.records.own = table.tablet.of("another");
        table.reopen();
        table.race->start();
        QVERIFY(table.state().lanes[0].pairs.empty());
    }

    void theScoreInPlayNeverFalls() {
        Table table;
        table.start();
        table.answer(true);
        table.answer(false, 4000);
        QCOMPARE(table.race->lane()->score(), 150);
    }

    void sounds() {
        Table table;
        table.start();
        QCOMPARE(table.audio.sounds, QStringList(3, "race/sounds/countdown") << "race/sounds/start");
        QCOMPARE(table.audio.volumes, (QList{0.4, 0.4, 0.4, 0.6}));
        table.answer(true, 2100);
        table.answer(true, 2100);
        table.answer(false);
        QCOMPARE(table.audio.sounds.mid(4),
                 (QStringList{"race/sounds/right-1", "race/sounds/right-2", "race/sounds/wrong"}));
        table.finish();
        QCOMPARE(table.audio.sounds.last(), "common/sounds/victory");
        table.start();
        table.finish(3400);
        QCOMPARE(table.audio.sounds.last(), "common/sounds/defeat");
        table.start("sprint");
        table.finish();
        table.start("survival");
        for (int answer = 0; answer < 50; ++answer)
            table.answer(true);
        for (const QString sound : {"lap", "whistle", "board", "right-8"})
            QVERIFY(table.audio.sounds.contains("race/sounds/" + sound));
        for (const QString& sound : std::as_const(table.audio.sounds))
            QVERIFY2(QFile::exists(assets::pathOf(sound + ".wav")), qPrintable(sound));
    }

    void withNoSoundCardTheRaceStillRuns() {
        // Qt itself says that it found no sound server.
        const QtMessageHandler handler = qInstallMessageHandler([](auto, const auto&, const auto&) {});
        const auto restore = qScopeGuard([handler] { qInstallMessageHandler(handler); });
        Table table;
        Speakers speakers;
        speakers.prepare({"common/sounds", "race/sounds"});
        table.race = std::make_unique<RaceModel>(GameContext{table.context.records,
                                                             table.context.executor,
                                                             table.ticker,
                                                             speakers,
                                                             guestPupil,
                                                             {},
                                                             Random(1)});
        table.start();
        table.finish();
        speakers.setMuted(true);
        QCOMPARE(table.race->summary().right, 20);
    }

    void noClocksReachesTheRules() {
        Table table({.noClocks = true});
        table.start("sprint");
        QVERIFY(!table.race->lane()->timed());
        table.answer(true, 30000);
        QCOMPARE(table.race->train()->remaining(), 19);
    }

    // In the middle of a Sprint, after one whole Endurance.
    void recordsOfFormat2Open() {
        const QTemporaryDir folder;
        installFixture("race-v2.sqlite", folder.path());
        Tablet tablet(folder.path());
        const GameRecords records = GameRecords::of(tablet.records, theGuest());
        tablet.settle();
        ManualTicker ticker;
        RecordingAudio audio;
        RaceModel race({records, tablet.executors.work(), ticker, audio, guestPupil, {}, Random(1)});
        race.open();

        QVERIFY(tablet.records.status().troubles.isEmpty());
        QVERIFY(tablet.records.device().read({Shelf::Preferences, "device"}).body["lowReach"].toBool());
        QVERIFY(race.paused() && !race.helping());
        QCOMPARE(race.setUp()->factSet(), "ten");
        QCOMPARE(race.style(), RaceModel::ShownStyle::Sprint);
        QCOMPARE(race.lane()->progress(), 5);
        QVERIFY(race.train()->distance() > 0);
        QVERIFY(!records.own->recentAnswers().empty());
        const auto profile =
            snapshot::load<Profile>(records.own->read({Shelf::Progress, "race/profile"}).body);
        QVERIFY(profile.value_or(Profile{}).bests["endurance/ten"] > 2000);
        race.resume();
        waitOut(race, ticker, 61000);
        QCOMPARE(race.stage(), GameModel::Stage::Results);
    }
};

NUMBERYARD_SUITE(RaceModelTest)
#include "race_model_test.moc"
