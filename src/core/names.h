#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <type_traits>

namespace numberyard {

// An enum is stored and typed by name, never by number. It opts in with a function `namesOf(Enum)`
// beside it that lists the names in the order of the values.
template <typename Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    const auto& names = namesOf(Enum{});
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index < names.size() ? std::optional(static_cast<Enum>(index)) : std::nullopt;
}

} // namespace numberyard
