#pragma once

#include "games/soroban/rules/method.h"
#include "games/soroban/rules/stages.h"
#include "learning/topic_id.h"

namespace numberyard::soroban {

// A Product is a quotient too.
enum class TaskKind : std::uint8_t { Read, Set, Sum, Flash, Column, Product };

constexpr auto namesOf(TaskKind /*unused*/) {
    return std::to_array<std::string_view>({"read", "set", "sum", "flash", "column", "product"});
}

// One question. To set a number is to add it to an empty soroban.
struct Task {
    static constexpr int mostRows = 10;

    TaskKind kind = TaskKind::Sum;
    // What the beads do.
    Sum sum;
    // For a written task, with one of the next two.
    std::vector<Stage> stages = {};
    std::vector<Operand> column = {};
    Product product = {};

    static Task read(Value number) { return {TaskKind::Read, {number, {}}}; }
    static Task set(Value number) { return {TaskKind::Set, {0, {{false, number}}}}; }
    static Task of(const std::vector<Operand>& column);
    static Task of(const Product& product);
    // From the notation of lessons and of the record: "read 7", "set 24", "99+8", "flash 3+5+2",
    // "column 12+34-5", "37×6", "85÷28".
    static std::optional<Task> fromId(std::string_view id);
    [[nodiscard]] std::string id() const;

    // As on paper: the beads are for working, and the answer is then typed.
    [[nodiscard]] bool isWritten() const { return kind == TaskKind::Column || kind == TaskKind::Product; }
    [[nodiscard]] bool usesBeads() const { return kind != TaskKind::Read && kind != TaskKind::Flash; }
    [[nodiscard]] int rodsNeeded() const;
    // As it is typed: "222", "-40", "2.22", or "3r1" with a remainder.
    [[nodiscard]] std::string answer() const;
    // Zeros that change nothing may be typed or left out.
    [[nodiscard]] bool accepts(std::string_view typed) const;
    [[nodiscard]] TopicId topic() const;

    bool operator==(const Task&) const = default;
};

} // namespace numberyard::soroban
