#include "games/soroban/rules/task.h"

#include "core/names.h"

namespace numberyard::soroban {

std::optional<Task> Task::fromId(std::string_view id) {
    const std::size_t space = id.find(' ');
    const bool named = space != std::string_view::npos;
    const std::optional<TaskKind> kind = named ? fromName<TaskKind>(id.substr(0, space)) : TaskKind::Sum;
    const std::optional<Sum> sum = Sum::fromId(named ? id.substr(space + 1) : id);
    if (!kind || !sum || sum->operands.empty() != (kind == TaskKind::Read || kind == TaskKind::Set))
        return std::nullopt;
    return kind == TaskKind::Set ? set(sum->start) : Task{*kind, *sum};
}

std::string Task::id() const {
    if (kind == TaskKind::Sum)
        return sum.id();
    return std::string(nameOf(kind))
        .append(" ")
        .append(kind == TaskKind::Set ? std::to_string(sum.result()) : sum.id());
}

TopicId Task::topic() const {
    switch (kind) {
    case TaskKind::Read: return TopicId::ReadingPlaces;
    case TaskKind::Set: return TopicId::MakingPlaces;
    case TaskKind::Flash: return TopicId::AddingInTheHead;
    case TaskKind::Sum: break;
    }
    constexpr std::array adding{TopicId::AddingDirectly, TopicId::AddingThroughFive,
                                TopicId::AddingThroughTen};
    constexpr std::array subtracting{TopicId::SubtractingDirectly, TopicId::SubtractingThroughFive,
                                     TopicId::SubtractingThroughTen};
    return (sum.operands.front().subtracts ? subtracting : adding)
        .at(static_cast<std::size_t>(hardestOf(movesOf(sum))));
}

} // namespace numberyard::soroban
