#include "learning/fact.h"

#include "core/names.h"

namespace numberyard {

std::string Fact::id() const {
    const auto slot = [this](Blank place, int value) { return blank == place ? "?" : std::to_string(value); };
    return std::to_string(first)
        .append(nameOf(operation))
        .append(slot(Blank::Second, second))
        .append("=")
        .append(slot(Blank::Result, result));
}

} // namespace numberyard
