#pragma once

#include "base/executor.h"

#include <atomic>

namespace numberyard {

// Runs one job at a time on an executor, and hands its result back on the GUI thread. A job works on copies
// and has a budget, so it is never interrupted: one that is no longer wanted is only not listened to.
template <typename Result>
class Worker {
public:
    explicit Worker(Executor& executor) : m_executor(executor) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { cancel(); }

    [[nodiscard]] bool isBusy() const { return m_wanted != nullptr; }

    // Replaces any job in hand.
    void run(std::function<Result()> job, std::function<void(const Result&)> done) {
        cancel();
        m_wanted = std::make_shared<std::atomic_bool>(true);
        m_executor.ask(
            &m_executor,
            [wanted = m_wanted, job = std::move(job)] {
                return *wanted ? std::optional(job()) : std::nullopt;
            },
            [this, wanted = m_wanted, done = std::move(done)](const std::optional<Result>& result) {
                if (!*wanted || !result)
                    return;
                m_wanted.reset();
                done(*result);
            });
    }

    void cancel() {
        if (const auto wanted = std::exchange(m_wanted, nullptr))
            *wanted = false;
    }

private:
    Executor& m_executor;
    std::shared_ptr<std::atomic_bool> m_wanted;
};

} // namespace numberyard
