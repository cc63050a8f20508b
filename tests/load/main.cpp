// numberyard-load invent DATABASE PUPILS ANSWERS_EACH
// numberyard-load play DATABASE ADDRESS ANSWERS_A_SECOND SECONDS all|answers
//
// The second has a tablet for each pupil. With "all" they also report to the live view and fetch baselines,
// as real ones do. It prints "playing" once all have joined, "played" when they stop, and then its figures as
// JSON. tools/server_bench.py runs both.
#include "load/load_tablet.h"
#include "server/crowds.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace numberyard;
using namespace numberyard::test;

namespace {

using Tablets = std::vector<std::unique_ptr<LoadTablet>>;

// RoomModel's, on a server.
constexpr qint64 refreshMs = qint64{15} * 60000;

void runUntil(const std::function<bool()>& isDone) {
    QTimer waking;
    waking.start(5);
    for (const QDeadlineTimer end(600000); !isDone() && !end.hasExpired();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

// By the database itself: every one of a tablet's numbers up to the last that was acknowledged, and no more.
std::pair<qint64, qint64> lostAndDoubled(const server::Storage& storage, const Tablets& tablets) {
    qint64 lost = 0;
    qint64 doubled = 0;
    std::map<QString, std::unique_ptr<Connection>> schools;
    for (const auto& tablet : tablets) {
        std::unique_ptr<Connection>& school = schools[tablet->seat().school];
        if (!school)
            school = storage.remoteOf(tablet->seat().school)();
        school->run("SELECT count(DISTINCT sequence), count(*) FROM events WHERE run = ? AND sequence <= ?",
                    {tablet->run(), tablet->acknowledged()}, [&](const Connection::Row& row) {
                        lost += tablet->acknowledged() - row.value(0).toLongLong();
                        doubled += row.value(1).toLongLong() - row.value(0).toLongLong();
                    });
    }
    return {lost, doubled};
}

QJsonObject play(const server::Storage& storage, const sync::Address& address, qint64 rate, qint64 seconds,
                 bool all) {
    QElapsedTimer clock;
    clock.start();
    std::vector<qint64> waits;
    // By the second in which they were given.
    std::vector<qint64> longest;
    qint64 start = 0;
    Tablets tablets;
    for (const Seat& seat : seatsIn(storage, address))
        tablets.push_back(std::make_unique<LoadTablet>(seat, clock, [&](qint64 given, qint64 now) {
            waits.push_back(now - given);
            const auto second = static_cast<std::size_t>((given - start) / 1000);
            longest.resize(std::max(longest.size(), second + 1));
            longest[second] = std::max(longest[second], now - given);
        }));
    const auto count = static_cast<qint64>(tablets.size());
    // A prime stride, so that the schools and classes take turns.
    const auto tabletFor = [&](qint64 turn) -> LoadTablet& {
        return *tablets[static_cast<std::size_t>(turn * 7919 % count)];
    };
    server::paceEventLoop(qApp, [count] { return static_cast<int>(count); });

    qint64 called = 0;
    clock.start();
    runUntil([&] {
        const auto up = std::ranges::count_if(tablets, &LoadTablet::isUp);
        while (called < std::min<qint64>(count, up + 300))
            tabletFor(called++).call();
        return up == count;
    });
    const qint64 joining = start = clock.elapsed();
    QTextStream(stdout) << "playing" << Qt::endl;
    qint64 given = 0;
    qint64 refreshed = 0;
    runUntil([&] {
        const qint64 elapsed = std::min(clock.elapsed() - start, seconds * 1000);
        while (given < elapsed * rate / 1000)
            tabletFor(given++).answer(all);
        while (all && refreshed < elapsed * count / refreshMs)
            tabletFor(refreshed++).refresh();
        return elapsed == seconds * 1000;
    });
    runUntil([&] { return std::cmp_equal(waits.size(), given); });
    const qint64 playing = clock.elapsed() - start;
    QTextStream(stdout) << "played" << Qt::endl;

    std::ranges::sort(waits);
    const auto waitOf = [&](std::size_t percent) {
        return waits.empty() ? -1 : waits[(waits.size() - 1) * percent / 100];
    };
    QJsonArray bySecond;
    for (const qint64 each : longest)
        bySecond << each;
    const auto [lost, doubled] = lostAndDoubled(storage, tablets);
    return {{"devices", count},
            {"joiningMs", joining},
            {"given", given},
            {"acknowledged", static_cast<qint64>(waits.size())},
            {"playingMs", playing},
            {"medianMs", waitOf(50)},
            {"p99Ms", waitOf(99)},
            {"longestMs", waitOf(100)},
            {"longestBySecond", bySecond},
            {"lost", lost},
            {"doubled", doubled}};
}

} // namespace

int main(int argc, char* argv[]) {
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication app(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    server::makeRoomForSockets();
    try {
        const server::Storage storage({}, words.value(2));
        if (words.value(1) == "invent" && words.size() == 5)
            inventDistrict(storage, words[3].toInt(), words[4].toInt());
        else if (const auto address = sync::Address::parse(words.value(3));
                 words.value(1) == "play" && words.size() == 7 && address)
            QTextStream(stdout) << bytesOf(play(storage, *address, words[4].toInt(), words[5].toInt(),
                                                words[6] == "all"))
                                << Qt::endl;
        else
            return 2;
        return 0;
    } catch (const std::exception& error) {
        QTextStream(stderr) << error.what() << Qt::endl;
        return 1;
    }
}
