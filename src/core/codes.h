#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// What level codes and lesson codes share: they are read off a board and typed by a child.
namespace numberyard {

// Crockford's: no I, L, O or U.
inline constexpr std::string_view codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum class CodeFault : std::uint8_t { Empty, ForeignCharacter, Mistyped, FromALaterVersion };

// Their places in the alphabet. In either case, with any dashes and spaces; O is read as 0, and I and L as 1.
// Nothing if a character is foreign.
std::optional<std::vector<unsigned>> symbolsIn(std::string_view code);

} // namespace numberyard
