#include "games/soroban/rules/task.h"

#include "core/names.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

std::optional<Task> columnFrom(std::string_view id) {
    constexpr Value tooLong = abacus::worthOf(15);
    const std::optional<Sum> sum = Sum::parsed(id);
    if (!sum || sum->operands.empty() || std::ssize(sum->operands) >= Task::mostRows)
        return std::nullopt;
    std::vector<Operand> column{{false, sum->start}};
    column.insert(column.end(), sum->operands.begin(), sum->operands.end());
    const bool fits = std::ranges::all_of(column, [](Operand row) { return row.size < tooLong; });
    return fits ? std::optional(Task::of(column)) : std::nullopt;
}

std::string tidied(std::string_view typed) {
    if (typed.starts_with('-'))
        return '-' + tidied(typed.substr(1));
    if (const std::size_t mark = typed.find('r'); mark != std::string_view::npos) {
        const std::string left = tidied(typed.substr(mark + 1));
        return tidied(typed.substr(0, mark)) + (left == "0" ? std::string() : 'r' + left);
    }
    const std::optional<Decimal> number = Decimal::fromText(typed);
    return number ? number->trimmed().text() : "?";
}

} // namespace

Task Task::of(const std::vector<Operand>& column) {
    const Staged staged = stagesOf(column);
    return {TaskKind::Column, staged.sum, staged.stages, column};
}

Task Task::of(const Product& product) {
    const Staged staged = stagesOf(product);
    return {TaskKind::Product, staged.sum, staged.stages, {}, product};
}

std::optional<Task> Task::fromId(std::string_view id) {
    if (const std::optional<Product> product = Product::fromId(id))
        return of(*product);
    const std::size_t space = id.find(' ');
    const bool named = space != std::string_view::npos;
    const std::optional<TaskKind> kind = named ? fromName<TaskKind>(id.substr(0, space)) : TaskKind::Sum;
    if (kind == TaskKind::Column)
        return columnFrom(id.substr(space + 1));
    const std::optional<Sum> sum = Sum::fromId(named ? id.substr(space + 1) : id);
    if (!kind || kind == TaskKind::Product || !sum ||
        sum->operands.empty() != (kind == TaskKind::Read || kind == TaskKind::Set))
        return std::nullopt;
    return kind == TaskKind::Set ? set(sum->start) : Task{*kind, *sum};
}

std::string Task::id() const {
    if (kind == TaskKind::Sum)
        return sum.id();
    if (kind == TaskKind::Product)
        return product.id();
    if (kind == TaskKind::Column)
        return "column " + Sum{column.front().size, {column.begin() + 1, column.end()}}.id();
    return std::string(nameOf(kind))
        .append(" ")
        .append(kind == TaskKind::Set ? std::to_string(sum.result()) : sum.id());
}

int Task::rodsNeeded() const {
    return kind == TaskKind::Product ? product.rodsNeeded() : sum.rodsNeeded();
}

std::string Task::answer() const {
    if (kind != TaskKind::Product)
        return kind == TaskKind::Column ? std::to_string(totalOf(column)) : std::to_string(sum.result());
    if (product.hasDecimals() || product.remainder().digits == 0)
        return product.rounded().text();
    return product.found().text() + 'r' + product.remainder().text();
}

bool Task::accepts(std::string_view typed) const {
    return tidied(typed) == answer();
}

TopicId Task::topic() const {
    switch (kind) {
    case TaskKind::Read: return TopicId::ReadingPlaces;
    case TaskKind::Set: return TopicId::MakingPlaces;
    case TaskKind::Flash: return TopicId::AddingInTheHead;
    case TaskKind::Column: return TopicId::AddingColumns;
    case TaskKind::Product:
        if (product.hasDecimals())
            return TopicId::DecimalsOnBeads;
        return product.divides ? TopicId::DividingOnBeads : TopicId::MultiplyingOnBeads;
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
