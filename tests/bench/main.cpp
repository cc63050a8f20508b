#include "bench/scenes.h"
#include "support/fakes.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QTemporaryDir>

using namespace numberyard;
using namespace numberyard::test;

namespace {

// Times a frame from its first animation step to its swap, and adds the rules' steps and the
// input since the frame before. The wait for the next frame is left out.
class TimedApplication : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        // Other threads deliver their events through here too.
        if (QThread::currentThread() != thread() || m_busy.isValid())
            return QGuiApplication::notify(receiver, event);
        m_busy.start();
        const bool handled = QGuiApplication::notify(receiver, event);
        m_work += m_busy.nsecsElapsed();
        m_busy.invalidate();
        if (std::exchange(m_swapped, false))
            m_frames << static_cast<double>(std::exchange(m_work, 0)) / 1e6;
        return handled;
    }

    void frameSwapped() { m_swapped = true; }
    QList<double> takeFrames() { return std::exchange(m_frames, {}); }

private:
    QElapsedTimer m_busy;
    qint64 m_work = 0;
    bool m_swapped = false;
    QList<double> m_frames;
};

void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QList<double> play(TimedApplication& app, QSize size, const Scene& scene) {
    const QTemporaryDir folder;
    Options options;
    options.game = scene.game;
    options.size = size;
    options.seed = 1;
    options.dataFolder = folder.path();
    TimerTicker ticker;
    RecordingAudio audio;
    Application application(options, ticker, audio);
    QObject::connect(application.window(), &QQuickWindow::frameSwapped, &app,
                     &TimedApplication::frameSwapped);
    Hands hands(application.window(), [&ticker] { return ticker.now(); });

    const Stage stage{application, hands};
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

// numberyard-bench [WxH [SCENE]]: frame times of the busiest scenes. Exits 1 if one is over budget.
int main(int argc, char* argv[]) {
    RendererChoice(Renderer::Software, false, {}).apply();
    TimedApplication app(argc, argv);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QCoreApplication::arguments();
    const QString sizeText = arguments.value(1, "1920x1080");
    const QSize size(sizeText.section('x', 0, 0).toInt(), sizeText.section('x', 1).toInt());
    constexpr double budget = 16.7;

    QTextStream out(stdout);
    out << "Frame times in ms at " << sizeText << ", software renderer; 95 % must be under " << budget << '\n'
        << "scene       frames  median    95 %    99 %   worst" << Qt::endl;
    bool inBudget = true;
    for (const Scene& scene : benchScenes()) {
        if (scene.name != arguments.value(2, scene.name))
            continue;
        QList<double> frames = play(app, size, scene);
        std::ranges::sort(frames);
        const auto at = [&frames](int percent) {
            return frames.value((frames.size() - 1) * percent / 100, qInf());
        };
        out << scene.name.leftJustified(10) << QStringLiteral("%1").arg(frames.size(), 8);
        for (const int percent : {50, 95, 99, 100})
            out << QStringLiteral("%1").arg(at(percent), 8, 'f', 1);
        // A scene that stood still would pass with no effort.
        const bool passed = at(95) < budget && frames.size() > qsizetype{20} * scene.seconds;
        out << (passed ? "" : "  OVER BUDGET") << Qt::endl;
        inBudget = inBudget && passed;
    }
    return inBudget ? 0 : 1;
}
