#include "storage/job_thread.h"

namespace numberyard {

JobThread::JobThread(const QString& name)
    : m_thread(QThread::create([this] {
          while (const std::function<void()> job = next())
              job();
      })) {
    m_thread->setObjectName(name);
    m_thread->start();
}

JobThread::~JobThread() {
    post({});
    m_thread->wait();
}

void JobThread::post(std::function<void()> job) {
    const std::scoped_lock lock(m_mutex);
    m_jobs.push_back(std::move(job));
    m_changed.notify_all();
}

void JobThread::call(const std::function<void()>& job) {
    bool done = false;
    post([&] {
        job();
        const std::scoped_lock lock(m_mutex);
        done = true;
        m_changed.notify_all();
    });
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&done] { return done; });
}

std::function<void()> JobThread::next() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_jobs.empty(); });
    std::function<void()> job = std::move(m_jobs.front());
    m_jobs.pop_front();
    return job;
}

} // namespace numberyard
