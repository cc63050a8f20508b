#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace numberyard {

// Starts jobs in the order given, on threads of its own. Any thread may give it one. It is not a
// QThreadPool, because the thread sanitizer cannot see the locks inside a packaged Qt.
class JobQueue {
public:
    explicit JobQueue(int threads);
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    // Finishes the jobs in hand.
    ~JobQueue();

    void post(std::function<void()> job);
    // Returns when it is done.
    void call(const std::function<void()>& job);
    void waitForDone();

private:
    class Thread;

    void serve();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::function<void()>> m_jobs;
    int m_unfinished = 0;
    bool m_stopping = false;
    std::vector<std::unique_ptr<Thread>> m_threads;
};

} // namespace numberyard
