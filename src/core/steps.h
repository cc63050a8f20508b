#pragma once

#include <functional>
#include <optional>

namespace numberyard {

// Long work, cut up so that a program with one thread can draw in between. Each call does a few milliseconds
// of it, and the last gives the result.
template <typename Result>
using Steps = std::function<std::optional<Result>()>;

template <typename Result>
Result finished(const Steps<Result>& steps) {
    while (true) {
        if (std::optional<Result> result = steps())
            return std::move(*result);
    }
}

template <typename Job>
Steps<std::invoke_result_t<Job>> inOneStep(Job job) {
    return [job = std::move(job)] { return std::optional(job()); };
}

// The steps that `make` gives, which is itself the first of them.
template <typename Make>
std::invoke_result_t<Make> deferred(Make make) {
    return [make = std::move(make), steps = std::invoke_result_t<Make>()]() mutable {
        if (!steps)
            steps = make();
        return steps();
    };
}

// The same steps, with `convert` applied to their result.
template <typename Result, typename Convert>
Steps<std::invoke_result_t<Convert, Result>> converted(Steps<Result> steps, Convert convert) {
    return [steps = std::move(steps), convert = std::move(convert)] {
        std::optional<Result> result = steps();
        return result ? std::optional(convert(std::move(*result))) : std::nullopt;
    };
}

} // namespace numberyard
