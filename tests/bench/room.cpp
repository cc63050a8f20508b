#include "bench/room.h"

#include "app/application.h"
#include "bench/timing.h"
#include "devices/room.h"
#include "games/race/model/crew_model.h"
#include "window/fakes.h"

#include <QProcess>
#include <QQuickWindow>

#include <chrono>

namespace numberyard::test {
namespace {

// The whole app, in real time.
struct RealApp {
    RealApp(const QString& folder, QSize size, const QByteArray& policy)
        : application(optionsFor(folder, size, policy), executors, ticker, audio) {
        NUMBERYARD_UNTIL(application.records().hasReadRegister());
    }

    static Options optionsFor(const QString& folder, QSize size, const QByteArray& policy) {
        Options options;
        options.size = size;
        options.dataFolder = folder;
        options.obey(Policy::parse(policy, folder + "/policy.ini"));
        return options;
    }

    QList<Pupil> pupils() {
        const Classroom& classroom = application.shell().classroom();
        return classroom.school().pupilsOf(classroom.current().id);
    }

    // With the live view on. Returns an invitation.
    QString openRoom(int count) {
        QList<Pupil> list;
        while (list.size() < count)
            list << listed(QString("Child %1").arg(list.size()));
        if (pupils().isEmpty())
            application.shell().classroom().school().enrol("Oak", list);
        room.open();
        NUMBERYARD_UNTIL(room.hub());
        room.showLive();
        QString invitation;
        sync::withKeyring(
            application.records(), &application,
            [address = room.address()](sync::Keyring& keyring) {
                return sync::invite(keyring, {}, address, systemClock(), systemClock() + oneDay).text();
            },
            [&](const sync::Keyed<QString>& made) { invitation = made.value; });
        executors.finish();
        return invitation;
    }

    TimerTicker ticker;
    RecordingAudio audio;
    const Executors executors;
    Application application;
    room::RoomModel& room = *application.shell().room();
};

struct Crowding {
    QString name;
    int devices = 0;
    double budget = 0;
    bool train = false;
};

bool crowdingIsInBudget(QTextStream& out, TimedApplication& app, QSize size, const Crowding& crowding) {
    constexpr int seconds = 30;
    const QTemporaryDir folder;
    RealApp board(folder.path(), size, "room-at = 127.0.0.1:0");
    QStringList arguments{"--crowd", board.openRoom(crowding.devices)};
    for (const Pupil& pupil : board.pupils())
        arguments << pupil.id;
    QProcess crowd;
    crowd.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    crowd.start(QCoreApplication::applicationFilePath(), arguments);
    NUMBERYARD_UNTIL(crowd.canReadLine());
    crowd.readLine();
    wait(3000);
    if (crowding.train) {
        board.room.live()->startGame("race/class-train");
        NUMBERYARD_UNTIL(board.room.live()->game());
        qobject_cast<race::CrewModel*>(board.room.live()->game())->start();
        wait(6000);
    }

    // From the child's tap to the end of the first frame that can show it, even if their tile is on another
    // page.
    QList<qint64> unshown;
    QList<double> delays;
    QQuickWindow* window = board.application.window();
    std::optional<QObject> listener(std::in_place);
    QObject::connect(board.room.hub(), &sync::Hub::heard, &*listener, [&](const sync::Live& word) {
        unshown << word.body["play"]["given at"].toInteger();
        window->update();
    });
    QObject::connect(window, &QQuickWindow::frameSwapped, &*listener, [&] {
        const qint64 now = std::chrono::steady_clock::now().time_since_epoch() / std::chrono::microseconds(1);
        for (const qint64 given : std::exchange(unshown, {}))
            delays << static_cast<double>(now - given) / 1000;
        app.frameSwapped(true);
    });
    app.takeFrames();
    wait(1000 * seconds);
    const QList<double> frames = app.takeFrames().mid(1);
    listener.reset();

    crowd.closeWriteChannel();
    NUMBERYARD_UNTIL(crowd.state() == QProcess::NotRunning);
    int stored = -1;
    sync::askJournal(
        board.application.records(), &board.application,
        [](const Journal& journal) {
            return journal.file().value("SELECT count(*) FROM events WHERE type = 'answer'").toInt();
        },
        [&](std::optional<int> count) { stored = count.value_or(-1); });
    board.executors.finish();
    const int given = crowd.readLine().trimmed().toInt();

    printRow(out, crowding.name, delays);
    bool inBudget = verdict(out, delays.size() > crowding.devices * seconds / 3 &&
                                     percentile(delays, 99) < crowding.budget);
    printRow(out, "  frames", frames);
    inBudget &= verdict(out, percentile(frames, 99) < 16.7);
    out << "  answers given " << given << ", and on the board's disk " << stored;
    return verdict(out, given == stored) && inBudget;
}

} // namespace

bool roomIsInBudget(QTextStream& out, TimedApplication& app, QSize size) {
    out << "\nFrom an answer to the board's screen, in ms; 99 % must be under 100, or 500 with 300 devices\n"
           "devices    answers  median    95 %    99 %   worst"
        << Qt::endl;
    bool inBudget = true;
    for (const Crowding& crowding :
         {Crowding{"32", 32, 100}, {"300", 300, 500}, {"32, train", 32, 100, true}})
        inBudget &= crowdingIsInBudget(out, app, size, crowding);
    return inBudget;
}

int beABoard(const QString& folder, int pupils) {
    RealApp board(folder, {640, 480}, {});
    QTextStream(stdout) << board.openRoom(pupils) << Qt::endl;
    return QCoreApplication::exec();
}

int beATablet(const QString& folder, const QString& invitation, int place, const QString& whileThere) {
    RealApp tablet(folder, {640, 480}, "invitation = " + invitation.toUtf8());
    SignInModel& signIn = *tablet.application.shell().signIn();
    QTimer child;
    QObject::connect(&child, &QTimer::timeout, &child, [&] {
        if (signIn.isGuest()) {
            signIn.signIn(tablet.pupils().value(place).id);
        } else if (QFile::exists(whileThere)) {
            const QString mark = QString("%1-%2").arg(place).arg(systemClock());
            signIn.records()->record("round",
                                     {TopicId::BondsOfTen, "7+?=10", mark.toStdString(), false, false, 1000});
            tablet.application.records().hurry();
            tablet.executors.finish();
            QTextStream(stdout) << mark << Qt::endl;
        }
    });
    child.start(1000);
    return QCoreApplication::exec();
}

} // namespace numberyard::test
