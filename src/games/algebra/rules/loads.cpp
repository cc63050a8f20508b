#include "games/algebra/rules/loads.h"

#include "games/algebra/rules/pans.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

void addLoads(std::vector<Load>& loads, const Part& part, bool decimals, int most, Load like) {
    const Fraction size = magnitudeOf(part.size);
    const bool singly =
        part.sized(1).isLetter() && size.isWhole() && size <= (part.size < 0 ? most / 2 : most);
    like.kind = part.isNumber() ? Load::Kind::Weight : Load::Kind::Box;
    like.kind = part.size < 0 ? Load::Kind::Balloon : like.kind;
    like.label = notationOf(singly ? part.sized(part.size / size) : part, decimals);
    loads.insert(loads.end(), singly ? static_cast<std::size_t>(size.numerator()) : 1, like);
}

std::string_view firstTermOf(std::string_view side) {
    int depth = 0;
    for (std::size_t at = 0; at < side.size(); ++at) {
        depth += int{side[at] == '('} - int{side[at] == ')'};
        const bool sign = side[at] == '+' || side[at] == '-';
        if (sign && depth == 0 && at > 0 && side[at - 1] != '*' && side[at - 1] != '/')
            return side.substr(0, at);
    }
    return side;
}

} // namespace

std::vector<Load> loadsOf(const Sum& sum, bool decimals, int most) {
    std::vector<Load> loads;
    int trays = 0;
    for (int term = 0; const Part& part : sum) {
        const bool onTrays = part.isBracket() && part.above.empty() && part.below.empty() &&
                             part.size.isWhole() && part.size > 0 && part.size <= most &&
                             part.inside.size() == 2;
        if (!onTrays)
            addLoads(loads, part, decimals, most, {.label = {}, .term = term});
        for (int tray = 0; onTrays && tray < part.size.numerator(); ++tray) {
            ++trays;
            for (const Part& each : part.inside)
                addLoads(loads, each, decimals, 1, {.label = {}, .term = term, .tray = trays});
        }
        ++term;
    }
    return loads;
}

std::vector<Load> writtenLoadsOf(std::string_view side, bool decimals, int most) {
    std::vector<Load> loads;
    for (int term = 0; !side.empty(); ++term) {
        const std::string_view written = firstTermOf(side);
        side.remove_prefix(written.size());
        const std::string label(written.substr(written.front() == '+' ? 1 : 0));
        const std::optional<Part> part = partIn(label);
        const bool worked =
            part && (label.find_first_of("*/") == std::string::npos || notationOf(*part, decimals) == label);
        const Load::Kind plain = label.find('X') == std::string::npos ? Load::Kind::Weight : Load::Kind::Box;
        const int trays = loads.empty() ? 0 : std::ranges::max(loads, {}, &Load::tray).tray;
        for (Load load :
             worked ? loadsOf({*part}, decimals, most)
                    : std::vector<Load>{{label.starts_with('-') ? Load::Kind::Balloon : plain, label}}) {
            load.term = term;
            load.tray += load.tray > 0 ? trays : 0;
            loads.push_back(load);
        }
    }
    return loads;
}

} // namespace numberyard::algebra
