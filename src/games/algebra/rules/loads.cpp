#include "games/algebra/rules/loads.h"

#include "games/algebra/rules/pans.h"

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

} // namespace numberyard::algebra
