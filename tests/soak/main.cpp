#include "platform/host/host.h"
#include "soak/trolley.h"
#include "support/files.h"
#include "window/headless.h"
#include "window/monkey.h"
#include "window/tour.h"

#include <QDeadlineTimer>
#include <QGuiApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace numberyard::test;

namespace {

constexpr int actionsInALesson = 1000;

// Where the system says; otherwise 0.
double residentMegabytes() {
#ifdef __GLIBC__
    // Or what has just been freed would count.
    malloc_trim(0);
#endif
    const QString path = "/proc/self/status";
    const QString status = QFile::exists(path) ? QString::fromLatin1(readFile(path)) : QString();
    return status.section("VmRSS:", 1).simplified().section(' ', 0, 0).toDouble() / 1000;
}

double median(QList<double> values) {
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

// The first half fills the caches.
bool isFlat(const QList<double>& memory, QTextStream& out) {
    const qsizetype quarter = memory.size() / 4;
    QList<double> medians;
    out << "Memory in each quarter, MB:";
    for (int part = 0; part < 4; ++part) {
        medians << median(memory.mid(part * quarter, quarter));
        out << ' ' << qRound(medians.last());
    }
    out << Qt::endl;
    return medians[3] <= 1.05 * medians[2];
}

QAtomicInt& warnings() {
    static QAtomicInt count;
    return count;
}

void act(Monkey& monkey, AppFixture& app) {
    try {
        monkey.act();
    } catch (const std::runtime_error&) {
        app.screenshot().save("soak-stuck.png");
        throw;
    }
    // Or these lists would be the leak.
    app.audio().sounds.clear();
    app.audio().volumes.clear();
}

// Chance alone seldom wins a game, so the tour leads to each screen and the monkey takes over from there.
// Returns false when the part has no screen of that number.
bool startFrom(const TourPart& part, int screen, std::uint64_t seed) {
    struct Finished : std::exception {};
    AppFixture app({.seed = seed});
    try {
        part.play(app, [&, left = screen](const QString&) mutable {
            // Only the teacher's board ends these two, so they have no way home.
            const auto& follower = *app.application().shell().follower();
            if (follower.isHeld() || follower.seat() || left-- > 0)
                return;
            Monkey monkey(app, seed + screen);
            for (int action = 0; action < 150; ++action)
                act(monkey, app);
            monkey.goHome();
            throw Finished();
        });
    } catch (const Finished&) {
        return true;
    }
    return false;
}

void visitScreens(int stride, std::uint64_t seed, QTextStream& out) {
    int screens = 0;
    for (const TourPart& part : tourParts()) {
        for (int screen = static_cast<int>(seed % stride); startFrom(part, screen, seed); screen += stride)
            ++screens;
    }
    out << "Set off from " << screens << " screens." << Qt::endl;
}

// One launch as a room's board, for the rest of the time. Returns whether its memory was flat, and it has
// every answer once.
bool playOn(const QDeadlineTimer& end, std::uint64_t seed, QTextStream& out) {
    AppFixture app({.seed = seed, .policy = "pin = 2468\n"});
    Monkey monkey(app, seed);
    Trolley trolley(app, seed);
    QList<double> memory;
    qint64 actions = 0;
    for (; !end.hasExpired() || memory.size() < 4; memory << residentMegabytes()) {
        for (const qint64 last = actions + actionsInALesson; actions < last; ++actions) {
            act(monkey, app);
            trolley.act();
        }
        trolley.restart();
    }
    monkey.goHome();
    QStringList visited = monkey.visited().values();
    visited.sort();
    out << "In one launch: " << actions << " actions, and " << app.ticker().now() / 60000
        << " minutes of the app's time.\nSeen: " << visited.join(", ").simplified() << '\n';
    const auto [given, arrivals, erased, lost, doubled] = trolley.collect();
    out << "Tablets came " << arrivals << " times, and gave " << given << " answers: " << erased
        << " erased, " << lost << " lost and " << doubled << " doubled.\n";
    return isFlat(memory, out) && given > erased && lost + doubled == 0;
}

} // namespace

// numberyard-soak [MINUTES [SEED]]: random use. Exits 1 at a stuck screen, any warning, a lost answer or
// growing memory.
int main(int argc, char* argv[]) {
    numberyard::host::spareMemory();
    useHeadlessDefaults();
    const QGuiApplication app(argc, argv);
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type != QtDebugMsg && type != QtInfoMsg)
                warnings().ref();
            usual(type, context, message);
        });
    const double minutes = QCoreApplication::arguments().value(1, "60").toDouble();
    const std::uint64_t seed = QCoreApplication::arguments().value(2, "1").toULongLong();
    const QDeadlineTimer end(qRound64(60000 * minutes));
    QTextStream out(stdout);
    try {
        if (QCoreApplication::arguments().value(1) == Tablets::option) {
            Tablets(seed).serve(QCoreApplication::arguments().value(3));
            return warnings().loadRelaxed() == 0 ? 0 : 1;
        }
        // A short soak has time for only some of them.
        visitScreens(std::clamp(qRound(30 / std::max(1.0, minutes)), 1, 30), seed, out);
        const bool sound = playOn(end, seed, out);
        out << "Warnings: " << warnings().loadRelaxed() << Qt::endl;
        return sound && warnings().loadRelaxed() == 0 ? 0 : 1;
    } catch (const std::runtime_error& error) {
        out << "Stuck: " << error.what() << Qt::endl;
        return 1;
    }
}
