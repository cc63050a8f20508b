#include "base/executor.h"

#include <QElapsedTimer>

namespace numberyard {

#ifdef __MINGW32__
// MinGW frees a thread's thread_local objects before it runs their destructors, so this project has none.
// Qt has one in any thread that runs a compiled regular expression, and the program would hang as it exits.
static void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
#endif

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

#if QT_CONFIG(thread)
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
#endif

LoopExecutor::LoopExecutor() {
    m_turn.setSingleShot(true);
    connect(&m_turn, &QTimer::timeout, this, &LoopExecutor::takeTurn);
}

void LoopExecutor::post(Job job) {
    m_jobs.push_back(std::move(job));
    if (!m_turn.isActive())
        m_turn.start();
}

void LoopExecutor::takeTurn() {
    constexpr int turnMs = 8;
    QElapsedTimer spent;
    for (spent.start(); !m_jobs.empty() && !spent.hasExpired(turnMs);)
        runOne();
    if (!m_jobs.empty())
        m_turn.start();
}

void LoopExecutor::waitForJobs() {
    while (!m_jobs.empty())
        runOne();
}

void LoopExecutor::runOne() {
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();
    job();
}

Executors::Executors([[maybe_unused]] Threads threads) {
#if QT_CONFIG(thread)
    if (threads == Threads::Some) {
        m_records = std::make_unique<ThreadExecutor>(1);
        m_work = std::make_unique<ThreadExecutor>(2);
        return;
    }
#endif
    m_records = std::make_unique<LoopExecutor>();
    m_work = std::make_unique<LoopExecutor>();
}

void Executors::finish() const {
    for (m_records->finish(); m_work->finish();)
        m_records->finish();
}

} // namespace numberyard
