#pragma once

#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace numberyard {

// Runs jobs in the order given, on a thread of its own. Any thread may give it one. It does not use
// Qt's event queue, because the thread sanitizer cannot see the locks inside a packaged Qt.
class JobThread {
public:
    explicit JobThread(const QString& name);
    JobThread(const JobThread&) = delete;
    JobThread& operator=(const JobThread&) = delete;
    // Finishes the jobs in hand.
    ~JobThread();

    void post(std::function<void()> job);
    // Returns when it is done.
    void call(const std::function<void()>& job);

private:
    // Empty when it is time to stop.
    std::function<void()> next();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::function<void()>> m_jobs;
    std::unique_ptr<QThread> m_thread;
};

} // namespace numberyard
