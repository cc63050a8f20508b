#include "games/algebra/window/algebra_player.h"
#include "games/photon/window/photon_player.h"
#include "games/race/window/race_player.h"
#include "games/soroban/window/soroban_player.h"
#include "games/squad/window/squad_player.h"
#include "shell/announcer.h"
#include "shell/spoken_words.h"
#include "support/suite.h"
#include "window/switch_player.h"

#include <QRegularExpression>
#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

namespace {

class RecordingVoice : public Voice {
public:
    explicit RecordingVoice(const AppFixture& app) { Announcer::equip(*app.window(), this); }

    void prepare(const QString& code) override { language = code; }
    void stop() override { ++stops; }

    void say(const QString& words) override {
        said << words;
        if (instant)
            emit finished();
    }

    QStringList take() { return std::exchange(said, {}); }

    // Or else it speaks until the test says that it has finished.
    bool instant = true;
    QString language;
    QStringList said;
    int stops = 0;
};

const Supports listening{.noClocks = true, .calm = true, .readAloud = true};

} // namespace

class ReadAloudTest : public Suite {
    Q_OBJECT

private slots:
    void theTeacherIsToldWhenThereIsNoVoice() {
        AppFixture app({.supports = listening});
        RecordingVoice voice(app);
        emit voice.lacking();
        app.advance(500);
        QVERIFY(app.shows("notice") && !app.shows("noticeSheet"));
        app.application().shell().openTeacher();
        app.advance(500);
        QVERIFY(app.text("noticeText").startsWith("This device has no voice for English"));
    }

    void sumsAreSaidInWords_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("said");
        QTest::newRow("blank") << "7 − ? = 3" << "7 minus what equals 3";
        QTest::newRow("question") << "What number is this?" << "What number is this?";
        QTest::newRow("long") << "12\u202f345 + 6 = ?" << "12345 plus 6 equals what";
        QTest::newRow("unknown") << "3X ÷ 4 = 2 × 3" << "3 X divided by 4 equals 2 times 3";
        QTest::newRow("brackets") << "2(X + 3) = 14"
                                  << "2 times open bracket X plus 3 close bracket equals 14";
        QTest::newRow("aside") << "Undo (once)" << "Undo (once)";
        QTest::newRow("key") << "−" << "minus";
    }

    void sumsAreSaidInWords() {
        QFETCH(const QString, written);
        QFETCH(const QString, said);
        QCOMPARE(spokenForm(written), said);
    }

    void withoutTheSupportNothingIsLoadedOrSaid() {
        AppFixture app;
        const RecordingVoice voice(app);
        app.press("game-race");
        QVERIFY(voice.language.isEmpty() && voice.said.isEmpty());
    }

    void itFollowsTheLanguageAndMute() {
        AppFixture app({.language = "es", .supports = listening});
        RecordingVoice voice(app);
        voice.instant = false;
        QCOMPARE(voice.language, "es");
        app.press("game-race");
        QCOMPARE(voice.take(), QStringList{"Cómo se juega"});
        app.press("mute");
        QCOMPARE(voice.stops, 1);
        app.press("closeHelp");
        QVERIFY(voice.said.isEmpty());
        app.press("mute");
        QCOMPARE(voice.take().size(), 1);
        app.application().shell().preferences()->setProperty("language", "en");
        QCOMPARE(voice.language, "en");
    }

    void eachQuestionOfTheRaceIsReadOnce() {
        AppFixture app({.supports = listening});
        RacePlayer player(app);
        player.openSetUp();
        player.start("sprint");
        RecordingVoice voice(app);
        for (int question = 0; question < 3; ++question) {
            app.advance(500);
            QCOMPARE(voice.take(),
                     QStringList{QStringLiteral("%1 plus what makes 10?").arg(10 - player.rightAnswer())});
            player.answer(true, 0);
        }
    }

    void beadsThatAreToBeReadAreNotGivenAway() {
        AppFixture app({.supports = {.noClocks = true, .calm = true, .readAloud = true, .oneSwitch = true}});
        SorobanPlayer player(app);
        player.openMenu();
        RecordingVoice voice(app);
        app.press("nextLesson");
        QVERIFY2(voice.said.value(0).startsWith("Make "), qPrintable(voice.said.join('|')));
        while (!app.shows("digit-1")) {
            player.finishTask();
            voice.take();
            app.press("next");
        }
        app.advance(12000);
        QCOMPARE(voice.said.value(0), "What number is this?");
        QVERIFY(voice.said.contains("Answer"));
        QVERIFY2(voice.said.filter(player.beads()).isEmpty(), qPrintable(voice.said.join('|')));
    }

    void oneSwitchAndAVoiceWorkAChapter_data() {
        QTest::addColumn<int>("chapter");
        for (const auto chapter :
             {algebra::Chapter::Brackets, algebra::Chapter::Stories, algebra::Chapter::Pairs})
            QTest::newRow(std::string(nameOf(chapter)).c_str()) << static_cast<int>(chapter);
    }

    void oneSwitchAndAVoiceWorkAChapter() {
        const QFETCH(int, chapter);
        AppFixture app({.supports = {.noClocks = true, .calm = true, .readAloud = true, .oneSwitch = true}});
        AlgebraPlayer player(app);
        player.openLevels();
        const RecordingVoice voice(app);
        player.openChapter(static_cast<algebra::Chapter>(chapter));
        QVERIFY2(voice.said.contains(spokenForm(app.text("prompt"))), qPrintable(voice.said.join('|')));
        SwitchPlayer pupil(app);
        for (int touches = 0; !player.round().isSolved(); ++touches) {
            QVERIFY(touches < 60);
            pupil.choose(player.cuedSpot());
        }
        QVERIFY(!voice.said.filter("equals").isEmpty());
        QCOMPARE(voice.said.filter(QRegularExpression("[=×÷−()①②]")), QStringList());
    }

    void theOtherGamesReadTheirQuestionsAndPrompts() {
        AppFixture app({.supports = listening});
        RecordingVoice voice(app);
        AlgebraPlayer(app).openLevels();
        AlgebraPlayer(app).playOwn("2x+3=11");
        QVERIFY2(voice.said.contains("2 x plus 3 equals 11"), qPrintable(voice.said.join('|')));
        QCOMPARE(voice.said.value(voice.said.indexOf("2 x plus 3 equals 11") + 1),
                 spokenForm(app.text("move")));
        QVERIFY(voice.take().filter(QRegularExpression("\\b[48]\\b")).isEmpty());
        app.application().shell().goHome();
        app.advance(500);

        PhotonPlayer(app).openMenu();
        voice.take();
        app.press("nextLevel");
        QCOMPARE(voice.take(), (QStringList{app.text("levelTitle"), app.text("advice")}));
        app.press("pause");
        QCOMPARE(voice.take(), QStringList{"Paused"});
        app.press("pauseHome");

        SquadPlayer(app).openMenu();
        SquadPlayer(app).start("memory", "friend");
        QCOMPARE(voice.said.last(), app.text("prompt"));
    }

    void scanningWaitsForTheTitleAndThenForEachName() {
        AppFixture app({.supports = {.noClocks = true, .calm = true, .readAloud = true, .oneSwitch = true}});
        RecordingVoice voice(app);
        const SwitchPlayer pupil(app);
        app.press("game-race");
        app.press("closeHelp");
        voice.instant = false;
        voice.take();
        app.press("help");
        app.advance(8000);
        QCOMPARE(voice.take(), QStringList{"How to play"});
        emit voice.finished();
        QCOMPARE(voice.take(), QStringList{"Let's play"});
        QVERIFY(pupil.lights(app.centre("closeHelp")));
        emit voice.finished();
        app.advance(2200);
        QCOMPARE(voice.take(), QStringList{"Turn the sound off"});
    }

    void aSystemVoiceThatIsNotPreparedFinishesAtOnce() {
        const std::unique_ptr<Voice> voice = makeSystemVoice();
        if (!voice)
            QSKIP("This Qt has no TextToSpeech.");
        const QSignalSpy finished(voice.get(), &Voice::finished);
        voice->say("Nobody hears this.");
        QCOMPARE(finished.size(), 1);
    }
};

NUMBERYARD_SUITE(ReadAloudTest)
#include "read_aloud_test.moc"
