#include "bench/opening.h"

#include "app/games.h"
#include "bench/scene.h"
#include "bench/timing.h"
#include "gamekit/ticker.h"
#include "platform/audio/speakers.h"
#include "window/items.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace numberyard::test {
namespace {

// How long a quick tap lasts, in ms.
constexpr int press = 80;

double inNewProcess(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), arguments);
    process.waitForFinished();
    bool answered = false;
    const double time = process.readAllStandardOutput().toDouble(&answered);
    return answered ? time : qInf();
}

} // namespace

bool gamesOpenInBudget(QTextStream& out, const QString& size) {
    constexpr double budget = 150;
    out << "\nFrom a tap on its card to a game's first picture, in ms; the median of 5 must be under "
        << budget << "\ngame           new   saved" << Qt::endl;
    bool inBudget = true;
    for (const GameDescriptor& game : allGames()) {
        QList<double> fresh;
        QList<double> saved;
        for (int run = 0; run < 5; ++run) {
            const QTemporaryDir folder;
            fresh << inNewProcess({size, "opening", game.id, folder.path()});
            saved << inNewProcess({size, "opening", game.id, folder.path()});
        }
        out << game.id.leftJustified(10)
            << QStringLiteral("%1%2").arg(median(fresh), 8, 'f', 0).arg(median(saved), 8, 'f', 0);
        inBudget &= verdict(out, std::max(median(fresh), median(saved)) < budget);
    }
    return inBudget;
}

double timeOpening(QSize size, const QString& game, const QString& dataFolder) {
    Options options;
    options.size = size;
    options.seed = 1;
    options.dataFolder = dataFolder;
    TimerTicker ticker;
    Speakers speakers;
    const Executors executors;
    Application application(options, executors, ticker, speakers);
    Hands hands(application.window(), [&ticker] { return ticker.now(); });
    wait(700);

    hands.land(0,
               boundsOf(findAll(application.window()->contentItem(), "game-" + game).constFirst()).center());
    // The finger lifts on time, however busy the app is then.
    QElapsedTimer timer;
    timer.start();
    wait(press);
    QEventLoop drawn;
    QObject::connect(application.window(), &QQuickWindow::frameSwapped, &drawn, &QEventLoop::quit);
    hands.lift(0);
    drawn.exec();
    const double time = (static_cast<double>(timer.nsecsElapsed()) / 1e6) - press;
    if (!application.shell().game())
        return qInf();

    if (application.shell().game()->stage() != GameModel::Stage::Playing) {
        const std::vector<Scene> scenes = benchScenes();
        std::ranges::find(scenes, game, &Scene::game)->start({application, hands});
        wait(100);
    }
    return time;
}

} // namespace numberyard::test
