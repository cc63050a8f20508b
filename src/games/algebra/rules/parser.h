#pragma once

#include "games/algebra/rules/tokens.h"

#include <variant>

namespace numberyard::algebra {

inline constexpr int mostDepth = 8;
inline constexpr int mostPower = 30;

// Throws a Fault, or one of Fraction's errors. Multiplying and dividing go from left to right, whether
// or not a sign is written.
Equation parse(const std::vector<Token>& tokens);

// What `read` gives, or the Fault that anything it throws stands for.
template <typename Read>
auto orFault(Read read) -> std::variant<decltype(read()), Fault> {
    try {
        return read();
    } catch (const Fault& fault) {
        return fault;
    } catch (const Fraction::TooLarge&) {
        return Fault{Fault::Cause::TooLarge};
    } catch (const Fraction::DivisionByZero&) {
        return Fault{Fault::Cause::DivisionByZero};
    }
}

} // namespace numberyard::algebra
