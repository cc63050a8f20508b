#include "app/application.h"
#include "app/self_check.h"
#include "base/assets.h"
#include "base/safe_file.h"
#include "gamekit/ticker.h"
#include "platform/audio/speakers.h"
#include "platform/host/host.h"
#include "platform/process/single_instance.h"
#include "platform/process/termination.h"
#include "platform/speech/voice.h"
#include "shell/announcer.h"

#include <QGuiApplication>
#include <QIcon>
#include <QLoggingCategory>
#include <QProcess>
#include <QQuickWindow>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

using namespace numberyard;
using namespace Qt::StringLiterals;

namespace {

constexpr int failed = 1;
constexpr int badInput = 2;
constexpr int graphicsFailed = 3;
constexpr int notLeft = 4;

// Android has a log for such things. Elsewhere it would be noise on standard error.
#ifdef Q_OS_ANDROID
Q_LOGGING_CATEGORY(launching, "numberyard.launch", QtInfoMsg)
#else
Q_LOGGING_CATEGORY(launching, "numberyard.launch", QtWarningMsg)
#endif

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

Policy findPolicy(const QString& named) {
    const QByteArray managed = host::managedPolicy();
    return managed.isEmpty() ? Policy::find(named) : Policy::parse(managed, Policy::machinePath());
}

int play(const Options& options) {
    // Whatever runs a kiosk starts it again, unless it exits with 0.
    const int ended = options.policy.kiosk ? notLeft : 0;
    SingleInstance instance(options.dataFolder);
    if (!instance.claim())
        return say(u"It is already open, and has been brought to the front."_s, ended);

    const RendererChoice renderer(options.renderer, host::hasGpu(),
                                  QStandardPaths::writableLocation(QStandardPaths::CacheLocation) +
                                      u"/gpu-failed"_s);
    renderer.apply();
    quitOnTermination();

    TimerTicker ticker;
    Speakers speakers;
    const Executors executors;
    Application application(options, executors, ticker, speakers);
    const QQuickWindow* window = application.window();
    if (!window)
        return say(u"The interface could not be loaded. The lines above name what is missing."_s, failed);

    QObject::connect(&instance, &SingleInstance::called, &application, &Application::raise);
    const auto shown = [&renderer, &shell = application.shell()] {
        renderer.firstFrameShown();
        // For a script that starts the app, as the release workflow does in Android's emulator.
        qCInfo(launching, "The first screen is up: %s, %s.", shell.game() ? "a game" : "home",
               shell.kiosk()->isOn() ? "in a kiosk" : "unlocked");
    };
    QObject::connect(window, &QQuickWindow::frameSwapped, &application, shown, Qt::SingleShotConnection);
    QObject::connect(
        window, &QQuickWindow::sceneGraphError, &application, [] { QCoreApplication::exit(graphicsFailed); },
        Qt::QueuedConnection);
    if (options.selfCheck)
        return passesSelfCheck(application, executors) ? 0 : failed;
    application.engageHost();
    const std::unique_ptr<Voice> voice = makeSystemVoice();
    Announcer::equip(*window, voice.get());
    const int exitCode = QGuiApplication::exec();
    return exitCode == 0 && application.shell().kiosk()->isOn() ? notLeft : exitCode;
}

int launch(int argc, char** argv) {
#ifndef NDEBUG
    // Only this build compiles QML as it runs, and Qt's cache of that outlives a change to a C++ type.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
#endif
    QCoreApplication::setApplicationName(u"numberyard"_s);
    host::spareMemory();
    surviveFileSizeLimit();
    host::attachTerminal();
    const QStringList arguments = argumentsOf(argc, argv);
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
    if (const QString complaint = assets::complaintAbout({u"common"_s, u"font-Andika"_s});
        !complaint.isEmpty())
        return say(complaint, failed);
    QGuiApplication::setWindowIcon(QIcon(assets::pathOf(u"common/icon.svg"_s)));
    QGuiApplication::setDesktopFileName(u"org.numberyard.Numberyard"_s);
    Options options = line.options;
    std::optional<QTemporaryDir> scratch;
    if (options.selfCheck)
        options.dataFolder = scratch.emplace().path();
    else
        options.obey(findPolicy(options.policyFile));
    if (!options.policy.complaint().isEmpty())
        say(options.policy.complaint(), 0);

    const int exitCode = play(options);
    if (exitCode != graphicsFailed || options.renderer == Renderer::Software)
        return exitCode;

    // The renderer cannot be changed in a running process. Of two --renderer options the last counts.
    const bool restarted = QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                                   arguments.mid(1) << u"--renderer=software"_s);
    return say(u"Graphics failed to start; opening again with the software renderer."_s,
               restarted && !options.policy.kiosk ? 0 : graphicsFailed);
}

} // namespace

int main(int argc, char* argv[]) {
    return launch(argc, argv);
}
