#include "app/self_check.h"

#include "app/games.h"
#include "base/assets.h"
#include "platform/speech/voice.h"
#include "ui/fonts/fonts.h"

#include <QAudioDevice>
#include <QDir>
#include <QEventLoop>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QMediaDevices>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTextLayout>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

constexpr int patience = 20000;

bool drawsAFrame(QQuickWindow& window) {
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QTimer::singleShot(patience, &loop, [&loop] { loop.exit(1); });
    window.update();
    return loop.exec() == 0;
}

bool hasEveryGlyph(const QString& text) {
    QTextLayout layout(text, fonts::bold());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

} // namespace

bool passesSelfCheck(Application& application, const Executors& executors) {
    QTextStream out(stdout);
    bool passed = true;
    const auto report = [&](const QString& part, bool fine) {
        out << (fine ? "ok      " : "FAILED  ") << part << Qt::endl;
        passed &= fine;
    };
    QQuickWindow& window = *application.window();
    out << "Numberyard " << QCoreApplication::applicationVersion() << ", Qt " << qVersion() << ", "
        << QGuiApplication::platformName() << Qt::endl;
    report(u"home"_s, drawsAFrame(window));
    executors.finish();
    for (const GameDescriptor& game : allGames()) {
        application.shell().open(game.id);
        executors.finish();
        const bool sounds = !QDir(assets::pathOf(game.id + u"/sounds"_s)).isEmpty();
        report(game.id, drawsAFrame(window) && window.property("frame").value<QQuickItem*>() && sounds);
        application.shell().goHome();
    }
    report(u"fonts"_s, QFontDatabase::hasFamily(u"Andika"_s) &&
                           !QFontDatabase::families().filter(u"Courier Prime"_s).isEmpty());
    report(u"icon"_s, !QGuiApplication::windowIcon().pixmap(32).isNull());
    for (const QString& code : Languages::available().mid(1))
        report(u"language "_s + code, Languages::nativeName(code) != Languages::nativeName(u"en"_s) &&
                                          hasEveryGlyph(Languages::nativeName(code)));
    application.records().hurry();
    executors.finish();
    report((u"records "_s + application.shell().notice()).simplified(),
           application.shell().notice().isEmpty());
    const QAudioDevice output = QMediaDevices::defaultAudioOutput();
    out << "Sound goes to: " << (output.isNull() ? u"no device"_s : output.description()) << Qt::endl;
    const QStringList engines = speechEngines();
    out << "Speech engines: " << (engines.isEmpty() ? u"none"_s : engines.join(u", "_s)) << Qt::endl;
    return passed;
}

} // namespace numberyard
