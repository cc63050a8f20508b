#include "app/application.h"
#include "platform/single_instance.h"
#include "platform/speakers.h"
#include "platform/termination.h"
#include "session/ticker.h"

#include <QGuiApplication>
#include <QIcon>
#include <QProcess>
#include <QQuickWindow>
#include <QStandardPaths>

#include <cstdio>
#include <span>

using namespace numberyard;
using namespace Qt::StringLiterals;

namespace {

constexpr int failed = 1;
constexpr int badInput = 2;
constexpr int graphicsFailed = 3;

int say(const QString& message, int exitCode) {
    QTextStream(stderr) << "numberyard: " << message.simplified() << Qt::endl;
    return exitCode;
}

// Qt would abort with a page about plugins.
bool lacksDisplay() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

int play(const Options& options) {
    SingleInstance instance(options.dataFolder);
    if (!instance.claim())
        return say(u"It is already open, and has been brought to the front."_s, 0);

    const RendererChoice renderer(options.renderer, RendererChoice::systemHasGpu(),
                                  QStandardPaths::writableLocation(QStandardPaths::CacheLocation) +
                                      u"/gpu-failed"_s);
    renderer.apply();
    quitOnTermination();

    TimerTicker ticker;
    Speakers speakers;
    Application application(options, ticker, speakers);
    const QQuickWindow* window = application.window();
    if (!window)
        return say(u"The interface could not be loaded. The lines above name what is missing."_s, failed);

    QObject::connect(&instance, &SingleInstance::called, &application, &Application::raise);
    QObject::connect(
        window, &QQuickWindow::frameSwapped, &application, [&renderer] { renderer.firstFrameShown(); },
        Qt::SingleShotConnection);
    QObject::connect(
        window, &QQuickWindow::sceneGraphError, &application, [] { QCoreApplication::exit(graphicsFailed); },
        Qt::QueuedConnection);
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char* argv[]) {
#ifndef NDEBUG
    // Only this build compiles QML as it runs, and Qt's cache of that outlives a change to a C++ type.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
#endif
    QCoreApplication::setApplicationName(u"numberyard"_s);
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<size_t>(argc)))
        arguments << QString::fromLocal8Bit(argument);

    const CommandLine line = parseCommandLine(arguments);
    if (!line.error.isEmpty())
        return say(line.error + u" See numberyard --help."_s, badInput);
    if (!line.reply.isEmpty()) {
        QTextStream(stdout) << line.reply << Qt::endl;
        return 0;
    }
    if (lacksDisplay())
        return say(u"There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."_s,
                   failed);

    const QGuiApplication app(argc, argv);
    QGuiApplication::setWindowIcon(QIcon(u":/resources/common/icon.svg"_s));
    const int exitCode = play(line.options);
    if (exitCode != graphicsFailed || line.options.renderer == Renderer::Software)
        return exitCode;

    // The renderer cannot be changed in a running process. Of two --renderer options the last counts.
    const bool restarted = QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                                   arguments.mid(1) << u"--renderer=software"_s);
    return say(u"Graphics failed to start; opening again with the software renderer."_s,
               restarted ? 0 : failed);
}
