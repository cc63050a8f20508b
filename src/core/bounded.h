#pragma once

namespace numberyard {

// A whole number whose range is part of its type, so that a stored one is checked as it is read.
template <int Least, int Most>
struct Bounded {
    static constexpr int least = Least;
    static constexpr int most = Most;

    int value = Least;

    bool operator==(const Bounded&) const = default;
};

template <typename Value>
concept BoundedNumber = requires { Value::least + Value::most; };

} // namespace numberyard
