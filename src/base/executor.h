#pragma once

#include <QObject>
#include <QPointer>
#include <QTimer>
#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace numberyard {

// Runs jobs in the order given, and carries their results back to the thread that owns it.
class Executor : public QObject {
public:
    using Job = std::function<void()>;

    virtual void post(Job job) = 0;
    // Otherwise a job holds up the thread that owns this.
    [[nodiscard]] virtual bool hasThreads() const { return false; }
    // From a job: has `news` run on the owner's thread, in the order given.
    void reply(Job news);

    // Hands the job's result to `done`, unless `asker` has gone by then.
    template <typename Work, typename Done>
    void ask(QObject* asker, Work work, Done done) {
        post([this, asker = QPointer(asker), work = std::move(work), done = std::move(done)]() mutable {
            reply([asker, result = work(), done = std::move(done)]() mutable {
                if (asker)
                    done(std::move(result));
            });
        });
    }

    // Blocks until every job has run and been replied to, and returns whether there were any replies. It is
    // for launching, quitting, the command line and tests: a window must never call it.
    bool finish();
    // The same for only the jobs, whose replies wait for the event loop.
    virtual void waitForJobs() = 0;

private:
    bool deliver();

    std::mutex m_mutex;
    std::deque<Job> m_replies;
};

#if QT_CONFIG(thread)
// On a pool of its own, so that a long job never holds up the drawings on Qt's global one.
class ThreadExecutor : public Executor {
public:
    explicit ThreadExecutor(int threads);
    // Finishes the jobs in hand, and ends the threads.
    ~ThreadExecutor() override;

    void post(Job job) override;
    [[nodiscard]] bool hasThreads() const override { return true; }
    void waitForJobs() override;

private:
    void runOne();

    // Jobs change threads under this lock, since the thread sanitizer cannot see those inside a packaged Qt.
    std::mutex m_mutex;
    std::condition_variable m_finished;
    std::deque<Job> m_jobs;
    int m_unfinished = 0;
    // The pool runs it once for each job.
    std::unique_ptr<QRunnable> m_turn{QRunnable::create([this] { runOne(); })};
    QThreadPool m_pool;
};
#endif

// With no threads at all, as in a browser: a few milliseconds of jobs for each turn of the event loop.
class LoopExecutor : public Executor {
public:
    LoopExecutor();

    void post(Job job) override;
    void waitForJobs() override;

private:
    void runOne();
    void takeTurn();

    std::deque<Job> m_jobs;
    QTimer m_turn;
};

// The two that a program needs.
class Executors {
public:
    enum class Threads : std::uint8_t { Some, None };

    // A Qt with no threads gets none, whichever is asked for.
    explicit Executors(Threads threads = Threads::Some);

    // One job at a time, for the records.
    [[nodiscard]] Executor& records() const { return *m_records; }
    // For solvers, and for files other than the records.
    [[nodiscard]] Executor& work() const { return *m_work; }
    // Of both, whose replies may give each other more to do.
    void finish() const;

private:
    std::unique_ptr<Executor> m_records;
    std::unique_ptr<Executor> m_work;
};

} // namespace numberyard
