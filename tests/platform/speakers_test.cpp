#include "platform/audio/speakers.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <span>

using namespace numberyard;
using namespace numberyard::test;

// Against a sound server of its own, which has no card and is listened to.
class SpeakersTest : public Suite {
    Q_OBJECT

    // The loudest sample since the last call, of 32,767.
    int loudest() {
        const QByteArray bytes = m_listener.read(m_listener.bytesAvailable() / 2 * 2);
        const std::span samples(reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / 2);
        int most = 0;
        for (const qint16 sample : samples)
            most = std::max(most, std::abs(sample));
        return most;
    }

    static constexpr int patience = 60000;

    // Qt's own waits ask once more at the end, by when the sound has been read.
    static bool comesToBe(const std::function<bool()>& condition) {
        for (const QDeadlineTimer end(patience); !end.hasExpired();) {
            QTest::qWait(300);
            if (condition())
                return true;
        }
        return false;
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_listener;

private slots:
    void initTestCase() {
        const QString socket = m_folder.filePath("socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        qputenv("HOME", m_folder.path().toLocal8Bit());
        // Newer Qt prefers PipeWire, if the machine has it.
        qputenv("QT_AUDIO_BACKEND", "pulseaudio");
        m_server.start("pulseaudio",
                       {"-n", "--exit-idle-time=60", "--use-pid-file=no", "--disable-shm",
                        "--load=module-null-sink sink_name=room",
                        "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QVERIFY2(m_server.waitForStarted(), "This test needs pulseaudio.");
        QVERIFY(comesToBe([&] { return QFile::exists(socket); }));
        m_listener.start("parec", {"--device=room.monitor", "--format=s16le", "--latency-msec=20"});
        QVERIFY(m_listener.waitForReadyRead(patience));
    }

    void cleanupTestCase() {
        for (QProcess* process : {&m_listener, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void aSoundAndMusicAreHeardUntilTheyAreMuted() {
        // Newer Qt says so if it has no FFmpeg, which no package carries and sound does not need.
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("No QtMultimedia backends found"))
                    usual(type, context, text);
            });
        Speakers speakers;
        speakers.prepare({"common/sounds", "squad/sounds"});
        QCOMPARE(loudest(), 0);
        const auto isHeard = [this] { return loudest() > 500; };
        speakers.play("common/sounds/sparkle");
        QVERIFY(comesToBe(isHeard));
        const auto isSilent = [this] { return m_listener.bytesAvailable() > 0 && loudest() == 0; };
        QVERIFY(comesToBe(isSilent));
        speakers.setMusic("squad/sounds/theme", 1);
        QVERIFY(comesToBe(isHeard));
        speakers.setMuted(true);
        QVERIFY(comesToBe(isSilent));
    }
};

NUMBERYARD_SUITE(SpeakersTest)
#include "speakers_test.moc"
