#pragma once

#include "games/soroban/rules/method.h"
#include "learning/topic_id.h"

namespace numberyard::soroban {

enum class TaskKind : std::uint8_t { Read, Set, Sum, Flash };

constexpr auto namesOf(TaskKind /*unused*/) {
    return std::to_array<std::string_view>({"read", "set", "sum", "flash"});
}

// One question. To set a number is to add it to an empty soroban.
struct Task {
    TaskKind kind = TaskKind::Sum;
    Sum sum;

    static Task read(Value number) { return {TaskKind::Read, {number, {}}}; }
    static Task set(Value number) { return {TaskKind::Set, {0, {{false, number}}}}; }
    // From the notation of lessons and of the record: "read 7", "set 24", "99+8", "flash 3+5+2".
    static std::optional<Task> fromId(std::string_view id);
    [[nodiscard]] std::string id() const;

    // Otherwise the answer is typed.
    [[nodiscard]] bool usesBeads() const { return kind == TaskKind::Set || kind == TaskKind::Sum; }
    [[nodiscard]] TopicId topic() const;

    bool operator==(const Task&) const = default;
};

} // namespace numberyard::soroban
