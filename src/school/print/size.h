#pragma once

#include <QLocale>

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard::paper {

enum class Size : std::uint8_t { A4, Letter };

constexpr auto namesOf(Size /*unused*/) {
    return std::to_array<std::string_view>({"a4", "letter"});
}

// What printers hold in the locale's country.
Size localSize(const QLocale& locale = QLocale::system());

} // namespace numberyard::paper
