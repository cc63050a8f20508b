#include "core/random.h"

#include <bit>
#include <numeric>

namespace numberyard {

Random::Random(std::uint64_t seed, std::uint64_t stream) : m_increment((stream << 1) | 1) {
    next();
    m_state += seed;
    next();
}

std::uint32_t Random::next() {
    constexpr std::uint64_t multiplier = 6364136223846793005;
    const std::uint64_t before = m_state;
    m_state = (before * multiplier) + m_increment;
    return std::rotr(static_cast<std::uint32_t>(((before >> 18) ^ before) >> 27),
                     static_cast<int>(before >> 59));
}

int Random::between(int low, int high) {
    const std::uint64_t span = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
    // Draws below this would favour the small results.
    const std::uint64_t uneven = (std::uint64_t{1} << 32) % span;
    std::uint64_t draw = next();
    while (draw < uneven)
        draw = next();
    return static_cast<int>(low + static_cast<std::int64_t>(draw % span));
}

double Random::uniform(double low, double high) {
    return low + ((high - low) * (next() * 0x1p-32));
}

std::size_t Random::weighted(std::span<const double> weights) {
    double left = uniform(0, std::accumulate(weights.begin(), weights.end(), 0.0));
    for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
        left -= weights[index];
        if (left < 0)
            return index;
    }
    return weights.size() - 1;
}

Random Random::fork() {
    const std::uint64_t high = next();
    const std::uint64_t low = next();
    return Random((high << 32) | low, next());
}

} // namespace numberyard
