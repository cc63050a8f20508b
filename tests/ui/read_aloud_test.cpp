#include "shell/announcer.h"
#include "shell/spoken_words.h"
#include "support/algebra_player.h"
#include "support/photon_player.h"
#include "support/race_player.h"
#include "support/soroban_player.h"
#include "support/squad_player.h"
#include "support/suite.h"
#include "support/switch_player.h"

#include <QRegularExpression>
#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

namespace {

class RecordingVoice : public Voice {
public:
    explicit RecordingVoice(const Rig& rig) { Announcer::equip(*rig.window(), this); }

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
        Rig rig({.supports = listening});
        RecordingVoice voice(rig);
        emit voice.lacking();
        rig.advance(500);
        QVERIFY(rig.shows("notice") && !rig.shows("noticeSheet"));
        rig.application().shell().openTeacher();
        rig.advance(500);
        QVERIFY(rig.text("noticeText").startsWith("This device has no voice for English"));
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
        Rig rig;
        const RecordingVoice voice(rig);
        rig.press("game-race");
        QVERIFY(voice.language.isEmpty() && voice.said.isEmpty());
    }

    void itFollowsTheLanguageAndMute() {
        Rig rig({.language = "es", .supports = listening});
        RecordingVoice voice(rig);
        voice.instant = false;
        QCOMPARE(voice.language, "es");
        rig.press("game-race");
        QCOMPARE(voice.take(), QStringList{"Cómo se juega"});
        rig.press("mute");
        QCOMPARE(voice.stops, 1);
        rig.press("closeHelp");
        QVERIFY(voice.said.isEmpty());
        rig.press("mute");
        QCOMPARE(voice.take().size(), 1);
        rig.application().shell().preferences()->setProperty("language", "en");
        QCOMPARE(voice.language, "en");
    }

    void eachQuestionOfTheRaceIsReadOnce() {
        Rig rig({.supports = listening});
        RacePlayer player(rig);
        player.openSetUp();
        player.start("sprint");
        RecordingVoice voice(rig);
        for (int question = 0; question < 3; ++question) {
            rig.advance(500);
            QCOMPARE(voice.take(),
                     QStringList{QStringLiteral("%1 plus what makes 10?").arg(10 - player.rightAnswer())});
            player.answer(true, 0);
        }
    }

    void beadsThatAreToBeReadAreNotGivenAway() {
        Rig rig({.supports = {.noClocks = true, .calm = true, .readAloud = true, .oneSwitch = true}});
        SorobanPlayer player(rig);
        player.openMenu();
        RecordingVoice voice(rig);
        rig.press("nextLesson");
        QVERIFY2(voice.said.value(0).startsWith("Make "), qPrintable(voice.said.join('|')));
        while (!rig.shows("digit-1")) {
            player.finishTask();
            voice.take();
            rig.press("next");
        }
        rig.advance(12000);
        QCOMPARE(voice.said.value(0), "What number is this?");
        QVERIFY(voice.said.contains("Answer"));
        QVERIFY2(voice.said.filter(player.beads()).isEmpty(), qPrintable(voice.said.join('|')));
    }

    void theOtherGamesReadTheirQuestionsAndPrompts() {
        Rig rig({.supports = listening});
        RecordingVoice voice(rig);
        AlgebraPlayer(rig).openLevels();
        AlgebraPlayer(rig).playOwn("2x+3=11");
        QVERIFY2(voice.said.contains("2 X plus 3 equals 11"), qPrintable(voice.said.join('|')));
        QCOMPARE(voice.said.value(voice.said.indexOf("2 X plus 3 equals 11") + 1),
                 spokenForm(rig.text("move")));
        QVERIFY(voice.take().filter(QRegularExpression("\\b[48]\\b")).isEmpty());
        rig.application().shell().goHome();
        rig.advance(500);

        PhotonPlayer(rig).openMenu();
        voice.take();
        rig.press("nextLevel");
        QCOMPARE(voice.take(), (QStringList{rig.text("levelTitle"), rig.text("advice")}));
        rig.press("pause");
        QCOMPARE(voice.take(), QStringList{"Paused"});
        rig.press("pauseHome");

        SquadPlayer(rig).openMenu();
        SquadPlayer(rig).start("memory", "friend");
        QCOMPARE(voice.said.last(), rig.text("prompt"));
    }

    void scanningWaitsForTheTitleAndThenForEachName() {
        Rig rig({.supports = {.noClocks = true, .calm = true, .readAloud = true, .oneSwitch = true}});
        RecordingVoice voice(rig);
        const SwitchPlayer pupil(rig);
        rig.press("game-race");
        rig.press("closeHelp");
        voice.instant = false;
        voice.take();
        rig.press("help");
        rig.advance(8000);
        QCOMPARE(voice.take(), QStringList{"How to play"});
        emit voice.finished();
        QCOMPARE(voice.take(), QStringList{"Let's play"});
        QVERIFY(pupil.lights(rig.centre("closeHelp")));
        emit voice.finished();
        rig.advance(2200);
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
