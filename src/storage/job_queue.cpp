#include "storage/job_queue.h"

#include <QThread>

namespace numberyard {

// Not a std::thread: with MinGW, one that has used Qt crashes as it ends, in Qt's thread-local data.
class JobQueue::Thread : public QThread {
public:
    explicit Thread(JobQueue& queue) : m_queue(queue) {}

protected:
    void run() override { m_queue.serve(); }

private:
    JobQueue& m_queue;
};

JobQueue::JobQueue(int threads) {
    m_threads.reserve(threads);
    for (int made = 0; made < threads; ++made)
        m_threads.emplace_back(std::make_unique<Thread>(*this))->start();
}

JobQueue::~JobQueue() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_changed.notify_all();
    }
    for (const auto& thread : m_threads)
        thread->wait();
    // The thread sanitizer cannot see that wait, but it sees this follow each thread's last unlock.
    const std::scoped_lock lock(m_mutex);
}

void JobQueue::post(std::function<void()> job) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    ++m_unfinished;
    m_changed.notify_all();
}

void JobQueue::call(const std::function<void()>& job) {
    bool done = false;
    post([&] {
        job();
        const std::scoped_lock lock(m_mutex);
        done = true;
    });
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&done] { return done; });
}

void JobQueue::waitForDone() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_unfinished == 0; });
}

void JobQueue::serve() {
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_changed.wait(lock, [this] { return m_stopping || !m_jobs.empty(); });
        if (m_jobs.empty())
            return;
        std::function<void()> job = std::move(m_jobs.front());
        m_jobs.pop_front();
        lock.unlock();
        job();
        // What it holds goes before it counts as finished.
        job = {};
        lock.lock();
        --m_unfinished;
        m_changed.notify_all();
    }
}

} // namespace numberyard
