#pragma once

#include "sync/addresses/address.h"

#include <array>
#include <string_view>

namespace numberyard::sync {

enum class Role : std::uint8_t { Pupil, Teacher };

constexpr auto namesOf(Role /*unused*/) {
    return std::to_array<std::string_view>({"pupil", "teacher"});
}

// All that a device needs to join a hub with nobody there to admit it.
struct Invitation {
    Role role = Role::Pupil;
    // Both in hexadecimal.
    QString hub;
    QString secret;
    Address address;

    // It forgives what pasting adds: spaces, line breaks and quotes.
    static std::optional<Invitation> parse(const QString& text);
    [[nodiscard]] QString text() const;
};

} // namespace numberyard::sync
