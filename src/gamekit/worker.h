#pragma once

#include "base/executor.h"
#include "core/steps.h"

#include <atomic>

namespace numberyard {

// Runs one job at a time on an executor, and hands its result back on the GUI thread. A job works on copies
// and has a budget. One that is no longer wanted stops after the step that it is in.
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
        runInSteps(inOneStep(std::move(job)), std::move(done));
    }

    void runInSteps(Steps<Result> steps, std::function<void(const Result&)> done) {
        cancel();
        m_wanted = std::make_shared<std::atomic_bool>(true);
        goOn(m_executor, std::make_shared<Task>(Task{m_wanted, std::move(steps),
                                                     [this, done = std::move(done)](const Result& result) {
                                                         m_wanted.reset();
                                                         done(result);
                                                     }}));
    }

    void cancel() {
        if (const auto wanted = std::exchange(m_wanted, nullptr))
            *wanted = false;
    }

private:
    struct Task {
        std::shared_ptr<std::atomic_bool> wanted;
        Steps<Result> steps;
        std::function<void(const Result&)> done;
    };

    static void goOn(Executor& executor, std::shared_ptr<Task> task) {
        executor.post([&executor, task = std::move(task)]() mutable {
            std::optional<Result> result;
            // All on one thread, to which such things as fonts belong.
            for (bool again = true; again && !result && *task->wanted; again = executor.hasThreads())
                result = task->steps();
            if (!result && *task->wanted) {
                goOn(executor, std::move(task));
                return;
            }
            // What the steps made is let go of here, and what `done` holds on the GUI thread.
            task->steps = {};
            executor.reply([task = std::move(task), result = std::move(result)] {
                if (*task->wanted && result)
                    task->done(*result);
            });
        });
    }

    Executor& m_executor;
    std::shared_ptr<std::atomic_bool> m_wanted;
};

} // namespace numberyard
