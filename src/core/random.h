#pragma once

#include <cstdint>
#include <span>

namespace numberyard {

// PCG32. The standard distributions differ between compilers, and a seed must give the same game on
// every device, so all chance in the product comes from here.
class Random {
public:
    Random() : Random(0) {}
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    std::uint32_t next();
    // Uniform in low..high, both included.
    int between(int low, int high);
    // Uniform in [low, high).
    double uniform(double low = 0, double high = 1);
    bool chance(double probability) { return uniform() < probability; }
    // An index, in proportion to its weight. There must be at least one.
    std::size_t weighted(std::span<const double> weights);
    // A generator whose draws do not disturb this one's.
    Random fork();

    bool operator==(const Random&) const = default;

    static void fields(auto& self, auto&& field) {
        field("state", self.m_state);
        field("increment", self.m_increment);
    }

private:
    std::uint64_t m_state = 0;
    std::uint64_t m_increment = 1;
};

} // namespace numberyard
