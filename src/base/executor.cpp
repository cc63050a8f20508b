#include "base/executor.h"

namespace numberyard {

void Executor::reply(Job news) {
    const std::scoped_lock lock(m_mutex);
    m_replies.push_back(std::move(news));
    if (m_replies.size() == 1)
        QMetaObject::invokeMethod(this, [this] { deliver(); }, Qt::QueuedConnection);
}

bool Executor::finish() {
    bool replied = false;
    for (waitForJobs(); deliver(); waitForJobs())
        replied = true;
    return replied;
}

bool Executor::deliver() {
    std::unique_lock lock(m_mutex);
    const std::deque<Job> replies = std::exchange(m_replies, {});
    lock.unlock();
    for (const Job& news : replies)
        news();
    return !replies.empty();
}

ThreadExecutor::ThreadExecutor(int threads) {
    m_turn->setAutoDelete(false);
    m_pool.setMaxThreadCount(threads);
    // A connection to SQLite belongs to the thread that opened it.
    m_pool.setExpiryTimeout(-1);
}

ThreadExecutor::~ThreadExecutor() {
    m_pool.waitForDone();
    // The thread sanitizer cannot see that wait, but it sees this follow each thread's last unlock.
    const std::scoped_lock lock(m_mutex);
}

void ThreadExecutor::post(Job job) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    ++m_unfinished;
    m_pool.start(m_turn.get());
}

// Not the pool's own wait, which ends its threads.
void ThreadExecutor::waitForJobs() {
    std::unique_lock lock(m_mutex);
    m_finished.wait(lock, [this] { return m_unfinished == 0; });
}

void ThreadExecutor::runOne() {
    std::unique_lock lock(m_mutex);
    Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    lock.unlock();
    job();
    // What it holds goes before it counts as finished.
    job = {};
    lock.lock();
    --m_unfinished;
    m_finished.notify_all();
}

void LoopExecutor::post(Job job) {
    m_jobs.push_back(std::move(job));
    QMetaObject::invokeMethod(this, [this] { runOne(); }, Qt::QueuedConnection);
}

void LoopExecutor::waitForJobs() {
    while (!m_jobs.empty())
        runOne();
}

void LoopExecutor::runOne() {
    if (m_jobs.empty())
        return;
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    job();
}

Executors::Executors(Threads threads) {
    if (threads == Threads::None) {
        m_records = std::make_unique<LoopExecutor>();
        m_work = std::make_unique<LoopExecutor>();
    } else {
        m_records = std::make_unique<ThreadExecutor>(1);
        m_work = std::make_unique<ThreadExecutor>(2);
    }
}

void Executors::finish() const {
    for (m_records->finish(); m_work->finish();)
        m_records->finish();
}

} // namespace numberyard
