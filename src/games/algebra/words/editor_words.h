#pragma once

#include <QString>

namespace numberyard::algebra {

enum class EditorNote : std::uint8_t {
    NameAdvice,
    Reading,
    Added,
    EquationAdvice,
    TooMuch,
    NothingToPaste,
    Solved,
    Repeated,
    Full,
    ToMend
};

// With its placeholders still to be filled.
QString textOf(EditorNote note);

} // namespace numberyard::algebra
