#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

class QThread;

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
    void serve();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::function<void()>> m_jobs;
    int m_unfinished = 0;
    bool m_stopping = false;
    // With MinGW, a std::thread that has used Qt crashes as it ends, in Qt's thread-local data.
    std::vector<std::unique_ptr<QThread>> m_threads;
};

} // namespace numberyard
