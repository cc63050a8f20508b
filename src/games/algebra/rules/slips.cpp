#include "games/algebra/rules/slips.h"

#include "games/algebra/rules/pans.h"

#include <algorithm>
#include <numeric>

namespace numberyard::algebra {
namespace {

// Each finder tries the slips that can be made on the left of `m_near = m_far`. The caller tries both ways.
class Suspects {
public:
    Suspects(const Side& near, const Side& far, const Pans& wrote)
        : m_near(near), m_far(far), m_was{Pan::of(near), Pan::of(far)}, m_wrote(wrote) {
        Fraction least = 1;
        Fraction product = 1;
        std::int64_t common = 0;
        for (const Side* side : {&near, &far}) {
            for (const Term& term : *side) {
                noteUndoing(term);
                least = std::lcm(least.numerator(), term.size.denominator());
                product = product * term.size.denominator();
                common = std::gcd(common, term.size.numerator());
            }
            for (const bool hasX : {true, false})
                noteUndoing({totalOf(*side, hasX), hasX});
        }
        m_factors.insert(m_factors.end(), {least, product, Fraction(1, std::max<std::int64_t>(1, common))});
        // A lost minus is a slip of its own.
        std::erase_if(m_factors, [](Fraction factor) { return magnitudeOf(factor) == 1; });
    }

    // 3(X + 2) becomes 3X + 2.
    [[nodiscard]] bool partOfBracket() const {
        return std::ranges::any_of(m_near, [&](const Term& term) {
            const Fraction factor = term.bracket == 0 || term.inside == 0 ? 1 : term.size / term.inside;
            const auto leftAs = [&](Fraction size) {
                return is(m_was[0] - Pan::of(term) + Pan::of(Term{size, term.hasX}), m_was[1]);
            };
            return magnitudeOf(factor) != 1 && (leftAs(term.inside) || (factor < 0 && leftAs(-term.inside)));
        });
    }

    // The same, in every bracket of the line.
    [[nodiscard]] bool partOfEachBracket() const {
        return std::ranges::any_of(std::array{false, true}, [&](bool hasX) {
            const auto missed = [&](Side side) {
                for (Term& term : side) {
                    if (term.bracket != 0 && term.hasX == hasX &&
                        magnitudeOf(term.size) != magnitudeOf(term.inside))
                        term.size = term.inside;
                }
                return Pan::of(side);
            };
            return is(missed(m_near), missed(m_far));
        });
    }

    // 5X + 3 = 2X + 15 is sorted in one go, and a term crosses with its sign unchanged.
    [[nodiscard]] bool wrongCrossing() const {
        const auto sorted = [&](Fraction xs, Fraction units) {
            return is({m_was[0].xs + (m_was[1].xs * xs), 0}, {0, m_was[1].units + (m_was[0].units * units)});
        };
        return m_was[0].xs != 0 && m_was[1].xs != 0 && (sorted(1, -1) || sorted(-1, 1) || sorted(1, 1));
    }

    // A term leaves one side and is added to the other; or 2X = 8 gives 16, 6, 10 or 2 ÷ 8.
    [[nodiscard]] bool wrongInverse() const {
        const auto moved = [&](const Pan& part) {
            const Pan rest = m_was[0] - part;
            const bool byProduct = part.xs == 0 && rest.units == 0 && m_was[1].xs == 0 &&
                                   magnitudeOf(part.units) != 1 && is(rest, m_was[1] * (1 / part.units));
            return is(rest, m_was[1] + part) || (byProduct && part.units > 0);
        };
        const auto undone = [&](Fraction factor) {
            const Pan number{0, factor.isWhole() ? factor : 1 / factor};
            const Pan near = m_was[0] * factor;
            const Pan far = m_was[1] * factor;
            const bool plain = m_was[0].units == 0 && near.xs == 1;
            const bool bracketed =
                m_near.front().bracket != 0 && m_near.front().size * factor == m_near.front().inside;
            return is(near, m_was[1] * (1 / factor)) ||
                   ((plain || bracketed) && (is(near, m_was[1] - number) || is(near, m_was[1] + number))) ||
                   (plain && far.xs == 0 && far.units != 0 && is(near, {0, 1 / far.units}));
        };
        return std::ranges::any_of(partsOfNear(), moved) || std::ranges::any_of(m_factors, undone);
    }

    [[nodiscard]] bool oneSide() const {
        return std::ranges::any_of(m_parts, [&](const Pan& part) { return is(m_was[0] - part, m_was[1]); }) ||
               std::ranges::any_of(m_factors,
                                   [&](Fraction factor) { return is(m_was[0] * factor, m_was[1]); });
    }

    // 12 + 2X = 16 becomes 12 + X = 8.
    [[nodiscard]] bool partOfSide() const {
        return m_near.size() > 1 && std::ranges::any_of(m_factors, [&](Fraction factor) {
                   const auto xsOnly = [&](const Pan& pan) { return Pan{pan.xs * factor, pan.units}; };
                   return is(xsOnly(m_was[0]), xsOnly(m_was[1])) ||
                          std::ranges::any_of(partsOfNear(), [&](const Pan& missed) {
                              return is(((m_was[0] - missed) * factor) + missed, m_was[1] * factor);
                          });
               });
    }

    // 12 + 2X becomes 14X, or 14.
    [[nodiscard]] bool unlikeTerms() const {
        const std::vector<Pan> parts = partsOfNear();
        return std::ranges::any_of(parts, [&](const Pan& xs) {
            return xs.xs != 0 && std::ranges::any_of(parts, [&](const Pan& units) {
                       const Pan rest = m_was[0] - xs - units;
                       const Fraction sum = xs.xs + units.units;
                       return units.units != 0 &&
                              (is(rest + Pan{sum, 0}, m_was[1]) || is(rest + Pan{0, sum}, m_was[1]));
                   });
        });
    }

    // In the line as it stands, or after a right move.
    [[nodiscard]] bool sign() const {
        const auto flips = [&](const Pans& right) {
            return (right[0].xs != 0 && is({-right[0].xs, right[0].units}, right[1])) ||
                   (right[0].units != 0 && is({right[0].xs, -right[0].units}, right[1]));
        };
        // 16 - X = 3 is taken for X - 16 = 3.
        const bool turned =
            m_was[0].xs < 0 && m_was[0].units > 0 && is({-m_was[0].xs, 0}, m_was[1] + Pan{0, m_was[0].units});
        return turned ||
               std::ranges::any_of(
                   m_near, [&](const Term& term) { return is(m_was[0] - (Pan::of(term) * 2), m_was[1]); }) ||
               std::ranges::any_of(afterRightMoves(), flips);
    }

    // One number that had to be worked out is another.
    [[nodiscard]] bool arithmetic() const {
        return std::ranges::any_of(afterRightMoves(), [&](const Pans& right) {
            const auto differsOnce = [&](const Pans& wrote) {
                const Pan gap = wrote[0] - right[0];
                return wrote[1] == right[1] &&
                       (gap.xs == 0 ? right[0].units != 0 : gap.units == 0 && right[0].xs != 0);
            };
            return differsOnce(m_wrote) || differsOnce(swapped(m_wrote));
        });
    }

private:
    void noteUndoing(const Term& term) {
        if (term.size == 0)
            return;
        m_parts.push_back(Pan::of(term));
        m_factors.emplace_back(term.size.denominator());
        if (term.hasX)
            m_factors.insert(m_factors.end(), {1 / term.size, 1 / magnitudeOf(term.size)});
        if (term.bracket != 0)
            m_factors.push_back(term.inside / term.size);
    }

    [[nodiscard]] bool is(const Pan& near, const Pan& far) const {
        return m_wrote == Pans{near, far} || m_wrote == Pans{far, near};
    }

    [[nodiscard]] std::vector<Pan> partsOfNear() const {
        std::vector<Pan> parts{{m_was[0].xs, 0}, {0, m_was[0].units}};
        for (const Term& term : m_near)
            parts.push_back(Pan::of(term));
        std::erase(parts, Pan{});
        return parts;
    }

    [[nodiscard]] std::vector<Pans> afterRightMoves() const {
        std::vector<Pans> lines{m_was};
        for (const Pan& part : m_parts)
            lines.push_back({m_was[0] - part, m_was[1] - part});
        for (const Fraction factor : m_factors)
            lines.push_back({m_was[0] * factor, m_was[1] * factor});
        return lines;
    }

    const Side& m_near;
    const Side& m_far;
    Pans m_was;
    Pans m_wrote;
    // What a pupil might take from both sides, and multiply them by.
    std::vector<Pan> m_parts;
    std::vector<Fraction> m_factors;
};

} // namespace

std::optional<SlipKind> slipBetween(const Equation& before, const Equation& after) {
    using enum SlipKind;
    // Where two slips give one line, the likelier comes first.
    constexpr auto finders = std::to_array<std::pair<SlipKind, bool (Suspects::*)() const>>({
        {PartOfBracket, &Suspects::partOfBracket},
        {PartOfBracket, &Suspects::partOfEachBracket},
        {WrongInverse, &Suspects::wrongInverse},
        {WrongInverse, &Suspects::wrongCrossing},
        {OneSide, &Suspects::oneSide},
        {PartOfSide, &Suspects::partOfSide},
        {UnlikeTerms, &Suspects::unlikeTerms},
        {Sign, &Suspects::sign},
        {Arithmetic, &Suspects::arithmetic},
    });
    try {
        const Suspects left(before.sides[0], before.sides[1], pansOf(after));
        const Suspects right(before.sides[1], before.sides[0], pansOf(after));
        for (const auto& [slip, finds] : finders) {
            if ((left.*finds)() || (right.*finds)())
                return slip;
        }
    } catch (const Fraction::TooLarge&) {
        // The line is false all the same.
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace numberyard::algebra
