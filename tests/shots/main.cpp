#include "games/race/window/race_player.h"
#include "window/headless.h"
#include "window/tour.h"

#include <QCommandLineParser>
#include <QDir>
#include <QGuiApplication>

using namespace numberyard::test;

namespace {

void shoot(const QDir& folder, Launch launch, bool lowReach) {
    const auto save = [&](AppFixture& app, const QString& screen) {
        const QString path = folder.filePath(
            QStringLiteral("%1-%2x%3.png").arg(screen).arg(launch.size.width()).arg(launch.size.height()));
        if (!app.screenshot().save(path))
            throw std::runtime_error("cannot write " + path.toStdString());
    };
    {
        AppFixture app(launch);
        app.application().shell().preferences()->setLowReach(lowReach);
        tour(app, [&](const QString& screen) { save(app, screen); });
    }
    // No folder can be made inside a file.
    launch.dataFolder = QCoreApplication::applicationFilePath() + "/records";
    AppFixture troubled(launch);
    save(troubled, "notice");
}

} // namespace

// Saves a picture of every screen, reached by real play.
int main(int argc, char* argv[]) {
    useHeadlessDefaults();
    const QGuiApplication app(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("DIR", "Where the pictures go");
    parser.addOptions({{"size", "A window size; may be repeated", "WxH"},
                       {"lang", "The language", "CODE", "en"},
                       {"seed", "The random numbers", "N", "1"},
                       {"low-reach", "With low reach switched on"},
                       {"large-left", "With large text, high contrast and the left-handed layout"}});
    parser.process(app);
    if (parser.positionalArguments().size() != 1)
        parser.showHelp(2);

    const QDir folder(parser.positionalArguments().constFirst());
    const QStringList sizes =
        parser.isSet("size") ? parser.values("size") : QStringList{"1920x1080", "1024x600", "800x1280"};
    const bool largeLeft = parser.isSet("large-left");
    try {
        if (!folder.mkpath("."))
            throw std::runtime_error("cannot make " + folder.path().toStdString());
        for (const QString& text : sizes) {
            const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
            if (size.isEmpty())
                throw std::runtime_error("--size must look like 1920x1080");
            shoot(folder,
                  {.size = size,
                   .language = parser.value("lang"),
                   .supports = {.largeText = largeLeft, .highContrast = largeLeft, .leftHanded = largeLeft},
                   .seed = parser.value("seed").toULongLong()},
                  parser.isSet("low-reach"));
        }
    } catch (const std::runtime_error& error) {
        QTextStream(stderr) << "numberyard-shots: " << error.what() << Qt::endl;
        return 1;
    }
    QTextStream(stdout) << "The pictures are in " << folder.absolutePath() << Qt::endl;
    return 0;
}
