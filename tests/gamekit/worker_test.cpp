#include "gamekit/worker.h"
#include "games/photon/rules/generator.h"
#include "support/suite.h"

#include <QThread>
#include <QThreadPool>

#include <semaphore>

using namespace numberyard;
using namespace numberyard::test;

class WorkerTest : public Suite {
    Q_OBJECT

    ThreadExecutor m_executor{2};

private slots:
    void aJobRunsOnAnotherThreadAndReportsOnThisOne() {
        Worker<std::pair<bool, int>> worker(m_executor);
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
            m_executor.finish();
            QVERIFY(!worker.isBusy());
            QCOMPARE(pars.last(), generate(recipe).par());
        }
    }

    void onlyTheLastJobIsListenedTo() {
        QList<int> heard;
        const auto hear = [&heard](int result) { heard << result; };
        Worker<int> worker(m_executor);
        for (int job = 0; job < 200; ++job)
            worker.run([job] { return job; }, hear);
        Worker<int>(m_executor).run([] { return -1; }, hear);
        m_executor.finish();
        QCOMPARE(heard, QList{199});
    }

    void aLongJobLeavesTheDrawingThreadsFree() {
        std::binary_semaphore started(0);
        std::binary_semaphore released(0);
        Worker<bool> worker(m_executor);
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
        m_executor.finish();
        QCOMPARE(drawing, 0);
    }

    void withNoThreadsJobsRunInOrderFromTheEventLoop() {
        LoopExecutor executor;
        QList<int> heard;
        for (int job = 0; job < 3; ++job)
            executor.ask(
                this, [job, here = thread()] { return QThread::currentThread() == here ? job : -1; },
                [&heard](int result) { heard << result; });
        QVERIFY(heard.isEmpty());
        QTRY_COMPARE(heard, QList({0, 1, 2}));
    }

    void nobodyIsToldWhoHasGone() {
        auto asker = std::make_unique<QObject>();
        bool told = false;
        m_executor.ask(asker.get(), [] { return true; }, [&told](bool) { told = true; });
        asker.reset();
        QVERIFY(m_executor.finish() && !told);
    }
};

NUMBERYARD_SUITE(WorkerTest)
#include "worker_test.moc"
