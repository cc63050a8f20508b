#pragma once

#include "storage/job_queue.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>

#include <functional>
#include <memory>

namespace numberyard {

// Not Qt's global pool: drawing waits for that one, and must never wait for a solver.
inline JobQueue& workerPool() {
    struct Pool : QObject {
        using QObject::QObject;
        JobQueue jobs{2};
    };
    static auto* const pool = new Pool(QCoreApplication::instance());
    return pool->jobs;
}

// Runs one job at a time off the GUI thread, and hands its result back on it. A job works on copies
// and has a budget, so it is never interrupted: one that is no longer wanted is only not listened to.
template <typename Result>
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    [[nodiscard]] bool isBusy() const { return m_watcher != nullptr; }

    // Replaces any job in hand.
    void run(std::function<Result()> job, std::function<void(const Result&)> done) {
        cancel();
        const auto promise = std::make_shared<QPromise<Result>>();
        m_watcher = std::make_unique<QFutureWatcher<Result>>();
        QObject::connect(m_watcher.get(), &QFutureWatcherBase::finished, m_watcher.get(),
                         [this, done = std::move(done)] {
                             const Result result = m_watcher->result();
                             m_watcher.release()->deleteLater();
                             done(result);
                         });
        m_watcher->setFuture(promise->future());
        workerPool().post([promise, job = std::move(job)] {
            promise->start();
            if (!promise->isCanceled())
                promise->addResult(job());
            promise->finish();
        });
    }

    void cancel() {
        if (m_watcher)
            m_watcher->cancel();
        m_watcher.reset();
    }

private:
    std::unique_ptr<QFutureWatcher<Result>> m_watcher;
};

} // namespace numberyard
