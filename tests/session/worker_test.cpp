#include "games/photon/rules/generator.h"
#include "session/worker.h"
#include "support/suite.h"
#include "support/tablet.h"

#include <QThread>
#include <QThreadPool>

#include <semaphore>

using namespace numberyard;
using namespace numberyard::test;

class WorkerTest : public Suite {
    Q_OBJECT

    static void finishJobs() {
        workerPool().waitForDone();
        QCoreApplication::sendPostedEvents();
    }

private slots:
    void aJobRunsOnAnotherThreadAndReportsOnThisOne() {
        Worker<std::pair<bool, int>> worker;
        QList<int> pars;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const photon::Recipe recipe = photon::Recipe::of(seed, 8);
            worker.run(
                [recipe, here = thread()] {
                    return std::pair(QThread::currentThread() != here, generate(recipe).par());
                },
                [&](const std::pair<bool, int>& result) {
                    QVERIFY(result.first && QThread::currentThread() == thread());
                    pars << result.second;
                });
            QVERIFY(worker.isBusy());
            finishJobs();
            QVERIFY(!worker.isBusy());
            QCOMPARE(pars.last(), generate(recipe).par());
        }
    }

    void onlyTheLastJobIsListenedTo() {
        QList<int> heard;
        const auto hear = [&heard](int result) { heard << result; };
        Worker<int> worker;
        for (int job = 0; job < 200; ++job)
            worker.run([job] { return job; }, hear);
        Worker<int>().run([] { return -1; }, hear);
        finishJobs();
        QCOMPARE(heard, QList{199});
    }

    void aLongJobLeavesTheDrawingThreadsFree() {
        std::binary_semaphore started(0);
        std::binary_semaphore released(0);
        Worker<bool> worker;
        worker.run(
            [&] {
                started.release();
                released.acquire();
                return true;
            },
            [](bool) {});
        started.acquire();
        const int drawing = QThreadPool::globalInstance()->activeThreadCount();
        released.release();
        finishJobs();
        QCOMPARE(drawing, 0);
    }

    // As the teacher's area does.
    void theRecordsCanBeReadAndCopiedWhileAnswersArrive() {
        Tablet tablet;
        const QTemporaryDir stick;
        tablet.school.enrol("Oak", {{"", "Ada"}});
        const QList<Pupil> pupils = tablet.school.pupilsOf(tablet.school.classNamed("Oak").id);
        const QString round = tablet.store.beginRound(pupils[0].id, "race", {});
        Worker<qsizetype> reader;
        Worker<bool> copier;
        for (int given = 0; given < 200; given += 10) {
            qsizetype seen = -1;
            bool copied = false;
            reader.run([&] { return std::ssize(tablet.school.recordsOf("Oak", pupils).learners[0].history); },
                       [&seen](qsizetype count) { seen = count; });
            copier.run(
                [&] {
                    return tablet.store.backUpTo(stick.filePath("copy.numberyard")).fault ==
                           Transfer::Fault::None;
                },
                [&copied](bool done) { copied = done; });
            for (int answer = 0; answer < 10; ++answer)
                tablet.store.record(
                    round, {pupils[0].id.toStdString(), Skill::Doubles, "2+2", "4", true, false, 900});
            finishJobs();
            QVERIFY(copied && seen >= given && seen <= given + 10);
        }
        QCOMPARE(tablet.store.answerCount(pupils[0].id), 200);
    }
};

NUMBERYARD_SUITE(WorkerTest)
#include "worker_test.moc"
