#include "app/games.h"
#include "devices/tablet.h"
#include "gamekit/lessons.h"
#include "games/algebra/model/algebra_model.h"
#include "games/photon/model/photon_model.h"
#include "games/photon/window/photon_player.h"
#include "games/photon/words/campaign.h"
#include "games/race/model/choice_model.h"
#include "games/soroban/model/soroban_model.h"
#include "games/squad/model/squad_model.h"
#include "support/suite.h"
#include "window/fakes.h"

using namespace numberyard;
using namespace numberyard::test;
using algebra::AlgebraModel;
using photon::PhotonModel;
using soroban::SorobanModel;
using squad::SquadModel;
using Stage = GameModel::Stage;

namespace {

template <typename Model>
GameDescriptor descriptorOf() {
    return *gameCalled(Model::gameId, allGames());
}

struct Device {
    explicit Device(std::uint64_t seed = 1)
        : context{GameRecords::of(tablet.records, {.id = "ann", .ids = {"ann"}}),
                  tablet.executors.work(),
                  ticker,
                  audio,
                  "ann",
                  {},
                  Random(seed)} {
        tablet.settle();
    }

    [[nodiscard]] SubjectRecords& ann() const { return *context.records.own; }

    template <typename Model>
    std::unique_ptr<Model> open() {
        auto game = std::make_unique<Model>(context);
        game->open();
        game->closeHelp();
        return game;
    }

    template <typename Model>
    std::unique_ptr<Model> take(const LessonChoices& choices) {
        ann().put(GameModel::saveKey(descriptorOf<Model>().id), {});
        auto game = open<Model>();
        game->offerLesson(choices);
        return game;
    }

    template <typename Value>
    void keep(const QString& topic, const Value& value) {
        ann().put({Shelf::Progress, topic}, {1, snapshot::save(value)});
    }

    void takeFrom(Device& other) {
        QCOMPARE(tablet.merge({other.tablet.backUp()}).fault, Transfer::Fault::None);
    }

    // By name, each with its equations.
    QStringList sets() {
        const auto game = open<AlgebraModel>();
        QStringList all;
        for (const algebra::EquationSet& set : game->decks()->sets()) {
            all << QString::fromStdString(set.name);
            for (const std::string& equation : set.equations)
                all.last() += ' ' + QString::fromStdString(equation);
        }
        all.sort();
        return all;
    }

    void addEquation(int set, const QString& equation) {
        const auto game = open<AlgebraModel>();
        game->editor()->setSet(set);
        game->editor()->askEquation();
        game->editor()->type(equation + '\n');
    }

    void keepPuzzle(int campaignLevel, bool kept = true) {
        const auto game = open<PhotonModel>();
        game->workshop()->change(std::get<photon::Level>(
            photon::Level::fromRows(photon::campaignLevel(campaignLevel)->puzzle.rows)));
        game->workshop()->open();
        QTRY_VERIFY(game->workshop()->isPlayable());
        game->classPuzzles()->keepDraft(kept);
    }

    Tablet tablet;
    ManualTicker ticker;
    RecordingAudio audio;
    GameContext context;
};

} // namespace

class ClassroomHooksTest : public Suite {
    Q_OBJECT

    template <typename Model>
    static void checkLessons() {
        const GameDescriptor descriptor = descriptorOf<Model>();
        Device device;
        device.addEquation(0, "2x=8");
        device.keepPuzzle(2);

        Model newcomer(device.context);
        device.ann().put({Shelf::Progress, descriptor.id + "/intro"}, {});
        newcomer.open();
        newcomer.offerLesson(descriptor.lessonFor(descriptor.topics.front()));
        QVERIFY(newcomer.helping() && newcomer.stage() == Stage::SetUp);
        newcomer.closeHelp();
        QVERIFY(!newcomer.paused() && newcomer.stage() == Stage::Playing);

        const QJsonObject saved = device.ann().read(GameModel::saveKey(descriptor.id)).body;
        const auto resumed = device.open<Model>();
        resumed->offerLesson(descriptor.lessonFor(descriptor.topics.back()));
        QVERIFY(resumed->paused());
        QCOMPARE(device.ann().read(GameModel::saveKey(descriptor.id)).body, saved);

        for (const LessonSetting& setting : descriptor.lessonSettings()) {
            for (const Choice& choice : setting.choices + QList<Choice>{{"unknown", "unknown"}}) {
                QVERIFY(!choice.name.isEmpty());
                const auto game = device.take<Model>({{setting.key, {choice.value}}});
                QTRY_COMPARE(game->stage(), Stage::Playing);
            }
            for (const TopicId topic : descriptor.topics) {
                for (const QString& value : descriptor.lessonFor(topic).value(setting.key))
                    QCOMPARE(std::ranges::count(setting.choices, value, &Choice::value), 1);
            }
        }
    }

private slots:
    void aLessonStartsAfterTheDemonstrationAndSparesASavedRound() {
        checkLessons<SorobanModel>();
        checkLessons<PhotonModel>();
        checkLessons<AlgebraModel>();
        checkLessons<SquadModel>();
    }

    void theSorobansLessonForATopicAsksThatTopic() {
        Device device;
        for (const TopicId topic : descriptorOf<SorobanModel>().topics)
            QCOMPARE(device.take<SorobanModel>(descriptorOf<SorobanModel>().lessonFor(topic))
                         ->round()
                         .attempt()
                         .topic,
                     topic);
    }

    void aLessonsChoicesAreFollowed() {
        Device device;
        QCOMPARE(device.take<SorobanModel>({{"lesson", {"add-ten"}}})->round().plan().lesson, "add-ten");
        const auto reading = device.take<SorobanModel>(
            {{"mode", {"practice"}}, {"drill", {"places.read"}}, {"digits", {"3"}}});
        QCOMPARE(abacus::rodsFor(reading->round().task().sum.result()), 3);

        QCOMPARE(device.take<PhotonModel>({{"level", {"12"}}})->outing().round.state().puzzle.id, 12);
        QCOMPARE(device.take<PhotonModel>({{"mode", {"class"}}})->stage(), Stage::SetUp);

        const auto writing = device.take<AlgebraModel>({{"deck", {"medium-too"}}, {"mode", {"write"}}});
        QCOMPARE(writing->outing().deck, "medium-too");
        QCOMPARE(writing->round().state().mode, algebra::Mode::Write);
        QCOMPARE(device.take<AlgebraModel>({{"deck", {"own"}}})->stage(), Stage::SetUp);

        const auto match =
            device.take<SquadModel>({{"rules", {"classic"}}, {"rival", {"hard"}}, {"coach", {"true"}}});
        QCOMPARE(match->match().progress().rules, squad::Rules::Classic);
        QVERIFY(device.take<SquadModel>({{"rival", {"friend"}}})->match().record().setup.twoPlayers);
        QVERIFY(match->setUp()->chosen()["coach"].toBool());
    }

    void aMergeKeepsTheBestOfEachDevice() {
        using soroban::Medal;
        Device board;
        Device tablet;
        board.keep("soroban/profile", soroban::Profile{{{"earth", {{}, Medal::Gold}}, {"tens", {}}}, "tens"});
        tablet.keep(
            "soroban/profile",
            soroban::Profile{{{"earth", {{}, Medal::Bronze}}, {"heaven", {{}, Medal::Silver}}}, "tens"});
        const std::string first = photon::campaign().front().name;
        board.keep("photon/campaign", photon::CampaignProgress{{{first, {3, 300}}}});
        tablet.keep("photon/campaign", photon::CampaignProgress{{{first, {2, 350}}, {"other", {1, 100}}}});
        board.keep("photon/high-score", photon::HighScore{900, 3});
        tablet.keep("photon/high-score", photon::HighScore{400, 1});
        board.keep("algebra/decks", algebra::Progress{{{"easy", {{}, {{"X + 7 = 17", 3}}}}}});
        tablet.keep("algebra/decks",
                    algebra::Progress{{{"easy", {{}, {{"X + 7 = 17", 1}, {"X - 3 = 4", 2}}}}}});
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        for (Device* device : {&board, &tablet}) {
            QCOMPARE(descriptorOf<SorobanModel>().solved(device->ann()), 2);
            QCOMPARE(device->open<SorobanModel>()->lessons()->cards().first().medal, "gold");
            QCOMPARE(descriptorOf<PhotonModel>().solved(device->ann()), 2);
            QCOMPARE(device->open<PhotonModel>()->records()->cards().first().stars, 3);
            QCOMPARE(device->open<PhotonModel>()->records()->totalScore(), 350);
            QCOMPARE(device->open<PhotonModel>()->records()->highScore(), 900);
            QCOMPARE(descriptorOf<AlgebraModel>().solved(device->ann()), 2);
            QCOMPARE(device->open<AlgebraModel>()->decks()->levelCards().first().stars, 5);
            QCOMPARE(descriptorOf<AlgebraModel>().solved(*device->tablet.of("bo")), 0);
        }
        tablet.open<PhotonModel>()->records()->clearHighScore();
        tablet.takeFrom(board);
        QCOMPARE(tablet.open<PhotonModel>()->records()->highScore(), 0);
    }

    void equationSetsTravelWithTheirChangesAndRemovals() {
        Device board(1);
        Device tablet(2);
        board.addEquation(0, "2x=8");
        board.addEquation(1, "3x=9");
        tablet.takeFrom(board);
        QCOMPARE(tablet.sets(), (QStringList{"Set 1 2x=8", "Set 2 3x=9"}));

        tablet.addEquation(2, "5x=5");
        tablet.addEquation(1, "x+1=2");
        board.addEquation(0, "4x=8");
        const auto removing = board.open<AlgebraModel>();
        removing->editor()->setSet(1);
        removing->editor()->removeSet();
        for (int round = 0; round < 2; ++round) {
            board.takeFrom(tablet);
            tablet.takeFrom(board);
            QCOMPARE(board.sets(), (QStringList{"Set 1 2x=8 4x=8", "Set 3 5x=5"}));
            QCOMPARE(tablet.sets(), board.sets());
        }
    }

    void setsBeyondSixCanStillBeEdited() {
        Device board(1);
        Device tablet(2);
        for (int set = 0; set < 4; ++set) {
            board.addEquation(set, "2x=8");
            tablet.addEquation(set, "3x=9");
        }
        board.takeFrom(tablet);
        board.addEquation(7, "x+1=2");
        board.addEquation(8, "x+2=3");
        QCOMPARE(board.sets().size(), 8);
        QCOMPARE(board.sets().filter("x+1=2 x+2=3").size(), 1);
        QCOMPARE(board.open<AlgebraModel>()->decks()->offeredCards().size(), 6);
    }

    void aMixOfHiddenSetsGivesWayToTheTwoEasiest() {
        race::ChoiceModel choice(SchoolClass{"class", "Oak", {"race/bonds.5"}});
        choice.setFactSet("mixed");
        QCOMPARE(choice.sets(), QStringList({"ten", "doubles"}));
    }

    void aClassSeesOnlyWhatIsNotHidden() {
        Device board;
        board.addEquation(0, "2x=8");
        board.addEquation(1, "3x=9");
        board.keepPuzzle(2);
        board.keepPuzzle(3);
        const Choice set = descriptorOf<AlgebraModel>().offerings(*board.context.records.school).value(0);
        const Choice puzzle = descriptorOf<PhotonModel>().offerings(*board.context.records.school).value(0);
        QVERIFY(set.value.startsWith("algebra/set-") && puzzle.value.startsWith("photon/puzzle-"));
        board.context.schoolClass = {"class", "Oak", {set.value, puzzle.value}};

        const auto equations = board.take<AlgebraModel>({{"deck", {"own"}}});
        QCOMPARE(equations->decks()->offeredCards().size(), 1);
        QCOMPARE(equations->decks()->setCards().size(), 2);
        QCOMPARE(equations->outing().equation, "3x=9");
        const auto mirrors = board.take<PhotonModel>({{"mode", {"class"}}});
        QCOMPARE(mirrors->classPuzzles()->cards().size(), 1);
        QCOMPARE(mirrors->outing().round.state().puzzle.rows, photon::campaignLevel(3)->puzzle.rows);
    }

    void aLessonNamesOneSetAsItNowStands() {
        Device board(1);
        Device tablet(2);
        const GameDescriptor game = descriptorOf<AlgebraModel>();
        const auto keepSet = [&](const algebra::EquationSet& set) {
            board.open<AlgebraModel>()->decks()->keep(set);
        };
        const auto heldOn = [&](Device& device, const Lesson& lesson) {
            return asHeldHere(lesson, game, *device.context.records.school, {});
        };
        keepSet({"set-1", "Last week", {"2x=4"}});
        tablet.takeFrom(board);
        keepSet({"set-2", "This week", {"(2) x + 1 = 7", "3x=9"}});
        const QList<Choice> sets = game.lessonSettings().last().made(*board.context.records.school, {});
        const Lesson lesson{game.id, {{"deck", {"own"}}, {"set", {sets.value(1).value}}}};
        // The first is in doubt, and waits to be mended.
        QCOMPARE(board.take<AlgebraModel>(lesson.choices)->outing().equation, "3x=9");
        QVERIFY(!heldOn(tablet, lesson));
        tablet.takeFrom(board);
        QVERIFY(heldOn(tablet, lesson) == lesson);

        keepSet({"set-2", "This week", {"5x=5"}});
        const Lesson renewed = heldOn(board, lesson).value_or(lesson);
        QVERIFY(renewed != lesson && heldOn(tablet, renewed) != renewed);
        QCOMPARE(board.take<AlgebraModel>(renewed.choices)->outing().equation, "5x=5");
    }

    void classPuzzlesTravelAndStayRemoved() {
        Device board(1);
        Device tablet(2);
        const auto count = [](Device& device) {
            return descriptorOf<PhotonModel>().offerings(*device.context.records.school).size();
        };
        board.open<PhotonModel>()->classPuzzles()->keepDraft(true);
        QCOMPARE(count(board), 0);
        board.keepPuzzle(2);
        board.keepPuzzle(2);
        tablet.keepPuzzle(3);
        tablet.takeFrom(board);
        tablet.keepPuzzle(4);
        QCOMPARE(count(tablet), 3);
        board.keepPuzzle(2, false);
        board.takeFrom(tablet);
        tablet.takeFrom(board);
        QCOMPARE(count(board), 2);
        QCOMPARE(count(tablet), 2);
    }

    void aKeptPuzzleIsPlayedFromTheMenuForStars() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        QVERIFY(!app.shows("classPuzzles"));
        app.press("workshop-mode");
        player.tap(player.cellAt(2, 0));
        app.press("tool-target");
        player.tap(player.cellAt(5, 5));
        app.advance(500);
        app.press("keepForClass");
        app.press("back-to-modes");
        app.press("classPuzzles");
        app.press("classPuzzle-1");
        player.win();
        QCOMPARE(player.model().classPuzzles()->cards().value(0).stars, 3);
    }
};

NUMBERYARD_SUITE(ClassroomHooksTest)

#include "classroom_hooks_test.moc"
