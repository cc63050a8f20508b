#include "bench/frames.h"

#include "bench/scene.h"
#include "bench/timing.h"
#include "bench/uploads.h"
#include "window/fakes.h"

#include <QQuickWindow>
#include <QTemporaryDir>

namespace numberyard::test {
namespace {

// `begin` is called once the scene is under way, and `swapped` after each frame.
void play(QSize size, const Scene& scene, const std::function<void()>& begin,
          const std::function<void(const Stage&)>& swapped) {
    const QTemporaryDir folder;
    Options options;
    options.game = scene.game;
    options.size = size;
    options.seed = 1;
    options.dataFolder = folder.path();
    TimerTicker ticker;
    RecordingAudio audio;
    const Executors executors;
    Application application(options, executors, ticker, audio);
    Hands hands(application.window(), [&ticker] { return ticker.now(); });

    const Stage stage{application, hands};
    const QObject listener;
    QObject::connect(application.window(), &QQuickWindow::frameSwapped, &listener, [&] { swapped(stage); });
    scene.start(stage);
    wait(4000);
    QTimer pupil;
    int turn = 0;
    QObject::connect(&pupil, &QTimer::timeout, &pupil, [&] { scene.act(stage, turn++); });
    pupil.setTimerType(Qt::PreciseTimer);
    pupil.start(scene.actEvery);
    begin();
    wait(1000 * scene.seconds);
}

std::vector<Scene> scenesCalled(const QString& only) {
    std::vector<Scene> scenes = benchScenes();
    std::erase_if(scenes, [&](const Scene& scene) { return !only.isEmpty() && scene.name != only; });
    return scenes;
}

} // namespace

bool framesAreInBudget(QTextStream& out, TimedApplication& app, QSize size, const QString& only) {
    const bool large = size.width() * size.height() >= 3840 * 2160;
    const int percent = large ? 95 : 99;
    const double budget = large ? 33 : 16.7;
    const std::vector<Scene> scenes = scenesCalled(only);
    if (scenes.empty())
        return true;

    out << "\nFrame times in ms at " << size.width() << 'x' << size.height() << "; " << percent
        << " % must be under " << budget << "\nscene       frames  median    95 %    99 %   worst"
        << Qt::endl;
    bool inBudget = true;
    for (const Scene& scene : scenes) {
        play(
            size, scene, [&] { app.takeFrames(); },
            [&](const Stage& stage) { app.frameSwapped(!scene.counts || scene.counts(stage)); });
        const QList<double> frames = app.takeFrames();
        printRow(out, scene.name, frames);
        // A scene that stood still would pass with no effort.
        const bool moved = frames.size() > qsizetype{scene.counts ? 5 : 20} * scene.seconds;
        inBudget &= verdict(out, moved && percentile(frames, percent) < budget);
    }
    return inBudget;
}

// A steady frame shows nothing for the first time, and so has nothing to upload.
bool uploadsAreInBudget(QTextStream& out, QSize size, const QString& only) {
    constexpr qint64 mostInTheDusk = 1'000'000;
    out << "\nUploads to OpenGL at " << size.width() << 'x' << size.height()
        << ", in kB. Nothing may be sent twice, "
        << "most frames must send nothing, and no frame of the sprint 1,000"
        << "\nscene       frames  sending   first   later   worst   twice" << Qt::endl;
    bool inBudget = !scenesCalled(only).empty();
    for (const Scene& scene : scenesCalled(only)) {
        forgetUploads();
        QList<Uploads> frames;
        qsizetype begun = 0;
        play(size, scene, [&] { begun = frames.size(); }, [&](const Stage&) { frames << takeUploads(); });
        Uploads first;
        Uploads later;
        qint64 worst = 0;
        qint64 sending = 0;
        for (qsizetype place = 0; const Uploads& frame : std::as_const(frames)) {
            Uploads& sum = place < begun ? first : later;
            sum = {sum.bytes + frame.bytes, sum.repeated + frame.repeated,
                   std::max(sum.longestSide, frame.longestSide)};
            if (place++ >= begun && frame.bytes > 0) {
                worst = std::max(worst, frame.bytes);
                ++sending;
            }
        }
        const qint64 count = frames.size() - begun;
        out << scene.name.leftJustified(10) << QStringLiteral("%1 %2").arg(count, 8).arg(sending, 8);
        for (const qint64 bytes : {first.bytes, later.bytes, worst, later.repeated})
            out << QStringLiteral("%1").arg((bytes + 999) / 1000, 8);
        inBudget &= verdict(out, first.bytes > 0 && later.repeated == 0 && 10 * sending < count &&
                                     std::max(first.longestSide, later.longestSide) <= 4096 &&
                                     (scene.name != "sprint" || worst < mostInTheDusk));
    }
    return inBudget;
}

} // namespace numberyard::test
