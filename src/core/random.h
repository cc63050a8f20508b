#pragma once

#include <cstdint>
#include <span>
#include <vector>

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
    // There must be at least one.
    template <typename Value>
    Value anyOf(const std::vector<Value>& values) {
        return values.at(static_cast<std::size_t>(between(0, static_cast<int>(values.size()) - 1)));
    }
    template <typename Value>
    Value anyOf(std::initializer_list<Value> values) {
        return values.begin()[between(0, static_cast<int>(values.size()) - 1)];
    }
    template <typename Value>
    void shuffle(std::vector<Value>& values) {
        for (int last = static_cast<int>(values.size()) - 1; last > 0; --last)
            std::swap(values[last], values[between(0, last)]);
    }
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
