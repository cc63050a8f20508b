#include "learning/registry/shares.h"

#include <algorithm>
#include <numeric>

namespace numberyard::registry {

Share anyShare(Random& random, int leastBottom, int mostBottom) {
    const int bottom = random.between(leastBottom, mostBottom);
    return {random.between(1, bottom - 1), bottom};
}

Share simplestShare(Random& random, int mostBottom) {
    int bottom = 11;
    while (bottom == 11)
        bottom = random.between(2, mostBottom);
    for (;;) {
        if (const Share share = anyShare(random, bottom, bottom); std::gcd(share.top, bottom) == 1)
            return share;
    }
}

std::pair<Share, Share> unlikePair(Random& random, bool related) {
    for (;;) {
        const Share first = simplestShare(random, 12);
        const Share second = simplestShare(random, 12);
        const int common = std::lcm(first.bottom, second.bottom);
        if (first.bottom != second.bottom && common <= 24 &&
            (common == std::max(first.bottom, second.bottom)) == related)
            return {first, second};
    }
}

Figure fractionLine(Share share, int wholes) {
    Figure model =
        line(0, wholes, wholes * share.bottom, 0,
             {{1, share.top / share.bottom, Second}, {{1, share.bottom}, share.top % share.bottom}});
    model.denominator = share.bottom;
    return model;
}

Share shareWithin(Random& random, int wholes) {
    const Share part = wholes == 1 ? anyShare(random, 2, 10) : anyShare(random, 2, 6);
    return {part.top + (wholes == 1 ? 0 : part.bottom * random.between(1, wholes - 1)), part.bottom};
}

Figure strips(Amounts amounts, int denominator) {
    Figure figure{.kind = Drawn::Strips, .amounts = std::move(amounts), .to = 1, .denominator = denominator};
    for (int row = 0; row < figure.rows(); ++row)
        figure.to = std::max<Fraction>(figure.to, -wholeOf(-figure.totalOf(row)));
    return figure;
}

} // namespace numberyard::registry
