#include "bench/frames.h"

#include "bench/scenes.h"
#include "bench/timing.h"
#include "support/fakes.h"

#include <QQuickWindow>
#include <QTemporaryDir>

namespace numberyard::test {
namespace {

QList<double> play(TimedApplication& app, QSize size, const Scene& scene) {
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
    QObject::connect(application.window(), &QQuickWindow::frameSwapped, &listener,
                     [&] { app.frameSwapped(!scene.counts || scene.counts(stage)); });
    scene.start(stage);
    wait(4000);
    QTimer pupil;
    int turn = 0;
    QObject::connect(&pupil, &QTimer::timeout, &pupil, [&] { scene.act(stage, turn++); });
    pupil.setTimerType(Qt::PreciseTimer);
    pupil.start(scene.actEvery);
    app.takeFrames();
    wait(1000 * scene.seconds);
    return app.takeFrames();
}

} // namespace

bool framesAreInBudget(QTextStream& out, TimedApplication& app, QSize size, const QString& only) {
    const bool large = size.width() * size.height() >= 3840 * 2160;
    const int percent = large ? 95 : 99;
    const double budget = large ? 33 : 16.7;
    std::vector<Scene> scenes = benchScenes();
    std::erase_if(scenes, [&](const Scene& scene) { return !only.isEmpty() && scene.name != only; });
    if (scenes.empty())
        return true;

    out << "\nFrame times in ms at " << size.width() << 'x' << size.height() << "; " << percent
        << " % must be under " << budget << "\nscene       frames  median    95 %    99 %   worst"
        << Qt::endl;
    bool inBudget = true;
    for (const Scene& scene : scenes) {
        const QList<double> frames = play(app, size, scene);
        printRow(out, scene.name, frames);
        // A scene that stood still would pass with no effort.
        const bool moved = frames.size() > qsizetype{scene.counts ? 5 : 20} * scene.seconds;
        inBudget &= verdict(out, moved && percentile(frames, percent) < budget);
    }
    return inBudget;
}

} // namespace numberyard::test
