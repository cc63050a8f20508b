#include "bench/school.h"

#include "base/snapshot.h"
#include "base/tokens.h"
#include "bench/timing.h"
#include "core/random.h"
#include "devices/room.h"
#include "learning/insight.h"
#include "support/facts.h"
#include "support/files.h"
#include "window/app_fixture.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTest>

namespace numberyard::test {
namespace {

constexpr int classSize = 32;
constexpr int schoolSize = 1000;
constexpr int roundLength = 20;

// Rounds of twenty from thirty devices in turn, so that each pupil's events lie scattered as they would.
class Trolley {
public:
    explicit Trolley(QStringList pupils) : m_pupils(std::move(pupils)) {}

    Batch next(int rounds) {
        Batch batch;
        for (int made = 0; made < rounds; ++made, ++m_rounds) {
            const qint64 device = m_rounds % devices;
            // A device is launched again after ten rounds.
            const qint64 run = 1 + device + (devices * (m_rounds / devices / 10));
            const qint64 earlier = m_rounds / devices;
            batch.runs << Run{run, "school", QString::number(device),
                              1 + (earlier / 10 * 10 * (roundLength + 1))};
            const QString& pupil = m_pupils[m_rounds % m_pupils.size()];
            const QString round = randomToken();
            for (int place = 0; place <= roundLength; ++place) {
                const Question& fact = m_facts[m_random.between(0, static_cast<int>(m_facts.size()) - 1)];
                const bool right = m_random.chance(0.85);
                const Draft draft = place == 0
                                        ? roundOf(pupil, round, "race", {})
                                        : answerOf(pupil, round,
                                                   {fact.topic(), fact.id(),
                                                    std::to_string(wholeAnswer(fact) + (right ? 0 : 1)),
                                                    right, false, m_random.between(900, 5900)});
                batch.events << JournalEvent{
                    {run, 1 + (earlier * (roundLength + 1)) + place, m_time += oneSecond},
                    0,
                    draft.type,
                    types::version,
                    pupil,
                    {},
                    bytesOf(draft.body)};
            }
        }
        return batch;
    }

private:
    static constexpr qint64 devices = 30;

    QStringList m_pupils;
    std::vector<Question> m_facts = allFacts();
    Random m_random{1};
    qint64 m_rounds = 0;
    Time m_time = systemClock() - (300 * oneDay);
};

void take(Records& records, const Executors& executors, const Batch& batch) {
    records.take(batch, &records, [](const Transfer&) {});
    executors.finish();
}

Trolley fill(const QString& folder, int answers) {
    Tablet board(folder);
    for (int first = 0; first < schoolSize; first += classSize) {
        QList<Pupil> list;
        for (int number = first; number < std::min(schoolSize, first + classSize); ++number)
            list << listed(QStringLiteral("Pupil %1").arg(number));
        board.school.enrol(QStringLiteral("Class %1").arg(first / classSize), list);
    }
    QStringList ids;
    for (const Pupil& pupil : board.pupils())
        ids << pupil.id;
    Trolley trolley(ids);
    constexpr int roundsAtOnce = 2000;
    for (int rounds = 0; rounds < answers / roundLength; rounds += roundsAtOnce)
        take(board.records, board.executors, trolley.next(roundsAtOnce));
    board.records.renewBackup();
    board.settle();
    return trolley;
}

double millisOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

bool report(QTextStream& out, const QString& name, double value, double most) {
    out << name.leftJustified(44)
        << QStringLiteral("%1   at most %2").arg(value, 8, 'f', 1).arg(most, 0, 'f', 1);
    return verdict(out, value <= most);
}

// From before the records are opened until the first frame has been shown.
double timeLaunch(const QString& folder, QSize size) {
    Options options;
    options.size = size;
    options.dataFolder = folder;
    TimerTicker ticker;
    RecordingAudio audio;
    const Executors executors;
    std::optional<Application> application;
    return millisOf([&] {
        QEventLoop drawn;
        QObject::connect(application.emplace(options, executors, ticker, audio).window(),
                         &QQuickWindow::frameSwapped, &drawn, &QEventLoop::quit, Qt::QueuedConnection);
        drawn.exec();
    });
}

bool launchIsNoSlower(QTextStream& out, const QString& large, QSize size) {
    const QTemporaryDir small;
    std::array<QList<double>, 2> times;
    for (int run = 0; run < 62; ++run)
        times.at(run % 2) << timeLaunch(run % 2 == 0 ? small.path() : large, size);
    // A tenth is about what two runs of one launch differ by.
    return report(out, QStringLiteral("launch, ms (%1 with no records)").arg(median(times[0]), 0, 'f', 1),
                  median(times[1]), 1.1 * median(times[0]));
}

// From the tap on a pupil's picture until their records are read and their home screen is built.
double signIn(AppFixture& app, const Pupil& pupil) {
    SignInModel* model = app.application().shell().signIn();
    model->pick();
    app.render();
    // A quick child finds their picture in half a second.
    QTest::qWait(500);
    QElapsedTimer timer;
    double millis = -1;
    const QObject listener;
    QObject::connect(model, &SignInModel::signedIn, &listener,
                     [&] { millis = static_cast<double>(timer.nsecsElapsed()) / 1e6; });
    timer.start();
    model->signIn(pupil.id);
    while (millis < 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QTest::qWait(30);
    app.render();
    return millis;
}

double worst(const QList<double>& times) {
    return *std::ranges::max_element(times);
}

bool signingInIsQuick(QTextStream& out, const QString& folder, QSize size) {
    AppFixture app({.size = size, .dataFolder = folder});
    const auto signInAll = [&](int classNumber) {
        app.application().shell().classroom().choose(app.school().classes()[classNumber].id);
        QList<double> times;
        for (const Pupil& pupil : app.school().pupilsOf(app.school().classes()[classNumber].id))
            times << signIn(app, pupil);
        return times;
    };
    const QList<double> first = signInAll(10);
    app.settle();
    const QList<double> again = signInAll(10);
    out << QStringLiteral("signing in, median ms: %1 the first time, %2 from a checkpoint")
               .arg(median(first), 0, 'f', 1)
               .arg(median(again), 0, 'f', 1)
        << Qt::endl;
    bool backedUp = false;
    QElapsedTimer backup;
    backup.start();
    app.records().backUpTo(folder + "/all.numberyard", &app.records(),
                           [&](const Transfer&) { backedUp = true; });
    QList<double> during;
    for (; !backedUp; QTest::qWait(100))
        during << signIn(app,
                         app.school().pupilsOf(app.school().classes()[10].id)[during.size() % classSize]);
    out << "a backup to a file, with " << during.size() << " sign-ins during it: " << backup.elapsed() / 1000
        << " s" << Qt::endl;
    const bool alone = report(out, "signing in, the slowest, ms", worst(first + again), 50);
    return report(out, "the same during a backup, ms", worst(during), 100) && alone;
}

// Until they are on the disk and have been announced.
double takingIn(const QString& folder, Trolley& trolley) {
    Tablet board({folder, Machine::current(), systemClock, Executors::Threads::Some});
    QList<double> times;
    for (int run = 0; run < 41; ++run) {
        const Batch batch = trolley.next(100 / roundLength);
        times << millisOf([&] { take(board.records, board.executors, batch); });
    }
    return median(times);
}

void timeMerging(QTextStream& out, const QString& file) {
    const QTemporaryDir folder;
    Tablet board(folder.path());
    for (int time = 0; time < 2; ++time) {
        int answers = 0;
        const double millis = millisOf([&] { answers = board.merge({file}).newAnswers; });
        out << QStringLiteral("merging %1 MB with %2 new answers: %3 s")
                   .arg(QFileInfo(file).size() / 1000000)
                   .arg(answers)
                   .arg(millis / 1000, 0, 'f', 1)
            << Qt::endl;
    }
}

bool importIsLinear(QTextStream& out) {
    const auto cost = [](int pupils) {
        QList<Pupil> list;
        for (int number = 0; number < pupils; ++number)
            list << listed("Pupil", QString::number(number), QString::number(10000 + number));
        Tablet board;
        return 1000 * millisOf([&] {
                   board.school.enrol("All", list);
                   board.settle();
               }) /
               pupils;
    };
    const double few = cost(500);
    return report(out, "importing 5,000, µs a pupil", cost(5000), 2 * few);
}

} // namespace

bool newTabletIsInBudget(QTextStream& out) {
    out << "\nA new tablet, in a school of 1,000 pupils with 2,000 answers each" << Qt::endl;
    const QTemporaryDir school;
    const QTemporaryDir own;
    fill(school.path(), 2000000);
    const auto setupIn = [](const QTemporaryDir& folder) {
        return Tablet::Setup{folder.path(), Machine::current(), systemClock, Executors::Threads::Some};
    };
    Board board(setupIn(school));
    Device tablet(setupIn(own));
    const sync::Invitation invitation = board.invite();
    const auto isSettled = [&] {
        return tablet.member->exchange() && tablet.member->exchange()->isSettled();
    };
    const auto fetch = [&](const SchoolClass& schoolClass) {
        tablet.member->exchange()->refresh(tablet.school.pupilsOf(schoolClass.id), true);
        NUMBERYARD_UNTIL(isSettled());
    };
    const double ready = millisOf([&] {
        tablet.call(invitation);
        NUMBERYARD_UNTIL(isSettled() && tablet.pupils().size() == schoolSize);
        fetch(tablet.school.classes().first());
    });
    const double rest = millisOf([&] { std::ranges::for_each(tablet.school.classes(), fetch); });
    tablet.records.renewBackup();
    tablet.settle();
    qint64 bytes = 0;
    for (QDirIterator each(own.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        bytes += each.nextFileInfo().size();
    const bool met = report(out, "the register and one class's play, s", ready / 1000, 30);
    out << "every other class's play took " << qRound(rest / 1000) << " s" << Qt::endl;
    return report(out, "its data folder, MB", static_cast<double>(bytes) / 1e6, 200) && met;
}

bool schoolIsInBudget(QTextStream& out, QSize size) {
    out << "\nA school of 1,000 pupils with 2,000 answers each" << Qt::endl;
    const QTemporaryDir whole;
    const QTemporaryDir tenth;
    Trolley many = fill(whole.path(), 2000000);
    Trolley few = fill(tenth.path(), 200000);
    bool met = launchIsNoSlower(out, whole.path(), size);
    met &= signingInIsQuick(out, whole.path(), size);
    const double small = takingIn(tenth.path(), few);
    const double large = takingIn(whole.path(), many);
    met &= report(out, "taking in 100 answers, ms", large, 20);
    // A quarter is about what two runs on one disk differ by.
    met &= report(out, QStringLiteral("the same (%1 at a tenth of the history)").arg(small, 0, 'f', 1), large,
                  1.25 * small);
    timeMerging(out, whole.filePath("all.numberyard"));
    return importIsLinear(out) && met;
}

} // namespace numberyard::test
